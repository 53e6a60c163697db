"""What every activity is: something that takes taps and shows a scene."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from fantan_edu.activities.stage import HEIGHT, Stage
from fantan_edu.progress.sitting import Sitting
from fantan_edu.tutor.phrases import Phrase, Voice, say

Tone = Literal["felt", "slate"]  # slate is the plainer look of the lessons for older learners


def about(name: str, what: str) -> Phrase:
    """An activity's `title` or `level_1` to `level_3`: `leftovers.deal` has `deal_title`."""
    return say(f"{name}_{what}")


class Control(NamedTuple):
    """A button in the bar under the stage."""

    id: str
    icon: str
    text: Phrase
    enabled: bool = True
    primary: bool = False


@dataclass
class Scene:
    """Everything on show, apart from the caption."""

    stage: Stage
    controls: list[Control] = field(default_factory=list)
    tick: int | None = None  # ask for `tick()` after this many milliseconds, once speech is done
    progress: tuple[int, int] | None = None  # problems done, and in all
    large: bool = False  # fill the screen, for a projector


class Activity(ABC):
    """Activities never sleep, start threads or do I/O, so they also run in a browser."""

    name = "activity"
    tone: Tone = "felt"
    faces = "learner"
    sitting: Sitting
    caption: Phrase
    captions_said = 0
    seats_everyone = False  # a shared tablet is not passed from sitting to sitting
    turn_over = False  # set when a shared tablet may go on to the next child

    def open(self, sitting: Sitting) -> None:
        """Begin, or begin again for another learner."""
        self.sitting = sitting
        self.turn_over = False
        self.begin()

    @abstractmethod
    def begin(self) -> None:
        """Set up the first scene and `say` its caption."""

    @abstractmethod
    def scene(self) -> Scene:
        """What to show now. It changes nothing."""

    @abstractmethod
    def tap(self, target: str) -> None:
        """Respond to a tap. `target` is always a live item or control of the last scene."""

    def tick(self) -> None:  # noqa: B027 - most activities ask for no ticks
        """Take the next step of something that moves by itself."""

    def enter(self, text: str) -> None:  # noqa: B027 - most activities have no box to type in
        """Take what was typed in the scene's entry box."""

    def say(self, caption: Phrase) -> None:
        """Show a caption and have it spoken."""
        self.caption = caption
        self.captions_said += 1

    @property
    def voice(self) -> Voice:
        """The language and card names in use."""
        return Voice(self.sitting.settings.language, self.faces)

    def new_stage(self, height: float = HEIGHT) -> Stage:
        """An empty stage."""
        return Stage(self.voice, height)

    def __repr__(self) -> str:
        return f"<Fan Tan activity: {self.name}>"
