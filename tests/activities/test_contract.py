"""What every lesson's activities promise. Run one lesson's with `-k TOPIC`."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fantan_edu.activities.activity import about
from fantan_edu.activities.catalogue import LESSONS, make_activity
from fantan_edu.activities.practice import Practice
from fantan_edu.activities.problem import HINT, TICK, Problem, make_task
from fantan_edu.activities.stage import Stage
from fantan_edu.activities.task import LEVELS
from fantan_edu.tutor.ladder import Rung
from fantan_edu.tutor.phrases import LANGUAGES, Voice
from tests.support.learner import Learner
from tests.support.scenes import check_scene

pytestmark = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.topic)


def practices(lesson):
    made = [make_activity(name) for name in lesson.makers]
    return [activity for activity in made if isinstance(activity, Practice)]


def targets(problem):
    stage = Stage(Voice())
    problem.draw(stage)
    return [item.id for item in stage.items if item.tap]


def solve(problem):
    for _ in range(600):
        if problem.finished:
            return
        problem.act("probe:0") if problem.task.help.probing else problem.solve_a_little()
    raise AssertionError(f"{problem.task} is never finished by next_tap()")


def test_the_main_activity_is_a_practice_and_every_activity_has_its_words(lesson):
    assert practices(lesson)[0].name == next(iter(lesson.makers))
    for voice in map(Voice, LANGUAGES):
        assert all(voice(about(name, "title")) for name in lesson.makers)
        for practice in practices(lesson):
            assert len({voice(about(practice.name, f"level_{level}")) for level in LEVELS}) == 3


@settings(max_examples=12)
@given(seed=st.integers(0, 10**6))
def test_every_problem_can_be_solved_without_a_slip(lesson, seed):
    for practice in practices(lesson):
        for level in LEVELS:
            problem = Problem(make_task(practice.kind, level, seed, 0))
            assert not problem.finished
            solve(problem)
            assert problem.unaided
            assert problem.steps > 0


def test_problems_are_fresh_but_a_seed_repeats_them(lesson):
    def picture(kind, level, number):
        task, stage = make_task(kind, level, 1, number), Stage(Voice())
        task.draw(stage)
        return repr((task.prompt(), stage.items))

    for practice in practices(lesson):
        for level in LEVELS:
            pictures = [picture(practice.kind, level, number) for number in range(10)]
            assert len(set(pictures)) >= 4, (practice.name, level)
            assert pictures[0] == picture(practice.kind, level, 0)


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_taps_leave_a_sound_scene_and_a_problem_that_can_still_be_solved(lesson, language):
    rng = Random(language)
    for name in lesson.makers:
        for level in LEVELS:
            child = Learner(name, level, seed=rng.randrange(999), language=language)
            practice = isinstance(child.activity, Practice)
            check_scene(child.scene, tallest=396 if practice else 560)
            if practice:
                child.start()
            for _ in range(30):
                if child.scene["tick"] is not None:
                    child.send(type="tick")
                else:
                    own = [c["id"] for c in child.scene["controls"] if c["enabled"]]
                    extra = [id for id in own if id in (HINT, "!next") or not practice]
                    choices = [id for id in child.targets + extra if id not in ("!cover", "!who")]
                    child.tap(rng.choice(choices))
                check_scene(child.scene, tallest=396 if practice else 560)
            if practice and "!again" not in child.targets:
                check_scene(child.solve().scene)


def test_hints_climb_from_a_question_to_a_picture_to_the_answer(lesson):
    for practice in practices(lesson):
        for level in LEVELS:
            child = Learner(practice.name, level).start()
            before, captions, pictures = child.items, [], []
            for _ in range(3):
                captions.append(child.tap(HINT).caption)
                pictures.append(child.items)
            assert len(set(captions)) == 3, (practice.name, level)
            assert "?" in captions[0], (practice.name, level)
            assert pictures[1] != before, f"{practice.name} level {level} draws no picture"
            assert "hand" in pictures[2]
            assert child.task.help.rung is Rung.ANSWER


def test_tapping_at_random_almost_never_solves_a_problem_unaided(lesson):
    # Moving up takes four unaided problems out of five, so luck this rare cannot do it.
    rng = Random(0)
    for practice in practices(lesson):
        for level in LEVELS[:-1]:
            lucky = 0
            for number in range(50):
                problem = Problem(make_task(practice.kind, level, 3, number))
                for _ in range(200):
                    if problem.finished or problem.slipped:
                        break
                    moving = problem.task.pause is not None
                    problem.act(TICK if moving else rng.choice(targets(problem)))
                lucky += problem.finished and problem.unaided
            assert lucky <= 3, f"{practice.name} level {level}: {lucky} of 50 by luck"


def test_a_reload_resumes_in_the_middle_of_a_problem(lesson):
    for practice in practices(lesson):
        child = Learner(practice.name, 2).start()
        for _ in range(3):
            if not child.activity.problem.finished:
                child.tap(child.task.next_tap()).wait()
        again = Learner(practice.name, 2, store=child.store).start()
        assert again.activity.scene().stage.items == child.activity.scene().stage.items


def test_the_main_activity_prints_with_an_answer(lesson):
    kind = practices(lesson)[0].kind
    for level in LEVELS:
        for number in range(4):
            task = make_task(kind, level, 1, number)
            exercise = task.on_paper(Stage(Voice("en", task.faces)))
            assert exercise.question
            assert exercise.answer
            assert "tap" not in exercise.question.lower().split()
