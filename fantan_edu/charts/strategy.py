"""Lesson 14: strategies put to the test."""

from functools import lru_cache
from itertools import accumulate, islice

from matplotlib.axes import Axes

from fantan_edu.charts.alt_text import named, titled
from fantan_edu.charts.cards import draw_card
from fantan_edu.charts.colours import BLUE, GOLD, GREEN, GREY
from fantan_edu.charts.shares import Bar, seat_name, shares_chart, wins_in_words
from fantan_edu.charts.style import add_legend, axes, canvas, describe, name_axes, write
from fantan_edu.charts.wording import Lines
from fantan_edu.course.teach_the_computer.follow import tile_name
from fantan_edu.course.teach_the_computer.workshop import LETTERS
from fantan_edu.engine import Rules
from fantan_edu.engine.rules import check_number
from fantan_edu.players import contests, easy, hard
from fantan_edu.players.estimates import Estimate
from fantan_edu.players.playing import played_out
from fantan_edu.players.tiles import TILES, from_tiles
from fantan_edu.tutor.numerals import games_counted
from fantan_edu.tutor.phrases import (
    Phrase,
    in_turn,
    say,
    say_plural,
)

RACERS = {"Ash": easy, "Bo": easy, "Cleo": hard, "Dev": easy}
MOST_DEALS = 100
_LINES = [(GREY, ":"), (GREEN, "--"), (BLUE, "-"), (GOLD, "-.")]
_PAIRS = [("waiting",), ("stingy",), ("stingy", "waiting"), ("waiting", "stingy")]


def race(deals: int = 2, ax: Axes | None = None) -> Axes:
    """Four computer players' wins so far. Three play at random, and one has a strategy."""
    deals = check_number("deals", deals, 1, MOST_DEALS)
    played = _race_rounds()[:deals]
    ax, key = axes(ax), []
    for entrant, (name, (colour, dashes)) in enumerate(zip(RACERS, _LINES, strict=True)):
        wins = list(accumulate((row[entrant] for row in played), initial=0))
        (line,) = ax.plot(range(0, 4 * deals + 1, 4), wins, dashes, color=colour, lw=2.5)
        key.append((line, named(name, wins[-1])))
    add_legend(ax, key, loc="upper left", handlelength=3)
    ax.set(xlim=(0, 4 * deals), ylim=(0, None))
    name_axes(ax, say("games played"), say("games won"))
    ax.locator_params(integer=True)
    title = say_plural("Wins after {count} game", "Wins after {count} games", count=4 * deals)
    return describe(ax, title, titled(title) + in_turn(titled(total) for _, total in key))


def one_deal(deal: int = 1, ax: Axes | None = None) -> Axes:
    """Four hands, and how often each wins when the same deal is replayed at random."""
    dealt, rng = next(contests.deals(4, Rules(), check_number("deal", deal, 0, 10**6)))
    winners = [played_out(dealt, [easy] * 4, rng).winner for _ in range(100)]
    ax = canvas(ax, 3.2)
    for seat, hand in enumerate(dealt.hands):
        y, wins = -1.35 * seat, winners.count(seat)
        write(ax, -0.8, y, seat_name(seat), room=0.95, ha="right")
        for column, card in enumerate(hand.by_suit()):
            draw_card(ax, card, column, y, size=10)
        ax.barh(y, wins / 25, 0.7, left=13, color=BLUE)
        write(ax, 13.15 + wins / 25, y, wins, 13, ha="left", weight="bold")
    ax.set_xlim(-2.6, 18)
    title = say("Wins when one deal is played 100 times at random")
    return describe(ax, title, titled(title) + wins_in_words([*map(winners.count, range(4))]))


def tile_league(deals: int = 100, ax: Axes | None = None) -> Axes:
    """Each tile alone against three random players."""
    bars = [Bar(Lines(LETTERS[it], tile_name(it)), against_easy((it,), deals)) for it in TILES]
    title = say_plural(
        "One tile against three easy players, {games} game each",
        "One tile against three easy players, {games} games each",
        **games_counted(4 * deals),
    )
    return shares_chart(axes(ax, 4.2), title, bars, name_size=10)


def order_matters(deals: int = 100, ax: Axes | None = None) -> Axes:
    """Two tiles alone, and stacked each way round."""
    bars = [Bar(_stack_name(*tiles), against_easy(tiles, deals)) for tiles in _PAIRS]
    title = say_plural(
        "Two tiles against three easy players, {games} game each",
        "Two tiles against three easy players, {games} games each",
        **games_counted(4 * deals),
    )
    return shares_chart(axes(ax), title, bars)


@lru_cache(maxsize=64)
def against_easy(tiles: tuple[str, ...], deals: int) -> Estimate:
    """A stack's share of the wins, on the deals that the workshop uses."""
    rounds = contests.rounds([from_tiles(tiles), easy, easy, easy], Rules(), seed=1)
    return contests.standings(islice(rounds, check_number("deals", deals, 1, 1000)), 4)[0]


def _stack_name(top: str, under: str = "") -> Phrase | str:
    if not under:
        return LETTERS[top]
    # Translators: The letters of two tiles, in the order that the computer follows them.
    return say("{top}, then {under}", top=LETTERS[top], under=LETTERS[under])


@lru_cache(maxsize=1)
def _race_rounds() -> list[tuple[int, ...]]:
    # With this seed luck hides the strategy at first, as it sometimes does.
    return list(islice(contests.rounds(list(RACERS.values()), Rules(), seed=12), MOST_DEALS))
