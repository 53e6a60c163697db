"""A hub's shared folder, in which each login keeps her learners for the teacher to read."""

import getpass
import os
import shutil
import stat
from pathlib import Path

from fantan_edu.files import write_atomically
from fantan_edu.records import keys
from fantan_edu.records.folder_store import FolderStore, make_folder_with_mode
from fantan_edu.records.names import MAX_NAME, clean_name
from fantan_edu.records.store import checked_key, is_id

_LEARNERS = keys.class_learners(keys.FIRST_CLASS)
_COPIED = ".copied-learners"


def class_folder() -> Path | None:
    """The folder that FANTAN_CLASS_FOLDER names, if it is set."""
    named = os.environ.get("FANTAN_CLASS_FOLDER")
    return Path(named).expanduser().absolute() if named else None


def on_a_hub() -> bool:
    """Did JupyterHub start this process, or the server that started it?"""
    return bool(os.environ.get("JUPYTERHUB_USER"))


def login() -> str:
    """Who is logged in. A hub's names have no slash, so this can name a folder."""
    return os.environ.get("JUPYTERHUB_USER") or getpass.getuser()


def learner_name(login: str) -> str:
    """The learner that a login starts as."""
    return clean_name(login[:MAX_NAME])


def share_records(store: FolderStore, shared: Path) -> bool:
    """Keep this login's learners in the shared folder from now on, with what they have already.

    Her folder of learners becomes a link, so there is one copy, and nothing else need know.
    Gives True the first time.
    """
    own, learners = shared / login(), store.path(_LEARNERS)
    with store.lock():
        shutil.rmtree(learners.with_name(_COPIED), ignore_errors=True)
        if learners.is_symlink() and learners.readlink() == own:
            return False
        for folder in learners.iterdir() if learners.is_dir() else ():
            if is_id(folder.name):
                make_folder_with_mode(own / folder.name, own.stat().st_mode & 0o777)
                for path in folder.glob("[!.]*"):
                    write_atomically(own / folder.name / path.name, path.read_bytes())
        if learners.is_symlink():
            learners.unlink()
        elif learners.exists():
            # It is emptied only after the link is made, so that no learner is ever half there.
            learners.rename(learners.with_name(_COPIED))
        learners.parent.mkdir(parents=True, exist_ok=True)
        learners.symlink_to(own, target_is_directory=True)
        shutil.rmtree(learners.with_name(_COPIED), ignore_errors=True)
    return True


class HubStore(FolderStore):
    """A teacher's workspace, in which the class is every login's learners in the shared folder."""

    def __init__(self, shared: Path) -> None:
        super().__init__()
        self.shared = shared
        self._logins: dict[str, str] = {}

    def logins(self) -> list[Path]:
        """Each login's folder. A link is passed over, since a pupil could point it anywhere."""
        found = sorted(self.shared.glob("[!.]*"))
        return [folder for folder in found if folder.is_dir() and not folder.is_symlink()]

    def login_of(self, id: str) -> str:
        return self._logins.get(id, login())

    def names(self, folder: str) -> list[str]:
        if folder != _LEARNERS:
            return super().names(folder)
        self._logins = {
            inner.name: own.name
            for own in self.logins()
            if os.access(own, os.R_OK | os.X_OK)
            for inner in own.iterdir()
            if is_id(inner.name) and not inner.is_symlink()
        }
        return sorted({*self._logins, *super().names(folder)})

    def path(self, key: str) -> Path:
        inside = checked_key(key).removeprefix(f"{_LEARNERS}/")
        owner = self._logins.get(inside.partition("/")[0])
        return self.shared / owner / inside if owner else super().path(key)


def make_own_folder(shared: Path) -> None:
    """Make this login's folder if it is missing, as after the teacher has cleared it away."""
    own = shared / login()
    for_teachers = shared.stat().st_mode & stat.S_ISGID
    make_folder_with_mode(own, 0o770 if for_teachers else 0o700)
    if own.lstat().st_uid not in (0, os.getuid()):
        raise PermissionError(0, "It belongs to someone else", str(own))
