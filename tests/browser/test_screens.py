"""Whole games by touch on phones and tablets, and hands that are not tidy."""

import pytest

from fantan_edu import Rules
from fantan_edu.stage.stage import SIZES
from tests.support.bare_page import show_host
from tests.support.driving import Driver
from tests.support.learner import Learner
from tests.support.scenes import PHONE, TABLET, pixels_per_unit
from tests.support.sweeps import as_sweep
from tests.support.tables import sit, taps_for
from tests.support.trail import Walker

MEASURE = """() => {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)].map((found) => found.getBoundingClientRect());
  const least = (selector) => Math.min(99, ...boxes(selector).flatMap((b) => [b.width, b.height]));
  return {
    hidden: boxes("button, .ft-table").some((b) =>
      Math.min(b.left, b.top) < -1 || b.right > innerWidth + 1 || b.bottom > innerHeight + 1),
    share: boxes(".ft-stage")[0].height / innerHeight,
    target: least("button"),
    handled: least("button.ft-card, button.ft-button, .ft-control"),
  };
}"""


def check_fit(page, tablet):
    found = page.evaluate(MEASURE)
    assert not found["hidden"]
    assert found["share"] >= 0.75
    assert found["target"] >= (44 if tablet else 24)
    assert found["handled"] >= (44 if tablet else 32)


def shown(page, child):
    show_host(page, child.host)
    return Driver(page)


def touching(page):
    """Sends real touches. Each point is (finger, x, y)."""
    screen = page.context.new_cdp_session(page)

    def touch(kind, *points):
        fingers = [{"id": finger, "x": x, "y": y} for finger, x, y in points]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    return touch


def holding_a_card_that_fits(new_page, width=390, height=844):
    child = Learner("fan_tan.turn", 2).start()
    page = new_page(width, height, has_touch=True, reduced_motion="reduce")
    card = child.task.suggested()
    return page, shown(page, child), str(card), f"at:{card.suit}:{card.rank}"


@pytest.mark.parametrize(("width", "height"), [(360, 640), (640, 360), (768, 1024)])
@pytest.mark.parametrize("style", [as_sweep("classic"), as_sweep("trumps"), "crazy"])
def test_a_game_is_played_to_the_end_by_touch(new_page, style, width, height):
    page = new_page(width, height, has_touch=True, reduced_motion="reduce")
    child = sit(4, Rules(style=style)).tap("start")
    show_host(page, child.host)
    table, played = Driver(page, touch=True), child.activity
    page.wait_for_selector('.ft-table[data-ticking="false"]')
    while not played.game.over:
        check_fit(page, tablet=width == 768)
        for target in taps_for(played.game.legal_moves()[-1], played.game.fans):
            while not table.item(target).count():
                table.tap("more")
            table.tap(target)
    assert "win" in table.caption


def test_the_stage_makes_room_for_a_longer_caption_in_the_same_frame(new_page):
    page = new_page(360, 640)
    page.evaluate("() => { window.requestAnimationFrame = () => 0; }")
    child = sit(4, Rules(style="trumps")).tap("start")
    table, played, heights = shown(page, child), child.activity, set()
    page.wait_for_selector('.ft-table[data-ticking="false"]')
    for _ in range(5):
        table.tap(*taps_for(played.game.legal_moves()[-1], played.game.fans))
        heights.add(page.locator(".ft-caption").bounding_box()["height"])
        assert not page.evaluate(MEASURE)["hidden"]
    assert len(heights) > 1


@pytest.mark.parametrize("thumb_on", [".ft-caption", '[data-id="!language"]', '[data-id="at:S:1"]'])
@pytest.mark.parametrize("drags", [False, True])
def test_a_resting_thumb_blocks_nothing_and_presses_nothing(new_page, thumb_on, drags):
    page, table, card, place = holding_a_card_that_fits(new_page)
    touch, rest = touching(page), page.locator(thumb_on).bounding_box()
    thumb = (0, rest["x"] + 9, rest["y"] + 9)
    start, end = (1, *table.centre(card)), (1, *table.centre(place))
    touch("touchStart", thumb)
    touch("touchStart", thumb, start)
    if drags:
        touch("touchMove", thumb, (1, start[1], start[2] - 30))
        touch("touchMove", thumb, end)
    else:
        table.answered(lambda: touch("touchEnd", start))
        touch("touchStart", thumb, end)
    table.answered(lambda: touch("touchEnd", end))
    assert f"laid:{card}:0" in table.seen["ids"]
    revision = int(table.root.get_attribute("data-revision"))
    touch("touchEnd")
    table.tap("!hint")
    assert int(table.root.get_attribute("data-revision")) == revision + 1
    assert table.root.get_attribute("lang") == "en"


def test_a_tap_just_beside_a_target_counts(new_page):
    page, table, card, _ = holding_a_card_that_fits(new_page, 1024, 690)
    box = table.item(card).bounding_box()
    table.answered(lambda: page.mouse.click(box["x"] + 20, box["y"] + box["height"] + 3))
    assert table.item(card).get_attribute("aria-pressed") == "true"


def test_turning_keeps_the_chosen_card_and_the_words_follow(new_page):
    page, table, card, _ = holding_a_card_that_fits(new_page)
    table.tap(card, "!hint", "!hint", "!hint")
    upright = table.caption
    assert "column" in upright
    page.set_viewport_size({"width": 844, "height": 390})
    page.get_by_text(upright.replace("column", "row")).wait_for()
    assert table.item(card).get_attribute("aria-pressed") == "true"
    check_fit(page, tablet=False)


def test_an_investigation_stands_upright_on_a_phone(new_page):
    page = new_page(360, 640)
    shown(page, Learner("ways.grid").start())
    page.wait_for_function(f"({MEASURE})().share > 0.7")
    assert not page.evaluate(MEASURE)["hidden"]


@pytest.mark.parametrize(
    ("device", "width", "height"),
    [(PHONE, 360, 640), (PHONE, 640, 360), (TABLET, 768, 1024), (TABLET, 1024, 690)],
)
def test_a_lesson_is_worked_by_touch_on_as_large_a_stage_as_the_contract_assumes(
    new_page, device, width, height
):
    page = new_page(width, height, has_touch=True, reduced_motion="reduce")
    child = Walker("lesson.3").go_to("counting_up_hop").tap("!start").wait()
    show_host(page, child.host)
    table = Driver(page, touch=True)
    scene = {"shape": child.outer.space, "size": SIZES[child.outer.space]}
    assert (scene["shape"] == "tall") == (height > width)
    while not child.activity.problem.finished:
        stage = page.locator(".ft-stage").bounding_box()
        assert stage["width"] >= pixels_per_unit(scene, device) * scene["size"][0] - 1
        found = page.evaluate(MEASURE)
        assert not found["hidden"]
        assert found["handled"] >= (44 if device is TABLET else 32)
        table.tap(child.next_tap())
    assert child.activity.problem.unaided
