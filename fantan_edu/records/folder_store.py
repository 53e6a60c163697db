"""Records as files in the workspace, which several processes may use at once."""

import errno
import os
import shutil
import stat
from contextlib import AbstractContextManager, suppress
from functools import cache, lru_cache
from pathlib import Path

from filelock import BaseFileLock, FileLock

from fantan_edu.files import decode, remove, rename, write_atomically
from fantan_edu.records.store import MAX_RECORD_BYTES, checked_key, is_key

_LOCK_SECONDS, _POLL_SECONDS = 60, 0.002
_FOLDERS_WITH_DRAFTS = ("device", "device/*", "classes/*", "classes/*/*", "classes/*/learners/*")


def workspace() -> Path:
    """The folder that holds a family's or teacher's notebooks and records."""
    return Path(os.environ.get("FANTAN_HOME") or Path.home() / "FanTan").expanduser().absolute()


class FolderStore:
    """One file for each record. A change has reached the disk when its method returns."""

    failure = ""

    def __init__(self, root: Path | None = None) -> None:
        self.root = root or workspace()

    def path(self, key: str) -> Path:
        return _path_of(self.root, key)

    def read(self, key: str) -> str | None:
        try:
            with self.path(key).open("rb", buffering=0) as file:
                size = os.fstat(file.fileno()).st_size
                if size > MAX_RECORD_BYTES:
                    raise OSError(errno.EFBIG, os.strerror(errno.EFBIG), file.name)
                return decode(file.read())
        except (FileNotFoundError, NotADirectoryError):
            return None

    def read_from(self, key: str, start: int) -> bytes:
        try:
            with self.path(key).open("rb") as file:
                file.seek(start if start >= 0 else max(file.seek(0, os.SEEK_END) + start, 0))
                return file.read()
        except FileNotFoundError:
            return b""

    def write(self, key: str, text: str, make_folder: bool = True) -> None:
        path = self.path(key)
        if make_folder:
            _make_folder(path.parent)
        write_atomically(path, text)

    def append(self, key: str, text: str) -> None:
        # Windows and network drives do not keep two processes' additions apart by themselves.
        with self.lock():
            file = self.path(key).open("ab")
            try:
                file.write(text.encode())
                file.flush()
            except OSError:
                with suppress(OSError):
                    file.close()
                raise
        with file:
            os.fsync(file.fileno())

    def delete(self, key: str) -> None:
        remove(self.path(key))

    def names(self, folder: str) -> list[str]:
        path = self.path(folder)
        try:
            return sorted(filter(is_key, (entry.name for entry in path.iterdir())))
        except (FileNotFoundError, NotADirectoryError):
            # A hub's shared folder that is out of reach must not be taken for an empty one.
            if path.is_symlink():
                raise
            return []

    def lock(self) -> AbstractContextManager[object]:
        lock = _lock_of(self.root)
        return lock.acquire(_LOCK_SECONDS, poll_interval=_POLL_SECONDS)

    def move(self, key: str, to: str) -> None:
        _make_folder(self.path(to).parent)
        rename(self.path(key), self.path(to))

    def delete_folder(self, folder: str) -> None:
        path = self.path(folder)
        while path.exists():
            try:
                shutil.rmtree(path)
            except OSError as error:
                # Another process may have been in the middle of a write there.
                if error.errno not in (errno.ENOTEMPTY, errno.ENOENT):
                    raise

    def delete_drafts(self) -> None:
        for folder in _FOLDERS_WITH_DRAFTS:
            for draft in self.root.glob(f"{folder}/.*.tmp"):
                remove(draft)


@lru_cache(maxsize=8192)
def _path_of(root: Path, key: str) -> Path:
    """A key's path. Cached, since making one takes longer than reading a small file."""
    return root / checked_key(key)


@cache
def _lock_of(root: Path) -> BaseFileLock:
    """One object for each workspace, so that a thread which holds the lock may take it again."""
    return FileLock(root / "device" / "records.lock")


def _make_folder(folder: Path) -> None:
    """In a hub's shared folder, a new folder is as open to the teachers as its parent is."""
    if folder.is_dir():
        return
    folder.parent.mkdir(parents=True, exist_ok=True)
    mode = folder.parent.stat().st_mode
    if mode & stat.S_ISGID:
        make_folder_with_mode(folder, mode & 0o777)
    else:
        folder.mkdir(exist_ok=True)


def make_folder_with_mode(folder: Path, mode: int) -> None:
    """Make a folder with exactly this mode.

    It sets the umask, because a pupil's chmod would clear the teachers' set-group-id bit.
    """
    usual_mask = os.umask(0o777 & ~mode)
    try:
        folder.mkdir(exist_ok=True)
    finally:
        os.umask(usual_mask)
