"""The little game's check, on one stacked row."""

from dataclasses import replace
from random import Random

from fantan_edu.course.counting_up.piles import Piles, both_ways
from fantan_edu.course.little_fan_tan.turns import LITTLE
from fantan_edu.engine import SUITS, Card, Fans
from fantan_edu.engine.chance import pick
from fantan_edu.practice.task import Wrong
from fantan_edu.records.attempts import Skill
from fantan_edu.tutor.ladder import Clue
from fantan_edu.tutor.phrases import Phrase, Suit, by_shape, say

# Every run of three to five cards that has the opening card in it.
_RUNS = [
    range(LITTLE.start - below, LITTLE.start - below + size)
    for size in (5, 4, 3)
    for below in range(size)
]


class CheckLittle(Piles):
    """One stacked row: open already; still to be opened; then with other suits in the hand."""

    always_both_ways = True

    def __init__(self, level: int, rng: Random) -> None:
        fans, held = both_ways(rng, LITTLE.start, LITTLE.top_rank)
        suit, decoys = fans.rules.suits, []
        if level == 2:
            fans = Fans.empty(fans.rules)
            ranks = sorted(pick(rng, _RUNS), key=lambda rank: abs(rank - LITTLE.start))
            held = [Card(rank, suit) for rank in ranks]
        elif level == 3:
            others = SUITS.replace(suit, "")
            decoys = [Card(card.rank, pick(rng, others)) for card in (held[0], held[-1])]
        super().__init__(level, rng, fans, held, decoys)

    def prompt(self) -> Phrase:
        return (
            super().prompt()
            if self.fans.laid
            else by_shape(
                say("Which card opens a row? Put it in the middle."),
                say("Which card opens a column? Put it in the middle."),
            )
        )

    def misplaced(self, card: Card, place: Card) -> Wrong:
        wrong = super().misplaced(card, place)
        if card.suit == place.suit:
            return wrong
        # The tutor would point to the card's own row, which is not on this table.
        ladder = replace(
            wrong.ladder,
            question=wrong.ladder.question
            if wrong.ladder.slip
            else by_shape(
                say("Look at the shape on your card. Is it this row's shape?"),
                say("Look at the shape on your card. Is it this column's shape?"),
            ),
            picture=by_shape(
                say("This row is for {suit}. Your card has {other}."),
                say("This column is for {suit}. Your card has {other}."),
                suit=Suit(place.suit),
                other=Suit(card.suit),
            ),
            answer=self.hint().answer,
            clue=Clue("row", Card(LITTLE.start, place.suit)),
        )
        return wrong._replace(ladder=ladder, skill=Skill.SORTING)
