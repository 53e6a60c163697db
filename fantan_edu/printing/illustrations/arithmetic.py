"""Pictures for adding up: equations, tens, tallies, graphs and tables of scores."""

from collections.abc import Callable, Mapping, Sequence

from fantan_edu.art.pictures import PICTURES
from fantan_edu.practice.paper import (
    Bars,
    JoinedCards,
    Numeral,
    Picture,
    PictureGraph,
    Piece,
    PieceRow,
    PieceTable,
    Stack,
    Tally,
    TenFrames,
)
from fantan_edu.printing import pen
from fantan_edu.printing.illustrations.illustration import Illustration, player, player_name, term
from fantan_edu.printing.illustrations.positions import read_cards
from fantan_edu.printing.pieces import draw
from fantan_edu.tutor.phrases import Phrase, Translator, say

Cell = int | str | Mapping[str, Phrase]


def equation(translator: Translator, equation: str) -> Illustration:
    """An equation such as `9 − ?3 = 6`, in which a question mark hides a number or a sign."""
    pieces, spoken = zip(*(term(word, translator) for word in equation.split()), strict=True)
    return Illustration(draw(PieceRow(pieces), translator), " ".join(spoken) + ".")


def frames(translator: Translator, frames: Sequence[int], numbered: bool = True) -> Illustration:
    """Each number as dots in ten frames, under its numeral if it is `numbered`."""
    columns = [
        draw(Stack([Numeral(n, size=6), TenFrames(n)], 0) if numbered else TenFrames(n), translator)
        for n in frames
    ]
    tallest = max(column.height for column in columns)
    drawing = pen.across([column._replace(height=tallest) for column in columns], 6)
    return Illustration(
        drawing, translator(say("Dots in ten frames: {counts}.", counts=list(frames)))
    )


def tens(
    translator: Translator, tens: str, joined: Sequence[str] = (), drawn: bool = True
) -> Illustration:
    """Cards to add up, with each group in `joined` marked as a ten, or else left as the answer."""
    cards, groups = read_cards(tens), [read_cards(group) for group in joined]
    if any(sum(card.rank for card in group) != 10 for group in groups):
        raise ValueError(f"Not all of {joined} make ten.")
    drawing = draw(JoinedCards(cards, groups, 17), translator)
    said = [say("Cards to add up: {cards}.", cards=cards)]
    if drawn:
        said += [say("Marked as a ten: {cards}.", cards=group) for group in groups]
    described = " ".join(translator(it) for it in said)
    return Illustration(drawing.filled_in() if drawn else drawing, described)


def held(translator: Translator, held: Mapping[str, int]) -> Illustration:
    """Each player's cards, face down and lined up so that the hands can be compared."""
    width = max(held.values()) * 8
    rows = []
    for name, count in held.items():
        cards = pen.across([draw(Picture("back", 7), translator)] * count or [pen.Drawing(0, 0)], 1)
        parts = [draw(player(name, 14), translator), cards._replace(width=width)]
        rows.append(pen.across(parts, 3))
    return Illustration(
        pen.down(rows, 2),
        _counts(translator, say("Each player's cards, face down. {counts}."), held),
    )


def tally(translator: Translator, tally: Mapping[str, int]) -> Illustration:
    """Each player's tally marks."""
    rows = [[player(name), Tally(count)] for name, count in tally.items()]
    drawing = draw(PieceTable((), rows, (13, 40), 12), translator)
    return Illustration(drawing, _counts(translator, say("Tally marks. {counts}."), tally))


def bars(
    translator: Translator,
    bars: Mapping[str, int],
    squares: int = 8,
    scale: int = 1,
    drawn: bool = True,
) -> Illustration:
    """A bar for each player, suit or range such as `1–4`. Bars not `drawn` are the answer."""
    graph = Bars([_label(name) for name in bars], list(bars.values()), squares, scale)
    drawing = draw(graph, translator)
    if not drawn:
        return Illustration(drawing, translator(say("A bar graph to fill in.")))
    return Illustration(
        drawing.filled_in(), _counts(translator, say("A bar graph. {counts}."), bars)
    )


def pictures(
    translator: Translator, pictures: Mapping[str, int], squares: int = 8, drawn: bool = True
) -> Illustration:
    """The same as a picture graph, with one small card for each thing counted."""
    graph = PictureGraph([_label(name) for name in pictures], list(pictures.values()), squares)
    drawing = draw(graph, translator)
    if not drawn:
        return Illustration(drawing, translator(say("A picture graph to fill in.")))
    return Illustration(
        drawing.filled_in(), _counts(translator, say("A picture graph. {counts}."), pictures)
    )


def grid(
    translator: Translator,
    grid: Sequence[Sequence[Cell]],
    head: Sequence[Cell] = (),
    width: float = 20,
) -> Illustration:
    """A table. A cell is a number, `?5`, a player such as `fox`, or `{ words = "Won" }`."""
    rows = [[_cell(cell, translator) for cell in row] for row in (head, *grid)]
    heading, *body = ([piece for piece, _ in row] for row in rows)
    drawing = draw(PieceTable(heading, body, [width] * len(grid[0]), 11), translator)
    spoken = (", ".join(words for _, words in row if words) for row in rows if row)
    return Illustration(drawing, ". ".join(spoken) + ".")


def _cell(cell: Cell, translator: Translator) -> tuple[Piece, str]:
    if isinstance(cell, Mapping):
        return cell["words"], translator(cell["words"])
    if cell in PICTURES:
        return player(str(cell)), translator(player_name(str(cell)))
    return term(str(cell), translator)


def _label(name: str) -> Piece:
    return name if name[0].isdecimal() else player(name)


def _counts(translator: Translator, words: Phrase, counts: Mapping[str, int]) -> str:
    each = [
        # Translators: One entry of a graph's {counts}, such as "Fox: 3".
        say("{who}: {count}", who=name if name[0].isdecimal() else player_name(name), count=count)
        for name, count in counts.items()
    ]
    return translator(words.fill(counts=each))


KINDS: dict[str, Callable[..., Illustration]] = {
    draws.__name__: draws for draws in (equation, frames, tens, held, tally, bars, pictures, grid)
}
