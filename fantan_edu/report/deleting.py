"""What deleting a child, or a class, would do, in words for the teacher to agree to."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from fantan_edu.documents import Block, bullets, paragraph
from fantan_edu.records import keys
from fantan_edu.records.learner_folders import LearnerFolders
from fantan_edu.records.profiles import Profile
from fantan_edu.records.record_store import RecordStore
from fantan_edu.records.retrying import RetryingStore
from fantan_edu.records.roster import Roster
from fantan_edu.report.deleting_files import FileDeletion
from fantan_edu.tutor.phrases import Translator


@dataclass
class Deletion:
    """A plan, which changes nothing. `Register.delete` carries it out.

    whose: such as "Fox in Robins".
    children, games, shared_games: a line for each, for the teacher to read.
    ids: the learners to delete.
    classes: the classes to empty.
    """

    whose: str
    children: list[str] = field(default_factory=list)
    games: list[str] = field(default_factory=list)
    shared_games: list[str] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)
    classes: list[str] = field(default_factory=list)
    files: FileDeletion = field(default_factory=FileDeletion)

    @property
    def deletes_anything(self) -> bool:
        return bool(self.ids or self.games or self.files.changed)

    @property
    def question(self) -> str:
        if not self.deletes_anything:
            return f"There is nothing of {self.whose} that Fan Tan can delete."
        return f"Delete the records of {self.whose}? This cannot be undone."

    @property
    def outcome(self) -> str:
        """What to say once it is done."""
        names = ", ".join(dict.fromkeys(self.files.left))
        left = f" Left whole for you to see to: {names}." if names else ""
        return f"Deleted the records of {self.whose}.{left}"

    def listing(self) -> list[Block]:
        """What would be done, for the teacher to read before agreeing."""
        parts = (
            (f"This deletes {self.whose}, with all their work:", self.children),
            ("These saved games go too:", self.games),
            ("These games go on, with a computer player in the empty seat:", self.shared_games),
            ("These may hold records too, and are left whole for you to see to:", self.files.left),
        )
        shown = parts if self.deletes_anything else parts[-1:]
        return [block for words, own in shown if own for block in (paragraph(words), bullets(own))]

    def add_games(self, roster: Roster, class_id: str, leaving: Collection[Profile]) -> None:
        """Say what becomes of each match that these learners have in their folders or a seat in."""
        ids, everyone = {profile.id for profile in leaving}, class_id in self.classes
        folders = [keys.shared_matches(class_id), keys.live_tables(class_id)]
        for title, people in _matches(roster, class_id, folders):
            staying = [person for person in people if person.id not in ids]
            if everyone or not staying:
                self.games.append(_described(title, people))
            elif len(staying) < len(people):
                self.shared_games.append(_described(title, people))
        for learner in [*leaving, *[Profile()] * everyone]:
            folder = keys.learner_folder(learner.id) if learner else keys.guest_folder(class_id)
            self.games += [
                _described(t, [learner]) for t, _ in _matches(roster, class_id, [folder])
            ]


def _matches(
    roster: Roster, class_id: str, folders: list[str]
) -> Iterator[tuple[str, list[Profile]]]:
    """The name of each match's game, and the people at it."""
    # The table is slow to load, and no report but a deletion's needs it.
    from fantan_edu.table.covers import game_title
    from fantan_edu.table.saved import load_match
    from fantan_edu.table.seating import up_to_date

    records = RecordStore(RetryingStore(LearnerFolders(roster)))
    for folder in folders:
        for key in records.keys_in(folder, keys.MATCH):
            if saved := load_match(records, key):
                seats = up_to_date(saved.seats, roster, class_id)
                people = [seat.profile for seat in seats if seat.learner or not seat.computer]
                yield Translator()(game_title(saved.match.game.rules)), people


def _described(title: str, people: list[Profile]) -> str:
    return f"{title}, with {', '.join(person.name or 'a guest' for person in people)}"
