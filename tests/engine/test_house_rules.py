"""The house rules, clause by clause."""

from functools import cache
from itertools import product

import pytest

from fantan_edu import Card, Game, IllegalMove, Match, Rules, cards
from fantan_edu.engine import Fans, Position, Reason
from fantan_edu.players.playing import played_out
from tests.support.deals import after, dealt, legal


def position(laid, *hands, **settings):
    fans = Fans.empty(Rules(**settings))
    for card in cards(laid):
        assert card in fans.open
        fans = fans.lay(card, card)
    return Position.of(fans, *map(cards, hands))


def refusal(game, move):
    with pytest.raises(IllegalMove) as caught:
        game.play(move)
    return caught.value.reason


UP_TO_KING, DOWN_TO_TWO = "7H 8H 9H 10H JH QH KH", "7H 6H 5H 4H 3H 2H"


def test_h1_the_ace_follows_the_king_and_not_the_two():
    assert legal(position(UP_TO_KING, "AH", "2C", aces="high")) == ["AH"]
    assert refusal(position(DOWN_TO_TWO, "AH", "2C", aces="high"), "AH") is Reason.NOT_NEXT


def test_h1_a_hand_is_drawn_with_its_ace_last():
    assert Rules(aces="high").row.by_suit(cards("AH KH 2H AC")) == list(cards("AC 2H KH AH"))


def test_h1_runs_follow_the_row():
    game = position("7H 8H 9H 10H JH QH", "KH AH 2H", "2C", aces="high", style="crazy")
    assert legal(game) == ["KH", "AH KH"]
    assert game.play("KH AH").hands[0] == cards("2H")
    assert refusal(game, "AH 2H") is Reason.NOT_A_SET


def test_h2_a_fan_grows_round_the_corner_either_way():
    assert legal(position(f"{UP_TO_KING} AH", "2H 3H 6H", "2C", wrap=True)) == ["2H", "6H"]
    game = position(f"{DOWN_TO_TWO} AH KH", "QH JH", "2C", wrap=True)
    assert (legal(game), game.fans.ends("H")) == (["QH"], (13, 7))


def test_h2_a_run_goes_down_in_any_order_that_fits_but_not_round_the_corner():
    game = position(UP_TO_KING, "AH 2H 3H 9C", "2C", wrap=True, style="crazy")
    assert legal(game) == ["AH", "AH 2H", "AH 2H 3H"]
    assert game.play("3H 2H AH").fans.open >= {Card(4, "H"), Card(6, "H")}
    corner = position("7H 8H 9H 10H JH QH", "KH AH", "2C", wrap=True, style="crazy")
    assert refusal(corner, "KH AH") is Reason.NOT_A_SET


def test_h3_a_pass_by_choice_is_spent_and_one_with_nothing_to_play_is_free():
    game = position("7H", "8H 2C", "KC", passes=1)
    assert legal(game) == ["8H", "pass"]
    game = after(game, "pass,pass")
    assert (game.passes_left, legal(game)) == ((0, 1), ["8H"])
    assert refusal(game, "pass") is Reason.MUST_PLAY


@pytest.mark.parametrize("opening", ["seven", "diamonds", "domino"])
def test_h3_nobody_passes_by_choice_before_the_first_card(opening):
    assert refusal(position("", "7D", "KC", passes=9, opening=opening), "pass") is Reason.MUST_PLAY


def test_h3_a_pass_by_choice_draws_nothing_and_keeps_the_count():
    game = after(dealt("7H 8H", "", style="crazy", passes=2), "7H")
    assert refusal(game, "pass") is Reason.MUST_DRAW
    game = after(game, "draw,pass,pass")
    assert (game.next_draw, game.hand_sizes) == (2, (6, 8))
    assert game.view(1).passes_left == (1, 2)
    assert "Passes left, seat by seat: 1, 2." in game._repr_html_()


@pytest.mark.parametrize(("aces", "scores"), [("low", (37, 10)), ("high", (50, 10))])
def test_h4_a_card_scores_its_pips(aces, scores):
    assert position("", "AH JH QH KH", "10C", scoring="pips", aces=aces).scores == scores


def test_h4_a_match_adds_pips_and_each_deal_has_fresh_passes():
    match = Match.start(3, Rules(scoring="pips", passes=1), seed=1)
    match = match.with_game(played_out(match.game))
    assert match.totals == tuple(sum(card.rank for card in hand) for hand in match.game.hands)
    assert match.game.view().hand_sizes == tuple(map(len, match.game.hands))
    assert match.next_deal().game.passes_left == (1, 1, 1)


@pytest.mark.parametrize(
    ("house", "orders", "shapes"),
    [({}, 924, 50), ({"aces": "high"}, 792, 49), ({"wrap": True}, 2048, 80)],
)
def test_the_orders_and_shapes_of_one_fan(house, orders, shapes):
    seen = set()

    @cache
    def count(fans):
        seen.add(frozenset(fans.laid))
        return sum(count(fans.lay(place, place)) for place in fans.open) or 1

    assert (count(Fans.empty(Rules(suits="H", **house))), len(seen)) == (orders, shapes)


@pytest.mark.parametrize(
    ("players", "settings", "message"),
    [
        (4, {"aces": "high", "top_rank": 10}, "all 13 ranks"),
        (4, {"aces": True}, "low, high"),
        (4, {"wrap": True, "decks": 2}, "one deck"),
        (7, {"wrap": True}, "set decks=1"),
        (4, {"wrap": "no"}, "True or False"),
        (4, {"passes": 10}, "0 to 9"),
        (4, {"scoring": "points"}, "cards, pips"),
    ],
)
def test_house_rules_that_make_no_game_are_refused(players, settings, message):
    with pytest.raises(ValueError, match=message):
        Game.deal(players, Rules(**settings))


def test_every_mix_has_its_own_code_and_deals_the_same_hands():
    usual, seen = Game.deal(4, seed=1), set()
    for aces, wrap, passes, scoring in product(
        ("low", "high"), (False, True), range(10), ("cards", "pips")
    ):
        game = Game.deal(4, Rules(aces=aces, wrap=wrap, passes=passes, scoring=scoring), 1)
        assert (Game.from_code(game.code), game.hands) == (game, usual.hands)
        seen.add(game.code)
    assert len(seen) == 80


@pytest.mark.parametrize(("seed", "digits"), [(123, {1, 2, 3, 4}), (10**11, {9, 10, 11, 12})])
def test_a_later_deal_is_as_hard_to_search_for_as_the_first(seed, digits):
    match = Match.start(4, Rules(), seed)
    while not match.game.over:
        match = match.play(match.game.legal_moves()[0])
    assert len(str(match.next_deal().game.seed)) in digits
