"""A hub's shared folder, in which each login keeps her progress for the teacher to read."""

import getpass
import os
import shutil
import stat
from pathlib import Path

from fantan_edu.files import visible_files, write_atomically
from fantan_edu.progress.attempts import MAX_NAME, clean_name
from fantan_edu.progress.page import Page
from fantan_edu.progress.store import FolderStore


def class_folder() -> Path | None:
    """The folder that FANTAN_CLASS_FOLDER names, if it is set."""
    named = os.environ.get("FANTAN_CLASS_FOLDER")
    return Path(named).expanduser().absolute() if named else None


def login() -> str:
    """Who is logged in. A hub's names have no slash, so this can name a folder."""
    return os.environ.get("JUPYTERHUB_USER") or getpass.getuser()


def learner_name(login: str) -> str:
    """The learner that a login starts as."""
    return clean_name(login[:MAX_NAME])


def join_class() -> None:
    """Keep this login's progress in the class folder from now on, with what she has already.

    Her `progress` folder becomes a link, so there is one copy, and nothing else need know.
    """
    shared, store = class_folder(), FolderStore()
    if shared is None:
        return
    own, progress = shared / login(), store.root / "progress"
    if progress.is_symlink() and progress.readlink() == own:
        _make_private(own)  # again, if the teacher has cleared the folder for a new year
        return
    if not (page := Page(store)).knows_who:
        page.choose(learner_name(login()))
    _make_private(own)
    for path in visible_files(progress, "**/*"):
        moved = own / path.relative_to(progress)
        moved.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(moved, path.read_bytes())
    if progress.is_symlink():
        progress.unlink()
    elif progress.exists():
        shutil.rmtree(progress)
    store.root.mkdir(parents=True, exist_ok=True)
    progress.symlink_to(own, target_is_directory=True)


def _make_private(own: Path) -> None:
    # The teachers' group comes by the set-group-id bit, which a pupil's chmod would clear.
    for_teachers = own.parent.stat().st_mode & stat.S_ISGID
    usual_mask = os.umask(0o007)
    try:
        own.mkdir(mode=0o770 if for_teachers else 0o700, exist_ok=True)
    finally:
        os.umask(usual_mask)
    if own.lstat().st_uid not in (0, os.getuid()):
        raise PermissionError(0, "It belongs to someone else", str(own))
