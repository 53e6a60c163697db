"""Lesson 14: strategies put to the test."""

from functools import lru_cache
from itertools import accumulate, islice
from textwrap import fill

from matplotlib.axes import Axes

from fantan_edu.charts.cards import draw_card
from fantan_edu.charts.colours import BLUE, GOLD, GREEN, GREY
from fantan_edu.charts.shares import shares_chart
from fantan_edu.charts.style import axes, canvas, describe, write
from fantan_edu.course.teach_the_computer.follow import tile_name
from fantan_edu.course.teach_the_computer.workshop import LETTERS
from fantan_edu.engine import Rules
from fantan_edu.engine.rules import check_number
from fantan_edu.players import contests, easy, hard
from fantan_edu.players.estimates import Estimate
from fantan_edu.players.playing import played_out
from fantan_edu.players.tiles import TILES, from_tiles
from fantan_edu.tutor.phrases import Translator

RACERS = {"Ash": easy, "Bo": easy, "Cleo": hard, "Dev": easy}
MOST_DEALS = 100
_LINES = [(GREY, ":"), (GREEN, "--"), (BLUE, "-"), (GOLD, "-.")]
_PAIRS = [("waiting",), ("stingy",), ("stingy", "waiting"), ("waiting", "stingy")]


def race(deals: int = 2, ax: Axes | None = None) -> Axes:
    """Four computer players' wins so far. Three play at random, and one has a strategy."""
    deals = check_number("deals", deals, 1, MOST_DEALS)
    played = _race_rounds()[:deals]
    ax, totals = axes(ax), {}
    for entrant, (name, (colour, dashes)) in enumerate(zip(RACERS, _LINES, strict=True)):
        wins = list(accumulate((row[entrant] for row in played), initial=0))
        totals[name] = wins[-1]
        label = f"{name}: {wins[-1]}"
        ax.plot(range(0, 4 * deals + 1, 4), wins, dashes, color=colour, lw=2.5, label=label)
    ax.legend(frameon=False, fontsize=12, loc="upper left", handlelength=3)
    ax.set(xlabel="games played", ylabel="games won", xlim=(0, 4 * deals), ylim=(0, None))
    ax.locator_params(integer=True)
    figures = ", ".join(f"{name} {wins}" for name, wins in totals.items())
    return describe(ax, f"Wins after {4 * deals} games", f"Wins in {4 * deals} games: {figures}.")


def one_deal(deal: int = 1, ax: Axes | None = None) -> Axes:
    """Four hands, and how often each wins when the same deal is replayed at random."""
    dealt, rng = next(contests.deals(4, Rules(), check_number("deal", deal, 0, 10**6)))
    winners = [played_out(dealt, [easy] * 4, rng).winner for _ in range(100)]
    ax = canvas(ax, 3.2)
    for seat, hand in enumerate(dealt.hands):
        y, wins = -1.35 * seat, winners.count(seat)
        write(ax, -0.8, y, f"Seat {seat + 1}", ha="right")
        for column, card in enumerate(hand.by_suit()):
            draw_card(ax, card, column, y, size=10)
        ax.barh(y, wins / 25, 0.7, left=13, color=BLUE)
        write(ax, 13.15 + wins / 25, y, wins, 13, ha="left", weight="bold")
    ax.set_xlim(-2.6, 18)
    figures = ", ".join(f"seat {seat + 1} won {winners.count(seat)}" for seat in range(4))
    title = "Wins when one deal is played 100 times at random"
    return describe(ax, title, f"{title}: {figures}.")


def tile_league(deals: int = 100, ax: Axes | None = None) -> Axes:
    """Each tile alone against three random players."""
    rows = {
        f"{LETTERS[tile]}\n{fill(Translator()(tile_name(tile)), 13)}": against_easy((tile,), deals)
        for tile in TILES
    }
    ax = axes(ax, 4.2)
    ax.tick_params(axis="x", labelsize=10)
    title = f"One tile against three easy players, {4 * deals:,} games each"
    return shares_chart(ax, title, rows)


def order_matters(deals: int = 100, ax: Axes | None = None) -> Axes:
    """Two tiles alone, and stacked each way round."""
    rows = {
        ", then ".join(LETTERS[tile] for tile in tiles): against_easy(tiles, deals)
        for tiles in _PAIRS
    }
    title = f"Two tiles against three easy players, {4 * deals:,} games each"
    return shares_chart(axes(ax), title, rows)


@lru_cache(maxsize=64)
def against_easy(tiles: tuple[str, ...], deals: int) -> Estimate:
    """A stack's share of the wins, on the deals that the workshop uses."""
    rounds = contests.rounds([from_tiles(tiles), easy, easy, easy], Rules(), seed=1)
    return contests.standings(islice(rounds, check_number("deals", deals, 1, 1000)), 4)[0]


@lru_cache(maxsize=1)
def _race_rounds() -> list[tuple[int, ...]]:
    # With this seed luck hides the strategy at first, as it sometimes does.
    return list(islice(contests.rounds(list(RACERS.values()), Rules(), seed=12), MOST_DEALS))
