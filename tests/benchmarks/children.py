"""The judge and Today on simulated children: `python -m tests.benchmarks.children`."""

import argparse
from concurrent.futures import ProcessPoolExecutor

from fantan_edu.records.attempts import LEVELS
from tests.support.children import PRACTICES
from tests.support.trials import TRIALS, a_tapper_has_no_slip, cases_at, one_slip_is_named


def report(name, faults):
    faults = list(faults)
    print(f"{name}: {sum(map(bool, faults))} of {len(faults)} runs went wrong", flush=True)
    for seed, fault in enumerate(faults):
        if fault:
            print(f"    seed {seed}: {fault}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--only", default="", help="run the trials whose names have this in them")
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for trial in TRIALS:
            if options.only in trial.__name__:
                report(trial.__name__, pool.map(trial, range(options.seeds)))
        if options.only in "everywhere":
            cases = [case for name in PRACTICES for n in LEVELS for case in cases_at(name, n)]
            for trial in (one_slip_is_named, a_tapper_has_no_slip):
                report(f"{trial.__name__}, everywhere", pool.map(trial, range(len(cases)), cases))


if __name__ == "__main__":
    main()
