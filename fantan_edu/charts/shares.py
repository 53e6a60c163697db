"""Bars for shares of wins, with their error bars (lessons 13 and 14)."""

from collections.abc import Mapping

from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from fantan_edu.charts.colours import INK, ON_WHITE, PALE, RED
from fantan_edu.charts.style import describe, write, write_beside
from fantan_edu.players.estimates import Estimate

BAR = "#8fc1e3"


def shares_chart(
    ax: Axes, title: str, rows: Mapping[str, Estimate], fair: float = 0.25, top: float = 0.6
) -> Axes:
    """A bar for each row, on a scale from zero to at least `top`."""
    places, shares = range(len(rows)), [row.share for row in rows.values()]
    ax.bar(places, shares, width=0.62, color=BAR, tick_label=list(rows))
    box = {**ON_WHITE, "pad": 0.5}
    for place, row in enumerate(rows.values()):
        reach = [[max(0, row.share - row.low)], [max(0, row.high - row.share)]]
        ax.errorbar(place, row.share, reach, color=INK, capsize=7, capthick=2, linewidth=2)
        write_beside(ax, (place, row.high), (0, 5), f"{row.share:.1%}", weight="bold", bbox=box)
    ax.set_ylim(0, max(top, 1.15 * max(row.high for row in rows.values())))
    mark_fair_share(ax, fair)
    figures = "; ".join(f"{' '.join(name.split())} {row}" for name, row in rows.items())
    return describe(ax, title, f"{title}: {figures}.")


def mark_fair_share(ax: Axes, fair: float) -> None:
    """Make the upright axis a share of wins, with a dashed line at the fair share."""
    ax.axhline(fair, color=RED, linestyle="--", linewidth=1.5, zorder=1.5)
    beside = ax.get_yaxis_transform()
    write(ax, 1.01, fair, f"fair share\n{fair:.0%}", 11, RED, ha="left", transform=beside)
    ax.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    ax.set_ylabel("games won")
    ax.grid(axis="y", color=PALE)
