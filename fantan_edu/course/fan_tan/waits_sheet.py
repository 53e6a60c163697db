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
from fantan_edu.tutor.phrases import say, say_plural

TITLE = say("How long is the wait?")
_QUEEN = 12
_CARDS = 4


def worksheet(rng: Random) -> Worksheet:
    empty = Fans.empty(Rules())
    ranks = empty.row.ranks
    head: list[Piece] = [say("Card"), *(rank_symbol(n, "standard") for n in ranks)]
    waits: list[Piece] = [Gap(_wait(Card(rank, "H"), empty)) for rank in ranks]
    items = [
        SheetItem(_turn(rng, 6), role="worked"),
        SheetItem(_turn(rng, 7)),
        SheetItem(_turn(rng, 14)),
        SheetItem(
            # Translators: A heading: how many cards must be laid before this card.
            PieceTable(head, [[say("Its wait"), *waits]], [26, *[11.5] * len(ranks)], 11),
            say("This row has not been opened. How many cards does each one wait for?"),
        ),
        SheetItem(
            ask=say("In your table, which cards have the same wait as each other? Why?"),
            reason=say("6 and 8, 5 and 9, and so on to A and K. Each pair is equally far from 7."),
        ),
        _own(wait=between(rng, 2, 4)),
    ]
    return Worksheet(
        "write",
        say(
            "Under each card, write how many cards must go down before it can. "
            "Every row opens with its 7. A is 1, J is 11, Q is 12 and K is 13."
        ),
        items,
        "standard",
    )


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
    key = say("Any row whose highest card is the {highest}.", highest=_QUEEN - wait - 1)
    return SheetItem(
        ask=say_plural(
            "Make up a row in which the queen waits for exactly {count} card.",
            "Make up a row in which the queen waits for exactly {count} cards.",
            count=wait,
        ),
        reason=key,
        role="own",
    )
