"""Between an activity and a page: events in, scenes out, as plain JSON.

The notebook's widget, the servers' sockets and the static site all talk to this alone.
"""

import logging
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from fantan_edu.learner_code import FunctionProblem
from fantan_edu.progress.page import Page
from fantan_edu.progress.sitting import Sitting
from fantan_edu.records.attempts import Kind
from fantan_edu.records.journal import MAX_CHARACTERS
from fantan_edu.stage.actions import Action, Command
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.stage.dialogs import AdultGate, Close, Dialog, LanguageDialog, TurnDialog, WhoDialog
from fantan_edu.stage.encoder import Message, SceneEncoder
from fantan_edu.stage.settings_bar import change_setting, learner_control, settings_controls
from fantan_edu.stage.sounds import sound_between
from fantan_edu.stage.stage import SHAPES, Stage
from fantan_edu.stage.station import Station
from fantan_edu.tutor.phrases import Phrase, Translator, say, say_plural
from fantan_edu.tutor.speech import VOICED, speech_for

NEWS = "news"  # no page's event: it asks for what has changed since the last scene
WRITE = "write"  # it needs no revision, and makes no tap stale
_log = logging.getLogger(__name__)


class Host:
    """Runs one activity on a page, and passes each event to it or to the dialog in front of it.

    A `language` holds for this table until someone chooses one for the page. At a `station`,
    the named learners take turns with the tablet. `boxes` names those of the journals, which
    are all that a page may write in.
    """

    has_adults_menu = True

    def __init__(
        self,
        activity: Activity,
        page: Page,
        language: str = "",
        station: Sequence[str] = (),
        boxes: Collection[str] = (),
    ) -> None:
        self.activity, self.page, self.sitting = activity, page, Sitting(page, language)
        self.revision, self._must_ask = 0, activity.asks_who_first and not station
        self._station = Station(station, page.records) if station else None
        self._boxes = boxes
        self._dialog: Dialog | None = None
        self._error: Phrase | None = None
        self._encoder = SceneEncoder()
        self._shown = Scene(Stage(Translator()))
        self._open()

    def receive(self, event: Mapping[str, Any]) -> Message:
        """Act on an event from the page, and give the scene to show next."""
        written, before = None, self._shown.stage
        try:
            self._follow_page(event)
            if event.get("type") == WRITE:
                written = self._write(event)
            elif event.get("type") != "hello" and event.get("revision") == self.revision:
                self.revision += 1
                self._error = None
                self._act(event)
                self.activity.note_if_finished()
            elif event.get("type") != NEWS:
                # A new page, or one that is behind: nothing happens, and it gets everything again.
                self._encoder.forget()
            self._shown = self._scene()
        except Exception as error:  # a child must never meet a traceback or a dead table
            _log.exception("The activity %s failed", self.activity.name)
            self._error = self._describe(error)
            self._shown.tick = None
        printout, self.activity.printout = self.activity.printout, ""
        sound = "" if event.get("type") == "hello" else sound_between(before, self._shown.stage)
        return {**self._message(), "written": written, "printout": printout, "sound": sound}

    def _write(self, event: Mapping[str, Any]) -> tuple[str, str] | None:
        """Keep what stands in a box of her journal, and give back the box's name and that text.

        Her words are kept whatever is on show by now, but only if the page is still hers.
        """
        name, text = str(event.get("id")), str(event.get("text") or "")
        learner, self._error = self.page.learner, None
        if not (learner and event.get("writer") == learner.id and name in self._boxes):
            return None
        if len(text) > MAX_CHARACTERS:
            self._error = say_plural(
                "That was not saved. A box holds {count} character.",
                "That was not saved. A box holds {count} characters.",
                count=MAX_CHARACTERS,
            )
            return None
        self.sitting.add_to_journal(Kind.WROTE, name, text)
        return name, text

    def _follow_page(self, event: Mapping[str, Any]) -> None:
        """Take in the page's shape and time zone, and any change of learner."""
        self.page.follow_changes()
        self.page.set_zone(event.get("zone"))
        if event.get("shape") in SHAPES:
            self.activity.turn_to(event["shape"])
        if "tab" in event:
            self.page.return_to(event["tab"])
        if self.page.tab != self._opened_for:
            # Another table or a teacher has changed the learner, so her last tap is stale.
            self.revision += 1
            self._open()
        if event.get("type") != "tick" and self.activity.follow_record():
            self.revision += 1
        if self._must_ask and not self._dialog:
            self._ask_who(None)

    def _open(self) -> None:
        """Show the place of whoever is playing now."""
        self._dialog = None
        if self._station:
            self.page.set_learner(self.page.enrol(self._station.name))
            if not self.activity.seats_everyone:
                self._dialog = TurnDialog(self.page, self._station.names)
        self._must_ask |= self.activity.asks_who_first and not self.page.knows_who
        self._opened_for = self.page.tab
        self.activity.open(self.sitting)

    def _scene(self) -> Scene:
        if self._dialog is None:
            return self.activity.scene()
        return self._dialog.scene(self.activity.translator)

    def _act(self, event: Mapping[str, Any]) -> None:
        id, typed = str(event.get("id")), str(event.get("text") or "")
        item = self._shown.stage.find(id)
        match event.get("type"):
            case "tick" if self._shown.tick is not None:
                self.activity.tick()
            case "text" if item and self._dialog:
                self._tap(id, typed)
            case "text" if item:
                self.activity.enter(typed)
            case "tap":
                self._tap(id, typed)
            case "drag" if item and item.loose:
                self.activity.drag(item.action, float(event["across"]), float(event["down"]))
            case "drop" if item:
                if not item.chosen:
                    self._tap(id)
                    self._shown = self._scene()
                self._tap(str(event.get("onto")))

    def _tap(self, id: str, typed: str = "") -> None:
        """`typed` is whatever stands in the scene's entry box, not yet entered."""
        action = self._shown.action_for(id, also=self._settings())
        if action is None or change_setting(self.sitting, action):
            return
        if action == Command.WHO:
            self._tap_who()
        elif action == Command.ADULTS:
            self._dialog = AdultGate(self.activity, seed=self.revision)
        elif action == Command.LANGUAGE and not isinstance(self._dialog, LanguageDialog):
            self._dialog = LanguageDialog(self.page, behind=self._dialog)
        elif self._dialog:
            self._show_next(self._dialog.tap(action, typed))
        elif not typed or self.activity.enter(typed):
            self._tap_activity(action)

    def _tap_who(self) -> None:
        if self._station is None:
            self._ask_who(None)
        elif self._shown.stage.find(Command.WHO):  # her own picture, on an activity's cover
            self._tap_if_offered(Command.START)
        else:
            self._pass_tablet(self._station)

    def _show_next(self, following: Dialog | Close) -> None:
        if isinstance(following, Dialog):
            self._dialog = following
            return
        self._dialog = None
        # Until she has said who she is, the activity was only standing behind the pictures.
        if self.page.tab != self._opened_for or self._must_ask:
            self._must_ask = False
            self._open()
        if not (following.then and self.activity.needs_name(following.then)):
            self._tap_if_offered(following.then)
        elif self.page.learner:
            self.activity.tap(following.then)

    def _tap_activity(self, action: Action) -> None:
        unknown = not self.page.knows_who and self.activity.needs_learner(action)
        if unknown or (not self.page.learner and self.activity.needs_name(action)):
            self._ask_who(action)
            return
        self.activity.tap(action)
        if self._station and self.activity.turn_over and len(self._station.names) > 1:
            self._pass_tablet(self._station)

    def _tap_if_offered(self, action: Action | None) -> None:
        if action and self.activity.scene().action_for(str(action)):
            self._tap_activity(action)

    def _pass_tablet(self, station: Station) -> None:
        station.pass_on()
        self._open()

    def _ask_who(self, interrupted: Action | None) -> None:
        self._dialog = WhoDialog(self.page, interrupted, may_close=not self._must_ask)
        if interrupted and self.activity.needs_name(interrupted):
            self._dialog.caption = say("Pick your picture, so that what you write is kept.")

    def _settings(self) -> list[Control]:
        fixed_seats = self._station is not None and self.activity.seats_everyone
        return settings_controls(
            self.sitting,
            self._dialog,
            may_change_learner=not fixed_seats,
            has_adults_menu=self.has_adults_menu,
        )

    def _shows_learner(self) -> bool:
        """Is her picture shown beside the caption? It is where children take turns."""
        return self.activity.asks_who_first and not self._dialog

    def _player(self, translator: Translator) -> Message | None:
        if not self._shows_learner():
            return None
        return self._encoder.control(learner_control(self.page), translator)

    def _describe(self, error: Exception) -> Phrase:
        if isinstance(error, FunctionProblem):
            # Translators: Leave this as it is. It holds what a learner's own code has reported.
            return say("{words}", words=str(error))
        return say(
            "Something went wrong in Fan Tan, and it is not your fault. "
            "Try again, or reload the page. ({cause})",
            cause=f"{type(error).__name__}: {error}",
        )

    def _message(self) -> Message:
        activity, page, dialog = self.activity, self.page, self._dialog
        translator = activity.translator
        caption = (dialog or activity).caption
        speech = speech_for(caption, translator)
        notice = self._error or (dialog and dialog.notice) or page.notice
        return {
            "revision": self.revision,
            "caption": translator(caption),
            "speech": {
                "words": speech.words,
                "clips": speech.clips if translator.language in VOICED else [],
                "language": translator.language,
            },
            "said": activity.captions_said,
            "notice": translator(notice) if notice else "",
            "name": activity.name,
            "tone": activity.tone,
            "theme": page.settings.theme,
            "muted": page.settings.muted,
            "tab": "" if self._station else page.tab,
            "writer": page.learner.id,
            "player": self._player(translator),
            "unsaved": bool(page.records.store.failure),
            **self._encoder.encode(self._shown, self._settings(), translator),
        }
