"""Following the trail, on the screens that a child sees."""

from random import Random

from fantan_edu.practice.practice import Practice
from fantan_edu.table.table import Table
from fantan_edu.trail.first_visit import FirstVisit
from fantan_edu.trail.opening import open_activity
from tests.support.learner import Learner
from tests.support.tables import make_move

_MOST_OPEN_TAPS = 400


def play_openly(screen, rng=None):
    """Tap about in an activity with no right answer until it has closing words, or she tires."""
    rng, activity = rng or Random(1), screen.activity
    for _ in range(_MOST_OPEN_TAPS):
        if screen.wait() and activity.closing_words:
            break
        if (problem := getattr(activity, "problem", None)) and not problem.finished:
            screen.tap("probe:0" if "probe:0" in screen.targets else screen.next_tap())
        else:
            own = [c["id"] for c in screen.scene["controls"] if c["enabled"] and c["primary"]]
            screen.tap(rng.choice(screen.targets + own))
    return screen


class Walker(Learner):
    """A page with Today, the map or a lesson on it. `activity` is whatever is open innermost."""

    def __init__(self, name="today", **options):
        super().__init__(open_activity(name), **options)

    @property
    def activity(self):
        shown = self.outer
        while getattr(shown, "inner", None):
            shown = shown.inner
        return shown

    @activity.setter
    def activity(self, outer):
        self.outer = outer

    def reloaded(self):
        return Walker(self.outer.name, store=self.store, tab=self.scene["tab"])

    @property
    def placing(self):
        return isinstance(self.activity, FirstVisit)

    def first_visit(self, age=12, knows_up_to=0):
        """Say her age, and answer rightly as far as a lesson. Gives the rungs met."""
        met = []
        if f"age:{age}" in self.targets:
            self.tap(f"age:{age}", "!next")
        while self.wait().placing:
            riddle, (rung, _) = self.activity.riddle, self.activity.rung
            index = riddle.choices.index(riddle.answer)
            self.tap(f"choice:{index if rung <= knows_up_to else (index + 1) % 6}")
            met.append(rung)
        return met

    def placed_at(self, lesson, picture="fox", age=12):
        """Pick a picture, and have a grown-up choose her lesson."""
        self.tap(f"who:{picture}").as_grown_up(f"!place:{lesson}").first_visit(age)
        return self

    def finish_stop(self, work=Learner.solve, plays=True):
        """Start the stop that is next, and stay until it is over. `work` does one problem."""
        self.tap("!start")
        while isinstance(self.activity, Practice):
            work(self)
            self.tap("!next")
        while plays and isinstance(self.activity, Table) and not self.wait().activity.game.over:
            make_move(self, self.activity.game.legal_moves()[0])
        return self.tap("!onward") if "!onward" in self.controls else self

    def finish_sitting(self, work=Learner.solve, plays=True):
        """Go through every stop. Unless she `plays`, she leaves the game at once."""
        while "!start" in self.targets:
            self.finish_stop(work, plays)
        return self

    def start_the_game(self):
        """Go straight to the game of today's sitting."""
        route = self.outer.route
        route.at = [stop.activity for stop in route.stops].index("game")
        self.outer.keep_route()
        return self.tap("!start")

    def go_to(self, step):
        """Turn a lesson's page to the step of this name."""
        names = [each.name for each in self.outer.outline.steps]
        return self.tap("!whole", f"step:{names.index(step)}")
