"""Working a table in a real browser, by real taps."""

import time
from random import Random

from fantan_edu import Card, Rules
from fantan_edu.course.catalogue import make_activity
from fantan_edu.engine import Fans
from fantan_edu.practice.problem import Problem, make_task
from fantan_edu.progress.page import GUESTS_TAB
from fantan_edu.stage.actions import Command, Place
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.phrases import Translator

# The pauses that let a child follow the computer would make these tests very long, and so would
# listening to each clip, or saving them all for offline use.
HURRY = """{
  const patient = setTimeout;
  window.setTimeout = (work, delay, ...rest) =>
    patient(work, String(work).includes('"tick"') ? 0 : delay, ...rest);
  AudioBufferSourceNode.prototype.start = function () {
    patient(() => this.dispatchEvent(new Event("ended")));
  };
  AudioBufferSourceNode.prototype.stop = () => {};
  const worker = globalThis.ServiceWorker?.prototype ?? {};
  const post = worker.postMessage;
  worker.postMessage = function (message) {
    if (!message.voice) post.call(this, message);
  };
}"""
# As if Guest had been chosen in this tab already.
AS_GUEST = f"""try {{ sessionStorage["fantan-learner"] ??= "{GUESTS_TAB}"; }} catch {{}}"""
SEEN = """(root) => ({
  revision: root.dataset.revision,
  ticking: root.dataset.ticking === "true",
  ids: [...root.querySelectorAll("[data-id]")].map((element) => element.dataset.id),
  hand: [...root.querySelectorAll("button.ft-card")].map((element) => element.dataset.id),
})"""


def next_taps(seen, rules=None):
    """The taps of a legal move in a classic game, worked out from what is on the page."""
    laid = [Card.parse(id.split(":")[1]) for id in seen["ids"] if id.startswith("laid:")]
    fans = Fans.empty(rules or Rules())
    for card in sorted(laid, key=lambda card: (abs(card.rank - fans.start), card.suit != "D")):
        fans = fans.lay(card, card)
    fitting = [card for card in map(Card.parse, seen["hand"]) if card in fans.open]
    return [str(fitting[0]), str(Place(fitting[0]))] if fitting else ["pass"]


def some_mistake(make_problem):
    """A short run of events that ends in a wrong attempt."""
    rng, found = Random(0), []
    for _ in range(15):
        problem = make_problem()
        while not (problem.finished or problem.slipped) and len(problem.events) < 60:
            problem.draw(stage := Stage(Translator()))
            targets = [item.id for item in stage.items if item.tap]
            problem.act_on(rng.choice(targets) if problem.task.pause is None else Command.TICK)
        found += [problem.events] * problem.slipped
    return min(found, key=len)


class Driver:
    """One table on a Playwright page."""

    def __init__(self, page, name=None, touch=False):
        self.page, self.touch = page, touch
        self.root = page.locator(f".ft-table[data-activity{f'={name!r}' if name else ''}]").first
        self.root.wait_for()
        self.root.scroll_into_view_if_needed()
        self._last = (0, 0, 0)

    def item(self, id):
        return self.root.locator(f'[data-id="{id}"]')

    def go_to(self, step):
        """Turn a lesson's page to the step of this name."""
        number = self.root.locator(f'[data-step="{step}"] .ft-number').get_attribute("data-id")
        return self.tap("!whole", number)

    def centre(self, id):
        if id.startswith("!onward"):  # which shows once the lesson's text has come
            self.item(id).wait_for()
        return self.item(id).evaluate("""(element) => {
          // A card that is sliding past could take the tap.
          element.closest(".ft-table").getAnimations({ subtree: true })
            .forEach((sliding) => sliding.finish());
          element.scrollIntoView({ block: "nearest" });
          const box = element.getBoundingClientRect();
          return [box.x + box.width / 2, box.y + box.height / 2];
        }""")

    @property
    def seen(self):
        return self.root.evaluate(SEEN)

    @property
    def caption(self):
        return self.root.locator(".ft-caption").inner_text()

    def answered(self, action):
        """Do something, and wait until the table has answered and come to rest."""
        before = self.root.get_attribute("data-revision")
        action()
        rested = f'[data-ticking="false"]:not([data-revision="{before}"])'
        self.root.and_(self.page.locator(rested)).wait_for()

    def tap(self, *ids):
        for id in ids:
            x, y = self.centre(id)
            last_x, last_y, when = self._last
            if abs(x - last_x) + abs(y - last_y) < 40:  # or it would be taken for a double tap
                time.sleep(max(0, when + 0.4 - time.monotonic()))

            def press(x=x, y=y):
                (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)
                self._last = (x, y, time.monotonic())

            self.answered(press)
        return self

    def play(self, turns=100, rules=None):
        """Play a classic game until it ends, or for some turns."""
        for _ in range(turns):
            seen = self.seen
            if "pass" not in seen["ids"]:
                break
            self.tap(*next_taps(seen, rules))
        return self

    def finish_sitting(self, name, course, whole=True):
        """Work a started practice, or one problem, with one mistake. `course()` is its place."""
        kind, mistaken = make_activity(name).kind, False
        while "!again" not in self.seen["ids"]:
            place = course()

            def make_problem(place=place):
                return Problem(make_task(kind, place["level"], place["seed"], place["number"]))

            problem = make_problem()
            if not mistaken:
                for event in some_mistake(make_problem):
                    words = self._do(problem, event)
                assert (
                    self.caption == Translator("en", problem.task.faces)(words)
                    or problem.task.pause is not None
                )
                mistaken = True
            while not problem.finished:
                moving, probing = problem.task.pause is not None, problem.task.help.probing
                self._do(
                    problem,
                    Command.TICK if moving else "probe:0" if probing else str(problem.next_tap()),
                )
            self.tap("!next")
            if not whole:
                return
        assert "enough for now" in self.caption

    def _do(self, problem, event):
        if event != Command.TICK:
            self.tap(event)
        return problem.act_on(event)
