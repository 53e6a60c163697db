"""Lesson 08: hops with their equations, and what each lead would cost a hand."""

from collections import Counter
from itertools import pairwise

from matplotlib.axes import Axes

from fantan_edu.charts.cards import draw_card, draw_hop, draw_row
from fantan_edu.charts.colours import BLUE, GOLD, GREEN, INK, PALE
from fantan_edu.charts.style import axes, canvas, describe, name_axes, write
from fantan_edu.course.domino_tan.leads import total_hops
from fantan_edu.course.domino_tan.track import Journey
from fantan_edu.engine import cards
from fantan_edu.engine.cards import KING
from fantan_edu.engine.rules import check_number
from fantan_edu.tutor.phrases import (
    say,
    say_in_context,
    say_plural,
)

_RANKS = range(1, KING + 1)


def hops(lead: int = 9, card: int = 6, ax: Axes | None = None) -> Axes:
    """The numbered hops from the lead to another card of its suit, and their equation."""
    journey = Journey(check_number("lead", lead, 1, KING), check_number("card", card, 1, KING))
    colour = GREEN if journey.step > 0 else BLUE
    ax = canvas(ax, 2.9)
    draw_row(ax, "H", journey.path, 0, 15)
    for number, (behind, ahead) in enumerate(pairwise(journey.path), 1):
        draw_hop(ax, (behind, 0.6), (ahead, 0.6), color=colour, lw=2, mutation_scale=16)
        write(ax, (behind + ahead) / 2, 1.08, number, 14, colour, va="baseline", weight="bold")
    write(ax, lead, -0.68, say_in_context("the first card laid", "lead"), 13, va="top")
    write(ax, 7, -1.8, journey.equation, 28, colour, va="baseline", weight="bold")
    ax.set(xlim=(0.4, KING + 0.6), ylim=(-2.1, 1.55))
    alt = say_plural(
        "A row of cards with {count} hop from {lead} to {number}: {equation}.",
        "A row of cards with {count} hops from {lead} to {number}: {equation}.",
        count=journey.hops,
        lead=lead,
        number=card,
        equation=journey.equation,
    )
    return describe(ax, say("From {lead} to {number}", lead=lead, number=card), alt)


def hops_in_all(hand: str = "2C 3H 3S 4D 9H 12S 13D", ax: Axes | None = None) -> Axes:
    """A hand laid out by number, under a bar for the total hops from each lead that it allows."""
    held = cards(hand)
    if not 1 <= len(held) <= 26:
        raise ValueError(f"A hand needs from 1 to 26 cards, such as '2C 9H KD', not {len(held)}.")
    totals = {card.rank: total_hops(card.rank, held) for card in held.by_number()}
    fewest, most = min(totals.values()), max(totals.values())
    tallest = max(Counter(card.rank for card in held).values())
    ax = canvas(ax, 3 + 0.75 * tallest)
    stacked: Counter[int] = Counter()
    for card in held.by_suit():
        draw_card(ax, card, card.rank, -0.75 - 1.25 * stacked[card.rank], 15)
        stacked[card.rank] += 1
    for rank in _RANKS:
        if rank not in totals:
            draw_card(ax, None, rank, -0.75)
            continue
        best, height = totals[rank] == fewest, 3 * totals[rank] / max(most, 1)
        fill, hatch, weight = (GOLD, "//", "bold") if best else (PALE, "", "normal")
        ax.bar(rank, height, 0.8, color=fill, ec=INK, hatch=hatch)
        write(ax, rank, height + 0.12, totals[rank], 15, va="baseline", weight=weight)
    ax.set(xlim=(0.4, KING + 0.6), ylim=(-0.2 - 1.25 * tallest, 3.7))
    # Translators: So many hops in all from this lead: "32 from 2".
    bars = [say("{total} from {lead}", total=total, lead=rank) for rank, total in totals.items()]
    alt = say("A bar for each lead shows the hops to the whole hand: {bars}.", bars=bars)
    return describe(ax, say("Hops in all from each lead (the fewest is striped)"), alt)


def whole_suit(lead: int = 3, ax: Axes | None = None) -> Axes:
    """How many hops each card of a suit is from the lead."""
    check_number("lead", lead, 1, KING)
    distances = [Journey(lead, rank).hops for rank in _RANKS]
    ax = axes(ax, 3.6)
    bars = ax.bar(_RANKS, distances, 0.8, color=[BLUE if r < lead else GREEN for r in _RANKS])
    ax.bar_label(bars, size=13, color=INK, weight="bold", padding=2)
    ax.set(xticks=_RANKS, yticks=range(0, KING, 2), ylim=(0, KING + 0.5))
    name_axes(ax, say("Number on the card"), say("Hops from the lead"))
    ax.grid(axis="y", color=PALE)
    alt = say("Hops from {lead} to each card from 1 to 13: {hops}.", lead=lead, hops=distances)
    return describe(ax, say("A whole suit, when the lead is {lead}", lead=lead), alt)
