from math import comb, sqrt
from statistics import pstdev

import pytest

from fantan_edu import Rules, simulate
from fantan_edu.charts import fair
from fantan_edu.course.is_it_fair.judge import LuckOrReal
from fantan_edu.players.estimates import Estimate
from fantan_edu.practice.problem import make_task
from fantan_edu.practice.task import Right, Wrong
from fantan_edu.stage.actions import Number
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.phrases import Translator
from tests.support.learner import Learner


def tasks(level):
    return [make_task(LuckOrReal, level, seed, 0) for seed in range(60)]


def at_least(wins, games, chance):
    return sum(
        comb(games, k) * chance**k * (1 - chance) ** (games - k) for k in range(wins, games + 1)
    )


def drawn_dots(task, tall=False):
    """Each dot's number, read from the picture: the label that it stands above."""
    stage = Stage(Translator(tall=tall))
    task.draw(stage)
    labels = [item for item in stage.items if item.text.isdecimal() and not (tall and item.tap)]
    dots = []
    for column in (item for item in stage.items if "<circle" in item.art and item.label):
        (label,) = (label for label in labels if abs(label.box.cx - column.box.cx) < 3)
        dots += [int(label.text)] * column.art.count("<circle")
    return dots


def answer(task, given):
    if isinstance(given, str):
        return task.tap(given)
    if not task.case.uses_pad:
        assert given in task.case.line or given - 1 in task.case.line
    return task.tap(Number(given))


def check(task, numbers, real):
    """These answers are accepted and their neighbours are not."""
    for number in numbers:
        assert isinstance(answer(task, number + 1), Wrong)
        assert isinstance(answer(task, number), Right)
    assert isinstance(answer(task, "luck" if real else "real"), Wrong)
    assert isinstance(answer(task, "real" if real else "luck"), Right)
    assert task.done


def test_level_1_follows_the_dots_and_the_true_odds_agree():
    for task in tasks(1):
        case, dots = task.case, drawn_dots(task)
        real = case.result > max(dots)
        check(task, [case.games // case.players, min(dots), max(dots)], real)
        chance = at_least(case.result, case.games, 1 / case.players)
        assert chance < 0.01 if real else chance > 0.1


def test_level_2_follows_the_dots():
    for task in tasks(2):
        dots = drawn_dots(task)
        count = sum(dot >= task.case.result for dot in dots)
        percent = 100 * count // len(dots)
        check(task, [count, percent], percent < 5)


@pytest.mark.parametrize("level", [1, 2])
def test_the_dots_stand_over_the_same_numbers_on_a_tall_stage(level):
    for task in tasks(level):
        assert drawn_dots(task, tall=True) == drawn_dots(task)


def test_level_3_agrees_with_the_unrounded_error_bar():
    for task in tasks(3):
        case = task.case
        share = case.wins / case.games
        middle, margin = round(100 * share), round(196 * sqrt(share * (1 - share) / case.games))
        real = not Estimate.of(case.wins, case.games).allows(1 / case.players)
        check(task, [100 // case.players, middle, middle - margin, middle + margin], real)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_neither_verdict_is_the_usual_one(level):
    assert 18 < sum(task.questions[-1].answer == "real" for task in tasks(level)) < 42


def test_the_fair_share_has_no_usual_place_on_the_line():
    assert len({task.case.line.index(task.case.fair) for task in tasks(3)}) > 10


def test_the_lab_adds_up_games_and_stop_keeps_them():
    child = Learner("fair.lab").tap("play:10").wait()
    assert "overlap, so we cannot tell" in child.caption
    child.tap("play:1000").send(type="tick").tap("!stop")
    sample = child.activity.sample
    assert child.scene["tick"] is None
    assert 10 < sample.games == sum(row.wins for _, row in sample.rows()) < 1000
    assert child.tap("experiment:1", "experiment:0").activity.sample.games == sample.games
    assert child.tap("!clear").activity.sample.games == 0


def test_the_lab_finds_that_aces_and_kings_hurt():
    child = Learner("fair.lab").tap("experiment:3")
    for _ in range(3):
        child.tap("play:100").wait()
    rows = [row for _, row in child.activity.sample.rows()]
    assert sum(row.games for row in rows) == 300
    assert rows[0].beats(rows[-1])
    assert "looks real" in child.caption


def test_the_lab_has_closing_words_once_a_hundred_games_are_over():
    child = Learner("fair.lab").tap("experiment:3")
    lab = child.activity
    assert lab.closing_words is None
    child.tap("play:10").wait()
    assert lab.closing_words is None
    child.tap("play:100").wait()
    assert Translator()(lab.closing_words).startswith("After 110 games")
    child.tap("play:100")
    assert lab.closing_words is None
    child.wait().tap("play:100").wait()
    assert "looks real" in Translator()(lab.closing_words)
    assert "Tras 310 partidas" in Translator("es")(lab.closing_words)
    child.tap("!clear")
    assert lab.closing_words is None


def test_the_charts_draw_the_simulated_figures():
    def heights(ax):
        return [bar.get_height() for bar in ax.patches]

    assert heights(fair.twenty_games(3)) == list(simulate(20, seed=3).wins)
    shares = simulate(500, 5, Rules(opening="diamonds")).shares
    ax = fair.wins_by_seat(500, 5, "7 of diamonds")
    assert heights(ax) == [share.share for share in shares]
    bars = [lines.get_segments()[0][:, 1] for lines in ax.collections]
    assert [tuple(bar) for bar in bars] == [pytest.approx((s.low, s.high)) for s in shares]
    assert len(fair.spread_of_luck(80).collections[0].get_offsets()) == 100
    misses = sum(not sample.allows(0.25) for sample in fair.fair_samples(100, 2))
    assert len(fair.error_bars(100, 2).collections[0].get_offsets()) == misses
    falling = heights(fair.aces_and_kings())
    assert falling == sorted(falling, reverse=True)
    assert len(falling) == 7
    with pytest.raises(ValueError, match="Play more games"):
        fair.aces_and_kings(50)


def test_four_times_the_games_halves_the_spread():
    spreads = [pstdev(s.share for s in fair.fair_samples(games)) for games in (20, 80, 320, 1280)]
    assert [spreads[n] / spreads[n + 1] for n in range(3)] == pytest.approx([2] * 3, abs=0.5)


def test_about_five_error_bars_in_100_miss():
    samples = [sample for batch in range(1, 11) for sample in fair.fair_samples(100, batch)]
    assert 30 < sum(not sample.allows(0.25) for sample in samples) < 70
