"""A number line that runs from left to right on either shape of stage (lessons 13 and 16)."""

from collections.abc import Callable
from typing import NamedTuple

from fantan_edu.art.colours import paint
from fantan_edu.stage.actions import Number
from fantan_edu.stage.stage import Box, Stage

HEIGHT = 52  # of the line and the numbers under it
_BUTTON_HEIGHT = 47


class ScreenNumberLine(NamedTuple):
    """The line lies along the top of `box`, and `written` gives the text for each number."""

    numbers: range
    box: Box
    written: Callable[[int], str] = str

    @property
    def step(self) -> float:
        """The distance from one number to the next."""
        return self.box.w / len(self.numbers)

    def x(self, number: int) -> float:
        """How far across the stage a number lies."""
        return self.box.x + (self.numbers.index(number) + 0.5) * self.step

    def draw(self, stage: Stage, buttons_in: Box | None = None) -> None:
        """Draw the line, and with `buttons_in` a button for each of its numbers.

        On a wide stage the buttons stand along the line, in place of its labels. A tall stage is
        too narrow for that, so they fill `buttons_in`.
        """
        stage.panel(self.box._replace(h=2), "line", radius=0)
        if stage.tall or not buttons_in:
            self._draw_labels(stage)
        if not buttons_in:
            return
        count = len(self.numbers)
        if stage.tall:
            boxes = buttons_in.inset(4).grid(count, w=54, h=_BUTTON_HEIGHT, gap=5, across=6)
        else:
            _, strip = self.box.split_down(None, _BUTTON_HEIGHT)
            boxes = strip.split_across(*[None] * count, gap=0.5)
        size = 20 if self._longest_label <= 2 else stage.pick(15, 17)
        for number, box in zip(self.numbers, boxes, strict=True):
            stage.button(Number(number), box, self.written(number), size=size, radius=8)

    def draw_hops(self, stage: Stage, start: int, end: int) -> None:
        """Numbered hops of one, from `start` to `end`."""
        way, y = 1 if end > start else -1, self.box.y - 2
        inward, width = way * self.step / 10, min(24, self.step - 1)
        for count, number in enumerate(range(start, end, way), 1):
            here, there = self.x(number), self.x(number + way)
            if stage.tall:
                _draw_arc(stage, Box(min(here, there), y - 14, w=self.step, h=14))
            else:
                stage.arrow((here + inward, y), (there - inward, y), bend=14)
            tag = Box((here + there - width) / 2, y - 42, w=width, h=24)
            stage.tag(count, tag, stage.pick(16, 14), radius=12)

    @property
    def _longest_label(self) -> int:
        return max(len(self.written(number)) for number in self.numbers)

    def _draw_labels(self, stage: Stage) -> None:
        """On a tall stage labels would touch, so each odd one hangs from a longer tick mark."""
        long = self._longest_label > 2
        size = stage.pick(15, 13) if long else stage.pick(17, 15)
        width = self.step * stage.pick(1, 1.7)
        for number in self.numbers:
            x, drop = self.x(number), 26 if stage.tall and number % 2 else 7
            stage.panel(Box(x - 0.75, self.box.y, w=1.5, h=drop), "line", radius=0)
            left = min(max(x - width / 2, 0), stage.width - width)
            stage.text(self.written(number), Box(left, self.box.y + drop, w=width, h=22), size)


def _draw_arc(stage: Stage, box: Box) -> None:
    """A hop that is too short to carry an arrowhead."""
    path = f"M{box.x:.1f} {box.bottom:.1f}q{box.w / 2:.1f} {-2 * box.h:.1f} {box.w:.1f} 0"
    body = f'<path d="{path}" fill="none" stroke="{paint("gold")}" stroke-width="2.5"/>'
    stage.drawing(body, box.inset(-2))
