"""Lesson 03 on paper: one more than a card's pips, and then than a number under a cup."""

from random import Random

from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.practice.paper import (
    Face,
    Gap,
    Numeral,
    Picture,
    Piece,
    PieceRow,
    Stack,
    Worksheet,
    practice,
)
from fantan_edu.tutor.phrases import say

TITLE = say("One more")
_WIDTH = 21


def worksheet(rng: Random) -> Worksheet:
    small, large = shuffled(rng, (1, 2, 4, 5)), shuffled(rng, range(6, 10))
    seen = [one_more(Card(rank, pick(rng, SUITS))) for rank in (3, *small[:3], large[0])]
    hidden = [
        _and_one(Stack([Picture("cup", 18), Numeral(number, size=8)], -2), "H", number + 1)
        for number in (small[3], *large[1:])
    ]
    own = _and_one(Gap("", _WIDTH, "card"), "H", "")
    items = practice([*seen, *hidden], own)
    return Worksheet(
        "write",
        say(
            "One more shape comes. Write how many there are now. "
            "A cup's number tells how many it hides. In the last one, choose your own number."
        ),
        items,
        columns=2,
    )


def one_more(card: Card) -> PieceRow:
    """A card, one more of its shape, and a card on which to write how many there are now."""
    return _and_one(Face(card, width=_WIDTH), card.suit, card.rank + 1)


def _and_one(start: Piece, suit: str, answer: int | str) -> PieceRow:
    return PieceRow([start, Picture(suit, 8), Picture("next", 8), Gap(answer, _WIDTH, "card")])
