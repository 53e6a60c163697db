"""Forced colours, such as Windows' high contrast, judged by the pixels that are painted."""

from io import BytesIO

import numpy as np
import pytest
from matplotlib.image import imread

from fantan_edu.art.glyphs import pip, svg
from fantan_edu.web.pages.render import data_address, render
from fantan_edu.web.site.menu import menu_page
from tests.support.bare_page import show_host
from tests.support.driving import Driver
from tests.support.learner import Learner
from tests.support.tables import sit
from tests.support.tour import tour
from tests.support.trail import Walker

LEAST_CONTRAST = 3  # what WCAG asks of anything that is not text
CLUB = svg(100, 100, pip("C", 50, 50, 90, "#1d2433"))


@pytest.fixture(params=["dark", "light"])
def page(new_page, request):
    options = {"forced_colors": "active", "reduced_motion": "reduce", "console": False}
    return new_page(color_scheme=request.param, **options)


def luminance(page, box):
    """WCAG's relative luminance of each pixel in a box."""
    colours = imread(BytesIO(page.screenshot(clip=box)))[..., :3]
    linear = np.where(colours <= 0.04045, colours / 12.92, ((colours + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


def contrasting_share(first, second):
    contrast = (np.maximum(first, second) + 0.05) / (np.minimum(first, second) + 0.05)
    return (contrast >= LEAST_CONTRAST).mean()


def share_changed(element, change, margin=4):
    """How much of an element and its margin a line of JavaScript clearly changes. It is `e`."""
    element.scroll_into_view_if_needed()
    x, y, width, height = (element.bounding_box()[key] for key in ("x", "y", "width", "height"))
    box = {"x": x - margin, "y": y - margin, "width": width + 2 * margin}
    box["height"] = height + 2 * margin
    before = luminance(element.page, box)
    element.evaluate(f"(e) => {{ {change}; }}")
    return contrasting_share(before, luminance(element.page, box))


def share_painted(element):
    """How much of an element stands out from what is behind it."""
    return share_changed(element, "e.style.visibility = 'hidden'")


def share_inked(element):
    """How much of a picture stands out from its own commonest shade."""
    element.scroll_into_view_if_needed()
    pixels = luminance(element.page, element.bounding_box())
    return contrasting_share(pixels, np.median(pixels))


def shown(page, child):
    show_host(page, child.host)
    return Driver(page)


def test_the_turn_the_cards_and_the_places_show(page):
    child = sit(seed=2).tap("start").wait()
    table = shown(page, child)
    playing, waiting = (luminance(page, table.item(f"seat:{n}").bounding_box()) for n in (0, 1))
    assert contrasting_share(np.median(playing), np.median(waiting)) == 1
    black = [id for id in table.seen["hand"] if id[-1] in "CS"]
    assert share_inked(table.item(black[0])) > 0.08
    assert share_painted(table.item("at:S:1")) > 0.02
    for card, look in zip(black, ("ft-chosen", "ft-glow"), strict=False):
        assert share_changed(table.item(card), f"e.classList.add('{look}')") > 0.05
    assert share_changed(table.item("at:S:2"), "e.classList.add('ft-glow')") > 0.08
    page.keyboard.press("Tab")
    assert share_changed(table.item("at:S:3"), "e.focus()") > 0.08


def test_a_charts_bars_show(page):
    *_, child = tour("fair.lab", 1, "en", "wide")
    child.wait()
    bars = [item for item in child.items.values() if item.get("fill") == "sky"]
    longest = max(bars, key=lambda bar: bar["box"][2])
    assert share_painted(shown(page, child).item(longest["id"])) > 0.5


def test_progress_dots_and_the_states_of_buttons_show(page):
    table = shown(page, Learner("fan_tan.turn").start().solve())
    dot = page.locator(".ft-progress i").last
    assert share_changed(dot, "e.classList.add('ft-done')", margin=0) > 0.2
    assert share_changed(table.item("!next"), "e.style.background = 'Canvas'") > 0.4
    assert share_changed(table.item("!who"), "e.setAttribute('aria-pressed', 'true')") > 0.4
    assert share_changed(table.item("!hint"), "e.setAttribute('aria-disabled', 'false')") > 0.03
    page.keyboard.press("Tab")
    assert share_changed(table.item("!language"), "e.focus()") > 0.08


def test_the_focus_shows_on_a_pressed_button(page):
    table = shown(page, Walker("mat"))
    page.keyboard.press("Tab")
    assert share_changed(table.item("tool:move"), "e.focus()") > 0.08


def test_the_front_page_keeps_its_shapes_and_pictures(page):
    page.route("**/*", lambda route: route.abort())
    page.set_content(menu_page({"app": "app"}, []))
    page.evaluate("() => { whose.hidden = false; loading.hidden = true; }")
    for selector in (".tile-main img", ".activities img"):
        picture = page.locator(selector).first
        picture.evaluate("(e, src) => { e.src = src; return e.decode(); }", data_address(CLUB))
        assert share_inked(picture) > 0.1
    assert share_inked(page.locator(".mark-done > span").first) > 0.1
    assert share_changed(page.locator("#today"), "e.focus()", margin=6) > 0.02
    page.add_style_tag(content="#today *, .tile * { visibility: hidden } * { outline: 0 }")
    for selector in ("#today", ".tile"):
        assert share_painted(page.locator(selector).first) > 0.01


def test_a_lessons_words_show_in_either_theme(page, server):
    page.goto(f"{server.url('/fantan/play')}&play=lesson.12")
    table = Driver(page).go_to("four_hands")
    for theme in ("dark", "light"):
        table.root.evaluate("(table, theme) => { table.dataset.theme = theme; }", theme)
        for selector in ("h2", ".ft-prose p", "label"):
            assert share_inked(page.locator(f"section:visible {selector}").first) > 0.02


def test_a_slides_black_suits_show(page):
    page.set_content(render("base.html"))
    page.add_style_tag(content=render("slides.css"))
    slide = f'<p class="words card-name">{CLUB}</p><figure style="height:300px">{CLUB}</figure>'
    page.evaluate("(slide) => { document.body.innerHTML = slide; }", slide)
    for picture in page.locator("svg").all():
        assert share_inked(picture) > 0.05
