"""How often each computer player wins, and its slowest move.

Run it with `python -m tests.benchmarks.strength`. It fails if a target is missed.
"""

import sys
from itertools import islice, product
from time import perf_counter

from fantan_edu import Rules
from fantan_edu.analysis.simulation import tournament
from fantan_edu.engine.rules import OPENINGS, STYLES
from fantan_edu.players import contests, easy, hard, medium
from fantan_edu.players.playing import played_out

CLASSIC_GAMES, OTHER_GAMES = 20_000, 8_000
CLASSIC_TARGET = 0.52
HOUSE_RULES = ({"aces": "high"}, {"wrap": True}, {"passes": 3}, {"scoring": "pips"})
HOUSE_GAMES, HOUSE_TARGET = 4_000, 0.45
MOVE_LIMIT = 0.2


def against_three(player, rival, style, games, **house):
    result = tournament(
        [player, rival, rival, rival], games // 4, Rules(style=style, **house), seed=1
    )
    share = result.shares[player.__name__]
    print(
        f"{style:8}{player.__name__:7}v 3 {rival.__name__:7}{games:7,} games  {share}", house or ""
    )
    return share


def slowest_move():
    """The longest that `hard` thinks, over all nine games with 2, 4, 6 and 14 players."""
    times = []

    def timed(view, rng):
        began = perf_counter()
        move = hard(view, rng)
        times.append(perf_counter() - began)
        return move

    for opening, style, players in product(OPENINGS, STYLES, (2, 4, 6, 14)):
        # Two players with two decks hold the largest hands, and so have the most moves.
        for decks in (1, 2) if players == 2 else (None,):
            for game, rng in islice(contests.deals(players, Rules(opening, style, decks), 1), 20):
                played_out(game, [timed] * players, rng)
    print(f"slowest of {len(times):,} moves: {max(times) * 1000:.0f} ms")
    return max(times)


def main():
    missed = []
    if against_three(hard, easy, "classic", CLASSIC_GAMES).share < CLASSIC_TARGET:
        missed.append(f"hard wins under {CLASSIC_TARGET:.0%} of classic games")
    for house in HOUSE_RULES:
        if against_three(hard, easy, "classic", HOUSE_GAMES, **house).share <= HOUSE_TARGET:
            missed.append(f"hard wins no more than {HOUSE_TARGET:.0%} with {house}")
    for style, (player, rival) in product(STYLES, [(hard, medium), (medium, easy)]):
        if against_three(player, rival, style, OTHER_GAMES).low <= 0.25:
            missed.append(f"{player.__name__} is not clearly above {rival.__name__} in {style}")
    if slowest_move() > MOVE_LIMIT:
        missed.append(f"a move took over {MOVE_LIMIT} s")
    sys.exit("Missed: " + "; ".join(missed) if missed else 0)


if __name__ == "__main__":
    main()
