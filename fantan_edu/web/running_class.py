"""Whether this workspace's live class is running. Two at once would overwrite each other.

The running class holds a lock, which the system lets go of however the process ends.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from filelock import FileLock, Timeout

from fantan_edu.files import FormatError
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.formats import parse_record, record_text

_KEY = "device/running.json"  # `device/` holds what belongs to this computer, and to no class
_PATIENCE = 1  # seconds, in case the lock is only being looked at


@contextmanager
def running_alone() -> Iterator[None]:
    """Be this workspace's live class. Raises ValueError if there is one already."""
    try:
        held = _lock().acquire(_PATIENCE)
    except Timeout:
        where = f", at {address}" if (address := _noted_address()) else "."
        raise ValueError(f"A class is already running from this workspace{where}") from None
    with held:
        FolderStore().delete(_KEY)
        yield


def note_running(teachers_address: str) -> None:
    FolderStore().write(_KEY, record_text("running", address=teachers_address))


def running_address() -> str | None:
    """The teacher's address, with her token, while the class that noted it is running."""
    if address := _noted_address():
        try:
            with _lock().acquire(0):
                return None
        except Timeout:
            return address
    return None


def _lock() -> FileLock:
    return FileLock(FolderStore().path("device/running.lock"))


def _noted_address() -> str | None:
    with suppress(FormatError):
        return str(
            parse_record(FolderStore().read(_KEY) or "", "running", {"address": str})["address"]
        )
    return None
