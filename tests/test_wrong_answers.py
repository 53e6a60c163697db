"""Wrong answers that a learner might really give, each of which its exercise has to refuse."""

import inspect
from fractions import Fraction

import numpy as np
import pytest

from fantan_edu.players import hard
from tests.test_exercises import TASKS, every_task

WRONG = {
    "sure_wins": [
        "[move for move in choices(hands, 0) if you_win(after(hands, move), 0)]",
        "[move for move in choices(hands, 0) if not you_win(after(hands, move), 1)]",
        "[move for move in choices(hands, 0) if you_win(hands, 0)]",
        "[move for move in choices(hands, 0) if you_win(hands, 1)]",
        "[move for move in choices(hands, 0) if you_win(after(hands, move), len(hands) - 1)]",
        "[move for move in choices(hands, 0) if you_win(after(hands, move), 1)][:1]",
        "[move for move in hands[0] if you_win(after(hands, move), 1)]",
    ],
    "endings": [
        "1 if [] in hands else len(choices(hands, turn))",
        "1 if [] in hands else sum(endings(after(hands, move), (turn + 1) % 2)"
        " for move in choices(hands, turn))",
        "1 if [] in hands else sum(endings(after(hands, move), (turn - 1) % len(hands))"
        " for move in choices(hands, turn))",
        "1 if [] in hands else max(endings(after(hands, move), (turn + 1) % len(hands))"
        " for move in choices(hands, turn))",
        "int(not hands[0]) if [] in hands else sum(endings(after(hands, move),"
        " (turn + 1) % len(hands)) for move in choices(hands, turn))",
    ],
    "hands_with": [
        "sum(sevens_in(hand) <= wanted for hand in combinations(deck, size))",
        "sum(bool(sevens_in(hand)) == bool(wanted) for hand in combinations(deck, size))",
        "math.comb(2, wanted) * math.comb(len(deck) - 2, size - wanted)",
        "math.comb(sevens_in(deck), wanted) * math.comb(len(deck) - wanted, size - wanted)",
        "math.comb(sevens_in(deck), wanted) * math.comb(len(deck) * 2 // 3, size - wanted)",
    ],
    "all_yours": [
        "math.prod(Fraction(yours - 1, places - placed) for placed in range(sevens))",
        "math.prod(Fraction(sevens - placed, places - placed) for placed in range(sevens))",
        "math.prod(Fraction(yours - placed, places) for placed in range(sevens))",
        "round(math.comb(yours, sevens) / math.comb(places, sevens), 4)",
    ],
    "clearly_ahead": [
        "share - other > 2 * reach(share, games)",
        "share - other > 2 * reach(other, games)",
        "share - other > 2 * max(reach(share, games), reach(other, games))",
        "share - other > 2 * min(reach(share, games), reach(other, games))",
        "share - other > 2 * reach(0.25, games)",
        "share - other > 2 * reach((share + other) / 2, games)",
        "share - other > math.hypot(reach(share, games), reach(other, games))",
        "share > other + reach(other, games)",
        "share + reach(share, games) > other + reach(other, games)",
        "share - reach(share, games) > other - reach(other, games)",
        "share - reach(share, games) > 0.25",
        "share - reach(share, 1000) > other + reach(other, 1000)",
    ],
    "games_needed": [
        "math.ceil(0.75 / wanted**2)",
        "next(100 * 2**n for n in range(99) if reach(0.5, 100 * 2**n) <= wanted)",
        "next(100 * 2**n for n in range(99) if reach(0.2, 100 * 2**n) <= wanted)",
        "next(100 * 2**n for n in range(99) if reach(0.3, 100 * 2**n) <= wanted)",
        "next(100 * 2**n for n in range(1, 99) if reach(0.25, 100 * 2**n) <= wanted)",
        "next(100 * 4**n for n in range(99) if reach(0.25, 100 * 4**n) <= wanted)",
        "next(100 * n for n in range(1, 9999) if reach(0.25, 100 * n) <= wanted)",
    ],
    "theirs": [
        "len(behind(card)) - len(hand) + 1",
        "len(behind(card)) - sum(other.suit == card.suit for other in hand) + 1",
        "len(behind(card)) - sum(other.rank in [c.rank for c in behind(card)] for other in hand)",
        "len([c for c in behind(card) if c.rank not in [other.rank for other in hand]])",
        "len(hand) - mine(card, hand)",
        "(card.rank - 1 if card.rank < 7 else 13 - card.rank) - mine(card, hand)",
    ],
    "a_then_c": [
        "max(fits, key=lambda card: (mine(card, hand), len(behind(card))))",
        "max(fits, key=lambda card: (mine(card, hand), card.rank))",
        "max(fits, key=lambda card: (mine(card, hand), -card.rank))",
        "max(fits, key=lambda card: (mine(card, hand), card.suit))",
        "max(reversed(fits), key=lambda card: mine(card, hand))",
        "max(fits, key=lambda card: (mine(card, hand) > 0, -len(behind(card))))",
        "max(fits, key=lambda card: 2 * mine(card, hand) - len(behind(card)))",
        "max(fits, key=lambda card: 4 * mine(card, hand) - len(behind(card)))",
        "max(fits, key=lambda card: (mine(card, fits), -len(behind(card))))",
    ],
    "all_leads": [
        "sum(row(size - 1))",
        "sum(row(size)[1:])",
        "max(row(size))",
        "size * max(row(size))",
        "math.factorial(size)",
    ],
    "low_ahead": [
        "0 if high >= low else 1 if high == 0 else low_ahead(low - 1, high)"
        " + low_ahead(low, high - 1)",
        "0 if high > low else 1 if high == 0 else low_ahead(low - 1, high) + orders(low, high - 1)",
        "0 if high > low else 1 if high == 0 else low_ahead(low, high - 1)",
        "0 if high > low else orders(low, high) // (high + 1)",
    ],
    "ring_orders": ["(places - 2) ** 2", "2 * (places - 2) or 1", "math.factorial(places - 1)"],
    "looks_real": [
        "abs(change) > one**2 + other**2",
        "abs(change) > math.sqrt(one + other)",
        "abs(change) > math.sqrt(2) * one",
        "abs(change) > math.sqrt(2) * other",
        "abs(change) > math.sqrt(2) * max(one, other)",
        "abs(change) > (one + other) / math.sqrt(2)",
        "abs(change) > (one + other) / 2",
        "abs(change) > math.sqrt(one**2 + other)",
        "abs(change) > 2 * math.hypot(one, other)",
        "-change > math.hypot(one, other)",
    ],
}


def name_of(task):
    return task.call.partition("(")[2].rstrip(")")


def parameters(task):
    return ", ".join(inspect.signature(task.exercise.answer).parameters)


@pytest.mark.parametrize(
    ("task", "wrong"),
    [
        pytest.param(task, wrong, id=f"{name_of(task)}: {wrong}")
        for task in TASKS
        for wrong in WRONG.get(name_of(task), ())
    ],
)
def test_a_plausible_wrong_answer_is_refused(task, wrong):
    source = f"import math\ndef {name_of(task)}({parameters(task)}):\n    return {wrong}"
    feedback = task.check(source)
    assert feedback.verdict == "Not yet"
    assert "NameError" not in feedback.message


@every_task
def test_a_function_of_another_kind_is_told_what_is_wanted(task):
    takes = parameters(task)
    assert f"def {name_of(task)}({takes}):" in task.starter
    assert f"has to take ({takes}), but it takes ()" in task.exercise(lambda: 0).message
    said = task.exercise(hard).message
    assert "is a player, which takes (view, rng)" in said
    assert f"takes ({takes})" in said


@every_task
def test_a_right_answer_from_numpy_is_right(task):
    def from_numpy(*case):
        answer = task.exercise.answer(*case)
        as_numpy = {bool: np.bool_, int: np.int64, Fraction: np.float64}
        return as_numpy.get(type(answer), lambda cards: cards)(answer)

    assert task.exercise(from_numpy).verdict == "Right"
