"""Lesson 12 on paper: the chance of no seven, by listing, by multiplying, and for a whole deck."""

from fractions import Fraction
from itertools import combinations
from math import prod
from random import Random

from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.paper import Face, Gap, Piece, PieceRow, PieceTable, SheetItem, Worksheet
from fantan_edu.stage.board import symbol
from fantan_edu.tutor.old_keys import say_key
from fantan_edu.tutor.phrases import Phrase


def worksheet(level: int, rng: Random) -> Worksheet:
    if level == 1:
        items = [
            _listing(rng, 3, 1, worked=True),
            _listing(rng, 4, pick(rng, (1, 2))),
            _listing(rng, 5, pick(rng, (1, 2))),
            SheetItem(ask=_say("system"), reason=_say("system_key")),
        ]
    elif level == 2:
        sevens = 3  # The class has already listed six cards with two sevens.
        decks = sorted(shuffled(rng, range(7, 11))[:3])
        others = list(zip(decks, shuffled(rng, (2, 2, 3)), (2, 3, 4), strict=True))
        items = [
            _listing(rng, 4, 2, worked=True),
            _listing(rng, 6, sevens),
            SheetItem(_products([(4, 2, 2), (6, sevens, 2), *others]), _say("multiply")),
            SheetItem(ask=_say("shrinking"), reason=_say("shrinking_key")),
        ]
    else:
        hands = [between(rng, 4, 7), between(rng, 8, 11), 13, pick(rng, (17, 18, 26))]
        items = [
            SheetItem(_products([(6, 2, 2)], given=0), _say("multiply"), role="worked"),
            SheetItem(_products([(52, 4, hand) for hand in hands], given=0)),
            SheetItem(ask=_say("one_each"), reason=_say("one_each_key")),
            SheetItem(ask=_say("simulate"), reason=_say("simulate_key")),
        ]
    items.append(SheetItem(ask=_say("own"), reason="", role="own"))
    return Worksheet("write", _say(f"level_{level}"), items, "standard")


def _say(name: str, **values: object) -> Phrase:
    return say_key(f"chances_sheet.{name}", **values)


def _listing(rng: Random, size: int, sevens: int, worked: bool = False) -> SheetItem:
    ranks = sorted(shuffled(rng, (2, 3, 4, 5, 8, 9))[: size - sevens])
    deck = [Card(7, suit) for suit in shuffled(rng, SUITS)[:sevens]]
    deck += [Card(rank, pick(rng, SUITS)) for rank in ranks]
    hands = list(combinations(deck, 2))
    without = [hand for hand in hands if all(card.rank != 7 for card in hand)]
    counts = [Gap(len(hands)), Gap(len(without)), Gap(f"{len(without)}/{len(hands)}")]
    table = PieceTable([_say("hands"), _say("no_seven"), _say("chance")], [counts], [27] * 3, 8)
    body = PieceRow([PieceRow([Face(card, width=11) for card in deck], 0), table], 6)
    listed = ",  ".join("".join(map(symbol, hand)) for hand in hands)
    return SheetItem(body, reason=listed, role="worked" if worked else "to do")


def _products(decks: list[tuple[int, int, int]], given: int = 1) -> PieceTable:
    """A row for each (cards, sevens, hand). The first `given` are done already."""
    head = [_say(name) for name in ("cards", "sevens", "hand", "product", "percent")]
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
