"""The search that the tests of sheets and slides use to tell real positions from made-up ones."""

from random import Random

import pytest

from fantan_edu import Game, Rules, cards
from tests.support.positions import game_ending, game_reaching, hands_scoring

CLASSIC, LITTLE = Rules(), Rules.little()
CRAZY, TRUMPS = Rules(style="crazy"), Rules(style="trumps")
HEARTS = Rules(suits="H", top_rank=6, start=3)
GAMES = {
    "little": LITTLE,
    "classic": CLASSIC,
    "diamonds": Rules(opening="diamonds"),
    "domino": Rules(opening="domino"),
    "trumps": TRUMPS,
    "crazy": CRAZY,
    "short": Rules(suits="HS", top_rank=7, start=4),
}


@pytest.mark.parametrize("name", GAMES)
def test_positions_from_real_play_are_found(name):
    rules, rng = GAMES[name], Random(1)
    game = Game.deal(3, rules, seed=1)
    while not game.over:
        game = game.play(rng.choice(game.legal_moves()))
    real = list(game.replay())[8]
    hands = real.hands[real.turn :] + real.hands[: real.turn]
    for shown in ({"some": hands[0][:2]}, {"hand": hands[0], "players": 3}, {"hands": hands}):
        found = game_reaching(rules, real.fans, naming_card=real.naming_card, **shown)
        assert (found.fans, found.turn, found.over) == (real.fans, 0, False)
        assert set(hands[0][:2]) <= set(found.hands[0])
        assert Game.from_record(found.to_record()) == found
    assert list(map(set, found.hands)) == list(map(set, hands))
    assert game_ending(rules, game.hand_sizes).hand_sizes == game.hand_sizes


def test_a_finished_deal_can_be_given_as_cards():
    game = game_ending(LITTLE, ["", "10H 9H", "AC"])
    assert game.winner == 0
    assert [hand.by_suit() for hand in game.hands] == [(), cards("9H 10H"), cards("AC")]


def test_scores_in_pips_give_hands_from_the_ends_of_the_rows():
    pips = Rules(suits="H", top_rank=10, start=5, scoring="pips")
    assert hands_scoring(pips, [0, 19, 1])[0] == [[], list(cards("9H 10H")), list(cards("AH"))]
    assert not hands_scoring(pips, [0, 2])  # the 2 cannot be left without the ace


def test_a_few_cards_may_be_part_of_a_hand_that_they_cannot_be_the_whole_of():
    assert game_reaching(CLASSIC, "6D 7D", some="8D 9D 2C")
    assert not game_reaching(CLASSIC, "6D 7D", hand="8D 9D 2C")


def test_a_trump_stands_in_unless_it_named_trumps():
    rows = {"7H": "7H", "8H": "8S"}
    assert game_reaching(TRUMPS, rows, naming_card="2S").fans.at(cards("8H")[0]) == cards("8S")
    assert not game_reaching(TRUMPS, rows, naming_card="8S")
    assert not game_reaching(TRUMPS, rows, naming_card="2C")


@pytest.mark.parametrize(
    ("rules", "rows", "shown"),
    [
        pytest.param(CLASSIC, "7H 9H", {}, id="a gap"),
        pytest.param(CLASSIC, "8H", {}, id="no seven"),
        pytest.param(CLASSIC, {"7H": "7H", "8H": "8S"}, {}, id="a stand-in without trumps"),
        pytest.param(CLASSIC, "7H", {"some": "7H"}, id="one card twice"),
        pytest.param(LITTLE, "5H", {"some": "5S"}, id="not in the deck"),
        pytest.param(GAMES["diamonds"], "7H", {}, id="the wrong opening"),
        pytest.param(GAMES["domino"], "3H 9S", {}, id="two leads"),
        pytest.param(CRAZY, "7H", {"hand": "8H 9H"}, id="too few cards laid"),
        pytest.param(HEARTS, "3H 4H", {"hands": ["5H", "AH 2H 6H"]}, id="the 2 was held back"),
        pytest.param(HEARTS, "3H", {"hands": ["AH 6H", "2H 4H 5H"]}, id="the wrong turn"),
    ],
)
def test_impossible_positions_are_refused(rules, rows, shown):
    assert game_reaching(rules, rows, **shown) is None


def test_a_player_who_had_to_pass_explains_two_turns_in_a_row():
    game = game_reaching(HEARTS, "3H", hands=["2H 4H", "AH 5H 6H"])
    assert [str(move) for move in game.moves[-2:]] == ["3H", "pass"]


@pytest.mark.parametrize(
    ("rules", "left"),
    [
        pytest.param(CLASSIC, [3, 1, 2], id="nobody is out"),
        pytest.param(CLASSIC, [0, 0, 2], id="two are out"),
        pytest.param(LITTLE, [0, 11, 2], id="more than was dealt"),
        pytest.param(LITTLE, ["", "9H", "AC"], id="the 10 went down before the 9"),
        pytest.param(HEARTS, ["", "AH 2H 4H"], id="the 5 went down before the 4"),
        pytest.param(HEARTS, ["", "4H 5H 6H"], id="the 4 was held back"),
    ],
)
def test_impossible_endings_are_refused(rules, left):
    assert game_ending(rules, left) is None
