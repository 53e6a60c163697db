"""What lessons 01 to 06 have in common: problems told apart, hints, and the projector."""

import json
import re

import pytest

from fantan_edu.course.catalogue import LESSONS, make_activity
from fantan_edu.engine import Card
from fantan_edu.practice.practice import Practice
from fantan_edu.records.attempts import LEVELS
from fantan_edu.stage.actions import Command
from fantan_edu.tutor.phrases import Translator
from tests.support.counters import first, pose, put, seen
from tests.support.learner import Learner
from tests.support.records import keys_with

NAMES = [
    name
    for lesson in LESSONS[:6]
    for name in lesson.makers
    if isinstance(make_activity(name), Practice)
]


def hint(problem):
    return Translator()(problem.act(Command.HINT))


def overlap(one, other):
    across = one.x < other.right and other.x < one.right
    return across and one.y < other.bottom and other.y < one.bottom


@pytest.mark.parametrize("name", ["counting_up.hop", "counting_down.mirror", "order.stairs"])
def test_a_problem_in_another_suit_with_another_hand_is_the_same_problem(name):
    def mathematics(task):
        return (task.top, *task.laid) if name == "order.stairs" else (task.start, *task.route)

    problems = [pose(name, 1, seed) for seed in range(60)]
    pairs = {(mathematics(problem.task), problem.id) for problem in problems}
    assert len(pairs) == len(dict(pairs)) == len({id for _, id in pairs}) < 20


@pytest.mark.parametrize(
    ("name", "level", "steps"),
    [
        ("counting_up.one_more", 1, 1),
        ("counting_down.one_less", 3, 1),
        ("counting_up.hidden", 2, 1),
        ("counting_down.hop", 2, 1),
        ("order.count", 2, 1),
        ("sorting.graph", 2, 1),
        ("sorting.mats", 3, 6),
        ("little.fill", 1, 1),
    ],
)
def test_the_projector_answers_one_question_at_a_time(name, level, steps):
    child = Learner(name, level).as_grown_up("!project").wait()
    problem = child.activity.projector.problem
    child.tap("!reveal").wait()
    assert (problem.steps, problem.finished) == (steps, False)
    if "!reveal" not in child.controls:
        child.tap("!project").wait()
    child.tap("!reveal").wait()
    assert problem.steps == 2 * steps


@pytest.mark.parametrize(
    "name", ["counting_up.one_more", "counting_down.hidden", "order.count", "sorting.mats"]
)
def test_the_projector_leaves_an_answer_up_until_next_is_pressed(name):
    child = Learner(name, 3).as_grown_up("!project").tap("!reveal").wait()
    problem, answer = child.activity.projector.problem, child.items
    assert not problem.waiting
    child.tap("!project")
    assert problem.waiting
    assert child.items != answer


def test_a_hint_names_the_colour_of_the_card_now_chosen():
    problem = first("sorting.mats", 1, lambda task: task.first_loose().suit in "DH")
    hint(problem)
    problem.act(next(card for card in problem.task.loose if card.suit in "CS"))
    assert hint(problem).startswith("Look: black.")


@pytest.mark.parametrize("name", ["sorting.mats", "sorting.secret", "order.match", "order.stairs"])
def test_hints_lead_to_the_place_of_the_card_now_chosen(name):
    problem = pose(name, 2)
    task = problem.task
    hint(problem)
    other = next(card for card in task.loose if task.home(card) != task.home(task.focus))
    problem.act(other)
    hint(problem)
    hint(problem)
    problem.solve_a_little()
    assert other not in task.loose


@pytest.mark.parametrize("name", ["little.check", "little.fill", "fan_tan.turn"])
def test_hints_on_a_row_are_about_the_fitting_card_now_chosen(name):
    problem = first(name, 1 if name == "little.check" else 2, lambda task: len(task.fitting) > 1)
    other = problem.task.fitting[-1]
    hint(problem)
    problem.act(other)
    hint(problem)
    assert Translator()(other) in hint(problem).lower()


def test_a_first_hint_for_a_chosen_card_does_not_mark_its_place_on_the_stairs():
    problem = pose("order.stairs", 2)
    problem.act(max(problem.task.loose))
    assert hint(problem).endswith("Where does your card live?")
    assert "?" not in [item.text for item in seen(problem)]


@pytest.mark.parametrize("level", LEVELS)
def test_the_bubble_hides_no_card_of_the_jumble(level):
    for card in pose("sorting.mats", level).task.loose:
        problem = pose("sorting.mats", level)
        problem.act(card)
        hint(problem)
        hint(problem)
        bubble = next(item.box for item in seen(problem) if item.id == "clue").inset(-5)
        assert not any(overlap(bubble, box) for box in problem.task.loose.spots.values())


def test_a_misread_card_is_counted_clear_of_the_other_cards():
    problem = first("counting_up.one_more", 2, lambda task: task.wanted.rank == 6)
    problem.solve_a_little()
    wanted = problem.task.wanted
    cards = [item.box for item in seen(problem) if item.kind == "card"]
    put(problem, Card(9, wanted.suit), wanted)
    hint(problem)
    (counted,) = [
        item.box for item in seen(problem) if item.kind == "card" and item.box not in cards
    ]
    assert not any(overlap(counted, box) for box in cards)


@pytest.mark.parametrize("name", NAMES)
def test_no_sentence_is_said_twice_running(name):
    for level in LEVELS:
        problem = pose(name, level)
        while not problem.finished:
            words = problem.solve_a_little()
            said = re.findall(r"\w[^.!?]*[.!?]", Translator()(words)) if words else []
            assert len(set(said)) == len(said), said


def test_taps_saved_for_a_problem_that_has_since_changed_are_not_held_against_her():
    # Every climb at this level once went from 7 to 10; an 8 may now be a decoy.
    def eight_is_a_decoy(task):
        return task.start != 7 and Card(8, task.suit) in task.hand

    name = "counting_up.hop"
    seed = next(n for n in range(99) if eight_is_a_decoy(pose(name, 1, n, 1).task))
    child = Learner(name, seed=seed).choose("fox").start()
    store, suit = child.store, pose(name, 1, seed, 1).task.suit
    (key,) = keys_with(store, f"{name}-0")
    record = json.loads(store.read(key))
    record["course"].update(number=1, solved=1, tried=1, events=[f"8{suit}", f"at:{suit}:8"])
    store.write(key, json.dumps(record))

    child = Learner(name, seed=seed, store=store).choose("fox").start()
    assert (child.task.level, child.scene["progress"][0]) == (1, 1)
    assert (child.activity.problem.events, child.activity.problem.unaided) == ([], True)

    child.tap(f"8{suit}", f"at:{suit}:8")
    assert Learner(name, seed=seed, store=store).choose("fox").start().activity.problem.slipped
