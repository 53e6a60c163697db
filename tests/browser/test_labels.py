"""The table's bars and a page's language: each label is whole, and is shown in one language."""

import json
import operator
from functools import cache

import pytest
from playwright.sync_api import expect

from fantan_edu import Rules
from fantan_edu.course.catalogue import LESSONS, make_activity
from fantan_edu.practice.practice import Practice
from fantan_edu.stage.stage import Box
from fantan_edu.table.games import GAMES
from fantan_edu.table.replay import Replay
from fantan_edu.tutor.languages import LANGUAGES, language_tag
from fantan_edu.web.pages.render import render
from fantan_edu.widgets.bundle import STATIC, joined_module
from tests.support.chromium import QUIET, find_chromium
from tests.support.learner import Learner
from tests.support.lesson_steps import do_step
from tests.support.scenes import PHONE, TABLET
from tests.support.tables import play_on, sit
from tests.support.tour import tour, trail_scenes
from tests.support.trail import Walker
from tests.support.voices import USUAL, install_voices

SCREENS = {
    (360, 640): PHONE["tall"],
    (640, 360): PHONE["wide"],
    (844, 390): PHONE["wide"],
    (768, 1024): TABLET["tall"],
    (1024, 690): TABLET["wide"],
}
LONG_NAMES = ("Maximiliano" * 3, "María de los Ángeles Fernández Castañeda")
LONG_CAPTION = (
    "La última carta no se elige, así que hay 8 turnos con elección. "
    "Entonces, ¿en cuántos órdenes se puede completar el anillo?"
)
LEADING = 0.15  # of the size of the letters, above and below them, has no ink in it
FRAME = """<body style="margin:0"><style>.ft-table { height: 100% }</style>
<a style="position:fixed;z-index:1;width:48px;height:48px"></a>
<main data-ft-frame style="height:100vh;--ft-corner:48px"></main>"""
MEASURE = """
const table = mountTable(document.querySelector("main"), () => {});
const box = (found) => found.getBoundingClientRect();
const inside = (a, b) =>
  Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) <= 1;
const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

function* wordFaults(element, within) {
  const range = document.createRange();
  for (const word of element.textContent.matchAll(/[^ -]+/g)) {
    range.setStart(element.firstChild, word.index);
    range.setEnd(element.firstChild, word.index + word[0].length);
    if (range.getClientRects().length > 1) yield `${word} is broken`;
    if (!inside(box(range), box(within))) yield `${word} is outside its box`;
  }
  const style = getComputedStyle(element);
  if (style.overflow !== "visible") yield `${element.textContent} can be clipped`;
  if (parseFloat(style.fontSize) < 11) yield `${element.textContent} is ${style.fontSize}`;
}

window.measure = (scene, least) => {
  table.show(scene);
  const every = (selector) => [...document.querySelectorAll(selector)];
  const [caption] = every(".ft-caption");
  const [felt, stage] = every(".ft-felt, .ft-stage").map(box);
  const [faults, hidden] = [[...wordFaults(caption, caption)], []];
  if (!inside(stage, felt)) faults.push("the stage is cut");
  const parts = every(".ft-control, .ft-progress i, .ft-caption, .ft-felt");
  for (const part of parts) {
    const name = part.title || part.className;
    if (!inside(box(part), new DOMRect(0, 0, innerWidth, innerHeight))) {
      faults.push(`${name} is off the screen`);
    }
    const others = part.title ? [...parts, ...every("a")] : parts;
    if (others.some((other) => other !== part && meet(box(part), box(other)))) {
      faults.push(`${name} overlaps something`);
    }
  }
  for (const button of every(".ft-control")) {
    const [icon, label] = button.children;
    const { width, height } = box(button);
    if (Math.min(width, height) < least) faults.push(`${button.title} is too small to tap`);
    if (box(icon).height < 16 || !inside(box(icon), box(button))) {
      faults.push(`${button.title} has lost its icon`);
    }
    if (label.textContent !== button.title) faults.push(`${button.title} has lost its name`);
    if (getComputedStyle(label).opacity !== "0") faults.push(...wordFaults(label, button));
    else if (!["!repeat", "!mute"].includes(button.dataset.id)) hidden.push(button.title);
  }
  return { faults, hidden, room: [felt.width, felt.height] };
};"""


MEASURE_STAGE = """
window.measure = (items, unit) => {
  const stage = make("div", "ft-stage", make("div", "ft-table", document.body));
  drawItems(stage, new Map(), items, { 1: '<svg viewBox="0 0 24 24"></svg>' }, unit);
  const origin = stage.getBoundingClientRect();
  const place = (found) => {
    const { x, y, width, height } = found.getBoundingClientRect();
    return [x - origin.x, y - origin.y, width, height];
  };
  return [...stage.children].map((element) => {
    const words = document.createRange();
    words.selectNodeContents(element.lastElementChild);
    return [place(element), place(words)];
  });
};"""


def game_scenes(child):
    """A deal from its first move to its last, and whatever each button at the end opens."""
    scenes = []
    play_on(child, each_scene=scenes.append)
    scenes.append(child.scene)
    for button, way_back in (("moment", "close"), ("scores", "scores")):
        if button in child.controls:
            scenes.append(child.tap(button).scene)
            child.tap(way_back)
    return scenes


def scenes_in(language):
    def speaking(child):
        child.page.change(language=language)
        return child.turn("wide")

    yield from trail_scenes(language)
    for name in (name for lesson in LESSONS for name in lesson.makers):
        if not isinstance(make_activity(name), Practice):
            yield from (child.scene for child in tour(name, 1, language, "wide"))
    yield from (child.scene for child in tour("fan_tan.turn", 2, language, "wide"))
    child = Learner("fan_tan.turn", 2, language=language)
    yield child.as_grown_up("!project").scene
    yield Walker("mat", language=language).scene
    for rules in (GAMES["game.little"][0], Rules(passes=3)):
        child = speaking(sit(2, rules)).tap("start").wait()
        yield child.tap("rules").scene
        child.tap("close", "stack")
        yield from game_scenes(child)
    yield Learner(Replay(child.activity.game), language=language).scene
    child = Walker("lesson.7", language=language)
    for step in child.outer.outline.steps:
        yield {**child.go_to(step.name).scene, "lesson": None}  # the bars, without the text
    yield do_step(child.go_to("score_count")).scene
    back, *_, enough = child.tap(*child.gold).go_to("game").start().scene["controls"]
    yield from game_scenes(child)
    # A game inside a workshop, inside a lesson, has ten buttons, which is more than any other.
    crowded = speaking(sit(4, Rules(passes=3))).tap("start").wait().scene
    yield {**crowded, "controls": [back, *crowded["controls"], enough]}


@cache
def all_scenes(languages):
    return [scene for language in languages for scene in scenes_in(language)]


@cache
def bar_scenes(languages=LANGUAGES):
    """One scene for each set of buttons, with an empty stage and one icon for them all."""
    scenes = {}
    for scene in all_scenes(languages):
        buttons = scene["controls"] + scene["settings"]
        scenes[(scene["progress"] or [0])[-1], *((c["text"], c["primary"]) for c in buttons)] = (
            scene
        )
    busiest = max(scenes.values(), key=lambda scene: len(scene["controls"]))
    for name in LONG_NAMES:
        *settings, who = busiest["settings"]
        settings.append({**who, "text": name})
        scenes[name] = {**busiest, "settings": settings, "progress": [2, 8]}
    art = dict.fromkeys(range(300), '<svg viewBox="0 0 24 24"></svg>')
    blank = {"items": [], "art": {}, "caption": "Hola.", "tick": None, "large": False, "turn": ""}
    first, *rest = ({**scene, **blank, "said": n} for n, scene in enumerate(scenes.values()))
    return [{**first, "art": {str(number): icon for number, icon in art.items()}}, *rest]


def measured(page, scenes, voices=USUAL):
    install_voices(page, voices)
    page.goto("about:blank")
    page.set_content(f"<!doctype html>{FRAME}")
    page.add_style_tag(path=STATIC / "table.css")
    page.add_script_tag(content=joined_module("table.js") + MEASURE, type="module")
    page.wait_for_function("'measure' in window")
    least = 44 if min(page.viewport_size.values()) > 600 else 32
    program = "([scenes, least]) => JSON.parse(scenes).map((scene) => measure(scene, least))"
    return page.evaluate(program, [json.dumps(scenes), least])


def all_of(kind, results):
    return sorted({found for result in results for found in result[kind]})


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_labels_are_whole_and_leave_the_stage_its_room(new_page, width, height):
    results = measured(new_page(width, height), bar_scenes())
    assert not all_of("faults", results)
    for result in results:
        assert all(map(operator.ge, result["room"], SCREENS[width, height]))
    # Hiding every label would pass the checks above.
    usual = [
        r for r, scene in zip(results, bar_scenes(), strict=True) if len(scene["controls"]) <= 8
    ]
    hidden = set(all_of("hidden", usual)) - set(LONG_NAMES)
    assert not [label for label in hidden if width > 640 or len(label) < 8]


@pytest.fixture(scope="module")
def large_fonts(playwright, chromium):
    """A Chromium whose minimum font size is 20 px."""
    setting = "--blink-settings=minimumFontSize=20,minimumLogicalFontSize=20"
    path = find_chromium(playwright)
    with playwright.chromium.launch(executable_path=path, args=[*QUIET, setting]) as browser:
        yield browser


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_labels_and_caption_are_whole_with_a_large_minimum_font(large_fonts, width, height):
    tallest = [360, 764] if height > width else [820, 560]
    scenes = [{**scene, "caption": LONG_CAPTION, "size": tallest} for scene in bar_scenes()]
    with large_fonts.new_page(viewport={"width": width, "height": height}) as page:
        assert not all_of("faults", measured(page, scenes, voices=()))
        assert page.locator(".ft-caption").evaluate("(e) => getComputedStyle(e).fontSize") == "20px"


@pytest.mark.parametrize("unit", [0.68, 1.2])
def test_words_on_the_stage_stay_in_their_boxes_with_a_large_minimum_font(large_fonts, unit):
    keys = ("text", "size", "kind", "align", "box")
    looks = {
        json.dumps({"art": int("art" in item), **{key: item[key] for key in keys if key in item}})
        for scene in all_scenes(LANGUAGES)
        for item in scene["items"]
        if item.get("text")
    }
    items = [{"id": str(number), **json.loads(look)} for number, look in enumerate(sorted(looks))]
    with large_fonts.new_page() as page:
        page.add_style_tag(path=STATIC / "table.css")
        page.add_script_tag(content=joined_module("items.js") + MEASURE_STAGE, type="module")
        page.wait_for_function("'measure' in window")
        found = page.evaluate("([items, unit]) => measure(items, unit)", [items, unit])
    for item, (box, words) in zip(items, found, strict=True):
        assert box == pytest.approx([length * unit for length in item["box"]], abs=0.1)
        blank = LEADING * item.get("size", 20) * unit
        inked, allowed = Box(*words).inset(0, blank), Box(*box).inset(-1)
        assert inked.x >= allowed.x and inked.right <= allowed.right, item
        assert inked.y >= allowed.y and inked.bottom <= allowed.bottom, item


def test_labels_go_and_come_back_as_the_window_is_resized(new_page):
    page, scenes = new_page(1024, 690), bar_scenes()
    spanish = [scene for scene in scenes if scene["language"] == "es"]
    measured(page, [scenes[0], max(spanish, key=lambda scene: len(scene["controls"]))])
    label = page.get_by_role("button", name="Deshacer").locator(".ft-text")
    for width, height, opacity in ((640, 360, "0"), (1024, 690, "1")):
        page.set_viewport_size({"width": width, "height": height})
        expect(label).to_have_css("opacity", opacity, timeout=5000)


@pytest.mark.parametrize("language", LANGUAGES)
def test_one_language_shows_whatever_a_translator_does_to_lang(new_page, language):
    page = new_page(console=False)
    page.route("**/*", lambda route: route.abort())
    page.set_content(render("report.html", config={}))
    follow = f"followTables(); announceLook({{language: '{language}', theme: 'light'}});"
    page.add_script_tag(content=joined_module("look.js") + follow, type="module")
    expect(page.locator("html")).to_have_attribute("lang", language_tag(language))
    for translated in ("fr", "en", "es", ""):
        page.evaluate("(lang) => { document.documentElement.lang = lang; }", translated)
        shown = page.locator("span[lang]:visible").evaluate_all("(all) => all.map((s) => s.lang)")
        assert set(shown) == {language_tag(language)}
