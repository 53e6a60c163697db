"""What a worksheet is made of. Each piece holds what is printed and what the child should add.

These are data alone: `printing` draws them, once bare and once filled in for the key. Sizes are
in millimetres.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from fantan_edu.engine import Card, Fans
from fantan_edu.players.solver import Tree
from fantan_edu.tutor.phrases import Phrase

Words: TypeAlias = Phrase | str | int
Piece: TypeAlias = (
    "Words | Face | Numeral | Picture | Gap | PieceRow | Stack | PieceTable"
    " | Hops | BoardDiagram | Bars | Tally | Counters | Lattice | NumberLine"
    " | TenFrames | JoinedCards | PictureGraph | ChoiceTree"
)


@dataclass(frozen=True)
class Face:
    """A card, which may be one to ring. Without `numbered` it shows its pips alone."""

    card: Card
    ringed: bool = False
    width: float = 17
    numbered: bool = True


@dataclass(frozen=True)
class Numeral:
    """A large number, which may be one to ring."""

    number: int
    ringed: bool = False
    size: float = 9


@dataclass(frozen=True)
class Picture:
    """A suit's letter, `back` for a face-down card, or the name of a picture or an icon."""

    name: str
    width: float = 14


@dataclass(frozen=True)
class Gap:
    """A place to write. With no answer, the child chooses what goes there."""

    answer: Words = ""
    width: float = 14
    shape: Literal["box", "card", "circle"] = "box"


@dataclass(frozen=True)
class PieceRow:
    """Pieces side by side."""

    pieces: Sequence[Piece]
    gap: float = 3


@dataclass(frozen=True)
class Stack:
    """Pieces one above another."""

    pieces: Sequence[Piece]
    gap: float = 3


@dataclass(frozen=True)
class PieceTable:
    """Ruled cells under any headings. `widths` has one for each column."""

    head: Sequence[Piece]
    rows: Sequence[Sequence[Piece]]
    widths: Sequence[float]
    row_height: float = 9


@dataclass(frozen=True)
class Hops:
    """Frog stands on one of a row's places and hops to others, all counted from 0.

    The hops are printed, unless they are `to_draw`: then a flag marks where she stops, if the
    end is `flagged`.
    """

    places: Sequence[Piece]
    start: int
    ends: Sequence[int]
    to_draw: bool = False
    flagged: bool = True


@dataclass(frozen=True)
class BoardDiagram:
    """The rows on the table. `mine` is a whole hand, shown dark in its places, over a legend."""

    fans: Fans
    mine: Sequence[Card] = ()
    cell: float = 8.4


@dataclass(frozen=True)
class Bars:
    """A line of squares for each label, to shade up to its value. A square stands for `scale`."""

    labels: Sequence[Piece]
    values: Sequence[int]
    squares: int
    scale: int = 1
    cell: float = 9


@dataclass(frozen=True)
class Tally:
    """Marks in fives."""

    count: int


@dataclass(frozen=True)
class Counters:
    """Little cards, to ring in groups. With a `group` of 0, the child chooses."""

    count: int
    group: int


@dataclass(frozen=True)
class Lattice:
    """Dots from a start at the top left, `across` steps wide and `down` steps deep.

    The child draws a `path` of R and D on it, or writes `counts` in place of the dots.
    """

    across: int
    down: int
    path: str = ""
    counts: Sequence[Sequence[int]] = ()


@dataclass(frozen=True)
class NumberLine:
    """A scale with `dots` printed above it. The child adds `plotted` dots, or an error `bar`."""

    ticks: range
    dots: Sequence[int] = ()
    plotted: Sequence[int] = ()
    bar: tuple[int, int] | None = None


@dataclass(frozen=True)
class TenFrames:
    """A number as dots in frames of ten, one above another."""

    count: int
    cell: float = 6


@dataclass(frozen=True)
class JoinedCards:
    """Cards side by side. The child joins those of each of the `tens` with a line."""

    cards: Sequence[Card]
    tens: Sequence[Sequence[Card]] = ()
    width: float = 15


@dataclass(frozen=True)
class PictureGraph:
    """A line of squares for each label, in which to draw as many cards as its value."""

    labels: Sequence[Piece]
    values: Sequence[int]
    squares: int
    cell: float = 10


@dataclass(frozen=True)
class ChoiceTree:
    """A game's choices as branches, each to mark with a tick if you can be sure to win after it.

    `seats` has `you` and the rivals' pictures. If it is `boxed`, each mark has a box to go in,
    and the winning first card is one to ring.
    """

    root: Tree
    seats: Sequence[str] = ("you", "fox", "owl")
    boxed: bool = False
    scale: float = 1


@dataclass(frozen=True)
class SheetItem:
    """One frame of a sheet. With a `reason`, it ends in ruled lines, and that is their key.

    A `worked` item is printed filled in. An `own` item is for the child to make up.
    """

    body: Piece = ""
    ask: Words = ""
    reason: Words | None = None
    role: Literal["worked", "to do", "own"] = "to do"


@dataclass(frozen=True)
class Worksheet:
    """One side of paper. `action` picks the picture that shows what to do with the pencil."""

    action: Literal["ring", "write", "tick", "shade", "hop"]
    instruction: Phrase
    items: Sequence[SheetItem]
    faces: str = "learner"
    columns: int = 1


def practice(bodies: Sequence[Piece], own: Piece, ask: Words = "") -> list[SheetItem]:
    """A worked example, some items like it, and a blank one to make up, which `ask` explains."""
    first, *rest = bodies
    return [SheetItem(first, role="worked"), *map(SheetItem, rest), SheetItem(own, ask, role="own")]


def blank_cards(count: int, width: float = 17) -> list[Gap]:
    """Cards for the child to fill as she likes."""
    return [Gap("", width, "card")] * count
