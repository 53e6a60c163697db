"""A bar chart of shares of wins, with error bars, for the stage (lessons 13 and 14)."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from fantan_edu.art.colours import Colour, paint
from fantan_edu.players.estimates import Estimate
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import Phrase, say

_FIGURES_WIDTH, _AXIS_HEIGHT = 170, 24


class _RowBoxes(NamedTuple):
    """Where the parts of one row of the chart go. The `track` is the room for its bar."""

    name: Box
    track: Box
    figures: Box


def share_in_words(name: object, row: Estimate) -> Phrase:
    """One bar of the chart, for the journal."""
    share, low, high = _percentages(row)
    # Translators: {name} labels a bar. {low} and {high} are the ends of its error bar.
    return say("{name} → {share}% ({low}% to {high}%)", name=name, share=share, low=low, high=high)


def draw_shares(
    stage: Stage,
    box: Box,
    rows: Sequence[tuple[object, Estimate]],
    fair: float,
    slots: int = 0,
    name_width: float = 170,
) -> None:
    """A named bar for each row, from zero, with a dashed line at the fair share.

    The chart leaves room for at least `slots` rows.
    """
    chart, axis = box.split_down(None, _AXIS_HEIGHT)
    strips = chart.split_down(*[None] * max(slots, len(rows)))
    layout = [_row_boxes(stage, strip, name_width) for strip in strips]
    plot = layout[0].track._replace(y=chart.y, h=chart.h)
    # On a tall stage the lines break between the bars, so as not to run through the words.
    ruled = [boxes.track for boxes in layout] if stage.tall else [plot]
    top = max([60, *(20 * ceil(5 * row.high - 1e-9) for _, row in rows if row.games)])

    def x(share: float) -> float:
        return plot.x + plot.w * share * 100 / top

    for percent in range(0, top + 1, 20):
        for area in ruled:
            stage.panel(area._replace(x=x(percent / 100), w=1), "line", radius=0)
        stage.text(f"{percent}%", axis._replace(x=x(percent / 100) - 23, w=46), 14, ink="soft")
    size = stage.pick(15, 14)
    for (name, row), boxes in zip(rows, layout, strict=False):
        stage.text(name, boxes.name, size, align=stage.pick("right", "left"))
        if not row.games:
            continue
        if row.wins:
            bar = boxes.track.centred(plot.w, min(28, boxes.track.h - 4))
            stage.panel(bar._replace(w=x(row.share) - plot.x), "sky", radius=3)
        draw_error_bar(stage, x(row.low), x(row.high), y=boxes.track.cy)
        share, low, high = _percentages(row)
        figures = {"share": share, "wins": row.wins, "games": row.games}
        words = say("{share}% ({wins} of {games})", **figures)
        label = say(
            "{share}% ({wins} of {games}), with an error bar from {low}% to {high}%",
            **figures,
            low=low,
            high=high,
        )
        stage.text(words, boxes.figures, size, align=stage.pick("left", "right"), label=label)
    for area in ruled:
        draw_dashes(stage, x(fair), area.y, area.bottom)


def _row_boxes(stage: Stage, strip: Box, name_width: float) -> _RowBoxes:
    """The name and figures are on either side of the bar, or above it on a tall stage."""
    if not stage.tall:
        return _RowBoxes(*strip.split_across(name_width, None, _FIGURES_WIDTH, gap=14))
    words, track = strip.inset(0, max(1, strip.h / 2 - 29)).split_down(20, None)
    name, figures = words.split_across(name_width, None)
    return _RowBoxes(name, track.inset(18, 0), figures)


def draw_error_bar(stage: Stage, left: float, right: float, y: float) -> None:
    """A line with a cap at each end."""
    path = f"M{left:.1f} {y - 9:.1f}v18M{right:.1f} {y - 9:.1f}v18M{left:.1f} {y:.1f}H{right:.1f}"
    _line(stage, path, Box(left, y - 9, right - left, 18), "ink", 'stroke-linecap="round"')


def draw_dashes(stage: Stage, x: float, top: float, bottom: float) -> None:
    """The dashed line that marks a fair share."""
    path = f"M{x:.1f} {top:.1f}V{bottom:.1f}"
    _line(stage, path, Box(x, top, 0, bottom - top), "gold", 'stroke-dasharray="7 5"')


def _line(stage: Stage, path: str, bounds: Box, colour: Colour, look: str) -> None:
    body = "".join(
        f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}" {look}/>'
        for ink, width in (("var(--ft-halo)", 6), (paint(colour), 3))
    )
    stage.drawing(body, bounds.inset(-4))


def _percentages(row: Estimate) -> list[int]:
    """A share and the two ends of its error bar, each to the nearest per cent."""
    return [round(100 * share) for share in (row.share, row.low, row.high)]
