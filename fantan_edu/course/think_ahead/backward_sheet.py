"""Lesson 11 on paper: mark small trees from their endings, and then make a puzzle."""

from random import Random

from fantan_edu.course.think_ahead.collection import DECK, disguised
from fantan_edu.engine.chance import pick
from fantan_edu.players.solver import YOU, Tree, grow_tree
from fantan_edu.practice.paper import (
    Face,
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

TITLE = say("backward_sheet.title")
_LEVEL_WIDTH, _ENDING_WIDTH = 44, 29

# Your hand and Fox's, in three groups: for the example, and then for each item. In the first
# item Fox has a reply that wins and one that loses, and in the second the tree is three deep.
POSITIONS = (
    ("2C AH 2H / AC 7H", "2C AS 2S / AC 7H"),
    ("3C AS 3S / AC 2C 2S", "AH 3H 5H / 2H 6H 7H"),
    ("7C 2H AS / AH 2S", "AC 6C AH / 2C 7C", "2C 5C 6C 7C / AC 7S", "6C AH 2H 3H / 7C 7S"),
)


def worksheet(rng: Random) -> Worksheet:
    trees = [grow_tree(disguised(pick(rng, group), rng)) for group in POSITIONS]
    example, *others = (_fork(tree, tree.height, first=True) for tree in trees)
    own = say("backward_sheet.own", top=DECK.top_rank, start=DECK.start)
    items = [
        SheetItem(example, role="worked"),
        *map(SheetItem, others),
        SheetItem(ask=own, reason="", role="own"),
    ]
    return Worksheet("write", say("backward_sheet.how"), items, "standard")


def _fork(node: Tree, levels: int, first: bool = False) -> Piece:
    """Who chooses, and a line for each choice: its card, its mark, and all that follows it."""
    if not node.branches:
        return say("backward_sheet.you_win" if node.wins else "backward_sheet.fox_wins")
    rows: list[list[Piece]] = [
        [
            Face(card, branch.wins, 9) if first else symbol(card),
            Gap("✓" if branch.wins else "✗"),
            _fork(branch, levels - 1),
        ]
        for branch in node.branches
        if (card := branch.card)
    ]
    who = say("table.you" if node.position.turn == YOU else "picture.fox")
    widths = (14, 10, _ENDING_WIDTH + (levels - 1) * _LEVEL_WIDTH)
    return PieceRow([who, Stack(["↗", "↘"], 2), PieceTable((), rows, widths, 9.5)], 2)
