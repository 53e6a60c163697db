"""Every problem that can be projected, and the answers that a class might give to it."""

import re
from random import Random

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.engine import Card
from fantan_edu.practice.answer_picture import draw_answer
from fantan_edu.practice.answer_words import describe_answer
from fantan_edu.practice.given_answer import items_of
from fantan_edu.practice.one_answer import OneAnswer
from fantan_edu.practice.problem import Problem, make_task
from fantan_edu.stage.actions import Command
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.stage.window import holds
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator
from fantan_edu.web.live.poll_question import PollQuestion
from fantan_edu.web.live.poll_results import pages_of, results_stage
from tests.support.scenes import overlap

SMALLEST_PICTURE = Box(0, 0, 388, 146)  # with four answers on the wide stage
TASKS = {name: lesson.makers[name] for lesson in LESSONS for name in lesson.tasks}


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
            targets += [it.action for it in stage.items if it.tap and it.kind == "card"] * 9
        work.act(rng.choice(targets) if targets else Command.TICK)
    return work


def answer_at_random(question, children, seed=0):
    """Have one child give the right answer, and the others tap at random."""
    rng = Random(seed)
    question.answers["0"] = OneAnswer(question.task).solve()
    for child in range(1, children):
        question.answers[str(child)] = random_answer(question.task, rng).answer
    return question


def results(question, language="en", tall=False):
    """The stage of each page of the answers."""
    for page in pages_of(question):
        yield results_stage(question, page, Translator(language, question.task.faces, tall))


def check_question(question):
    """What must hold of the pictures of any answers to any question."""
    verdicts = {(answer.given, answer.right) for answer in question.answers.values()}
    answers = [answer for answer, _ in question.tallies()]
    assert len(verdicts) == len(answers), "a right answer and a wrong one are counted together"
    _check_pictures(question, answers)
    for language in LANGUAGES:
        _check_descriptions(question, answers, language)
    _check_pages(question)


def _check_pictures(question, answers):
    pictures = set()
    for answer in answers:
        source = question.stage_of(answer, Translator(faces=question.task.faces))
        draw_answer(stage := Stage(source.translator), source, answer.given, SMALLEST_PICTURE)
        pictures.add(tuple(stage.items))
        for item in stage.items:
            assert holds(SMALLEST_PICTURE.inset(-3), item.box), f"{answer}: {item.id} is cut"
            assert not (item.tap or item.label), f"{answer}: {item.id} is more than a picture"
        cards = [item for item in items_of(source, answer.given.things) if item.kind == "card"]
        for card in cards:
            _check_card(stage, card, least=88 if len(cards) == 1 else 44)
        if answer.given.number is not None:
            [shown] = stage.items
            assert (shown.text, shown.size >= 60) == (str(answer.given.number), True)
    assert len(pictures) == len(answers), "two different answers look the same"


def _check_card(stage, card, least):
    def shows_it(item):
        if item.kind != "card" or not isinstance(card.action, Card):
            return item.art == card.art
        tile = Stage(stage.translator).card("", card.action, item.box, tile=True)
        return item.art in (card.art, tile.art)

    hers = max(filter(shows_it, stage.items), key=lambda item: item.box.h)
    assert max(hers.box[2:]) >= least, f"{card.id} is only {hers.box}"
    above = stage.items[stage.items.index(hers) + 1 :]
    assert not any(overlap(hers.box, item.box) for item in above), f"{card.id} is covered"


def _check_descriptions(question, answers, language):
    descriptions = set()
    for answer in answers:
        source = question.stage_of(answer, Translator(language, question.task.faces))
        descriptions.add(words := describe_answer(source, answer.given))
        assert words.strip(", ") == words != "", answer
        assert not re.search(r"\b(place|lugar) \d", words) or "place:" in answer.given.spots[0]
        for card in items_of(source, answer.given.things):
            if isinstance(card.action, Card):
                assert source.translator(card.action) in words or card.label in words
    assert len(descriptions) == len(answers), f"two answers sound the same: {descriptions}"


def _check_pages(question):
    def drawn():
        return [stage.items for tall in (False, True) for stage in results(question, tall=tall)]

    honest, before = question.answers, drawn()
    for items in before:
        bars = [item.box for item in items if item.fill == "sky" and item.box.h == 32]
        cards = [item.box for item in items if item.kind == "card"]
        assert bars
        assert not any(overlap(bar, card) for bar in bars for card in cards), "a bar hides a card"
    # Neither the verdicts nor who was first may change anything, until the reveal.
    question.answers = {id: it._replace(right=not it.right) for id, it in reversed(honest.items())}
    assert drawn() == before
    question.answers, question.revealed = honest, True
    marks = 0
    for stage in results(question):
        assert len({item.id for item in stage.items}) == len(stage.items)
        assert all(holds(stage.box, item.box) for item in stage.items)
        marks += sum(item.label == "Right" for item in stage.items)
    assert marks == len({answer.given for answer in honest.values() if answer.right})
