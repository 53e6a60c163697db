"""A small shower of confetti."""

from random import Random

from fantan_edu.activities.stage import WIDTH, Box, Stage
from fantan_edu.art.colours import Colour
from fantan_edu.engine.chance import between

_COLOURS: tuple[Colour, ...] = ("gold", "sky", "rose", "mint", "white")


def celebrate(stage: Stage) -> None:
    """Scatter confetti, which the page lets fall once."""
    rng = Random(7)
    for piece in range(36):
        box = Box(between(rng, 10, WIDTH - 20), between(rng, 0, 150), 9, 14)
        colour = _COLOURS[piece % len(_COLOURS)]
        stage.panel(box, colour, id=f"confetti:{piece}", radius=3, effect="confetti")
