"""The table's JavaScript, on a bare page."""

import pytest

from fantan_edu import Rules
from tests.support.bare_page import show_host
from tests.support.driving import Driver, next_taps
from tests.support.learner import Learner
from tests.support.needs import serious_findings
from tests.support.tables import about_to_lay, play_on, sit


def shown(page, child, **options):
    page.goto("about:blank")
    show_host(page, child.host)
    return Driver(page, **options)


def test_dragging_with_a_mouse(new_page):
    page, child = new_page(), about_to_lay()
    table = shown(page, child)
    card, place = next_taps(table.seen)
    page.mouse.move(*table.centre(card))
    page.mouse.down()
    page.mouse.move(*table.centre(place), steps=4)
    table.answered(page.mouse.up)
    assert f"laid:{card}:0" in table.seen["ids"]


def test_dragging_with_a_finger(new_page):
    page, child = new_page(has_touch=True), about_to_lay()
    table, screen = shown(page, child), page.context.new_cdp_session(page)
    card, place = next_taps(table.seen)

    def touch(kind, *spots):
        points = [{"x": x, "y": y} for x, y in spots]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    start, end = table.centre(card), table.centre(place)
    touch("touchStart", start)
    touch("touchMove", (start[0], start[1] - 30))
    touch("touchMove", end)
    table.answered(lambda: touch("touchEnd"))
    assert f"laid:{card}:0" in table.seen["ids"]


def test_a_move_by_keyboard_alone(new_page):
    page = new_page()
    table = shown(page, about_to_lay())
    card, place = next_taps(table.seen)

    def focused():
        return page.evaluate("document.activeElement.dataset.id ?? ''")

    def press_until(key, arrived):
        for _ in range(20):
            if arrived(focused()):
                return
            page.keyboard.press(key)
        raise AssertionError(f"{key} never gets there")

    press_until("Tab", lambda id: id in table.seen["hand"])
    press_until("ArrowRight", lambda id: id == card)
    table.answered(lambda: page.keyboard.press("Enter"))
    press_until("ArrowUp", lambda id: id.startswith(place[:5]))
    press_until("ArrowLeft", lambda id: id.endswith(":1"))
    press_until("ArrowRight", lambda id: id == place)
    table.answered(lambda: page.keyboard.press("Space"))
    assert f"laid:{card}:0" in table.seen["ids"]
    assert page.evaluate("Boolean(document.activeElement.closest('.ft-table'))")


def test_a_double_tap_counts_once(new_page):
    page, child = new_page(), Learner("fan_tan.turn").start()
    table = shown(page, child)
    table.answered(lambda: page.mouse.dblclick(*table.centre("!hint"), delay=60))
    table.tap("!language")
    assert child.task.help.rung == 1


@pytest.mark.parametrize(("width", "height"), [(820, 512), (1366, 650), (1024, 690), (768, 1024)])
@pytest.mark.parametrize("decks", [1, 2])
def test_the_table_fits_with_large_enough_targets(new_page, width, height, decks):
    page = new_page(width, height)
    table = shown(page, play_on(sit(rules=Rules(decks=decks)).tap("start"), 4))
    box = table.root.bounding_box()
    assert box["height"] <= height - 12
    assert page.evaluate(
        "[...document.querySelectorAll('html,.ft-felt')].every(e => e.scrollWidth <= e.clientWidth)"
    )
    sides = page.evaluate(
        "[...document.querySelectorAll('button')].flatMap((b) => [b.offsetWidth, b.offsetHeight])"
    )
    assert min(sides) >= 44
    assert len(table.seen["hand"]) == {1: 13, 2: 25 if width > height else 13}[decks]


@pytest.mark.parametrize(("around", "names_a_cell"), [("", False), ("jp-NotebookPanel", True)])
def test_only_a_notebook_is_told_to_run_the_cell_again(new_page, around, names_a_cell):
    page = new_page(hurry=False)
    page.clock.install()
    table = shown(page, about_to_lay())
    page.evaluate("(around) => { document.body.className = around; }", around)
    page.evaluate("() => { window.toHost = () => new Promise(() => {}); }")
    table.item("!hint").click()
    page.clock.fast_forward(7000)
    notice = table.root.get_by_role("alert").inner_text()
    assert notice.startswith("No answer yet")
    assert ("cell" in notice) is names_a_cell


@pytest.mark.parametrize(("motion", "slides"), [("no-preference", True), ("reduce", False)])
def test_cards_slide_unless_motion_is_reduced(new_page, motion, slides):
    page = new_page(reduced_motion=motion)
    table = shown(page, about_to_lay())
    page.evaluate("() => { Element.prototype.animate = () => { window.slid = true; }; }")
    table.tap("sort:suit")
    assert page.evaluate("Boolean(window.slid)") is slides


@pytest.mark.parametrize("style", ["trumps", "crazy"])
def test_the_dark_table_has_no_serious_accessibility_finding(new_page, style):
    page = new_page(color_scheme="dark")
    table = shown(page, play_on(sit(5, Rules(style=style)).tap("start"), 20).wait())
    assert table.root.get_attribute("data-theme") == "dark"
    assert serious_findings(page) == []


def test_the_cards_follow_a_resized_window(new_page):
    page = new_page(1024, 690)
    table = shown(page, about_to_lay())
    last_place = table.item("at:S:13")
    wide = last_place.bounding_box()
    page.set_viewport_size({"width": 830, "height": 690})
    page.wait_for_function(
        "document.querySelector('[data-id=\"at:S:13\"]').getBoundingClientRect().right <= 830"
    )
    assert wide["x"] + wide["width"] > 830
    assert 44 <= last_place.bounding_box()["width"] < wide["width"]
