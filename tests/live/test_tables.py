"""One table on many devices."""

import json
import re

import pytest

from fantan_edu import Card, Game, Rules
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.record_store import RecordStore
from fantan_edu.table.games import GAMES
from fantan_edu.table.saved import load_match
from fantan_edu.tutor.phrases import Translator
from tests.support.live import Pupil, seated, teach, tiles, to_play
from tests.support.tables import taps_for

FOUR = ["fox", "owl", "cat", "bee"]


def stored_match(number=1):
    return load_match(
        RecordStore(FolderStore()), f"classes/1/live-tables/match-{number}.json"
    ).match


def play_on(pupils, moves=1000):
    game = stored_match().game
    while not game.over and len(game.moves) < moves:
        pupil, move = pupils[game.turn].look(), game.legal_moves()[-1]
        for target in taps_for(move, game.fans):
            while target not in pupil.targets + pupil.controls:
                pupil.tap("more")
            pupil.tap(target)
        game = game.play(move)
    assert stored_match().game.moves == game.moves
    return game


def test_every_game_and_house_rule_is_played_across_devices(server):
    pupils = [Pupil(server, name) for name in FOUR]
    for name, (rules, _) in GAMES.items():
        house = "aces,wrap,passes2,pips" if name == "game.classic.seven" else ""
        assert teach(server, "seat", play=name, seats=4, house=house) is None
        game = play_on(pupils, moves=1000 if rules.together else 6)
        assert (game.rules.style, game.rules.wrap) == (rules.style, bool(house))
        assert all(("next" in it.look().controls) == rules.together for it in pupils), name


def test_a_match_is_scored_and_dealt_again_once_everyone_asks(server):
    fox, owl = seated(server, ["fox", "owl"], play="game.little")
    left = max(map(len, play_on([fox, owl]).hands))
    assert str(left) in [item.get("text") for item in fox.look().tap("scores").scene["items"]]
    fox.tap("scores", "next")
    assert stored_match().game.over
    owl.look().tap("next")
    assert not stored_match().game.moves
    assert "pass" in to_play([fox, owl]).controls


@pytest.mark.parametrize("same", [True, False])
def test_the_class_is_seated_in_one_step_with_computers_in_the_gaps(server, same):
    seated(server, [*FOUR, "frog"], seats=4, same_deal="yes" if same else "")
    assert (stored_match(1).game.deck == stored_match(2).game.deck) == same
    at_first = [name for name, tile in tiles(server).items() if "Table 1" in tile]
    assert sorted(at_first) == ["Fox", "Owl"]


def test_no_message_holds_anothers_card_or_the_deals_code(server):
    game = Game.deal(4, Rules(), seed=7_654_321)
    pupils = [Pupil(server, name) for name in FOUR]
    teach(server, "pause")
    for pupil in pupils:
        pupil.look().heard.clear()
    teach(server, "seat", play="game.classic.seven", code=game.code)
    fans = Pupil(server).tap("tables", "table:1")
    while not game.over:
        for seat, device in enumerate([*pupils, fans]):
            if "!hint" in device.look().controls:
                device.tap("!hint")
            hidden = {card for at, hand in enumerate(game.hands) if at != seat for card in hand}
            # A place is named after its card, whoever holds it, and so may the tutor name one.
            shown = [
                item
                for message in device.heard
                for item in message["items"]
                if isinstance(item, dict) and item.get("kind") == "card"
            ]
            assert not {item.get("label") for item in shown} & set(map(Translator(), hidden))
            sent = json.dumps([{**message, "art": None} for message in device.heard])
            assert not set(re.findall(r'"((?:10|[2-9AJQK])[CDHS])"', sent)) & set(map(str, hidden))
            assert not any(secret in sent for secret in (game.code, "7654321", server.token))
            device.heard.clear()
        mover = pupils[game.turn]
        assert set(map(Card.parse, mover.hand)) == set(game.hands[game.turn])
        mover.move()
        game = stored_match().game
    assert len(fans.look().laid) > 20


def test_each_child_has_her_own_language_and_cards(server):
    fox, owl = seated(server, ["fox", "owl"])
    teach(server, "adjust", to="Owl", lang="es", cards="shapes", help="off")
    assert [pupil.look().scene["language"] for pupil in (fox, owl)] == ["en", "es"]
    assert "círculo" in json.dumps(owl.scene["items"], ensure_ascii=False)
    assert "circle" not in json.dumps(fox.scene["items"])


def test_a_childs_language_follows_her_and_is_not_left_for_the_next_child(server):
    first, second = Pupil(server).tap("!language", "who:fox"), Pupil(server, "owl")
    teach(server, "ask-who")
    first.look().tap("who:owl")
    second.look().tap("who:fox")
    assert (first.scene["language"], second.scene["language"]) == ("en", "es")


def test_a_computer_takes_the_seat_of_a_child_who_has_left_and_gives_it_back(server):
    pupils = seated(server, ["fox", "owl"])
    gone = to_play(pupils)
    name, other = ("Fox", pupils[1]) if gone is pupils[0] else ("Owl", pupils[0])
    gone.line.close()
    assert "Table 1 is waiting" in tiles(server)[name]
    teach(server, "to-computer", to=name)
    other.until(lambda device: "pass" in device.controls)
    assert "A robot is playing for you" in gone.join(server).caption
    teach(server, "to-child", to=name)
    other.look().move()
    assert to_play(pupils) is gone
