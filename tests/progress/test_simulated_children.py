"""Simulated children work through the real screens, and the report must be right about them."""

from collections import Counter
from itertools import groupby

import pytest

from fantan_edu.course.next_step import STEPS, StepReason, next_step
from fantan_edu.course.skills import skill_standings
from fantan_edu.progress.advice import SLIPS
from fantan_edu.progress.judge import Status
from fantan_edu.records import changes
from fantan_edu.records.attempts import Skill
from fantan_edu.records.store import MemoryStore
from fantan_edu.tutor.ladder import Slip
from tests.support.children import PRACTICES, Child, Guesser, HintCopier, Slipper, Watcher
from tests.support.learner import Learner
from tests.support.records import logged, problems_done
from tests.support.sweeps import rest_as_sweeps
from tests.support.tables import play_on, sit

BOOK = "think_ahead.book"


@pytest.mark.sweep
def test_a_child_who_is_always_right_is_secure_stays_so_and_is_sent_on_in_order():
    child, secure, sent = Child().start_at(1), set(), []
    while secure != {step for step in STEPS if step.level}:
        assert len(sent) < 4 * len(STEPS), f"held at {sent[-1]}"
        advice = child.sleep().do_next_step()
        assert advice.why in (StepReason.NEW, StepReason.CARRY_ON)
        sent.append(advice.activity)
        before, secure = secure, child.secure_steps
        assert secure >= before
    in_order = groupby(step.activity for step in STEPS)
    assert [name for name, _ in groupby(sent)] == [name for name, _ in in_order]
    assert {found.status for found in skill_standings(child.findings).values()} == {Status.SECURE}
    assert not child.slips


@pytest.mark.sweep
def test_random_tappers_are_guessing_never_secure_and_seldom_given_a_slip():
    given_a_slip = lucky = 0
    for seed in range(20):
        child, activities = Guesser(seed), PRACTICES[seed::20]
        for _ in range(2):
            for activity in activities:
                child.sleep().sit(activity, 2)
                assert not child.secure_in_anything
        given_a_slip += bool(child.slips)
        if not child.slips:
            found = [child.status(activity) for activity in activities]
            assert set(found) <= {Status.GUESSING, Status.NEEDS_HELP}
            lucky += found.count(Status.NEEDS_HELP)
            assert next_step(child.findings).why is StepReason.EASIER or Status.NEEDS_HELP in found
    assert given_a_slip <= 1
    assert lucky <= 1, "a guesser beats chance at one activity in a hundred"


@pytest.mark.parametrize(
    "activity",
    rest_as_sweeps(["counting_up.hidden", "sorting.mats", "crazy.spot", "ways.orders"], every=4),
)
def test_ten_random_tappers_at_one_activity_are_given_no_slips(activity):
    for seed in range(10):
        child = Guesser(seed).sit(activity, 2, 5).sleep().sit(activity, 2, 5)
        assert (child.slips, child.status(activity)) == (set(), Status.GUESSING)


@pytest.mark.parametrize("kind", [HintCopier, Watcher])
@pytest.mark.parametrize("activity", ["counting_up.hop", "domino.hops", "fair.judge", BOOK])
def test_a_copier_is_never_secure(kind, activity):
    child = kind()
    for _ in range(3):
        child.sleep().sit(activity, 2, 3)
        assert not child.secure_in_anything
    right = [attempt for attempt in logged(child.store) if attempt.right]
    assert len(right) >= 9
    assert all(attempt.helped for attempt in right)


def test_a_level_with_three_problems_is_never_secure_and_does_not_hold_her():
    child = Child()
    for _ in range(14):  # one of the three was demonstrated, and breaks her run once
        child.sleep().sit("chances.list", 2, problems=1)
    assert {record.level for record in problems_done(child.store)} == {2}
    assert not child.secure_in_anything
    assert child.findings.evidence["chances.list"].passed_level == 2


def test_one_problem_done_day_after_day_and_one_other_is_not_secure():
    child = Child()
    for _ in range(8):
        child.sleep().sit("counting_up.hop", 2, problems=1, seed=5)
        child.sit("counting_up.hop", 2, problems=1, seed=6)  # so that seed 5 starts again
    assert len({record.problem for record in problems_done(child.store)}) == 2
    assert len(problems_done(child.store)) == 16
    assert child.status("counting_up.hop") is Status.TOO_EARLY


@pytest.mark.parametrize("overnight", [False, True])
def test_one_puzzle_solved_eight_times_is_not_secure(overnight):
    child = Child()
    with child.at_school():
        screen = child.open(BOOK).tap("puzzle:20")
        for _ in range(8):
            child.work(screen).tap("!restart")
            if overnight:
                child.sleep()
    assert len(problems_done(child.store)) == 8
    assert not child.secure_in_anything


def test_three_hints_another_level_and_back_and_then_the_answer_is_not_unaided():
    child = Child()
    with child.at_school():
        screen = child.open("counting_up.hop", seed=3).as_grown_up("!level:2").start()
        screen.tap("!hint", "!hint", "!hint").as_grown_up("!level:1").start()
        child.work(screen.as_grown_up("!level:2").start())
    [record] = problems_done(child.store)
    assert (record.finished, record.unaided, record.tries) == (True, False, 0)


def test_perfect_play_of_easier_work_does_not_demote_her():
    child = Child().sit("counting_up.hop", 1, problems=14)
    assert problems_done(child.store)[-1].level == 3
    for activity in ("counting_up.one_more", "counting_up.hidden"):
        child.sit(activity, 1)
        assert skill_standings(child.findings)[Skill.COUNTING_UP].status is Status.SECURE


@pytest.mark.parametrize(
    ("activity", "then"),
    [
        ("little.fill", "little.check"),
        ("domino.start", "domino.hops"),
        ("strategy.follow", "strategy.workshop"),
    ],
)
def test_success_leads_to_the_next_thing_in_the_course(activity, then):
    child = Child().sit(activity, 2)
    for _ in range(3):
        if next_step(child.findings).activity == activity:
            child.do_next_step()
    assert child.status(activity) is Status.SECURE
    assert next_step(child.findings).activity == then


def test_trouble_in_the_little_game_does_not_lead_on_to_the_big_one():
    child = Slipper(Slip.ONE_END).sit("little.check", 2).sleep().sit("little.fill", 1, 2)
    assert next_step(child.findings).lesson.number == 5


def test_wrong_tries_dated_years_ahead_do_not_outweigh_good_work_today():
    muddled = Guesser().sleep(days=100 * 365).sit("counting_up.hop", 2, 6)
    child = Child(store=muddled.store).sit("counting_up.hop", 2, 6)
    assert child.findings.totals.misdated >= 20
    assert child.status("counting_up.hop") is Status.SECURE


@pytest.mark.parametrize("slip", rest_as_sweeps(Slip, every=3))
def test_one_slip_made_60_percent_of_the_time_is_named_and_no_other(slip):
    child, remedy = Slipper(slip), SLIPS[slip]
    for _ in range(3):
        child.sleep().sit(remedy.activity, remedy.level, 6)
        assert child.slips <= {slip}
    [pattern] = child.findings.slips
    assert pattern.sittings > 1
    assert pattern.cards
    advice = next_step(child.findings)
    assert (advice.why, advice.slip) == (StepReason.CURE, slip)


def test_two_slips_in_two_lessons_are_both_named():
    child = Slipper(Slip.COLOUR).sit("sorting.mats", 2)
    child = child.grow_into(Slipper, slip=Slip.COUNTS_START).sit("domino.hops", 2, 6)
    assert child.slips == {Slip.COLOUR, Slip.COUNTS_START}


def test_fifteen_wrong_passes_in_one_sitting_are_named_with_their_cards():
    child = Slipper(Slip.ONE_END, share=1)
    with child.at_school():
        screen = child.open("fan_tan.turn").tap("!start")
        while child.slips_made < 15:
            child.work(screen).tap("!next")
    [pattern] = child.findings.slips
    assert (pattern.slip, pattern.sittings) == (Slip.ONE_END, 1)
    assert pattern.cards[0].startswith("passed while")


@pytest.mark.parametrize("slip", [Slip.COLOUR, Slip.SKIPPED, Slip.ONE_END, Slip.COUNTS_START])
def test_a_child_who_starts_badly_and_learns_ends_secure_with_the_slip_outgrown(slip):
    child, remedy = Slipper(slip), SLIPS[slip]
    for _ in range(2):
        child.sleep().sit(remedy.activity, remedy.level, 5)
    assert child.slips == {slip}
    assert child.status(remedy.activity) is not Status.SECURE
    child = child.grow_into(Child)
    for _ in range(6):
        if child.status(remedy.activity) is not Status.SECURE or child.slips:
            child.sleep().do_next_step()
    assert child.status(remedy.activity) is Status.SECURE
    assert (child.slips, [pattern.slip for pattern in child.findings.outgrown]) == (set(), [slip])


def test_two_siblings_across_tables_tabs_and_reloads_each_have_exactly_their_own_attempts():
    store, made = MemoryStore(), Counter()
    cat, bear = Child(1, "Cat", store), Slipper(Slip.SKIPPED, seed=2, name="Bear", store=store)

    def take_turn(child, screen):
        screen.send(type="hello")
        if "!start" in screen.targets:
            screen.tap("!start")
        slips = bear.slips_made
        steps = child.work(screen).activity.problem.steps
        made[child.name, screen.activity.name, True] += steps
        made[child.name, screen.activity.name, False] += bear.slips_made - slips
        screen.tap("!next")

    with cat.at_school():
        hop = Learner("counting_up.hop", 2, None, store)
        hidden = Learner("counting_up.hidden", 2, None, page=hop.page)
        for _ in range(3):
            hop.send(type="hello").choose("cat")
            take_turn(cat, hidden)
            hidden.choose("bear")
            take_turn(bear, hop)
            other_tab = Learner("counting_up.hop", 2, None, store).choose("cat")
            take_turn(bear, hidden)
            hop = Learner("counting_up.hop", 2, None, store, tab=hop.scene["tab"])
            hidden = Learner("counting_up.hidden", 2, None, page=hop.page)
            take_turn(cat, other_tab)
            take_turn(bear, hop)
            cat.sleep()
    assert Counter((a.learner, a.activity, a.right) for a in logged(store)) == +made
    assert (cat.slips, bear.slips) == (set(), {Slip.SKIPPED})


def test_each_turn_at_the_table_is_a_problem_with_its_odds():
    table = sit(2, names=["Fox"], seed=4).tap("start")
    play_on(table, moves=12)
    turns = logged(table.store)
    assert len({turn.problem for turn in turns}) == len(turns) >= 5
    assert all(turn.finished and 0 < turn.right_choices < turn.choices for turn in turns)
    assert next(iter(table.wait().activity.game.legal_moves())).cards
    wrong = logged(table.tap("pass").store)[-1]
    assert (wrong.slip, wrong.finished, wrong.step_helped) == (Slip.ONE_END, False, False)
    assert 0 < wrong.slip_choices < wrong.choices - wrong.right_choices


def test_a_sitting_does_not_write_back_what_was_deleted_meanwhile():
    child = Child()
    screen = child.work(child.open("counting_up.hidden").tap("!start"))
    assert logged(child.store)
    changes.delete(screen.page.roster, screen.page.learner.id)
    assert "Who is playing" in screen.tap("!next").tap("!start").caption
    assert not [key for key in child.store.records if "/learners/" in key]
