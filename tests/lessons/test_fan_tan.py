import re

from hypothesis import given
from hypothesis import strategies as st

from fantan_edu import Game
from fantan_edu.charts.fan_tan import growing_fans
from fantan_edu.course.fan_tan.activities import LayWhatFits
from fantan_edu.engine import PASS
from fantan_edu.players.playing import played_out
from fantan_edu.practice.problem import make_task
from fantan_edu.practice.task import Right
from fantan_edu.stage.actions import Place


@given(level=st.integers(1, 3), seed=st.integers(0, 10**6))
def test_marking_agrees_with_the_engine(level, seed):
    task = make_task(LayWhatFits, level, seed, 0)
    for card in task.hand:
        trial = make_task(LayWhatFits, level, seed, 0)
        trial.tap(card)
        assert isinstance(trial.tap(Place(card)), Right) == (task.fans.misfit(card) is None)


def test_the_notebooks_replay_holds_a_pass():
    assert PASS in played_out(Game.deal(4, seed=6)).moves


def test_the_chart_shows_the_cards_laid():
    ax = growing_fans(turns=20, deal=2)
    laid = [move for move in played_out(Game.deal(4, seed=2)).moves[:20] if move.cards]
    assert len(ax.texts) == 2 * len(laid)
    ranges = re.findall(r"from (\d+) to (\d+)", ax.get_label())
    alone = ax.get_label().count("only the")
    assert sum(int(high) - int(low) + 1 for low, high in ranges) + alone == len(laid)
