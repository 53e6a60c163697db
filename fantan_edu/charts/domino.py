"""Lesson 08: hops with their equations, and what each lead would cost a hand."""

from collections import Counter
from itertools import pairwise

from matplotlib.axes import Axes
from matplotlib.patches import FancyArrowPatch

from fantan_edu.activities.lessons.domino.leads import total_hops
from fantan_edu.activities.lessons.domino.track import Journey
from fantan_edu.charts.style import BLUE, GOLD, GREEN, INK, PALE, axes, describe, draw_card
from fantan_edu.engine import Card, cards
from fantan_edu.engine.cards import KING
from fantan_edu.engine.rules import check_number

_RANKS = range(1, KING + 1)


def hops(lead: int = 9, card: int = 6, ax: Axes | None = None) -> Axes:
    """The numbered hops from the lead to another card of its suit, and their equation."""
    journey = Journey(check_number("lead", lead, 1, KING), check_number("card", card, 1, KING))
    colour = GREEN if journey.step > 0 else BLUE
    ax = axes(ax, 8, 2.9, bare=True)
    for rank in _RANKS:
        draw_card(ax, Card(rank, "H") if rank in journey.path else None, rank, 0, 15)
    for number, (behind, ahead) in enumerate(pairwise(journey.path), 1):
        arc = FancyArrowPatch((behind, 0.6), (ahead, 0.6), arrowstyle="-|>", mutation_scale=16,
                              connectionstyle=f"arc3,rad={-0.7 * journey.step}", color=colour,
                              lw=2)  # fmt: skip
        ax.add_patch(arc)
        ax.text((behind + ahead) / 2, 1.08, str(number), size=14, color=colour, weight="bold",
                ha="center")  # fmt: skip
    ax.text(lead, -0.68, "lead", size=13, color=INK, ha="center", va="top")
    ax.text(7, -1.8, journey.equation, size=28, color=colour, weight="bold", ha="center")
    ax.set(xlim=(0.4, KING + 0.6), ylim=(-2.1, 1.55))
    count = f"{journey.hops} {'hop' if journey.hops == 1 else 'hops'}"
    alt = f"A row of cards with {count} from {lead} to {card}: {journey.equation}."
    return describe(ax, f"From {lead} to {card}", alt)


def hops_in_all(hand: str = "2C 3H 3S 4D 9H 12S 13D", ax: Axes | None = None) -> Axes:
    """A hand laid out by number, under a bar for the total hops from each lead that it allows."""
    held = cards(hand)
    if not 1 <= len(held) <= 26:
        raise ValueError(f"A hand needs from 1 to 26 cards, such as '2C 9H KD', not {len(held)}.")
    totals = {card.rank: total_hops(card.rank, held) for card in held.by_number()}
    fewest, most = min(totals.values()), max(totals.values())
    tallest = max(Counter(card.rank for card in held).values())
    ax = axes(ax, 8, 3 + 0.75 * tallest, bare=True)
    stacked: Counter[int] = Counter()
    for card in held.by_suit():
        draw_card(ax, card, card.rank, -0.75 - 1.25 * stacked[card.rank], 15)
        stacked[card.rank] += 1
    for rank in _RANKS:
        if rank not in totals:
            draw_card(ax, None, rank, -0.75)
            continue
        best, height = totals[rank] == fewest, 3 * totals[rank] / max(most, 1)
        ax.bar(rank, height, 0.8, color=GOLD if best else PALE, ec=INK, hatch="//" * best)
        ax.text(rank, height + 0.12, str(totals[rank]), size=15, color=INK, ha="center",
                weight="bold" if best else "normal")  # fmt: skip
    ax.set(xlim=(0.4, KING + 0.6), ylim=(-0.2 - 1.25 * tallest, 3.7))
    listed = ", ".join(f"{total} from {rank}" for rank, total in totals.items())
    title = "Hops in all from each lead (the fewest is striped)"
    return describe(ax, title, f"A bar for each lead shows the hops to the whole hand: {listed}.")


def whole_suit(lead: int = 3, ax: Axes | None = None) -> Axes:
    """How many hops each card of a suit is from the lead."""
    check_number("lead", lead, 1, KING)
    distances = [Journey(lead, rank).hops for rank in _RANKS]
    ax = axes(ax, 8, 3.6)
    bars = ax.bar(_RANKS, distances, 0.8, color=[BLUE if r < lead else GREEN for r in _RANKS])
    ax.bar_label(bars, size=13, color=INK, weight="bold", padding=2)
    ax.set(xticks=_RANKS, yticks=range(0, KING, 2), ylim=(0, KING + 0.5))
    ax.set(xlabel="Number on the card", ylabel="Hops from the lead")
    ax.grid(axis="y", color=PALE)
    alt = f"Hops from {lead} to each card from 1 to {KING}: {', '.join(map(str, distances))}."
    return describe(ax, f"A whole suit, when the lead is {lead}", alt)
