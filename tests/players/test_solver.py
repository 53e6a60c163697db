"""The open-hand solver."""

import doctest
from random import Random

import pytest

from fantan_edu.activities.lessons.think_ahead.collection import DECK, OPENER
from fantan_edu.engine import Card, Game, Hand, Rules
from fantan_edu.players import solver
from fantan_edu.players.solver import Position
from tests.support.open_hands import can_force


def test_the_example_in_the_docstring():
    assert tuple(doctest.testmod(solver)) == (0, 2)


def test_the_solver_agrees_with_the_engine_all_through_real_games():
    rng = Random(1)
    for seed in range(20):
        game = Game.deal(2 + seed % 3, Rules(suits="CHS", top_rank=5, start=3), seed)
        position, known = Position.read(" / ".join(map(str, game.hands)), game.rules), {}
        while not game.over:
            assert {str(play or "pass") for play in position.options} == set(
                map(str, game.legal_moves())
            )
            assert (solver.cards_left(position) == 0) == can_force(game, known)
            play = rng.choice(position.options)
            game, position = game.play(play or "pass"), position.after(play)
        assert (position.winner, position.options) == (game.winner, ())


@pytest.mark.parametrize(
    ("hands", "message"),
    [
        ("7H", "two or more hands"),
        ("7H / ", "each with a card"),
        ("7H / 7H", "held twice"),
        ("7H / 8H", "8H is not in this deck"),
        ("6H / AS", "Nobody holds 7H"),
        (f"{Hand(DECK.deck(2)[:9])} / {Hand(DECK.deck(2)[9:])}", "20 cards in all"),
        ("7H / banana", "banana"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(hands, message):
    with pytest.raises(ValueError, match=message):
        Position.read(hands, DECK)


def test_the_solver_refuses_variants_and_misfits_but_reads_any_spelling():
    with pytest.raises(ValueError, match="classic"):
        Position.read("KH / AH", Rules(style="trumps"))
    with pytest.raises(ValueError, match="2S cannot be played"):
        OPENER.after(Card(2, "S"))
    assert Position.read("2♠, 5c 2h/6C 7C three of spades/ as AH", DECK) == OPENER
