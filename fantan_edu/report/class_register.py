"""The records in a hub's class folder, where two logins may each have a learner called Fox."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from fantan_edu.progress.attempts import MAX_NAME, Attempt, identity
from fantan_edu.progress.class_folder import class_folder, learner_name, login
from fantan_edu.progress.reading import Collection
from fantan_edu.report.deleting import Deletion
from fantan_edu.report.register import Register
from fantan_edu.report.sources import gather


def open_register(places: Sequence[Path] = ()) -> Register:
    """The records in `places`. With none: the class's, for whoever may list its folder."""
    shared = class_folder()
    if shared and os.access(shared, os.R_OK) and [p.absolute() for p in places] in ([], [shared]):
        return ClassRegister([shared])
    return Register(places)


class ClassRegister(Register):
    """Each child goes by her login, with her learner's name after it if she chose another."""

    def _gathered(self) -> tuple[list[Attempt], list[str]]:
        attempts, notes = [], []
        for folder, found in self._logins():
            attempts += [each._replace(learner=_name(folder, each)) for each in found.attempts]
            notes += [f"{folder.name}: {note}" for note in found.notes]
        return attempts, notes

    def _planned(self, plan: Deletion) -> Deletion:
        if not plan.names:
            return super()._planned(plan)
        hers = {
            (folder, identity(attempt.learner))
            for folder, found in self._logins()
            for attempt in found.attempts
            if identity(_name(folder, attempt)) in plan.names
        }
        folders = list({folder for folder, _ in hers})
        if len(folders) > 1:
            raise ValueError(f"{plan.whose} is joined across logins. Undo the join first.")
        learners = {learner for _, learner in hers}
        return Register(folders)._planned(Deletion(plan.whose, learners)) if hers else plan

    def _logins(self) -> Iterator[tuple[Path, Collection]]:
        for folder in sorted(self._places[0].glob("[!.]*")):
            if folder.is_symlink() or not folder.is_dir():
                continue
            if os.access(folder, os.R_OK | os.X_OK):
                yield folder, gather([folder])
            else:
                closed = Collection()
                closed.unread.append("You may not read this folder. Ask the hub's administrator.")
                yield folder, closed


def _name(folder: Path, attempt: Attempt) -> str:
    usual = learner_name(folder.name)
    # The teacher's own folder holds the files that she added, from tablets.
    if folder.name == login() or identity(attempt.learner) == identity(usual):
        return attempt.learner
    chosen = f" ({attempt.learner[:12]})"
    return usual[: MAX_NAME - len(chosen)] + chosen
