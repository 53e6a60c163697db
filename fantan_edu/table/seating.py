"""Who sits at the table, and how each of them likes to play."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from fantan_edu.art.cards import FACES
from fantan_edu.art.robots import ROBOTS, robot_svg
from fantan_edu.engine.rules import MAX_PLAYERS, check_choice, check_number
from fantan_edu.players.playing import COMPUTERS
from fantan_edu.progress.page import Page
from fantan_edu.records.formats import SEAT, Record
from fantan_edu.records.mentions import STAND_IN
from fantan_edu.records.names import clean_name, identity, picture_of
from fantan_edu.records.profiles import GUEST, Profile
from fantan_edu.records.roster import Roster
from fantan_edu.stage.who import learner_art, name_to_call
from fantan_edu.tutor.phrases import Phrase, Translator, say

# show: cards that fit glow. ask: the tutor's ladder. off: one sentence about a wrong attempt.
HELP_LEVELS = ("show", "ask", "off")


@dataclass(frozen=True)
class Seat:
    """A person, or with `computer` set, a computer player of that strength.

    A person with a name is a learner. Her id and picture are filled in once she has a record.
    """

    name: str = ""
    computer: str = ""
    faces: str = "learner"
    help: str = "ask"
    learner: str = ""
    picture: str = ""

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

    def taken_by(self, learner: Profile) -> "Seat":
        """This seat with another person in it, who for a guest has no name."""
        return replace(self, name=learner.name, learner=learner.id, picture=learner.picture)

    @property
    def profile(self) -> Profile:
        picture = self.picture or picture_of(self.name) or ""
        return Profile(self.learner, name=self.name, picture=picture)

    def record(self) -> Record:
        """The fields that are stored, which never include the person's name."""
        return {field: getattr(self, field) for field in SEAT}


def up_to_date(seats: Sequence[Seat], roster: Roster, class_id: str) -> tuple[Seat, ...]:
    """Each learner's seat with her present name. A computer has it if she has left the class."""
    found = []
    for seat in seats:
        with suppress(OSError):  # while the records cannot be read, everyone stays where she was
            if seat.learner:
                learner = roster.learner(seat.learner)
                here = learner and learner.class_id == class_id
                seat = seat.taken_by(learner) if learner and here else Seat(computer=STAND_IN)
        found.append(seat)
    return tuple(found)


def enrolled(seats: Sequence[Seat], page: Page) -> tuple[Seat, ...]:
    """The seats as they are now, with a record for everyone who has only been named."""
    named = [
        seat.taken_by(page.enrol(seat.name, page.class_id))
        if seat.name and not seat.learner
        else seat
        for seat in seats
    ]
    return up_to_date(named, page.roster, page.class_id)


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
    """Raise ValueError if two seats have one name, since they would share one child's record."""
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
    learner: Profile = GUEST

    @cached_property
    def by_learner(self) -> dict[str, int]:
        """Where each learner sits, by her id."""
        return {seat.learner: index for index, seat in enumerate(self.seats) if seat.learner}

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if not seat.computer]

    def learner_at(self, index: int) -> Profile:
        """Whose record a seat's attempts go to; the guest if nobody's."""
        return self.seats[index].profile or (self.learner if self.people == [index] else GUEST)

    def name(self, index: int) -> Phrase | str:
        """What to call a seat."""
        numbered = say("Player {number}", number=index + 1)
        if learner := self.learner_at(index):
            return name_to_call(learner, otherwise=numbered)
        if self.people == [index]:
            return say("You")
        if self.seats[index].computer:
            return say("Robot {name}", name=Phrase(ROBOTS[index]))
        return numbered

    def short_name(self, index: int, translator: Translator, letters: float) -> str:
        """A seat's name in so many letters."""
        name, seat = translator(self.name(index)), self.seats[index]
        if len(name) > letters and not seat.name and self.people != [index]:
            return ROBOTS[index] if seat.computer else str(index + 1)
        return shortened(name, letters)

    def art(self, index: int) -> str:
        """A seat's picture."""
        if self.seats[index].computer:
            return robot_svg(ROBOTS[index])
        return learner_art(self.learner_at(index))
