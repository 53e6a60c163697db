"""Every word on a stage, measured in a real browser: inside its box, and clear of the others."""

from itertools import combinations

from fantan_edu.widgets.bundle import STATIC, joined_module
from tests.support.scenes import overlap

# A word that is too long would otherwise be broken in the middle, and seem to fit.
WHOLE_WORDS = ".ft-item > .ft-text { overflow-wrap: normal !important }"
MEASURE = """
window.measure = (items) => {
  const stage = make("div", "ft-stage", make("div", "ft-table", document.body));
  drawItems(stage, new Map(), items, { 1: "<svg></svg>" }, 1);
  return [...stage.children].map((element) => {
    const range = document.createRange();
    range.selectNodeContents(element.lastElementChild);
    const [words, box] = [range.getBoundingClientRect(), element.getBoundingClientRect()];
    const size = parseFloat(element.style.fontSize);
    return [words.x - box.x, words.y - box.y, words.width, words.height, size];
  });
};"""
LEADING = 0.15  # of a line's height, above and below, has no ink in it


def misfits(page, scenes, may_shrink=False):
    """A line about each fault in these scenes, measured on an empty page."""
    looks = list({_look(item) for scene in scenes for item in scene["items"] if item.get("text")})
    page.add_style_tag(path=STATIC / "table.css")
    page.add_style_tag(content=WHOLE_WORDS)
    page.add_script_tag(content=joined_module("items.js") + MEASURE, type="module")
    page.wait_for_function("'measure' in window")
    items = [{"id": str(index), **dict(look)} for index, look in enumerate(looks)]
    measured = dict(zip(looks, page.evaluate("(items) => measure(items)", items), strict=True))
    return sorted(
        {
            f"{scene['name']}, {scene['shape']}: {fault}"
            for scene in scenes
            for fault in _faults(scene, measured, may_shrink)
        }
    )


def _look(item):
    look = {key: item[key] for key in ("text", "size", "kind", "align") if key in item}
    return (*look.items(), ("box", (0, 0, *item["box"][2:])), ("art", int("art" in item)))


def _inked_box(item, measured):
    x, y, w, h, size = measured[_look(item)]
    blank = LEADING * size
    return item["box"][0] + x, item["box"][1] + y + blank, w, h - 2 * blank


def _faults(scene, measured, may_shrink):
    words = [(item, _inked_box(item, measured)) for item in scene["items"] if item.get("text")]
    for item, (_, _, w, h) in words:
        if w > item["box"][2] + 1 or h > item["box"][3] + 1:
            yield f"{item['text']!r} is {w:.0f} by {h:.0f}, in {item['box'][2:]}"
        elif not may_shrink and measured[_look(item)][-1] < 0.99 * item.get("size", 20):
            yield f"{item['text']!r} had to be made smaller to fit {item['box'][2:]}"
    for (under, first), (over, second) in combinations(words, 2):
        if overlap(first, second) and not _hidden(under, over, scene["items"]):
            yield f"{over['text']!r} is written over {under['text']!r}"


def _hidden(under, over, items):
    """Does a patch, such as a hint's panel, lie between the two?"""
    between = items[items.index(under) + 1 : items.index(over) + 1]
    covers = [item["box"] for item in between if item.get("fill") or item.get("kind") == "card"]
    return any(overlap(box, under["box"]) and overlap(box, over["box"]) for box in covers)
