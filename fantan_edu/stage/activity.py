"""What every activity is: something that takes taps and shows a scene."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from fantan_edu.progress.sitting import Sitting
from fantan_edu.records.attempts import Kind, Skill
from fantan_edu.stage.actions import Action
from fantan_edu.stage.journal_view import JournalView
from fantan_edu.stage.stage import Shape, Stage
from fantan_edu.tutor.phrases import Phrase, Translator, in_turn, say

Tone = Literal["felt", "slate"]  # slate is the plainer look of the lessons for older learners


class About(NamedTuple):
    """What an activity is called, and a few words on each of its levels if it has them."""

    title: Phrase
    levels: tuple[Phrase, ...] = ()

    def level(self, number: int) -> Phrase:
        """Such as "Level 2: Up to 10"."""
        # Translators: {words} is the title of the level, such as "Up to 10".
        return say("Level {number}: {words}", number=number, words=self.levels[number - 1])


class Control(NamedTuple):
    """A button in the bar under the stage."""

    action: Action
    icon: str
    text: Phrase | str
    enabled: bool = True
    primary: bool = False
    pointed: bool = False  # it is time to press it, so the pointing hand is on it
    pressed: bool = False  # it is the chosen tool
    art: str = ""  # a picture to show in place of the icon
    language: str = ""  # that of the text, if it is not the scene's


class LessonView(NamedTuple):
    """Which of a lesson's text the page shows in place of the stage.

    The page fetches the text itself, by the lesson's `name`. Steps are counted from 0.
    """

    name: str
    visit: str  # when this changes, the page forgets what was typed, unfolded or moved
    step: int
    done: tuple[int, ...]
    whole: bool  # every step is on show
    actions: tuple[Action, ...]  # the buttons in the text that can be tapped now
    revealed: tuple[Action, ...] = ()  # the buttons that have given way to their charts
    first_printout: str = ""  # the one that is hers, which goes to the top of its list
    may_print: bool = True

    def fields(self) -> dict[str, Any]:
        """As the page receives it."""
        ids = {"actions": [*map(str, self.actions)], "revealed": [*map(str, self.revealed)]}
        return {**self._asdict(), **ids}


@dataclass
class Scene:
    """Everything on show, apart from the caption."""

    stage: Stage
    controls: list[Control] = field(default_factory=list)
    tick: int | None = None  # ask for `tick()` after this many milliseconds, once speech is done
    progress: tuple[int, int] | None = None  # problems done, and in all
    large: bool = False  # fill the screen, for a projector
    lesson: LessonView | None = None
    journal: JournalView | None = None  # in the lesson's text, or else in place of the table

    def action_for(self, id: str, also: Sequence[Control] = ()) -> Action | None:
        """What a tap on this id means, here or among the controls `also`; None if nothing."""
        live = [item.action for item in self.stage.items if item.tap]
        live += [control.action for control in (*self.controls, *also) if control.enabled]
        live += self.lesson.actions if self.lesson else ()
        live += self.journal.actions if self.journal else ()
        return next((action for action in live if str(action) == id), None)


class Activity(ABC):
    """An activity never sleeps or starts a thread, so it also runs in a browser.

    Its only input and output are the records that it reaches through its `sitting`.
    """

    name = "activity"
    tone: Tone = "felt"
    faces = "learner"
    aces_high = False  # a learner's ace then shows 14, and is called that
    space: Shape = "wide"  # the shape that the page has room for
    skill: Skill | None = None  # what its attempts are evidence of
    about: About  # from the record of its lesson, if it has one
    sitting: Sitting
    caption: Phrase
    captions_said = 0
    seats_everyone = False  # a shared tablet is not passed from sitting to sitting
    turn_over = False  # set when a shared tablet may go on to the next child
    asks_who_first = False  # a page that opens it begins with the pictures, whoever played last
    printout = ""  # set to a page of HTML, to have the browser print it
    _was_finished = False

    def open(self, sitting: Sitting) -> None:
        """Begin, or begin again for another learner."""
        self.sitting = sitting
        self.turn_over = self._was_finished = False
        self.begin()

    def turn_to(self, space: Shape) -> None:
        """Take note of the shape that the page now has room for."""
        self.space = space

    @abstractmethod
    def begin(self) -> None:
        """Set up the first scene and `say` its caption."""

    @abstractmethod
    def scene(self) -> Scene:
        """What to show now. It changes nothing."""

    @abstractmethod
    def tap(self, action: Action) -> None:
        """Respond to a tap. `action` is always that of a live item or control of the last scene."""

    def tick(self) -> None:  # noqa: B027 - most activities ask for no ticks
        """Take the next step of something that moves by itself."""

    def drag(self, action: Action, across: float, down: float) -> None:  # noqa: B027 - as for tick
        """Respond to a loose card's being dragged so far, in the stage's units."""

    def enter(self, text: str) -> bool:
        """Take what was typed in the scene's entry box, and say whether it made sense."""
        return True

    def needs_learner(self, action: Action) -> bool:
        """Does this tap begin work that belongs in somebody's record?"""
        return False

    def needs_name(self, action: Action) -> bool:
        """Does this tap begin work that a guest could not keep?

        It comes to `tap` once she has a name, though the activity has begun again for her.
        """
        return False

    def follow_record(self) -> bool:
        """Take up what she has done in this activity in another tab. Was there anything?"""
        return False

    @property
    def link_fields(self) -> dict[str, str]:
        """The fields that the page's address needs, to bring back what is on show now."""
        return {}

    @property
    def closing_words(self) -> Phrase | None:
        """What open-ended play has come to, once it is a good moment to leave it."""
        return None

    def note_if_finished(self) -> None:
        """Put it in her record when open-ended play comes to its closing words."""
        finished = self.closing_words is not None
        if finished and not self._was_finished:
            self.sitting.note(Kind.PLAYED, self.name, finished=True)
        self._was_finished = finished

    def draw_options(self, stage: Stage) -> None:  # noqa: B027 - most activities have none
        """Draw the choices that are for grown-ups. A tap on one comes to `tap`."""

    def say(self, *parts: Phrase | None) -> None:
        """Show a caption and have it spoken. With nothing to say, the last caption stays."""
        if phrases := [part for part in parts if part]:
            self.caption = in_turn(phrases)
            self.captions_said += 1

    def record_key(self, suffix: str = "") -> str:
        """Where the learner's place in this activity is kept."""
        return f"{self.sitting.folder}/{self.name}{suffix}.json"

    @property
    def translator(self) -> Translator:
        """The language and card names in use, and the shape that is drawn."""
        return Translator(self.sitting.language, self.faces, self.space == "tall", self.aces_high)

    def new_stage(self, height: float | None = None) -> Stage:
        """An empty stage."""
        return Stage(self.translator, height)

    def __repr__(self) -> str:
        return f"<Fan Tan activity: {self.name}>"
