"""Each rule is told once to each child, and a finished deal offers a moment to talk about."""

from itertools import product
from pathlib import Path

import pytest

from fantan_edu import Card, Game, Rules, cards
from fantan_edu.engine.rules import OPENINGS, STYLES
from fantan_edu.records.names import name_key
from fantan_edu.records.profiles import Profile
from fantan_edu.records.record_store import RecordStore
from fantan_edu.records.store import MemoryStore
from fantan_edu.stage.stage import SHAPES
from fantan_edu.table.first_time_tips import TipsGiven
from fantan_edu.table.moments import moment_of
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator
from tests.support.deals import after, dealt
from tests.support.records import keys_with, logged
from tests.support.scenes import check_scene
from tests.support.tables import play_on, sit
from tests.table.test_hints import HOUSES, positions
from tests.table.test_table import at

STAND_IN = after(dealt("7H", "6S", "7C 7D 6H 8H 8S", "7S", last="KS", style="trumps"), "7H")


def told_in(rules):
    """Everything that seat 0 is told in one deal, with the position."""
    taught = TipsGiven(RecordStore(MemoryStore()))
    games = [game for game, _ in positions(rules) if game.turn == 0]
    return [
        (game, first)
        for game in games
        if (first := taught.next_for(Profile("0" * 16, name="Ana"), game.view()))
    ]


@pytest.mark.parametrize(
    ("settings", "topics"),
    [
        ({}, ""),
        ({"style": "trumps"}, "face_up stand_in displaced"),
        ({"style": "crazy", "decks": 2}, "run parallel draw two_fans"),
        ({"opening": "domino"}, "lead led"),
        (
            {"aces": "high", "wrap": True, "passes": 1, "scoring": "pips"},
            "aces wrap passes scoring",
        ),
    ],
)
def test_a_deal_teaches_each_of_its_rules_once(settings, topics):
    assert sorted(first.topic for _, first in told_in(Rules(**settings))) == sorted(topics.split())


@pytest.mark.parametrize("house", HOUSES, ids=str)
def test_whatever_is_traced_is_a_legal_move(house):
    for opening, style in product(OPENINGS, STYLES):
        for game, first in told_in(Rules(opening, style, **house)):
            assert first.move in (None, *game.legal_moves())
            assert all(Translator(language)(first.words) for language in LANGUAGES)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_rule_is_shown_on_the_cards_and_each_child_hears_it_once(shape):
    child = at(STAND_IN, names=["Bo", "Ana"]).turn(shape)
    check_scene(child.scene, tallest=660)
    assert "the 6 of spades can go here" in child.caption
    assert {child.items[id]["effect"] for id in ("6S", "at:H:6")} == {"glow"}
    again = at(STAND_IN, names=["Bo", "Ana"], store=child.store)
    assert "can go here" not in again.caption
    assert "effect" not in again.items["6S"]
    assert "can go here" in at(STAND_IN, names=["Ana", "Bo"], store=child.store).caption


def test_a_guest_leaves_no_record_of_it():
    child = at(STAND_IN)
    assert "can go here" in child.caption
    assert not keys_with(child.store, "taught")


def test_a_stored_record_still_counts():
    store = MemoryStore()
    sample = Path(__file__).parents[1] / "samples/taught-v1.json"
    store.write(f"practice/{name_key('Ana')}-taught.json", sample.read_text())
    assert "can go here" not in at(STAND_IN, names=["Bo", "Ana"], store=store).caption


def test_a_move_that_was_shown_is_not_her_own_work_and_trying_it_is_no_mistake():
    child = at(STAND_IN, names=["Bo", "Ana"])
    child.tap("6S", "at:H:6")
    assert [(attempt.right, attempt.helped) for attempt in logged(child.store)] == [(True, True)]
    child = at(dealt("AH 7C", "", aces="high"), names=["Ana"]).tap("AH", "at:H:1")
    assert not logged(child.store)


def test_the_moment_is_the_card_that_others_waited_for():
    hearts = Rules(suits="H", top_rank=9, start=5)
    game = Game.from_hands(["5H 6H 4H 3H 2H", "AH 7H 8H 9H"], rules=hearts)
    game = after(game, "5H, pass, 4H, pass, 3H, pass, 6H, 7H, 2H")
    moment = moment_of(game)
    assert (moment.card, moment.kept, moment.view.seat) == (Card(6, "H"), 2, 0)
    assert moment.waiting == tuple(cards("7H 8H 9H"))
    assert "kept for 2 turns. 3 cards" in Translator()(moment.words)


@pytest.mark.parametrize(("opening", "style"), [*zip(OPENINGS, STYLES, strict=True)])
def test_looking_back_is_offered_only_once_the_deal_is_over(opening, style):
    child = sit(3, Rules(opening, style)).tap("start")
    assert "moment" not in child.controls
    assert child.activity.match.moment() is None
    play_on(child).tap("moment")
    for shape in SHAPES:
        check_scene(child.turn(shape).scene, tallest=660)
        assert any("waiting" in item.get("label", "") for item in child.items.values())
    assert child.caption.endswith("?")
    assert "win" in child.tap("close").caption
    assert "pass" in child.tap("next").wait().controls
