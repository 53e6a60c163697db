"""Lesson 06 on paper, for older children: how many cards must go down before each one?"""

from random import Random

from fantan_edu.art.cards import rank_symbol
from fantan_edu.engine import Card, Fans, Game, Rules
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.paper import (
    BoardDiagram,
    Face,
    Gap,
    Piece,
    PieceRow,
    PieceTable,
    SheetItem,
    Stack,
    Worksheet,
)
from fantan_edu.tutor.phrases import say

TITLE = say("waits_sheet.title")
_QUEEN = 12
_CARDS = 4


def worksheet(rng: Random) -> Worksheet:
    empty = Fans.empty(Rules())
    ranks = empty.row.ranks
    head: list[Piece] = [say("waits_sheet.card"), *(rank_symbol(n, "standard") for n in ranks)]
    waits: list[Piece] = [Gap(_wait(Card(rank, "H"), empty)) for rank in ranks]
    items = [
        SheetItem(_turn(rng, 6), role="worked"),
        SheetItem(_turn(rng, 7)),
        SheetItem(_turn(rng, 14)),
        SheetItem(
            PieceTable(head, [[say("waits_sheet.waits"), *waits]], [26, *[11.5] * len(ranks)], 11),
            say("waits_sheet.closed"),
        ),
        SheetItem(ask=say("waits_sheet.pairs"), reason=say("waits_sheet.pairs_key")),
        _own(wait=between(rng, 2, 4)),
    ]
    return Worksheet("write", say("waits_sheet.how"), items, "standard")


def _wait(card: Card, fans: Fans) -> int:
    """How many cards must be laid before this one."""
    ends = fans.ends(card.suit)
    if ends is None:
        return abs(card.rank - fans.rules.start)
    return max(ends[0] - card.rank, card.rank - ends[1]) - 1


def _turn(rng: Random, laid: int) -> PieceRow:
    """A real game with this many cards down, and some cards of one hand, whose waits differ."""
    while True:
        game = Game.deal(4, seed=between(rng, 0, 10**6))
        while len(game.fans.laid) < laid:
            game = game.play(pick(rng, game.legal_moves()))
        by_wait = {_wait(card, game.fans): card for card in shuffled(rng, game.hands[game.turn])}
        if len(by_wait) >= _CARDS:
            break
    held = [
        Stack([Face(by_wait[wait], width=12), Gap(wait, 12)], 1)
        for wait in shuffled(rng, by_wait)[:_CARDS]
    ]
    return PieceRow([BoardDiagram(game.fans, cell=7.6), PieceRow(held, 0.5)], 6)


def _own(wait: int) -> SheetItem:
    key = say("waits_sheet.own_key", highest=_QUEEN - wait - 1)
    return SheetItem(ask=say("waits_sheet.own", wait=wait), reason=key, role="own")
