"""Working on one problem, with no screen."""

from fantan_edu.practice.problem import Problem
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator


def after(task, *taps):
    """The problem after these taps. Any help that they bring must have three different rungs."""
    problem = Problem(task)
    for tap in taps:
        problem.act_on(tap)
    for translator in map(Translator, LANGUAGES):
        if ladder := task.help.ladder:
            assert len({translator(ladder.words(rung)) for rung in (1, 2, 3)}) == 3
    return problem
