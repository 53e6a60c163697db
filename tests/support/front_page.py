"""A new child's first visit in a real browser, by touch, from either front page."""

from fantan_edu.practice.practice import Practice
from fantan_edu.progress.page import Page
from tests.support.driving import Driver
from tests.support.tables import make_move
from tests.support.trail import Walker


class Twin(Walker):
    """Fox on a copy of the browser's records. Each of her taps is made in the browser too."""

    def __init__(self, store, table, resume=False, name="today"):
        self.table = None
        super().__init__(name, store=store, tab=Page(store).known_as("Fox").id)
        if name == "today":
            self.tap("who:fox")
        if resume:
            self.start()
        self.table = table

    def tap(self, *targets):
        for target in targets:
            super().tap(target)
            if self.table:
                self.table.tap(str(target))
        return self


def follow_today(page, records, home):
    """Riddles, a sitting with a reload in it, and home. `records()` copies what is saved."""
    page.locator("#today").tap()
    table = Driver(page, "today", touch=True).tap("who:fox")
    table.tap("age:4").tap("!next")
    page.locator('button[data-id="choice:0"]').wait_for()  # once the hand has shown her how
    assert page.locator(".ft-player svg").is_visible()
    table = Driver(page, "today", touch=True)
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert table.root.bounding_box()["height"] > 0.75 * page.viewport_size["height"]
    table.tap("choice:0")  # her riddles are saved from her first answer on
    Twin(records(), table).first_visit(knows_up_to=0)
    table.tap("!start")
    Twin(records(), table, resume=True).solve().tap("!next")
    table = _reloaded_in_the_middle_of_a_problem(page, Twin(records(), table, resume=True))
    finish_sitting(table, records)
    assert table.caption.startswith("That is all for today")
    page.locator(home).tap()
    page.get_by_text("Progress of Fox").wait_for()
    assert page.get_by_role("link", name="1 Sorting by suit Up next").is_visible()
    assert page.locator(".activities .mark").count() > 0


def finish_sitting(table, records):
    """Go through the stop that has been started, and all that follow it."""
    while "!again" not in table.seen["ids"]:
        _finish_stop(Twin(records(), table, resume=True))
        if "!start" in table.seen["ids"]:
            table.tap("!start")


def _reloaded_in_the_middle_of_a_problem(page, twin):
    twin.wait().tap(twin.next_tap())
    before = twin.table.seen
    page.reload()
    table = Driver(page, "today", touch=True).tap("who:fox").tap("!start")
    assert table.seen["ids"] == before["ids"]
    assert table.root.locator('[aria-pressed="true"]').count() == sum(
        bool(item.get("chosen")) for item in twin.scene["items"]
    )
    return table


def _finish_stop(twin):
    if isinstance(twin.activity, Practice):
        while isinstance(twin.activity, Practice):
            twin.solve().tap("!next")
        return
    while not twin.wait().activity.game.over:
        make_move(twin, twin.activity.game.legal_moves()[0])
    twin.tap("!onward")
