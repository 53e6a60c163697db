"""What holds of every game, whatever its opening, style, house rules and deck."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from fantan_edu import Card, Game, Rules
from fantan_edu.engine import DRAW, PASS, SUITS, Move
from fantan_edu.engine.rules import OPENINGS, STYLES

pytestmark = [
    pytest.mark.parametrize("opening", OPENINGS),
    pytest.mark.parametrize("style", STYLES),
]
setups = st.fixed_dictionaries(
    {
        "players": st.integers(2, 14),
        "seed": st.integers(0, 2**64 - 1),
        "decks": st.sampled_from([None, 1, 2]),
        "together": st.booleans(),
        "deck": st.sampled_from([("CDHS", 13, 7), ("CDH", 10, 5), ("DS", 9, 1), ("DHS", 6, 6)]),
        "high": st.booleans(),
        "wrap": st.booleans(),
        "passes": st.sampled_from([0, 1, 9]),
        "scoring": st.sampled_from(["cards", "pips"]),
    }
)


def positions(opening, style, setup):
    aces = "high" if setup["high"] and setup["deck"][1] == 13 else "low"
    decks = 1 if setup["wrap"] else setup["decks"]
    house = aces, setup["wrap"], setup["passes"], setup["scoring"]
    rules = Rules(opening, style, decks, *setup["deck"], setup["together"], *house)
    try:
        game = Game.deal(setup["players"], rules, setup["seed"])
    except ValueError:
        assume(False)
    rng, found = Random(setup["seed"]), [game]
    while moves := game.legal_moves():
        found.append(game := game.play(rng.choice(moves)))
        assert len(found) < 3000, "the game does not end"
    return found


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    if isinstance(value, dict):
        return cards_in(tuple(value.values()))
    return set().union(*map(cards_in, value)) if isinstance(value, tuple) else set()


@settings(max_examples=20)
@given(setup=setups)
def test_every_game_ends_with_no_card_lost_or_doubled(opening, style, setup):
    games = positions(opening, style, setup)
    for game in games:
        groups = (*game.hands, game.face_up, game.pile, *game.fans.laid.values())
        assert Counter(card for group in groups for card in group) == Counter(game.deck)
        assert min(game.passes_left) >= 0
        assert game.fans.open == {card for card in game.deck if game.fans.misfit(card) is None}
    assert all(game.winner is None for game in games[:-1])
    end = games[-1]
    assert end.scores[end.winner] == 0 or end.rules.together
    if end.rules.together:
        assert sum(map(len, end.fans.laid.values())) == len(end.deck)


@settings(max_examples=10)
@given(setup=setups)
def test_a_save_and_a_code_replay_to_the_same_state(opening, style, setup):
    games = positions(opening, style, setup)
    for game in (games[len(games) // 2], games[-1]):
        loaded = Game.from_json(game.to_json())
        assert (loaded, loaded.fans, loaded.code) == (game, game.fans, game.code)
    assert list(games[-1].replay()) == games
    assert games[-1].undo() == games[-2]
    assert Game.from_code(games[0].code) == games[0]


@settings(max_examples=8)
@given(setup=setups)
def test_a_seats_view_holds_no_hidden_card(opening, style, setup):
    for game in positions(opening, style, setup)[::7]:
        laid = [card for pile in game.fans.laid.values() for card in pile]
        for seat, hand in enumerate(game.hands):
            view = game.view(seat)
            assert cards_in(view) <= {*hand, *laid, *game.face_up, game.naming_card}
            assert view.hand == hand


@settings(max_examples=8)
@given(setup=setups)
def test_a_sample_is_a_real_game_that_looks_the_same_from_its_seat(opening, style, setup):
    games, rng = positions(opening, style, setup), Random(setup["seed"])
    for game in (games[0], *rng.choices(games, k=3), games[-1]):
        seat = rng.randrange(game.players)
        sample = game.view(seat).sample(rng)
        assert (sample.view(seat), sample.seed, sample.code) == (game.view(seat), None, None)
        assert Game.from_record(sample.to_record()) == sample  # which checks every move
        seen = [before.view(seat) for before in sample.replay()]
        assert seen == [before.view(seat) for before in games[: len(seen)]]


@settings(max_examples=5)
@given(setup=setups)
def test_the_legal_moves_are_just_those_with_no_objection(opening, style, setup):
    for before, game in list(pairwise(positions(opening, style, setup)))[::5]:
        moves, hand = before.legal_moves(), before.hands[before.turn].by_suit()
        assert len(set(moves)) == len(moves)
        assert all(Move.parse(str(move)) == move for move in moves)
        tries = [PASS, DRAW, *moves, *map(Move, combinations(hand[:12], 2))]
        for face_up, held in ((False, hand), (True, before.face_up)):
            tries += [Move((c,), None if s == c.suit else s, face_up) for c in held for s in SUITS]
        assert {move for move in tries if before.broken_rule(move) is None} == set(moves)
        assert before.play(str(game.moves[-1])) == game
