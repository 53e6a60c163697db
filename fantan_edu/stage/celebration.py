"""A small shower of confetti."""

from random import Random

from fantan_edu.art.colours import Colour
from fantan_edu.engine.chance import between
from fantan_edu.stage.stage import Box, Ending, Stage

_COLOURS: tuple[Colour, ...] = ("gold", "sky", "rose", "mint", "white")


def celebrate(stage: Stage, ending: Ending = "activity") -> None:
    """Scatter confetti, which the page lets fall once, to the sound of an ending."""
    stage.ending = ending
    rng = Random(7)
    for piece in range(36):
        box = Box(between(rng, 10, int(stage.width) - 20), between(rng, 0, 150), 9, 14)
        colour = _COLOURS[piece % len(_COLOURS)]
        stage.panel(box, colour, id=f"confetti:{piece}", radius=3, effect="confetti")
