"""A lesson's page as an activity: which step is on show, and the one way forward from it."""

from fantan_edu.course.outline import PageStep, outline
from fantan_edu.course.parts import PartKind
from fantan_edu.practice.practice import Phase
from fantan_edu.records.store import unique_id
from fantan_edu.stage.actions import Action, Cell, Command, Named, Option
from fantan_edu.stage.activity import Control, LessonView, Scene
from fantan_edu.stage.container import Container
from fantan_edu.stage.stage import Stage
from fantan_edu.trail.journal_boxes import JournalBoxes, begins_writing, box_name
from fantan_edu.trail.lesson_place import LessonPlace
from fantan_edu.trail.step_tables import StepGame, StepPractice, StepTable, step_table
from fantan_edu.trail.way_forward import with_way_forward
from fantan_edu.tutor.phrases import Phrase, say

_SET_UP = Control("set_up", "group", say("Set up a game"))
_PRINT = Control(Command.PRINT_JOURNAL, "print", say("Print"))


class LessonPlayer(Container):
    """The page shows each step's text, and this shows the step's table in its place.

    A step is ticked when the learner goes on from its text, answers its question rightly, or
    finishes at its table. A teacher's class has `may_leave` turned off, to stay in one lesson.
    """

    may_leave = True
    wrong_answers: list[str]  # those typed in a row to this step's question
    _whole: bool  # every step is on show

    def __init__(self, name: str) -> None:
        self._change_lesson(name)

    @property
    def step(self) -> PageStep:
        return self.outline.steps[self.at]

    @property
    def at_the_end(self) -> bool:
        return self.step is self.outline.steps[-1]

    @property
    def link_fields(self) -> dict[str, str]:
        return {"play": self.name}

    def begin(self) -> None:
        self.place = LessonPlace.load(self.sitting, self.outline.name)
        self._visit = unique_id()
        self._revealed: list[Cell] = []
        self._tables: dict[int, StepTable] = {}
        lesson, has_boxes = self.outline.lesson, any(step.boxes for step in self.outline.steps)
        self._boxes = JournalBoxes(self.sitting, lesson) if lesson and has_boxes else None
        self._arrive(self.place.opening_step(self.outline))

    def needs_learner(self, action: Action) -> bool:
        return action != Command.WHOLE_LESSON

    def needs_name(self, action: Action) -> bool:
        return begins_writing(action)

    def way_back(self) -> Control:
        return Control(Command.PREVIOUS, "scores", say("Lesson"))

    def draw_options(self, stage: Stage) -> None:
        if self.step.table and not self._whole:
            self._table.activity.draw_options(stage)

    def scene(self) -> Scene:
        scene = super().scene()
        if self.inner is None:
            return scene
        table = self._table
        done = table.is_done(self.place.problems)
        scene.controls = [scene.controls[0], *table.controls(self.inner.scene(), done)]
        if isinstance(table, StepPractice):
            if table.activity.phase in (Phase.DEMO, Phase.WORK):
                scene.progress = min(self.place.problems + done, table.problems), table.problems
            if not done:
                return scene  # its own gold arrow leads from problem to problem
        scene.controls = with_way_forward(scene.controls, self._onward, done)
        return scene

    def own_scene(self) -> Scene:
        steps, done = self.outline.steps, self.place.done
        ticked = tuple(at for at, step in enumerate(steps) if step.name in done)
        view = LessonView(
            name=self.outline.name,
            visit=self._visit,
            step=self.at,
            done=ticked,
            whole=self._whole,
            actions=self._text_actions(),
            revealed=tuple(self._revealed),
            first_printout=self._her_rule_card,
        )
        shown = [box for step in (steps if self._whole else [self.step]) for box in step.boxes]
        journal = self._boxes.view(shown, self.translator) if self._boxes else None
        stage = self.new_stage()
        stage.ending = "sitting" if self.at_the_end else None
        return Scene(stage, self._text_controls(), lesson=view, journal=journal)

    def enter(self, text: str) -> bool:
        self._typed = text
        return super().enter(text)

    def tap(self, action: Action) -> None:
        match action:
            case Option(Command.ONWARD):
                self._go_on()
            case Command.PREVIOUS:
                self._go_to(self.at if self.inner or self._whole else self.at - 1)
            case Command.NEXT | Command.ANOTHER if self._at_a_finished_problem():
                self._next_problem()
            case _ if self.inner:
                super().tap(action)
                self._tick_if_done()
            case Command.WHOLE_LESSON:
                self._whole = True
                self.say(say("Here is the whole lesson. Tap a step's number to go there."))
            case Option("step", at):
                self._go_to(at)
            case Named("check", name):
                self._mark_answer(name)
            case Named("solution", name) if self._boxes:
                self._boxes.note_solution_seen(name)
            case Named("write", name):  # she has just picked a picture, in order to write there
                self._go_to(self._step_with(name))
            case Command.PRINT_JOURNAL if self._boxes:
                self.printout = self._boxes.printout(self.translator)
            case Cell("reveal"):
                self._revealed.append(action)
                if self._is_spoken and not (self._whole or self._hidden_charts(self.at)):
                    self.say(say("Look! Were you right?") + say("Then tap the gold arrow."))
            case Named("lesson", name):
                self._change_lesson(name)
                self.begin()
            case Command.START:
                self._table.start()
                self.show(self._table.activity)
            case _:  # setting up the step's game, or one of its options for adults
                self.show(self._table.activity)
                super().tap(action)

    def tick(self) -> None:
        super().tick()
        self._tick_if_done()

    @property
    def _table(self) -> StepTable:
        """This step's table. It is kept, so that looking back at the text loses nothing."""
        if self.at not in self._tables:
            self._tables[self.at] = table = step_table(self.outline, self.step)
            table.activity.open(self.sitting)
        return self._tables[self.at]

    @property
    def _is_spoken(self) -> bool:
        """Is this step for a child who cannot read?"""
        return self.outline.sentence(self.step) is not None

    @property
    def _is_answered(self) -> bool:
        """Has her journal a right answer to this step's question?"""
        question = self.step.question
        answers = self.sitting.journal().answers(box_name(question)) if question else []
        return any(answer.right for answer in answers)

    @property
    def _her_rule_card(self) -> str:
        """The card of the rule that she last tested, if this step offers the rule cards."""
        if not any(part.kind is PartKind.RULE_CARDS for part in self.step.parts):
            return ""
        return "my-rule-" + self.sitting.journal().last_settings("invent.workshop").split(" ")[0]

    @property
    def _onward(self) -> Option:
        """The action of the button that leads on from this step.

        It names its step, so that a tap made before she said who she is skips none of hers.
        """
        return Option(Command.ONWARD, self.at)

    @property
    def _button_to_press(self) -> Phrase | None:
        """What to tell her, if the way forward is a button in the text and not the gold arrow."""
        if self.step.name in self.place.done:
            return None
        if self.step.table:
            return say("Tap the big round button.")
        return (
            say("Say what you think. Then tap the gold eye.")
            if self._hidden_charts(self.at)
            else None
        )

    def _change_lesson(self, name: str) -> None:
        self.outline, self.name = outline(name), f"lesson.{name}"

    def _hidden_charts(self, at: int) -> list[Cell]:
        """The buttons of a step's charts that she has yet to open."""
        buttons = (Cell("reveal", at, part) for part in self.outline.steps[at].to_reveal)
        return [button for button in buttons if button not in self._revealed]

    def _text_actions(self) -> tuple[Action, ...]:
        others = self.outline.links if self.may_leave else ()
        actions: list[Action] = [Named("lesson", name) for name in others]
        if self._whole:
            for at in range(len(self.outline.steps)):
                actions += [Option("step", at), *self._hidden_charts(at)]
        elif self.step.table:
            actions.append(Command.START)
        else:
            actions += self._hidden_charts(self.at)
        return tuple(actions)

    def _text_controls(self) -> list[Control]:
        back = Control(Command.PREVIOUS, "back", say("Back"), self._whole or self.at > 0)
        journal_in_view = self._boxes and (self._whole or self.at_the_end or self.step.boxes)
        printing = [_PRINT] if journal_in_view and self.sitting.learner else []
        if self._whole:
            return [back, *printing]
        controls = [back, Control(Command.WHOLE_LESSON, "list", say("All steps")), *printing]
        step, done = self.step, self.step.name in self.place.done
        if self.at_the_end:
            following = Named("lesson", self.outline.following)
            onward = Control(following, "next", say("Next"), primary=True)
            return [*controls, onward] if self.may_leave else controls
        if step.table:
            table = self._table
            if isinstance(table, StepGame) and table.activity.showing == "cover":
                controls.append(_SET_UP)
        if self._button_to_press:
            return controls
        *controls, onward = with_way_forward(controls, self._onward, done or not step.question)
        # A pointing hand would hurry her past a chart that has controls to try.
        pointed = onward.pointed and self._is_spoken and not step.has_chart
        return [*controls, onward._replace(pointed=pointed)]

    def _arrive(self, at: int) -> None:
        self.at, self._whole, self._typed = at, False, ""
        self.wrong_answers = []
        if self._is_answered and self.step.name not in self.place.done:  # as in the notebook
            self.place.done.append(self.step.name)
        if self.step.name != self.place.step:
            self.place.step, self.place.problems = self.step.name, 0
        self.close_inner(self._introduction())

    def _introduction(self) -> Phrase:
        if self.at_the_end:
            ending = say("That is the end of this lesson.")
            return ending if self.outline.is_investigation else ending + say("Now show a grown-up!")
        number = say("Step {number} of {count}", number=self.at + 1, count=len(self.outline.steps))
        sentence = self.outline.sentence(self.step)
        if sentence is None:
            return number
        return sentence + (self._button_to_press or say("Then tap the gold arrow."))

    def _go_to(self, at: int) -> None:
        self._arrive(at)
        self._save()

    def _go_on(self) -> None:
        if self.inner and self._table.is_done(self.place.problems):
            self._tick()
            self._table.leave()
        elif not (self.step.table or self.step.question):
            self._tick()
        self.turn_over = self.inner is not None
        self._go_to(self.at + 1)
        if self.at_the_end:
            self.sitting.finish()

    def _at_a_finished_problem(self) -> bool:
        table = self._table if self.inner else None
        return isinstance(table, StepPractice) and table.activity.phase is Phase.WORK

    def _next_problem(self) -> None:
        table = self._table
        assert isinstance(table, StepPractice)
        table.activity.carry_on(lead_in=table.activity.close_problem())
        self.place.problems += 1
        self._save()
        self.follow_inner()

    def _tick_if_done(self) -> None:
        if self.step.name not in self.place.done and self._table.is_done(self.place.problems):
            self._tick()
            if not self.caption.ends_with(press_next := say("Tap the gold arrow.")):
                self.say(self._table.activity.closing_words or self.caption, press_next)

    def _step_with(self, box: str) -> int:
        names = [map(box_name, step.boxes) for step in self.outline.steps]
        return next(at for at, own in enumerate(names) if box in own)

    def _mark_answer(self, name: str) -> None:
        assert self._boxes is not None
        typed, self._typed = self._typed, ""
        if self._step_with(name) != self.at:
            return
        if self._boxes.check(name, typed):
            self.wrong_answers.clear()
            self._tick()
        elif typed.strip():
            self.wrong_answers.append(typed.strip())

    def _tick(self) -> None:
        self.place.done.append(self.step.name)
        self._save()

    def _save(self) -> None:
        self.place.save(self.sitting, self.outline.name)
