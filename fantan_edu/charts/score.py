"""Lesson 07: cards as tallies and bars, and a match added up."""

from functools import cache

from matplotlib.axes import Axes
from matplotlib.patches import FancyBboxPatch, Rectangle

from fantan_edu.activities.table.computer import played_out
from fantan_edu.art.cards import suit_colour
from fantan_edu.art.glyphs import SYMBOLS
from fantan_edu.charts.style import GOLD, GREY, INK, PALE, axes, describe
from fantan_edu.engine import Card, Game, Match
from fantan_edu.engine.rules import check_number

_NAMES = ("Fox", "Owl", "Cat", "Frog")
_DEAL_COLOURS = ("#9bdcff", "#ffd166", "#ffc2c2", "#a9f0c6")
_TALLY_X, _BAR_X, _SQUARE = 9.6, 15.6, 0.62


def cards_left(turns: int = 24, deal: int = 1, ax: Axes | None = None) -> Axes:
    """Four hands after some turns, each shown as cards, as a tally and as a bar."""
    positions = list(played_out(Game.deal(len(_NAMES), seed=deal)).replay())
    game = positions[min(check_number("turns", turns, 0, 1000), len(positions) - 1)]
    ax = axes(ax, 8, 3.3, bare=True)
    for x, heading in ((0, "Cards"), (_TALLY_X, "Tally"), (_BAR_X, "Bar")):
        ax.text(x, 1.2, heading, size=13, color=GREY, weight="bold")
    for seat, (name, hand) in enumerate(zip(_NAMES, game.hands, strict=True)):
        y, count = -2.1 * seat, len(hand)
        ax.text(-0.5, y, name, size=14, color=INK, weight="bold", ha="right", va="center")
        for index, card in enumerate(hand.by_suit()):
            _draw_held_card(ax, card, 0.64 * index, y)
            _draw_mark(ax, index, y)
            corner = (_BAR_X + _SQUARE * index, y - 0.5)
            ax.add_patch(Rectangle(corner, _SQUARE, 1, fc=GOLD, ec="white", lw=1.2))
        ax.text(_BAR_X + _SQUARE * count + 0.3, y, str(count), size=15, color=INK, weight="bold",
                va="center")  # fmt: skip
    ax.set(xlim=(-2.8, 25.2), ylim=(-7.3, 2))
    played = len(game.moves)
    title = f"Cards left after {played} {'turn' if played == 1 else 'turns'}"
    title += ": the deal is over" * game.over
    hands = ", ".join(f"{name} {count}" for name, count in zip(_NAMES, game.scores, strict=True))
    return describe(ax, title, f"{title}. Each hand is shown as cards, a tally and a bar: {hands}.")


def match_bars(deals: int = 1, match: int = 18, ax: Axes | None = None) -> Axes:
    """A match among four computer players, whose bars grow by a piece with each deal."""
    whole = _score_pad(match)
    pad = whole[: check_number("deals", deals, 1, len(whole))]
    ax = axes(ax, 8, 3.5)
    totals = [0] * len(_NAMES)
    for number, (scores, colour) in enumerate(zip(pad, _DEAL_COLOURS, strict=False), 1):
        bars = ax.barh(range(len(_NAMES)), scores, 0.66, left=totals, color=colour, ec=INK,
                       label=f"Deal {number}")  # fmt: skip
        labels = [str(score or "") for score in scores]
        ax.bar_label(bars, labels, label_type="center", size=14, color=INK, weight="bold")
        totals = [total + score for total, score in zip(totals, scores, strict=True)]
    sums = [" + ".join(map(str, column)) for column in zip(*pad, strict=True)]
    rows = [f"{name}: {added}" for name, added in zip(_NAMES, sums, strict=True)]
    longest = max(map(sum, zip(*whole, strict=True)))
    ax.set_yticks(range(len(_NAMES)), rows, size=14)
    ax.set(xticks=range(longest + 2), xlim=(0, longest + 1), xlabel="Cards left, added up")
    ax.invert_yaxis()
    ax.grid(axis="x", color=PALE)
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize=12)
    title = f"The match after deal {len(pad)} of {len(whole)}"
    return describe(ax, title, f"{title}, as bars with a piece for each deal. {'; '.join(rows)}.")


def _draw_held_card(ax: Axes, card: Card, x: float, y: float) -> None:
    """A card that the next one may overlap, with its suit at the edge that shows."""
    shape = "round,pad=0,rounding_size=0.15"
    ax.add_patch(FancyBboxPatch((x, y - 0.75), 1.1, 1.5, shape, fc="white", ec=GREY, lw=1.2))
    ink = suit_colour(card.suit)
    ax.text(x + 0.33, y + 0.3, SYMBOLS[card.suit], size=12, color=ink, ha="center", va="center")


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
    while not (match := match.with_game(played_out(match.game))).over:
        match = match.next_deal()
    return match.score_pad
