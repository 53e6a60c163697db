"""The site's slow files, the charts' frames and the PDFs, kept from one build to the next."""

import hashlib
import os
import shutil
from collections.abc import Callable, Mapping
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

from filelock import FileLock

from fantan_edu.files import visible_files, write_atomically
from fantan_edu.shipped import GUIDE, PACKAGE
from fantan_edu.web.site.pyodide import Files, cache_folder
from fantan_edu.web.workers import worker_pool

Job = tuple[Callable[..., bytes], tuple[Any, ...]]

_DRAW_NOTHING = {"web", "widgets", "commands", "voice", "bundled", "__pycache__"}
_LIBRARIES = ("matplotlib", "numpy", "pillow", "typst")
_MOST_PROCESSES = 8
_VERSIONS_KEPT = 3  # so that two copies of Fan Tan do not make each other draw everything again


def made_or_kept(jobs: Mapping[str, Job]) -> Files:
    """Each job's result, by the job's name. Only those that no earlier build has made are run."""
    home = cache_folder().with_name("site-files")
    folder = home / _version()
    home.mkdir(parents=True, exist_ok=True)
    # A second build waits here, and then finds the work done.
    with FileLock(home.with_suffix(".lock")):
        folder.mkdir(exist_ok=True)
        os.utime(folder)
        for outdated in sorted(home.iterdir(), key=os.path.getmtime)[:-_VERSIONS_KEPT]:
            shutil.rmtree(outdated, ignore_errors=True)
        paths = {name: folder / _key(job) for name, job in jobs.items()}
        _make({path: jobs[name] for name, path in paths.items() if not path.exists()})
        return {name: path.read_bytes() for name, path in paths.items()}


def _make(jobs: dict[Path, Job]) -> None:
    if not jobs:
        return
    print(f"Drawing {len(jobs)} pictures and PDFs, which later builds will use again…")
    workers = worker_pool(min(os.cpu_count() or 1, _MOST_PROCESSES))
    try:
        results = {path: workers.submit(work, *given) for path, (work, given) in jobs.items()}
        for path, result in results.items():
            write_atomically(path, result.result())
    finally:
        workers.shutdown(cancel_futures=True)


def _key(job: Job) -> str:
    work, arguments = job
    return hashlib.sha256(f"{work.__name__}{arguments!r}".encode()).hexdigest()[:24]


def _version() -> str:
    """A digest of all the code, words and libraries that could change a picture."""
    digest = hashlib.sha256()
    for root in (PACKAGE, GUIDE):
        for path in visible_files(root, "**/*.*"):
            if _DRAW_NOTHING.isdisjoint(path.relative_to(root).parts):
                digest.update(path.name.encode() + path.read_bytes())
    for library in _LIBRARIES:
        digest.update(" ".join(found.version for found in distributions(name=library)).encode())
    return digest.hexdigest()[:16]
