"""Lesson 06: take a turn of the full game."""

from random import Random

from fantan_edu.activities.board import (
    fans_with,
    symbol,
)
from fantan_edu.activities.catalogue import Maker
from fantan_edu.activities.laying import LayAllThenPass
from fantan_edu.activities.stage import Stage
from fantan_edu.activities.task import Exercise
from fantan_edu.engine import SUITS, Card, Rules
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.tutor.phrases import Phrase, say

_TO_LAY = 3


class LayWhatFits(LayAllThenPass):
    """Lay every card that fits, then pass.

    Level 1 has two spread rows. Level 2 has four, one still to be opened. Level 3 is the
    check: one stacked row, so that only counting shows which card goes on which pile.
    """

    margins = (60, 14, 70)
    problems = 5

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        suits = shuffled(rng, SUITS)[: {1: 2, 2: 4, 3: 1}[level]]
        letters = "".join(sorted(suits))
        reach = 1 if level == 1 else 2
        started = suits[: 3 if level == 2 else None]
        rows = {suit: (between(rng, 7 - reach, 7), between(rng, 7, 7 + reach)) for suit in started}
        fans = after = fans_with(Rules(suits=letters), **rows)
        held = []
        for step in range(_TO_LAY):
            opens_a_row = level == 2 and step == 0
            held.append(Card(7, suits[3]) if opens_a_row else pick(rng, sorted(after.open)))
            after = after.lay(held[-1], held[-1])
        too_far = [c for c in after.rules.deck(2) if not after.at(c) and c not in after.open]
        self.set_out(fans, shuffled(rng, held + shuffled(rng, too_far)[:3]))

    def prompt(self) -> Phrase:
        return say("fan_tan.turn_prompt")

    def closing_words(self) -> Phrase:
        return say("fan_tan.turn_done")

    def on_paper(self, stage: Stage) -> Exercise:
        self.draw(stage)
        fans, laid = self.fans, []
        while fitting := [card for card in self.hand if card in fans.open]:
            fans = fans.lay(fitting[0], fitting[0])
            laid.append(symbol(fitting[0]))
        question = (
            "Lay all the cards you can, one after another. Draw a line from each to its place."
        )
        return Exercise(question, f"{', '.join(laid)}. The other cards must wait.", stage)


ACTIVITIES: dict[str, Maker] = {"turn": LayWhatFits}
