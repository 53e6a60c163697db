"""What every lesson's activities promise. Run one lesson's with `-k TOPIC`."""

import json
from copy import deepcopy
from itertools import cycle
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fantan_edu.course.catalogue import ABOUT, LESSONS, make_activity
from fantan_edu.practice.odds import Snapshot
from fantan_edu.practice.practice import Practice
from fantan_edu.practice.problem import Problem, make_task
from fantan_edu.records.attempts import LEVELS
from fantan_edu.stage.actions import Command, Number
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.ladder import Rung
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator
from tests.support.children import Child
from tests.support.learner import Learner
from tests.support.offers import check_offers
from tests.support.records import logged, problems_done
from tests.support.scenes import check_on_devices, check_scene
from tests.support.tour import lesson_scenes

pytestmark = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.topic)

ENOUGH_CONTENTS = 12
# Levels whose mathematics has fewer problems than that, and how many it has.
FEWER_CONTENTS = {
    ("crazy.stairs", 1): 4,
    ("chances.list", 1): 2,
    ("chances.list", 2): 3,
    ("chances.list", 3): 3,
    ("ways.orders", 1): 3,
    ("ways.orders", 2): 4,
    ("ways.triangle", 1): 2,
    ("ways.triangle", 2): 4,
    ("ways.triangle", 3): 4,
}


def practices(lesson):
    made = [make_activity(name) for name in lesson.makers]
    return [activity for activity in made if isinstance(activity, Practice)]


def scene_of(problem):
    problem.draw(stage := Stage(Translator()))
    return stage.items


def targets(problem):
    return [item.id for item in scene_of(problem) if item.tap]


def really_given(problem, taps):
    """The verdict on these taps, each made on a live target, with a number typed on the pad."""
    verdicts, judge = [], problem.task.tap
    problem.task.tap = lambda action: verdicts.append(judge(action)) or verdicts[-1]
    for tap in taps:
        ids = [str(tap)]
        if isinstance(tap, Number) and str(tap) not in targets(problem):
            erasing = ["erase"] * problem.task.digits
            ids = [f"pad:{key}" for key in (*erasing, *str(tap.value), "enter")]
        for id in ids:
            problem.act_on(id)
    return verdicts[-1]


def solve(problem):
    for _ in range(600):
        if problem.finished:
            return
        problem.act_on("probe:0") if problem.task.help.probing else problem.solve_a_little()
    raise AssertionError(f"{problem.task} is never finished by next_tap()")


def test_the_main_activity_is_a_practice_and_every_activity_has_its_words(lesson):
    assert practices(lesson)[0].name == next(iter(lesson.makers))
    assert lesson.activities.keys() == lesson.makers.keys()
    for translator in map(Translator, LANGUAGES):
        assert all(translator(ABOUT[name].title) for name in lesson.makers)
        for practice in practices(lesson):
            assert len({translator(practice.about.levels[level - 1]) for level in LEVELS}) == 3


def test_its_picture_is_its_own_and_is_a_small_square_of_plain_shapes(lesson):
    assert [other for other in LESSONS if other.picture == lesson.picture] == [lesson]
    assert len(lesson.picture) < 3000
    assert lesson.picture.startswith("<svg ")
    picture = ElementTree.fromstring(lesson.picture)
    assert picture.attrib == {"viewBox": "0 0 64 64"}
    for shape in picture.iterfind(".//*"):
        assert shape.tag.rpartition("}")[2] in ("rect", "circle", "path", "g")
        assert "id" not in shape.attrib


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
        task, stage = make_task(kind, level, 1, number), Stage(Translator())
        task.draw(stage)
        return repr((task.prompt(), stage.items))

    for practice in practices(lesson):
        for level in LEVELS:
            pictures = [picture(practice.kind, level, number) for number in range(10)]
            assert len(set(pictures)) >= 4, (practice.name, level)
            assert pictures[0] == picture(practice.kind, level, 0)


def test_each_level_has_enough_really_different_problems(lesson):
    too_few = {}
    for practice in practices(lesson):
        for level in LEVELS:
            contents = set()
            for seed in range(200):
                contents.add(json.dumps(make_task(practice.kind, level, seed, 0).content()))
                if len(contents) == ENOUGH_CONTENTS:
                    break
            else:
                too_few[practice.name, level] = len(contents)
    declared = {key: count for key, count in FEWER_CONTENTS.items() if key[0] in lesson.makers}
    assert too_few == declared


def test_the_odds_are_what_tapping_really_gives(lesson):
    rng = Random(0)
    for practice in practices(lesson):
        for level in LEVELS:
            problem = Problem(make_task(practice.kind, level, 2, 0))
            for _ in range(rng.randrange(4)):
                further = deepcopy(problem)
                further.solve_a_little()
                problem = further if further.waiting else problem
            on_show = scene_of(problem)
            trials = list(Snapshot(problem.task).trials())
            assert scene_of(problem) == on_show
            for taps, verdict, _ in rng.sample(trials, min(len(trials), 8)):
                assert really_given(deepcopy(problem), taps) == verdict, (practice.name, taps)


def test_each_step_is_recorded_with_its_odds_and_the_last_finishes_the_problem(lesson):
    for practice in practices(lesson):
        for level in LEVELS:
            child = Child(level).sit(practice.name, level, problems=1)
            [record] = problems_done(child.store)
            assert record.unaided, (practice.name, level)
            assert record.finished, (practice.name, level)
            assert all(0 < step.right_choices <= step.choices for step in logged(child.store))


def test_any_taps_leave_a_sound_scene_and_a_problem_that_can_still_be_solved(lesson):
    rng, languages = Random(lesson.topic), cycle(LANGUAGES)
    for name in lesson.makers:
        for level in LEVELS:
            child = Learner(name, level, seed=rng.randrange(999), language=next(languages))
            practice = isinstance(child.activity, Practice)
            check_scene(child.scene, tallest=396 if practice else 560)
            if practice:
                child.start()
            for _ in range(30):
                if child.scene["tick"] is not None:
                    child.send(type="tick")
                else:
                    own = [c["id"] for c in child.scene["controls"] if c["enabled"]]
                    extra = [id for id in own if id in (Command.HINT, "!next") or not practice]
                    choices = [id for id in child.targets + extra if id not in ("!cover", "!who")]
                    child.tap(rng.choice(choices))
                check_scene(child.scene, tallest=396 if practice else 560)
            if practice and "!again" not in child.targets:
                check_scene(child.solve().scene)


@pytest.mark.sweep
def test_every_screen_fits_a_phone_and_a_tablet(lesson):
    """test_words_fit.py does the same in both languages, as it measures their words."""
    for scene in lesson_scenes(lesson, "en"):
        check_scene(scene, tallest=560)
        check_on_devices(scene)
        check_offers(scene)


def test_turning_the_device_keeps_a_sound_scene_and_loses_nothing(lesson):
    rng = Random(lesson.topic)
    for name in lesson.makers:
        for level in LEVELS:
            child = Learner(name, level, language=rng.choice(LANGUAGES), shape="tall")
            tallest = 396 if isinstance(child.activity, Practice) else 560
            if isinstance(child.activity, Practice):
                child.start()
            for _ in range(12):
                upright = child.activity.scene()
                assert child.scene["shape"] == "tall"
                check_scene(child.scene, tallest)
                targets = child.targets
                check_scene(child.turn("wide").scene, tallest)
                assert sorted(child.targets) == sorted(targets)
                assert child.turn("tall").activity.scene().stage.items == upright.stage.items
                if child.scene["tick"] is not None:
                    child.send(type="tick")
                else:
                    own = [c["id"] for c in child.scene["controls"] if c["enabled"]]
                    child.tap(rng.choice([id for id in child.targets + own if id != "!who"]))


def test_hints_climb_from_a_question_to_a_picture_to_the_answer(lesson):
    for practice in practices(lesson):
        for level in LEVELS:
            child = Learner(practice.name, level).start()
            before, captions, pictures = child.items, [], []
            for _ in range(3):
                captions.append(child.tap(Command.HINT).caption)
                pictures.append(child.items)
            assert len(set(captions)) == 3, (practice.name, level)
            assert "?" in captions[0], (practice.name, level)
            assert pictures[1] != before, f"{practice.name} level {level} draws no picture"
            assert "hand" in pictures[2]
            assert child.task.help.rung is Rung.ANSWER


@pytest.mark.sweep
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
                    problem.act_on(Command.TICK if moving else rng.choice(targets(problem)))
                lucky += problem.finished and problem.unaided
            assert lucky <= 3, f"{practice.name} level {level}: {lucky} of 50 by luck"


def test_a_reload_resumes_in_the_middle_of_a_problem(lesson):
    for practice in practices(lesson):
        child = Learner(practice.name, 2).start()
        for _ in range(3):
            if not child.activity.problem.finished:
                child.tap(child.next_tap()).wait()
        again = Learner(practice.name, 2, store=child.store).start()
        assert again.activity.scene().stage.items == child.activity.scene().stage.items
