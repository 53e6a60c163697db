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


def seconds(learners):
    with tempfile.TemporaryDirectory() as folder:
        write_class(Path(folder), learners)
        command, times = [sys.executable, "-m", "fantan_edu", "report", folder], []
        for _ in range(3):
            began = perf_counter()
            subprocess.check_output(command, env={**os.environ, "FANTAN_HOME": folder})
            times.append(perf_counter() - began)
        return median(times)


if __name__ == "__main__":
    small, large = seconds(30), seconds(300)
    print(f"30 learners: {small:.2f} s (target: under 2)")
    print(f"300 learners: {large:.2f} s, which is {large / small:.1f}× (target: about 10)")
