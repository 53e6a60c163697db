"""Computer players against each other, one game or one deal at a time."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from fantan_edu.engine import Game, Rules
from fantan_edu.engine.chance import between, shuffled
from fantan_edu.players.estimates import Estimate
from fantan_edu.players.playing import played_out
from fantan_edu.players.simple import Player

_SEEDS = 10**12


def seeds(seed: int) -> Iterator[tuple[int, int]]:
    """For game after game, the seed of its deal and the seed of its players' luck."""
    source = Random(seed)
    while True:
        yield between(source, 0, _SEEDS), between(source, 0, _SEEDS)


def deals(players: int, rules: Rules, seed: int, skip: int = 0) -> Iterator[tuple[Game, Random]]:
    """Deals without end, each with its own luck, so that no player's choice alters the next."""
    later = islice(seeds(seed), skip, None)
    return ((Game.deal(players, rules, deal), Random(luck)) for deal, luck in later)


def replays(dealt: Game, entrants: Sequence[Player], rng: Random) -> Iterator[tuple[int, Game]]:
    """Play a deal until everyone has held every hand. Gives each winning entrant, and the game."""
    # A new order for each deal, so that nobody always plays just after the same rival.
    order = shuffled(rng, range(len(entrants)))
    for _ in entrants:
        game = played_out(dealt, [entrants[entrant] for entrant in order], rng)
        winner = game.winner
        assert winner is not None
        yield order[winner], game
        order.append(order.pop(0))


def rotate(dealt: Game, entrants: Sequence[Player], rng: Random) -> tuple[int, ...]:
    """Each entrant's wins in a deal's replays."""
    winners = [winner for winner, _ in replays(dealt, entrants, rng)]
    return tuple(map(winners.count, range(len(entrants))))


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
