"""Every problem that can be projected, and the answers that a class might give to it."""

from random import Random

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.practice.one_answer import OneAnswer
from fantan_edu.practice.problem import Problem, make_task
from fantan_edu.practice.task import Task
from fantan_edu.stage.actions import Command
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.phrases import Translator
from fantan_edu.web.live.poll_question import PollQuestion

TASKS = {
    name: maker
    for lesson in LESSONS
    for name, maker in lesson.makers.items()
    if isinstance(maker, type) and issubclass(maker, Task)
}


def questions_of(name, level, seed):
    """A question for each step of a problem."""
    problem, asked = Problem(make_task(TASKS[name], level, seed, 1)), None
    while not problem.finished:
        if asked is None or (problem.waiting and problem.steps != asked):
            asked = problem.steps
            yield PollQuestion(problem)
        problem.solve_a_little()


def random_answer(task, rng):
    """A child's work after she has tapped at random until her answer was taken."""
    work = OneAnswer(task)
    while work.answer is None:
        work.problem.draw(stage := Stage(Translator()))
        targets = [item.action for item in stage.items if item.tap]
        # She is likelier to hold a few cards than all of them.
        if sum(item.chosen for item in stage.items) < rng.randint(1, 3):
            targets = [
                it.action for it in stage.items if it.tap and it.kind == "card"
            ] * 9 + targets
        work.act(rng.choice(targets) if targets else Command.TICK)
    return work


def answer_at_random(question, children, seed=0):
    """Have one child give the right answer, and the others tap at random."""
    rng = Random(seed)
    question.answers["0"] = OneAnswer(question.task).solve()
    for child in range(1, children):
        question.answers[str(child)] = random_answer(question.task, rng).answer
    return question
