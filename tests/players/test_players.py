from itertools import islice, product
from random import Random

import pytest

from fantan_edu import Game, Rules, cards
from fantan_edu.engine import DRAW, PASS, Move
from fantan_edu.engine.rules import OPENINGS, STYLES
from fantan_edu.players import contests, easy, hard, medium, why
from fantan_edu.players.tiles import TILES, from_tiles, mine_behind, shortlist, theirs_behind
from fantan_edu.tutor.reasons import REASONS

GAMES = [
    (Rules(opening, style), seats) for opening, style, seats in product(OPENINGS, STYLES, (3, 7))
]
GAMES += [(Rules.little(together=True), 2), (Rules(style="trumps", together=True), 5)]


def view_of(hand, table):
    """A classic position with these cards laid, in order, and this hand to play."""
    view = Game.deal(seed=1).view()
    fans = view.fans
    for card in cards(table):
        fans = fans.lay(card, card)
    options = tuple(Move((card,)) for card in cards(hand) if card in fans.open)
    return view._replace(hand=cards(hand), fans=fans, options=options)


@pytest.mark.parametrize(("rules", "seats"), GAMES)
@pytest.mark.parametrize("player", [easy, medium, hard, from_tiles(TILES)])
def test_every_player_finishes_every_game_and_gives_true_reasons(player, rules, seats):
    game, rng = Game.deal(seats, rules, seed=3), Random(3)
    while not game.over:
        view = game.view()
        move = player(view, rng)
        assert move in view.legal_moves()
        game = game.play(move)
        key = why(player, view, move)
        assert key in REASONS
        truth = {
            "why.pass": move == PASS,
            "why.draw": move == DRAW,
            "why.only_move": len(view.legal_moves()) == 1,
            "why.last_card": not game.hands[view.seat] and len(move.cards) == 1,
            "why.last_cards": not game.hands[view.seat] and len(move.cards) > 1,
            "why.face_up": move.face_up and (game.over or game.turn == view.seat),
        }
        assert truth.get(key, len(view.legal_moves()) > 1), key


def test_hard_opens_its_own_way_and_holds_back_a_card_that_only_helps_others():
    view = view_of("8H KH 6S", "7H 7S")
    move = hard(view, Random(1))
    assert str(move) == "8H"
    assert why(hard, view, move) == "why.open_a_path"


def test_hard_does_not_say_that_a_queen_leads_to_its_own_card():
    with_king, without = (view_of(hand, "7H 8H 9H 10H JH 7S") for hand in ("QH KH 6S", "QH 2C 6S"))
    queen = Move.parse("QH")
    assert why(hard, with_king, queen) == why(hard, without, queen)


def test_hard_goes_out_when_it_can():
    view = Game.deal(2, Rules(style="crazy"), 1).view()
    view = view._replace(hand=cards("7H 8H"), options=(Move.parse("7H"), Move.parse("7H 8H")))
    assert str(hard(view, Random(1))) == "7H 8H"


def test_what_waits_behind_a_card():
    view = view_of("5H 2H 7S KS", "7H 6H")
    five, seven = view.legal_moves()
    assert mine_behind(view, five) == list(cards("2H"))
    assert theirs_behind(view, five) == list(cards("AH 3H 4H"))
    assert (len(mine_behind(view, seven)), len(theirs_behind(view, seven))) == (1, 11)


@pytest.mark.parametrize(
    ("tiles", "kept"),
    [
        (["waiting"], "8C"),
        (["far"], "6D"),
        (["stingy"], "QH"),
        (["suit"], "8C"),
        (["high"], "QH"),
        (["sevens"], "7S"),
        (["sevens", "high"], "7S"),
        ([], "8C 6D QH 7S"),
    ],
)
def test_each_tile_keeps_what_it_says(tiles, kept):
    view = view_of("8C 9C 10C 6D AD QH 7S", "7C 7D 7H 8H 9H 10H JH")
    assert " ".join(map(str, shortlist(view, tiles))) == kept


def test_a_later_tile_settles_only_a_tie():
    view = view_of("7C 7D KD 8H KH", "7H")
    assert [str(move) for move in shortlist(view, ["sevens", "far"])] == ["7D"]


@pytest.mark.parametrize(("player", "rival"), [(hard, medium), (medium, easy)])
def test_the_stronger_player_is_clearly_ahead(player, rival):
    played = islice(contests.rounds([player, rival, rival, rival], Rules(), 1), 80)
    assert contests.standings(played, 4)[0].low > 0.25
