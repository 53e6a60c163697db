"""A bar chart of shares of wins, with error bars, for the stage (lessons 13 and 14)."""

from collections.abc import Sequence
from math import ceil

from fantan_edu.art.colours import Colour, paint
from fantan_edu.players.estimates import Estimate
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import say

_FIGURES, _AXIS = 150, 26


def draw_shares(
    stage: Stage,
    box: Box,
    rows: Sequence[tuple[object, Estimate]],
    fair: float,
    slots: int = 0,
    name_width: float = 170,
) -> None:
    """A named bar for each row, from zero, with a dashed line at the fair share."""
    plot = Box(box.x + name_width + 14, box.y, box.w - name_width - _FIGURES - 34, box.h - _AXIS)
    top = max([60, *(20 * ceil(5 * row.high - 1e-9) for _, row in rows if row.games)])
    pitch = plot.h / max(slots, len(rows))

    def x(share: float) -> float:
        return plot.x + plot.w * share * 100 / top

    for percent in range(0, top + 1, 20):
        stage.panel(Box(x(percent / 100), plot.y, 1, plot.h), "line", radius=0)
        label = Box(x(percent / 100) - 26, plot.bottom + 2, 52, 22)
        stage.text(f"{percent}%", label, 14, ink="soft")
    for index, (name, row) in enumerate(rows):
        y = plot.y + index * pitch
        stage.text(name, Box(box.x, y, name_width, pitch), 15, align="right")
        if not row.games:
            continue
        if row.wins:
            bar = Box(plot.x, y + pitch / 2 - 14, x(row.share) - plot.x, 28)
            stage.panel(bar, "sky", radius=3)
        draw_error_bar(stage, x(row.low), x(row.high), y + pitch / 2)
        percents = [round(100 * share) for share in (row.share, row.low, row.high)]
        words = say("fair.figures", wins=row.wins, games=row.games, share=percents[0])
        label_words = say("fair.bar_label", figures=words, low=percents[1], high=percents[2])
        figures = Box(box.right - _FIGURES, y, _FIGURES, pitch)
        stage.text(words, figures, 15, align="left", label=label_words)
    draw_dashes(stage, x(fair), plot.y, plot.bottom)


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
