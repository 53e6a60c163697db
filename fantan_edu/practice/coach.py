"""Keeps a learner's place on the ladder, the same way in a practice and at the table."""

from collections.abc import Callable

from fantan_edu.art.glyphs import svg
from fantan_edu.art.icons import POINTING_HAND
from fantan_edu.engine import Card
from fantan_edu.practice.task import Right, Wrong
from fantan_edu.stage.actions import Action, Option
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Help, Ladder, Rung
from fantan_edu.tutor.phrases import Phrase, say_plural


class Coach:
    """Holds the help for one step. `note` is told each verdict, and whether it was helped."""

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

    def hint(self, ladder: Ladder, moved_on: bool = False) -> Phrase:
        """Climb a rung of the ladder in use; or of `ladder`, if there is none or `moved_on`."""
        self.help = self.help.climb(ladder if moved_on else self.help.ladder or ladder)
        return self.help.words

    def answer_probe(self, index: int) -> Phrase:
        """Carry on with the slip that the child's answer points to."""
        assert self._probed is not None
        choice = self._probed.ladder.choices[index]
        return self.wrong(self._probed._replace(ladder=choice.ladder))

    def draw_probe(self, stage: Stage) -> None:
        """If a probe is waiting, put its choices in front of everything else."""
        ladder = self.help.ladder
        if ladder is None or not ladder.choices:
            return
        stage.freeze()
        count = len(ladder.choices) + (ladder.subject is not None)
        boxes = stage.box.inset(26).grid(count, 150, 170, gap=stage.pick(24, 12))
        left, right = boxes[0].x, max(box.right for box in boxes)
        around = Box(left, boxes[0].y, right - left, boxes[-1].bottom - boxes[0].y)
        stage.panel(around.inset(-22), "dark", edge="gold", radius=20)
        if ladder.subject:
            stage.card("", ladder.subject, boxes.pop(0))
        # In order of size, so that the right answer has no usual side.
        order = sorted(enumerate(ladder.choices), key=lambda pair: str(pair[1].shown).zfill(3))
        for (index, (shown, _)), box in zip(order, boxes, strict=True):
            target, box = Option("probe", index), box.inset(0, 22)
            if isinstance(shown, Card):
                stage.card(target, shown, box, tap=True)
            elif isinstance(shown, int):
                label = say_plural("{count} dot", "{count} dots", count=shown)
                stage.button(target, box, "", art=_dots(shown), label=label)
            else:
                stage.button(target, box, shown)


def point_at(stage: Stage, target: Action) -> None:
    """Make an item glow, with the pointing hand on it."""
    if item := stage.find(target):
        stage.change(target, effect="glow")
        top = min(item.box.cy + 6, stage.height - 50)
        stage.picture(
            POINTING_HAND, Box(min(item.box.cx - 4, stage.width - 42), top, 40, 48), id="hand"
        )


def _dots(count: int) -> str:
    top = 40 - 10 * ((count - 1) // 5)
    spots = ((10 + 20 * (n % 5), top + 20 * (n // 5)) for n in range(count))
    return svg(
        100, 80, "".join(f'<circle cx="{x}" cy="{y}" r="8" fill="#1d2433"/>' for x, y in spots)
    )
