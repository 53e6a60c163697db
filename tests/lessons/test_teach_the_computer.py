import json
import re
from itertools import permutations
from pathlib import Path

import pytest

from fantan_edu import learner_code
from fantan_edu.analysis.simulation import tournament
from fantan_edu.charts import strategy
from fantan_edu.course.teach_the_computer.follow import BeTheComputer
from fantan_edu.course.teach_the_computer.positions import number_for
from fantan_edu.engine import Card, Game
from fantan_edu.learner_code import FunctionProblem
from fantan_edu.players import easy, medium
from fantan_edu.players.tiles import TILES, from_tiles, mine_behind, theirs_behind
from fantan_edu.practice.problem import make_task
from fantan_edu.practice.task import Right, Wrong
from fantan_edu.stage.actions import Named, Number
from fantan_edu.tutor.ladder import Slip
from fantan_edu.tutor.phrases import Translator
from tests.support.learner import Learner
from tests.support.records import keys_with

NOTEBOOK = Path(__file__).parents[2] / "lessons" / "14_teach_the_computer.ipynb"


def tasks(level):
    return [make_task(BeTheComputer, level, seed, 0) for seed in range(40)]


def blocked_by(view, card):
    """What the engine cannot lay when everything but this card is on offer."""
    fans = view.fans
    while places := sorted(fans.open - {card}):
        fans = fans.lay(places[0], places[0])
    return [other for other in view.rules.deck(4) if not fans.at(other) and other != card]


def mark(view, tile, card):
    behind = blocked_by(view, card)
    mine = [other for other in behind if other in view.hand]
    return {
        "waiting": len(mine),
        "far": max((abs(other.rank - 7) for other in mine), default=0),
        "stingy": len(mine) - len(behind),
        "suit": sum(other.suit == card.suit for other in view.hand),
        "high": card.rank,
        "sevens": card.rank == 7,
    }[tile]


def fitting(view):
    return [card for card in view.hand if view.fans.misfit(card) is None]


def best(view, tile, running):
    marks = {card: mark(view, tile, card) for card in running}
    return [card for card in running if marks[card] == max(marks.values())]


def keep(task, survivors):
    for card in set(task.view.hand) - set(survivors):
        assert isinstance(task.tap(card), Wrong)
    for card in reversed(survivors):
        assert isinstance(task.tap(card), Right)


def test_level_1_counts_and_picks_as_the_engine_would():
    for task in tasks(1):
        view, (tile,) = task.view, task.stack
        for card in fitting(view):
            count = abs(mark(view, tile, card))
            assert isinstance(task.tap(Number(count + 1)), Wrong)
            assert isinstance(task.tap(Number(count)), Right)
        (winner,) = best(view, tile, fitting(view))
        keep(task, [winner])
        assert task.done


def test_level_2_needs_both_tiles_in_their_order():
    for task in tasks(2):
        view, (first, second) = task.view, task.stack
        tied = best(view, first, fitting(view))
        (winner,) = best(view, second, tied)
        assert len(tied) > 1
        assert best(view, second, fitting(view)) != [winner]
        keep(task, tied)
        keep(task, [winner])
        assert task.done


@pytest.mark.parametrize("seed", range(6))
def test_level_3_takes_every_pair_that_works(seed):
    fresh = make_task(BeTheComputer, 3, seed, 0)
    view = fresh.view
    after = {tile: best(view, tile, fitting(view)) for tile in TILES}
    assert [fresh.goal] not in after.values()
    for first, second in permutations(TILES, 2):
        works = best(view, second, after[first]) == [fresh.goal]
        if fresh.goal not in after[first]:
            assert isinstance(fresh.tap(Named("tile", first)), Wrong)
        elif works:
            task = make_task(BeTheComputer, 3, seed, 0)
            task.tap(Named("tile", first))
            keep(task, after[first])
            task.tap(Named("tile", second))
            assert task.done


def test_the_answer_has_no_usual_place():
    assert len({fitting(task.view).index(task.goal) for task in tasks(2)}) == 4


@pytest.mark.parametrize(("opened", "slip"), [(True, Slip.TOO_EARLY), (False, Slip.NOT_OPEN)])
def test_a_card_that_does_not_fit_is_a_slip(opened, slip):
    for seed in range(30):
        child = Learner("strategy.follow", 2, seed).start()
        view = child.task.view
        for card in view.hand:
            if card not in fitting(view) and bool(view.fans.ends(card.suit)) == opened:
                assert child.tap(str(card)).task.help.ladder.slip is slip
                return
    raise AssertionError("no position had such a card")


def run_briefly(child, ticks):
    child.tap("run")
    for _ in range(ticks):
        child.send(type="tick")
    return child.tap("!stop")


def test_the_workshop_runs_the_same_tournament_as_the_notebook_and_survives_a_reload():
    child = Learner("strategy.workshop").tap("tile:high", "tile:waiting", "tile:stingy")
    assert "full" in child.tap("tile:far").caption
    run_briefly(child.tap("tile:high"), 5)
    again = Learner("strategy.workshop", store=child.store)
    assert again.activity.stack == ["waiting", "stingy"]
    (entry,) = run_briefly(again, 10).activity.entries
    entrants = [from_tiles(["waiting", "stingy"]), easy, easy, easy]
    assert entry.share == tournament(entrants, deals=30).shares["player"]
    assert "beats them" in again.caption


def test_the_workshop_does_not_call_luck_a_win():
    assert "too close" in run_briefly(Learner("strategy.workshop"), 10).caption


def test_the_workshop_has_closing_words_once_a_real_run_is_over():
    child = Learner("strategy.workshop").tap("tile:waiting")
    workshop = child.activity
    assert workshop.closing_words is None
    run_briefly(child, 2)
    assert workshop.closing_words is None
    child.tap("run")
    for _ in range(40):
        child.send(type="tick")
        assert workshop.closing_words is None
    child.tap("!stop")
    share, words = round(100 * workshop.entries[-1].share.share), workshop.closing_words
    assert f"won {share}% of its games: clearly more" in Translator()(words)
    assert f"ganó el {share}%" in Translator("es")(words)
    assert Learner("strategy.workshop", store=child.store).activity.closing_words is None


def test_a_damaged_workshop_record_is_set_aside():
    child = run_briefly(Learner("strategy.workshop").tap("tile:far"), 1)
    (key,) = keys_with(child.store, "workshop-1.json")
    child.store.write(key, child.store.read(key).replace("far", "unknown"))
    again = Learner("strategy.workshop", store=child.store)
    assert again.scene["notice"]
    assert again.activity.entries == []


def test_the_charts_draw_the_tournaments_figures():
    raced = tournament(strategy.RACERS, deals=5, seed=12).wins
    assert [line.get_ydata()[-1] for line in strategy.race(5).lines] == list(raced.values())
    assert sum(bar.get_width() for bar in strategy.one_deal().containers[1]) > 1
    direct = tournament([from_tiles(["waiting"]), easy, easy, easy], deals=4).shares["player"]
    for chart, bars in ((strategy.tile_league, 6), (strategy.order_matters, 4)):
        ax = chart(4)
        assert (len(ax.patches), ax.patches[0].get_height()) == (bars, direct.share)


def test_the_notebooks_challenge_is_unmet_until_its_solution_is_used():
    cells = ["".join(cell["source"]) for cell in json.loads(NOTEBOOK.read_bytes())["cells"]]
    starter = next(cell for cell in cells if cell.startswith("def my_player"))
    solution = re.search(r"`(return 10.*?)`", "".join(cells))[1]
    verdicts = []
    for source in (starter, re.sub(r"return 1 .*", solution, starter)):
        names = {"mine_behind": mine_behind, "theirs_behind": theirs_behind}
        exec(source, names)
        verdicts.append(repr(tournament([names["my_player"], medium, medium, medium], deals=100)))
    assert ["my_player is clearly ahead" in verdict for verdict in verdicts] == [False, True]


def test_the_notebooks_share_won_ends_a_loop_and_names_a_player(monkeypatch):
    names = {"Game": Game}
    for cell in json.loads(NOTEBOOK.read_bytes())["cells"]:
        if re.search(r"(?m)^def (wins|share_won)\(", source := "".join(cell["source"])):
            exec(source, names)

    def loops(fits, hand):
        while True:
            pass

    with pytest.raises(FunctionProblem, match="wanted here is a simple strategy"):
        names["share_won"](medium)
    monkeypatch.setattr(learner_code, "SECONDS_A_CALL", 0.1)
    with pytest.raises(FunctionProblem, match="loop with no end"):
        names["share_won"](loops)


def test_the_highest_card_tile_tags_a_four_as_four():
    task = make_task(BeTheComputer, 2, 1, 0)
    ranks = [1, 4, 13]
    assert [number_for(task.view, "high", Card(rank, "H")) for rank in ranks] == ranks
