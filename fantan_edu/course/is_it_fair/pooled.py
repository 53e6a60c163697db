"""One of the lab's experiments, as one child's part in her class's."""

from fantan_edu.course.is_it_fair.lab import EXPERIMENTS, Lab, LabExperiment, LabSample
from fantan_edu.course.what_are_the_chances.guessing import draw_guess
from fantan_edu.engine.rules import check_number
from fantan_edu.practice.number_pad import NumberPad
from fantan_edu.practice.pooled import (
    POOLED_BATCHES,
    POOLED_TICK_MS,
    Pooled,
    own_seed,
    pooled_shape,
)
from fantan_edu.records.formats import Record
from fantan_edu.stage.actions import Action, Command, Named
from fantan_edu.stage.activity import Scene
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import say

# One for each experiment that a class can do, in the order of EXPERIMENTS.
_GUESS_PROMPTS = (
    say("Four play, and seat 1 always goes first. Guess: how many of 100 games will seat 1 win?"),
    say("Four play, and the 7 of diamonds starts. Guess: how many of 100 games will seat 1 win?"),
    say(
        "Five play, and seats 1 and 2 get an extra card. Guess: "
        "how many of 100 games will seat 1 win?"
    ),
)
_NOW_PLAY = say("Now test your guess. Every game that you play joins the class's total.")


class PooledLab(Pooled, Lab):
    """Lesson 13's experiment, as one child's part in her class's.

    She guesses, and then finds, the percentage of games that the first seat wins.
    """

    name = "fair.lab"
    shape = pooled_shape(Lab.shape)
    batches, games_a_tick, tick_ms = POOLED_BATCHES, 5, POOLED_TICK_MS
    guess: int | None

    def __init__(self, experiment: LabExperiment) -> None:
        super().__init__(seed=None)
        self._index = EXPERIMENTS.index(experiment)

    @property
    def firm_guesses(self) -> list[int]:
        return [] if self.guess is None else [self.guess]

    def totals(self) -> tuple[int, list[int]]:
        _, first_seat = self.sample.rows()[0]
        return first_seat.games, [100 * first_seat.wins]

    def begin_afresh(self) -> None:
        self.guess, self.pad = None, NumberPad()
        super().begin_afresh()

    def restore(self, record: Record) -> None:
        self.guess = None
        for guess in record["pool"]["guesses"]:
            self.guess = check_number("guess", guess, 0, 100)
        super().restore(record)

    def scene(self) -> Scene:
        if self.guess is None:
            stage = self.new_stage()
            draw_guess(stage, self.pad, say("100 games. How many will seat 1 win?"))
            return Scene(stage)
        scene = super().scene()
        scene.controls = [it for it in scene.controls if it.action != Command.CLEAR]
        return scene

    def tap(self, action: Action) -> None:
        match action:
            case Named("pad", key) if (number := self.pad.press(key)) is not None:
                self.guess = number if number <= 100 else None
                self.say(
                    say("There are only 100 games. Guess from 0 to 100.")
                    if self.guess is None
                    else _NOW_PLAY
                )
        super().tap(action)

    def _draw_top(self, stage: Stage, region: Box) -> None:
        words = say(
            "{title}. Your guess for seat 1: {guess}%",
            title=self.sample.experiment.title,
            guess=self.guess,
        )
        stage.text(words, region, 18, ink="gold")

    def _report(self) -> None:
        super()._report()
        if self.sample.shows_a_difference:  # the lab suggests a new sample, but here there is none
            self.say(
                say(
                    "Some error bars do not overlap, so that difference looks real. "
                    "Will the class agree?"
                )
            )

    def _fresh(self, experiment: LabExperiment) -> LabSample:
        return LabSample(experiment, own_seed())

    def _open(self, index: int) -> None:
        """Only the class's experiment can be open."""
        self._shown, self._to_play = self._index, 0
        self.say(_GUESS_PROMPTS[self._index] if self.guess is None else _NOW_PLAY)
