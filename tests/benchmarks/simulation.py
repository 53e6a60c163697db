"""The speed and memory of `simulate`: the batch path, and long runs on several cores.

Run it with `python -m tests.benchmarks.simulation`, and add `batch` or `cores` for that part
alone. It fails if a target is missed. `cores` is timed by the clock, so it needs a quiet machine.
"""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from fantan_edu import Rules, simulate
from fantan_edu.analysis.parallel import worker_count
from tests.benchmarks.bitmask_loop import games_per_second
from tests.benchmarks.released import both_trees

SPEED_UP_TARGET = 25
MEGABYTES_LIMIT = 300
LINEAR_LIMIT = 1.5  # a game's cost in a run ten times as long, against its cost in the short one
REPEATS = 5
RELEASE = "c999de9"
CORES_TARGET = 1.6  # times the release's speed, on two cores
CORES_REPEATS = 3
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

# Like a learner's script, it has no `__main__` guard.
CRAZY_TAN = """
from hashlib import sha256
from time import perf_counter
began = perf_counter()
from fantan_edu import Rules, simulate
results = simulate(games=20_000, rules=Rules(style="crazy"))
seconds = perf_counter() - began
columns = results.winners, results.lengths, results.passes, results.scores
print(seconds, sha256(repr(columns).encode()).hexdigest())
"""


def rate(games, **house):
    began = process_time()
    assert sum(simulate(games, 4, Rules(**house)).wins) == games
    return games / (process_time() - began)


def speed_up(house):
    times = median(rate(200_000, **house) / games_per_second(5_000) for _ in range(REPEATS))
    print(f"{times:5.1f} × the loop with {house}")
    return times


def batch_misses():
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
    return missed


def crazy_tan(script, tree, **settings):
    """The seconds that a tree's code takes over the games, and a digest of their results."""
    environment = {**os.environ, "PYTHONPATH": str(tree), **settings}
    seconds, digest = subprocess.check_output([sys.executable, script], env=environment).split()
    return float(seconds), digest


def cores_misses():
    with TemporaryDirectory() as scratch:
        script = Path(scratch, "crazy_tan.py")
        script.write_text(CRAZY_TAN, encoding="utf-8")
        released, working = both_trees(Path(scratch), RELEASE)
        trials = [
            (
                crazy_tan(script, released),
                crazy_tan(script, working, LOKY_MAX_CPU_COUNT="1"),
                crazy_tan(script, working, LOKY_MAX_CPU_COUNT="2"),
            )
            for _ in range(CORES_REPEATS)
        ]
    before, alone, shared = (
        median(seconds for seconds, _ in runs) for runs in zip(*trials, strict=True)
    )
    print(f"20,000 games of Crazy Tan at the release  {before:5.1f} s")
    for cores, seconds in [(1, alone), (min(2, worker_count()), shared)]:
        print(f"The same now, with cores = {cores}            {seconds:5.1f} s", end="  ")
        print(f"{before / seconds:.2f} times the release's speed")
    missed = []
    if len({digest for trial in trials for _, digest in trial}) > 1:
        missed.append("the same seed gave different results")
    if before / shared < CORES_TARGET:
        missed.append(f"under {CORES_TARGET} times the release's speed")
    return missed


def main():
    parts = {"batch": batch_misses, "cores": cores_misses}
    missed = [miss for name in sys.argv[1:] or parts for miss in parts[name]()]
    sys.exit("Missed: " + "; ".join(missed) if missed else 0)


if __name__ == "__main__":
    main()
