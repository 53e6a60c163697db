"""Lesson 12: its marking, its charts, and every number in its notebook and periods."""

import json
import re
from fractions import Fraction as F
from itertools import combinations, permutations
from math import comb, prod
from pathlib import Path

import pytest

from fantan_edu.charts import chances
from fantan_edu.course.catalogue import find_lesson
from fantan_edu.course.what_are_the_chances import odds
from fantan_edu.course.what_are_the_chances.experiment import MOST_HANDS
from fantan_edu.course.what_are_the_chances.listing import ListEveryHand
from fantan_edu.course.what_are_the_chances.places import PlaceTheSevens
from fantan_edu.course.what_are_the_chances.questions import QUESTIONS
from fantan_edu.engine import Game
from fantan_edu.practice.problem import Problem, make_task
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.reading import periods_of
from fantan_edu.widgets.chances import question
from tests.support.learner import Learner
from tests.support.scenes import check_on_devices, check_scene

ROOT = Path(__file__).parents[2]
CELLS = json.loads((ROOT / "lessons/12_what_are_the_chances.ipynb").read_text("utf-8"))["cells"]
NOTEBOOK = "\n".join("".join(cell["source"]) for cell in CELLS)
PERIODS = repr(periods_of(find_lesson(12)))
NO_SEVEN = F(comb(48, 13), comb(52, 13))


def enter(problem, number):
    for key in (*str(number), "enter"):
        words = problem.act_on(f"pad:{key}")
    return words


def solve(problem, until=lambda task: task.done):
    while not until(problem.task):
        problem.solve_a_little()
    return problem


def first_problem(kind, name, level):
    """The problem that the notebook opens with."""
    seed = re.search(rf'"chances.{name}", level={level}, seed=(\d+)', NOTEBOOK)[1]
    return solve(Problem(make_task(kind, level, int(seed), 0))).task


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_list_in_any_order_is_accepted_and_agrees_with_the_formula(level):
    for seed in range(12):
        problem = Problem(task := make_task(ListEveryHand, level, seed, 0))
        hands = list(combinations(task.deck[::-1], task.size))
        for hand in hands:
            for card in hand:
                problem.act_on(str(card))
        problem.act_on("all")
        others = sum(card.rank != 7 for card in task.deck)
        enter(problem, comb(others, task.size))
        enter(problem, len(hands))
        assert problem.finished
        assert problem.unaided


def test_the_same_hand_in_another_order_and_an_unfinished_list_are_both_refused():
    problem = Problem(task := make_task(ListEveryHand, 2, 8, 0))
    first, second = map(str, task.deck[:2])
    for target in (first, second, second, first):
        problem.act_on(target)
    assert "on your list already" in task.help.ladder.question.text
    problem.act_on("all")
    assert "Do you have every hand" in task.help.ladder.question.text
    assert (len(task.found), task.listed) == (1, False)


def test_counting_the_wrong_hands_and_giving_odds_each_get_their_own_question():
    problem = solve(Problem(make_task(ListEveryHand, 2, 8, 0)), lambda task: task.listed)
    assert "How many do not?" in enter(problem, 9).text
    enter(problem, 6)
    assert "only the hands with a seven" in enter(problem, 9).text


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_product_equals_a_count_of_where_the_sevens_could_be(level):
    goals = set()
    for seed in range(25):
        task = solve(Problem(make_task(PlaceTheSevens, level, seed, 0))).task
        sizes = [sum(place.seat == n for place in task.places) for n in range(task.players)]
        assert max(sizes) - min(sizes) <= 1
        if level == 2 and sum(sizes) == 52:
            assert tuple(sizes) == Game.deal(task.players, seed=1).scores
        mine, sevens = sizes[task.you], len(task.sevens)
        good = {"none": comb(sum(sizes) - mine, sevens), "all": comb(mine, 4), "each": prod(sizes)}
        assert task.chance == F(good[task.goal], comb(sum(sizes), sevens))
        if level == 1:
            assert F(*task.written[4:]) == task.chance
        goals.add(task.goal)
    assert goals == ({"all", "each"} if level == 3 else {"none"})


def test_copying_the_fraction_before_or_using_your_own_hand_is_refused():
    problem = Problem(task := make_task(PlaceTheSevens, 2, 7, 0))
    enter(problem, 39)
    enter(problem, 52)
    problem.act_on(f"place:{task.you}:3")
    assert problem.slipped
    assert not task.taken
    problem.act_on(f"place:{task.you + 1}:3")
    assert "the seven before" in enter(problem, 39).text
    enter(problem, 38)
    assert "the seven before" in enter(problem, 52).text


def test_adding_the_tops_is_recognised():
    problem = solve(Problem(make_task(PlaceTheSevens, 1, 1, 0)), lambda task: task.step == "tops")
    assert "You added." in enter(problem, sum(problem.task.written[::2])).text


def test_the_experiment_needs_a_guess_counts_what_it_shows_and_stops_at_its_limit():
    learner = Learner("chances.deal").tap("pad:1", "pad:0", "pad:1", "pad:enter")
    assert "from 0 to 100" in learner.caption
    assert "deal:1" not in learner.targets
    learner.tap("pad:0", "pad:enter")
    missed = 0
    for dealt in range(1, 21):
        learner.tap("deal:1")
        missed += not any("7" in learner.items[f"held:{n}"]["label"] for n in range(13))
        assert f"{missed} of {dealt} hand" in learner.caption
    learner.tap(*["deal:1000"] * (MOST_HANDS // 1000 - 1))
    assert "deal:1000" not in learner.targets
    tally = learner.activity.tally
    assert tally[-1] / len(tally) == pytest.approx(NO_SEVEN, abs=0.01)
    assert learner.tap("!clear").activity.tally == []


def test_the_experiment_has_closing_words_once_a_hundred_hands_are_dealt():
    learner = Learner("chances.deal")
    experiment = learner.activity
    assert experiment.closing_words is None
    learner.tap("pad:2", "pad:5", "pad:enter", *["deal:10"] * 9)
    assert experiment.closing_words is None
    learner.tap("deal:10")
    missed, words = experiment.tally[-1], experiment.closing_words
    assert Translator()(words) == f"You guessed 25%. In 100 hands, {missed}.0% had no seven."
    assert f"De 100 manos, el {missed}.0%" in Translator("es")(words)
    learner.tap("!clear")
    assert experiment.closing_words is None


@pytest.mark.parametrize("shape", ["wide", "tall"])
@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_places_can_be_tapped_whatever_the_deck_and_the_number_of_players(level, shape):
    for seed in range(40):
        learner = Learner("chances.places", level, seed, shape=shape).tap("!start", "!skip")
        while learner.task.step != "place":
            learner.tap(learner.next_tap())
        check_scene(learner.scene)
        check_on_devices(learner.scene)


@pytest.mark.parametrize(("hand", "deck", "sevens"), [(2, 6, 2), (3, 8, 4), (6, 7, 3), (0, 4, 1)])
def test_exact_odds_match_a_list_of_every_hand(hand, deck, sevens):
    held = [sum(card < sevens for card in cards) for cards in combinations(range(deck), hand)]
    listed = [F(held.count(count), len(held)) for count in range(sevens + 1)]
    assert odds.seven_chances(hand, deck, sevens) == listed
    assert odds.no_seven(hand, deck, sevens) == listed[0]


@pytest.mark.parametrize(
    ("call", "setting"),
    [
        (odds.no_seven, {"hand": 53}),
        (odds.sevens_dealt, {"hands": 10**9}),
        (chances.many_runs, {"runs": 0}),
        (chances.every_pair, {"cards": 2.5}),
        (chances.sevens_in_a_hand, {"hand": -1}),
    ],
)
def test_a_bad_setting_is_named(call, setting):
    with pytest.raises(ValueError, match=next(iter(setting))):
        call(**setting)


def test_charts_draw_the_true_figures():
    counts = [sum(card.rank == 7 for card in hand) for hand in Game.deal(4, seed=3).hands]
    assert str(counts)[1:-1] in chances.four_hands(3).get_label()
    runs = [line.get_ydata() for line in chances.many_runs(10).lines[:10]]
    after_ten, at_the_end = ([run[n] for run in runs] for n in (9, -1))
    assert max(after_ten) - min(after_ten) > 3 * (max(at_the_end) - min(at_the_end))
    assert sum(at_the_end) / 10 == pytest.approx(NO_SEVEN, abs=0.015)
    assert chances.every_pair(9, 3).get_title("left").startswith("15 of the 36")
    assert chances.shrinking_chance().patches[-1].get_width() == pytest.approx(NO_SEVEN)
    heights = [bar.get_height() for bar in chances.sevens_in_a_hand(20).patches]
    exact = [comb(4, n) * comb(48, 20 - n) / comb(52, 20) for n in range(5)]
    assert heights[:5] == pytest.approx(exact)
    assert heights[5:] == pytest.approx(exact, abs=0.05)


def test_the_notebook_opens_the_problems_that_its_prose_describes():
    assert first_problem(ListEveryHand, "list", 2).written == [6, 15]
    assert first_problem(PlaceTheSevens, "places", 1).written == [4, 6, 3, 5, 12, 30]
    assert first_problem(PlaceTheSevens, "places", 2).written == [39, 52, 38, 51, 37, 50, 36, 49]


def test_every_written_product_is_true():
    solutions = " ".join(Translator()(asked.solution) for asked in QUESTIONS.values())
    sums = re.findall(r"((?:\d+/\d+ × )+\d+/\d+) = (\d+/\d+)", NOTEBOOK + PERIODS + solutions)
    assert len(sums) >= 10
    for product, result in sums:
        assert prod(map(F, product.split(" × "))) == F(result)


def test_each_question_has_the_answer_that_counting_gives():
    pairs = list(permutations(range(52), 2))
    answers = {
        "red sevens": F(sum(max(pair) < 13 for pair in pairs), len(pairs)),
        "a first move": 1 - NO_SEVEN,
        "a smaller hand": F(comb(48, 7), comb(52, 7)),
        "two passes": NO_SEVEN * F(comb(35, 13), comb(39, 13)),
    }
    assert answers.keys() == QUESTIONS.keys()
    for name, answer in answers.items():
        asked = QUESTIONS[name]
        assert f'question("{name}")' in NOTEBOOK
        assert str(answer) in Translator()(asked.solution)
        for typed in (str(answer), f"{float(answer):.1%}", f"{float(answer):.4f}"):
            assert asked.mark(typed)[0]
        for slip, reply in asked.slips:
            assert asked.mark(str(slip)) == (False, reply)


@pytest.mark.parametrize(
    "typed",
    ["1/17", " 13/52 x 12/51 ", "(1/4)*(12/51)", "1 in 17", "3 out of 51", "5,9 %", ".059",
     "about 5.88 percent", "１／１７", "1 − 16÷17", "¼ × 4/17", "0,0588", "= 1/17."],
)  # fmt: skip
def test_an_answer_counts_however_it_is_typed(typed):
    right, words = QUESTIONS["red sevens"].mark(typed)
    assert (right, Translator()(words)) == (True, "Yes: 1/17, or 5.9%.")


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("", "Type your answer"),
        ("5.9", "add the % sign"),
        ("0.1", "too rough"),
        ("5.8%", "rounding"),
        ("5.6%", "not it yet"),
        ("1/0", "divides by zero"),
        ("dunno", "cannot read"),
        ("n", "cannot read"),
        ("1 2", "cannot read"),
        ("()", "cannot read"),
        ("9^9^9^9", "small whole number"),
        ("1" * 500, "too long"),
    ],
)
def test_anything_else_gets_a_reason(typed, reply):
    right, words = QUESTIONS["red sevens"].mark(typed)
    assert not right
    assert reply in Translator()(words)


def test_hints_and_the_solution_stay_folded_until_asked_for():
    panel = question(" Two Passes ")
    asked = panel.question
    assert "Hint" not in panel.help.value
    panel.hint.click()
    assert asked.hints[0].text in panel.help.value
    assert asked.hints[1].text not in panel.help.value
    assert str(asked.answer) not in panel.help.value
    panel.solve.click()
    assert str(asked.answer) in panel.help.value
    with pytest.raises(ValueError, match="red sevens"):
        question("blue sevens")
