"""The screens of the course, as a child who tries everything would meet them."""

from functools import cache
from itertools import product
from random import Random
from unittest.mock import patch

from fantan_edu.practice.practice import Practice
from fantan_edu.records.attempts import LEVELS
from fantan_edu.stage.actions import Command
from fantan_edu.stage.stage import SHAPES
from fantan_edu.trail.first_visit import FirstVisit
from fantan_edu.trail.placement import RUNGS
from tests.support.learner import Learner
from tests.support.trail import Walker

_HINTED_STEPS = (0, 1, 3, 5, 8)


def lesson_scenes(lesson, language):
    """Of each activity, at each level, in each shape."""
    return _scenes_of(tuple(lesson.makers), language)


@cache
def _scenes_of(names, language):
    return [
        child.scene
        for name in names
        for shape, level in product(SHAPES, LEVELS)
        for child in tour(name, level, language, shape)
    ]


@cache
def trail_scenes(language):
    """Who is playing, her age, every riddle, Today and the map."""
    return [child.scene for shape in SHAPES for child in _along_the_trail(language, shape)]


def tour(name, level, language, shape, seed=1):
    """Yields the learner at each new scene."""
    child, rng = Learner(name, level, seed, language=language, shape=shape), Random(seed)
    yield child
    if isinstance(child.activity, Practice):
        yield from _through_a_problem(child.tap("!start").tap("!skip").wait(), rng)
        return
    for _ in range(30):
        own = [control["id"] for control in child.scene["controls"] if control["enabled"]]
        choices = [id for id in child.targets + own if id != "!who"]
        moving = child.scene["tick"] is not None
        yield child.send(type="tick") if moving else child.tap(rng.choice(choices))


def _through_a_problem(child, rng):
    """She begins with two taps at random, and at some steps takes all the hints."""
    yield child
    problem, hints_due = child.activity.problem, set(_HINTED_STEPS)
    for _ in range(2):
        if problem.waiting:
            yield child.tap(rng.choice(child.targets))
    while not problem.finished:
        if child.scene["tick"] is not None:
            yield child.send(type="tick")
        elif "probe:0" in child.targets:
            yield child.tap("probe:0")
        elif problem.steps in hints_due:
            hints_due.remove(problem.steps)
            yield child.tap(Command.HINT, Command.HINT)
            yield child.tap(Command.HINT)
        else:
            yield child.tap(child.next_tap())


def _along_the_trail(language, shape):
    yield (child := Walker(language=language, shape=shape))
    child.tap("who:fox")
    for picture in ("owl", "cat", "bear", "rabbit", "pig", "butterfly", "umbrella", "mushroom"):
        yield child.tap("!who")
        child.tap(f"who:{picture}")
    yield child
    yield child.tap("age:12")
    yield child.tap("!next")
    yield child.send(type="tick")
    child.wait()
    for rung, make_riddle in RUNGS.items():
        with patch.object(FirstVisit, "riddle", make_riddle(Random(rung))):
            yield child.turn(shape)
    child.turn(shape).first_visit(knows_up_to=3)
    yield child
    yield child.tap("!trail")
    yield child.tap("!way", "!grown_ups")
    yield child.tap(child.gate_key)
    yield child.tap("!close").start_the_game().tap("!onward")
