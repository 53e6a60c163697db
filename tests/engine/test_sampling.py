"""`view.sample`. test_properties.py tries it in every game."""

from random import Random

import pytest

from fantan_edu import Game, OwnRule, Rules, cards
from fantan_edu.engine import sampling
from fantan_edu.players.playing import played_out
from tests.support.agreeing_deals import exact_chances, hands_of, misfit
from tests.support.deals import after, dealt


def samples(view, count=200):
    rng = Random(1)
    return [view.sample(rng) for _ in range(count)]


def ever_held(view, seat):
    return {card for game in samples(view) for card in game.hands[seat]}


@pytest.mark.parametrize(
    ("rules", "players", "seed", "moves", "seat"),
    [
        (Rules("diamonds", "classic", 1, "DH", 6, 4), 4, 921, 4, 0),
        (Rules("diamonds", "classic", 1, "CDH", 4, 1, passes=1), 4, 796, 8, 3),
        (Rules("seven", "classic", 2, "DH", 3, 2), 4, 697, 3, 1),
        (Rules("seven", "trumps", 1, "DH", 7, 1), 4, 151, 8, 1),
        (Rules("seven", "trumps", 2, "DH", 3, 2, passes=1), 4, 800, 6, 0),
        (Rules("domino", "crazy", 1, "CDH", 6, 4), 2, 531, 12, 0),
        (Rules("diamonds", "crazy", 2, "D", 9, 1), 2, 667, 5, 0),
    ],
)
def test_each_agreeing_deal_comes_as_often_as_it_should(rules, players, seed, moves, seat):
    game, rng = Game.deal(players, rules, seed), Random(seed)
    for _ in range(moves):
        game = game.play(rng.choice(game.legal_moves()))
    chances = exact_chances(game, seat)
    assert len(chances) > 10
    assert misfit(game.view(seat), chances, 1500) < 4


def test_a_seat_that_passed_holds_nothing_that_fitted():
    game = after(dealt("7H", "", "8H 7S 7C", "6H 7D"), "7H,pass")
    unseen = set(game.deck) - {*game.hands[0], *cards("7H")}
    assert unseen - ever_held(game.view(0), seat=1) == set(cards("6H 8H 7C 7D 7S"))


def test_a_pass_by_choice_rules_out_no_card():
    game = after(dealt("7H", "7S", "8H 7C", "6H 7D", passes=1), "7H,pass")
    assert ever_held(game.view(0), seat=1) >= set(cards("6H 8H 7C 7D 7S"))


def test_under_an_own_rule_a_pass_rules_out_no_card():
    own = OwnRule("Hearts only", allowed=lambda game, move: move.cards[0].suit == "H")
    game = after(dealt("7H", "7S", "8H 7C", "6H 7D", own=own), "7H,pass")
    assert ever_held(game.view(0), seat=1) >= set(cards("6H 8H 7C 7D 7S"))


def test_the_seats_own_moves_stand_when_a_rule_looks_at_hidden_cards():
    own = OwnRule("Peep", allowed=lambda game, move: "8H" in game.hands[1])
    view = dealt("7H", "8H", "", "", own=own).view()
    assert {game.view() for game in samples(view, 20)} == {view}


def test_the_starter_of_the_diamonds_opening_holds_the_seven():
    game = dealt("", "", "7D", "", opening="diamonds")
    assert all("7D" in sample.hands[2] for sample in samples(game.view(0), 20))


@pytest.mark.parametrize("style", ["classic", "trumps", "crazy"])
def test_hidden_cards_change_no_sample(style):
    games = [
        after(dealt("7H 2C", "8H KC", left, right, style=style, last="2D"), "7H,8H")
        for left, right in [("9H 7S", "3C 3D"), ("3D 3C", "7S 9H")]
    ]
    assert hands_of(games[0]) != hands_of(games[1])
    assert games[0].view(0) == games[1].view(0)
    assert samples(games[0].view(0), 3) == samples(games[1].view(0), 3)


def test_what_cannot_be_sampled_says_why():
    view = Game.deal(seed=1).view()
    with pytest.raises(ValueError, match=r"such as Random\(1\), not 1"):
        view.sample(1)
    with pytest.raises(ValueError, match="made up"):
        view._replace(hand=cards("7H")).sample(Random(1))


@pytest.mark.parametrize("players", [4, 8, 14])
def test_a_long_game_with_many_clues_needs_few_repairs(players, monkeypatch):
    monkeypatch.setattr(sampling, "_MOST_REPAIR_ROUNDS", 150)
    rules = Rules(style="crazy", decks=2, passes=9, together=True)
    games = list(played_out(Game.deal(players, rules, 1), rng=Random(1)).replay())
    for game in games[len(games) // 2 :: 25]:
        sample = game.view(0).sample(Random(1))
        assert Game.from_record(sample.to_record()).view(0) == game.view(0)
