from random import Random

import pytest

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.course.next_step import STEPS, Why, next_step
from fantan_edu.progress.advice import SLIPS
from fantan_edu.records.store import MemoryStore
from fantan_edu.tutor.ladder import Slip
from tests.support.attempts import Child
from tests.support.learner import Learner
from tests.support.records import findings_of

WRONG = ("", "", "")


def advice(child, **options):
    step = next_step(child.findings, **options)
    return step.activity, step.level, step.why


@pytest.mark.parametrize(
    ("secure_in", "expected"),
    [
        ("little.team", ("fan_tan.turn", 1, Why.NEW)),
        ("domino.start", ("domino.hops", 1, Why.NEW)),
        ("strategy.follow", ("strategy.follow", 3, Why.NEW)),
    ],
)
def test_success_leads_to_the_next_thing_not_done(secure_in, expected):
    assert advice(Child().problems(5, secure_in, 2)) == expected


def test_a_child_who_is_always_right_is_sent_through_the_course_in_order():
    child, offered = Child(), []
    for _ in range(2 * len(STEPS)):
        activity, level, why = advice(child)
        if why is Why.NEW:
            offered.append(activity)
        child.sit().problems(4, activity, level or 2)
    assert offered == [step.activity for step in STEPS]
    assert advice(child)[1:] == (3, Why.PRACTISE)


@pytest.mark.parametrize("answers", [WRONG, (True, "", True), *([slip] * 3 for slip in Slip)])
def test_trouble_never_leads_onward(answers):
    for position, step in enumerate(STEPS):
        for level in (1, 2):
            found = next_step(Child().problems(5, step.activity, level, answers).findings)
            assert found.position <= position
            assert found.why is not Why.NEW


def test_guessing_goes_down_a_level_then_to_what_it_builds_on_then_back():
    child = Child().problems(5, "little.fill", 2, WRONG)
    assert advice(child) == ("little.fill", 1, Why.EASIER)
    assert advice(child.problems(5, "little.fill", 1, WRONG)) == (
        "counting_down.hidden",
        1,
        Why.EASIER,
    )
    assert advice(child.problems(5, "counting_down.hidden", 2)) == ("little.fill", 1, Why.PRACTISE)


def test_trouble_is_not_forgotten_when_she_does_something_else_well():
    child = Child().problems(5, "counting_up.hop", 2, (True, "", True))
    assert advice(child.problems(5, "little.team", 2)) == ("counting_up.hop", 1, Why.PRACTISE)


def test_the_earliest_trouble_is_seen_to_first():
    child = Child()
    for activity in ("order.count", "counting_up.hop"):
        child.problems(5, activity, 1, (True, "", True))
    assert advice(child.problems(5, "little.team", 2))[0] == "order.count"


def test_three_misses_running_go_down_a_level_and_one_success_is_not_sent_back():
    child = Child().problems(2, "counting_up.hop", 2, (True, "", True))
    assert advice(child)[1] == 2
    assert advice(child.problem("counting_up.hop", 2, (True, "", True)))[1] == 1
    guesser = Child().problems(5, "little.fill", 1, WRONG).problem("little.fill", 1)
    assert advice(guesser) == ("little.fill", 1, Why.PRACTISE)


def test_a_fluent_child_spends_little_time_at_level_1():
    child = Child().problems(5, "counting_up.hop", 2)
    assert advice(child) == ("counting_up.one_more", 1, Why.NEW)
    assert advice(child.problems(3, "counting_up.hop", 2)) == ("counting_up.one_more", 2, Why.NEW)
    assert advice(child.problems(5, "counting_up.check", 2)) == ("counting_down.hop", 1, Why.NEW)
    assert advice(child.problem("counting_down.hop", 1)) == ("counting_down.hop", 2, Why.PRACTISE)


def test_errors_of_a_slip_that_she_has_outgrown_do_not_turn_into_guesses():
    child = Child().problems(5, "counting_down.hop", 2, ["swapped"] * 3)
    findings = child.sit().problems(8, "counting_down.mirror", 2).findings
    assert [pattern.slip for pattern in findings.retired] == [Slip.SWAPPED]
    assert findings.standing({"counting_down.hop"}).status == "needs help"


def test_going_back_over_old_work_does_not_move_her_back():
    child = Child().problems(5, "domino.start", 2).problems(5, "order.count", 2)
    assert advice(child) == ("domino.hops", 1, Why.NEW)


def test_a_slip_leads_to_its_cure():
    step = next_step(Child().problems(5, "fan_tan.turn", 2, ["colour"] * 3).findings)
    assert step[1:] == ("sorting.mats", 2, Why.CURE, Slip.COLOUR)


def test_a_level_with_few_problems_does_not_hold_her_for_ever():
    child = Child().problems(8, "ways.grid", 2, problem="the only one")
    assert child.findings.standing({"ways.grid"}).status != "secure"
    assert advice(child) == ("ways.triangle", 2, Why.NEW)


def test_a_new_child_starts_at_the_beginning_or_where_she_is_placed():
    assert advice(Child()) == ("sorting.mats", 1, Why.NEW)
    assert advice(Child(), placed_at=12) == ("chances.list", 1, Why.NEW)
    assert advice(Child().problems(9, "table", 0, [True])) == ("little.fill", 1, Why.NEW)


def test_any_record_at_all_has_a_next_step():
    rng = Random(1)
    activities = [step.activity for lesson in LESSONS for step in lesson.steps] + ["table", "gone"]
    for _ in range(100):
        child = Child()
        for activity in rng.sample(activities, 4):
            answers = [rng.choice([True, True, "", "unheard of", *Slip])] * 3
            child.problems(rng.randint(1, 6), activity, rng.randint(0, 4), answers)
        step = next_step(child.findings)
        assert step.activity in step.lesson.makers
        assert step.level in (None, 1, 2, 3)


def test_a_device_gives_each_child_her_own_next_step():
    store = MemoryStore()
    Learner("order.count", store=store).choose("fox").start().solve()
    steps = [next_step(findings_of(store, name)).activity for name in ("Fox", "Owl")]
    assert steps == ["order.count", "sorting.mats"]


def test_every_cure_is_a_step_and_every_lesson_builds_on_earlier_ones():
    assert {SLIPS[slip].activity for slip in Slip} <= {step.activity for step in STEPS}
    assert all(number < lesson.number for lesson in LESSONS for number in lesson.builds_on)
