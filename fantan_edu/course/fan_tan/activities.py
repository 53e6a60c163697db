"""Lesson 06's activities. The first is the main one."""

from random import Random

from fantan_edu.course.lesson import Maker
from fantan_edu.engine import SUITS, Card, Rules
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.laying import LayAllThenPass
from fantan_edu.practice.puzzles import out_of_reach, rows_without_suits
from fantan_edu.stage.board import fans_with
from fantan_edu.tutor.phrases import Phrase, say

_TO_LAY = 3
_ROWS = {1: 2, 2: 4, 3: 1}


class LayWhatFits(LayAllThenPass):
    """A turn of the full game.

    Level 1 has two spread rows. Level 2 has four, one still to be opened. Level 3 is the
    check: one stacked row, so that only counting shows which card goes on which pile.
    """

    margins = (60, 14, 70)
    closing_words = say("Yes! The other cards must wait.")
    problems_per_sitting = 5

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        suits = shuffled(rng, SUITS)[: _ROWS[level]]
        letters = "".join(sorted(suits))
        reach = 1 if level == 1 else 2
        started = suits[:3]
        rows = {suit: (between(rng, 7 - reach, 7), between(rng, 7, 7 + reach)) for suit in started}
        fans = after = fans_with(Rules(suits=letters), **rows)
        held = []
        for step in range(_TO_LAY):
            opens_a_row = level == 2 and step == 0
            held.append(Card(7, suits[3]) if opens_a_row else pick(rng, sorted(after.open)))
            after = after.lay(held[-1], held[-1])
        self._to_lay = held
        self.set_out(fans, shuffled(rng, held + shuffled(rng, out_of_reach(after))[:3]))

    def content(self) -> object:
        return rows_without_suits(self.fans, self._to_lay)

    def prompt(self) -> Phrase:
        return say("Lay every card that fits. When none fits, tap Pass.")


ACTIVITIES: dict[str, Maker] = {"turn": LayWhatFits}
