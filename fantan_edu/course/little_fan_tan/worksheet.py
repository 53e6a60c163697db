"""Lesson 05 on paper: circle the cards that fit. Lesson 06 does it with the whole deck."""

from collections.abc import Sequence
from random import Random

from fantan_edu.engine import SUITS, Card, Fans, Rules
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.paper import (
    BoardDiagram,
    Face,
    Piece,
    PieceRow,
    Stack,
    Worksheet,
    blank_cards,
    practice,
)
from fantan_edu.stage.board import fans_with
from fantan_edu.tutor.phrases import say


def worksheet(level: int, rng: Random) -> Worksheet:
    little = Rules.little()
    if level == 1:
        spans = [(5, 5), *shuffled(rng, [(4, 5), (5, 6), (4, 6)])]
        spans += shuffled(rng, [(3, 5), (5, 7), (3, 6), (4, 7), (2, 6), (4, 8), (3, 7)])[:3]
        tables = []
        for span in spans:
            suit = pick(rng, SUITS)
            tables.append(fans_with(Rules(suits=suit, top_rank=10, start=5), **{suit: span}))
    else:
        count = 7 if level == 2 else 5
        tables = different_tables(rng, little, count, rows=level, closed=level == 3)
    return what_fits(rng, tables, cards=(3, 4, 6)[level - 1], cell=11 if level == 1 else 10.2)


def different_tables(rng: Random, rules: Rules, count: int, rows: int, closed: bool) -> list[Fans]:
    """Tables whose rows grow longer. With `closed`, one row of each has not been opened."""
    tables: dict[tuple[tuple[int, int], ...], Fans] = {}
    while len(tables) < count:
        suits, start = shuffled(rng, SUITS)[:rows], rules.start
        reach = min(2 + len(tables), start - 1)
        spans = [
            (start - between(rng, 0, reach), start + between(rng, 0, reach))
            for _ in range(rows - closed)
        ]
        shown = Rules(suits="".join(sorted(suits)), top_rank=rules.top_rank, start=start)
        tables[tuple(sorted(spans))] = fans_with(shown, **dict(zip(suits, spans, strict=False)))
    return list(tables.values())


def what_fits(
    rng: Random, tables: Sequence[Fans], cards: int, cell: float, faces: str = "learner"
) -> Worksheet:
    """Each table beside some of the mover's cards. The last has blank cards, for her to fill."""
    *dealt, last = tables
    width = 15 if faces == "learner" and cards <= 3 else 12
    rows: list[Piece] = []
    for fans in dealt:
        # The example shows that more than one card can fit, and any card that opens a row.
        fitting = shuffled(rng, sorted(fans.open))
        if not rows:
            fitting.sort(key=lambda card: card.rank != last.rules.start)
        fit = between(rng, 1 if rows else 2, max(cards // 2, 2))
        hand = _hand(rng, fans, cards, fitting[:fit])
        rows.append(_beside(fans, [Face(card, card in fans.open, width) for card in hand], cell))
    own = _beside(last, blank_cards(cards, width), cell)
    instruction = say(
        "Look at some of your cards, on the right. Circle each one that fits now. "
        "A {start} opens a row. In the last one, make up your own cards.",
        start=last.rules.start,
    )
    return Worksheet("ring", instruction, practice(rows, own), faces)


def _hand(rng: Random, fans: Fans, size: int, fitting: list[Card]) -> list[Card]:
    """Cards that fit, among near misses: a step too far, or a number that another row wants."""
    wanted = {card.rank for card in fans.open}
    waiting = [
        Card(rank, suit)
        for suit in fans.rules.suits
        for rank in fans.row.ranks
        if not fans.at(Card(rank, suit)) and Card(rank, suit) not in fans.open
    ]
    misses = sorted(
        shuffled(rng, waiting), key=lambda card: min(abs(card.rank - rank) for rank in wanted) > 1
    )
    return shuffled(rng, [*fitting, *misses[: size - len(fitting)]])


def _beside(fans: Fans, hand: Sequence[Piece], cell: float) -> PieceRow:
    half = len(hand) // 2
    held = (
        PieceRow(hand, 0)
        if len(hand) <= 4
        else Stack([PieceRow(hand[:half], 0), PieceRow(hand[half:], 0)], 0)
    )
    return PieceRow([BoardDiagram(fans, cell=cell), held], 6)
