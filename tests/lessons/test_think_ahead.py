"""Lesson 11 and the tutorial, checked against a plain search of the engine's own games."""

import json
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from fantan_edu import Card, Game, Rules, cards
from fantan_edu.charts import think_ahead as charts
from fantan_edu.course.think_ahead.collection import (
    DECK,
    NUMBERED,
    OPENER,
    PUZZLES,
    TREES,
    WARM_UPS,
    disguised,
    numbered,
)
from fantan_edu.course.think_ahead.puzzle import FindTheWin, Puzzle
from fantan_edu.course.think_ahead.rules import ROUNDS
from fantan_edu.course.think_ahead.tree import WorkBackwards, outline
from fantan_edu.course.think_ahead.tree_layout import number_nodes
from fantan_edu.engine import Fans, Hand, Position
from fantan_edu.players.solver import (
    after,
    best_line,
    grow_tree,
    luck,
    plays,
    read_position,
    winning_cards,
)
from fantan_edu.practice.problem import Problem, make_task
from fantan_edu.records.attempts import LEVELS
from fantan_edu.stage.actions import Command, Place
from fantan_edu.stage.stage import MIN_TARGET, Stage
from fantan_edu.tutor.ladder import Slip
from fantan_edu.tutor.phrases import Translator
from tests.support.learner import Learner
from tests.support.open_hands import can_force, played, sure_cards
from tests.support.scenes import check_scene

ROOT = Path(__file__).parents[2]
ALL = range(1, len(NUMBERED) + 1)


def lay(problem, card):
    for target in (str(card), str(Place(card))):
        problem.act_on(target)
    while problem.task.pause is not None:
        problem.act(Command.TICK)


@cache
def prose():
    notebook = json.loads((ROOT / "lessons/11_think_ahead.ipynb").read_text(encoding="utf-8"))
    return "".join(line for cell in notebook["cells"] for line in cell["source"])


@pytest.mark.parametrize("number", ALL)
def test_a_puzzle_has_one_winning_card_and_every_other_is_refuted(number):
    position = numbered(number)
    assert len(plays(position)) > 1
    (winner,) = sure_cards(position)
    assert winning_cards(position) == (winner,)
    for card in plays(position):
        end = played(position, [card, *best_line(after(position, card))])
        assert end.over
        assert (end.winner == 0) == (card == winner)


def test_the_collection_is_graded_and_has_no_repeats():
    assert f"{len(NUMBERED)} puzzles" in prose()
    chances = {
        level: [luck(read_position(hands, DECK)) for hands in group]
        for level, group in PUZZLES.items()
    }
    assert all(group == sorted(group, reverse=True) for group in chances.values())
    assert max(chances[1][WARM_UPS:]) <= Fraction(1, 3)
    assert max(chances[2] + chances[3]) <= Fraction(1, 6)
    assert [len(numbered(number).hands) for number in ALL] == [2] * 30 + [3] * 15

    def shape(position):
        """Who holds each queue of cards; its suit and direction make no difference."""
        holder = {card: str(seat) for seat, hand in enumerate(position.hands) for card in hand}
        queues = []
        for suit in DECK.suits:
            sides = [
                "".join(holder.get((4 + way * n, suit), "") for n in (1, 2, 3)) for way in (-1, 1)
            ]
            queues += [f"{holder[4, suit]}{sorted(sides)}"] if (4, suit) in holder else sides
        return tuple(sorted(filter(None, queues)))

    assert len({shape(numbered(number)) for number in ALL}) == len(NUMBERED)


def test_a_disguise_keeps_the_puzzle():
    rng = Random(2)
    for number in ALL[::4]:
        changed = disguised(NUMBERED[number - 1][1], rng)
        assert luck(changed) == luck(numbered(number))
        assert len(sure_cards(changed)) == 1


@pytest.mark.parametrize("level", LEVELS)
def test_every_card_is_marked_as_the_engine_would(level):
    for seed in range(5):
        problem = Problem(make_task(FindTheWin, level, seed, 0))
        task = problem.task
        while not problem.finished:
            before, good = task.position, sure_cards(task.position)
            for card in [card for card in plays(before) if card not in good]:
                lay(problem, card)
                assert problem.slipped
                assert task.position == task.on_show == before
                assert played(before, task.trial).winner not in (0, None)
            lay(problem, good[-1])
            assert task.position != before
        assert task.position.winner == 0


def test_a_losing_try_is_played_out_on_the_stage_and_taken_back():
    child = Learner("think_ahead.opener")
    hands = {id: item["box"] for id, item in child.items.items() if item.get("kind") == "card"}
    child.tap("5C", "at:C:5")
    captions = []
    while child.scene["tick"] is not None:
        check_scene(child.scene)
        assert not child.targets
        last = child.items
        captions.append(child.send(type="tick").caption)
    assert "2S" in last
    assert not {"6C", "7C", "3S"} & last.keys()
    assert captions[-2] == "You had to pass on the way, and West is out first."
    assert all(child.items[id]["box"] == box for id, box in hands.items() if id[0] != "_")
    assert "out first" in child.solve().caption


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("end", [0, -1])
def test_always_laying_the_card_at_one_end_of_the_hand_does_not_pass(level, end):
    unaided = 0
    for number in range(20):
        problem = Problem(make_task(FindTheWin, level, 1, number))
        while not (problem.finished or problem.slipped):
            lay(problem, plays(problem.task.position)[end])
        unaided += problem.unaided
    assert unaided <= 10  # moving up takes four out of five


@pytest.mark.parametrize(
    ("taps", "slip"),
    [
        (("9H", "at:H:9"), Slip.NOT_OPEN),
        (("7H", "at:D:7"), Slip.COLOUR),
        (("7H", "at:S:7"), Slip.NUMBER_ONLY),
        (("pass",), Slip.ONE_END),
    ],
)
def test_the_tutorial_recognises_slips_and_changes_nothing(taps, slip):
    task = Learner("think_ahead.rules").tap(*taps).task
    assert (task.help.ladder.slip, task.learnt, len(task.hand)) == (slip, 0, 5)


def test_a_card_laid_too_early_is_a_slip_of_the_rules_and_not_played_out():
    problem = Problem(Puzzle(1, OPENER))
    lay(problem, Card(2, "S"))
    assert (problem.task.help.ladder.slip, problem.task.trial) == (Slip.TOO_EARLY, [])


def test_the_tutorial_is_a_legal_game_with_one_option_a_turn():
    mine, norths = cards("5H 7H 9H JH 8S"), cards("4H 6H 8H 10H 7S AS")
    game = Position.of(Fans.empty(Rules()), mine, norths)
    child = Learner("think_ahead.rules")
    for _, play, reply, *_ in ROUNDS:
        assert list(map(str, game.legal_moves())) == [str(play or "pass")]
        game = game.play(play or "pass")
        game = game.play(reply) if reply else game
        child.tap(*((str(play), str(Place(play))) if play else ("pass",))).wait()
        check_scene(child.scene)
        assert child.task.fans.laid == game.fans.laid
    assert game.winner == 0
    assert "you win" in child.caption
    assert child.tap("!restart").task.learnt == 0


def test_the_book_ticks_a_puzzle_won_alone_and_remembers_it():
    child = Learner("think_ahead.book")
    assert child.targets == [f"puzzle:{number}" for number in ALL]
    assert child.tap("puzzle:45", "!solution").wait().activity.problem.finished
    child.tap("!next", "puzzle:3", "!hint", "!hint", "!hint").solve()
    child.tap("!next").solve()
    assert Learner("think_ahead.book", store=child.store).activity.solved == [4]


def test_every_puzzle_fits_the_stage():
    child = Learner("think_ahead.book", language="es")
    for number in ALL:
        check_scene(child.tap(f"puzzle:{number}", "!hint", "!hint").scene)
        child.tap("!index")


@pytest.mark.parametrize("level", LEVELS)
def test_each_fork_is_marked_as_the_engine_would(level):
    assert all(len(sure_cards(read_position(hands, DECK))) == 1 for hands in TREES[level])
    for seed in range(6):
        problem = Problem(make_task(WorkBackwards, level, seed, 0))
        task = problem.task
        for number, node in enumerate(task.nodes[:-1]):
            if node.below:
                wins = can_force(node.tree.position, {})
                wrong, right = ("lose", "win") if wins else ("win", "lose")
                problem.act_on(f"node:{number}")
                problem.act_on(wrong)
                assert not task.marked[number]
                problem.act_on(right)
                assert task.marked[number]
        sure = sure_cards(task.nodes[-1].tree.position)
        for below in sorted(task.nodes[-1].below, key=lambda n: task.nodes[n].tree.card in sure):
            assert not task.done
            problem.act_on(f"node:{below}")
        assert task.done


def test_guessing_the_top_of_a_tree_is_a_slip():
    problem = Problem(make_task(WorkBackwards, 3, 1, 0))
    problem.act_on(f"node:{problem.task.root}")
    problem.act_on("win")
    assert problem.slipped
    assert not problem.task.done


def test_the_opening_question_is_as_the_lesson_tells_it():
    def chance(game):
        moves = game.legal_moves()
        wins = Fraction(sum(chance(game.play(move)) for move in moves))
        return wins / len(moves) if moves else game.winner == 0

    tempting, sure = grow_tree(OPENER).branches
    assert sure_cards(OPENER) == cards("2H") == (sure.card,)
    assert [ending.wins for ending in tempting.endings] == [False, True, True, True]
    assert [ending.wins for ending in sure.endings] == [True, False]
    assert [chance(OPENER.play(card)) for card in ("5C", "2H")] == [0.75, 0.5]
    assert best_line(after(OPENER, tempting.card))[::3] == list(cards("6C 7C 3S"))
    assert best_line(OPENER)[::3] == list(cards("2H 5C 2S"))
    for batch in range(1, 10):
        after_tempting, after_sure = charts.play_at_random(batch)
        assert len(after_sure) == len(after_tempting) == 100
        assert sum(after_tempting) > sum(after_sure)
    assert f"5♣ first: {sum(after_tempting)} wins" in charts.random_games(9).get_label()


def test_every_deal_of_the_tiny_deck():
    deck, wins = Hand(charts.TINY_DECK.deck(2)), Counter()
    for mine in combinations(deck, 5):
        order = [card for pair in zip(mine, deck.without(mine), strict=True) for card in pair]
        game = Game.from_deck(order, 2, charts.TINY_DECK)
        wins[sum(card.rank in (1, 5) for card in mine)] += can_force(game, {})
    results = charts.solve_every_deal()
    assert {ends: sum(won) for ends, won in results.items()} == dict(wins)
    assert all(results[0])
    assert f"only {wins.total()} of the {sum(map(len, results.values()))} deals" in prose()
    assert "With 0 end cards in your hand, you win 6 of 6" in charts.every_deal().get_label()


def test_the_tree_is_marked_a_layer_at_a_time_and_refuses_what_it_cannot_draw():
    def open_forks(steps):
        return sum(text.get_text().endswith("?") for text in charts.game_tree(steps).texts)

    assert [open_forks(steps) for steps in range(4)] == [5, 2, 1, 0]
    assert "West: 6♣ 7♣ 3♠" in charts.the_question().get_label()
    with pytest.raises(ValueError, match="room for 12"):
        charts.game_tree(hands=NUMBERED[-1][1])
    with pytest.raises(ValueError, match="three players"):
        charts.game_tree(hands="AH / 7H / AS / 7S")


@pytest.mark.parametrize("level", LEVELS)
def test_the_trees_all_differ(level):
    trees = [grow_tree(read_position(hands, DECK)) for hands in TREES[level]]
    assert len(set(map(outline, trees))) == len(trees) >= 12


@pytest.mark.parametrize("tall", [False, True])
@pytest.mark.parametrize("level", LEVELS)
def test_no_node_or_card_of_any_tree_overlaps_another_or_leaves_the_stage(level, tall):
    task = make_task(WorkBackwards, level, 1, 0)
    for hands in TREES[level]:
        task.nodes = number_nodes(grow_tree(read_position(hands, DECK)))
        task.root, task.marked = len(task.nodes) - 1, [not node.below for node in task.nodes]
        task.draw(stage := Stage(Translator(tall=tall)))
        boxes = [item.box for item in stage.items if item.kind or item.id.startswith("node:")]
        for box in boxes:
            assert 0 <= box.x < box.right <= stage.width, hands
            assert 0 <= box.y < box.bottom <= stage.height, hands
        for one, other in combinations(boxes, 2):
            apart = max(
                one.x - other.right, other.x - one.right, one.y - other.bottom, other.y - one.bottom
            )
            assert apart >= 0, hands
        for first in task.nodes[task.root].below:
            assert min(stage.find(f"node:{first}").box[2:]) >= MIN_TARGET, hands
