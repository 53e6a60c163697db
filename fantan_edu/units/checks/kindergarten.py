"""The kindergarten unit's check. The teacher reads each question aloud."""

from random import Random

from fantan_edu.course.card_order.how_many_sheet import how_many
from fantan_edu.course.counting_up.one_more_sheet import one_more
from fantan_edu.course.sorting_by_suit.more_sheet import two_rows
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.paper import (
    Face,
    Gap,
    Hops,
    Numeral,
    Picture,
    Piece,
    PieceRow,
    SheetItem,
    Stack,
    Worksheet,
)
from fantan_edu.tutor.phrases import Phrase, say

TITLE = say("Kindergarten check")
_WIDTH = 15


def worksheet(rng: Random) -> Worksheet:
    more = between(rng, 4, 5)
    bodies: dict[Phrase, Piece] = {
        say("Circle every card that has this shape."): _sort(rng),
        say("Put a ✓ by the row that has more cards."): two_rows(
            more, more - 1, pick(rng, (True, False)), spread=True, length=66
        ),
        say("Count the shapes. Circle the number."): how_many(rng, between(rng, 7, 9), width=27),
        say("Count on from Frog's card. Write the numbers."): _hops(
            Card(between(rng, 3, 4), pick(rng, SUITS)), 1
        ),
        say("One more shape comes. Write how many there are now."): one_more(
            Card(between(rng, 7, 8), pick(rng, SUITS))
        ),
        say("Count back from Frog's card. Write the numbers."): _hops(
            Card(between(rng, 6, 9), pick(rng, SUITS)), -1
        ),
        say(
            "Look at the top row. Circle the card just before it, and the card just after it."
        ): _fits(rng),
        say("Circle the smallest number."): _smallest(rng),
    }
    items = [SheetItem(body, asked) for asked, body in bodies.items()]
    return Worksheet(
        "ring", say("Listen to each question. Then circle or write your answer."), items, columns=2
    )


def _sort(rng: Random) -> Stack:
    """Two cards of one shape, one that has only its colour, and one of the other colour."""
    (suit, twin), (other, _) = (shuffled(rng, pair) for pair in shuffled(rng, ("HD", "CS")))
    suits = shuffled(rng, (suit, suit, twin, other))
    cards = map(Card, shuffled(rng, range(2, 7)), suits)
    faces = [Face(card, card.suit == suit, _WIDTH) for card in cards]
    return Stack([Picture(suit, 11), PieceRow(faces, 1)], 1)


def _hops(start: Card, way: int) -> Hops:
    places: list[Piece] = [Face(start, width=_WIDTH)]
    places += [Gap(start.rank + way * hop, _WIDTH, "card") for hop in (1, 2, 3)]
    return Hops(places, 0, [3]) if way > 0 else Hops(places[::-1], 3, [0])


def _fits(rng: Random) -> Stack:
    """A row of three, and the cards one and two steps beyond each end."""
    suit, low = pick(rng, SUITS), between(rng, 3, 5)
    row = [Face(Card(rank, suit), width=12) for rank in range(low, low + 3)]
    offered = [
        Face(Card(rank, suit), rank in (low - 1, low + 3), 12)
        for rank in shuffled(rng, (low - 2, low - 1, low + 3, low + 4))
    ]
    return Stack([PieceRow(row, -3), PieceRow(offered, 5)], 2)


def _smallest(rng: Random) -> PieceRow:
    numbers = shuffled(rng, range(5, 11))[:3]
    return PieceRow([Numeral(number, number == min(numbers)) for number in numbers], 8)
