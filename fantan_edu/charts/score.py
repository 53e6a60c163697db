"""Lesson 07: cards as tallies and bars, and a match added up."""

from functools import cache

from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from fantan_edu.art.cards import suit_colour
from fantan_edu.art.glyphs import SYMBOLS
from fantan_edu.charts.alt_text import named, titled
from fantan_edu.charts.cards import draw_tile, part_way
from fantan_edu.charts.colours import GOLD, GREY, INK, PALE
from fantan_edu.charts.style import add_legend, axes, canvas, describe, name_axes, write
from fantan_edu.charts.wording import word_ticks
from fantan_edu.engine import Game, Match
from fantan_edu.engine.rules import check_number
from fantan_edu.players.playing import played_out
from fantan_edu.tutor.phrases import (
    say,
    say_in_context,
    say_plural,
)
from fantan_edu.tutor.picture_names import PICTURE_NAMES

_NAMES = tuple(PICTURE_NAMES[picture] for picture in ("fox", "owl", "cat", "frog"))
_SEATS = range(len(_NAMES))
_DEAL_COLOURS = ("#9bdcff", "#ffd166", "#ffc2c2", "#a9f0c6")
_TALLY_X, _BAR_X, _SQUARE = 9.6, 15.6, 0.62
_HEADINGS = {
    0: say_in_context("one way to show a hand", "Cards"),
    _TALLY_X: say_in_context("one way to show a hand", "Tally"),
    _BAR_X: say_in_context("one way to show a hand", "Bar"),
}


def cards_left(turns: int = 24, deal: int = 1, ax: Axes | None = None) -> Axes:
    """Four hands after some turns, each shown as cards, as a tally and as a bar."""
    game = part_way(Game.deal(len(_NAMES), seed=deal), check_number("turns", turns, 0, 1000))
    ax = canvas(ax, 3.3)
    for x, heading in _HEADINGS.items():
        write(ax, x, 1.2, heading, 13, GREY, room=1.5, ha="left", va="baseline", weight="bold")
    for seat, (name, hand) in enumerate(zip(_NAMES, game.hands, strict=True)):
        y, count = -2.1 * seat, len(hand)
        write(ax, -0.5, y, name, 14, ha="right", weight="bold")
        for index, card in enumerate(hand.by_suit()):
            # The next card overlaps this one, so its suit is at the edge that shows.
            draw_tile(ax, 0.64 * index + 0.55, y, 1.1, 1.5, "white", GREY, radius=0.15, lw=1.2)
            write(ax, 0.64 * index + 0.33, y + 0.3, SYMBOLS[card.suit], 12, suit_colour(card.suit))
            _draw_mark(ax, index, y)
            corner = (_BAR_X + _SQUARE * index, y - 0.5)
            ax.add_patch(Rectangle(corner, _SQUARE, 1, fc=GOLD, ec="white", lw=1.2))
        write(ax, _BAR_X + _SQUARE * count + 0.3, y, count, 15, ha="left", weight="bold")
    ax.set(xlim=(-2.8, 25.2), ylim=(-7.3, 2))
    if game.over:
        title = say_plural(
            "Cards left after {count} turn: the deal is over",
            "Cards left after {count} turns: the deal is over",
        )
    else:
        title = say_plural("Cards left after {count} turn", "Cards left after {count} turns")
    title = title.fill(count=len(game.moves))
    hands = [*map(named, _NAMES, game.scores)]
    alt = say("Each hand is shown as cards, a tally and a bar. {hands}.", hands=hands)
    return describe(ax, title, titled(title) + alt)


def match_bars(deals: int = 1, match: int = 18, ax: Axes | None = None) -> Axes:
    """A match among four computer players, whose bars grow by a piece with each deal."""
    whole = _score_pad(match)
    pad = whole[: check_number("deals", deals, 1, len(whole))]
    ax = axes(ax, 3.5)
    totals, key = [0] * len(_NAMES), []
    for number, (scores, colour) in enumerate(zip(pad, _DEAL_COLOURS, strict=False), 1):
        bars = ax.barh(_SEATS, scores, 0.66, totals, color=colour, ec=INK)
        key.append((bars, say("Deal {number}", number=number)))
        labels = [str(score or "") for score in scores]
        ax.bar_label(bars, labels, label_type="center", size=14, color=INK, weight="bold")
        totals = [total + score for total, score in zip(totals, scores, strict=True)]
    sums = [" + ".join(map(str, column)) for column in zip(*pad, strict=True)]
    rows = [*map(named, _NAMES, sums)]
    longest = max(map(sum, zip(*whole, strict=True)))
    word_ticks(ax, ax.yaxis, dict(enumerate(rows)), size=14)
    ax.set(xticks=range(longest + 2), xlim=(0, longest + 1))
    name_axes(ax, say("Cards left, added up"))
    ax.invert_yaxis()
    ax.grid(axis="x", color=PALE)
    add_legend(ax, key, room=1.1, loc="upper left", bbox_to_anchor=(1, 1))
    title = say("The match after deal {deal} of {deals}", deal=len(pad), deals=len(whole))
    alt = say("Each bar has a piece for each deal. {sums}.", sums=rows)
    return describe(ax, title, titled(title) + alt)


def _draw_mark(ax: Axes, index: int, y: float) -> None:
    bundle, place = divmod(index, 5)
    left = _TALLY_X + 0.2 + 1.9 * bundle
    if place == 4:
        xs, ys = [left - 0.2, left + 1.25], [y - 0.4, y + 0.4]
    else:
        xs, ys = [left + 0.35 * place] * 2, [y - 0.62, y + 0.62]
    ax.plot(xs, ys, color=INK, lw=2.2, solid_capstyle="round")


@cache
def _score_pad(seed: int) -> tuple[tuple[int, ...], ...]:
    match = Match.start(len(_NAMES), seed=seed)
    while True:
        match = match.with_game(played_out(match.game))
        if match.over:
            return match.score_pad
        match = match.next_deal()
