import re

from hypothesis import given
from hypothesis import strategies as st

from fantan_edu import Card, Game, Rules, cards
from fantan_edu.activities.board import fans_with, place_id
from fantan_edu.activities.lessons.fan_tan import LayWhatFits
from fantan_edu.activities.problem import make_task
from fantan_edu.activities.stage import Stage
from fantan_edu.activities.table.computer import played_out
from fantan_edu.activities.task import Right
from fantan_edu.charts.fan_tan import growing_fans
from fantan_edu.engine import PASS
from fantan_edu.tutor.phrases import Voice


@given(level=st.integers(1, 3), seed=st.integers(0, 10**6))
def test_marking_and_the_answer_key_agree_with_the_engine(level, seed):
    task = make_task(LayWhatFits, level, seed, 0)
    for card in task.hand:
        trial = make_task(LayWhatFits, level, seed, 0)
        trial.tap(str(card))
        assert isinstance(trial.tap(place_id(card)), Right) == (task.fans.misfit(card) is None)
    fans, key = task.fans, cards(task.on_paper(Stage(Voice())).answer.partition(".")[0])
    for card in key:
        assert fans.misfit(card) is None
        fans = fans.lay(card, card)
    assert all(fans.misfit(card) for card in task.hand.without(key))


def test_the_plans_exit_question():
    fans = fans_with(Rules(), S=(5, 9))
    assert [card for card in cards("3S 10S 8H 7D") if card in fans.open] == [
        Card(10, "S"),
        Card(7, "D"),
    ]


def test_the_notebooks_replay_holds_a_pass():
    assert PASS in played_out(Game.deal(4, seed=6)).moves


def test_the_chart_shows_the_cards_laid():
    ax = growing_fans(turns=20, deal=2)
    laid = [move for move in played_out(Game.deal(4, seed=2)).moves[:20] if move.cards]
    assert len(ax.texts) == 2 * len(laid)
    ranges = re.findall(r"from (\d+) to (\d+)", ax.get_label())
    assert sum(int(high) - int(low) + 1 for low, high in ranges) == len(laid)
