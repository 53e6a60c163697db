"""Games that begin with the hands from a real table."""

from itertools import repeat

import pytest

from fantan_edu import Card, Game, Rules, cards
from fantan_edu.engine import Move
from fantan_edu.players.playing import played_out

HEARTS = Rules(suits="H", top_rank=5, start=3)


@pytest.mark.parametrize("style", ["classic", "trumps", "crazy"])
@pytest.mark.parametrize(("players", "dealer"), [(4, None), (5, 1), (7, None)])
def test_the_hands_of_a_deal_give_that_deal(style, players, dealer):
    game = Game.deal(players, Rules("diamonds", style), 3, dealer)
    rest = game.face_up or game.pile
    assert Game.from_hands(game.hands, game.rules, dealer, rest) == game
    assert (
        Game.from_hands([*map(str, game.hands)], game.rules, dealer, str(rest) if rest else None)
        == game
    )


def test_longer_hands_may_sit_anywhere_and_the_game_saves_replays_and_undoes():
    hands = tuple(Game.deal(5, seed=1).hands[seat] for seat in (2, 0, 3, 1, 4))
    game = Game.from_hands(hands)
    end = played_out(game)
    assert (game.hands, game.turn, game.code) == (hands, 0, None)
    assert Game.from_json(end.to_json()) == end
    assert next(end.replay()) == game
    assert end.undo().play(end.moves[-1]) == end


def test_cards_in_no_hand_become_the_pile_or_lie_face_up():
    crazy = Game.deal(4, Rules(style="crazy"), 1)
    assert sorted(Game.from_hands(crazy.hands, crazy.rules).pile) == sorted(crazy.pile)
    one_over, two_over = (Game.deal(players, Rules(style="trumps"), 1) for players in (3, 5))
    assert Game.from_hands(one_over.hands, one_over.rules) == one_over
    with pytest.raises(ValueError, match="Which face-up card names trumps"):
        Game.from_hands(two_over.hands, two_over.rules)


@pytest.mark.parametrize(
    ("hands", "message"),
    [
        (["AH 2H", "3H 4H"], r"deck. Missing: 5H.$"),
        (["AH 2H 2H", "3H 4H 9S"], "Missing: 5H. Doubled: 2H. Not in this deck: 9S."),
        (["AH", "2H 3H 4H 5H"], "hold 1, 4 cards, but a deal gives 3, 2"),
        (["AH 2H", "3H 4H banana"], "banana"),
        ("AH 2H 3H 4H 5H", "list of 2 to 14 hands"),
        (["AH 2H 3H 4H 5H"], "list of 2 to 14 hands"),
        (["AH", 7], "hand 2 must be cards"),
        (["AH 2H", "3H 1Os 5H"], "Cannot read '1Os' in hand 2: "),
        ([["AH", "2"], "3H 4H 5H"], "Cannot read '2' in hand 1: "),
        (["AH 2 3H", "4H 5H"], "Cannot read '2' in hand 1: "),
        (["the ace of hearts, two of harts, 3H", "4H 5H"], "Cannot read 'two of harts' in"),
        (["AH", repeat("2H")], "far more cards"),
    ],
)
def test_bad_hands_say_what_is_wrong(hands, message):
    with pytest.raises(ValueError, match=message):
        Game.from_hands(hands, HEARTS)


def test_cards_and_moves_are_found_by_name():
    game = Game.from_hands(["3H 5H", "AH 2H 4H"], HEARTS)
    for hand in (game.hands[0], game.view().hand):
        assert ("5h" in hand, "4H" in hand, "pass" in hand) == (True, False, False)
        for mistyped in ("7X", "7 hart", "4H 5H"):
            with pytest.raises(ValueError, match=mistyped):
                hand.count(mistyped)
        assert (hand.index("five of hearts"), hand.count("3♥")) == (1, 1)
    with pytest.raises(ValueError, match="4H is not among these cards: 3H 5H"):
        game.hands[0].index("4H")
    for moves in (game.legal_moves(), game.view().legal_moves()):
        found = [move in moves for move in ("3H", Card(3, "H"), "5H", "pass", "?")]
        assert found == [True, True, False, False, False]


def test_cards_are_read_in_spanish():
    said = "7 de corazones, As de picas, la reina de tréboles y diez de diamantes, AS"
    assert cards(said) == cards("7H AS QC 10D AS")
    assert cards("7corazones, ocho de treboles, UNO DE PICAS") == cards("7H 8C AS")
    assert Move.parse("9 de picas > corazones") == Move.parse("9S>H")
    with pytest.raises(ValueError, match="Cannot read '7 de copas'"):
        cards("7 de copas")
