"""Scenes share the items of the rows that have not changed."""

import pytest

from fantan_edu.engine import Card, Fans, Rules
from fantan_edu.stage.actions import Place
from fantan_edu.stage.board import Board, fans_with
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import Translator

SEVEN, EIGHT, HAND = Card(7, "H"), Card(8, "H"), Box(0, 300, 60, 80)


def drawn(fans, language="en", stacked=False, **options):
    stage = Stage(Translator(language))
    Board(fans, Box(0, 0, 800, 240), stacked=stacked).draw(stage, **options)
    return stage


def test_what_one_screen_lights_or_freezes_stays_on_that_screen():
    fans = fans_with(Rules(), H=(6, 7))
    hers = drawn(fans, glow=[EIGHT], arriving={SEVEN: HAND})
    hers.freeze()
    his = drawn(fans)
    assert hers.find(Place(EIGHT)).effect == "glow"
    assert hers.find("laid:7H:0").origin == HAND
    assert his.find(Place(EIGHT)).tap
    assert not any(item.effect or item.origin for item in his.items)


def test_the_same_row_is_named_in_each_childs_language():
    fans = fans_with(Rules(), H=(6, 7))
    assert "hearts" in drawn(fans, "en").find(Place(SEVEN)).label.lower()
    assert "corazones" in drawn(fans, "es").find(Place(SEVEN)).label.lower()


def test_a_stand_in_is_not_taken_for_the_card_whose_place_it_fills():
    empty = Fans.empty(Rules(style="trumps"))
    own, stand_in = (drawn(empty.lay(card, SEVEN)) for card in (SEVEN, Card(7, "S")))
    assert own.find("laid:7H:0").art != stand_in.find("laid:7H:0").art


@pytest.mark.parametrize("stacked", [False, True])
def test_of_two_fans_only_the_newest_card_flies_in(stacked):
    fans = Fans.empty(Rules(), decks=2).lay(SEVEN, SEVEN).lay(SEVEN, SEVEN)
    stage = drawn(fans, stacked=stacked, arriving={SEVEN: HAND})
    assert [item.id for item in stage.items if item.origin] == ["laid:7H:1"]
