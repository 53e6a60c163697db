"""Lesson 08's stories."""

import re
from itertools import permutations, product

import pytest

from fantan_edu.course.domino_tan.stories import FrogsStories
from fantan_edu.course.domino_tan.story import Story
from fantan_edu.practice.problem import Problem, make_task
from fantan_edu.practice.task import Right, Wrong
from fantan_edu.stage.actions import Command, Number
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator

CHANGES = {"up", "down", "gets", "lays"}


def problems(level, count=60):
    return [make_task(FrogsStories, level, seed, 0) for seed in range(count)]


def one_of_each_story():
    tasks = (task for level in (1, 2, 3) for task in problems(level))
    return list({(task.story.kind, task.story.unknown): task for task in tasks}.values())


def owl_has_5_and_frog_8():
    [task] = problems(2, 1)
    task.story, task.tiles = Story("more", 5, 8, "change"), list("58?+−")
    return Problem(task)


def hand_in(problem, pieces):
    for piece in pieces:
        problem.act_on(f"tile:{piece}")
    return problem.act_on(f"check:{pieces}")


@pytest.mark.parametrize(
    ("level", "unknown", "kinds"),
    [(1, "end", CHANGES), (2, "change", CHANGES | {"more"}), (3, "start", CHANGES)],
)
def test_each_level_hides_its_own_number_and_stays_within_13(level, unknown, kinds):
    stories = [task.story for task in problems(level)]
    assert {story.kind for story in stories} == kinds
    for story in stories:
        assert story.unknown == unknown
        assert len(set(story.numbers.values()) & set(range(1, 14))) == 3
        assert (story.end > story.start) == (story.kind in ("up", "gets", "more"))


def test_the_words_and_the_picture_give_both_known_numbers_and_never_the_unknown():
    for task, language, tall in product(one_of_each_story(), LANGUAGES, (False, True)):
        translator = Translator(language, tall=tall)
        told = re.findall(r"\d+", translator(task.story.words))
        assert sorted(map(int, told)) == task.story.known
        task.draw(stage := Stage(translator))
        # The row's empty places are named by their numbers, so that they can be counted along.
        picture = [item for item in stage.items if item.kind not in ("place", "button")]
        shown = re.findall(r"\d+", " ".join(f"{item.text} {item.label}" for item in picture))
        assert sorted(set(map(int, shown))) == task.story.known


def test_just_the_four_true_equations_are_accepted():
    accepted = set()
    for (first, second, result), sign in product(permutations("58?"), "+−"):
        hand_in(problem := owl_has_5_and_frog_8(), pieces := first + sign + second + result)
        if problem.slipped:
            assert not any(problem.task.boxes)
        else:
            accepted.add(pieces)
    assert accepted == {"5+?8", "?+58", "8−5?", "8−?5"}


def test_she_solves_the_equation_that_she_wrote():
    problem = owl_has_5_and_frog_8()
    assert Translator()(hand_in(problem, "8−5?")) == "Yes! What is 8 minus 5?"
    assert isinstance(problem.task.tap(Number(13)), Wrong)
    assert isinstance(verdict := problem.task.tap(Number(3)), Right)
    assert Translator()(verdict.words) == "Yes! 8 minus 5 is 3."


def test_a_tile_can_be_taken_back_and_a_sign_changed():
    problem = owl_has_5_and_frog_8()
    for piece in "85−8+?":
        problem.act_on(f"tile:{piece}")
    assert problem.task.boxes == ["?", "+", "5", ""]


def test_every_story_has_its_hints_for_both_steps_in_both_languages():
    for task in one_of_each_story():
        problem, said = Problem(task), []
        for step in (0, 1):
            said += [problem.act(Command.HINT) for _ in range(3)]
            while problem.steps == step:
                problem.solve_a_little()
        assert problem.finished
        for translator in map(Translator, LANGUAGES):
            assert len(set(map(translator, said))) == 6
