"""Bars for shares of wins, with their error bars (lessons 13 and 14)."""

from collections.abc import Mapping

from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from fantan_edu.charts.style import INK, PALE, RED
from fantan_edu.players.estimates import Estimate

BAR = "#8fc1e3"


def draw_shares(ax: Axes, rows: Mapping[str, Estimate], fair: float, top: float) -> str:
    """Draw a bar for each row, from zero to at least `top`, and give the figures in words."""
    places, shares = range(len(rows)), [row.share for row in rows.values()]
    ax.bar(places, shares, width=0.62, color=BAR, tick_label=list(rows))
    for place, row in enumerate(rows.values()):
        reach = [[max(0, row.share - row.low)], [max(0, row.high - row.share)]]
        ax.errorbar(place, row.share, reach, color=INK, capsize=7, capthick=2, linewidth=2)
        ax.annotate(f"{row.share:.1%}", (place, row.high), (0, 5), textcoords="offset points",
                    ha="center", size=12, weight="bold", color=INK,
                    bbox={"fc": "white", "ec": "none", "pad": 0.5})  # fmt: skip
    ax.set_ylim(0, max(top, 1.15 * max(row.high for row in rows.values())))
    mark_fair_share(ax, fair)
    return "; ".join(f"{' '.join(name.split())} {row}" for name, row in rows.items())


def mark_fair_share(ax: Axes, fair: float) -> None:
    """Make the upright axis a share of wins, with a dashed line at the fair share."""
    ax.axhline(fair, color=RED, linestyle="--", linewidth=1.5, zorder=1.5)
    ax.text(1.01, fair, f"fair share\n{fair:.0%}", transform=ax.get_yaxis_transform(),
            color=RED, size=11, va="center")  # fmt: skip
    ax.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    ax.set_ylabel("games won")
    ax.grid(axis="y", color=PALE)
