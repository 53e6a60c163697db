"""Guess, then deal, as one child's part in her class's experiment."""

from dataclasses import replace
from random import Random

from fantan_edu.course.what_are_the_chances.experiment import DealExperiment
from fantan_edu.practice.pooled import FIRST_FEW, Pooled, own_seed, pooled_shape
from fantan_edu.stage.activity import Scene
from fantan_edu.tutor.phrases import say


class PooledDeals(Pooled, DealExperiment):
    """Lesson 12's experiment, as one child's part in her class's.

    Her result is the percentage of hands with no seven.
    """

    name = "chances.deal"
    shape = pooled_shape(DealExperiment.shape)
    full_words = say("Your sample is full.")

    @property
    def firm_guesses(self) -> list[int]:
        return [] if self.guess is None else [self.guess]

    def totals(self) -> tuple[int, list[int]]:
        return len(self.tally), [100 * self.tally[-1] if self.tally else 0]

    def begin_afresh(self) -> None:
        super().begin_afresh()
        self._rng = Random(own_seed())

    def scene(self) -> Scene:
        return replace(super().scene(), controls=[])

    def _deal(self, batch: int) -> None:
        if 0 < (first := FIRST_FEW - len(self.tally)) < batch:
            super()._deal(first)
            self._note_tally()
            batch -= first
        super()._deal(batch)
