"""The workshop's test of one rule, as one child's part in her class's."""

from collections import Counter

from fantan_edu.course.invent_a_rule.experiment import HOUSE_RULES, MEASURES
from fantan_edu.course.invent_a_rule.workshop import GUESSES, SCREENS, RuleWorkshop
from fantan_edu.practice.pooled import (
    POOLED_BATCHES,
    POOLED_TICK_MS,
    Pooled,
    own_seed,
    pooled_shape,
)
from fantan_edu.stage.actions import Command
from fantan_edu.stage.activity import Scene


class PooledWorkshop(Pooled, RuleWorkshop):
    """Lesson 16's experiment, as one child's part in her class's.

    Her results are differences, new minus usual. A guess is its place in `GUESSES`.
    """

    name = "invent.workshop"
    shape = pooled_shape(RuleWorkshop.shape)
    batches, pairs_a_tick, tick_ms = POOLED_BATCHES, 2, POOLED_TICK_MS

    def __init__(self, rule: str) -> None:
        super().__init__(seed=None)
        self._first = list(HOUSE_RULES).index(rule)

    @property
    def firm_guesses(self) -> list[int]:
        if self._screen <= SCREENS.index("guess"):
            return []
        return [GUESSES.index(self.guesses[measure]) for measure in MEASURES]

    def totals(self) -> tuple[int, list[int]]:
        new, usual = self.new.tallies, self.usual.tallies
        return self.new.games, [_sum(new[measure]) - _sum(usual[measure]) for measure in MEASURES]

    def begin_afresh(self) -> None:
        super().begin_afresh()
        # The workshop's seed is short, for her deal code, so the samples' seeds start far from it.
        self._samples_begun = own_seed()
        self._begin_samples()
        self._show(SCREENS.index("guess"))

    def own_scene(self) -> Scene:
        scene = super().own_scene()
        if (screen := SCREENS[self._screen]) != "card":
            # She can undo nothing, and the class's question ends with her test.
            hidden = (Command.BACK, Command.CLEAR, *[Command.CONTINUE] * (screen == "test"))
            scene.controls = [it for it in scene.controls if it.action not in hidden]
        return scene


def _sum(tally: Counter[int]) -> int:
    return sum(number * games for number, games in tally.items())
