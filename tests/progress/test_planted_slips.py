"""Simulated learners play the real activities; the report must find their slips and no others."""

from copy import deepcopy
from random import Random

import pytest

from fantan_edu.activities.catalogue import make_activity
from fantan_edu.activities.stage import Stage
from fantan_edu.activities.task import Wrong
from fantan_edu.progress.findings import class_findings
from fantan_edu.progress.reading import Collection
from fantan_edu.progress.sitting import Sitting
from fantan_edu.progress.store import MemoryStore
from fantan_edu.tutor.ladder import Slip
from fantan_edu.tutor.phrases import Voice

HABIT, NOISE = 0.7, 0.06
SITTINGS = 3
# Where each slip can be made: an activity and its level.
CHANCES = {
    Slip.COLOUR: ("sorting.mats", 2),
    Slip.NUMBER_ONLY: ("fan_tan.turn", 2),
    Slip.OLD_RULE: ("sorting.mats", 3),
    Slip.SWAPPED: ("counting_down.check", 2),
    Slip.SKIPPED: ("counting_up.check", 2),
    Slip.TOO_EARLY: ("fan_tan.turn", 1),
    Slip.SIX_NINE: ("order.stairs", 2),
    Slip.CONVENTION: ("order.stairs", 3),
    Slip.NOT_OPEN: ("fan_tan.turn", 2),
    Slip.ONE_END: ("fan_tan.turn", 1),
    Slip.COUNTS_START: ("domino.hops", 2),
}


def attempts_open(task):
    """Every way to answer the step: a card and a place, or one button."""
    task.draw(stage := Stage(Voice()))
    live = [item for item in stage.items if item.tap]
    cards, places = ([item.id for item in live if item.kind == kind] for kind in ("card", "place"))
    others = [[item.id] for item in live if item.kind not in ("card", "place")]
    return [[card, place] for card in cards for place in places] + others or [[i.id] for i in live]


def slip_shown_by(task, taps):
    """The slips that these taps fit, with the probe's answer for each."""
    outcome = [task.tap(tap) for tap in taps][-1]
    if not isinstance(outcome, Wrong):
        return None
    choices = outcome.ladder.choices
    return {c.ladder.slip: [f"probe:{n}"] for n, c in enumerate(choices)} or {
        outcome.ladder.slip: []
    }


def habitual_taps(task, habits, rng):
    options = attempts_open(task)
    trial = deepcopy(task)
    for taps in rng.sample(options, len(options)):
        shown = slip_shown_by(trial, taps)
        if shown is None:  # not a wrong attempt, so it may have changed the task
            trial = deepcopy(task)
        elif matching := [slip for slip in habits if slip in shown]:
            return taps + shown[matching[0]]
    return []


def sit_once(store, name, level, habits, rng):
    practice, sitting = make_activity(name, level, rng.randrange(10**6)), Sitting(store)
    sitting.change(learner="Fox")
    practice.open(sitting)
    practice.tap("!start")
    practice.tap("!skip")
    for _ in range(3):  # fewer than it takes to move up a level
        problem, step = practice.problem, -1
        while not problem.finished:
            task, taps = problem.task, []
            if task.pause is not None:
                practice.tick()
                continue
            if step != problem.steps:
                step = problem.steps
                if rng.random() < NOISE:
                    taps = rng.choice(attempts_open(task))
                elif habits and rng.random() < HABIT:
                    taps = habitual_taps(task, habits, rng)
            if task.help.probing:
                taps = [f"probe:{rng.randrange(len(task.help.ladder.choices))}"]
            for tap in taps or [task.next_tap()]:
                practice.tap(tap)
        practice.tap("!next")


def reported(planted, seed):
    store, rng, collection = MemoryStore(), Random(seed), Collection()
    elsewhere = rng.sample(sorted(set(CHANCES.values())), 2)
    for _ in range(SITTINGS):
        for name, level in dict.fromkeys([*(CHANCES[slip] for slip in planted), *elsewhere]):
            sit_once(store, name, level, planted, rng)
    for key in store.names("progress"):
        collection.add_text(key, store.read(key))
    return {found.slip for found in class_findings(collection.attempts)[0].slips}


@pytest.mark.parametrize("slip", Slip)
def test_a_planted_slip_comes_out_alone(slip):
    assert reported([slip], seed=slip.value) == {slip}


def test_two_planted_slips_both_come_out():
    assert reported([Slip.COLOUR, Slip.COUNTS_START], seed=1) == {Slip.COLOUR, Slip.COUNTS_START}


@pytest.mark.parametrize("seed", range(8))
def test_noise_alone_names_no_slip(seed):
    assert reported([], seed) == set()
