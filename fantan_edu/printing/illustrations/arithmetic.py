"""Pictures for adding up: equations, tallies, graphs and tables of scores."""

from collections.abc import Callable, Mapping, Sequence

from fantan_edu.art.pictures import PICTURES
from fantan_edu.practice.paper import Bars, Piece, PieceRow, PieceTable, Tally
from fantan_edu.printing.illustrations.illustration import Illustration, player, player_name, term
from fantan_edu.printing.pieces import draw
from fantan_edu.tutor.phrases import Translator, say

Cell = int | str | Mapping[str, str]


def equation(translator: Translator, equation: str) -> Illustration:
    """An equation such as `9 − ?3 = 6`, in which a question mark hides a number or a sign."""
    pieces, spoken = zip(*(term(word, translator) for word in equation.split()), strict=True)
    return Illustration(draw(PieceRow(pieces), translator), " ".join(spoken) + ".")


def tally(translator: Translator, tally: Mapping[str, int]) -> Illustration:
    """Each player's tally marks."""
    rows = [[player(name), Tally(count)] for name, count in tally.items()]
    drawing = draw(PieceTable((), rows, (13, 40), 12), translator)
    return Illustration(drawing, _counts(translator, "illustration.tally", tally))


def bars(
    translator: Translator,
    bars: Mapping[str, int],
    squares: int = 8,
    scale: int = 1,
    drawn: bool = True,
) -> Illustration:
    """A bar for each player or suit. Bars that are not `drawn` are the answer."""
    graph = Bars([player(name) for name in bars], list(bars.values()), squares, scale)
    drawing = draw(graph, translator)
    if not drawn:
        return Illustration(drawing, translator(say("illustration.empty_graph")))
    return Illustration(drawing.filled_in(), _counts(translator, "illustration.bars", bars))


def grid(
    translator: Translator,
    grid: Sequence[Sequence[Cell]],
    head: Sequence[Cell] = (),
    width: float = 20,
) -> Illustration:
    """A table. A cell is a number, `?5`, a player such as `fox`, or words in each language."""
    rows = [[_cell(cell, translator) for cell in row] for row in (head, *grid)]
    heading, *body = ([piece for piece, _ in row] for row in rows)
    drawing = draw(PieceTable(heading, body, [width] * len(grid[0]), 11), translator)
    spoken = (", ".join(words for _, words in row if words) for row in rows if row)
    return Illustration(drawing, ". ".join(spoken) + ".")


def _cell(cell: Cell, translator: Translator) -> tuple[Piece, str]:
    if isinstance(cell, Mapping):
        return cell[translator.language], cell[translator.language]
    if cell in PICTURES:
        return player(str(cell)), translator(player_name(str(cell)))
    return term(str(cell), translator)


def _counts(translator: Translator, key: str, counts: Mapping[str, int]) -> str:
    each = [say("illustration.has", who=player_name(who), count=n) for who, n in counts.items()]
    return translator(say(key, counts=each))


KINDS: dict[str, Callable[..., Illustration]] = {
    draws.__name__: draws for draws in (equation, tally, bars, grid)
}
