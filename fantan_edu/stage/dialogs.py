"""The screens that a host shows in front of its activity, such as the adults' menu."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from fantan_edu.engine.chance import between, shuffled
from fantan_edu.progress.page import Page
from fantan_edu.records.names import clean_name
from fantan_edu.stage import who
from fantan_edu.stage.actions import Action, Command, Named, Option
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.stage.stage import Box, Stage, row_of
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Phrase, Translator, language_name, say

_BACK = Control(Command.CLOSE, "back", say("Back"))
_GATE_ANSWERS = 12


class Close(NamedTuple):
    """Go back to the activity. `then` is tapped there, if the activity's scene offers it."""

    then: Action | None = None


class Dialog(ABC):
    """One screen. `notice` tells what was wrong with its last tap."""

    caption: Phrase
    notice: Phrase | None = None

    @abstractmethod
    def scene(self, translator: Translator) -> Scene:
        """What to show."""

    @abstractmethod
    def tap(self, action: Action, typed: str) -> "Dialog | Close":
        """Respond to a tap, and return what to show next. `typed` is in the entry box."""


class WhoDialog(Dialog):
    """Asks who is playing. `interrupted` is the tap that had to wait for the answer.

    Unless it `may_close`, it has no way back, since that would make her whoever played last.
    """

    def __init__(self, page: Page, interrupted: Action | None, may_close: bool) -> None:
        self._page, self._interrupted, self._may_close = page, interrupted, may_close
        self._choices = who.Choices.on(page)
        self._together = page.together and may_close
        self._chose_together = False
        self.caption = who.question(self._choices.class_title)

    def scene(self, translator: Translator) -> Scene:
        page = self._page
        stage = who.who_stage(translator, self._choices, page.learner, self._together)
        return Scene(stage, [_BACK] if self._may_close else [])

    def tap(self, action: Action, typed: str) -> Dialog | Close:
        self.notice = None
        match action:
            case Command.GROUP:
                self._together = self._chose_together = not self._together
                return self
            case Command.USE_NICKNAME | who.NICKNAME:
                return self._use_nickname(typed)
            case Named("who"):
                return self._choose(self._choices.name_for(action))
        self._page.set_together(self._together)
        return Close()

    def _use_nickname(self, typed: str) -> Dialog | Close:
        try:
            name = clean_name(typed)
        except ValueError:
            self.notice = say("That name is too long. Try a shorter one.")
            return self
        if name:
            return self._choose(name)
        self.notice = say("Type a nickname first, or tap a picture.")
        return self

    def _choose(self, name: str) -> Close:
        page = self._page
        # The last child's "working together" must not hide this child's own work.
        same = page.known_as(name) == page.learner
        page.choose(name, self._together if same else self._chose_together)
        return Close(self._interrupted)


class TurnDialog(Dialog):
    """Says whose turn it is at a station, where the children with these `names` share a tablet."""

    def __init__(self, page: Page, names: Sequence[str]) -> None:
        self._page, self._names = page, names
        self.caption = say(
            "{name}, | it is your turn. Tap your picture.", name=who.name_to_call(page.learner)
        )

    def scene(self, translator: Translator) -> Scene:
        learners = [self._page.known_as(name) for name in self._names]
        return who.turn_scene(translator, learners, self._page.learner)

    def tap(self, action: Action, typed: str) -> Close:
        return Close(Command.START)


class LanguageDialog(Dialog):
    """Offers every language under its own name, and then goes back to what was `behind` it."""

    caption = say("Choose a language.")

    def __init__(self, page: Page, behind: Dialog | None) -> None:
        self._page, self._behind = page, behind

    def scene(self, translator: Translator) -> Scene:
        stage = Stage(translator)
        boxes = stage.box.inset(8).grid(len(LANGUAGES), 250, 76)
        for language, box in zip(LANGUAGES, boxes, strict=True):
            action, name = Named(Command.LANGUAGE, language), language_name(language)
            chosen = language == translator.language
            stage.button(action, box, name, size=box.h / 3.4, chosen=chosen, language=language)
        return Scene(stage, [_BACK])

    def tap(self, action: Action, typed: str) -> Dialog | Close:
        if isinstance(action, Named):
            self._page.change(language=action.name)
        return self._behind or Close()


class AdultGate(Dialog):
    """A product to choose, which a stray tap or a small child gets wrong. It guards the options."""

    caption = say("For grown-ups: tap the answer.")

    def __init__(self, activity: Activity, seed: int) -> None:
        rng, self._activity = Random(seed), activity
        self._factors = between(rng, 3, 5), 10 * between(rng, 2, 4)
        self._product = self._factors[0] * self._factors[1]
        others = [tens for tens in range(50, 220, 10) if tens != self._product]
        self._answers = sorted([self._product, *shuffled(rng, others)[: _GATE_ANSWERS - 1]])

    def scene(self, translator: Translator) -> Scene:
        stage, (first, second) = Stage(translator), self._factors
        stage.text(f"{first} × {second} = ?", Box(20, 40, stage.width - 40, 70), 44)
        for index, answer in enumerate(self._answers):
            line, column = divmod(index, 4)
            box = row_of(4, 140 + 76 * line, stage.pick(88, 78), 64, 10, stage.width / 2)[column]
            stage.button(Option(Command.GATE_ANSWER, answer), box, answer, size=26)
        return Scene(stage, [_BACK])

    def tap(self, action: Action, typed: str) -> Dialog | Close:
        right = action == Option(Command.GATE_ANSWER, self._product)
        return OptionsDialog(self._activity) if right else Close()


class OptionsDialog(Dialog):
    """The choices that an activity keeps for adults, such as its level."""

    caption = say("Choices for grown-ups.")

    def __init__(self, activity: Activity) -> None:
        self._activity = activity

    def scene(self, translator: Translator) -> Scene:
        self._activity.draw_options(stage := Stage(translator))
        return Scene(stage, [_BACK])

    def tap(self, action: Action, typed: str) -> Close:
        if action != Command.CLOSE:
            self._activity.tap(action)
        return Close()
