"""The speed and memory of `simulate` for random four-player classic games.

Run it with `python -m tests.benchmarks.simulation`. It fails if a target is missed.
"""

import subprocess
import sys
from statistics import median
from time import process_time

from fantan_edu import Rules, simulate
from tests.benchmarks.bitmask_loop import games_per_second

SPEED_UP_TARGET = 25
MEGABYTES_LIMIT = 300
LINEAR_LIMIT = 1.5  # a game's cost in a run ten times as long, against its cost in the short one
REPEATS = 5
HOUSE_RULES = (
    {"aces": "high"},
    {"wrap": True},
    {"scoring": "pips"},
    {"passes": 3},
    {"passes": 9},
    {"aces": "high", "wrap": True, "passes": 9, "scoring": "pips"},
)

# ru_maxrss counts bytes on macOS and kibibytes elsewhere.
MEMORY_PROBE = """
import resource, sys
from fantan_edu import simulate
repr(simulate(1_000_000))
unit = 1 if sys.platform == "darwin" else 1024
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6)
"""


def rate(games, **house):
    began = process_time()
    assert sum(simulate(games, 4, Rules(**house)).wins) == games
    return games / (process_time() - began)


def speed_up(house):
    times = median(rate(200_000, **house) / games_per_second(5_000) for _ in range(REPEATS))
    print(f"{times:5.1f} × the loop with {house}")
    return times


def main():
    missed = []
    if sys.platform != "win32":
        megabytes = float(subprocess.check_output([sys.executable, "-c", MEMORY_PROBE]))
        print(f"peak memory, a million games  {megabytes:10.0f} MB")
        if megabytes > MEGABYTES_LIMIT:
            missed.append(f"over {MEGABYTES_LIMIT} MB")
    rate(1000)  # loads numpy
    # Taking turns puts each under the same load.
    trials = [(games_per_second(10_000), rate(100_000), rate(1_000_000)) for _ in range(REPEATS)]
    loop, short, long = map(median, zip(*trials, strict=True))
    for name, speed in [
        ("bare bitmask loop", loop),
        ("batch, 100,000 games", short),
        ("batch, 1,000,000 games", long),
    ]:
        print(f"{name:30}{speed:10,.0f} games a second  {speed / loop:5.1f} × the loop")
    if min(short, long) < SPEED_UP_TARGET * loop:
        missed.append(f"under {SPEED_UP_TARGET} × the loop")
    if short > LINEAR_LIMIT * long:
        missed.append("time grows faster than the number of games")
    for house in HOUSE_RULES:
        if speed_up(house) < SPEED_UP_TARGET:
            missed.append(f"under {SPEED_UP_TARGET} × the loop with {house}")
    sys.exit("Missed: " + "; ".join(missed) if missed else 0)


if __name__ == "__main__":
    main()
