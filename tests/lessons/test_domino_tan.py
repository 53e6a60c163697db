"""Lesson 08: any start, hops, their equations and the choice of a lead."""

import re
from pathlib import Path
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fantan_edu import Card, cards
from fantan_edu.charts.domino import hops, hops_in_all, whole_suit
from fantan_edu.course.domino_tan.activities import (
    ChooseALead,
    HowManyHops,
    StartAnywhere,
    WriteTheHops,
)
from fantan_edu.practice.problem import Problem, make_task
from fantan_edu.practice.task import Right, Wrong
from fantan_edu.stage.actions import Named, Number, Option, Place
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.ladder import Slip
from fantan_edu.tutor.phrases import Translator

ROOT = Path(__file__).parents[2]
EQUATION = re.compile(r"(\d+) ([+−]) (\d+) = (\d+)")
seeds = st.integers(0, 10**6)
problems = given(level=st.integers(1, 3), seed=seeds)
few = settings(max_examples=40)


def holds(start, sign, change, end):
    return int(start) + int(change) * (1 if sign == "+" else -1) == int(end)


def drawn(task):
    stage = Stage(Translator())
    task.draw(stage)
    return stage.items


def keys(number):
    return [*(f"pad:{digit}" for digit in str(number)), "pad:enter"]


def ladder_after(task, *taps):
    problem = Problem(task)
    for tap in taps:
        problem.act_on(tap)
    assert problem.slipped
    return task.help.ladder


@few
@problems
def test_only_the_difference_is_taken_for_the_hops(level, seed):
    task = make_task(HowManyHops, level, seed, 0)
    for start, end in task.journeys:
        while isinstance(task.next_tap(), Option):
            task.tap(task.next_tap())
        for number in set(range(14)) - {abs(start - end)}:
            slip = task.tap(Number(number)).ladder.slip
            fitting = {Slip.COUNTS_START: abs(start - end) + 1, Slip.GIVES_LANDING: end}
            shown = [name for name, answer in fitting.items() if answer == number]
            assert slip is (shown[0] if len(shown) == 1 else None)
        assert isinstance(task.tap(Number(abs(start - end))), Right)
        task.tick()
    assert task.done
    written = [match.groups() for item in drawn(task) if (match := EQUATION.match(item.text))]
    assert len(written) == len(task.journeys)
    assert all(holds(*equation) for equation in written)


@few
@given(seed=seeds)
def test_the_check_has_no_row_and_no_answer_to_copy(seed):
    task = make_task(HowManyHops, 3, seed, 0)
    assert not any(item.kind == "place" for item in drawn(task))
    answers = [abs(start - end) for start, end in task.journeys]
    assert len(set(answers)) == 3
    assert all(answer not in pair for answer, pair in zip(answers, task.journeys, strict=True))


def test_slips_on_the_way_from_9_to_6_are_recognised():
    def slip(*taps):
        task = make_task(HowManyHops, 1, 1, 0)
        assert task.journey == (9, 6)
        return ladder_after(task, *taps).slip

    assert slip("at:10") is Slip.SWAPPED
    assert slip("at:7") is Slip.SKIPPED
    assert slip("at:6") is Slip.TOO_EARLY
    assert slip("at:2") is None
    assert slip("at:8", "at:7", "at:6", "n:4") is Slip.COUNTS_START


@few
@problems
def test_just_one_equation_can_be_written_and_it_is_true(level, seed):
    task, parts = make_task(WriteTheHops, level, seed, 0), []
    while not task.done:
        right = task.next_tap()
        offered = {item.action for item in drawn(task) if item.tap}
        assert right in offered
        assert all(isinstance(task.tap(other), Wrong) for other in offered - {right})
        task.tap(right)
        parts.append(str(right).partition(":")[2])
    assert holds(*parts)
    assert parts[3] not in parts[:3]


@few
@given(seed=seeds)
def test_landing_one_short_or_on_the_wrong_side_is_recognised(seed):
    start, end = make_task(WriteTheHops, 2, seed, 0).journey
    sign, short = ("+", end - 1) if end > start else ("−", end + 1)
    for landing, slip in ((short, Slip.COUNTS_START), (2 * start - end, Slip.SWAPPED)):
        task = make_task(WriteTheHops, 2, seed, 0)
        for action in (Number(start), Named("sign", sign), Number(abs(end - start))):
            task.tap(action)
        assert task.tap(Number(landing)).ladder.slip is slip


@few
@problems
def test_the_best_lead_is_the_median_and_totals_are_sums_of_distances(level, seed):
    task = make_task(ChooseALead, level, seed, 0)
    ranks = [card.rank for card in task.hand]
    while not task.done:
        if task.choosing:
            for card in sorted(task.hand, key=lambda card: card.rank == median(ranks)):
                assert isinstance(task.tap(card), Right) == (card.rank == median(ranks))
            continue
        total = sum(abs(rank - task.to_count[0].rank) for rank in ranks)
        for number, verdict in ((total - 1, Wrong), (total + 1, Wrong), (total, Right)):
            assert isinstance(task.tap(Number(number)), verdict)


def test_counting_the_lead_once_for_each_card_is_recognised():
    task = make_task(ChooseALead, 2, 1, 0)
    lead = task.to_count[0]
    total = sum(abs(card.rank - lead.rank) + 1 for card in task.hand if card != lead)
    assert ladder_after(task, *keys(total)).slip is Slip.COUNTS_START


@few
@problems
def test_a_card_fits_when_it_has_the_leads_number_or_joins_a_row(level, seed):
    task = make_task(StartAnywhere, level, seed, 0)
    laid = {task.lead}

    def fits(card):
        beside = {Card(card.rank + step, card.suit) for step in (-1, 1)}
        return card.rank == task.lead.rank or bool(beside & laid)

    for card in list(task.hand) * 3:
        if card in task.hand:
            task.tap(card)
            assert isinstance(task.tap(Place(card)), Right) == fits(card)
            laid |= {card} if fits(card) else set()
    assert len(laid) == 4
    assert isinstance(task.tap("pass"), Right)


@few
@given(level=st.integers(1, 2), seed=seeds)
def test_opening_with_a_seven_or_passing_too_soon_is_recognised(level, seed):
    task = make_task(StartAnywhere, level, seed, 0)
    seven = next(card for card in task.hand if card.rank == 7 and card.suit != task.lead.suit)
    ladder = ladder_after(task, str(seven), str(Place(seven)))
    assert ladder.slip is Slip.SEVEN_OPENS
    assert "Which number was led?" in Translator()(ladder.question)
    task = make_task(StartAnywhere, level, seed, 0)
    at_an_end = task.suggested().rank != task.lead.rank
    assert ladder_after(task, "pass").slip is (Slip.ONE_END if at_an_end else None)


def heights(ax):
    return [bar.get_height() for bar in ax.containers[0]]


def test_the_hops_chart_numbers_each_hop():
    ax = hops(lead=12, card=8)
    assert "4 hops from 12 to 8: 12 − 4 = 8" in ax.get_label()
    tags = [(text.get_position()[0], text.get_text()) for text in ax.texts]
    assert [tag for tag in tags if tag[0] % 1] == [(11.5, "1"), (10.5, "2"), (9.5, "3"), (8.5, "4")]
    with pytest.raises(ValueError, match="lead must be from 1 to 13"):
        hops(lead=14)


def test_the_notebooks_hand_is_best_led_from_its_4():
    notebook = (ROOT / "lessons/08_domino_tan.ipynb").read_text(encoding="utf-8")
    hand = re.search(r'hand = \\"(.*?)\\"', notebook)[1]
    assert "32 from 2, 27 from 3, 26 from 4, 31 from 9," in hops_in_all(hand).get_label()
    assert [card.rank for card in cards(hand).by_number()][3:5] == [4, 9]
    with pytest.raises(ValueError, match="from 1 to 26 cards"):
        hops_in_all("")


def test_seven_is_the_lead_that_keeps_a_whole_suit_closest():
    bars = {lead: heights(whole_suit(lead)) for lead in (1, 6, 7, 8, 13)}
    assert [max(row) for row in bars.values()] == [12, 7, 6, 7, 12]
    assert [sum(bars[lead]) for lead in (1, 7, 13)] == [78, 42, 78]
