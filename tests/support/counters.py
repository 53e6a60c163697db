"""Simulated children for lessons 03 to 05. They see only what is on the stage."""

from dataclasses import replace
from random import Random

from fantan_edu.course.catalogue import make_activity
from fantan_edu.practice.problem import Problem, make_task
from fantan_edu.progress.judge import Evidence
from fantan_edu.progress.problems import ProblemRecord
from fantan_edu.stage.actions import Command, Place
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.ladder import Rung
from fantan_edu.tutor.phrases import Translator


def pose(name, level=1, seed=1, number=0):
    return Problem(make_task(make_activity(name).kind, level, seed, number))


def seen(problem):
    stage = Stage(Translator())
    problem.draw(stage)
    return stage.items


def settle(problem):
    """Let everything come to rest, and give what was said meanwhile."""
    said = []
    while problem.task.pause is not None:
        said.append(Translator()(problem.act(Command.TICK)))
    return said


def put(problem, card, place):
    """Put a card in a place, checking that both can be tapped, and give what is said."""
    for target in (str(card), str(Place(place))):
        assert target in [item.id for item in seen(problem) if item.tap]
        words = problem.act_on(target)
    return Translator()(words)


def first(name, level, suits):
    """The first problem whose task suits a test."""
    return next(p for seed in range(500) if suits((p := pose(name, level, seed)).task))


def tapper(problem, rng):
    """Taps anything."""
    return [rng.choice([item.id for item in seen(problem) if item.tap])]


def hinter(problem, rng):
    """Presses Hint until the hand appears, then taps where it points."""
    pointed = problem.task.help.rung is Rung.ANSWER
    return [str(problem.next_tap()) if pointed else Command.HINT]


def copier(problem, rng):
    """Puts a card where the same numeral lies in that column; guesses when there is none.

    It is given every advantage: it knows which row is whose, which places are open, and
    when to pass.
    """
    items, task = seen(problem), problem.task
    held = [item for item in items if item.kind == "card" and item.tap]
    if not held or task.next_tap() == "pass":
        return [str(task.next_tap())]
    places = [item for item in items if item.kind == "place" and item.tap]
    if hasattr(task, "fans"):
        places = [item for item in places if item.action.card in task.fans.open]
    for place in places:
        column = [i for i in items if i.kind == "card" and abs(i.box.cx - place.box.cx) < 5]
        numerals = {i.id.split(":")[1][:-1] for i in column if i.id.startswith("laid:")}
        for card in held:
            if card.id[:-1] in numerals and card.action.suit == place.action.card.suit:
                return [card.id, place.id]
    card = rng.choice(held)
    own_row = [place for place in places if place.action.card.suit == card.action.suit]
    return [card.id, rng.choice(own_row or places).id]


def attempt(problem, child, rng):
    """Does a child finish a problem unaided? It is followed only as far as its first slip."""
    for _ in range(300):
        if problem.finished or problem.slipped:
            break
        for event in child(problem, rng):
            problem.act_on(event)
        settle(problem)
    return problem.finished and problem.unaided


def moves_up(name, level, child, problems=20):
    """Does a child reach the next level within this many problems?"""
    rng, evidence = Random(level), Evidence()
    for n in range(problems):
        unaided = attempt(pose(name, level, 1, n), child, rng)
        record = ProblemRecord(name, level, str(n), "", "", shown=False, unaided=unaided)
        evidence.add(replace(record, finished=True))
        if evidence.level > level:
            return True
    return False


def solver(problem, rng):
    """Makes no slip, which shows that moving up is possible at all."""
    return [str(problem.next_tap())]
