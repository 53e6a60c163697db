"""Several activities one after another, with a picture of the way between them."""

from abc import abstractmethod
from dataclasses import asdict

from fantan_edu.course.catalogue import find_lesson, make_activity
from fantan_edu.practice.practice import Practice
from fantan_edu.records.attempts import Kind
from fantan_edu.stage.actions import Action, Command
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.stage.container import Container
from fantan_edu.table.seating import seats_for
from fantan_edu.table.table import Table
from fantan_edu.trail import screens
from fantan_edu.trail.records import GAME, ROUTE_SHAPE, Route, Stop
from fantan_edu.trail.way_forward import with_way_forward
from fantan_edu.tutor.phrases import Phrase, say

_MATCH_CONTROLS = ("new", "next", "scores")  # a walk has one deal, not a match


class Walk(Container):
    """A route that is kept after every problem, so she can stop anywhere and come back."""

    route: Route
    _playing: Stop | None = None  # a game stays on show after it has ended its stop

    @abstractmethod
    def arrive(self) -> None:
        """The route has come to its end."""

    def load_route(self) -> None:
        self.route = self._stored_route()
        self._saved = asdict(self.route)
        self._leave_stop()

    def keep_route(self) -> None:
        self._saved = asdict(self.route)
        self.sitting.records.save(self.record_key(), "route", **self._saved)

    def moved_on_elsewhere(self) -> bool:
        """Has she gone further in another tab?"""
        return asdict(self._stored_route()) != self._saved

    def way_back(self) -> Control:
        return Control(Command.ROUTE, "back", say("Back"))

    def invitation(self) -> Phrase:
        """What comes next, and how to begin it."""
        return screens.invitation_to(screens.stop_title(self.route.stops[self.route.at]))

    def scene(self) -> Scene:
        scene, inner = super().scene(), self.inner
        if self._playing is None:
            return scene
        if isinstance(inner, Practice):
            scene.progress = self.route.problems, self._playing.problems
            return scene
        over = isinstance(inner, Table) and inner.game.over
        if isinstance(inner, Table):
            scene.controls = [c for c in scene.controls if c.action not in _MATCH_CONTROLS]
        elif inner and inner.closing_words:
            over = True
        scene.controls = with_way_forward(scene.controls, Command.ONWARD, over)
        return scene

    def tap(self, action: Action) -> None:
        if self.moved_on_elsewhere():
            self.begin()
            return
        match action, self.inner:
            case Command.START, None:
                self._open_stop(self.route.stops[self.route.at])
            case Command.ROUTE, _ if self._playing or self.inner is None:
                self._show_the_way()
            case Command.ONWARD, Activity() as inner if self._playing:
                self._go_on_from(inner)
            case Command.NEXT, Practice() as practice if self._playing:
                self._count_problem(practice, self._playing)
            case _:
                super().tap(action)
                self._notice_end_of_game()

    def tick(self) -> None:
        super().tick()
        self._notice_end_of_game()
        if self._playing and self.inner and (words := self.inner.closing_words):
            self.say(words, say("Tap the gold arrow."))

    def make_practice(self, stop: Stop) -> Activity:
        """The activity for a stop that is not a game."""
        return make_activity(stop.activity, stop.level)

    def level_now(self, stop: Stop) -> tuple[int | None, bool]:
        """The level for the next problem, if the walk chooses it; and whether to leave early."""
        return None, False

    def _stored_route(self) -> Route:
        return (
            self.sitting.records.load(self.record_key(), "route", ROUTE_SHAPE, Route.from_record)
            or Route()
        )

    def _open_stop(self, stop: Stop) -> None:
        self._playing, self.sitting.warming_up = stop, stop.is_warm_up
        self.open_inner(self._table(stop) if stop.activity == GAME else self.make_practice(stop))
        if isinstance(self.inner, Table):
            self.inner.carry_on()
        elif isinstance(self.inner, Practice):
            self.inner.carry_on(self.level_now(stop)[0])
        elif self.inner and (start := self.inner.scene().action_for("start")):
            self.inner.tap(start)  # she has just pressed one big round button
        self.follow_inner()

    def _table(self, stop: Stop) -> Table:
        game = find_lesson(stop.lesson).game
        seats = seats_for(game.players, computer=game.computer, help=game.help)
        slot = f"{self.name}.{stop.lesson}"
        return Table(seats, game.rules, open_hands=game.rules.together, slot=slot)

    def _count_problem(self, practice: Practice, stop: Stop) -> None:
        lead_in = practice.close_problem()
        self.route.problems += 1
        chosen, leave = self.level_now(stop)
        if leave or self.route.problems >= stop.problems:
            self._finish_stop()
            self._show_the_way(say("You did it!"))
            return
        self.keep_route()
        if chosen and chosen != practice.bookmark.level:
            lead_in = None  # it would speak of a level that she is not going to
        practice.carry_on(chosen, lead_in)
        self.follow_inner()

    def _go_on_from(self, inner: Activity) -> None:
        """Leave a game, or an activity that has no right answer, whether or not it is finished."""
        finished = inner.game.over if isinstance(inner, Table) else inner.closing_words is not None
        if not (finished or isinstance(inner, Table)):
            self.sitting.note(Kind.PLAYED, inner.name, finished=False)
        if not (finished and isinstance(inner, Table)):  # a game's end has ended its stop already
            self._finish_stop()
        self._show_the_way(say("Well played!") if finished else None)

    def _notice_end_of_game(self) -> None:
        table = self.inner
        playing = not self.route.over and self._playing == self.route.stops[self.route.at]
        if isinstance(table, Table) and table.game.over and playing:
            self._finish_stop()
            self.say(table.caption, say("Tap the gold arrow."))

    def _finish_stop(self) -> None:
        if isinstance(self.inner, Table):
            self.inner.saves.finish()
        self.route.at, self.route.problems = self.route.at + 1, 0
        self.keep_route()

    def _leave_stop(self) -> None:
        self._playing, self.sitting.warming_up = None, False
        self.close_inner()

    def _show_the_way(self, praise: Phrase | None = None) -> None:
        self._leave_stop()
        if self.route.over:
            self.arrive()
        else:
            self.say(praise, self.invitation())
