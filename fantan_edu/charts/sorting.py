"""Lesson 01: a jumble goes onto mats, and the piles line up into a picture graph."""

from random import Random

from matplotlib.axes import Axes

from fantan_edu.art.cards import suit_colour
from fantan_edu.art.glyphs import SYMBOLS
from fantan_edu.charts.alt_text import titled
from fantan_edu.charts.cards import draw_mark, draw_pip, draw_pip_card, draw_tile
from fantan_edu.charts.colours import GREEN, INK, PALE
from fantan_edu.charts.style import canvas, describe, write
from fantan_edu.course.sorting_by_suit.groups import COLOURS, Attribute, Group, group_name
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import shuffled
from fantan_edu.engine.rules import MAX_SEED, check_choice, check_number
from fantan_edu.tutor.phrases import (
    Phrase,
    Suit,
    Translator,
    in_turn,
    say,
    say_plural,
)

MOST_IN_A_ROW = 10
_WIDE, _HIGH = 12, 5.6
_MAT = "#d5eadf"


def handful(deal: int = 1) -> list[Card]:
    """Ten cards numbered 1 to 4, with a different number of each suit."""
    rng = Random(check_number("deal", deal, 0, MAX_SEED))
    suits = enumerate(shuffled(rng, SUITS), 1)
    cards = [Card(rank, suit) for n, suit in suits for rank in shuffled(rng, range(1, 5))[:n]]
    return shuffled(rng, cards)


def piles_of(cards: list[Card], sort_by: str) -> dict[Group, list[Card]]:
    """The cards in each group."""
    rule = Attribute(check_choice("sort_by", sort_by, tuple(rule.value for rule in Attribute)))
    groups = sorted({rule.of(card) for card in cards}, key=str)
    return {group: [card for card in cards if rule.of(card) == group] for group in groups}


def tidy_up(step: int = 1, sort_by: str = "suit", deal: int = 1, ax: Axes | None = None) -> Axes:
    """Ten cards: in a jumble at step 1, on mats at step 2, and in rows at step 3."""
    step, cards = check_number("step", step, 1, 3), handful(deal)
    piles = piles_of(cards, sort_by)
    ax = canvas(ax, 4.2)
    ax.set(xlim=(0, _WIDE), ylim=(0, _HIGH))
    if step == 1:
        _draw_jumble(ax, cards, Random(deal))
        return describe(ax, say("A jumble"), say("Ten cards in a jumble: {cards}.", cards=cards))
    if step == 2:
        _draw_mats(ax, piles)
    else:
        _draw_rows(ax, piles)
    # Translators: The cards have been sorted onto mats, and then they are lined up in rows.
    title = say("On the mats") if step == 2 else say("Lined up")
    counts = (_cards_in(group_name(group), len(pile)) for group, pile in piles.items())
    return describe(ax, title, titled(title) + in_turn(counts))


def picture_graph(
    hearts: int = 5, spades: int = 3, diamonds: int = 6, clubs: int = 3, ax: Axes | None = None
) -> Axes:
    """One row for each suit, and one picture for each card."""
    asked = {"H": hearts, "S": spades, "D": diamonds, "C": clubs}
    counts = {s: check_number(Translator()(Suit(s)), n, 0, MOST_IN_A_ROW) for s, n in asked.items()}
    ax = canvas(ax, 3.9)
    ax.set(xlim=(-1.4, MOST_IN_A_ROW + 0.7), ylim=(-4.7, 0.6))
    for row, (suit, count) in enumerate(counts.items()):
        y = -1.15 * row
        draw_tile(ax, (MOST_IN_A_ROW + 1) / 2, y, MOST_IN_A_ROW + 0.2, 1.05, PALE)
        write(ax, 0.2, y, Suit(suit), 13, room=1.05, ha="right")
        for place in range(1, count + 1):
            draw_tile(ax, place, y, 0.8, 0.92, "white", suit_colour(suit))
            draw_pip(ax, suit, place, y, 0.55)
    for place in range(1, MOST_IN_A_ROW + 1):
        draw_mark(ax, str(place), place, -4.35, 0.32, INK)
    rows = (_cards_in(Suit(suit), count) for suit, count in counts.items())
    alt = say("A picture graph, one picture a card.") + in_turn(rows)
    return describe(ax, say("How many cards?"), alt)


def which_one_is_different(puzzle: int = 1, ax: Axes | None = None) -> Axes:
    """Four cards, with more than one good answer to which is the odd one out."""
    cards = odd_ones(puzzle)
    ax = canvas(ax, 2.8)
    ax.set(xlim=(0, _WIDE), ylim=(0, 3.5))
    draw_tile(ax, _WIDE / 2, 1.75, _WIDE, 3.5, GREEN)
    for index, card in enumerate(cards):
        draw_pip_card(ax, card, 1.8 + 2.8 * index, 1.75, 2.2)
    return describe(ax, say("Which one is different?"), say("Four cards: {cards}.", cards=cards))


def odd_ones(puzzle: int) -> list[Card]:
    """One card is the only one of its colour, another of its number."""
    rng = Random(check_number("puzzle", puzzle, 0, MAX_SEED))
    (usual, cousin), (stranger, _) = (shuffled(rng, s) for s in shuffled(rng, COLOURS.values()))
    rank, other = shuffled(rng, range(2, 6))[:2]
    cards = [Card(rank, usual), Card(other, usual), Card(rank, cousin), Card(rank, stranger)]
    return shuffled(rng, cards)


def _cards_in(group: object, count: int) -> Phrase:
    # Translators: {group} is a suit, a colour or a number.
    sentence = say_plural(
        "The group “{group}” has {count} card.", "The group “{group}” has {count} cards."
    )
    return sentence.fill(group=group, count=count)


def _draw_jumble(ax: Axes, cards: list[Card], rng: Random) -> None:
    draw_tile(ax, _WIDE / 2, _HIGH / 2, _WIDE, _HIGH, GREEN)
    for index, card in enumerate(cards):
        row, column = divmod(index, 5)
        x, y = 1 + 2.2 * column + 0.6 * row + 0.6 * rng.random(), 1.15 + 2.6 * row
        draw_pip_card(ax, card, x, y + 0.7 * rng.random(), 1.4)


def _draw_mats(ax: Axes, piles: dict[Group, list[Card]]) -> None:
    width = _WIDE / len(piles)
    across = 4 if len(piles) == 2 else 2
    for number, (group, pile) in enumerate(piles.items()):
        middle = width * (number + 0.5)
        draw_tile(ax, middle, _HIGH / 2, width - 0.2, _HIGH, _MAT, GREEN)
        _draw_sign(ax, group, middle, 4.85)
        for index, card in enumerate(pile):
            row, column = divmod(index, across)
            x = middle + 1.32 * (column - (min(across, len(pile) - row * across) - 1) / 2)
            draw_pip_card(ax, card, x, 3.1 - 1.85 * row - 0.12 * (column % 2), 1.22)


def _draw_rows(ax: Axes, piles: dict[Group, list[Card]]) -> None:
    height = _HIGH / len(piles)
    width = min(1.18, (height - 0.24) / 1.3)
    for number, (group, pile) in enumerate(piles.items()):
        y = _HIGH - height * (number + 0.5)
        draw_tile(ax, _WIDE / 2, y, _WIDE, height - 0.1, _MAT, GREEN)
        _draw_sign(ax, group, 0.85, y)
        for index, card in enumerate(pile):
            draw_pip_card(ax, card, 2.3 + (width + 0.1) * index, y, width)


def _draw_sign(ax: Axes, group: Group, x: float, y: float) -> None:
    if isinstance(group, int):
        draw_mark(ax, str(group), x, y, 0.7, INK)
    elif group in COLOURS:
        suits = COLOURS[group]
        draw_tile(ax, x, y, 1.3, 0.9, suit_colour(suits[0]))
        draw_mark(ax, "".join(SYMBOLS[suit] for suit in suits), x, y, 0.36, "white")
    else:
        draw_pip(ax, group, x, y, 0.85)
