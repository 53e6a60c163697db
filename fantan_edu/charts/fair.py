"""Lesson 13: what luck can do, and what it cannot. Every game here is played at random."""

from collections import Counter

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from fantan_edu.analysis.simulation import simulate
from fantan_edu.charts.alt_text import titled
from fantan_edu.charts.colours import BLUE, INK, RED
from fantan_edu.charts.shares import (
    BAR,
    Bar,
    mark_fair_share,
    seat_name,
    shares_chart,
    wins_in_words,
)
from fantan_edu.charts.style import axes, describe, name_axes, write
from fantan_edu.charts.wording import Lines, mark_percentages, word_ticks
from fantan_edu.engine import Game, Rules
from fantan_edu.engine.rules import check_choice, check_number
from fantan_edu.players.estimates import Estimate
from fantan_edu.tutor.numerals import games_counted, grouped, percent
from fantan_edu.tutor.phrases import (
    say,
    say_plural,
)

# With four players, nothing in these rules tells one seat from another.
FAIR_RULES = Rules(opening="diamonds")
STARTERS = {"seat 1": Rules(), "7 of diamonds": FAIR_RULES}
SAMPLES = 100
_ENOUGH_HANDS = 100


def twenty_games(sample: int = 1, ax: Axes | None = None) -> Axes:
    """Each seat's wins in one small sample."""
    wins = simulate(20, 4, seed=sample).wins
    ax = axes(ax, 3.2)
    ax.bar_label(ax.bar(range(4), wins, width=0.62, color=BAR), size=14, weight="bold", color=INK)
    word_ticks(ax, ax.xaxis, {seat: seat_name(seat) for seat in range(4)}, room=1.6)
    ax.set_ylim(0, max(12, *wins) + 1)
    name_axes(ax, y=say("games won"))
    ax.yaxis.set_major_locator(MaxNLocator(integer=True))
    title = say("Sample {number}: 20 games of random play", number=sample)
    return describe(ax, title, titled(title) + wins_in_words(wins))


def fair_samples(games: int, seed: int = 1) -> list[Estimate]:
    """The first seat's wins in each of 100 samples of a game that is known to be fair."""
    games = check_number("games", games, 1, 10_000)
    winners = simulate(SAMPLES * games, 4, FAIR_RULES, seed).winners
    firsts = range(0, len(winners), games)
    return [Estimate.of(winners[first : first + games].count(0), games) for first in firsts]


def spread_of_luck(games_in_a_sample: int = 20, ax: Axes | None = None) -> Axes:
    """A dot for each of 100 samples of a fair game, on a scale that stays the same."""
    shares = [sample.share for sample in fair_samples(games_in_a_sample)]
    columns = Counter(round(100 * share) for share in shares)
    dots = [(percent / 100, n + 1) for percent, count in columns.items() for n in range(count)]
    tallest = max(30, *columns.values())
    ax = axes(ax, 3.9)
    across, up = zip(*dots, strict=True)
    ax.scatter(across, up, s=min(36, (190 / tallest) ** 2), color=BLUE)
    ax.axvline(0.25, color=RED, linestyle="--", linewidth=1.5, zorder=0)
    write(ax, 0.258, tallest + 1, say("fair share, 25%"), 11, RED, ha="left", va="top")
    ax.set(xlim=(-0.02, max(0.62, *shares) + 0.01), ylim=(0, tallest + 2))
    won = say("share of the sample's games that seat 1 won, to the nearest percent")
    name_axes(ax, won, say("samples"))
    mark_percentages(ax, ax.xaxis)
    title = say_plural(
        "100 samples of {games} fair game: from {low} to {high}",
        "100 samples of {games} fair games: from {low} to {high}",
        **games_counted(games_in_a_sample),
        low=percent(min(shares)),
        high=percent(max(shares)),
    )
    return describe(ax, title, say("A dot plot centred on 25%.") + titled(title))


def error_bars(games_in_a_sample: int = 100, batch: int = 1, ax: Axes | None = None) -> Axes:
    """The error bars of 100 samples of a fair game, and the few that miss the truth."""
    samples = fair_samples(games_in_a_sample, batch)
    ax = axes(ax)
    for number, sample in enumerate(samples, 1):
        colour, width = (BAR, 2) if sample.allows(0.25) else (INK, 3)
        ax.plot([number, number], [sample.low, sample.high], color=colour, linewidth=width)
    misses = [(n, sample) for n, sample in enumerate(samples, 1) if not sample.allows(0.25)]
    ax.scatter([n for n, _ in misses], [s.share for _, s in misses], 70, INK, marker="x", zorder=3)
    ax.set(xlim=(0, SAMPLES + 1), ylim=(0, max(0.5, *(s.high for s in samples))))
    name_axes(ax, say("sample"))
    mark_fair_share(ax, 0.25)
    title = say_plural(
        "A fair game: {count} of 100 error bars misses the truth",
        "A fair game: {count} of 100 error bars miss the truth",
        count=len(misses),
    )
    alt = say_plural(
        "Each sample has {games} game.",
        "Each sample has {games} games.",
        **games_counted(games_in_a_sample),
    )
    return describe(ax, title, titled(title) + alt)


def wins_by_seat(
    games: int = 1000, players: int = 4, who_starts: str = "seat 1", ax: Axes | None = None
) -> Axes:
    """Each seat's share of the wins. `who_starts` is "seat 1" or "7 of diamonds"."""
    rules = STARTERS[check_choice("who_starts", who_starts, tuple(STARTERS))]
    results, sizes = simulate(games, players, rules), Game.deal(players, rules, 0).hand_sizes
    bars = []
    for seat, (size, wins) in enumerate(zip(sizes, results.shares, strict=True)):
        name, held = seat_name(seat), say_plural("{count} card", "{count} cards", count=size)
        bars.append(Bar(Lines(name, held), wins))
    title = say_plural(
        "{games} game of random play",
        "{games} games of random play",
        **games_counted(results.games),
    )
    return shares_chart(axes(ax), title, bars, 1 / results.players, top=0.36)


def aces_and_kings(games: int = 100_000, ax: Axes | None = None) -> Axes:
    """How a hand's chance of winning depends on its aces and kings, with fair seats."""
    groups = simulate(games, 4, FAIR_RULES).by_aces_and_kings()
    bars = [
        Bar(
            Lines(held, grouped(row.games)),
            row,
            # Translators: {held} is how many aces and kings the hand has.
            say("Seat 1's wins with {held}", held=held),
        )
        for held, row in groups.items()
        if row.games >= _ENOUGH_HANDS
    ]
    if not bars:
        raise ValueError(f"Play more games: no group has {_ENOUGH_HANDS} hands yet.")
    title = say_plural(
        "Aces and kings in {games} game of random play",
        "Aces and kings in {games} games of random play",
        **games_counted(games),
    )
    ax = axes(ax, 3.9)
    name_axes(ax, say("aces and kings in the hand (and below, how many such hands)"))
    return shares_chart(ax, title, bars)
