"""Doing the steps of a lesson's page, as a learner who gets everything right."""

from random import Random

from fantan_edu.course.is_it_fair.lab import Lab
from fantan_edu.course.keeping_score.pad import ScorePad
from fantan_edu.course.typed_questions import find_question
from fantan_edu.practice.practice import Practice
from fantan_edu.table.replay import Replay
from fantan_edu.table.table import Table
from fantan_edu.trail.journal_boxes import box_name
from tests.support.tables import play_on


def right_answer(step):
    return str(find_question(step.question.arguments["topic"], step.question.name)[1].answer)


def check_button(step):
    return f"check:{box_name(step.question)}"


def do_step(child):
    """Do the step on show, until the gold arrow leads to the next."""
    step = child.outer.step
    if step.question:
        child.send(type="tap", id=check_button(step), text=right_answer(step))
    child.tap(*[id for id in child.targets if id.startswith("reveal:")])
    return finish_table(child.tap("!start")) if step.table else child


def finish_table(child):
    """Work at the open table of a step until the step is done."""
    rng, onward = Random(1), f"!onward:{child.outer.at}"
    for _ in range(1000):
        if child.wait().gold == [onward]:
            return child
        _work_at_the_table(child, rng)
    raise AssertionError(f"{child.outer.step.name} is never done")


def _work_at_the_table(child, rng):
    activity = child.activity
    if isinstance(activity, Table) and not activity.game.over:
        play_on(child)
    elif isinstance(activity, Replay):
        child.tap("last")
    elif getattr(activity, "problem", None) and not activity.problem.finished:
        child.solve()
    elif isinstance(activity, Practice | Table):
        child.tap(*child.gold)
    elif isinstance(activity, ScorePad):
        entering = (
            ("pad:0", "pad:enter") if activity.sheet else ("player:fox", "player:owl", "start")
        )
        child.tap(*entering)
    elif isinstance(activity, Lab):
        child.tap("play:100")
    else:
        child.tap(rng.choice(child.targets + child.gold))
