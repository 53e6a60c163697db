"""Play many games and count what happens."""

from collections.abc import Iterator, Sequence
from itertools import islice
from numbers import Real

from fantan_edu.analysis.records import Records
from fantan_edu.analysis.referee import Entrants, Referee, StrategyProblem
from fantan_edu.analysis.results import Results, Standings
from fantan_edu.analysis.runs import MAX_GAMES, Run, check_count, check_seed
from fantan_edu.engine import Game, Rules
from fantan_edu.players import Player, contests, easy

_CLASSIC = Rules()


def simulate(
    games: int = 10_000, players: int | Entrants = 4, rules: Rules = _CLASSIC, seed: int | None = 1
) -> Results:
    """Play many games. `players` is a count, for random play, or a player for each seat.

    >>> sum(simulate(games=1000, players=4).wins)
    1000
    """
    return start_simulation(games, players, rules, seed).finish()


def tournament(
    players: Entrants, deals: int = 250, rules: Rules = _CLASSIC, seed: int | None = 1
) -> Standings:
    """Replay each deal until every player has held every hand, and count the wins.

    >>> tournament(["hard", "easy", "easy", "easy"], deals=5).games
    20
    """
    return start_tournament(players, deals, rules, seed).finish()


def start_simulation(
    games: int, players: int | Entrants, rules: Rules, seed: int | None
) -> Run[Results]:
    """The run behind `simulate`, with no game played yet."""
    games, chosen_seed = check_count("games", games, MAX_GAMES), check_seed(seed)
    referee = None
    if not isinstance(players, int | Real):
        referee = Referee(players)
        players = len(referee.players)
    seats = Game.deal(players, rules, 0).players  # refuses settings that make no game
    if referee is None and _suits_the_batch(rules, seats):
        from fantan_edu.analysis.batch import random_games

        parts = random_games(games, seats, rules, chosen_seed)
    else:
        parts = _one_by_one(referee.players if referee else [easy] * seats, rules, chosen_seed)

    def summarise(done: list[Records], problem: StrategyProblem | None) -> Results:
        names = referee.names if referee else None
        return Results(rules, chosen_seed, names, games, problem, Records.joined(done, seats))

    return Run(games, ((len(part.winners), part) for part in parts), summarise, referee)


def start_tournament(
    players: Entrants, deals: int, rules: Rules, seed: int | None
) -> Run[Standings]:
    """The run behind `tournament`, with no game played yet."""
    referee, chosen_seed = Referee(players), check_seed(seed)
    seats = Game.deal(len(referee.players), rules, 0).players
    deals = check_count("deals", deals, MAX_GAMES // seats)
    rounds = islice(contests.rounds(referee.players, rules, chosen_seed), deals)

    def summarise(done: list[tuple[int, ...]], problem: StrategyProblem | None) -> Standings:
        shares = dict(zip(referee.names, contests.standings(done, seats), strict=True))
        return Standings(rules, chosen_seed, shares, deals * seats, problem)

    return Run(deals * seats, ((seats, wins) for wins in rounds), summarise, referee)


def _suits_the_batch(rules: Rules, players: int) -> bool:
    return rules.way == _CLASSIC.way and rules.deck_count(players) == 1 and not rules.together


def _one_by_one(seated: Sequence[Player], rules: Rules, seed: int) -> Iterator[Records]:
    for dealt, rng in contests.deals(len(seated), rules, seed):
        yield Records.of(dealt, contests.play_out(dealt, seated, rng))
