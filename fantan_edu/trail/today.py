"""Today: about ten minutes, made for whoever is playing."""

from fantan_edu.course.catalogue import find_lesson, make_activity
from fantan_edu.course.next_step import Why
from fantan_edu.practice.practice import Practice
from fantan_edu.progress.findings import Findings
from fantan_edu.stage.actions import Action, Command, Option
from fantan_edu.stage.activity import Activity, Control, Scene, about
from fantan_edu.stage.stage import Stage
from fantan_edu.stage.who import spoken_name
from fantan_edu.trail import placement, planning, screens
from fantan_edu.trail.map import TrailMap
from fantan_edu.trail.records import Route, Stop, Trail, findings
from fantan_edu.trail.walk import Walk
from fantan_edu.tutor.phrases import Phrase, say

_FEWEST_PROBLEMS = 3  # before the main stop may end early


class Today(Walk):
    """Her first visit finds her place. After that, each sitting is planned as it begins."""

    name = "today"

    def begin(self) -> None:
        self.load_route()
        self.trail, self._new_cards = Trail.load(self.sitting), 0
        self._only_planned = False
        child = findings(self.sitting, self.trail)
        if self.trail.placed_at is None and child.work and not self.trail.since:
            self._place_by_her_work(child)
        if self.placing:
            self.say(None if self.trail.answers else say("trail.frog_plays"), self.riddle.prompt)
        elif not self.route.over:
            self.say(self._hello("hello"), self.invitation())
        elif self.route.stops and self.trail.finished_on in ("", str(planning.today())):
            self.arrive()
        else:
            self._plan(child, self._hello("welcome_back" if planning.long_away(child) else "hello"))

    @property
    def asks_who_first(self) -> bool:
        """Someone else may have used the device last, unless this is a sitting taken up again."""
        return self._only_planned or (self.route.over and not self.trail.answers)

    @property
    def placing(self) -> bool:
        return self.trail.placed_at is None

    @property
    def riddle(self) -> placement.Riddle:
        return placement.riddle(self.trail.seed, self.trail.answers)

    def own_scene(self) -> Scene:
        stage, learner = self.new_stage(), self.sitting.learner
        if self.placing:
            placement.draw_riddle(stage, self.riddle)
            return Scene(stage)
        controls = [Control(Command.TRAIL, "map", say("trail.map"))]
        if self.route.over:
            lesson = find_lesson(self.route.stops[-1].lesson)
            screens.draw_ending(stage, learner, lesson, self._for_the_grown_up)
            screens.draw_fan(
                stage, screens.ending_regions(stage).fan, len(self.trail.cards), self._new_cards
            )
            controls.append(Control(Command.AGAIN, "again", say("trail.more")))
        else:
            screens.draw_way(stage, say("trail.today"), self.route, learner)
        return Scene(stage, controls)

    def draw_options(self, stage: Stage) -> None:
        if isinstance(self.inner, TrailMap) and self.inner.inner:
            super().draw_options(stage)  # those of the lesson that she has opened from the map
        else:
            screens.draw_places(stage, self.trail.placed_at)

    def tap(self, action: Action) -> None:
        match action, self.inner:
            case Option(Command.PLACE_AT_LESSON, lesson), _:
                self._move_to(lesson or None)
            case Option("choice", index), None:
                self._answer(self.riddle.choices[index] == self.riddle.answer)
            case Command.START, None if self._only_planned and not self.moved_on_elsewhere():
                self._set_out()
                super().tap(action)
            case Command.TRAIL, None:
                self.open_inner(TrailMap())
            case Command.ROUTE, TrailMap(inner=None):
                self.begin()
            case Command.AGAIN, None:
                self.turn_over = True
                self._plan(findings(self.sitting, self.trail))
            case _:
                super().tap(action)

    def make_practice(self, stop: Stop) -> Activity:
        made = make_activity(stop.activity)
        if isinstance(made, Practice):
            made.place_name = self.name  # an easy warm-up must not lower her level elsewhere
        return made

    def level_now(self, stop: Stop) -> tuple[int | None, bool]:
        if not (stop.main and self.route.problems and self.sitting.learner):
            return stop.level, False
        step = planning.her_next_step(findings(self.sitting, self.trail), self.trail)
        if step.activity == stop.activity:
            return step.level, False
        return None, self.route.problems >= _FEWEST_PROBLEMS

    def arrive(self) -> None:
        self.trail = Trail.load(self.sitting)
        child = findings(self.sitting, self.trail)
        self._new_cards = self.trail.earn(child)
        self.trail.finished_on = str(planning.today())
        self.trail.save(self.sitting)
        self._for_the_grown_up = self._grown_up_line(child)
        earned = say("trail.new_card", count=self._new_cards) if self._new_cards else None
        self.say(say("trail.all_done"), earned or say("trail.real_cards"))

    def _hello(self, key: str) -> Phrase:
        return say(f"trail.{key}", name=spoken_name(self.sitting.learner))

    def _place_by_her_work(self, child: Findings) -> None:
        """A child who has used the lessons already carries on from there."""
        self.trail.placed_at = planning.her_next_step(child, self.trail).lesson.number

    def _answer(self, right: bool) -> None:
        if Trail.load(self.sitting).answers != self.trail.answers:
            self.begin()  # she has gone further in another tab
            return
        self.trail.answers.append(right)
        rung, settled = placement.climb(self.trail.answers)
        if settled:
            child = findings(self.sitting, self.trail)
            self.trail.place(rung, child)
            self.trail.save(self.sitting)
            self._plan(child, say("trail.frog_thanks"))
        else:
            self.trail.save(self.sitting)
            self.say(say(f"trail.thanks_{len(self.trail.answers) % 3}"), self.riddle.prompt)

    def _move_to(self, lesson: int | None) -> None:
        self.trail.place(lesson, findings(self.sitting, self.trail))
        self.trail.save(self.sitting)
        self.route = Route()
        self.keep_route()
        self.begin()

    def _plan(self, child: Findings, greeting: Phrase | None = None) -> None:
        """Nothing is kept until she sets out: the page may have opened for somebody else."""
        self.route, self._only_planned = Route(planning.plan(child, self.trail)), True
        self.say(greeting, self.invitation())

    def _set_out(self) -> None:
        main, self._only_planned = self.route.stops[-2].activity, False
        self.trail.lately = [*self.trail.lately, main][-planning.SAME_SITTINGS :]
        self.trail.finished_on = ""
        self.trail.earn(findings(self.sitting, self.trail))
        self.trail.save(self.sitting)
        self.keep_route()
        self.sitting.begin_again()

    def _grown_up_line(self, child: Findings) -> Phrase:
        if not self.sitting.learner:
            return say("trail.adult_guest")
        step = planning.her_next_step(child, self.trail)
        again = step.activity == self.route.stops[-2].activity and step.why is Why.NEW
        return say(
            f"trail.adult_{Why.PRACTISE if again else step.why}",
            today=screens.stop_title(self.route.stops[-2]),
            next=about(step.activity, "title"),
            lesson=step.lesson.number,
        )
