"""Lesson 12: deals, long runs of them, and the exact chances that they settle on."""

from fractions import Fraction
from itertools import accumulate, combinations
from math import ceil
from operator import mul

from matplotlib.axes import Axes
from matplotlib.patches import FancyBboxPatch, Rectangle
from matplotlib.ticker import NullLocator, PercentFormatter

from fantan_edu.activities.board import symbol
from fantan_edu.analysis.odds import misses, no_seven, running_share, seven_chances, sevens_dealt
from fantan_edu.art.cards import suit_colour
from fantan_edu.charts.style import BLUE, GOLD, GREY, INK, PALE, axes, describe
from fantan_edu.engine import SUITS, Card, Game
from fantan_edu.engine.rules import check_number

_RUN = 1000
_CREAM = "#ffe8a8"


def four_hands(deal: int = 1, ax: Axes | None = None) -> Axes:
    """One deal to four players, with the sevens picked out."""
    hands = Game.deal(4, seed=check_number("deal", deal, 0, 10**6)).hands
    counts = [sum(card.rank == 7 for card in hand) for hand in hands]
    ax = axes(ax, 8, 3.1, bare=True)
    for seat, (hand, count) in enumerate(zip(hands, counts, strict=True)):
        for place, card in enumerate(hand.by_number()):
            _draw_card(ax, card, place, -1.4 * seat)
        words = f"{count} seven{'s' * (count > 1)}" if count else "no seven"
        ax.text(12.8, -1.4 * seat, words, size=13, va="center", color=GREY if count else INK,
                weight="normal" if count else "bold")  # fmt: skip
    ax.set(xlim=(-0.6, 15.2), ylim=(-4.9, 0.7))
    held = ", ".join(map(str, counts))
    return describe(ax, f"Deal {deal}", f"Four hands of 13 cards. The sevens in each: {held}.")


def many_runs(runs: int = 10, ax: Axes | None = None) -> Axes:
    """The share of hands with no seven, as each of several runs grows to a thousand hands."""
    shares = [running_share(_RUN, seed) for seed in range(check_number("runs", runs, 1, 30))]
    ax = axes(ax, 8, 4)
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
        low, high = (end(run[hands - 1] for run in shares) for end in (min, max))
        spread = f"{low:.0%}" if low == high else f"{low:.0%} to {high:.0%}"
        ax.plot([hands] * 2, [low, high], color=INK, lw=3, marker="_", ms=12, mew=3, clip_on=False)
        ax.text(hands, high + 0.04, spread, ha="right" if hands == _RUN else "center", size=12,
                weight="bold", color=INK, bbox={"fc": "white", "ec": "none", "pad": 2})  # fmt: skip
        spreads.append(f"{spread} after {hands} hands")
    title = f"{runs} run{'s' * (runs > 1)} of 1,000 hands"
    return describe(ax, title, f"{title}. The share with no seven is {'; '.join(spreads)}.")


def every_pair(cards: int = 6, sevens: int = 2, ax: Axes | None = None) -> Axes:
    """Every hand of two cards from a small deck, as a staircase."""
    cards = check_number("cards", cards, 4, 12)
    sevens = check_number("sevens", sevens, 1, 4)
    ranks = (1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12)[: cards - sevens]
    deck = [Card(rank, SUITS[rank % 4]) for rank in ranks] + [Card(7, s) for s in SUITS[:sevens]]
    ax = axes(ax, 8, 4.2, bare=True)
    size, pairs = min(14, 125 / cards), list(combinations(range(cards), 2))
    without = [pair for pair in pairs if all(deck[index].rank != 7 for index in pair)]
    for column, row in pairs:
        face = _CREAM if (column, row) in without else PALE
        edge = INK if (column, row) in without else PALE
        ax.add_patch(Rectangle((2.2 * column, -row), 2.1, 0.9, fc=face, ec=edge))
        for offset, card in ((0.55, deck[column]), (1.6, deck[row])):
            ax.text(2.2 * column + offset, 0.42 - row, symbol(card), size=size, ha="center",
                    va="center", color=suit_colour(card.suit))  # fmt: skip
    ax.set(xlim=(-0.1, 2.2 * (cards - 1)), ylim=(0.9 - cards, 0))
    title = f"{len(without)} of the {len(pairs)} hands hold no seven"
    return describe(ax, title, f"{title}: the outlined top of a staircase of all the pairs.")


def shrinking_chance(hand: int = 13, ax: Axes | None = None) -> Axes:
    """The share of deals left as one seven after another has to miss the hand."""
    steps = misses(check_number("hand", hand, 1, 48))
    left = list(accumulate((Fraction(*step) for step in steps), mul, initial=Fraction(1)))
    ax = axes(ax, 8, 3.5)
    widths = [float(share) for share in left]
    ax.barh(range(1, 5), widths[:-1], color="white", ec=GREY, hatch="///", lw=0.6)
    ax.barh(range(5), widths, color=[BLUE] * 4 + [GOLD], ec=INK, lw=0.6)
    for row, share in enumerate(widths):
        words = f"× {steps[row - 1][0]}/{steps[row - 1][1]} → {share:.1%}" if row else "100%"
        ax.text(widths[max(row - 1, 0)] + 0.015, row, words, va="center", size=13, color=INK)
    names = [f"{symbol(Card(7, suit))} misses you{' too' * (suit != 'C')}" for suit in SUITS]
    ax.set_yticks(range(5), ["All deals", *names])
    ax.set(xlim=(0, 1.42), ylim=(4.6, -0.6), xticks=[])
    ax.spines["bottom"].set_visible(False)
    title = f"No seven in {hand} card{'s' * (hand > 1)}: {float(no_seven(hand)):.1%}"
    product = " × ".join(f"{top}/{bottom}" for top, bottom in steps)
    return describe(ax, title, f"{title}. Each bar is a fraction of the one above: {product}.")


def sevens_in_a_hand(hand: int = 13, hands_dealt: int = 1000, ax: Axes | None = None) -> Axes:
    """The exact chance of each number of sevens, beside what some deals really gave."""
    exact = [float(chance) for chance in seven_chances(hand)]
    dealt = sevens_dealt(hands_dealt, hand)
    seen = [dealt.count(sevens) / len(dealt) for sevens in range(5)]
    ax = axes(ax, 8, 3.8)
    for shift, shares, name, look in (
        (-0.21, exact, "Worked out", {"color": BLUE}),
        (0.21, seen, f"Seen in {len(dealt):,} hands", {"color": _CREAM, "hatch": "//"}),
    ):
        bars = ax.bar([n + shift for n in range(5)], shares, 0.4, label=name, ec=INK, lw=0.6,
                      color=look["color"], hatch=look.get("hatch"))  # fmt: skip
        ax.bar_label(bars, [f"{share:.1%}" for share in shares], size=11, padding=2, color=INK)
    ax.set(xlabel="Sevens in the hand", xticks=range(5), yticks=[])
    ax.set_ylim(0, ceil(max(exact + seen) * 10) / 10 * 1.3)
    ax.spines["left"].set_visible(False)
    ax.legend(frameon=False, fontsize=12, ncols=2, loc="upper right")
    title = f"How many sevens in {hand} card{'s' * (hand != 1)}?"
    pairs = [f"{n}: {exact[n]:.1%} worked out, {seen[n]:.1%} seen" for n in range(5)]
    return describe(ax, title, f"{title} {'; '.join(pairs)}.")


def _draw_card(ax: Axes, card: Card, x: float, y: float) -> None:
    face, edge, width = (_CREAM, INK, 2.4) if card.rank == 7 else ("white", GREY, 0.8)
    shape = "round,pad=0,rounding_size=0.1"
    ax.add_patch(FancyBboxPatch((x - 0.43, y - 0.6), 0.86, 1.2, shape, fc=face, ec=edge, lw=width))
    ax.text(x, y - 0.03, f"{symbol(card)[:-1]}\n{symbol(card)[-1]}", size=13, weight="bold",
            ha="center", va="center", color=suit_colour(card.suit), linespacing=1)  # fmt: skip
