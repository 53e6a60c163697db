"""Lesson 10: runs and parallels, growing draws, their charts and the lesson's numbers."""

from copy import copy
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fantan_edu import Card, IllegalMove, Rules, cards
from fantan_edu.charts.crazy import emptying_pile, one_turn, staircase
from fantan_edu.course.crazy_tan.spot import RunsAndParallels
from fantan_edu.course.crazy_tan.stairs import DrawingStairs
from fantan_edu.engine import Hand, Position
from fantan_edu.practice.hand import HeldCards
from fantan_edu.practice.problem import make_task
from fantan_edu.practice.task import Right
from fantan_edu.records.attempts import LEVELS
from fantan_edu.stage.actions import Number, Option, Place
from fantan_edu.stage.board import fans_with
from fantan_edu.tutor.ladder import Slip
from tests.support.problems import after

CRAZY = Rules(style="crazy")
seeds, levels = st.integers(0, 10**6), st.sampled_from(LEVELS)


def rectangles(hand):
    """Every set of held cards that is some suits times an unbroken range of ranks."""
    suits = [chosen for count in range(1, 5) for chosen in combinations("CDHS", count)]
    ranks = sorted({card.rank for card in hand})
    ranges = [range(low, high + 1) for low in ranks for high in ranks if low <= high]
    blocks = (frozenset(Card(r, s) for r in run for s in some) for run in ranges for some in suits)
    return [block for block in blocks if block <= hand]


def fits(block, table):
    inner = (Card(rank + (1 if rank < 7 else -1), suit) for rank, suit in block if rank != 7)
    return all(card in table or card in block for card in inner)


def right_turns(goal, turns, hand, table, blocks):
    legal = [block for block in blocks if block <= hand and fits(block, table)]
    if goal == "empty":
        return {
            block
            for block in legal
            if block == hand
            or (turns > 1 and right_turns(goal, turns - 1, hand - block, table | block, blocks))
        }
    if goal != "most":
        legal = [b for b in legal if len({c.suit if goal == "run" else c.rank for c in b}) == 1]
    return {block for block in legal if len(block) == max(map(len, legal))}


def lay(task, block):
    task.hand.release()
    for card in block:
        task.tap(card)
    return task.tap(Place(max(block)))


def accepts(task, block):
    trial = copy(task)
    trial.hand = copy(task.hand)
    return isinstance(lay(trial, block), Right)


@settings(max_examples=20)
@given(seeds, levels)
def test_exactly_the_turns_that_meet_the_goal_are_accepted(seed, level):
    task = make_task(RunsAndParallels, level, seed, 0)
    blocks = rectangles(set(task.game.hands[0]))
    while not task.done:
        hand, table = frozenset(task.game.hands[0]), set(task.game.fans.laid)
        assert len(hand) == len(task.game.hands[0])
        assert hand.isdisjoint(table)
        expected = right_turns(task.goals[0], len(task.goals), hand, table, blocks)
        tried = {*map(frozenset, combinations(hand, 2)), *(b for b in blocks if b <= hand), hand}
        assert {block for block in tried if accepts(task, block)} == expected
        lay(task, min(expected, key=sorted))


@settings(max_examples=20)
@given(seeds, levels)
def test_a_hand_holds_a_turn_worth_finding(seed, level):
    task = make_task(RunsAndParallels, level, seed, 0)
    hand, table = frozenset(task.game.hands[0]), set(task.game.fans.laid)
    blocks = rectangles(hand)
    if level == 3:
        assert not right_turns("empty", 2, hand, table, blocks)
        return
    goals = {"run": 3, "parallel": 3} if level == 1 else {"most": 4}
    for goal, at_least in goals.items():
        for block in right_turns(goal, 1, hand, table, blocks):
            assert len(block) >= at_least


@pytest.mark.parametrize(
    ("chosen", "place", "goal", "question", "slip"),
    [
        ("8H 10H", "8H", "most", "Is a number missing?", None),
        ("6H 8H", "8H", "most", "cannot join up a run", None),
        ("8H 9D", "8H", "most", "all the same suit?", Slip.MIXED_RUN),
        ("8H 9S", "8H", "most", "all the same suit?", Slip.MIXED_RUN),
        ("8H 9H 8D", "8H", "most", "with no gap?", None),
        ("9H 10H", "9H", "most", "has to come first?", Slip.TOO_EARLY),
        ("8H 8S", "8H", "most", "still empty", Slip.NOT_OPEN),
        ("8H 9H 10H", "8H", "most", "with more cards?", None),
        ("8H 9H 8D 9D", "5C", "most", "the right cards!", None),
        ("8H 8D", "8H", "run", "are parallel", None),
        ("8H 9H", "8H", "parallel", "is a run", None),
    ],
)
def test_each_false_turn_gets_its_own_question(chosen, place, goal, question, slip):
    task = make_task(RunsAndParallels, 2, 1, 0)
    task.game = Position.of(fans_with(CRAZY, H=(7, 7), D=(7, 7)), cards("6H 8H 9H 10H 8D 9D 8S 9S"))
    task.hand = HeldCards(task.game.hands[0], several=True)
    task.goals, task.answers = [goal], task._best(goal)
    after(task, *map(str, cards(chosen)), str(Place(Card.parse(place))))
    assert question in task.help.ladder.question.text
    assert task.help.ladder.slip == slip


@pytest.mark.parametrize("level", LEVELS)
def test_taking_cards_that_lie_side_by_side_in_the_hand_rarely_works(level):
    lucky = 0
    for number in range(20):
        task = make_task(RunsAndParallels, level, 1, number)
        while not task.done:
            if not isinstance(lay(task, task.game.hands[0][: len(task.answers[0].cards)]), Right):
                break
        lucky += task.done
    assert lucky <= 2


def drawn_by_the_engine(stuck, pile):
    """Play the turns with a pile of kings, which never fit."""
    game = replace(Position.of(fans_with(CRAZY), []), pile=Hand([Card(13, "C")] * pile))
    sevens, taken = iter(cards("7C 7D 7H 7S")), []
    for is_stuck in stuck:
        hand = [Card(13, "D")] + ([] if is_stuck else [next(sevens)])
        game, before = replace(game, hands=(Hand(hand),)), len(game.pile)
        game = game.play(game.legal_moves()[0])
        game = game.play("pass") if game.has_drawn else game
        taken.append(before - len(game.pile))
    return taken


@settings(max_examples=60)
@given(seeds, levels)
def test_only_the_engines_draws_and_their_total_are_accepted(seed, level):
    task = make_task(DrawingStairs, level, seed, 0)
    steps = [count for count in drawn_by_the_engine(task.stuck, task.pile) if count]
    for count in steps:
        for height in sorted(range(1, 7), key=count.__eq__):
            assert isinstance(task.tap(Option("step", height)), Right) == (height == count)
    in_full = [count for count in drawn_by_the_engine(task.stuck, 99) if count]
    answer = in_full[len(steps) - 1] - steps[-1] if level == 3 else sum(steps)
    assert answer > 0
    for number in (answer - 1, answer + 1, answer):
        assert isinstance(task.tap(Number(number)), Right) == (number == answer)
    assert task.done


@pytest.mark.parametrize(
    ("level", "taps", "question"),
    [
        (1, "step:3", "first to be stuck"),
        (1, "step:1 step:1", "one more?"),
        (1, "step:1 step:2 step:3 step:4 step:5 step:6 pad:6 pad:enter", "draw together?"),
        (
            1,
            "step:1 step:2 step:3 step:4 step:5 step:6 pad:2 pad:0 pad:enter",
            "Add one step at a time",
        ),
        (2, "step:1 step:2 step:3 step:4 step:5 step:6", "would be the next step"),
        (2, "step:1 step:2 step:3 step:4 step:5 step:2", "starts again"),
        (3, "step:1 step:2 step:3 step:4 step:5 step:6", "still in the pile?"),
        (3, "step:1 step:2 step:3 step:4 step:5 step:4 pad:4 pad:enter", "How high should"),
    ],
)
def test_each_wrong_step_or_total_gets_its_own_question(level, taps, question):
    task = make_task(DrawingStairs, level, 1, 0)
    after(task, *taps.split())
    assert question in task.help.ladder.question.text


@pytest.mark.parametrize("level", LEVELS)
def test_copying_the_turn_number_never_builds_the_stairs(level):
    for number in range(30):
        task = make_task(DrawingStairs, level, 1, number)
        taps = [f"step:{min(turn + 1, 6)}" for turn in task.to_build]
        assert after(task, *taps).slipped


def test_the_charts_show_what_their_titles_say():
    turn = one_turn(3, 2)
    assert turn.get_title("left") == "Parallel runs: 3 × 2 = 6 cards"
    assert sum(text.get_text() in ("8", "9", "10") for text in turn.texts) == 6
    assert len(staircase(4).patches) == 10
    assert staircase(4).get_title("left") == "1 + 2 + 3 + 4 = 10"
    assert len(staircase(10, doubled=True).patches) == 10 * 11
    bars = [bar.get_height() for bar in emptying_pile(4).patches]
    assert [24 - sum(drawn_by_the_engine([True] * turns, 24)) for turns in range(8)] == bars
    with pytest.raises(ValueError, match="stuck must be from 1 to 20"):
        staircase(10**9)


def test_a_run_may_open_a_row_but_may_not_jump_its_seven():
    sevens = fans_with(CRAZY, H=(7, 7))
    assert Position.of(fans_with(CRAZY), cards("6H 7H 8H")).play("6H 7H 8H").over
    with pytest.raises(IllegalMove):
        Position.of(sevens, cards("6H 8H")).play("6H 8H")
