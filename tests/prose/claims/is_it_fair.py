from functools import cache
from statistics import mean

from fantan_edu import Game, Rules, simulate
from fantan_edu.charts.fair import SAMPLES
from fantan_edu.course.is_it_fair.lab import Lab
from fantan_edu.exercises.fair import check_games_needed
from fantan_edu.players.estimates import Estimate
from tests.prose.checking import chosen
from tests.prose.facts import CLASSIC, HAND, KING, SEVEN, SUITS, binomial, lesson, wait

SEATS, GAMES = 4, 20
FAIR = 1 / SEATS
DIAMONDS = Rules(opening="diamonds")


@cache
def results(players, rules):
    return simulate(300_000, players, rules, seed=1)


def percent(*estimates):
    return f"{mean(estimate.share for estimate in estimates):.0%}"


def one_time_in(wins, games):
    """How rarely luck gives at least this many wins, to one significant figure."""
    chance = sum(binomial(count, games, FAIR) for count in range(wins, games + 1))
    odds = [digit * 10**zeros for zeros in range(4) for digit in range(1, 10)]
    return min(odds, key=lambda times: abs(1 / times - chance))


def hand_sizes():
    """Among five players, the seats that are dealt each number of cards, most cards first."""
    sizes, shares = Game.deal(5, seed=1).scores, results(5, DIAMONDS).shares
    return {size: [shares[seat] for seat in range(5) if sizes[seat] == size] for size in sizes}


def notebook(page):
    yield f"lay a {SEVEN}, or … [Lesson {lesson('fan_tan')}]"
    yield f"each of {SEATS} seats has a {FAIR:.0%} chance"
    small, bigger = map(int, page.setting(r"games_in_a_sample=\[(\d+, \d+)").split(","))
    yield f"has {bigger // small} times as many games"
    yield f"{10**2} times as many games to be 10 times as precise"
    (more, with_more), (fewer, with_fewer) = hand_sizes().items()
    yield f"5 players, {len(with_more)} get {more} cards and {len(with_fewer)} get {fewer}"
    yield "Play {} games, then {}, then {}".format(*Lab.batches)
    yield f"up to {int(page.setting(r'range[(]200, ([0-9_]+)')) - 1:,} games"
    yield f"the {SEVEN} of diamonds"

    first, *_, last = results(SEATS, CLASSIC).shares
    yield f"With {SEATS} players, the first seat wins about {percent(first)} of games"
    yield f"the last about {percent(last)}. Everyone needs {HAND} cards down"
    (even,) = {percent(share) for share in results(SEATS, DIAMONDS).shares}
    yield f"one of the {SEATS} seats from another. So each has exactly {even}"
    yield f"With 5 players … a seat with {more} cards wins about {percent(*with_more)}"
    yield f"a seat with {fewer} about {percent(*with_fewer)}"
    by_ends = results(SEATS, DIAMONDS).by_aces_and_kings()
    yield f"wait for {wait(KING)} other cards"
    for ends, verb in ((0, "wins about"), (4, "about")):
        yield f"hand with {ends} {verb} {percent(by_ends[ends])}"

    yield f"Play it {GAMES} times … How far from {GAMES // SUITS} wins"
    yield f"Here are {SAMPLES} samples … the true {FAIR:.0%}, … for {SAMPLES} more"
    caught = [wins for wins in range(1001) if Estimate.of(wins, 1000).allows(FAIR)]
    sure = round(100 * sum(binomial(wins, 1000, FAIR) for wins in caught))
    yield f"about {sure} times in 100. So about {100 - sure} in 100 miss"
    yield f"Put the {SUITS} sevens"
    yield from chosen("played 20 games", "20 different games", "seat 1", "Hands with six are rare")
    first = Game.deal().turn
    yield f"Python counts from {first}, so we add {1 - first} to call"
    yield f"so add {1 - first} to its `winning_seat`"
    yield f"why {bigger // small} times as many games make it half as long"
    yield f"Start with {check_games_needed.answer(1)} games"
    yield f"for a share of {1 / Game.deal().players} is no more"
