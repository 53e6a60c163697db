"""Lesson 14 on paper: count as the computer does, and follow one rule and then two."""

from random import Random

from fantan_edu.course.teach_the_computer.positions import kept, number_for, random_position
from fantan_edu.engine import View
from fantan_edu.practice.paper import (
    BoardDiagram,
    Gap,
    Piece,
    PieceRow,
    PieceTable,
    SheetItem,
    Stack,
    Worksheet,
)
from fantan_edu.stage.board import symbol
from fantan_edu.tutor.phrases import say

_LETTERS = {"waiting": "A", "stingy": "C"}
_STRATEGIES = {
    1: [["waiting"]],
    2: [["waiting", "stingy"]],
    3: [["waiting", "stingy"], ["stingy", "waiting"]],
}


def worksheet(level: int, rng: Random) -> Worksheet:
    views: dict[tuple[int, ...], View] = {}
    while len(views) < 3:
        view = random_position(rng, 3)
        if _worth_asking(view, level):
            views[tuple(number_for(view, "waiting", card) for card in kept(view, []))] = view
    example, *rest = (_position(view, _STRATEGIES[level]) for view in views.values())
    own = SheetItem(ask=say(f"strategy_sheet.own_{level}"), reason="", role="own")
    instruction = say("strategy_sheet.how") + say(f"strategy_sheet.level_{level}")
    return Worksheet(
        "write",
        instruction,
        [SheetItem(example, role="worked"), *map(SheetItem, rest), own],
        "standard",
    )


def _worth_asking(view: View, level: int) -> bool:
    """Each strategy picks one card. Level 2 has a tie to break; in level 3 the order matters."""
    choices = [kept(view, tiles) for tiles in _STRATEGIES[level]]
    if any(len(cards) > 1 for cards in choices):
        return False
    if level == 2:
        return len(kept(view, ["waiting"])) > 1
    return level == 1 or choices[0] != choices[1]


def _position(view: View, strategies: list[list[str]]) -> PieceRow:
    tiles = strategies[0]
    head = [say("strategy_sheet.fits"), *(say(f"strategy_sheet.{tile}") for tile in tiles)]
    rows: list[list[Piece]] = [
        [symbol(card), *(Gap(number_for(view, tile, card)) for tile in tiles)]
        for card in kept(view, [])
    ]
    choices: list[Piece] = [
        PieceRow(
            [" → ".join(_LETTERS[tile] for tile in order), Gap(symbol(kept(view, order)[0]), 14)],
            1.5,
        )
        for order in strategies
    ]
    table = PieceTable(head, rows, [16, *[44 / len(tiles)] * len(tiles)], 7.4)
    return PieceRow(
        [BoardDiagram(view.fans, view.hand, 8.1), Stack([table, PieceRow(choices, 3)], 1.5)], 3
    )
