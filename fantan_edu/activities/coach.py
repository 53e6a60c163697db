"""Keeps a learner's place on the ladder, the same way in a practice and at the table."""

from collections.abc import Callable
from typing import Any

from fantan_edu.activities.stage import HEIGHT, WIDTH, Box, Stage, row_of
from fantan_edu.activities.task import Right, Wrong
from fantan_edu.art.glyphs import svg
from fantan_edu.art.icons import POINTING_HAND
from fantan_edu.engine import Card
from fantan_edu.progress.attempts import Skill
from fantan_edu.progress.sitting import Sitting
from fantan_edu.tutor.ladder import Help, Ladder, Rung
from fantan_edu.tutor.phrases import Phrase, say


class Coach:
    """`note` hears of each attempt, and whether help had come before it."""

    def __init__(self, note: Callable[[Right | Wrong, bool], None]) -> None:
        self.help = Help()
        self._note = note
        self._probed: Wrong | None = None

    def right(self, verdict: Right) -> None:
        """A step is done, so the ladder starts again from its foot."""
        self._note(verdict, self.help.rung > Rung.NONE)
        self.help = Help()

    def wrong(self, verdict: Wrong) -> Phrase:
        """Climb a rung, or first ask which slip it was."""
        helped = self.help.rung > Rung.NONE
        self.help = self.help.climb(verdict.ladder)
        assert self.help.ladder is not None
        if self.help.probing:
            self._probed = verdict
        else:
            self._note(verdict._replace(ladder=self.help.ladder), helped)
        return self.help.words

    def hint(self, ladder: Ladder) -> Phrase:
        """Climb a rung of the ladder already begun, or else of this one."""
        self.help = self.help.climb(self.help.ladder or ladder)
        return self.help.words

    def answer_probe(self, target: str) -> Phrase:
        """Carry on with the slip that the child's answer points to."""
        assert self._probed is not None
        choice = self._probed.ladder.choices[int(target.removeprefix("probe:"))]
        return self.wrong(self._probed._replace(ladder=choice.ladder))

    def draw_probe(self, stage: Stage) -> None:
        """If a probe is waiting, put its choices in front of everything else."""
        ladder = self.help.ladder
        if ladder is None or not ladder.choices:
            return
        for item in stage.items:
            item.tap = False
        count = len(ladder.choices) + (ladder.subject is not None)
        boxes = row_of(count, HEIGHT / 2 - 85, 150, 170, 24)
        stage.panel(
            Box(boxes[0].x, boxes[0].y, count * 174 - 24, 170).inset(-22),
            "dark",
            edge="gold",
            radius=20,
        )
        if ladder.subject:
            stage.card("", ladder.subject, boxes.pop(0))
        # In order of size, so that the right answer has no usual side.
        order = sorted(enumerate(ladder.choices), key=lambda pair: str(pair[1].shown).zfill(3))
        for (index, (shown, _)), box in zip(order, boxes, strict=True):
            target, box = f"probe:{index}", box.inset(0, 22)
            if isinstance(shown, Card):
                stage.card(target, shown, box, tap=True)
            elif isinstance(shown, int):
                label = say("common.dots", count=shown)
                stage.button(target, box, "", art=_dots(shown), label=label)
            else:
                stage.button(target, box, shown)


def log_verdict(
    sitting: Sitting,
    activity: str,
    level: int,
    skill: Skill,
    verdict: Right | Wrong,
    helped: bool,
    **details: Any,
) -> None:
    """Put an attempt in the learner's record."""
    if isinstance(verdict, Wrong):
        details.update(slip=verdict.ladder.slip, evidence=verdict.evidence)
    right, skill = isinstance(verdict, Right), verdict.skill or skill
    sitting.log(
        activity, level, skill, right=right, helped=helped, number=verdict.number, **details
    )


def point_at(stage: Stage, target: str) -> None:
    """Make an item glow, with the pointing hand on it."""
    if item := stage.find(target):
        item.effect = "glow"
        top = min(item.box.cy + 6, stage.height - 50)
        stage.picture(POINTING_HAND, Box(min(item.box.cx - 4, WIDTH - 42), top, 40, 48), id="hand")


def _dots(count: int) -> str:
    top = 40 - 10 * ((count - 1) // 5)
    spots = ((10 + 20 * (n % 5), top + 20 * (n // 5)) for n in range(count))
    return svg(
        100, 80, "".join(f'<circle cx="{x}" cy="{y}" r="8" fill="#1d2433"/>' for x, y in spots)
    )
