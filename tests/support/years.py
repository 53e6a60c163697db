"""A made-up school year of attempts, for the summary's tests and the benchmarks."""

from datetime import UTC, datetime, timedelta
from random import Random

from fantan_edu.course.next_step import STEPS as EVERY_STEP
from fantan_edu.records.attempts import TABLE, TABLE_LEVEL, Attempt
from fantan_edu.tutor.ladder import Slip

STEPS = [step for step in EVERY_STEP if step.skill]
SITTINGS, ATTEMPTS = 150, 40
_IN_A_GAME = 12  # attempts, at the end of each sitting


def sittings(seed, count=SITTINGS):
    """Each day's attempts. She works through the course, with slips that come and go."""
    rng = Random(seed)
    habit, days_left = "", 0
    for day in range(count):
        if not (days_left := days_left - 1) > 0:
            habit, days_left = rng.choice(["", "", *rng.sample(list(Slip), 1)]), rng.randint(2, 6)
        reached = day * len(STEPS) // SITTINGS
        step = STEPS[min(max(reached + rng.choice([-4, -1, 0, 0, 0, 1]), 0), len(STEPS) - 1)]
        yield _sitting(rng, day, step, habit)


def _sitting(rng, day, step, habit):
    id, attempts = f"{rng.getrandbits(64):016x}", []
    start = datetime(2025, 9, 1, 9, tzinfo=UTC) + timedelta(days=day)
    while len(attempts) < ATTEMPTS:
        game = len(attempts) >= ATTEMPTS - _IN_A_GAME
        activity, level = (
            (TABLE, TABLE_LEVEL) if game else (step.activity, rng.choice([1, 2, 2, 3]))
        )
        problem, steps, helped = (
            f"{rng.randrange(10**6 if game else 60):012}",
            1 if game else 3,
            False,
        )
        for at in range(steps):
            slip = habit if habit and not game and rng.random() < 0.3 else None
            if rng.random() < 0.04:
                slip = rng.choice(["", "", Slip.SKIPPED, Slip.SWAPPED, Slip.TOO_EARLY])
            for right in (True,) if slip is None else (False, True):
                time = start + timedelta(seconds=9 * len(attempts))
                attempts.append(
                    Attempt(
                        *(id, len(attempts) + 1, time.strftime("%Y-%m-%dT%H:%M:%S.%fZ")),
                        *(activity, level, str(step.skill), right, helped, False),
                        slip="" if right else str(slip),
                        number=rng.randint(1, 13),
                        evidence="" if right else "4♥ in place 5 of the ♥ row",
                        problem=problem,
                        finished=right and at == steps - 1,
                        step_helped=right and slip is not None,
                        choices=12,
                        slip_choices=0 if right else 2,
                    )
                )
                helped = helped or not right
    return attempts[:ATTEMPTS]
