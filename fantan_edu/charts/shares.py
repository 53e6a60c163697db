"""Bars for shares of wins, with their error bars (lessons 13 and 14)."""

from collections.abc import Sequence
from typing import NamedTuple

from matplotlib.axes import Axes

from fantan_edu.analysis.tables import with_error_bar
from fantan_edu.charts.alt_text import named, titled
from fantan_edu.charts.colours import INK, ON_WHITE, PALE, RED
from fantan_edu.charts.style import describe, name_axes, write, write_beside
from fantan_edu.charts.wording import Lines, mark_percentages, word_ticks
from fantan_edu.players.estimates import Estimate
from fantan_edu.tutor.numerals import percent
from fantan_edu.tutor.phrases import (
    Phrase,
    in_turn,
    say,
    say_plural,
)

BAR = "#8fc1e3"
_ROOM_FOR_NAMES = 5.8  # inches, along the whole axis


class Bar(NamedTuple):
    """One bar of a chart of shares.

    `name` goes under the bar. The alt text says it too, unless there is a `spoken` one.
    """

    name: object
    wins: Estimate
    spoken: object = None


def shares_chart(
    ax: Axes,
    title: Phrase,
    bars: Sequence[Bar],
    fair: float = 0.25,
    top: float = 0.6,
    name_size: float = 12,
) -> Axes:
    """The bars, on a scale from zero to at least `top`."""
    rows = [bar.wins for bar in bars]
    ax.bar(range(len(rows)), [row.share for row in rows], width=0.62, color=BAR)
    names = {place: bar.name for place, bar in enumerate(bars)}
    word_ticks(ax, ax.xaxis, names, _ROOM_FOR_NAMES / len(bars), name_size)
    box = {**ON_WHITE, "pad": 0.5}
    for place, row in enumerate(rows):
        reach = [[max(0, row.share - row.low)], [max(0, row.high - row.share)]]
        ax.errorbar(place, row.share, reach, color=INK, capsize=7, capthick=2, linewidth=2)
        write_beside(ax, (place, row.high), (0, 5), percent(row.share, 1), weight="bold", bbox=box)
    ax.set_ylim(0, max(top, 1.15 * max(row.high for row in rows)))
    mark_fair_share(ax, fair)
    figures = (titled(named(bar.spoken or bar.name, with_error_bar(bar.wins))) for bar in bars)
    return describe(ax, title, titled(title) + in_turn(figures))


def seat_name(seat: int) -> Phrase:
    """What the seat with this index is called."""
    return say("Seat {number}", number=seat + 1)


def wins_in_words(wins: Sequence[int]) -> Phrase:
    """A sentence for each seat's wins."""
    sentence = say_plural("Seat {number} won {count} game.", "Seat {number} won {count} games.")
    return in_turn(sentence.fill(number=number, count=won) for number, won in enumerate(wins, 1))


def mark_fair_share(ax: Axes, fair: float) -> None:
    """Make the upright axis a share of wins, with a dashed line at the fair share."""
    ax.axhline(fair, color=RED, linestyle="--", linewidth=1.5, zorder=1.5)
    beside = ax.get_yaxis_transform()
    words = Lines(say("fair share"), percent(fair))
    write(ax, 1.01, fair, words, 11, RED, room=0.9, ha="left", transform=beside)
    mark_percentages(ax, ax.yaxis)
    name_axes(ax, y=say("games won"))
    ax.grid(axis="y", color=PALE)
