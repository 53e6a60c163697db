"""Computer players against each other, one game or one deal at a time."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from fantan_edu.engine import Game, Rules
from fantan_edu.engine.chance import between, shuffled
from fantan_edu.players.estimates import Estimate
from fantan_edu.players.simple import Player

_SEEDS = 10**12


def deals(players: int, rules: Rules, seed: int) -> Iterator[tuple[Game, Random]]:
    """Deals without end, each with its own luck, so that no player's choice alters the next."""
    source = Random(seed)
    while True:
        game = Game.deal(players, rules, between(source, 0, _SEEDS))
        yield game, Random(between(source, 0, _SEEDS))


def play_out(game: Game, seated: Sequence[Player], rng: Random) -> Game:
    """The finished game. A player is asked only when it has a choice."""
    while moves := game.legal_moves():
        game = game.play(moves[0] if len(moves) == 1 else seated[game.turn](game.view(), rng))
    return game


def rotate(dealt: Game, entrants: Sequence[Player], rng: Random) -> tuple[int, ...]:
    """Each entrant's wins when the deal is replayed until everyone has held every hand."""
    # A new order for each deal, so that nobody always plays just after the same rival.
    order = shuffled(rng, range(len(entrants)))
    wins = [0] * len(entrants)
    for _ in entrants:
        winner = play_out(dealt, [entrants[entrant] for entrant in order], rng).winner
        assert winner is not None
        wins[order[winner]] += 1
        order.append(order.pop(0))
    return tuple(wins)


def rounds(entrants: Sequence[Player], rules: Rules, seed: int) -> Iterator[tuple[int, ...]]:
    """A tournament without end: the entrants' wins, deal after deal."""
    return (rotate(dealt, entrants, rng) for dealt, rng in deals(len(entrants), rules, seed))


def standings(played: Iterable[Sequence[int]], entrants: int) -> tuple[Estimate, ...]:
    """Each entrant's share of the wins in these rounds."""
    tallies = [[0] * (entrants + 1) for _ in range(entrants)]
    for wins in played:
        for tally, won in zip(tallies, wins, strict=True):
            tally[won] += 1
    return tuple(map(Estimate.by_deal, tallies))
