"""What a pupil's device offers her: her picture, a look back, and no way out of her task."""

from random import Random
from unittest.mock import patch

import pytest

from fantan_edu import Game, Rules
from fantan_edu.art.pictures import picture_svg
from fantan_edu.players.playing import played_out
from fantan_edu.table.games import GAMES
from fantan_edu.table.public_moment import public_moment
from fantan_edu.web.live.welcome import Welcome
from tests.support.room_in_process import NAMES, in_a_room


def finished_deal(room):
    """Three pupils and a tablet that shows their table, at the end of a deal."""
    pupils = [room.join(name) for name in NAMES[:3]]
    table = room.seat("play=game.classic.seven", NAMES[:3], 3)
    onlooker = room.join(id="onlooker").tap("tables", "table:1")
    for move in played_out(table.match.game).moves:
        table.play(move)
    return table, *pupils, onlooker


def test_everyone_who_is_offered_a_look_back_has_its_button():
    def work(room):
        table, *tablets = finished_deal(room)
        room.classroom.tables.hand_over(room.child(NAMES[2]), to_computer=True)
        for tablet in tablets:
            assert "Look back at one moment?" in tablet.scene["caption"]
            assert "opened the way for" in tablet.tap("moment").scene["caption"]
            assert "wins" in tablet.tap("close").scene["caption"]
        assert table.match.game.over

    in_a_room(work)


def test_a_look_back_is_her_own_and_does_not_hold_up_the_next_deal():
    def work(room):
        table, anwen, bertil, chidi, onlooker = finished_deal(room)
        anwen.tap("next", "moment")
        bertil.tap("moment")
        onlooker.tap("moment")
        assert "close" not in chidi.offered
        chidi.tap("next")
        assert "close" in anwen.offered
        assert [it["id"] for it in bertil.scene["controls"] if it["primary"]] == ["next"]
        bertil.tap("next")
        assert len(table.match.deals.games) == 2
        assert not any("close" in it.offered for it in (anwen, bertil, chidi, onlooker))

    in_a_room(work)


def test_the_rules_can_be_closed_after_a_computer_has_taken_her_seat():
    def work(room):
        anwen = room.join(NAMES[0])
        room.seat("play=game.classic.seven", NAMES[:2])
        reading = anwen.tap("rules").scene["caption"]
        room.classroom.tables.hand_over(room.child(NAMES[0]), to_computer=True)
        assert anwen.scene["caption"] == reading
        assert "scores" in anwen.tap("close").offered

    in_a_room(work)


def test_the_moment_is_the_card_that_opened_the_way_for_most_cards_that_were_laid():
    hearts = Rules(suits="H", top_rank=9, start=5)
    game = Game.from_hands(["5H 6H 4H", "7H 3H AH", "8H 9H 2H"], hearts)
    for move in ("5H", "pass", "pass", "6H", "7H", "8H", "4H"):
        game = game.play(move)
    moment = public_moment(game)
    assert (str(moment.card), [*map(str, moment.waiting)]) == ("6H", ["7H", "8H"])


@pytest.mark.parametrize("name", GAMES)
def test_a_look_back_tells_the_truth_and_nothing_of_the_cards_that_are_left(name):
    for seed in range(3):
        rules = GAMES[name][0]
        game = played_out(Game.deal(2 if rules.top_rank == 10 else 4, rules, seed))
        moment = public_moment(game)
        then = [*game.replay()][len(moment.view.history)]
        assert moment.card in then.hands[then.turn]
        others = {card for at, hand in enumerate(then.hands) if at != then.turn for card in hand}
        assert others.issuperset(moment.waiting)
        twin = public_moment(game.view(game.winner).sample(Random(seed)))
        assert twin[1:] == moment[1:]


def test_each_named_childs_tablet_shows_her_own_picture_until_it_changes_hands():
    def work(room):
        for name in NAMES[:2]:
            badge = (tablet := room.join(name)).scene["player"]
            assert (badge["text"], badge["art"]) == (
                name,
                picture_svg(room.child(name).profile.picture),
            )
        assert tablet.tap("!who").scene["player"] is None

    in_a_room(work)


def test_a_tap_on_a_button_that_is_withheld_does_nothing():
    def work(room):
        room.send("play=counting_up.hop")
        anwen = room.join(NAMES[0])
        before = anwen.scene["items"]
        for id in ("!grown_ups", "!project", "!level:3"):
            anwen.report(type="tap", id=id)
            assert anwen.scene["items"] == before

    in_a_room(work)


def test_her_hand_leaves_the_screen_even_if_the_next_screen_fails():
    def work(room):
        anwen = room.join(NAMES[0])
        room.seat("play=game.classic.seven", NAMES[:2])
        assert any(item.get("kind") == "card" for item in anwen.scene["items"])
        with patch.object(Welcome, "scene", side_effect=RuntimeError):
            assert anwen.tap("!who").scene["items"] == []

    in_a_room(work)
