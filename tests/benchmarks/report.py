"""Reading a class's files and making its report: `python -m tests.benchmarks.report`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median

from fantan_edu.records.attempts import Attempt
from fantan_edu.tutor.ladder import Slip
from tests.support.years import STEPS

SITTINGS, ATTEMPTS = 50, 40  # 2,000 attempts for each learner
STEPS_A_PROBLEM = 4


def sitting_lines(name, learner, number, rng):
    step, habit = rng.choice(STEPS), rng.choice(list(Slip))
    for n in range(ATTEMPTS):
        slip = rng.choice([habit, rng.choice(list(Slip))]) if rng.random() < 0.2 else ""
        yield Attempt(
            sitting=name,
            n=n,
            at=f"2026-01-01T09:{number:02}:{n:02}Z",
            activity=step.activity,
            level=2,
            skill=step.skill,
            right=not slip,
            helped=False,
            group=False,
            slip=slip,
            number=4,
            evidence=slip and "4♥ in place 5 of the ♥ row",
            problem=f"{number:06}{n // STEPS_A_PROBLEM:06}",
            finished=(n + 1) % STEPS_A_PROBLEM == 0,
            choices=12,
            slip_choices=2 if slip else 0,
        ).line(learner=learner)


def write_class(folder, learners):
    rng = Random(1)
    for learner in range(learners):
        for number in range(SITTINGS):
            name = f"{learner:08}{number:08}"
            lines = sitting_lines(name, f"Child {learner}", number, rng)
            (folder / f"{name}.jsonl").write_text("".join(lines))


def seconds(folder):
    """The command's processor time, which other programs disturb less than the clock's."""
    command, before = [sys.executable, "-m", "fantan_edu", "report", folder], os.times()
    subprocess.check_output(command, env={**os.environ, "FANTAN_HOME": f"{folder}/.home"})
    after = os.times()
    return (
        after.children_user + after.children_system - before.children_user - before.children_system
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as few, tempfile.TemporaryDirectory() as many:
        write_class(Path(few), 30)
        write_class(Path(many), 300)
        runs = [(seconds(few), seconds(many)) for _ in range(5)]
    small, large = map(median, zip(*runs, strict=True))
    print(f"30 learners: {small:.2f} s (target: under 2)")
    print(f"300 learners: {large:.2f} s, which is {large / small:.1f}× (target: about 10)")
