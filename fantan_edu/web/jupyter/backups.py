"""Resetting a learner's copy of a notebook, and putting a backup back. Neither loses anything."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from fantan_edu.files import remove, visible_files, write_atomically
from fantan_edu.shipped import NOTEBOOKS
from fantan_edu.web.jupyter.notebook_copies import fresh_copy, make_missing_copies, shipped_stems

_TIME_IN_NAME = "%Y-%m-%d %H.%M.%S.%f"


class Backup(NamedTuple):
    """A copy of the notebook `stem`, as it was when it was replaced."""

    made: datetime
    stem: str
    path: Path


class UnsavedEditsError(ValueError):
    """A notebook cannot be replaced, because its backup would miss edits in an open tab."""


def reset_copy(stem: str, home: Path) -> Path | None:
    """Put a copy back as it came. Returns the backup, if the copy had been changed."""
    return _replace_copy(stem, _as_it_came(stem), home)


def restore_backup(backup: Backup, home: Path) -> Path | None:
    """Make a backup the learner's copy again. Returns the backup of any work that it replaced."""
    return _replace_copy(backup.stem, backup.path.read_bytes(), home)


def list_backups(home: Path) -> list[Backup]:
    """The backups in a workspace, newest first."""
    found, stems = [], shipped_stems()
    for path in visible_files(home / "backups", "*.ipynb"):
        stem, _, time = path.stem.partition(" ")
        if stem in stems:
            with suppress(ValueError):  # a file that someone has renamed
                found.append(Backup(datetime.strptime(time, _TIME_IN_NAME), stem, path))
    return sorted(found, reverse=True)


@contextmanager
def marked_unsaved(stem: str, home: Path) -> Iterator[None]:
    """Tell every process that a tab has unsaved edits. The mark is a lock, so a crash ends it."""
    mark = _marks_folder(home) / f"{stem} {secrets.token_hex(4)}.lock"
    with FileLock(mark):
        yield
    remove(mark)


def has_unsaved_edits(stem: str, home: Path) -> bool:
    """Does any JupyterLab tab hold edits to this copy that are not on the disk?"""
    try:
        for mark in _marks_folder(home).glob(f"{stem} *.lock"):
            with FileLock(mark, blocking=False):
                pass
    except Timeout:
        return True
    return False


def _marks_folder(home: Path) -> Path:
    return home / "lessons" / ".unsaved"


def _as_it_came(stem: str) -> bytes:
    return fresh_copy(NOTEBOOKS / f"{stem}.ipynb").encode()


def _replace_copy(stem: str, content: bytes, home: Path) -> Path | None:
    copy = make_missing_copies(home) / f"{stem}.ipynb"
    if has_unsaved_edits(stem, home):
        raise UnsavedEditsError(
            f"Nothing was changed, because {copy.name} has unsaved edits in JupyterLab. "
            "Save it or close it there, and try again."
        )
    theirs, backup = copy.read_bytes(), None
    if theirs not in (content, _as_it_came(stem)):
        backup = home / "backups" / f"{stem} {datetime.now():{_TIME_IN_NAME}}.ipynb"
        backup.parent.mkdir(exist_ok=True)
        write_atomically(backup, theirs)
    write_atomically(copy, content)
    return backup
