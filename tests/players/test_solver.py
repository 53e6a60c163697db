"""The open-hand solver."""

import doctest
from random import Random

import pytest

from fantan_edu import solve
from fantan_edu.course.think_ahead.collection import DECK, OPENER
from fantan_edu.engine import Card, Game, Hand, Rules
from fantan_edu.players import solver
from fantan_edu.players.solver import after, plays, read_position
from tests.support.open_hands import can_force


def test_the_example_in_the_docstring():
    assert tuple(doctest.testmod(solver)) == (0, 2)


def test_the_solver_agrees_with_the_engine_all_through_real_games():
    rng = Random(1)
    for seed in range(20):
        game = Game.deal(2 + seed % 3, Rules(suits="CHS", top_rank=5, start=3), seed)
        position, known = read_position(" / ".join(map(str, game.hands)), game.rules), {}
        while not game.over:
            assert {str(play or "pass") for play in plays(position)} == set(
                map(str, game.legal_moves())
            )
            assert (solver.cards_left(position) == 0) == can_force(game, known)
            play = rng.choice(plays(position))
            game, position = game.play(play or "pass"), after(position, play)
        assert (position.winner, plays(position)) == (game.winner, ())


@pytest.mark.parametrize(
    ("hands", "message"),
    [
        ("7H", "two or more hands"),
        ("7H / ", "each with a card"),
        ("7H / 7H", "held twice"),
        ("7H / 8H", "8H is not in this deck"),
        ("6H / AS", "Nobody holds 7H"),
        (f"{Hand(DECK.deck(2))} / 4D", "21 cards in all"),
        ("7H / banana", "banana"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(hands, message):
    with pytest.raises(ValueError, match=message):
        read_position(hands, DECK)


def test_the_lessons_whole_deck_is_solved_alike_by_both_solvers():
    for players in (2, 3):
        game = Game.deal(players, DECK, seed=2)
        position = read_position(" / ".join(map(str, game.hands)), DECK)
        assert min(verdict.score for verdict in solve(game).values()) == solver.cards_left(position)


def test_the_solver_refuses_variants_and_misfits_but_reads_any_spelling():
    with pytest.raises(ValueError, match="classic"):
        read_position("KH / AH", Rules(style="trumps"))
    with pytest.raises(ValueError, match="Cannot play 2S"):
        after(OPENER, Card(2, "S"))
    assert read_position("2♠, 5c 2h/6C 7C three of spades/ as AH", DECK) == OPENER
