"""Lesson 11: a position, an experiment on it, its game tree, and every deal of a tiny deck."""

from collections.abc import Sequence
from itertools import combinations, count
from random import Random

from matplotlib.axes import Axes

from fantan_edu.art.cards import suit_colour
from fantan_edu.charts.cards import draw_tile
from fantan_edu.charts.colours import GOLD, GREEN, GREY, INK, PALE, RED
from fantan_edu.charts.style import axes, canvas, counted, describe, hide_y_axis, write
from fantan_edu.course.think_ahead.collection import DECK, OPENER
from fantan_edu.course.think_ahead.drawing import seat_name
from fantan_edu.engine import Card, Hand, Position, Rules
from fantan_edu.engine.chance import pick
from fantan_edu.engine.rules import MAX_SEED, check_number
from fantan_edu.players.solver import (
    YOU,
    Tree,
    cards_left,
    count_endings,
    grow_tree,
    plays,
    read_position,
)
from fantan_edu.stage.board import symbol
from fantan_edu.tutor.phrases import Translator

GAMES = 100
MOST_ENDINGS = 12
_ROOMY, _TIGHT = 14, 10  # sizes of type in a tree
TINY_DECK = Rules(suits="HS", top_rank=5, start=3)


def the_question(ax: Axes | None = None) -> Axes:
    """The position that opens the lesson."""
    ax = canvas(ax, 2.7)
    for row, suit in enumerate(DECK.suits):
        for rank in range(1, DECK.top_rank + 1):
            place = Card(rank, suit)
            _tile(ax, place if OPENER.fans.at(place) else None, rank, -1.15 * row)
    for seat, hand in enumerate(OPENER.hands):
        weight = "bold" if seat == YOU else "normal"
        write(ax, 9.3, -1.15 * seat, _name(OPENER, seat), 14, ha="right", weight=weight)
        for index, card in enumerate(hand):
            _tile(ax, card, 10 + index, -1.15 * seat, fits=card in plays(OPENER))
    ax.set(xlim=(0.4, 12.6), ylim=(-3.3, 0.6))
    for x, words in ((4, "on the table"), (11, "in the hands")):
        write(ax, x, -3.1, words, color=GREY)
    held = [f"{_name(OPENER, seat)}: {_listed(hand)}" for seat, hand in enumerate(OPENER.hands)]
    alt = f"{'. '.join(held)}. Every other club, heart and spade from ace to 7 is on the table."
    return describe(ax, f"You to play: {' or '.join(_first_cards())}?", alt)


def play_at_random(batch: int) -> list[list[bool]]:
    """For each first card, whether you won each game when every later choice was a coin toss."""
    rng = Random(check_number("batch", batch, 0, MAX_SEED))

    def won(tree: Tree) -> bool:
        return won(pick(rng, tree.branches)) if tree.branches else tree.wins

    return [[won(branch) for _ in range(GAMES)] for branch in grow_tree(OPENER).branches]


def random_games(batch: int = 1, ax: Axes | None = None) -> Axes:
    """A hundred random games after each first card, a dot for each win and a cross for a loss."""
    ax, tallies = canvas(ax, 4.2), []
    for side, (card, games) in enumerate(zip(_first_cards(), play_at_random(batch), strict=True)):
        spots = [(13 * side + game % 10, -(game // 10)) for game in range(GAMES)]
        _dots(ax, spots, games, 190)
        tallies.append(f"{card} first: {sum(games)} wins")
        write(ax, 13 * side + 4.5, 1.1, tallies[-1], 15)
    ax.set(xlim=(-1, 23), ylim=(-9.7, 1.9))
    title = f"{GAMES} random games each:  ● you win   × you lose"
    return describe(ax, title, f"Out of {GAMES} random games each. {'. '.join(tallies)}.")


def game_tree(steps_back: int = 0, hands: str = "", ax: Axes | None = None) -> Axes:
    """Every way that a position can go, marked `steps_back` layers up from its endings.

    `hands` is a position on the lesson's deck, such as `6H 7H 5S / 6S 7S`.
    """
    position = read_position(hands, DECK) if hands else OPENER
    check_number("steps_back", steps_back, 0, 99)
    if len(position.hands) > 3:
        raise ValueError(f"A tree has room for three players, not {len(position.hands)}.")
    if (endings := count_endings(position)) > MOST_ENDINGS:
        raise ValueError(
            f"This position has {endings:,} endings, and the picture has room for {MOST_ENDINGS}. "
            "Leave fewer cards in the hands."
        )
    root, columns = grow_tree(position), count()
    ax = axes(ax, 1.4 + 1.1 * root.height)
    ax.set_axis_off()
    size = _ROOMY if endings <= 7 else _TIGHT

    def draw(tree: Tree, depth: int) -> tuple[float, str]:
        below = [draw(branch, depth + 1) for branch in tree.branches]
        x = (below[0][0] + below[-1][0]) / 2 if below else next(columns)
        marked = tree.height <= steps_back
        for branch, (end, _) in zip(tree.branches, below, strict=True):
            # The chooser's best branches: a win at your fork, a loss at a rival's.
            taken = marked and branch.wins == tree.wins == (tree.position.turn == YOU)
            _branch(ax, branch, (x, -depth), end, taken, size)
        words = _node(ax, tree, (x, -depth), marked, size)
        choices = "; ".join(told for _, told in below)
        lead = f"{symbol(tree.card)} leads to " if tree.card else ""
        return x, f"{lead}{words}" + (f" with branches [{choices}]" if below else "")

    _, told = draw(root, 0)
    ax.set(xlim=(-0.6, endings - 0.4), ylim=(-root.height - 0.25, 0.35))
    title = f"The whole game: {counted(endings, 'ending')}"
    title += "   ✓ you win   ✗ you lose" if size == _TIGHT else ""
    return describe(ax, title, f"A game tree. It starts at {told}.")


def solve_every_deal() -> dict[int, list[bool]]:
    """Whether you can force a win in each two-player deal, by how many end cards you hold."""
    deck = Hand(TINY_DECK.deck(2))
    results: dict[int, list[bool]] = {ends: [] for ends in range(5)}
    for mine in combinations(deck, len(deck) // 2):
        position = read_position(f"{Hand(mine)} / {deck.without(mine)}", TINY_DECK)
        ends = sum(card.rank in (1, TINY_DECK.top_rank) for card in mine)
        results[ends].append(cards_left(position) == 0)
    return results


def every_deal(ax: Axes | None = None) -> Axes:
    """One mark for each deal of the tiny deck, piled up by the number of end cards in your hand."""
    ax, results = axes(ax, 4.6), solve_every_deal()
    tallies = {ends: f"{sum(wins)} of {len(wins)}" for ends, wins in results.items()}
    for ends, wins in results.items():
        spots = [(ends + (deal % 6 - 2.5) * 0.135, deal // 6) for deal in range(len(wins))]
        _dots(ax, spots, sorted(wins, reverse=True), 70)
        write(ax, ends, spots[-1][1] + 1, tallies[ends], 13, va="baseline")
    hide_y_axis(ax)
    ax.set(xticks=list(results), ylim=(-0.9, 21.5))
    ax.set_xlabel("End cards (aces and 5s) in your hand")
    deals = sum(map(len, results.values()))
    told = "; ".join(f"{tally} with {ends}" for ends, tally in tallies.items())
    title = f"All {deals} deals, best play:  ● you win   × you lose"
    return describe(ax, title, f"Deals that you win, by the end cards in your hand: {told}.")


def _first_cards() -> list[str]:
    return [symbol(card) for card in plays(OPENER) if card]


def _name(position: Position, seat: int) -> str:
    return Translator()(seat_name(position, seat))


def _listed(hand: Hand) -> str:
    return " ".join(map(symbol, hand))


def _tile(ax: Axes, card: Card | None, x: float, y: float, fits: bool = False) -> None:
    if card is None:
        draw_tile(ax, x, y, 0.88, 0.96, PALE, PALE)
        return
    edge, width = (GOLD, 3.5) if fits else (GREY, 1)
    draw_tile(ax, x, y, 0.88, 0.96, "white", edge, lw=width)
    write(ax, x, y, symbol(card), 15, suit_colour(card.suit), weight="bold")


def _dots(ax: Axes, spots: Sequence[tuple[float, int]], wins: Sequence[bool], size: float) -> None:
    for outcome, marker, colour, scale in ((True, "o", GREEN, 1), (False, "x", RED, 0.45)):
        own = [spot for spot, won in zip(spots, wins, strict=True) if won == outcome]
        ax.scatter([x for x, _ in own], [y for _, y in own], size * scale, colour, marker=marker)


def _branch(
    ax: Axes, branch: Tree, start: tuple[float, int], end: float, taken: bool, size: int
) -> None:
    x, y = start
    ax.plot([x, end], [y, y - 1], color=GOLD if taken else GREY, lw=6 if taken else 1.5, zorder=1)
    assert branch.card is not None
    frame = {"boxstyle": "round,pad=0.22", "fc": "white", "ec": GREY}
    ink = suit_colour(branch.card.suit)
    write(ax, (x + end) / 2, y - 0.52, symbol(branch.card), size, ink, weight="bold", bbox=frame)


def _node(ax: Axes, tree: Tree, at: tuple[float, int], marked: bool, size: int) -> str:
    """Draw a fork or an ending, and describe it."""
    seat, verdict = tree.position.turn, "you win" if tree.wins else "you lose"
    name = _name(tree.position, seat)
    chooser = f"{name} choose" if seat == YOU else f"{name} chooses"
    heading, mark = (chooser, verdict) if size == _ROOMY else (name, "✓" if tree.wins else "✗")
    text = f"{heading}\n{mark if marked else '?'}" if tree.branches else mark
    face, ink = (GREEN if tree.wins else RED, "white") if marked else (PALE, INK)
    frame = {"boxstyle": "round,pad=0.35", "fc": face, "ec": "none"}
    write(ax, *at, text, 11, ink, weight="bold", bbox=frame)
    fork = f"a fork ({chooser}" + (f", {verdict})" if marked else ")")
    return fork if tree.branches else f"an ending ({verdict})"
