"""Lesson 12: deals, long runs of them, and the exact chances that they settle on."""

from fractions import Fraction
from itertools import accumulate, combinations
from math import ceil
from operator import mul

from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from matplotlib.ticker import NullLocator, PercentFormatter

from fantan_edu.art.cards import suit_colour
from fantan_edu.charts.cards import draw_tile
from fantan_edu.charts.colours import BLUE, GOLD, GREY, INK, ON_WHITE, PALE
from fantan_edu.charts.style import axes, canvas, counted, describe, hide_y_axis, write
from fantan_edu.course.what_are_the_chances import odds
from fantan_edu.engine import SUITS, Card, Game
from fantan_edu.engine.rules import check_number
from fantan_edu.stage.board import symbol

_RUN = 1000
_CREAM = "#ffe8a8"


def four_hands(deal: int = 1, ax: Axes | None = None) -> Axes:
    """One deal to four players, with the sevens picked out."""
    hands = Game.deal(4, seed=check_number("deal", deal, 0, 10**6)).hands
    counts = [sum(card.rank == 7 for card in hand) for hand in hands]
    ax = canvas(ax, 3.1)
    for seat, (hand, count) in enumerate(zip(hands, counts, strict=True)):
        for place, card in enumerate(hand.by_number()):
            _draw_card(ax, card, place, -1.4 * seat)
        if count:
            write(ax, 12.8, -1.4 * seat, counted(count, "seven"), 13, GREY, ha="left")
        else:
            write(ax, 12.8, -1.4 * seat, "no seven", 13, ha="left", weight="bold")
    ax.set(xlim=(-0.6, 15.2), ylim=(-4.9, 0.7))
    held = ", ".join(map(str, counts))
    return describe(ax, f"Deal {deal}", f"Four hands of 13 cards. The sevens in each: {held}.")


def many_runs(runs: int = 10, ax: Axes | None = None) -> Axes:
    """The share of hands with no seven, as each of several runs grows to a thousand hands."""
    shares = [odds.running_share(_RUN, seed) for seed in range(check_number("runs", runs, 1, 30))]
    ax = axes(ax, 4)
    for run in shares:
        ax.plot(range(1, _RUN + 1), run, color=BLUE, alpha=max(0.3, 1 / runs**0.4), lw=1.4)
    ax.set(xscale="log", xlim=(1, _RUN), ylim=(-0.02, 1.02), ylabel="Hands with no seven")
    ax.set_xlabel("Hands dealt (each mark is ten times the one before)")
    ax.set_xticks([1, 10, 100, _RUN], ["1", "10", "100", "1,000"])
    ax.xaxis.set_minor_locator(NullLocator())
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    ax.grid(color=PALE)
    spreads = []
    for hands in (10, 100, _RUN):
        reached = [run[hands - 1] for run in shares]
        low, high = min(reached), max(reached)
        spread = f"{low:.0%}" if low == high else f"{low:.0%} to {high:.0%}"
        ax.plot([hands] * 2, [low, high], color=INK, lw=3, marker="_", ms=12, mew=3, clip_on=False)
        side = "right" if hands == _RUN else "center"
        write(ax, hands, high + 0.04, spread, ha=side, va="baseline", weight="bold", bbox=ON_WHITE)
        spreads.append(f"{spread} after {hands} hands")
    title = f"{counted(runs, 'run')} of 1,000 hands"
    return describe(ax, title, f"{title}. The share with no seven is {'; '.join(spreads)}.")


def every_pair(cards: int = 6, sevens: int = 2, ax: Axes | None = None) -> Axes:
    """Every hand of two cards from a small deck, as a staircase."""
    cards = check_number("cards", cards, 4, 12)
    sevens = check_number("sevens", sevens, 1, 4)
    ranks = (1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12)[: cards - sevens]
    deck = [Card(rank, SUITS[rank % 4]) for rank in ranks] + [Card(7, s) for s in SUITS[:sevens]]
    ax = canvas(ax, 4.2)
    size, pairs = min(14, 125 / cards), list(combinations(range(cards), 2))
    without = [pair for pair in pairs if all(deck[index].rank != 7 for index in pair)]
    for column, row in pairs:
        face, edge = (_CREAM, INK) if (column, row) in without else (PALE, PALE)
        ax.add_patch(Rectangle((2.2 * column, -row), 2.1, 0.9, fc=face, ec=edge))
        for offset, card in ((0.55, deck[column]), (1.6, deck[row])):
            write(ax, 2.2 * column + offset, 0.42 - row, symbol(card), size, suit_colour(card.suit))
    ax.set(xlim=(-0.1, 2.2 * (cards - 1)), ylim=(0.9 - cards, 0))
    title = f"{len(without)} of the {len(pairs)} hands hold no seven"
    return describe(ax, title, f"{title}: the outlined top of a staircase of all the pairs.")


def shrinking_chance(hand: int = 13, ax: Axes | None = None) -> Axes:
    """The share of deals left as one seven after another has to miss the hand."""
    steps = odds.misses(check_number("hand", hand, 1, 48))
    left = list(accumulate((Fraction(*step) for step in steps), mul, initial=Fraction(1)))
    ax = axes(ax, 3.5)
    widths = [float(share) for share in left]
    ax.barh(range(1, 5), widths[:-1], color="white", ec=GREY, hatch="///", lw=0.6)
    ax.barh(range(5), widths, color=[BLUE] * 4 + [GOLD], ec=INK, lw=0.6)
    for row, share in enumerate(widths):
        words = f"× {steps[row - 1][0]}/{steps[row - 1][1]} → {share:.1%}" if row else "100%"
        write(ax, widths[max(row - 1, 0)] + 0.015, row, words, 13, ha="left")
    first, *others = (f"{symbol(Card(7, suit))} misses you" for suit in SUITS)
    ax.set_yticks(range(5), ["All deals", first, *(f"{name} too" for name in others)])
    ax.set(xlim=(0, 1.42), ylim=(4.6, -0.6), xticks=[])
    ax.spines["bottom"].set_visible(False)
    title = f"No seven in {counted(hand, 'card')}: {float(odds.no_seven(hand)):.1%}"
    product = " × ".join(f"{top}/{bottom}" for top, bottom in steps)
    return describe(ax, title, f"{title}. Each bar is a fraction of the one above: {product}.")


def sevens_in_a_hand(hand: int = 13, hands_dealt: int = 1000, ax: Axes | None = None) -> Axes:
    """The exact chance of each number of sevens, beside what some deals really gave."""
    exact = [float(chance) for chance in odds.seven_chances(hand)]
    dealt = odds.sevens_dealt(hands_dealt, hand)
    seen = [dealt.count(sevens) / len(dealt) for sevens in range(5)]
    ax = axes(ax, 3.8)
    for shift, shares, name, fill, hatch in (
        (-0.21, exact, "Worked out", BLUE, ""),
        (0.21, seen, f"Seen in {len(dealt):,} hands", _CREAM, "//"),
    ):
        places = [sevens + shift for sevens in range(5)]
        bars = ax.bar(places, shares, 0.4, label=name, color=fill, ec=INK, lw=0.6, hatch=hatch)
        ax.bar_label(bars, [f"{share:.1%}" for share in shares], size=11, padding=2, color=INK)
    ax.set(xlabel="Sevens in the hand", xticks=range(5))
    ax.set_ylim(0, ceil(max(exact + seen) * 10) / 10 * 1.3)
    hide_y_axis(ax)
    ax.legend(frameon=False, fontsize=12, ncols=2, loc="upper right")
    title = f"How many sevens in {counted(hand, 'card')}?"
    pairs = [f"{n}: {exact[n]:.1%} worked out, {seen[n]:.1%} seen" for n in range(5)]
    return describe(ax, title, f"{title} {'; '.join(pairs)}.")


def _draw_card(ax: Axes, card: Card, x: float, y: float) -> None:
    face, edge, width = (_CREAM, INK, 2.4) if card.rank == 7 else ("white", GREY, 0.8)
    draw_tile(ax, x, y, 0.86, 1.2, face, edge, lw=width)
    name = f"{symbol(card)[:-1]}\n{symbol(card)[-1]}"
    write(ax, x, y - 0.03, name, 13, suit_colour(card.suit), weight="bold", linespacing=1)
