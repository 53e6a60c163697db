"""A child's place and next step, on records made for the purpose."""

from random import Random

import pytest

from fantan_edu.course.catalogue import LESSON_OF, LESSONS
from fantan_edu.course.next_step import STEPS, StepReason, next_step
from fantan_edu.course.place import place_of
from fantan_edu.progress.advice import SLIPS
from fantan_edu.records.attempts import Kind
from fantan_edu.records.store import MemoryStore
from fantan_edu.trail.marks import lesson_marks
from fantan_edu.tutor.ladder import Slip
from tests.support.attempts import Child
from tests.support.learner import Learner
from tests.support.records import findings_of

HOP = "counting_up.hop"
WRONG, HALF_WRONG = ("", "", ""), (True, "", True)


def advice(child):
    step = next_step(child.findings)
    return step.activity, step.level, step.why


def place(child):
    return next_step(child.findings).place.number


def follow(child):
    """Do the next step faultlessly, and give it."""
    step = next_step(child.findings)
    if step.level:
        child.sit().problems(4, step.activity, step.level)
    else:
        child.sit().note("played", activity=step.activity, finished=True)
    return step


def to_the_end(child):
    """The activities that she is sent to, until there is only review."""
    sent = []
    while (step := follow(child)).why is not StepReason.REVIEW:
        sent += [step.activity] * (sent[-1:] != [step.activity])
        assert len(child.attempts) < 3000
    return sent


def test_a_child_who_is_always_right_is_sent_to_every_step_in_order():
    names = [step.activity for step in STEPS]
    names.remove("fan_tan.turn")  # its two steps follow each other
    assert to_the_end(child := Child().placed_at(1)) == names
    assert advice(child)[1:] == (3, StepReason.REVIEW)


@pytest.mark.parametrize(("age", "last"), [(3, [5]), (4, [8]), (7, [11]), (8, [12, 14, 15])])
def test_nobody_is_led_to_a_lesson_for_children_over_two_years_older(age, last):
    met = sorted({LESSON_OF[name].number for name in to_the_end(Child().placed_at(4, age))})
    assert met == [*range(4, last[0]), *last]


def test_a_grown_up_may_choose_such_a_lesson_and_her_birthday_opens_more():
    child = Child().placed_at(1, age=4).note("chosen", number=12)
    assert {LESSON_OF[name].number for name in to_the_end(child)} == {12}
    child = Child().sit("2025-03-01").placed_at(8, age=5)
    to_the_end(child)
    assert place(child.sit("2026-02-28").problem(HOP, 2)) == 8
    assert place(child.sit("2026-03-01").problem(HOP, 2)) == 9


def test_a_place_that_is_too_old_for_her_is_found_again_once_she_says_her_age():
    child = Child().note("placed", number=15).note("age", number=4)
    assert (place(child), place_of(child.findings.timeline).placed) == (1, False)


def test_an_activity_with_no_right_answer_is_done_when_finished_or_left_twice():
    def left(times):
        child = Child().placed_at(12)
        for _ in range(times):
            child.note("played", activity="chances.deal")
        return advice(child)[0]

    assert [*map(left, range(3))] == ["chances.deal", "chances.deal", "chances.list"]


@pytest.mark.parametrize("answers", [WRONG, HALF_WRONG, *([slip] * 3 for slip in Slip)])
def test_trouble_never_leads_onward(answers):
    for position, step in enumerate(STEPS):
        for level in (1, 2) if step.level else ():
            found = next_step(Child().problems(5, step.activity, level, answers).findings)
            assert found.position <= position
            assert found.is_for_trouble


def test_guessing_goes_down_a_level_then_to_what_it_builds_on_then_back():
    child = Child().placed_at(5).problems(3, "little.fill", 2, WRONG)
    assert advice(child) == ("little.fill", 1, StepReason.EASIER)
    child.problems(5, "little.fill", 1, WRONG)
    assert (advice(child), place(child)) == (("counting_down.hidden", 1, StepReason.EASIER), 5)
    assert advice(child.problems(3, "counting_down.hidden", 1))[:2] == ("little.fill", 1)


@pytest.mark.parametrize(
    ("start", "visit"),
    [
        (1, lambda child: child.problem("ways.grid", 1, WRONG)),
        (1, lambda child: child.problems(30, "ways.grid", 1, WRONG)),
        (1, lambda child: child.problems(9, "ways.grid", 2)),
        (10, lambda child: child.problem("sorting.mats", 1)),
        (10, lambda child: child.problems(30, "sorting.mats", 2)),
        (10, lambda child: child.problems(9, "sorting.mats", 2, WRONG)),
        (3, lambda child: child.problems(30, "fan_tan.turn", 2, kind="warm-up")),
    ],
)
def test_a_visit_or_a_warm_up_changes_neither_her_place_nor_her_next_step(start, visit):
    child = Child().placed_at(start)
    before = advice(child)
    assert (advice(visit(child)), place(child)) == (before, start)


def test_a_step_that_she_has_passed_stays_passed_when_its_warm_ups_go_badly():
    child = Child().placed_at(3).problems(5, HOP, 2).problems(6, HOP, 2, WRONG, kind="warm-up")
    assert advice(child)[0] == "counting_up.one_more"
    assert child.findings.level(HOP) == 2


def test_sustained_work_further_on_moves_her_unless_her_own_lesson_comes_between():
    child = Child().placed_at(3).problems(6, "domino.start", 1).problem(HOP, 1)
    assert place(child.problems(6, "domino.hops", 1)) == 3
    assert place(child.sit().problems(4, "domino.lead", 1)) == 8
    assert place(Child().placed_at(3, age=4).problems(20, "ways.grid", 1)) == 3


def test_a_child_who_was_never_placed_is_where_most_of_her_latest_work_is():
    child = Child().problems(5, "domino.hops", 1, HALF_WRONG).problem("sorting.mats", 1)
    assert advice(child) == ("domino.hops", 1, StepReason.HELP)
    assert advice(Child()) == ("sorting.mats", 1, StepReason.NEW)
    assert advice(Child().problems(9, "table", 0, [True])) == ("little.fill", 1, StepReason.NEW)


def test_a_grown_up_can_move_her_back_over_what_she_has_passed():
    child = Child().placed_at(2)
    while place(child) < 4:
        follow(child)
    assert advice(child.note("chosen", number=2))[0] == "order.count"
    assert to_the_end(child)[:4] == ["order.count", "order.match", "order.stairs", HOP]


def test_a_fluent_child_begins_the_same_skill_at_level_2():
    child = Child().placed_at(3)
    assert advice(child.problems(5, HOP, 2)) == ("counting_up.one_more", 2, StepReason.NEW)
    assert advice(child.problem(HOP, 2, HALF_WRONG)) == ("counting_up.one_more", 1, StepReason.NEW)


def test_errors_of_a_slip_that_she_has_outgrown_do_not_turn_into_guesses():
    child = Child().problems(5, "counting_down.hop", 2, ["swapped"] * 3)
    findings = child.sit().problems(8, "counting_down.mirror", 2).findings
    assert [pattern.slip for pattern in findings.outgrown] == [Slip.SWAPPED]
    assert findings.standing("counting_down.hop").status == "needs help"


def test_a_slip_leads_to_its_cure_and_leaves_her_place():
    step = next_step(Child().problems(5, "fan_tan.turn", 2, ["colour"] * 3).findings)
    assert (step.place.number, *step[1:5]) == (6, "sorting.mats", 2, StepReason.CURE, Slip.COLOUR)


def test_a_level_with_few_problems_does_not_hold_her_for_ever():
    child = Child().problems(8, "ways.orders", 2, problem="the only one")
    assert child.findings.standing("ways.orders").status != "secure"
    assert advice(child)[0] == "ways.grid"


def test_she_is_stuck_after_three_bad_days_and_not_after_a_good_one():
    child, stuck = Child().placed_at(3), []
    for answers in (HALF_WRONG, HALF_WRONG, HALF_WRONG, [True] * 3):
        stuck.append(next_step(child.sit().problems(3, HOP, 1, answers).findings).stuck)
    assert stuck == [False, False, True, False]


def test_a_child_who_has_only_tried_a_later_lesson_has_skipped_none():
    marks = lesson_marks(Child().problems(3, "domino.hops", 1).findings)
    assert (marks[8], "skipped" in marks.values()) == ("next", False)


def test_the_map_tells_apart_done_skipped_and_visited():
    child = Child().placed_at(3).problem("order.count", 1, kind="warm-up")
    while place(child) < 4:
        follow(child)
    marks = lesson_marks(child.problem("sorting.mats", 1).problem("ways.grid", 1).findings)
    assert [marks[n] for n in (1, 2, 3, 4, 5, 15)] == [
        *("visited", "skipped", "done", "next", "ahead", "visited")
    ]


def test_any_record_at_all_has_a_next_step():
    rng = Random(1)
    activities = [*LESSON_OF, "table", "gone"]
    for _ in range(300):
        child = Child()
        for activity in rng.sample(activities, 4):
            kind, number = rng.choice([*Kind]), rng.randint(-1, 20)
            child.sit(rng.choice([None, "1970-01-01", "someday"]))
            child.note(kind, activity=rng.choice(activities), number=number, finished=True)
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


@pytest.mark.parametrize(
    "before",
    [
        lambda child: child.placed_at(3),
        lambda child: child.note("chosen", number=3),
        lambda child: child.problems(5, HOP, 2),
    ],
)
def test_riddles_on_a_second_device_do_not_undo_her_place_or_what_she_has_passed(before):
    assert place(before(Child()).sit().placed_at(1)) == 3
