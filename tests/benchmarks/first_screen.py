"""Timing, inside the page, from opening an address in a new browser to its first screen."""

from tests.support.chromium import launch
from tests.support.driving import AS_GUEST

GAME = "#play=game.classic.seven&code=100-200-0107"
# Presses a game's start button as soon as that shows.
_WATCH = """(wanted) => new MutationObserver(() => {
  if (document.querySelector(wanted)) window.arrived ??= performance.now();
  else document.querySelector('[data-id="start"]')?.click();
}).observe(document, { childList: true, subtree: true })"""


def milliseconds_until(playwright, address, selector, guest=True):
    """How long it is before something on the page matches the selector."""
    with launch(playwright) as browser:
        page = browser.new_page()
        page.add_init_script(f"{AS_GUEST * guest};({_WATCH})({selector!r})")
        page.goto(address)
        return page.wait_for_function("window.arrived", polling=250).json_value()
