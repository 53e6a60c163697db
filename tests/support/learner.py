"""A learner who works an activity through its host, with no browser."""

from fantan_edu.course.catalogue import JOURNAL_HEADINGS, make_activity
from fantan_edu.progress.page import GUESTS_TAB, Page
from fantan_edu.records.store import MemoryStore
from fantan_edu.stage.host import Host


class Learner:
    def __init__(
        self, activity, level=None, seed=1, store=None, page=None, tab=None, shape="wide", **options
    ):
        """A new page, unless `page` is given. On a device that knows nobody, a guest plays."""
        if isinstance(activity, str):
            activity = make_activity(activity, level, seed)
        self.activity, self.page = activity, page or Page(store or MemoryStore())
        self.store = self.page.roster.storage
        self.host = Host(activity, self.page, boxes=JOURNAL_HEADINGS, **options)
        if tab is None and not self.page.knows_who:
            tab = GUESTS_TAB
        self.scene = {"revision": None, "items": []}
        self.send(type="hello", tab=tab, shape=shape)

    def turn(self, shape):
        """Turn the device."""
        return self.send(type="hello", shape=shape)

    def show(self, scene):
        known = self.items
        items = [known[item] if isinstance(item, str) else item for item in scene["items"]]
        self.scene = {**scene, "items": items}

    def send(self, **event):
        self.show(self.host.receive({"revision": self.scene["revision"], **event}))
        assert "went wrong" not in self.scene["notice"], self.scene["notice"]
        return self

    def tap(self, *targets):
        for target in map(str, targets):
            assert target in self.targets + self.controls, f"{target} cannot be tapped"
            self.send(type="tap", id=target)
        return self

    def wait(self, limit=5000):
        """Let everything that moves by itself come to rest."""
        for _ in range(limit):
            if self.scene["tick"] is None:
                return self
            self.send(type="tick")
        raise AssertionError("the activity never stops asking for ticks")

    def start(self):
        """Press start, and sit through the demonstration."""
        return self.tap("!start").wait()

    def solve(self, limit=500):
        """Finish the problem on show without a slip."""
        for _ in range(limit):
            if self.wait().activity.problem.finished:
                return self
            self.tap("probe:0" if "probe:0" in self.targets else self.next_tap())
        raise AssertionError("next_tap() never finishes the problem")

    def next_tap(self):
        return str(self.activity.problem.next_tap())

    def as_grown_up(self, *targets):
        """Open the grown-ups' choices before each of these taps."""
        for target in targets:
            self.tap("!grown_ups").tap(self.gate_key, target)
        return self

    @property
    def icons(self):
        """The name of the picture on each button in the bar."""
        return {str(button.action): button.icon for button in self.host.activity.scene().controls}

    @property
    def gate_key(self):
        """The button that answers the sum in front of the grown-ups' choices."""
        first, _, second, *_ = self.scene["items"][0]["text"].split()
        return f"!door:{int(first) * int(second)}"

    def choose(self, picture):
        return self.tap("!who", f"who:{picture}")

    @property
    def task(self):
        return self.activity.problem.task

    @property
    def caption(self):
        return self.scene["caption"]

    @property
    def items(self):
        return {item["id"]: item for item in self.scene["items"]}

    @property
    def targets(self):
        in_the_text = (self.scene.get("lesson") or {}).get("actions", [])
        return [item["id"] for item in self.scene["items"] if item.get("tap")] + in_the_text

    @property
    def boxes(self):
        """The boxes of her journal that are on show."""
        return (self.scene.get("journal") or {}).get("boxes", [])

    def write(self, box, text):
        return self.send(type="write", id=box, text=text, writer=self.scene["writer"])

    @property
    def gold(self):
        """The buttons in the bar that are marked as the way forward."""
        return [control["id"] for control in self.scene["controls"] if control["primary"]]

    @property
    def controls(self):
        controls = self.scene["controls"] + self.scene["settings"]
        return [control["id"] for control in controls if control["enabled"]]
