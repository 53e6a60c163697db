"""Timing, inside the page, from a click to the frame that shows its answer."""

from tests.support.driving import HURRY, next_taps

# The computer must not be thinking while the frame that is being timed is painted.
SHORT_PAUSES = HURRY.replace("? 0 :", "? 150 :")

_WATCH = """(root) => {
  root.times = [];
  let clicked = 0;
  root.addEventListener("click", () => { clicked = performance.now(); }, true);
  new MutationObserver(() => {
    const began = clicked;
    clicked = 0;
    // A task queued from an animation frame runs just after that frame is painted.
    const note = () => root.times.push(performance.now() - began);
    if (began) requestAnimationFrame(() => setTimeout(note));
  }).observe(root, { attributeFilter: ["data-revision"] });
}"""


def watch(element):
    element.evaluate(_WATCH)


def times(element):
    return element.evaluate("(root) => root.times")


def play_slowly(table, taps, between=lambda: None):
    """Play on through deal after deal, letting each tap's animation end first."""
    while len(times(table.root)) < taps:
        seen = table.seen
        onwards = [id for id in ("next", "start", "new") if id in seen["ids"]][:1]
        for id in next_taps(seen) if "pass" in seen["ids"] else onwards:
            table.page.wait_for_timeout(450)
            table.tap(id)
            between()
