"""What counts as evidence, on records made for the purpose."""

from random import Random

import pytest

from fantan_edu.course.next_step import STEPS, step_standing
from fantan_edu.course.skills import skill_standings
from fantan_edu.documents import as_text
from fantan_edu.progress.advice import SLIPS
from fantan_edu.progress.findings import problems_of, work_in
from fantan_edu.progress.judge import Status
from fantan_edu.records.attempts import Skill
from fantan_edu.report.learner_page import learner_report
from fantan_edu.tutor.ladder import Slip
from fantan_edu.tutor.phrases import Translator
from tests.support.attempts import Child

HOP, HIDDEN = "counting_up.hop", "counting_up.hidden"
WRONG = ("", "", "")


def status(child):
    return skill_standings(child.findings)[Skill.COUNTING_UP].status


def named(child):
    return [pattern.slip for pattern in child.findings.slips]


@pytest.mark.parametrize(
    ("child", "expected"),
    [
        (Child().problems(2, HOP, 2), Status.TOO_EARLY),
        (Child().problems(3, HOP, 2), Status.GROWING),
        (Child().problems(4, HOP, 2), Status.SECURE),
        (Child().problems(4, HOP, 3), Status.SECURE),
        (Child().problems(20, HOP, 1), Status.GROWING),
        (Child().problems(4, HOP, 2, [True], choices=2), Status.GROWING),
        (Child().problems(9, HOP, 2, [True, "", True]), Status.NEEDS_HELP),
        (Child().problems(9, HOP, 2, WRONG), Status.GUESSING),
        (Child().problems(9, HOP, 2, WRONG).problems(4, HOP, 2), Status.SECURE),
        (Child().problems(9, HOP, 2).problems(2, HOP, 2, WRONG), Status.SECURE),
        (Child().problems(9, HOP, 2).problems(6, HOP, 2, WRONG), Status.GUESSING),
        (Child().problems(4, HOP, 2).problems(6, HOP, 3, WRONG), Status.SECURE),
        (Child().problems(20, HOP, 2, helped=True), Status.NEEDS_HELP),
    ],
)
def test_secure_is_unaided_success_on_several_problems_above_the_easiest(child, expected):
    assert status(child) is expected


def test_a_grown_up_who_chooses_her_lesson_does_not_change_when_she_last_played():
    child = Child().sit("2025-03-01").problems(2, "order.count", 2)
    assert (
        child.sit("2025-05-05").note("chosen", number=3).findings.totals.last_seen == "2025-03-01"
    )
    assert child.note("played", activity="sorting.own").findings.totals.last_seen == "2025-05-05"


def test_work_in_a_group_or_at_a_guided_table_says_nothing():
    child = Child().problems(9, HOP, 2, group=True).problems(9, "table", 0, [True], helped=True)
    assert skill_standings(child.findings) == {}


@pytest.mark.parametrize("version", [1, 2])
def test_easier_successes_never_take_secure_away(version):
    child, rng = Child(), Random(1)
    for activity, level in [(HOP, 1), (HOP, 2), (HOP, 3), ("counting_up.one_more", 1), (HIDDEN, 1)]:
        for _ in range(8):
            child.problem(activity, level, numbers=rng.sample(range(1, 14), 3))
        child.sit()
        if version == 1:
            child.as_version_1()
        if (activity, level) != (HOP, 1):
            assert status(child) is Status.SECURE


@pytest.mark.parametrize("version", [1, 2])
def test_one_problem_done_again_is_no_new_evidence(version):
    child = Child()
    for _ in range(5):
        child.problems(4, HOP, 2, numbers=[8, 9, 10], problem="7 to 10").sit()
    child.problem(HOP, 2, numbers=[4, 5, 6])
    assert status(child.as_version_1() if version == 1 else child) is not Status.SECURE


def test_a_problem_that_she_has_just_been_shown_is_not_her_own_until_another_day():
    child = Child()
    for name in "abcde":
        child.problem(HOP, 2, problem=name, helped=True).problem(HOP, 2, problem=name)
    assert status(child) is Status.NEEDS_HELP
    child.sit()
    for name in "abcd":
        child.problem(HOP, 2, problem=name)
    assert status(child) is Status.SECURE


def test_help_stays_with_a_problem_across_another_level_and_a_reload():
    child = Child()
    for name in "abcdef":
        child.problem(HOP, 2, [True], problem=name, helped=True, finished=False)
        child.problem(HOP, 1).sit().problem(HOP, 2, problem=name)
    work = problems_of(work_in(child.attempts)[0])
    assert [record.unaided for record in work if record.level == 2] == [False] * 6


def test_each_step_has_its_own_standing():
    child = Child().problems(4, "sorting.mats", 2).problems(4, "sorting.graph", 2, WRONG).findings
    found = [(s.activity, s.level, step_standing(child, s)) for s in STEPS[:5] if s.level]
    assert [(name, level, standing and standing.status) for name, level, standing in found] == [
        ("sorting.mats", 2, Status.SECURE),
        ("sorting.graph", 2, Status.GUESSING),
        ("sorting.secret", 2, None),
        ("sorting.mats", 3, Status.GROWING),
    ]


@pytest.mark.parametrize(
    "answers",
    [
        [True, "skipped", "skipped", "swapped", "counts_start", ""],
        [True, "colour", "number_only", ""],
        [True, "colour"],
        [True, "too_early", "too_early", "too_early"],
        [True, *["too_early"] * 12],
    ],
    ids=["six answers", "four mats", "two mats", "one way to be wrong", "and many ways to take it"],
)
def test_a_random_tapper_is_guessing_and_is_seldom_given_a_slip(answers):
    rng, diagnosed, verdicts = Random(1), 0, []
    for _ in range(60):
        child = Child()
        for _ in range(rng.randint(2, 6)):
            child.sit().answering(5, HIDDEN, 2, lambda: rng.choice(answers), choices=len(answers))
        child.attempts = [a._replace(slip_choices=answers.count(a.slip)) for a in child.attempts]
        diagnosed += bool(child.findings.slips or child.findings.outgrown)
        verdicts.append(status(child))
    assert diagnosed <= 60 / 20
    assert Status.SECURE not in verdicts
    # Errors that all fit one slip are never called guessing, even where no other is possible.
    spread = len({*answers} - {True}) > 1
    assert verdicts.count(Status.GUESSING if spread else Status.NEEDS_HELP) >= 45
    assert spread or Status.GUESSING not in verdicts


@pytest.mark.parametrize("slip", Slip)
def test_one_slip_made_60_percent_of_the_time_comes_out_alone(slip):
    rng, child, remedy = Random(slip.value), Child(), SLIPS[slip]

    def answer():
        return rng.choices([slip, rng.choice(list(Slip)), True], [60, 5, 35])[0]

    for _ in range(2):
        child.sit().answering(5, remedy.activity, remedy.level, answer)
    assert [(found.slip, found.sittings) for found in child.findings.slips] == [(slip, 2)]


def test_with_two_answers_only_a_long_record_tells_a_slip_from_guessing():
    rng, found = Random(1), []
    for _ in range(10):
        child = Child()
        child.answering(200, HOP, 2, lambda: rng.random() >= 0.6 or "colour", choices=2)
        found.append(named(child))
    assert found == [[Slip.COLOUR]] * 10


def test_guesses_on_other_cards_count_against_a_slip_of_certain_cards():
    child = Child()
    for _ in range(30):
        child.problem(HOP, 2, ["six_nine", "", "", ""], numbers=[6, 2, 3, 4])
    assert named(child) == []


def test_a_careless_tap_now_and_then_is_no_slip():
    rng = Random(1)
    child = Child().answering(100, HOP, 2, lambda: rng.random() >= 0.05 or "colour", choices=2)
    assert named(child) == []


@pytest.mark.parametrize("version", [1, 2])
def test_a_slip_is_told_then_confirmed_then_outgrown(version):
    def page():
        return as_text(
            learner_report((child.as_version_1() if version == 1 else child).findings, Translator())
        )

    child, made = Child().problems(5, "fan_tan.turn", 2, ["one_end"] * 3), 5
    if version == 1:
        child, made = Child().problems(15, "table", 0, ["one_end"]), 15
    assert f"card that fits: in {made} problems of one sitting so far." in page()
    assert "9 of hearts beside the 7 of hearts" in page()
    activity, level = child.attempts[0].activity, child.attempts[0].level
    child.sit().problems(3, activity, level, ["one_end"])
    assert f"card that fits: in {made + 3} problems over 2 sittings" in page()
    child.sit().problems(6, activity, level)
    assert "No longer: Passes with a card that fits" in page()
    assert named(child) == []
    assert skill_standings(child.findings)[Skill.PLAYING].status is Status.SECURE


def test_a_slip_is_outgrown_by_its_cure_but_not_by_other_work_and_can_come_back():
    child = Child().problems(5, "fan_tan.turn", 2, ["one_end"] * 3).problems(30, HOP, 2)
    assert named(child) == [Slip.ONE_END]
    assert named(child.problems(6, "little.check", 1)) == []
    assert named(child.problems(5, "fan_tan.turn", 2, ["one_end"] * 3)) == [Slip.ONE_END]


def test_a_slip_is_not_outgrown_at_an_activity_where_she_made_it_once_or_at_an_easier_level():
    child = Child().problems(10, "sorting.mats", 2, ["colour"] * 3)
    child.problem("fan_tan.turn", 2, ["colour", True, True]).problems(9, "fan_tan.turn", 2)
    assert named(child.problems(9, "sorting.mats", 1)) == [Slip.COLOUR]


def test_a_slip_can_be_outgrown_at_a_level_that_has_only_two_problems():
    child = Child()
    for answers in ([["opposite_event", True, True]] * 3, [[True] * 3] * 3):
        was_named = named(child)
        for each in answers:
            child.sit().problem("chances.list", 1, each, problem="a")
            child.problem("chances.list", 1, each, problem="b")
    assert (was_named, named(child)) == ([Slip.OPPOSITE_EVENT], [])


def test_nine_right_of_twelve_is_growing_and_her_hints_count_against_it():
    assert status(Child().problems(3, HOP, 2, [True, True, True, ""])) is Status.GROWING
    child = Child().problems(3, HOP, 2, [True] * 4)
    child.attempts = [a._replace(helped=True, step_helped=a.n % 2 == 0) for a in child.attempts]
    assert status(child) is Status.NEEDS_HELP


def test_a_problem_met_late_in_the_evening_is_a_repeat_by_her_own_day_and_not_by_utc():
    child = Child().sit("2025-03-03").problem(HOP, 2, problem="a", day="2025-03-03")
    child.sit("2025-03-04").problem(HOP, 2, problem="a", day="2025-03-03")
    assert child.findings.standing(HOP).problems == 1
    assert child.problem(HOP, 2, problem="a", day="2025-03-04").findings.standing(HOP).problems == 2


@pytest.mark.parametrize("wrong_day", ["2999-01-01", "1970-01-01"])
def test_a_wrong_clock_freezes_nothing(wrong_day):
    since_mended = Child().sit(wrong_day).problems(7, HOP, 2, ["skipped"] * 3)
    since_mended.sit().problems(33, HOP, 2)
    now_wrong = Child().problems(7, HOP, 2, ["skipped"] * 3).sit(wrong_day).problems(33, HOP, 2)
    for child in (since_mended, now_wrong):
        assert (status(child), named(child)) == (Status.SECURE, [])
        assert child.findings.totals.last_seen.startswith("2025")
        assert "clock is wrong" in as_text(learner_report(child.findings, Translator()))


def test_half_of_her_problems_unaided_is_not_most_of_them():
    assert status(Child().problems(2, HOP, 2).problems(2, HOP, 2, helped=True)) is Status.NEEDS_HELP


def test_missing_one_problem_again_and_again_in_a_day_does_not_take_secure_away():
    child = Child().problems(9, HOP, 2).problems(4, HOP, 2, WRONG, problem="the same")
    assert status(child) is Status.SECURE


def test_a_long_run_at_other_activities_moves_her_up_only_from_level_1():
    levels = [
        Child().problems(8, HIDDEN, 1).problem(HOP, level).findings.level(HOP) for level in (1, 2)
    ]
    assert levels == [2, 2]


def test_a_slip_in_only_one_problem_is_not_named_however_often_she_meets_it():
    slips = ["skipped", True, "skipped"]
    assert named(Child().problems(8, HOP, 2, slips)) == [Slip.SKIPPED]
    assert named(Child().problems(8, HOP, 2, slips, problem="the same")) == []
