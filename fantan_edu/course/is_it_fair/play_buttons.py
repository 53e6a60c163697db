"""The buttons that make an experiment play more games (lessons 13 and 16)."""

from collections.abc import Sequence

from fantan_edu.stage.actions import Option
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import say_plural


def draw_play_buttons(stage: Stage, region: Box, batches: Sequence[int], enabled: bool) -> None:
    """One button for each number of games, side by side. A tap gives `Option("play", games)`."""
    strip = region.centred(min(region.w, 300 * len(batches)), region.h)
    boxes = strip.split_across(*[None] * len(batches), gap=stage.pick(12, 6))
    for games, box in zip(batches, boxes, strict=True):
        stage.button(
            Option("play", games),
            box,
            say_plural("Play {count} game", "Play {count} games", count=games),
            icon=stage.pick("play", ""),
            size=stage.pick(17, 16),
            fill="gold",
            tap=enabled,
            effect="" if enabled else "faint",
        )
