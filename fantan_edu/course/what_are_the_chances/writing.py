"""Chances as they are written: a fraction that fills in, and a percentage."""

from collections.abc import Sequence
from fractions import Fraction

from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor import numerals
from fantan_edu.tutor.phrases import Phrase


def draw_fraction(stage: Stage, box: Box, known: Sequence[int], asking: bool = False) -> None:
    """A fraction whose top, then bottom, are `known`; `asking` marks the next part."""
    top, bottom = box.split_down(None, None, gap=box.h / 8)
    size = min(26, 0.8 * top.h)
    for part, spot in enumerate((top, bottom)):
        if part < len(known):
            stage.text(known[part], spot, size)
        elif asking and part == len(known):
            stage.text("?", spot, size, ink="gold", fill="well", edge="gold", radius=6)
        else:
            stage.panel(spot, radius=6)
    stage.panel(box.centred(box.w, 3), "ink", radius=1)


def percent(chance: Fraction) -> Phrase:
    """A chance to a tenth of a per cent. An exact half rounds up, as it does at school."""
    thousandths = int(chance * 1000 + Fraction(1, 2))
    return numerals.percent(thousandths / 1000, places=1)
