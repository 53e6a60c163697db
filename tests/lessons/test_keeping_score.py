"""Lesson 07: counting the cards left, adding up a match, and the score pad."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fantan_edu import Game
from fantan_edu.charts.score import cards_left, match_bars
from fantan_edu.course.keeping_score.activities import CardsLeft, FindTheChampion
from fantan_edu.engine.rules import MAX_PLAYERS
from fantan_edu.players.playing import played_out
from fantan_edu.practice.problem import Problem, make_task
from fantan_edu.practice.task import Right, Wrong
from fantan_edu.records.names import name_key
from fantan_edu.records.store import MemoryStore
from fantan_edu.stage.actions import Named, Number, Option
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.phrases import Translator
from tests.support.learner import Learner
from tests.support.records import keys_with
from tests.support.scenes import check_on_devices, check_scene

ROOT = Path(__file__).parents[2]
SAMPLE = (ROOT / "tests/samples/score-pad-v1.json").read_text(encoding="utf-8")
KEY = f"practice/{name_key('')}-score.pad.json"  # where the first releases kept a guest's
NOW = "classes/1/guest/score.pad.json"
problems = given(level=st.integers(1, 3), seed=st.integers(0, 10**6))
few = settings(max_examples=40)
english = Translator()


def first(kind, level, wanted):
    tasks = (make_task(kind, level, seed, 0) for seed in range(200))
    return next(task for task in tasks if wanted(task))


def keys(number):
    return [*(f"pad:{digit}" for digit in str(number)), "pad:enter"]


def enter(task, number):
    return task.tap(Number(number))


def question(outcome):
    assert isinstance(outcome, Wrong)
    return english(outcome.ladder.question)


def fill_in_rows(task):
    while task.seat < len(task.players):
        task.tap(task.next_tap())
    return task


@few
@problems
def test_only_the_true_total_ends_a_bar_and_only_the_true_difference_compares(level, seed):
    task = make_task(CardsLeft, level, seed, 0)
    totals = [before + len(hand) for before, hand in zip(task.earlier, task.hands, strict=True)]
    assert [len(hand) for hand in task.hands].count(0) == 1
    for total in totals:
        stage = Stage(english)
        task.draw(stage)
        ends = {item.action for item in stage.items if item.id.startswith("end:")}
        assert Option("end", total) in ends
        assert all(isinstance(task.tap(end), Wrong) for end in ends - {Option("end", total)})
        assert isinstance(task.tap(Option("end", total)), Right)
    assert list(map(len, task.tallied)) == list(map(len, task.hands))
    gap = totals[task.more] - totals[task.fewer]
    assert all(isinstance(task.tap(Number(n)), Wrong) for n in range(15) if n != gap)
    assert isinstance(task.tap(Number(gap)), Right)
    assert task.done


def test_each_misreading_of_a_tally_or_graph_gets_its_own_question():
    task = first(CardsLeft, 1, lambda task: task.totals[0] == 7)
    assert "Every card counts as one" in question(task.tap(Option("end", 6)))
    for card in task.hands[0]:
        task.tap(Named("card", str(card)))
    assert "line across" in question(task.tap(Option("end", 6)))
    assert "whole bar" in question(fill_in_rows(task).tap(Number(task.totals[task.more])))
    task = first(CardsLeft, 2, lambda task: task.earlier[0])
    assert "already" in question(task.tap(Option("end", len(task.hands[0]))))
    task = first(CardsLeft, 3, lambda task: task.totals[0] <= 12)
    assert "one square stand for" in question(task.tap(Option("end", 2 * task.totals[0])))
    assert "one square stand for" in question(fill_in_rows(task).tap(Number(task.gap // 2)))


@few
@problems
def test_a_child_who_copies_the_bar_above_slips(level, seed):
    problem = Problem(make_task(CardsLeft, level, seed, 0))
    for _ in range(2):
        problem.act_on(f"end:{problem.task.totals[0]}")
    assert problem.slipped


@few
@problems
def test_a_match_is_marked_by_its_sums_and_every_lowest_total_is_crowned(level, seed):
    task = make_task(FindTheChampion, level, seed, 0)
    assert all(deal.count(0) == 1 for deal in zip(*task.rows, strict=True))
    for row, blank in zip(task.rows, task.blanks, strict=True):
        wanted = [*row, sum(row)][blank]
        assert all(isinstance(enter(task, n), Wrong) for n in range(22) if n != wanted)
        assert isinstance(enter(task, wanted), Right)
    totals = [sum(row) for row in task.rows]
    assert max(totals) <= (10 if level == 1 else 20)
    for seat in sorted(range(len(totals)), key=totals.__getitem__)[: totals.count(min(totals))]:
        assert not isinstance(task.tap("done"), Right)
        task.tap(Option("player", seat))
    assert isinstance(task.tap("done"), Right)


@few
@problems
def test_no_total_can_be_copied_from_its_row(level, seed):
    assert all(sum(row) not in row for row in make_task(FindTheChampion, level, seed, 0).rows)


def test_crowning_the_highest_total_or_half_a_tie_gets_its_own_question():
    task = fill_in_rows(first(FindTheChampion, 2, lambda t: t.totals.count(min(t.totals)) == 2))
    highest, lowest = (Option("player", task.totals.index(end(task.totals))) for end in (max, min))
    task.tap(highest)
    assert "highest total" in question(task.tap("done"))
    task.tap(highest)
    task.tap(lowest)
    assert "anyone else" in question(task.tap("done"))


def pad(*scores, store=None):
    scorer = Learner("score.pad", store=store).tap("player:fox", "player:owl", "player:cat")
    return scorer.tap("start", *(key for score in scores for key in keys(score)))


def totals_shown(scorer):
    labels = (item.get("label", "") for item in scorer.items.values())
    return [label.split()[-1] for label in labels if ", total:" in label]


def test_the_pad_adds_up_shares_a_tie_and_survives_a_reload():
    scorer = pad(0, 3, 12, 4, 0, 1, 2, 3, 0)
    for shown in (scorer, Learner("score.pad", store=scorer.store)):
        assert totals_shown(shown) == ["6", "6", "13"]
        assert shown.caption == "Fox and Owl share the crown, with 6 each."
    assert totals_shown(scorer.tap("cover")) == ["?"] * 3
    assert "Fox" not in scorer.caption


def test_the_first_version_of_the_record_opens():
    scorer = Learner("score.pad", store=MemoryStore({KEY: SAMPLE}))
    assert totals_shown(scorer) == ["4", "3", "12"]
    assert scorer.caption.startswith("Deal 2: how many cards does Owl")


def test_the_pad_scores_by_pips_past_99_and_keeps_to_it():
    sample = (ROOT / "tests/samples/score-pad-v2.json").read_text(encoding="utf-8")
    scorer = Learner("score.pad").tap("player:fox", "player:owl", "scoring:pips", "start")
    assert json.loads(scorer.tap(*keys(0), *keys(104)).store.read(NOW)) == json.loads(sample)
    again = Learner("score.pad", store=MemoryStore({KEY: sample}))
    assert totals_shown(again) == ["0", "104"]
    assert "add up the cards" in again.caption
    assert "add up the cards" in again.tap("new", "scoring:cards", "back").caption
    assert "how many cards" in again.tap("new", "scoring:cards", "start").caption


@pytest.mark.parametrize(
    ("old", "new"), [("12", "-1"), ("12", '"12"'), ("owl", "fox"), ("owl", "x"), (", 12", "")]
)
def test_a_damaged_pad_is_set_aside_with_a_notice(old, new):
    damaged = (
        Learner("score.pad", store=MemoryStore({KEY: SAMPLE})).store.read(NOW).replace(old, new)
    )
    scorer = Learner("score.pad", store=MemoryStore({NOW: damaged}))
    assert scorer.scene["notice"]
    assert "start" in scorer.targets
    (kept,) = keys_with(scorer.store, "damaged-")
    assert scorer.store.read(kept) == damaged


def test_a_deal_with_no_winner_is_queried_and_can_be_corrected():
    scorer = pad(1, 3, 2)
    assert scorer.caption.startswith("Check deal 1")
    scorer.tap(*(key for score in (0, 1, 1, 0, 1, 1) for key in keys(score)))
    assert scorer.caption.startswith("Check deal 1")
    assert scorer.tap("cell:0:2", *keys(0)).caption.startswith("Fox is the champion")


def test_a_new_match_rubs_out_nothing_until_it_is_started():
    scorer = pad(0, 3, 2)
    assert totals_shown(scorer.tap("new", "player:cat", "back")) == ["0", "3", "2"]
    assert totals_shown(scorer.tap("new", "player:cat", "start")) == ["0", "0"]


def test_a_second_window_does_not_write_over_the_first():
    one = pad(0)
    other = Learner("score.pad", store=one.store).tap("pad:9")
    one.tap(*keys(3), *keys(2))
    assert "another window" in other.tap("pad:enter").caption
    assert totals_shown(Learner("score.pad", store=one.store)) == ["0", "3", "2"]


def test_the_pad_takes_two_to_fourteen_players():
    scorer = Learner("score.pad")
    pictures = scorer.targets[:15]
    assert "2 to 14" in scorer.tap(pictures[0], "start").caption
    scorer.tap(*pictures[1:], "start", "page:1", "page:1", "page:1", "cell:13:13", *keys(7))
    check_scene(scorer.scene)
    assert totals_shown(scorer) == ["0"] * 13 + ["7"]


def test_the_chart_shows_each_hand_as_cards_marks_and_squares():
    scores = played_out(Game.deal(4, seed=3)).scores
    ax = cards_left(turns=200, deal=3)
    assert (len(ax.lines), len(ax.patches)) == (sum(scores), 2 * sum(scores))
    assert "Fox: {}, Owl: {}, Cat: {}, Frog: {}.".format(*scores) in ax.get_label()
    with pytest.raises(ValueError, match="deals must be from 1 to 4"):
        match_bars(deals=5)


def test_the_notebooks_puzzle_has_a_champion_who_never_wins():
    notebook = (ROOT / "lessons/07_keeping_score.ipynb").read_text(encoding="utf-8")
    rows = re.findall(r"\| \w+ \| (\d) \| (\d) \| (\d) \| (\d) \|", notebook)
    *deals, totals = zip(*rows, strict=True)
    scorer = pad(*(score for deal in deals for score in deal))
    assert totals_shown(scorer) == list(totals)
    assert scorer.caption.startswith("Owl is the champion")
    assert "0" not in rows[1]


def test_a_score_that_is_showing_is_kept_when_another_box_is_tapped():
    scorer = Learner("score.pad").tap("player:fox", "player:owl", "start")
    assert totals_shown(scorer.tap("pad:1", "pad:2", "cell:0:1", "pad:0", "cell:1:0")) == [
        "12",
        "0",
    ]


@pytest.mark.parametrize("count", range(2, MAX_PLAYERS + 1))
def test_the_pad_has_the_same_boxes_in_both_shapes_for_any_number_of_players(count):
    child = Learner("score.pad", shape="tall")
    child.tap(*child.targets[:count], "start")
    upright = child.targets
    for shape in ("tall", "wide"):
        check_scene(child.turn(shape).scene)
        check_on_devices(child.scene)
        assert sorted(child.targets) == sorted(upright)
