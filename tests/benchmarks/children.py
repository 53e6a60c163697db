"""The judge and Today on simulated children: `python -m tests.benchmarks.children`."""

import argparse
from concurrent.futures import ProcessPoolExecutor

from tests.support.trials import TRIALS, one_slip_is_named, slips_on_offer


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
    options, cases = parser.parse_args(), slips_on_offer()
    with ProcessPoolExecutor() as pool:
        for trial in TRIALS:
            if options.only in trial.__name__:
                report(trial.__name__, pool.map(trial, range(options.seeds)))
        if options.only in "every_slip_everywhere":
            report("every_slip_everywhere", pool.map(one_slip_is_named, range(len(cases)), cases))


if __name__ == "__main__":
    main()
