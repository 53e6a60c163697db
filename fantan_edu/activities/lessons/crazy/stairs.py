"""Build the staircase of cards that stuck players draw, and add it up (C2, C4)."""

from itertools import accumulate
from random import Random

from fantan_edu.activities.number_pad import NumberPad
from fantan_edu.activities.stage import Box, Stage, row_of
from fantan_edu.activities.task import Outcome, Right, Task, Wrong
from fantan_edu.art.cards import back_svg
from fantan_edu.art.icons import icon_svg
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.ladder import Ladder, Rung
from fantan_edu.tutor.phrases import Phrase, say

_TALLEST, _STEP, _FLOOR = 6, 44, 306
_SIDE = Box(616, 42, 198, 310)
_PILE = Box(_SIDE.cx - 50, 90, 100, 130)
_SHORT_PILES = [pile for pile in range(7, 21) if pile not in (10, 15)]  # no whole staircase


def draws(stuck: list[bool], pile: int) -> list[int]:
    """How many cards each turn takes from the pile. A turn that is not stuck lays a card."""
    taken, due = [], 0
    for is_stuck in stuck:
        due = due + 1 if is_stuck else 0
        taken.append(min(due, pile))
        pile -= taken[-1]
    return taken


def _story(level: int, rng: Random) -> list[bool]:
    if level == 1:
        stuck = between(rng, 3, _TALLEST)
        return [False] * between(rng, 1, 2) + [True] * stuck
    if level == 2:
        first = between(rng, 2, 5)
        second = between(rng, 2, 7 - first)
        return [True] * first + [False] * between(rng, 1, 8 - first - second) + [True] * second
    return [False] * between(rng, 0, 2) + [True] * _TALLEST


class DrawingStairs(Task):
    """Stack up each turn's draw, then answer a question about the whole.

    Level 1 is one staircase. At level 2 a card is laid midway, and the count starts again. At
    level 3 the pile runs out, so the steps need a running total.
    """

    skill = Skill.PATTERNS
    problems = 4

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.stuck = _story(level, rng)
        self.pile = pick(rng, _SHORT_PILES) if level == 3 else 24
        self.heights = draws(self.stuck, self.pile)
        self.sevens = [Card(7, suit) for suit in shuffled(rng, SUITS)]
        self.to_build = [turn for turn, height in enumerate(self.heights) if height]
        self.pad = NumberPad(digits=2)
        self.answered = False
        steps = [height for height in self.heights if height]
        self.sum = " + ".join(map(str, steps))
        self.due, self.last = len(steps), steps[-1]
        self.answer = self.due - self.last if level == 3 else sum(steps)

    @property
    def done(self) -> bool:
        return self.answered

    def prompt(self) -> Phrase:
        if not self.to_build:
            return say("crazy.short_prompt" if self.level == 3 else "crazy.total_prompt")
        step = say("crazy.step_prompt", turn=self.to_build[0] + 1)
        if any(self.heights[: self.to_build[0]]):
            return step
        return say("crazy.pile_prompt", pile=self.pile) + step

    def draw(self, stage: Stage) -> None:
        for turn in range(len(self.stuck)):
            self._draw_steps(stage, turn)
            self._draw_player(stage, turn)
        if self.help.rung >= Rung.PICTURE:
            self._draw_help(stage)
        if self.to_build:
            stage.picture(back_svg(), _PILE)
            stage.text(say("crazy.pile", pile=self.pile), Box(_SIDE.x, 226, _SIDE.w, 80), 20)
        elif not self.done:
            self.pad.draw(stage, _SIDE.x, _SIDE.y)
        else:
            words = f"{self.due} − {self.last}" if self.level == 3 else self.sum
            stage.text(f"{words} = {self.answer}", Box(4, 2, 600, 38), 26, ink="gold")
            total = say("common.cards", count=self.answer)
            stage.text(total, _SIDE.inset(0, 100), 32, fill="well", ink="gold")

    def tap(self, target: str) -> Outcome:
        if target.startswith("step:"):
            return self._build(int(target.removeprefix("step:")))
        number = self.pad.tap(target)
        return None if number is None else self._judge(number)

    def next_tap(self) -> str:
        if self.to_build:
            return f"step:{self.heights[self.to_build[0]]}"
        return self.pad.next_tap(self.answer)

    def hint(self) -> Ladder:
        if not self.to_build:
            key = "crazy.short_question" if self.level == 3 else "crazy.total_question"
            return self._ladder(say(key, sum=self.sum))
        before = self.heights[: self.to_build[0]]
        if self._runs_out():
            return self._ladder(say("crazy.run_out_question", pile=self.pile))
        if not any(before):
            return self._ladder(say("crazy.first_draw_question"))
        if not before[-1]:
            return self._ladder(say("crazy.reset_question"))
        return self._ladder(say("crazy.one_more_question", before=before[-1]))

    def _runs_out(self) -> bool:
        """Is the step in hand the one that the pile cannot fill?"""
        return self.level == 3 and len(self.to_build) == 1

    def _build(self, height: int) -> Outcome:
        turn = self.to_build[0]
        if height != self.heights[turn]:
            evidence = f"drew {height} on turn {turn + 1} of {self.heights}, from {self.pile} cards"
            return Wrong(self.hint(), evidence)
        self.to_build.pop(0)
        return Right(say("crazy.draws", count=height))

    def _judge(self, number: int) -> Outcome:
        if number == self.answer:
            self.answered = True
            return Right(say("common.yes") + self._told())
        ladder = self.hint()
        if self.level < 3 and number in (self.last, max(self.heights)):
            ladder = self._ladder(say("crazy.one_step_question", number=number))
        asked = f"the shortfall after {self.sum}" if self.level == 3 else self.sum
        return Wrong(ladder, f"said {number} for {asked}")

    def _ladder(self, question: Phrase) -> Ladder:
        if self.to_build:
            turn = self.to_build[0]
            key = "crazy.pile_picture" if self._runs_out() else "crazy.step_picture"
            answer = say("crazy.step_answer", turn=turn + 1, count=self.heights[turn])
            return Ladder(question, say(key, pile=self.pile), answer)
        picture = say("crazy.short_picture" if self.level == 3 else "crazy.total_picture")
        return Ladder(question, picture, self._told())

    def _told(self) -> Phrase:
        if self.level == 3:
            return say("crazy.short_answer", due=self.due, last=self.last, short=self.answer)
        return say("crazy.total_answer", sum=self.sum, total=self.answer)

    def _cell(self, turn: int, height: int) -> Box:
        column = row_of(len(self.stuck), 0, 74, _STEP, 1, 304)[turn]
        return column.moved(0, _FLOOR - height * _STEP)

    def _draw_steps(self, stage: Stage, turn: int) -> None:
        if self.to_build[:1] == [turn]:
            for height in range(1, _TALLEST + 1):
                label = say("crazy.step", count=height)
                stage.place(f"step:{height}", self._cell(turn, height), label)
        for height in range(1, 0 if turn in self.to_build else self.heights[turn] + 1):
            box, top = self._cell(turn, height).inset(2), height == self.heights[turn]
            stage.add(f"drawn:{turn}:{height}", box, height if top else "", size=26, fill="sky",
                      ink="dark", radius=7, origin=_PILE.inset(15, 45))  # fmt: skip

    def _draw_player(self, stage: Stage, turn: int) -> None:
        foot = self._cell(turn, 0)
        stage.panel(Box(foot.x, foot.y + 2, foot.w, 3), "line", radius=0)
        icon = Box(foot.cx - 15, foot.y + 12, 34, 44)
        if self.stuck[turn]:
            stage.picture(icon_svg("person"), icon)
        else:
            stage.card("", self.sevens[self.stuck[:turn].count(False)], icon)
        stage.text(turn + 1, Box(foot.x + 2, foot.y + 10, 16, 18), 13, ink="soft")
        doing = say("crazy.stuck" if self.stuck[turn] else "crazy.lays")
        label = say("crazy.turn", turn=turn + 1, doing=doing)
        stage.text(doing, Box(foot.x, foot.y + 55, foot.w, 34), 14, label=label)

    def _draw_help(self, stage: Stage) -> None:
        if self.to_build and not self._runs_out():
            turn = self.to_build[0]
            self._outline(stage, turn, range(1, self.heights[turn] + 1))
        elif self.level == 3 and not self.to_build:
            turn = self.stuck.index(True) + self.due - 1
            self._outline(stage, turn, range(self.last + 1, self.due + 1))
        else:
            for turn, total in enumerate(accumulate(self.heights)):
                if self.heights[turn] and turn not in self.to_build:
                    top = self._cell(turn, self.heights[turn])
                    tag = Box(top.cx - 22, top.y - 32, 44, 28)
                    stage.text(total, tag, 20, fill="gold", ink="dark")

    def _outline(self, stage: Stage, turn: int, heights: range) -> None:
        for height in heights:
            stage.panel(self._cell(turn, height).inset(3), "", edge="gold", effect="glow")
