"""The door to the grown-ups' choices: a question that a stray tap or a small child gets wrong."""

from random import Random

from fantan_edu.engine.chance import between, shuffled
from fantan_edu.stage.actions import Command, Option
from fantan_edu.stage.activity import Control, Scene
from fantan_edu.stage.stage import Box, Stage, row_of
from fantan_edu.tutor.phrases import say

BACK = Control(Command.CLOSE, "back", say("common.back"))
_ANSWERS = 12


class AdultGate:
    """A product to choose. Any other answer shuts it."""

    def __init__(self, seed: int) -> None:
        rng = Random(seed)
        self.first, self.second = between(rng, 3, 5), 10 * between(rng, 2, 4)
        self.key = Option(Command.GATE_ANSWER, self.first * self.second)
        others = [tens for tens in range(50, 220, 10) if tens != self.key.number]
        self._answers = sorted([self.key.number, *shuffled(rng, others)[: _ANSWERS - 1]])

    def scene(self, stage: Stage) -> Scene:
        stage.text(f"{self.first} × {self.second} = ?", Box(20, 40, stage.width - 40, 70), 44)
        for index, answer in enumerate(self._answers):
            line, column = divmod(index, 4)
            box = row_of(4, 140 + 76 * line, stage.pick(88, 78), 64, 10, stage.width / 2)[column]
            stage.button(Option(Command.GATE_ANSWER, answer), box, answer, size=26)
        return Scene(stage, [BACK])
