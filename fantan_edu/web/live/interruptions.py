"""What one of the teacher's actions would interrupt, in sentences for her to agree to.

They tell nothing of any child's work, because her page may be on the projector.
An empty list needs no question.
"""

from collections.abc import Sequence

from fantan_edu.web.links import Link
from fantan_edu.web.live.child import Child
from fantan_edu.web.live.classroom import Classroom
from fantan_edu.web.live.live_table import LiveTable
from fantan_edu.web.live.state import FORGET_SECONDS


class Interruptions:
    """Says what each of the teacher's actions would interrupt, so that she can be asked first.

    Each method is named after an action. As there, an empty `to` means the whole class.
    """

    def __init__(self, room: Classroom) -> None:
        self._room = room

    def send(self, link: Link, to: Sequence[Child]) -> list[str]:
        children, sent = to or self._room.members.children, self._room.state.sent
        changing = [child for child in children if (child.sent or sent) != link.fragment()]
        lines = self._leaving(children, "until you give the seat back") + self._own_games(changing)
        return lines if to else lines + self.project()

    def seat(self, to: Sequence[Child]) -> list[str]:
        children = to or self._room.members.children
        lines = self._leaving(children, "for the rest of the game") + self._own_games(children)
        return lines if to else lines + self.project()

    def bring_back(self, children: Sequence[Child]) -> list[str]:
        """Anyone could take a picture while its game was put away, so she has to vouch for it."""
        moved = [child.name for child in children if child.device not in ("", child.seat_device)]
        check = (
            f"These hands will be shown on tablets that may not have had them: {', '.join(moved)}. "
            "Check first that each child has her own picture, in the corner of her screen."
        )
        return [check] * bool(moved) + self.seat(children)

    def end_projecting(self) -> list[str]:
        """Answers that have been marked have had their use."""
        poll = self._room.projection.poll
        return (
            self.project() if poll and poll.question.answers and not poll.question.revealed else []
        )

    def project(self) -> list[str]:
        ends = "The problem on the projector will end, and its answers will not be kept."
        return [ends] if self._room.projection.poll else []

    def end_tables(self) -> list[str]:
        return _put_away(self._room.tables.unfinished)

    def ask_who(self) -> list[str]:
        return _playing_at(
            self._room.tables.unfinished,
            "To keep the hands secret, each will need your tap on her tile to sit down again.",
        )

    def take_off_list(self, children: Sequence[Child]) -> list[str]:
        return self._seats_lost(self._room.tables.unfinished, children, "for the rest of the game")

    def change_code(self) -> list[str]:
        return self._here("Every tablet will have to join again, with the new code.")

    def change_class(self) -> list[str]:
        here = self._here("Every tablet will ask who is playing. The work so far is kept.")
        return here + self.end_tables() + self.project()

    def stop(self) -> list[str]:
        """This always has something to say, since her page cannot start the class again."""
        soon = f"within {FORGET_SECONDS // 60} minutes"
        projected = f"The problem on the projector comes back if you start again {soon}."
        return [
            *self._here("Every tablet will stop."),
            *_playing_at(
                self._room.tables.unfinished,
                f"Play goes on if you start again {soon}. After that it is put away, "
                "and you can bring it back.",
            ),
            *[projected] * bool(self._room.projection.poll),
            "All the children's work is kept. Nobody can join until you start the class again.",
        ]

    def _here(self, outcome: str) -> list[str]:
        count = len(self._room.devices.children_present)
        return [f"{_children_are(count)} here. {outcome}"] if count else []

    def _leaving(self, children: Sequence[Child], how_long: str) -> list[str]:
        tables = self._room.tables
        emptied = tables.emptied_without(children)
        ending = [table for table in tables.unfinished if table in emptied]
        going_on = [table for table in tables.unfinished if table not in emptied]
        return _put_away(ending) + self._seats_lost(going_on, children, how_long)

    def _seats_lost(
        self, tables: Sequence[LiveTable], children: Sequence[Child], how_long: str
    ) -> list[str]:
        ids = {child.id for child in children}
        touched = [table for table in tables if ids & table.playing]
        if not touched:
            return []
        count = sum(len(ids & table.playing) for table in touched)
        return [
            f"{_children_are(count)} in the middle of a game at {_numbers(touched)}. "
            f"A computer will play for {'her' if count == 1 else 'each'} {how_long}."
        ]

    def _own_games(self, children: Sequence[Child]) -> list[str]:
        devices, tables = self._room.devices, self._room.tables
        count = sum(
            bool(device.connection and device.is_in_own_game)
            for child in children
            if (device := devices.of(child)) and tables.table_of(child) is None
        )
        kept = "A child's own game is kept, and goes on when she next has the same work."
        return [f"{_children_are(count)} playing against computer players. {kept}"] if count else []


def _put_away(tables: Sequence[LiveTable]) -> list[str]:
    if len(tables) == 1:
        return _playing_at(tables, "The game will be put away, and you can bring it back.")
    return _playing_at(tables, "The games will be put away, and you can bring them back.")


def _playing_at(tables: Sequence[LiveTable], outcome: str) -> list[str]:
    if not tables:
        return []
    count = sum(len(table.playing) for table in tables)
    return [f"{_children_are(count)} in the middle of a game at {_numbers(tables)}. {outcome}"]


def _children_are(count: int) -> str:
    return "1 child is" if count == 1 else f"{count} children are"


def _numbers(tables: Sequence[LiveTable]) -> str:
    """Such as "table 2", or "tables 1, 2 and 4"."""
    *others, last = (str(table.number) for table in tables)
    return f"tables {', '.join(others)} and {last}" if others else f"table {last}"
