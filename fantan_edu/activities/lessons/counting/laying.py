"""The hands that the counting tasks deal."""

from collections.abc import Iterable, Sequence
from random import Random

from fantan_edu.activities.board import place_id
from fantan_edu.activities.laying import CardThenPlace
from fantan_edu.activities.stage import Box, Stage
from fantan_edu.engine import Card
from fantan_edu.engine.chance import shuffled
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.phrases import say

UP, DOWN = 1, -1
SKILLS = {UP: Skill.COUNTING_UP, DOWN: Skill.COUNTING_DOWN}
PASS = "pass"


def way_from(start: int, rank: int) -> int:
    """Which way to count from `start` to reach `rank`."""
    return UP if rank > start else DOWN


def with_decoys(
    rng: Random, needed: Sequence[int], tempting: Iterable[int], spare: Sequence[int], size: int
) -> list[int]:
    """A shuffled hand: the needed ranks, then tempting and nearby ones out of `spare`."""
    nearby = sorted(shuffled(rng, spare), key=lambda r: min(abs(r - n) for n in needed) > 3)
    decoys = [rank for rank in (*tempting, *nearby) if rank in spare]
    return shuffled(rng, list(dict.fromkeys([*needed, *decoys]))[:size])


def look_alikes(ranks: Iterable[int]) -> list[int]:
    """A 9 for a 6 and a 6 for a 9, so that confusing them can show."""
    return [15 - rank for rank in ranks if rank in (6, 9)]


def draw_pass(stage: Stage, box: Box) -> None:
    """The pass button, as an icon that needs no reading."""
    stage.button(PASS, box, say("common.pass"), "pass", fill="sky", radius=24)


class LayingTask(CardThenPlace):
    """Keeps the hand, where each card of it lies, and which one is chosen."""

    hand: list[Card]
    spots: dict[Card, Box]

    def deal(self, cards: Iterable[Card], boxes: Iterable[Box]) -> None:
        """Give the learner a new hand."""
        self.spots = dict(zip(cards, boxes, strict=True))
        self.hand, self.chosen = list(self.spots), None

    def draw_hand(self, stage: Stage) -> None:
        """Draw the cards still held, each where it was dealt."""
        for card in self.hand:
            stage.card(str(card), card, self.spots[card], tap=True, chosen=card == self.chosen)

    def tap_towards(self, card: Card) -> str:
        """The next of the two taps that put a card in its own place."""
        return place_id(card) if self.chosen == card else str(card)
