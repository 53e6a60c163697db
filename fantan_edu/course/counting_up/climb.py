"""Count on, or back, from one step of the staircase to a flag."""

from random import Random

from fantan_edu.course.counting_up.direction import OneWay
from fantan_edu.course.counting_up.route import StairTask
from fantan_edu.course.counting_up.stairs import hand_region
from fantan_edu.engine.chance import between
from fantan_edu.practice.task import Outcome, Right, Wrong
from fantan_edu.stage.actions import Action, Number
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.diagnosis import hops_ladder
from fantan_edu.tutor.ladder import Ladder
from fantan_edu.tutor.phrases import Phrase, say, say_plural

_HOPS = {1: (2, 3), 2: (3, 4), 3: (2, 5)}  # the fewest and the most, at each level
_MOST_HOPS = 6


class Climb(StairTask, OneWay):
    """Two or three hops within 10; three or four; then past 10, and say how many hops."""

    def __init__(self, level: int, rng: Random) -> None:
        top = 13 if level == 3 else 10
        hops = between(rng, *_HOPS[level])
        high = between(rng, 11, 13) if level == 3 else between(rng, hops + 1, top)
        start = self.way.start_for(high, hops)
        super().__init__(level, rng, top, start, self.way.route(start, hops))
        self.must_count_hops = level == 3

    @property
    def asking_hops(self) -> bool:
        return self.all_laid and self.must_count_hops

    @property
    def done(self) -> bool:
        return self.all_laid and not self.must_count_hops

    def prompt(self) -> Phrase:
        if self.asking_hops:
            return say("How many hops from {start} to {end}?", start=self.start, end=self.route[-1])
        return super().prompt()

    @property
    def hops_shown(self) -> bool:
        # Numbered hops would answer the question that is coming.
        return not self.must_count_hops or (self.all_laid and self.help.shows_picture)

    def draw(self, stage: Stage) -> None:
        super().draw(stage)
        if self.asking_hops:
            for number, box in enumerate(hand_region(stage).row(_MOST_HOPS, 76, 76, gap=5), 1):
                stage.button(Number(number), box, number, size=0.53 * box.w, radius=38)

    def tap(self, action: Action) -> Outcome:
        match action:
            case Number(self.hops):
                self.must_count_hops = False
                return Right(say("Yes!"))
            case Number(answer):
                end = self.route[-1]
                evidence = f"{self.start} to {end} given as {answer} hops"
                return Wrong(hops_ladder(self.start, end, answer), evidence)
        return super().tap(action)

    def next_tap(self) -> Action:
        return Number(self.hops) if self.asking_hops else super().next_tap()

    def hint(self) -> Ladder:
        return hops_ladder(self.start, self.route[-1]) if self.asking_hops else super().hint()

    def recital(self) -> Phrase:
        rank = self.route[self.recited - 1]
        if self.recited < self.hops:
            return say("{number} …", number=rank)
        return self.way.phrase(
            say_plural("{number}! That was {count} hop up.", "{number}! That was {count} hops up."),
            say_plural(
                "{number}! That was {count} hop down.", "{number}! That was {count} hops down."
            ),
            number=rank,
            count=self.hops,
        )
