"""Processes for slow work, such as drawing a chart, so that no child's tap waits for it."""

import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context, parent_process

import psutil


def worker_pool(processes: int) -> ProcessPoolExecutor:
    """Its processes start when they are first needed, and end with this one, however that ends."""
    return ProcessPoolExecutor(processes, get_context("spawn"), _become_a_worker)


def _become_a_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer
    psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 19))
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)
