"""Pictures for counting the orders of a suit: paths on a grid, Pascal's triangle, and a ring."""

from collections.abc import Callable, Sequence
from itertools import product
from math import comb, cos, sin, tau

from fantan_edu.art.cards import rank_symbol
from fantan_edu.engine import Card
from fantan_edu.printing import diagrams, pen
from fantan_edu.printing.illustrations.illustration import Illustration
from fantan_edu.printing.illustrations.positions import read_cards, read_table
from fantan_edu.printing.pen import PENCIL, Drawing
from fantan_edu.tutor.phrases import Translator, say

_SEVEN = 7
_STEP, _RADIUS = 16, 6
_MOVES = {"R": say("One step right."), "D": say("One step down.")}
_RING_RADII, _TILE = (52, 31), (10, 13)


def lattice(
    translator: Translator, lattice: Sequence[int], path: str = "", counted: int = -1
) -> Illustration:
    """A grid this many steps across and down from a 7, with the card that each step lays.

    It has a `path` of R and D, or else counts of paths. Those up to `counted` steps from the start
    are printed, and the rest are the answer.
    """
    across, down = lattice
    clear = _RADIUS if counted >= 0 else 0

    def spot(column: float, row: float) -> tuple[float, float]:
        return _STEP * (column + 1), _STEP * (row + 1)

    right, bottom = spot(across, down)
    parts = [Drawing(right + _RADIUS, bottom + _RADIUS)]
    for column, row in product(range(across + 1), range(down + 1)):
        (x, y), length = spot(column, row), _STEP - 2 * clear
        links = f"M{x - clear} {y}h-{length}" if column else ""
        links += f"M{x} {y - clear}v-{length}" if row else ""
        parts.append(Drawing(0, 0, pen.path(links)))
        if counted < 0:
            parts.append(Drawing(0, 0, pen.dot(x, y, 1 if column or row else 2.2)))
        else:
            parts.append(_circled(comb(column + row, row), column + row <= counted).centred(x, y))
    headings = [(_SEVEN + step, spot(step, -0.75)) for step in range(1, across + 1)]
    headings += [(_SEVEN - step, spot(-0.75, step)) for step in range(1, down + 1)]
    for rank, middle in [(_SEVEN, spot(-0.65, -0.65)), *headings]:
        figure = pen.figures(rank_symbol(rank, "standard"), 4.4, "#c1121f")
        parts.append(Drawing(0, 0, figure).at(*middle))
    described = say(
        "A grid of dots. Steps across: {across}. Steps down: {down}.", across=across, down=down
    )
    if path:
        steps = "".join(f"{'h' if move == 'R' else 'v'}{_STEP}" for move in path)
        parts.append(Drawing(0, 0, pen.path(f"M{_STEP} {_STEP}{steps}", 1.5, PENCIL)))
        described += say("A path is drawn on it.")
        for move in path:
            described += _MOVES[move]
    for row in range(min(counted, down) + 1):
        counts = [comb(column + row, row) for column in range(min(counted - row, across) + 1)]
        described += say("A row has {numbers}.", numbers=counts)
    return Illustration(pen.together(parts), translator(described))


def triangle(translator: Translator, triangle: int) -> Illustration:
    """This many rows of Pascal's triangle, of which the last is the answer."""
    rows = [[comb(row, place) for place in range(row + 1)] for row in range(triangle)]
    lines = [pen.across([_circled(count, row != rows[-1]) for count in row], 5) for row in rows]
    described = say("A triangle of numbers, whose last row is blank.")
    for row in rows[:-1]:
        described += say("A row has {numbers}.", numbers=row)
    return Illustration(pen.down(lines, 0), translator(described))


def ring(translator: Translator, ring: str, ask: bool = False) -> Illustration:
    """One suit's laid cards, in a ring. With `ask`, those that fit are the answer."""
    fans, laid = read_table(ring, {"wrap": True}), read_cards(ring)
    (wide, tall), ranks, parts = _RING_RADII, fans.row.ranks, []
    for rank in ranks:
        card, angle = Card(rank, laid[0].suit), tau * (rank - _SEVEN) / len(ranks)
        place = diagrams.tile(card, "standard", *_TILE)
        if not fans.at(card):
            answer = (
                place.ink + pen.frame(*_TILE, 1, 1, PENCIL) if ask and card in fans.open else ""
            )
            place = Drawing(*_TILE, pen.frame(*_TILE, radius=1, dashes="1 1"), answer)
        parts.append(place.at(wide * (1 + sin(angle)), tall * (1 - cos(angle))))
    described = translator._replace(faces="standard")(
        say(
            "The places of one suit make a ring, with the king beside the ace. On the table: "
            "{cards}.",
            cards=laid,
        )
    )
    return Illustration(pen.together(parts), described)


def _circled(count: int, printed: bool) -> Drawing:
    side = 2 * _RADIUS
    number = pen.text(str(count), size=5, pencilled=not printed).centred(_RADIUS, _RADIUS)
    return pen.together([Drawing(side, side, pen.frame(side, side, _RADIUS, 0.4)), number])


KINDS: dict[str, Callable[..., Illustration]] = {
    draws.__name__: draws for draws in (lattice, triangle, ring)
}
