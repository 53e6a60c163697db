"""Shares a long job among several cores, and gives its results in order.

What only a long job needs is imported when one comes, so that a short job does not wait for it.
"""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, Future, wait
from contextlib import suppress
from itertools import islice
from multiprocessing import parent_process
from threading import Thread
from time import monotonic, sleep
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_WORKERS = 4
SECONDS_TO_MEASURE = 0.3  # of work in this process, which tells how long the rest will take
SECONDS_WORTH_SHARING = 2.0
_SECONDS_A_CHUNK = 0.1
_CHUNKS_A_WORKER = 4  # handed out ahead, so that a quick worker need not wait for a slow one
_SECONDS_TO_WAIT = 0.05


def worker_count() -> int:
    """How many cores a long job may use. A hub's are shared, and a worker starts no others."""
    from loky import cpu_count  # it knows the CPU affinity and a container's limit

    from fantan_edu.records.hub import on_a_hub

    if on_a_hub() or parent_process():
        return 1
    return min(int(cpu_count()), MOST_WORKERS)


def map_in_order(
    work: Callable[[Item], Result], items: Iterator[Item], count: int, may_share: bool
) -> Generator[list[Result], None, None]:
    """The results of `work` on the first `count` items, in order, a few at a time.

    Work begins in this process, and moves to workers only if it may be shared and much of it is
    left. While they are busy, an empty list comes twenty times a second, so the caller is never
    held up. Closing the generator ends the workers.

    >>> list(map_in_order(abs, iter([-1, 2, -3]), count=2, may_share=True))
    [[1], [2]]
    """
    items, done, seconds = islice(items, count), 0, 0.0
    for item in items:
        began = monotonic()
        result = work(item)
        done, seconds = done + 1, seconds + monotonic() - began
        yield [result]
        if may_share and seconds > SECONDS_TO_MEASURE:
            each = seconds / done
            if each * (count - done) > SECONDS_WORTH_SHARING and (workers := worker_count()) > 1:
                yield from _in_workers(work, items, workers, int(_SECONDS_A_CHUNK / each) + 1)
            break
    yield from ([work(item)] for item in items)


def _in_workers(
    work: Callable[[Item], Result], items: Iterator[Item], workers: int, chunk_size: int
) -> Generator[list[Result], None, None]:
    """Share out the items. If the system ends a worker, finish those handed out and return."""
    # Unlike multiprocessing's workers, loky's do not run the main script again as they start.
    from loky import ProcessPoolExecutor

    pool = ProcessPoolExecutor(
        workers,
        initializer=become_a_worker,
        initargs=(os.getpid(),),
        env={"PYTHONSAFEPATH": "1"},  # a learner's own random.py must not stand in for Python's
    )
    chunks: deque[list[Item]] = deque()
    futures: deque[Future[list[Result]]] = deque()
    try:
        with suppress(BrokenExecutor):
            while True:
                while len(chunks) < workers * _CHUNKS_A_WORKER and (
                    chunk := list(islice(items, chunk_size))
                ):
                    chunks.append(chunk)
                    futures.append(pool.submit(_work_through, work, chunk))
                if not chunks:
                    break
                if wait([futures[0]], _SECONDS_TO_WAIT).done:
                    yield futures.popleft().result()
                    chunks.popleft()
                else:
                    yield []
    finally:
        pool.shutdown(kill_workers=True)
    yield from ([work(item)] for chunk in chunks for item in chunk)


def _work_through(work: Callable[[Item], Result], chunk: list[Item]) -> list[Result]:
    return [work(item) for item in chunk]


def become_a_worker(parent_id: int) -> None:
    """Leave Ctrl-C for the parent process to answer, and end when it does, however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, args=(parent_id,), daemon=True).start()


def _exit_with_parent(parent_id: int) -> None:
    import psutil

    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(parent_id)
        while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
            sleep(0.25)
    os._exit(0)
