"""What a tap means.

An item carries its action, and an activity matches on it. `str(action)` is the item's id, which
the page reports and saved places hold, so it must not change. A card stands for choosing that
card, and a plain word for a button with nothing more to tell, such as "pass".
"""

from dataclasses import dataclass
from enum import StrEnum

from fantan_edu.engine import Card


class Command(StrEnum):
    """A button that steers an activity or the page, and is no answer to a problem."""

    ADULTS = "!grown_ups"
    AGAIN = "!again"
    ANOTHER = "!another"
    ASK_AGE = "!age"
    BACK = "!back"
    CLEAR = "!clear"
    CLOSE = "!close"
    CONTINUE = "!on"
    COVER = "!cover"
    DARK = "!dark"
    DEMO = "!demo"
    EASIER = "!easier"
    GATE_ANSWER = "!door"
    GROUP = "!group"
    HINT = "!hint"
    INDEX = "!index"
    LANGUAGE = "!language"
    LEVEL = "!level"
    LEVEL_DOWN = "!lower"
    LEVEL_UP = "!higher"
    LIGHT = "!light"
    MAP = "!map"
    MUTE = "!mute"
    NEW_GUESS = "!guess"
    NEXT = "!next"
    ONWARD = "!onward"
    PLACE_AT_LESSON = "!place"
    PREVIOUS = "!previous"
    PRINT_JOURNAL = "!print_journal"
    PROJECT = "!project"
    REPEAT = "!repeat"
    RESTART = "!restart"
    REVEAL = "!reveal"
    ROUTE = "!way"
    SILENT = "!silent"
    SKIP = "!skip"
    SOLUTION = "!solution"
    START = "!start"
    STOP = "!stop"
    TICK = "!tick"
    TRAIL = "!trail"
    TRY_IT = "!try"
    USE_NICKNAME = "!nickname"
    WATCH = "!watch"
    WHO = "!who"
    WHOLE_LESSON = "!whole"
    WORKSHOP = "!workshop"


class Tap:
    """An action with details. Subclass it as a frozen dataclass whose `str` is its id."""


@dataclass(frozen=True)
class Place(Tap):
    """A place on a row, named by the card that lives there.

    Two stacked fans may be waiting for the same card, and the second is then the `twin`.
    """

    card: Card
    twin: bool = False

    def __str__(self) -> str:
        id = f"at:{self.card.suit}:{self.card.rank}"
        return f"{id}:twin" if self.twin else id


@dataclass(frozen=True)
class Number(Tap):
    """A number given as an answer, by its own button or on the number pad."""

    value: int

    def __str__(self) -> str:
        return f"n:{self.value}"


@dataclass(frozen=True)
class Option(Tap):
    """One of a numbered set of things: `Option("mat", 2)`."""

    kind: str
    number: int

    def __str__(self) -> str:
        return f"{self.kind}:{self.number}"


@dataclass(frozen=True)
class Cell(Tap):
    """One of a set of things in rows and columns: `Cell("score", 0, 2)`."""

    kind: str
    row: int
    column: int

    def __str__(self) -> str:
        return f"{self.kind}:{self.row}:{self.column}"


@dataclass(frozen=True)
class Named(Tap):
    """One of a named set of things: `Named("sort", "suit")`."""

    kind: str
    name: str

    def __str__(self) -> str:
        return f"{self.kind}:{self.name}"


Action = Tap | Card | str
