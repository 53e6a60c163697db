"""The long search for a leak to a pupil: `python -m tests.benchmarks.leak_search`."""

import argparse
import inspect
import sys
from collections import Counter, defaultdict
from functools import partial
from random import Random

from fantan_edu.stage.activity import Activity
from fantan_edu.table.games import GAMES
from fantan_edu.table.table import Table
from tests.support.pupil_sweep import everything, house_rules_for, run_sweep
from tests.support.twin_deals import compare_twins

ELSEWHERE = {"LoneBox", "Poll"}  # a notebook's cell, and the projector's side of a problem


def kinds_of_activity(base=Activity):
    """The name of every activity that can be opened. All the game tables count as one."""
    for kind in base.__subclasses__():
        if not inspect.isabstract(kind):
            yield "Table" if issubclass(kind, Table) else kind.__name__
        yield from kinds_of_activity(kind)


def sweeps(seeds, taps):
    """Print what was reached, and give the activities that were not."""
    offered, untapped, counts = defaultdict(set), [], Counter()
    for seed in range(seeds):
        sweep = run_sweep(partial(everything, taps=taps), seed)
        counts.update(events=sweep.events, messages=sweep.messages, moves=sweep.moves_allowed)
        for screen, kinds in sweep.offered.items():
            offered[screen] |= kinds
        untapped.append((sweep.untapped, sweep.tapped))
    left = sorted(
        (screen, kind)
        for screen, kind in set().union(*(own for own, _ in untapped))
        if not any(tapped[screen][kind] for _, tapped in untapped)
    )
    controls = sum(map(len, offered.values()))
    print(f"{counts['events']:,} random events sent {counts['messages']:,} messages, with no leak.")
    print(f"The teacher let a picture move {counts['moves']} times.")
    print(f"{len(offered)} kinds of screen offered {controls} kinds of control.")
    print(f"Offered but never tapped: {left or 'none'}", flush=True)
    return {*kinds_of_activity()} - ELSEWHERE - {screen.split()[0] for screen in offered}


def twins(seeds):
    found = []
    for seed in range(seeds):
        rng = Random(seed)
        for game, (rules, _) in GAMES.items():
            house = house_rules_for(game, rng) if seed % 2 else ""
            link = f"play={game}&house={house}&level={rng.randint(1, 2)}"
            one_deck = rules.top_rank == 10 or "wrap" in house
            seats = 4 if one_deck else rng.choice((3, 4, 5, 8))
            for shared in (True, False):
                found.append(compare_twins(link, shared, seed, rng.choice((10, 30, 400)), seats))
    differing = [one for one in found if one.cards_moved]
    print(f"{len(found)} pairs of deals, of which {len(differing)} differed in hidden cards.")
    print(f"Those sent {sum(one.messages for one in differing):,} pairs of messages, all alike.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sweeps", type=int, default=2, help="how many classes to sweep")
    parser.add_argument("--taps", type=int, default=40, help="about how many on each screen")
    parser.add_argument("--twins", type=int, default=10, help="pairs of deals for each game")
    options = parser.parse_args()
    unreached = sweeps(options.sweeps, options.taps)
    twins(options.twins)
    if unreached:
        sys.exit(f"These activities were never reached: {sorted(unreached)}")


if __name__ == "__main__":
    main()
