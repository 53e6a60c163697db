"""One test or more for each clause of docs/rules.md."""

import pytest

from fantan_edu import Card, Game, IllegalMove, Match, Rules, cards
from fantan_edu.engine import Reason
from fantan_edu.players.playing import played_out
from tests.support.deals import after, dealt, legal


def refusal(game, move):
    with pytest.raises(IllegalMove) as caught:
        game.play(move)
    return caught.value.reason


@pytest.mark.parametrize(
    ("players", "decks", "size"),
    [(2, None, 52), (6, None, 52), (7, None, 104), (14, 1, 52), (2, 2, 104)],
)
def test_r1_more_than_six_use_two_decks(players, decks, size):
    assert sum(Game.deal(players, Rules(decks=decks)).scores) == size


@pytest.mark.parametrize("players", [1, 15, 0, -2, 2.5, "4", True, None])
def test_r1_two_to_fourteen_players(players):
    with pytest.raises(ValueError, match="players must be"):
        Game.deal(players)


def test_r2_nothing_wraps_round():
    game = after(dealt("7H 9H JH KH", "8H 10H QH AH"), "7H,8H,9H,10H,JH,QH,KH")
    assert refusal(game, "AH") is Reason.NOT_NEXT


def test_r3_cards_go_one_at_a_time_from_the_dealers_left():
    deck = Rules().deck(5)
    game = Game.from_deck(deck, 5, dealer=2)
    assert game.hands[3] == deck[0::5]
    assert game.hands[2] == deck[4::5]
    assert game.scores == (10, 10, 10, 11, 11)
    assert game.turn == 3


def test_r4_whoever_has_no_seven_passes():
    game = dealt("8H", "7H 7S 7C 7D")
    assert legal(game) == ["pass"]
    assert legal(game.play("pass")) == ["7C", "7D", "7H", "7S"]


def test_r5_a_turn_is_one_card_next_to_a_fan_and_each_side_grows_alone():
    game = after(dealt("7H 9H 6H 8S", "8H 10H 4H"), "7H,8H,9H")
    assert refusal(game, "4H") is Reason.NOT_NEXT
    game = game.play("10H")
    assert refusal(game, "8S") is Reason.FAN_NOT_OPEN
    assert refusal(game, "6H>S") is Reason.WRONG_SUIT
    assert refusal(game, "6H 8S") is Reason.ONE_CARD
    assert refusal(game, "4H") is Reason.NOT_HELD
    assert game.play("6H").fans.ends("H") == (6, 10)


def test_r6_a_player_who_can_play_must():
    assert refusal(dealt("7H", ""), "pass") is Reason.MUST_PLAY
    assert refusal(dealt("7H", ""), "draw") is Reason.CANNOT_DRAW


def test_r7_the_first_player_with_no_cards_wins_and_the_deal_ends():
    game = after(dealt("2H 3H", "1H 4H", suits="H", top_rank=4, start=2), "2H,1H")
    assert game.winner is None
    game = game.play("3H")
    assert (game.winner, game.scores, game.legal_moves()) == (0, (0, 1), ())
    assert refusal(game, "4H") is Reason.GAME_OVER


def test_r8_the_deal_moves_left_until_the_lowest_total_is_champion():
    match = Match.start(3, seed=4)
    with pytest.raises(ValueError, match="Finish this deal"):
        match.next_deal()
    while not (match := match.with_game(played_out(match.game))).over:
        assert match.champions == ()
        match = match.next_deal()
    assert [game.dealer for game in match.games] == [2, 0, 1]
    assert len({game.deck for game in match.games}) == 3
    totals = [sum(game.scores[seat] for game in match.games) for seat in range(3)]
    assert match.totals == tuple(totals)
    assert totals.index(min(totals)) in match.champions
    with pytest.raises(ValueError, match="match is over"):
        match.next_deal()


def test_r8_a_tie_is_shared():
    rules = Rules(suits="H", top_rank=2, start=1)
    games = [Game.from_deck("AH 2H", 2, rules, dealer).play("AH") for dealer in (1, 0)]
    assert Match(tuple(games)).champions == (0, 1)


def test_r10_with_two_decks_each_seven_starts_a_fan_of_its_own():
    game = after(dealt("7H 8H 9H", "8H 7H 9H", decks=2), "7H,8H")
    assert refusal(game, "8H") is Reason.NOT_NEXT
    game = after(game, "9H,7H,8H,9H")
    assert (game.fans.ends("H", 0), game.fans.ends("H", 1)) == ((7, 9), (7, 9))


def test_o2_the_holder_of_the_seven_of_diamonds_lays_it_first():
    game = dealt("7H", "", "7D 7S", opening="diamonds")
    assert (game.turn, legal(game)) == (2, ["7D"])
    assert refusal(game, "7S") is Reason.OPENER_FIRST
    assert "7H" in legal(game.play("7D"))


def test_o2_of_two_holders_the_first_from_the_dealers_left_starts():
    assert dealt("", "7D", "7D", opening="diamonds", decks=2).turn == 1


def test_o2_a_face_up_seven_of_diamonds_opens():
    game = dealt("7H", "", "", last="7D", opening="diamonds", style="trumps")
    assert (game.turn, legal(game)) == (0, ["^7D"])


def test_o2_in_the_draw_pile_nothing_can_be_laid_before_it():
    game = dealt("7H", "7S", last="7D", opening="diamonds", style="crazy")
    assert (game.turn, legal(game), legal(game.play("draw"))) == (0, ["draw"], ["pass"])


def test_o2_in_crazy_tan_the_first_turn_is_any_that_holds_it():
    game = dealt("7C 7D 8C 8D", "", opening="diamonds", style="crazy")
    assert set(legal(game)) == {"7D", "7C 7D", "7D 8D", "7C 8C 7D 8D"}
    assert game.play("7C 8C 7D 8D").scores == (3, 7)


def test_o3_the_leads_rank_takes_the_place_of_seven():
    game = dealt("3H", "3S 7C 4H 2H", opening="domino")
    assert len(legal(game)) == 26
    game = game.play("3H")
    assert {"3S", "4H", "2H"} <= set(legal(game))
    assert refusal(game, "7C") is Reason.FAN_NOT_OPEN


def test_o3_the_lead_is_one_card_from_the_hand_on_its_own_suit():
    assert (
        refusal(dealt("3H 4H", "", opening="domino", style="crazy"), "3H 4H")
        is Reason.LEAD_ONE_CARD
    )
    game = dealt("3S", "", "", last="9S", opening="domino", style="trumps")
    assert refusal(game, "^9S") is refusal(game, "3S>H") is Reason.LEAD_ONE_CARD


def test_o3_after_a_king_the_fans_only_go_down():
    game = dealt("KH", "QH AH", opening="domino").play("KH")
    assert {place.rank for place in game.fans.open} == {12, 13}


def test_t1_leftovers_lie_face_up_and_cost_no_turn():
    game = dealt("7H", "", "", "", "", last="7C 8C", style="trumps")
    assert (game.scores, game.face_up) == ((10,) * 5, cards("7C 8C"))
    assert game.play("7H").turn == 1
    assert after(game, "^7C,^8C").turn == 0


def test_t1_nobody_may_pass_while_a_face_up_card_fits():
    game = dealt("", "7H 7D 7S", "", last="7C", style="trumps")
    assert refusal(game, "pass") is Reason.MUST_PLAY
    assert refusal(game, "7C") is Reason.NOT_HELD
    assert refusal(game, "^7H") is Reason.NOT_FACE_UP


def test_t2_with_no_leftovers_the_dealer_keeps_the_naming_card():
    game = dealt("", "", last="4S", style="trumps")
    assert (game.trump, game.face_up, game.hands[1][-1]) == ("S", (), Card(4, "S"))


def test_t3_a_trump_stands_in_at_its_own_rank_and_counts_as_a_play():
    game = dealt("7H 7C 7D 7S 6H 8H 6S", "8S 9S", last="KS", style="trumps").play("7H")
    assert legal(game) == ["8S>H"]
    assert refusal(game, "9S>H") is Reason.NOT_NEXT
    assert game.play("8S>H").fans.at(Card(8, "H")) == (Card(8, "S"),)


def test_t4_the_displaced_card_goes_on_the_trump_fan_when_its_place_is_open():
    game = after(dealt("7H 8H 7C", "8S 7S", last="KS", style="trumps"), "7H,8S>H")
    assert refusal(game, "8H") is Reason.DISPLACED
    assert refusal(game, "8H>S") is Reason.FAN_NOT_OPEN
    game = after(game, "7C,7S")
    assert refusal(game, "8H>C") is Reason.WRONG_SUIT
    assert "8H>S" in legal(game)


def test_t4_with_two_decks_one_copy_moves_for_each_stand_in():
    game = dealt("7H 7S 8H 8H", "8S 7S 7H", last="KS", style="trumps", decks=2)
    game = after(game, "7H,8S>H,7S,7S,8H>S,7H")
    assert refusal(game, "8H>S") is Reason.WRONG_SUIT
    assert "8H" in legal(game)


def test_t5_the_seven_and_the_naming_card_never_stand_in():
    game = dealt("7H", "7S", last="8S", style="trumps").play("7H")
    assert refusal(game, "7S>C") is refusal(game, "8S>H") is Reason.NEVER_STANDS_IN


def test_t5_the_twin_of_the_naming_card_may_stand_in():
    game = after(dealt("7H 8S", "7C", last="8S", style="trumps", decks=2), "7H,7C")
    assert "8S>H" in legal(game)


def test_t5_of_two_copies_in_one_hand_only_one_may_stand_in():
    game = after(dealt("7H 7S", "8S", last="8S", style="trumps", decks=2), "7H,8S>H,7S")
    assert [move for move in legal(game) if move.startswith("8S")] == ["8S"]


def test_t5_the_first_copy_on_the_trump_fan_counts_as_the_naming_card():
    game = after(dealt("7S 7H", "8S", last="8S", style="trumps", decks=2), "7S,8S,7H")
    assert "8S>H" in legal(game)


def test_c1_seven_cards_each_and_a_draw_pile():
    game = Game.deal(3, Rules(style="crazy"))
    assert (game.scores, len(game.pile)) == ((7, 7, 7), 31)


def test_c2_each_stuck_player_draws_one_more_until_a_card_is_laid():
    game = after(dealt("", "", "", "7H", style="crazy"), "draw,pass,draw,pass,draw,pass")
    assert game.scores == (8, 9, 10, 7)
    assert after(game, "7H,draw").scores == (9, 9, 10, 6)


def test_c3_a_player_draws_once_and_must_then_play_if_a_card_fits():
    deck = list(cards("AC AD AH AS 2C 2D 2H 2S 3C 3D 3H 3S KC KD 7H"))
    deck += [card for card in Rules().deck(2) if card not in deck]
    game = Game.from_deck(deck, 2, Rules(style="crazy"))
    assert refusal(game, "pass") is Reason.MUST_DRAW
    game = game.play("draw")
    assert (game.turn, legal(game)) == (0, ["7H"])
    assert refusal(game, "draw") is Reason.CANNOT_DRAW


def test_c4_a_short_pile_gives_what_it_has_and_an_empty_one_means_a_pass():
    hands = ("", "", "", "", "", "", "7C 7D 7H 7S")
    game = after(dealt(*hands, style="crazy", decks=1, last="6C 6D 6H"), "draw,pass,draw,pass")
    assert (game.scores[:2], legal(game)) == ((8, 9), ["pass"])
    short = after(
        dealt("", "", "6H 6S", style="crazy", suits="HS", top_rank=11, start=6), "draw,pass"
    )
    assert legal(short) == ["pass"]
    two_left = after(
        dealt("", "", "", "", "", "6H 6S 6C 6D", style="crazy", top_rank=11, start=6),
        "draw,pass,draw",
    )
    assert two_left.scores[:2] == (8, 8)


def test_c5_runs_parallels_and_parallel_runs():
    game = dealt("6H 7H 8H 7S 8S", "", style="crazy")
    turns = "7H, 7S, 6H 7H, 7H 8H, 7H 7S, 7S 8S, 6H 7H 8H, 7H 8H 7S 8S"
    assert set(legal(game)) == set(turns.split(", "))
    assert refusal(game, "6H 7H 8H 7S 8S") is Reason.NOT_A_SET
    assert refusal(game, "8H 8S") is Reason.FAN_NOT_OPEN


def test_c5_cards_already_down_bridge_no_gap_and_twins_never_go_together():
    assert refusal(dealt("7H", "6H 8H", style="crazy").play("7H"), "6H 8H") is Reason.NOT_A_SET
    twins = dealt("7H 7H", "", style="crazy", decks=2)
    assert (legal(twins), refusal(twins, "7H 7H")) == (["7H"], Reason.NOT_A_SET)


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_the_little_game_deals_equal_hands_and_starts_from_five(players):
    game = Game.deal(players, Rules.little(players))
    assert len(set(game.scores)) == 1
    assert {place.rank for place in game.fans.open} == {5}


def test_start_replaces_seven_in_the_diamonds_opening():
    assert legal(Game.deal(3, Rules(opening="diamonds", start=5))) == ["5D"]


def test_together_skips_empty_hands_until_every_fan_is_full():
    game = dealt("2H 3H", "1H 4H", suits="H", top_rank=4, start=2, together=True)
    game = after(game, "2H,1H,3H")
    assert (game.winner, game.turn) == (None, 1)
    assert game.play("4H").scores == (0, 0)


@pytest.mark.parametrize(
    ("players", "settings", "reason"),
    [
        (5, {"suits": "H", "top_rank": 4, "start": 2}, "Too few cards"),
        (8, {"style": "crazy", "decks": 1}, "need 7 each"),
        (2, {"top_rank": 5}, "start must be from 1 to 5"),
        (2, {"opening": "diamonds", "suits": "CH"}, "needs diamonds"),
        (2, {"style": "trumps", "suits": "H"}, "two suits"),
        (2, {"suits": "HH"}, "at most once"),
        (2, {"suits": "X"}, "letters from CDHS"),
        (2, {"style": "poker"}, "classic, trumps, crazy"),
        (2, {"decks": 3}, "decks must be"),
        (2, {"together": "no"}, "True or False"),
    ],
)
def test_settings_that_cannot_make_a_game_are_refused_with_the_reason(players, settings, reason):
    with pytest.raises(ValueError, match=reason):
        Game.deal(players, Rules(**settings))


def test_a_deck_must_be_exactly_the_rules_deck():
    with pytest.raises(ValueError, match=r"Missing: AC\. Extra: 7H"):
        Game.from_deck(["7H", *Rules().deck(4)[1:]], 4)
