"""Processes for slow work, such as drawing a chart, so that no child's tap waits for it."""

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import psutil

from fantan_edu.analysis.parallel import become_a_worker


def worker_pool(processes: int) -> ProcessPoolExecutor:
    """Make a pool of worker processes.

    Its processes start when they are first needed, and end with this one, however that ends.
    """
    return ProcessPoolExecutor(processes, get_context("spawn"), _start_worker, (os.getpid(),))


def _start_worker(parent_id: int) -> None:
    become_a_worker(parent_id)
    psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 19))
