"""Every word on a stage, measured in a real browser: inside its box, and clear of the others."""

from itertools import combinations

import pytest

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.widgets.bundle import STATIC, joined_module
from tests.support.scenes import check_on_devices, check_scene, overlap
from tests.support.tour import lesson_scenes, trail_scenes

# A word that is too long would otherwise be broken in the middle, and seem to fit.
WHOLE_WORDS = ".ft-item > .ft-text { overflow-wrap: normal }"
MEASURE = """
window.measure = (items) => {
  const stage = make("div", "ft-stage", make("div", "ft-table", document.body));
  drawItems(stage, new Map(), items, { 1: "<svg></svg>" }, 1);
  return [...stage.children].map((element) => {
    const range = document.createRange();
    range.selectNodeContents(element.lastElementChild);
    const [words, box] = [range.getBoundingClientRect(), element.getBoundingClientRect()];
    return [words.x - box.x, words.y - box.y, words.width, words.height];
  });
};"""
LEADING = 0.15  # of a line's height, above and below, has no ink in it


def look_of(item):
    look = {key: item[key] for key in ("text", "size", "kind", "align") if key in item}
    return (*look.items(), ("box", (0, 0, *item["box"][2:])), ("art", int("art" in item)))


def inked_box(item, measured):
    x, y, w, h = measured[look_of(item)]
    blank = LEADING * item.get("size", 20)
    return item["box"][0] + x, item["box"][1] + y + blank, w, h - 2 * blank


def faults(scene, measured):
    words = [(item, inked_box(item, measured)) for item in scene["items"] if item.get("text")]
    for item, (_, _, w, h) in words:
        if w > item["box"][2] + 1 or h > item["box"][3] + 1:
            yield f"{item['text']!r} is {w:.0f} by {h:.0f}, in {item['box'][2:]}"
    for (under, first), (over, second) in combinations(words, 2):
        if overlap(first, second) and not hidden(under, over, scene["items"]):
            yield f"{over['text']!r} is written over {under['text']!r}"


def hidden(under, over, items):
    """Does a patch, such as a hint's panel, lie between the two?"""
    between = items[items.index(under) + 1 : items.index(over) + 1]
    covers = [item["box"] for item in between if item.get("fill") or item.get("kind") == "card"]
    return any(overlap(box, under["box"]) and overlap(box, over["box"]) for box in covers)


@pytest.mark.parametrize("language", LANGUAGES)
def test_words_stay_in_their_boxes_and_off_each_other(new_page, language):
    scenes = [scene for lesson in LESSONS for scene in lesson_scenes(lesson, language)]
    for scene in scenes:
        check_scene(scene, tallest=560)
        check_on_devices(scene)
    scenes += trail_scenes(language)
    looks = list({look_of(item) for scene in scenes for item in scene["items"] if item.get("text")})
    page = new_page()
    page.add_style_tag(path=STATIC / "table.css")
    page.add_style_tag(content=WHOLE_WORDS)
    page.add_script_tag(content=joined_module("items.js") + MEASURE, type="module")
    page.wait_for_function("'measure' in window")
    items = [{"id": str(index), **dict(look)} for index, look in enumerate(looks)]
    measured = dict(zip(looks, page.evaluate("(items) => measure(items)", items), strict=True))
    found = {
        f"{scene['name']}, {scene['shape']}: {fault}"
        for scene in scenes
        for fault in faults(scene, measured)
    }
    assert not found, "\n".join(sorted(found))
