"""Reading a class's files and making its report: `python -m tests.benchmarks.report`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from fantan_edu.progress.attempts import Attempt, Skill
from fantan_edu.tutor.ladder import Slip

SITTINGS, ATTEMPTS = 50, 40  # 2,000 attempts for each learner


def write_class(folder, learners):
    rng = Random(1)
    for learner in range(learners):
        for sitting in range(SITTINGS):
            skill, name, lines = rng.choice(list(Skill)), f"{learner:08}{sitting:08}", []
            for n in range(ATTEMPTS):
                slip = rng.choice(list(Slip)) if rng.random() < 0.2 else ""
                when = f"2030-01-01T09:{sitting:02}:{n:02}Z"
                evidence = slip and "4♥ in place 5 of the ♥ row"
                fields = (
                    f"Child {learner}",
                    skill,
                    2,
                    skill,
                    not slip,
                    False,
                    False,
                    slip,
                    4,
                    evidence,
                )
                lines.append(Attempt(name, n, when, *fields).line())
            (folder / f"{name}.jsonl").write_text("".join(lines))


def seconds(folder):
    command, began = [sys.executable, "-m", "fantan_edu", "report", folder], perf_counter()
    subprocess.check_output(command, env={**os.environ, "FANTAN_HOME": folder})
    return perf_counter() - began


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as few, tempfile.TemporaryDirectory() as many:
        write_class(Path(few), 30)
        write_class(Path(many), 300)
        runs = [(seconds(few), seconds(many)) for _ in range(5)]
    small, large = map(median, zip(*runs, strict=True))
    print(f"30 learners: {small:.2f} s (target: under 2)")
    print(f"300 learners: {large:.2f} s, which is {large / small:.1f}× (target: about 10)")
