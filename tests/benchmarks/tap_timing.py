"""Timing, inside the page, from a click to the frame that shows its answer."""

from tests.support.driving import AS_GUEST, HURRY, next_taps

# The computer must not be thinking while the frame that is being timed is painted.
SHORT_PAUSES = AS_GUEST + HURRY.replace("? 0 :", "? 150 :")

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


def tap_in_turns(tables, taps):
    """Each table's milliseconds. They take turns, so that the machine's load falls on all alike."""
    for table in tables:
        table.root.evaluate(_WATCH)
    for count in range(1, taps + 1):
        for table in tables:
            _play_until(table, count)
    return [_times(table) for table in tables]


def _times(table):
    return table.root.evaluate("(root) => root.times")


def _play_until(table, taps):
    """Play on through deal after deal, letting each tap's animation end first."""
    while len(_times(table)) < taps:
        seen = table.seen
        onwards = [id for id in ("next", "start", "new") if id in seen["ids"]][:1]
        for id in next_taps(seen) if "pass" in seen["ids"] else onwards:
            table.tap(id)
            table.page.wait_for_timeout(450)
