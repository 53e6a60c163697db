"""Following the trail, on the screens that a child sees."""

from fantan_edu.practice.practice import Practice
from fantan_edu.table.table import Table
from fantan_edu.trail import placement
from fantan_edu.trail.opening import open_activity
from tests.support.learner import Learner
from tests.support.tables import make_move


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

    def answer_riddles(self, knows_up_to):
        """Answer rightly as far as a lesson, and wrongly beyond it. Gives the rungs met."""
        met = []
        while self.outer.placing:
            riddle, rung = self.outer.riddle, placement.climb(self.outer.trail.answers)[0]
            index = riddle.choices.index(riddle.answer)
            self.tap(f"choice:{index if rung <= knows_up_to else (index + 1) % 6}")
            met.append(rung)
        return met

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
        """Go straight to the last stop of today's sitting, which is the game."""
        route = self.outer.route
        route.at = len(route.stops) - 1
        self.outer.keep_route()
        return self.tap("!start")

    def go_to(self, step):
        """Turn a lesson's page to the step of this name."""
        names = [each.name for each in self.outer.outline.steps]
        return self.tap("!whole", f"step:{names.index(step)}")
