"""Play many games and count what happens."""

import reprlib
from collections import Counter
from collections.abc import Generator, Sequence
from functools import partial
from numbers import Real
from random import Random
from typing import NamedTuple

from fantan_edu.analysis.one_by_one import OneByOne, is_built_in
from fantan_edu.analysis.parallel import map_in_order
from fantan_edu.analysis.records import Records
from fantan_edu.analysis.referee import Entrants, Referee
from fantan_edu.analysis.results import GameSource, Results, Standings
from fantan_edu.analysis.runs import MAX_GAMES, SimulationRun, check_count
from fantan_edu.engine import Game, Rules
from fantan_edu.engine.rules import CLASSIC, check_seed
from fantan_edu.learner_code import FunctionProblem
from fantan_edu.players import Player, contests, easy

_USUAL_SEATS = 4


class _Round(NamedTuple):
    """What came of one deal of a tournament."""

    wins: tuple[int, ...]  # by entrant
    blocked: int


def simulate(
    games: int = 10_000,
    players: int | Entrants = _USUAL_SEATS,
    rules: Rules = CLASSIC,
    seed: int | None = 1,
    game: Game | None = None,
) -> Results:
    """Play many games, and return their `Results`.

    If the run is interrupted, or a function of yours goes wrong, the results hold the games that
    were finished.

    Args:
        games: How many games to play, up to 10,000,000.
        players: A number of seats, for random play, or a list with a player for each seat. A
            player is a function, or "easy", "medium" or "hard". A dict gives them names.
        rules: The `Rules` to play by.
        seed: A whole number that gives the same results each time. None gives fresh ones.
        game: A `Game` to play on from each time, by its own rules.

    Raises:
        ValueError: An argument is out of range, or disagrees with `game`.

    Example:
        >>> from fantan_edu import Game, Rules, simulate
        >>> sum(simulate(games=1000, players=4).wins)
        1000
        >>> game = Game.from_hands(["3H 4H", "AH 2H 5H"], Rules(suits="H", top_rank=5, start=3))
        >>> simulate(games=50, game=game).wins
        (50, 0)
    """
    return start_simulation(games, players, rules, seed, game).finish()


def tournament(
    players: Entrants, deals: int = 250, rules: Rules = CLASSIC, seed: int | None = 1
) -> Standings:
    """Compare players fairly, by replaying each deal until each has held every hand.

    The result has `wins` and `shares` by name, `games`, `blocked` and `to_csv(path)`. If a
    function of yours goes wrong, it holds the deals that were finished, and `problem` says why.

    Args:
        players: A list of 2 to 14 players as for `simulate`, or a dict of them by name.
        deals: How many different deals to play.
        rules: The `Rules` to play by.
        seed: A whole number that fixes the deals, whoever enters. None gives fresh ones.

    Raises:
        ValueError: An argument is out of range, or an entrant is not a player.

    Example:
        >>> from fantan_edu import tournament
        >>> standings = tournament({"Ana": "hard", "Ben": "easy", "Cy": "easy"}, deals=5)
        >>> standings.games, sorted(standings.wins)
        (15, ['Ana', 'Ben', 'Cy'])
    """
    return start_tournament(players, deals, rules, seed).finish()


def start_simulation(
    games: int, players: int | Entrants, rules: Rules, seed: int | None, game: Game | None = None
) -> SimulationRun[Results]:
    """The run behind `simulate`, with no game played yet."""
    if isinstance(games, Game) or isinstance(players, Game):
        raise ValueError("To play one game out many times, write simulate(game=…).")
    games, chosen_seed = check_count("games", games, MAX_GAMES), check_seed(seed)
    referee = None
    if not isinstance(players, int | Real):
        referee = Referee(players)
        players = len(referee.players)
    if game is not None:
        _check_agrees(game, players if referee or players != _USUAL_SEATS else None, rules)
        players, rules = game.players, game.rules
    seats = Game.deal(players, rules, 0).players  # refuses settings that make no game
    source: GameSource
    if referee is None and game is None and _can_batch(rules, seats):
        from fantan_edu.analysis.in_batches import InBatches

        source = InBatches(games, seats, rules, chosen_seed)
    else:
        seated = referee.players if referee else [easy] * seats
        source = OneByOne(games, seated, rules, chosen_seed, game)
    records = Records.empty(seats, rules)

    def summarise(problem: FunctionProblem | None) -> Results:
        names, done = referee.names if referee else None, records.games
        kept = records.first(done)
        return Results(rules, chosen_seed, games, problem, names, kept, source, range(done), done)

    return SimulationRun(games, source.play_into(records), summarise)


def start_tournament(
    players: Entrants, deals: int, rules: Rules, seed: int | None
) -> SimulationRun[Standings]:
    """The run behind `tournament`, with no game played yet."""
    referee, chosen_seed = Referee(players), check_seed(seed)
    seats = Game.deal(len(referee.players), rules, 0).players
    deals = check_count("deals", deals, MAX_GAMES // seats)
    built_in = is_built_in(referee.players, rules)
    play, seeds = partial(_play_round, referee.players, rules), contests.seeds(chosen_seed)
    outcomes: Counter[_Round] = Counter()

    def steps() -> Generator[int, None, None]:
        for rounds in map_in_order(play, seeds, deals, may_share=built_in):
            outcomes.update(rounds)
            yield seats * len(rounds)

    def summarise(problem: FunctionProblem | None) -> Standings:
        shares = contests.standings((each.wins for each in outcomes.elements()), seats)
        named = dict(zip(referee.names, shares, strict=True))
        blocked = sum(each.blocked for each in outcomes.elements())
        return Standings(rules, chosen_seed, deals * seats, problem, named, blocked)

    return SimulationRun(deals * seats, steps(), summarise)


def _play_round(entrants: Sequence[Player], rules: Rules, seeds: tuple[int, int]) -> _Round:
    dealt = Game.deal(len(entrants), rules, seeds[0])
    winners, games = zip(*contests.replays(dealt, entrants, Random(seeds[1])), strict=True)
    wins = tuple(map(winners.count, range(len(entrants))))
    return _Round(wins, sum(game.blocked for game in games))


def _can_batch(rules: Rules, players: int) -> bool:
    return (
        rules.style_record == CLASSIC.style_record
        and rules.deck_count(players) == 1
        and not rules.together
        and rules.own is None
    )


def _check_agrees(game: Game, players: int | None, rules: Rules) -> None:
    if not isinstance(game, Game):
        raise ValueError(f"game must be a game, such as Game.deal(), not {reprlib.repr(game)}.")
    if players not in (None, game.players):
        raise ValueError(f"This game has {game.players} players, not {players}.")
    if rules not in (CLASSIC, game.rules):
        raise ValueError("This game was dealt with other rules, and keeps them: leave rules out.")
