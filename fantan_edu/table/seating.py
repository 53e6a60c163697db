"""Who sits at the table, and how each of them likes to play."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from fantan_edu.art.cards import FACES
from fantan_edu.art.robots import ROBOTS, robot_svg
from fantan_edu.engine.rules import MAX_PLAYERS, check_choice, check_number
from fantan_edu.players.playing import COMPUTERS
from fantan_edu.progress.attempts import clean_name, identity
from fantan_edu.stage.who import learner_art, spoken_name
from fantan_edu.tutor.phrases import Phrase, Voice, say

# show: cards that fit glow. ask: the tutor's ladder. off: one sentence about a wrong attempt.
HELP_LEVELS = ("show", "ask", "off")


@dataclass(frozen=True)
class Seat:
    """A person, or with `computer` set, a computer player of that strength."""

    name: str = ""
    computer: str = ""
    faces: str = "learner"
    help: str = "ask"

    def __post_init__(self) -> None:
        if not isinstance(self.name, str):
            raise ValueError(f"A name must be text, not {self.name!r}.")
        clean = {
            "name": clean_name(self.name),
            "computer": self.computer and check_choice("computer", self.computer, tuple(COMPUTERS)),
            "faces": check_choice("faces", self.faces, FACES),
            "help": check_choice("help", self.help, HELP_LEVELS),
        }
        for field, value in clean.items():
            object.__setattr__(self, field, value)  # how a frozen dataclass sets its own fields


def seats_for(
    players: int,
    people: int = 1,
    computer: str = "easy",
    names: Sequence[str] = (),
    faces: str = "learner",
    help: str = "ask",
) -> tuple[Seat, ...]:
    """The people first, then computer players to fill the table."""
    players = check_number("players", players, 2, MAX_PLAYERS)
    if len(names) > players:
        raise ValueError(f"There are {len(names)} names for {players} players.")
    people = max(check_number("people", people, 0, players), len(names))
    named = [*names, *[""] * players]
    return tuple(
        Seat(named[seat], "" if seat < people else computer, faces, help) for seat in range(players)
    )


def check_names_differ(seats: Sequence[Seat]) -> None:
    """Two seats with one name would share one child's record."""
    names = [identity(seat.name) for seat in seats if seat.name]
    if twice := [seat.name for seat in seats if names.count(identity(seat.name)) > 1]:
        raise ValueError(f"Two players are called {twice[0]}. Add an initial to one of them.")


def shortened(name: str, letters: float) -> str:
    """A name in so many letters. The end is kept: it often tells two players apart."""
    room = max(int(letters), 4)
    return name if len(name) <= room else f"{name[: room - 3].rstrip()}…{name[-2:].lstrip()}"


@dataclass(frozen=True)
class Seating:
    """The seats. A lone person with no name is whoever is using the device."""

    seats: tuple[Seat, ...]
    learner: str = ""

    @cached_property
    def by_name(self) -> dict[str, int]:
        """Where each named player sits."""
        return {seat.name: index for index, seat in enumerate(self.seats) if seat.name}

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if not seat.computer]

    def learner_at(self, index: int) -> str:
        """Whose record a seat's attempts go to; nobody's if it is empty."""
        return self.seats[index].name or (self.learner if self.people == [index] else "")

    def name(self, index: int) -> Phrase | str:
        """What to call a seat."""
        if name := self.learner_at(index):
            return spoken_name(name)
        if self.people == [index]:
            return say("table.you")
        if self.seats[index].computer:
            return say("table.robot", name=ROBOTS[index])
        return say("table.player", number=index + 1)

    def short_name(self, index: int, voice: Voice, letters: float) -> str:
        """A seat's name in so many letters."""
        name = voice(self.name(index))
        if len(name) > letters and self.seats[index].computer and not self.seats[index].name:
            return ROBOTS[index]
        return shortened(name, letters)

    def art(self, index: int) -> str:
        """A seat's picture."""
        if self.seats[index].computer:
            return robot_svg(ROBOTS[index])
        return learner_art(self.learner_at(index))
