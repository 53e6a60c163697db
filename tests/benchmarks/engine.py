"""Start-up and play through the engine's public calls: `python -m tests.benchmarks.engine`."""

import subprocess
import sys
from random import Random
from statistics import median
from time import perf_counter

from fantan_edu import Game
from tests.benchmarks import bitmask_loop

START_UP = """from time import perf_counter
began = perf_counter()
import fantan_edu
fantan_edu.Game.deal()
print(perf_counter() - began)"""
SEVENS = bitmask_loop.SEVENS
BELOW = sum(1 << place for place in range(52) if place % 13 < 6)
ABOVE = sum(1 << place for place in range(52) if place % 13 > 6)


def through_the_engine(rng):
    game = Game.deal(4, seed=rng.getrandbits(32))
    while moves := game.legal_moves():
        game = game.play(rng.choice(moves))
    return game.winner


def listing_loop(rng):
    """A bare bitmask loop that, like the engine, lists the legal moves and then chooses one."""
    deck = bitmask_loop.DECK.copy()
    rng.shuffle(deck)
    hands, table, seat = [sum(deck[seat::4]) for seat in range(4)], 0, 0
    while True:
        fits, moves = hands[seat] & (SEVENS | table >> 1 & BELOW | table << 1 & ABOVE), []
        while fits:
            moves.append(fits & -fits)
            fits &= fits - 1
        if moves:
            card = rng.choice(moves)
            hands[seat] ^= card
            table |= card
            if not hands[seat]:
                return seat
        seat = (seat + 1) % 4


def games_a_second(play, games=2000):
    rng, began = Random(1), perf_counter()
    for _ in range(games):
        play(rng)
    return games / (perf_counter() - began)


if __name__ == "__main__":
    starts = [float(subprocess.check_output([sys.executable, "-c", START_UP])) for _ in range(9)]
    print(f"import and deal: {median(starts) * 1000:.0f} ms (target: under 100)")
    ways = {
        "engine": through_the_engine,
        "listing loop": listing_loop,
        "tuned loop": bitmask_loop.winner,
    }
    runs = [[games_a_second(play) for play in ways.values()] for _ in range(5)]
    speeds = dict(zip(ways, map(median, zip(*runs, strict=True)), strict=True))
    for name, speed in speeds.items():
        print(f"{name}: {speed:,.0f} games a second; engine {speeds['engine'] / speed:.2f}× that")
    print("target: 0.25× a bare bitmask loop")
