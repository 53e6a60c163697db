import pytest

from fantan_edu import Game, Rules, play
from fantan_edu.table.seating import seats_for
from fantan_edu.table.table import Table
from fantan_edu.web.links import Link
from tests.support.learner import Learner
from tests.support.scenes import check_scene
from tests.support.tables import play_on

HEARTS = Rules(suits="H", top_rank=9, start=5, scoring="pips")
OURS = Game.from_hands(["5H 2H 3H 9H", "AH 4H 6H 7H 8H"], rules=HEARTS).play("5H").play("4H")


def sit_at(game, store=None):
    return Learner(Table(seats_for(game.players), game.rules, game=game), store=store)


def test_a_table_plays_on_from_a_game_and_resumes_it():
    assert play(game=OURS).game == OURS
    child = sit_at(OURS)
    check_scene(child.scene)
    assert "None" not in str(child.scene["items"])
    child.tap("start", "3H", "at:H:3")
    assert "resume:0" not in sit_at(OURS.undo(), child.store).items
    again = sit_at(OURS, child.store).tap("resume:0")
    assert again.activity.game == OURS.play("3H")
    assert play_on(again).tap("next").activity.game.rules == HEARTS


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"game": "7H 8H"}, "must be a Game"),
        ({"game": OURS, "players": 3, "seed": 1}, "Leave out players and seed"),
        ({"game": OURS, "rules": Rules()}, "Leave out rules"),
        ({"game": OURS, "code": "100-200-0107"}, "Leave out code"),
        ({"code": OURS.code}, "no deal code"),
    ],
)
def test_play_refuses_to_deal_some_other_game(options, message):
    with pytest.raises(ValueError, match=message):
        play(**options)


def test_play_needs_no_code():
    assert play().game.players == 4
    assert play(4, Rules(), 7, None).game == Game.deal(seed=7)


def test_a_link_carries_house_rules_without_fixing_the_deal():
    link = Link.parse("#play=game.crazy.seven&house=Wrap, passes3,pips.")
    assert Link.parse(link.fragment()) == link
    assert link.activity().game.rules == Rules(style="crazy", wrap=True, passes=3, scoring="pips")
    assert link.activity().seed is None
    with pytest.raises(ValueError, match="other house rules"):
        Link.parse("#play=game.classic.seven&house=wrap&code=100-200-0107").check_code()
    with pytest.raises(ValueError, match="house must be one of"):
        Link.parse("#play=game.classic.seven&house=jokers")
