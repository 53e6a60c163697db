"""Lesson 11: a position, an experiment on it, its game tree, and every deal of a tiny deck."""

from collections.abc import Sequence
from itertools import combinations, count
from random import Random

from matplotlib.axes import Axes

from fantan_edu.art.cards import suit_colour
from fantan_edu.charts.alt_text import named, titled
from fantan_edu.charts.cards import draw_tile
from fantan_edu.charts.colours import GOLD, GREEN, GREY, INK, PALE, RED
from fantan_edu.charts.style import (
    axes,
    canvas,
    describe,
    hide_y_axis,
    name_axes,
    write,
)
from fantan_edu.charts.wording import Lines
from fantan_edu.course.think_ahead.collection import DECK, OPENER
from fantan_edu.course.think_ahead.drawing import seat_name
from fantan_edu.engine import Card, Hand, Rules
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
from fantan_edu.tutor.phrases import (
    Phrase,
    in_turn,
    say,
    say_plural,
)

GAMES = 100
MOST_ENDINGS = 12
_ROOMY, _TIGHT = 14, 10  # sizes of type in a tree
_TREE_WIDTH = 6.6  # inches, less the gaps between its labels
_VERDICTS = {True: say("you win"), False: say("you lose")}
# These are keyed by whether you win, and by None while that is not yet marked.
_YOUR_FORKS = {
    None: say("You choose."),
    True: say("You choose, and you win."),
    False: say("You choose, and you lose."),
}
_RIVALS_FORKS = {
    None: say("{name} chooses."),
    True: say("{name} chooses, and you win."),
    False: say("{name} chooses, and you lose."),
}
_ENDINGS = {True: say("The game ends, and you win."), False: say("The game ends, and you lose.")}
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
        write(
            ax, 9.3, -1.15 * seat, seat_name(OPENER, seat), 14, room=1.05, ha="right", weight=weight
        )
        for index, card in enumerate(hand):
            _tile(ax, card, 10 + index, -1.15 * seat, fits=card in plays(OPENER))
    ax.set(xlim=(0.4, 12.6), ylim=(-3.3, 0.6))
    for x, words in ((4, say("on the table")), (11, say("in the hands"))):
        write(ax, x, -3.1, words, color=GREY)
    alt = in_turn(
        titled(named(seat_name(OPENER, seat), " ".join(map(symbol, hand))))
        for seat, hand in enumerate(OPENER.hands)
    )
    alt += say("Every other club, heart and spade from ace to 7 is on the table.")
    one, other = _first_cards()
    # Translators: {one} and {other} are cards, written as 5♣.
    return describe(ax, say("You to play: {one} or {other}?", one=one, other=other), alt)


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
        # Translators: {symbol} is the card that was played first, written as 5♣.
        tally = say_plural("{symbol} first: {count} win", "{symbol} first: {count} wins")
        tallies.append(tally.fill(symbol=card, count=sum(games)))
        write(ax, 13 * side + 4.5, 1.1, tallies[-1], 15, room=3.8)
    ax.set(xlim=(-1, 23), ylim=(-9.7, 1.9))
    alt = say("Out of 100 random games each.") + in_turn(map(titled, tallies))
    return describe(ax, say("100 random games each:  ● you win   × you lose"), alt)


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

    room = _TREE_WIDTH / endings

    def draw(tree: Tree, played: list[str]) -> tuple[float, Phrase]:
        below = [draw(it, [*played, symbol(it.card)]) for it in tree.branches if it.card]
        depth = len(played)
        x = (below[0][0] + below[-1][0]) / 2 if below else next(columns)
        marked = tree.height <= steps_back
        for branch, (end, _) in zip(tree.branches, below, strict=True):
            # The chooser's best branches: a win at your fork, a loss at a rival's.
            taken = marked and branch.wins == tree.wins == (tree.position.turn == YOU)
            _branch(ax, branch, (x, -depth), end, taken, size)
        _node(ax, tree, (x, -depth), marked, size, room)
        # Translators: {symbols} are the cards that have been played so far, such as "5♣, 6♣".
        place = say("After {symbols}:", symbols=played) if played else say("At the start:")
        return x, in_turn([place, _in_words(tree, marked), *(told for _, told in below)])

    _, told = draw(root, [])
    ax.set(xlim=(-0.6, endings - 0.4), ylim=(-root.height - 0.25, 0.35))
    if size == _ROOMY:
        title = say_plural("The whole game: {count} ending", "The whole game: {count} endings")
    else:
        title = say_plural(
            "The whole game: {count} ending   ✓ you win   ✗ you lose",
            "The whole game: {count} endings   ✓ you win   ✗ you lose",
        )
    return describe(ax, title.fill(count=endings), say("A game tree.") + told)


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
    for ends, wins in results.items():
        spots = [(ends + (deal % 6 - 2.5) * 0.135, deal // 6) for deal in range(len(wins))]
        _dots(ax, spots, sorted(wins, reverse=True), 70)
        tally = say("{wins} of {deals}", wins=sum(wins), deals=len(wins))
        write(ax, ends, spots[-1][1] + 1, tally, 13, va="baseline")
    hide_y_axis(ax)
    ax.set(xticks=list(results), ylim=(-0.9, 21.5))
    name_axes(ax, say("End cards (aces and 5s) in your hand"))
    sentence = say_plural(
        "With {count} end card in your hand, you win {wins} of {deals} deals.",
        "With {count} end cards in your hand, you win {wins} of {deals} deals.",
    )
    told = (sentence.fill(count=ends, wins=sum(it), deals=len(it)) for ends, it in results.items())
    deals = sum(map(len, results.values()))
    title = say("All {deals} deals, best play:  ● you win   × you lose", deals=deals)
    return describe(ax, title, in_turn(told))


def _first_cards() -> list[str]:
    return [symbol(card) for card in plays(OPENER) if card]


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


def _node(
    ax: Axes, tree: Tree, at: tuple[float, int], marked: bool, size: int, room: float
) -> None:
    """Draw a fork or an ending."""
    seat = tree.position.turn
    heading = seat_name(tree.position, seat)
    mark: object = "✓" if tree.wins else "✗"
    if size == _ROOMY:
        heading = say("You choose") if seat == YOU else say("{name} chooses", name=heading)
        mark = _VERDICTS[tree.wins]
    words = Lines(heading, mark if marked else "?") if tree.branches else mark
    face, ink = (GREEN if tree.wins else RED, "white") if marked else (PALE, INK)
    frame = {"boxstyle": "round,pad=0.35", "fc": face, "ec": "none"}
    # A fork stands over two endings or more, and so has more room.
    room *= 1.5 if tree.branches else 1
    write(ax, *at, words, 11, ink, room, weight="bold", bbox=frame)


def _in_words(tree: Tree, marked: bool) -> Phrase:
    if not tree.branches:
        return _ENDINGS[tree.wins]
    seat = tree.position.turn
    forks = _YOUR_FORKS if seat == YOU else _RIVALS_FORKS
    return forks[tree.wins if marked else None].fill(name=seat_name(tree.position, seat))
