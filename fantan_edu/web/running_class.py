"""Whether this workspace's live class is running. Two at once would overwrite each other."""

import psutil

from fantan_edu.progress.shelf import Shelf
from fantan_edu.progress.store import FolderStore, workspace

_KEY = "running.json"


def classes_shelf() -> Shelf:
    return Shelf(FolderStore(workspace() / "classes"))


def note_running(teachers_address: str) -> None:
    own = psutil.Process()
    classes_shelf().save(
        _KEY, "running", address=teachers_address, process=own.pid, since=own.create_time()
    )


def running_address() -> str | None:
    """The teacher's address, with her token, while the process that noted it lives."""
    noted = classes_shelf().load(
        _KEY, "running", lambda it: (str(it["address"]), int(it["process"]), it["since"])
    )
    if noted is None:
        return None
    address, number, since = noted
    try:
        process = psutil.Process(number)
        # A number is used again after a restart, but not with the same starting time.
        lives = process.create_time() == since and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return None
    return address if lives else None
