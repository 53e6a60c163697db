"""Lesson 12: deals, long runs of them, and the exact chances that they settle on."""

from fractions import Fraction
from itertools import accumulate, combinations
from math import ceil
from operator import mul

from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from matplotlib.ticker import NullLocator

from fantan_edu.art.cards import suit_colour
from fantan_edu.charts.alt_text import titled
from fantan_edu.charts.cards import draw_tile
from fantan_edu.charts.colours import BLUE, GOLD, GREY, INK, ON_WHITE, PALE
from fantan_edu.charts.style import (
    add_legend,
    axes,
    canvas,
    describe,
    hide_y_axis,
    name_axes,
    write,
    write_beside,
)
from fantan_edu.charts.wording import mark_percentages, word_ticks
from fantan_edu.course.what_are_the_chances import odds
from fantan_edu.engine import SUITS, Card, Game
from fantan_edu.engine.rules import check_number
from fantan_edu.stage.board import symbol
from fantan_edu.tutor.numerals import grouped, percent, span
from fantan_edu.tutor.phrases import (
    in_turn,
    say,
    say_plural,
)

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
            sevens = say_plural("{count} seven", "{count} sevens", count=count)
            write(ax, 12.8, -1.4 * seat, sevens, 13, GREY, room=1.2, ha="left")
        else:
            write(ax, 12.8, -1.4 * seat, say("no seven"), 13, room=1.2, ha="left", weight="bold")
    ax.set(xlim=(-0.6, 15.2), ylim=(-4.9, 0.7))
    alt = say("Four hands of 13 cards. The sevens in each: {counts}.", counts=counts)
    return describe(ax, say("Deal {number}", number=deal), alt)


def many_runs(runs: int = 10, ax: Axes | None = None) -> Axes:
    """The share of hands with no seven, as each of several runs grows to a thousand hands."""
    shares = [odds.running_share(_RUN, seed) for seed in range(check_number("runs", runs, 1, 30))]
    ax = axes(ax, 4)
    for run in shares:
        ax.plot(range(1, _RUN + 1), run, color=BLUE, alpha=max(0.3, 1 / runs**0.4), lw=1.4)
    ax.set(xscale="log", xlim=(1, _RUN), ylim=(-0.02, 1.02))
    name_axes(
        ax, say("Hands dealt (each mark is ten times the one before)"), say("Hands with no seven")
    )
    marks = [1, 10, 100, _RUN]
    word_ticks(ax, ax.xaxis, {mark: grouped(mark) for mark in marks})
    ax.xaxis.set_minor_locator(NullLocator())
    mark_percentages(ax, ax.yaxis)
    ax.grid(color=PALE)
    spreads = []
    for hands in marks[1:]:
        reached = [run[hands - 1] for run in shares]
        low, high = min(reached), max(reached)
        spread = percent(low) if low == high else span(percent(low), percent(high))
        ax.plot([hands] * 2, [low, high], color=INK, lw=3, marker="_", ms=12, mew=3, clip_on=False)
        side = "right" if hands == _RUN else "center"
        write(
            ax,
            hands,
            high + 0.04,
            spread,
            room=1.3,
            ha=side,
            va="baseline",
            weight="bold",
            bbox=ON_WHITE,
        )
        spreads.append(
            # Translators: {share} is a percentage, or a range such as "20% to 40%".
            say_plural(
                "After {count} hand, the share with no seven is {share}.",
                "After {count} hands, the share with no seven is {share}.",
                count=hands,
                share=spread,
            )
        )
    # Translators: A run is one experiment, in which hand after hand is dealt.
    title = say_plural("{count} run of 1,000 hands", "{count} runs of 1,000 hands", count=runs)
    return describe(ax, title, titled(title) + in_turn(spreads))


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
    title = say_plural(
        "{count} of the {hands} hands holds no seven",
        "{count} of the {hands} hands hold no seven",
        count=len(without),
        hands=len(pairs),
    )
    alt = say("Those with no seven are outlined, at the top of a staircase of all the pairs.")
    return describe(ax, title, titled(title) + alt)


def shrinking_chance(hand: int = 13, ax: Axes | None = None) -> Axes:
    """The share of deals left as one seven after another has to miss the hand."""
    steps = odds.misses(check_number("hand", hand, 1, 48))
    left = list(accumulate((Fraction(*step) for step in steps), mul, initial=Fraction(1)))
    fractions = [f"{top}/{bottom}" for top, bottom in steps]
    ax = axes(ax, 3.5)
    widths = [float(share) for share in left]
    ax.barh(range(1, 5), widths[:-1], color="white", ec=GREY, hatch="///", lw=0.6)
    ax.barh(range(5), widths, color=[BLUE] * 4 + [GOLD], ec=INK, lw=0.6)
    for row, share in enumerate(widths):
        words = percent(share, 1 if row else 0)
        if row:
            # Translators: Multiplying by the fraction leaves this percentage.
            words = say("× {fraction} → {share}", fraction=fractions[row - 1], share=words)
        write(ax, widths[max(row - 1, 0)] + 0.015, row, words, 13, ha="left")
    first, *others = (symbol(Card(7, suit)) for suit in SUITS)
    # Translators: The card, such as 7♣, is not dealt to you.
    names = [say("All deals"), say("{symbol} misses you", symbol=first)]
    names += [say("{symbol} misses you too", symbol=other) for other in others]
    word_ticks(ax, ax.yaxis, dict(enumerate(names)), room=2.2)
    ax.set(xlim=(0, 1.42), ylim=(4.6, -0.6), xticks=[])
    ax.spines["bottom"].set_visible(False)
    title = say_plural(
        "No seven in {count} card: {chance}",
        "No seven in {count} cards: {chance}",
        count=hand,
        chance=percent(float(odds.no_seven(hand)), 1),
    )
    alt = say("Each bar is a fraction of the one above: {product}.", product=" × ".join(fractions))
    return describe(ax, title, titled(title) + alt)


def sevens_in_a_hand(hand: int = 13, hands_dealt: int = 1000, ax: Axes | None = None) -> Axes:
    """The exact chance of each number of sevens, beside what some deals really gave."""
    exact = [float(chance) for chance in odds.seven_chances(hand)]
    dealt = odds.sevens_dealt(hands_dealt, hand)
    seen = [dealt.count(sevens) / len(dealt) for sevens in range(5)]
    ax = axes(ax, 3.8)
    from_deals = say_plural(
        "Seen in {hands} hand", "Seen in {hands} hands", count=len(dealt), hands=grouped(len(dealt))
    )
    key = []
    for shift, shares, name, fill, hatch in (
        # Translators: The chances that were calculated, beside those that were seen in deals.
        (-0.21, exact, say("Worked out"), BLUE, ""),
        (0.21, seen, from_deals, _CREAM, "//"),
    ):
        places = [sevens + shift for sevens in range(5)]
        key.append((ax.bar(places, shares, 0.4, color=fill, ec=INK, lw=0.6, hatch=hatch), name))
        for top in zip(places, shares, strict=True):
            write_beside(ax, top, (0, 2), percent(top[1], 1), room=0.58, size=11, va="bottom")
    ax.set_xticks(range(5))
    name_axes(ax, say("Sevens in the hand"))
    ax.set_ylim(0, ceil(max(exact + seen) * 10) / 10 * 1.3)
    hide_y_axis(ax)
    add_legend(ax, key, room=3, ncols=2, loc="upper right")
    title = say_plural(
        "How many sevens in {count} card?", "How many sevens in {count} cards?", count=hand
    )
    pairs = (
        say_plural(
            "{count} seven: {exact} worked out, {seen} seen.",
            "{count} sevens: {exact} worked out, {seen} seen.",
            count=sevens,
            exact=percent(exact[sevens], 1),
            seen=percent(seen[sevens], 1),
        )
        for sevens in range(5)
    )
    return describe(ax, title, title + in_turn(pairs))


def _draw_card(ax: Axes, card: Card, x: float, y: float) -> None:
    face, edge, width = (_CREAM, INK, 2.4) if card.rank == 7 else ("white", GREY, 0.8)
    draw_tile(ax, x, y, 0.86, 1.2, face, edge, lw=width, in_layout=False)
    name = f"{symbol(card)[:-1]}\n{symbol(card)[-1]}"
    ink = suit_colour(card.suit)
    write(ax, x, y - 0.03, name, 13, ink, weight="bold", linespacing=1, in_layout=False)
