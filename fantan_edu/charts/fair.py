"""Lesson 13: what luck can do, and what it cannot. Every game here is played at random."""

from collections import Counter

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from fantan_edu.analysis.simulation import simulate
from fantan_edu.charts.colours import BLUE, INK, RED
from fantan_edu.charts.shares import BAR, mark_fair_share, shares_chart
from fantan_edu.charts.style import axes, describe, write
from fantan_edu.engine import Game, Rules
from fantan_edu.engine.rules import check_choice, check_number
from fantan_edu.players.estimates import Estimate

# With four players, nothing in these rules tells one seat from another.
FAIR_RULES = Rules(opening="diamonds")
STARTERS = {"seat 1": Rules(), "7 of diamonds": FAIR_RULES}
SAMPLES = 100
_ENOUGH_HANDS = 100


def twenty_games(sample: int = 1, ax: Axes | None = None) -> Axes:
    """Each seat's wins in one small sample."""
    wins = simulate(20, 4, seed=sample).wins
    names = [f"Seat {seat}" for seat in range(1, 5)]
    ax = axes(ax, 3.2)
    ax.bar_label(ax.bar(names, wins, width=0.62, color=BAR), size=14, weight="bold", color=INK)
    ax.set(ylim=(0, max(12, *wins) + 1), ylabel="games won")
    ax.yaxis.set_major_locator(MaxNLocator(integer=True))
    figures = ", ".join(f"{name} won {won}" for name, won in zip(names, wins, strict=True))
    return describe(ax, f"Sample {sample}: 20 games of random play", f"In 20 games, {figures}.")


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
    write(ax, 0.258, tallest + 1, "fair share, 25%", 11, RED, ha="left", va="top")
    ax.set(xlim=(-0.02, max(0.62, *shares) + 0.01), ylim=(0, tallest + 2), ylabel="samples")
    ax.set_xlabel("share of the sample's games that seat 1 won, to the nearest percent")
    ax.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    reach = f"from {min(shares):.0%} to {max(shares):.0%}"
    title = f"{SAMPLES} samples of {games_in_a_sample:,} fair games: {reach}"
    return describe(ax, title, f"A dot plot centred on 25%. {title}.")


def error_bars(games_in_a_sample: int = 100, batch: int = 1, ax: Axes | None = None) -> Axes:
    """The error bars of 100 samples of a fair game, and the few that miss the truth."""
    samples = fair_samples(games_in_a_sample, batch)
    ax = axes(ax)
    for number, sample in enumerate(samples, 1):
        colour, width = (BAR, 2) if sample.allows(0.25) else (INK, 3)
        ax.plot([number, number], [sample.low, sample.high], color=colour, linewidth=width)
    misses = [(n, sample) for n, sample in enumerate(samples, 1) if not sample.allows(0.25)]
    ax.scatter([n for n, _ in misses], [s.share for _, s in misses], 70, INK, marker="x", zorder=3)
    ax.set(xlim=(0, SAMPLES + 1), ylim=(0, max(0.5, *(s.high for s in samples))), xlabel="sample")
    mark_fair_share(ax, 0.25)
    title = f"A fair game: {len(misses)} of {SAMPLES} error bars miss the truth"
    return describe(ax, title, f"{title}, with {games_in_a_sample:,} games in each sample.")


def wins_by_seat(
    games: int = 1000, players: int = 4, who_starts: str = "seat 1", ax: Axes | None = None
) -> Axes:
    """Each seat's share of the wins. `who_starts` is "seat 1" or "7 of diamonds"."""
    rules = STARTERS[check_choice("who_starts", who_starts, tuple(STARTERS))]
    results, sizes = simulate(games, players, rules), Game.deal(players, rules, 0).hand_sizes
    rows = {
        f"Seat {seat + 1}\n{sizes[seat]} cards": share for seat, share in enumerate(results.shares)
    }
    title = f"{results.games:,} games of random play"
    return shares_chart(axes(ax), title, rows, 1 / results.players, top=0.36)


def aces_and_kings(games: int = 100_000, ax: Axes | None = None) -> Axes:
    """How a hand's chance of winning depends on its aces and kings, with fair seats."""
    groups = simulate(games, 4, FAIR_RULES).by_aces_and_kings()
    rows = {
        f"{held}\n{row.games:,}": row for held, row in groups.items() if row.games >= _ENOUGH_HANDS
    }
    if not rows:
        raise ValueError(f"Play more games: no group has {_ENOUGH_HANDS} hands yet.")
    title = f"Aces and kings in {games:,} games of random play"
    ax = shares_chart(axes(ax, 3.9), title, rows)
    ax.set_xlabel("aces and kings in the hand (and below, how many such hands)")
    figures = "; ".join(f"with {name.split()[0]}, {row}" for name, row in rows.items())
    return describe(ax, title, f"{title}. Seat 1's wins: {figures}.")
