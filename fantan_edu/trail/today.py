"""Today: about ten minutes, made for whoever is playing."""

from datetime import date

from fantan_edu.course.catalogue import ABOUT, find_lesson, make_activity
from fantan_edu.course.next_step import StepReason, next_step
from fantan_edu.course.place import place_of
from fantan_edu.practice.practice import Practice
from fantan_edu.records.attempts import Kind
from fantan_edu.stage.actions import Action, Command, Option
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.stage.stage import Stage
from fantan_edu.stage.who import display_name
from fantan_edu.trail import planning, screens
from fantan_edu.trail.first_visit import FirstVisit
from fantan_edu.trail.map import TrailMap
from fantan_edu.trail.records import Planner, Route, Stop
from fantan_edu.trail.walk import Walk
from fantan_edu.tutor.phrases import Phrase, say, say_plural

_FEWEST_PROBLEMS = 3  # before the main stop may end early
_WHAT_IS_NEXT = {
    # Translators: Here and below, {today} and {next} are titles of activities, and {lesson} is a
    # lesson's number.
    StepReason.NEW: say(
        "For the grown-up: today was “{today}”. Next comes “{next}”, in lesson {lesson}."
    ),
    StepReason.CARRY_ON: say(
        "For the grown-up: today was “{today}”. "
        "Next time carries on with “{next}”, in lesson {lesson}."
    ),
    StepReason.HELP: say(
        "For the grown-up: "
        "“{next}”, in lesson {lesson}, is hard so far, and comes again next time. "
        "Today was “{today}”."
    ),
    StepReason.EASIER: say(
        "For the grown-up: some answers looked like guesses, so next time is easier: "
        "“{next}”, in lesson {lesson}. Today was “{today}”."
    ),
    StepReason.CURE: say(
        "For the grown-up: one slip keeps coming up; the report names it. "
        "“{next}”, in lesson {lesson}, works on it next. Today was “{today}”."
    ),
    StepReason.REVIEW: say(
        "For the grown-up: "
        "the lessons for this age are done, so next is a review of “{next}”. "
        "Outside a live class, Adults has other lessons."
    ),
}
_STUCK = say(
    "For the grown-up: "
    "lesson {lesson} has been hard for several days, so other things will come in "
    "between. Try it together with real cards."
)


class Today(Walk):
    """The activity that leads a child through about ten minutes chosen for her.

    Her first visit finds her place. After that, each sitting is planned as it begins.
    """

    name = "today"
    asks_who_first = True

    def begin(self) -> None:
        self.load_route()
        self._only_planned, self._new_cards = False, 0
        self.open_inner(first_visit := FirstVisit())
        if first_visit.over:
            away = planning.long_away(self.sitting.findings(), self._today)
            hello = say("Welcome back, | {name}!") if away else say("Hello, {name}!")
            self._take_up(hello.fill(name=display_name(self.sitting.learner)))

    def scene(self) -> Scene:
        return self.inner.scene() if isinstance(self.inner, FirstVisit) else super().scene()

    def own_scene(self) -> Scene:
        stage, learner = self.new_stage(), self.sitting.learner
        controls = [Control(Command.TRAIL, "map", say("Map"))]
        if self.route.over:
            lesson = find_lesson(self.route.main.lesson)
            screens.draw_ending(stage, learner, lesson, self._for_the_grown_up)
            screens.draw_fan(
                stage, screens.ending_regions(stage).fan, len(self.planner.cards), self._new_cards
            )
            controls.append(Control(Command.AGAIN, "again", say("Play more")))
        else:
            screens.draw_way(stage, say("Today"), self.route, learner)
        return Scene(stage, controls)

    def draw_options(self, stage: Stage) -> None:
        if isinstance(self.inner, TrailMap) and self.inner.inner:
            super().draw_options(stage)  # those of the lesson that she has opened from the map
        else:
            place = place_of(self.sitting.findings().timeline)
            screens.draw_places(stage, place.lesson.number if place.placed else None, place.age)

    def tap(self, action: Action) -> None:
        match action, self.inner:
            case Option(Command.PLACE_AT_LESSON, lesson), _:
                self._move_to(lesson)
            case Command.ASK_AGE, _:
                self._ask_again("age")
                self.begin()
            case _, FirstVisit() as first_visit:
                first_visit.tap(action)
                self.follow_inner()
                if first_visit.over:
                    self._after_first_visit()
            case Command.START, None if self._only_planned and not self.moved_on_elsewhere():
                self._set_out()
            case Command.TRAIL, None:
                self.open_inner(TrailMap())
            case Command.ROUTE, TrailMap(inner=None):
                self.begin()
            case Command.AGAIN, None:
                self.turn_over = True
                self._plan()
            case _:
                super().tap(action)

    def make_practice(self, stop: Stop) -> Activity:
        made = make_activity(stop.activity)
        if isinstance(made, Practice):
            made.place_name = self.name  # a problem that she has begun elsewhere stays there
        return made

    def level_now(self, stop: Stop) -> tuple[int | None, bool]:
        if not stop.main:
            return stop.level, False
        step = next_step(self.sitting.findings())
        if step.activity == stop.activity and not self.sitting.page.together:
            return step.level, False
        # A change from her next step was planned as one, and has its whole time.
        moved_on = step.activity != self._step_at_start
        level = None if self.route.problems else stop.level
        return level, moved_on and self.route.problems >= _FEWEST_PROBLEMS

    def arrive(self) -> None:
        self.planner = Planner.load(self.sitting)
        self._new_cards = self.planner.earn(self.sitting.findings())
        if not self.planner.finished_on:
            self.planner.finished_on = str(self._today)
            self.sitting.finish()
        self.planner.save(self.sitting)
        self._for_the_grown_up = self._grown_up_line()
        earned = (
            say_plural(
                "You have a new card for your fan! Show a grown-up.",
                "You have new cards for your fan! Show a grown-up.",
                count=self._new_cards,
            )
            if self._new_cards
            else None
        )
        self.say(
            say("That is all for today. Well done!"),
            earned or say("Now show a grown-up, and play with real cards."),
        )

    @property
    def _today(self) -> date:
        return self.sitting.page.day_of(self.sitting.page.now())

    def _take_up(self, greeting: Phrase) -> None:
        """Show the sitting that she is part-way through, today's ending, or a new sitting."""
        self.close_inner()
        self.planner = Planner.load(self.sitting)
        self._step_at_start = next_step(self.sitting.findings()).activity
        if not self.route.over:
            self.say(greeting, self.invitation())
        elif self.route.stops and self.planner.finished_on in ("", str(self._today)):
            self.arrive()
        else:
            self._plan(greeting)

    def _after_first_visit(self) -> None:
        """A sitting that she began before is kept, unless it is now beyond her place."""
        place = place_of(self.sitting.findings().timeline)
        if self.route.stops and self.route.main.lesson > place.lesson.number:
            self._forget_route()
        self._take_up(say("Thank you!"))

    def _move_to(self, lesson: int) -> None:
        """Start her at a grown-up's lesson; with 0, find her place by riddles again."""
        self._ask_again("" if lesson else "riddles")
        if lesson:
            self.sitting.note(Kind.CHOSEN, number=lesson)
        self._forget_route()
        self.begin()

    def _ask_again(self, what: str) -> None:
        planner = Planner.load(self.sitting)
        planner.answers, planner.mains, planner.asks_again = [], [], what
        planner.save(self.sitting)

    def _forget_route(self) -> None:
        self.route = Route()
        self.keep_route()

    def _plan(self, greeting: Phrase | None = None) -> None:
        """Nothing is kept until she sets out: the page may have opened for somebody else."""
        child, self.planner = self.sitting.findings(), Planner.load(self.sitting)
        self.route = Route(planning.plan(child, self.planner, self._today))
        self._only_planned, self._step_at_start = True, next_step(child).activity
        self.say(greeting, self.invitation())

    def _set_out(self) -> None:
        self._only_planned, self.planner = False, Planner.load(self.sitting)
        planning.remember(self.planner, self.route.stops)
        self.planner.finished_on = ""
        self.planner.earn(self.sitting.findings())
        self.planner.save(self.sitting)
        self.keep_route()
        self.sitting.begin_again()
        super().tap(Command.START)

    def _grown_up_line(self) -> Phrase:
        if not self.sitting.learner:
            return say(
                "For the grown-up: a guest's work is not kept. "
                "With a picture, each day carries on from the last."
            )
        step = next_step(self.sitting.findings())
        again = step.activity == self.route.main.activity and step.why is StepReason.NEW
        words = _STUCK if step.stuck else _WHAT_IS_NEXT[StepReason.CARRY_ON if again else step.why]
        return words.fill(
            today=screens.stop_title(self.route.main),
            next=ABOUT[step.activity].title,
            lesson=step.lesson.number,
        )
