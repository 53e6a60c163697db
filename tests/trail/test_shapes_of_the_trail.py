"""The trail's own screens, wide and tall, and turning the device part-way."""

import pytest

from fantan_edu.tutor.languages import LANGUAGES
from tests.support.offers import check_offers
from tests.support.scenes import check_on_devices, check_scene
from tests.support.tour import trail_scenes
from tests.support.trail import Walker


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits_a_phone_and_a_tablet(language):
    for scene in trail_scenes(language):
        check_scene(scene)
        check_on_devices(scene)
        check_offers(scene)


def test_an_activity_two_deep_turns_with_the_device_and_its_words_follow():
    child = Walker("trail", shape="tall").tap("lesson:5", "!onward:0")
    while "!start" not in child.targets:
        child.tap(*child.gold)
    child.start()
    assert child.scene["shape"] == "tall"
    card = str(child.task.suggested() or child.task.hand.cards[0])
    upright = child.tap(card, "!hint", "!hint").caption
    assert "column" in upright
    assert child.turn("wide").caption == upright.replace("column", "row")
    assert child.scene["shape"] == "wide"
    assert child.items[card]["chosen"]


def test_today_stands_upright_in_the_last_lessons_too():
    child = Walker(shape="tall").placed_at(13)
    while not child.tap("!start").activity.name.startswith("fair"):
        child.tap("!way").finish_stop()
    assert child.scene["shape"] == "tall"
    check_on_devices(child.scene)
