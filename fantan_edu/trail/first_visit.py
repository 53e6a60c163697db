"""A child's first visit to Today: her age, how to answer, and the riddles that find her place."""

from enum import Enum, auto
from random import Random

from fantan_edu.art.cakes import cake_svg
from fantan_edu.course.catalogue import LESSONS
from fantan_edu.course.place import place_of
from fantan_edu.engine.chance import fresh_seed
from fantan_edu.practice.coach import point_at
from fantan_edu.records.attempts import Kind
from fantan_edu.stage.actions import Action, Command, Option
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.stage.stage import Stage
from fantan_edu.trail import placement
from fantan_edu.trail.records import Planner
from fantan_edu.tutor.phrases import Phrase, say, say_plural

AGES = range(3, 13)  # the last stands for anyone older too
_SHOWING_MS = 1800
_EXAMPLE = placement.RUNGS[1](Random(0))
_THANKS = (
    say("Thank you!"),
    # Translators: The sound of Frog jumping. It must not tell her whether she was right.
    say("Hop!"),
    # Translators: Frog's croak.
    say("Ribbit!"),
)


class VisitPhase(Enum):
    """How far a first visit has got."""

    NOTHING = auto()
    AGE = auto()
    POINTING = auto()  # the hand is on the example's answer
    ANSWERED = auto()  # and has put it in its place
    RIDDLES = auto()


class FirstVisit(Activity):
    """The start of a new child's Today, which asks her age and finds her place.

    It asks only what her record lacks, and is `over` when it has nothing more to ask.
    """

    name = "today"
    asking: VisitPhase

    def begin(self) -> None:
        self._planner = Planner.load(self.sitting)
        self._place = place_of(self.sitting.findings().timeline)
        self._age = min(self._place.age or 0, AGES[-1])
        needs_riddles = self._planner.asks_again or not self._place.placed
        if self._place.age is None or self._planner.asks_again == "age":
            self._ask(VisitPhase.AGE, say("How old are you? Tap your birthday cake."))
        elif not needs_riddles or self.sitting.page.together:  # help would start her too far on
            self._ask(VisitPhase.NOTHING, None)
        elif self._planner.answers:
            self._ask(VisitPhase.RIDDLES, self.riddle.prompt)
        else:
            self._ask(
                VisitPhase.POINTING,
                say("Frog has some riddles! Watch the hand. It taps the card with the same shape."),
            )

    @property
    def over(self) -> bool:
        return self.asking is VisitPhase.NOTHING

    @property
    def rung(self) -> tuple[int, bool]:
        """The rung of her next riddle, and False; or the lesson to start at, and True."""
        age = max(self._place.age or 0, LESSONS[0].youngest)
        too_old = (lesson.number for lesson in LESSONS if lesson.youngest > age)
        return placement.climb(self._planner.answers, next(too_old, len(LESSONS)) - 1)

    @property
    def riddle(self) -> placement.Riddle:
        rng = Random(self._planner.seed * 100 + len(self._planner.answers))
        return placement.RUNGS[self.rung[0]](rng)

    def scene(self) -> Scene:
        stage = self.new_stage()
        if self.asking is VisitPhase.AGE:
            _draw_ages(stage, self._age)
            ready = bool(self._age)
            onward = Control(Command.NEXT, "next", say("Next"), ready, ready, pointed=ready)
            return Scene(stage, [onward])
        if self.asking is VisitPhase.RIDDLES:
            placement.draw_riddle(stage, self.riddle)
            return Scene(stage)
        placement.draw_riddle(stage, _EXAMPLE, answered=self.asking is VisitPhase.ANSWERED)
        point_at(stage, Option("choice", _EXAMPLE.choices.index(_EXAMPLE.answer)))
        stage.freeze()
        return Scene(stage, [Control(Command.SKIP, "next", say("My turn"))], _SHOWING_MS)

    def tap(self, action: Action) -> None:
        match action:
            case Option("age", age):
                self._age = age
                self.say(years_old(age), say("If that is you, tap the gold arrow."))
            case Command.NEXT:
                self._keep_age()
            case Command.SKIP:
                self._ask(VisitPhase.RIDDLES, say("Now you try.") + self.riddle.prompt)
            case Option("choice", index):
                self._answer(self.riddle.choices[index] == self.riddle.answer)

    def tick(self) -> None:
        if self.asking is VisitPhase.POINTING:
            self._ask(VisitPhase.ANSWERED, say("The shapes are the same!"))
        else:
            self.tap(Command.SKIP)

    def _ask(self, asking: VisitPhase, words: Phrase | None) -> None:
        self.asking = asking
        self.say(words)

    def _keep_age(self) -> None:
        self.sitting.note(Kind.AGE, number=self._age)
        self._planner = Planner.load(self.sitting)
        self._planner.answers, self._planner.asks_again = [], ""
        self._planner.save(self.sitting)
        self.begin()

    def _answer(self, right: bool) -> None:
        planner, stored = self._planner, Planner.load(self.sitting)
        if (stored.seed, stored.answers) != (planner.seed, planner.answers):
            self.begin()  # she has gone further in another tab
            return
        planner.answers.append(right)
        lesson, settled = self.rung
        if not settled:
            planner.save(self.sitting)
            self.say(_THANKS[len(planner.answers) % len(_THANKS)], self.riddle.prompt)
            return
        # Riddles that a grown-up has asked for can move her back, as her own first ones cannot.
        self.sitting.note(Kind.CHOSEN if planner.asks_again else Kind.PLACED, number=lesson)
        planner.seed, planner.answers, planner.asks_again = fresh_seed(), [], ""
        planner.save(self.sitting)
        self._ask(VisitPhase.NOTHING, None)


def years_old(age: int) -> Phrase:
    if age == AGES[-1]:
        # Translators: An age in years.
        return say_plural("{count} or older.", "{count} or older.", count=age)
    return say_plural("{count} year old.", "{count} years old.", count=age)


def _draw_ages(stage: Stage, chosen: int) -> None:
    """A birthday cake for each age, with as many candles."""
    boxes = stage.box.inset(8).grid(len(AGES), 152, 180, 8, stage.pick(5, 3))
    for age, box in zip(AGES, boxes, strict=True):
        fill, label = "gold" if age == chosen else "white", years_old(age)
        stage.button(Option("age", age), box, "", label=label, fill=fill, chosen=age == chosen)
        cake, number = box.inset(4).split_down(None, 0.26 * box.h)
        stage.picture(cake_svg(age), cake)
        stage.text(f"{age}+" if age == AGES[-1] else age, number, 0.22 * box.h, ink="dark")
