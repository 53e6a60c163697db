"""Lesson 01 on paper: sorting by shape and by number, which a photocopier keeps."""

from random import Random

from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.paper import (
    Bars,
    Face,
    Numeral,
    Picture,
    Piece,
    PieceRow,
    Stack,
    Worksheet,
    blank_cards,
    practice,
)
from fantan_edu.tutor.phrases import say

_CARDS = 6
_RED = ("D", "H")
_DECK = [Card(rank, suit) for suit in SUITS for rank in range(1, 7)]


def worksheet(level: int, rng: Random) -> Worksheet:
    if level == 3:
        return _count_the_suits(rng)
    suits = shuffled(rng, SUITS)
    if level == 1:
        signs: list[str | int] = [*suits, *suits[:2]]
    else:
        numbers = shuffled(rng, range(2, 6))
        signs = [numbers[0], suits[0], numbers[1], suits[1], numbers[2], numbers[3]]
    # The first rows of level 1 have only two shapes to tell apart, a red one and a black one.
    rows = [_find(rng, sign, easy=level == 1 and n < 3, many=n > 3) for n, sign in enumerate(signs)]
    own = PieceRow([Picture(suits[2], 16), Picture("next", 8), *blank_cards(_CARDS)])
    instruction = (
        say("Circle the cards with this shape. In the last row, draw your own.")
        if level == 1
        else say(
            "Circle the cards with this number, or with this shape. In the last row, draw your own."
        )
    )
    return Worksheet("ring", instruction, practice(rows, own))


def _find(rng: Random, sign: str | int, easy: bool, many: bool) -> PieceRow:
    belong = [card for card in _DECK if sign in card]
    others = [card for card in _DECK if sign not in card]
    if easy:
        other = pick(rng, [suit for suit in SUITS if (suit in _RED) != (sign in _RED)])
        others = [card for card in others if card.suit == other]
    wanted = between(rng, 3, 4) if many else 2
    cards = shuffled(rng, belong)[:wanted] + shuffled(rng, others)[: _CARDS - wanted]
    shown = Picture(sign, 16) if isinstance(sign, str) else Numeral(sign)
    faces = [Face(card, card in belong) for card in shuffled(rng, cards)]
    return PieceRow([shown, Picture("next", 8), *faces])


def _count_the_suits(rng: Random) -> Worksheet:
    piles = [(2, 1, 1, 0), (3, 2, 1, 1), (4, 2, 2, 1), (5, 3, 2, 0)]
    graphs = []
    for sizes in piles:
        counts = shuffled(rng, sizes)
        cards = [
            Face(Card(rank, suit), width=12.5)
            for suit, count in zip(SUITS, counts, strict=True)
            for rank in shuffled(rng, range(1, 7))[:count]
        ]
        graphs.append(_graph(shuffled(rng, cards), counts))
    own = _graph([*blank_cards(6, 12.5)], [0] * len(SUITS))
    return Worksheet(
        "shade",
        say(
            "Shade one square for each card, beside its shape. "
            "In the last row, draw your own cards."
        ),
        practice(graphs, own),
    )


def _graph(cards: list[Piece], counts: list[int]) -> PieceRow:
    half = (len(cards) + 1) // 2
    spread = Stack([PieceRow(cards[:half], 0), PieceRow(cards[half:], 0)], 0)
    signs = [Picture(suit, 9) for suit in SUITS]
    return PieceRow([spread, Picture("next", 8), Bars(signs, counts, 6, cell=8)], 6)
