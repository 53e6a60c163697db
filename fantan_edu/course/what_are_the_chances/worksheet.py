"""Lesson 12 on paper: the chance of no seven, by listing, by multiplying, and for a whole deck."""

from fractions import Fraction
from itertools import combinations
from math import prod
from random import Random

from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.paper import Face, Gap, Piece, PieceRow, PieceTable, SheetItem, Worksheet
from fantan_edu.stage.board import symbol
from fantan_edu.tutor.phrases import say

_INSTRUCTIONS = {
    1: say(
        "What is the chance of a hand with no seven? "
        "List every hand of two cards from each little deck. Then count."
    ),
    2: say(
        "What is the chance of a hand with no seven? List every hand of two cards and count. "
        "Then find it without a list."
    ),
    3: say("How does the chance of no seven change with the size of your hand? Use a calculator."),
}
_MULTIPLY = say("Place the sevens one at a time. Multiply the chances that each misses your hand.")


def worksheet(level: int, rng: Random) -> Worksheet:
    if level == 1:
        items = [
            _listing(rng, 3, 1, worked=True),
            _listing(rng, 4, pick(rng, (1, 2))),
            _listing(rng, 5, pick(rng, (1, 2))),
            SheetItem(
                ask=say("How do you know that your lists miss no hand, and have none twice?"),
                reason=say("Take the cards in turn, and pair each with only the cards after it."),
            ),
        ]
    elif level == 2:
        sevens = 3  # The class has already listed six cards with two sevens.
        decks = sorted(shuffled(rng, range(7, 11))[:3])
        others = list(zip(decks, shuffled(rng, (2, 2, 3)), (2, 3, 4), strict=True))
        items = [
            _listing(rng, 4, 2, worked=True),
            _listing(rng, 6, sevens),
            SheetItem(_products([(4, 2, 2), (6, sevens, 2), *others]), _MULTIPLY),
            SheetItem(
                ask=say("Why do the top and the bottom of each fraction go down by 1?"),
                reason=say("The seven before has filled one of the places outside my hand."),
            ),
        ]
    else:
        hands = [between(rng, 4, 7), between(rng, 8, 11), 13, pick(rng, (17, 18, 26))]
        items = [
            SheetItem(_products([(6, 2, 2)], given=0), _MULTIPLY, role="worked"),
            SheetItem(_products([(52, 4, hand) for hand in hands], given=0)),
            SheetItem(
                ask=say(
                    'Owl says, "Four sevens and four players, so I am sure to get one." Answer her.'
                ),
                reason=say("One each is only the average. About 30% of hands of 13 have no seven."),
            ),
            SheetItem(
                ask=say("Design an experiment to check one row of your table."),
                reason=say(
                    "For example: shuffle, deal that hand, and note whether it has a seven. "
                    "Do it 100 times, and compare the share with no seven."
                ),
            ),
        ]
    items.append(
        SheetItem(
            ask=say(
                "Make up a deck and a size of hand for which the chance of no seven is exactly 1/2."
            ),
            reason="",
            role="own",
        )
    )
    return Worksheet("write", _INSTRUCTIONS[level], items, "standard")


def _listing(rng: Random, size: int, sevens: int, worked: bool = False) -> SheetItem:
    ranks = sorted(shuffled(rng, (2, 3, 4, 5, 8, 9))[: size - sevens])
    deck = [Card(7, suit) for suit in shuffled(rng, SUITS)[:sevens]]
    deck += [Card(rank, pick(rng, SUITS)) for rank in ranks]
    hands = list(combinations(deck, 2))
    without = [hand for hand in hands if all(card.rank != 7 for card in hand)]
    counts = [Gap(len(hands)), Gap(len(without)), Gap(f"{len(without)}/{len(hands)}")]
    table = PieceTable([say("Hands"), say("With no 7"), say("Chance")], [counts], [27] * 3, 8)
    body = PieceRow([PieceRow([Face(card, width=11) for card in deck], 0), table], 6)
    listed = ",  ".join("".join(map(symbol, hand)) for hand in hands)
    return SheetItem(body, reason=listed, role="worked" if worked else "to do")


def _products(decks: list[tuple[int, int, int]], given: int = 1) -> PieceTable:
    """A row for each (cards, sevens, hand). The first `given` are done already."""
    head = [
        say("Cards"),
        say("Sevens"),
        # Translators: A column's heading: how many cards a hand has.
        say("In a hand"),
        # Translators: The heading of a column of products, such as "4/6 × 3/5".
        say("Each seven misses you"),
        say("Nearest percent"),
    ]
    rows: list[list[Piece]] = []
    for index, (cards, sevens, hand) in enumerate(decks):
        places = [(cards - hand - n, cards - n) for n in range(sevens)]
        chance = prod(Fraction(*pair) for pair in places)
        answers = [
            " × ".join(f"{a}/{b}" for a, b in places),
            f"{int(100 * chance + Fraction(1, 2))}%",
        ]
        rows.append([cards, sevens, hand, *(answers if index < given else map(Gap, answers))])
    return PieceTable(head, rows, (19, 19, 24, 82, 30), 8)
