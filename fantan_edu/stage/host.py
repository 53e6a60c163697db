"""Between an activity and a page: events in, scenes out, as plain JSON.

The notebook widget and the static site both talk to this, and to nothing else.
"""

import logging
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Any

from fantan_edu.art.icons import POINTING_HAND, icon_svg
from fantan_edu.progress.page import Page
from fantan_edu.progress.sitting import Sitting
from fantan_edu.records.names import clean_name
from fantan_edu.stage import who
from fantan_edu.stage.actions import Action, Command, Named, Option
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.stage.adult_gate import BACK, AdultGate
from fantan_edu.stage.encoder import SceneEncoder
from fantan_edu.stage.stage import BOTH_SHAPES, Stage
from fantan_edu.stage.station import Station
from fantan_edu.tutor.phrases import Phrase, Translator, say

NEWS = "news"  # no page's event: it asks for what has changed since the last scene
_log = logging.getLogger(__name__)


class Screen(Enum):
    ACTIVITY = auto()
    WHO = auto()
    TURN = auto()
    DOOR = auto()
    OPTIONS = auto()


class Host:
    """Runs one activity on a page.

    A `language` holds for this table until someone chooses one for the page. At a `station`,
    the named learners take turns with the tablet.
    """

    def __init__(
        self, activity: Activity, page: Page, language: str = "", station: Sequence[str] = ()
    ) -> None:
        self.activity, self.page, self.sitting = activity, page, Sitting(page, language)
        self.revision, self._acted = 0, False
        self._station = Station(station, page.records) if station else None
        self._group = False  # what the pictures' screen shows as chosen
        self._interrupted: Action | None = None  # the tap that had to wait for who is playing
        self._trouble: Phrase | None = None
        self._door, self._choices = AdultGate(0), who.Choices([], {}, "")
        self._wire = SceneEncoder()
        self._shown = Scene(Stage(Translator()))
        self._open()

    def receive(self, event: Mapping[str, Any]) -> dict[str, Any]:
        """Act on an event from the page, and give the scene to show next."""
        try:
            self.page.follow_changes()
            if event.get("shape") in BOTH_SHAPES:
                self.activity.turn_to(event["shape"])
            if "tab" in event:
                self.page.return_to(event["tab"])
            if self.page.tab != self._opened_for:
                # Another table or a teacher has changed the learner, so her last tap is stale.
                self.revision += 1
                self._open()
            if (
                "tab" in event
                and self.activity.asks_who_first
                and not (self._station or self._acted)
            ):
                self._ask_who(None)
            if event.get("type") != "hello" and event.get("revision") == self.revision:
                self.revision += 1
                self._trouble = None
                self._acted = True
                self._act(event)
            elif event.get("type") != NEWS:
                # A new page, or one that is behind: nothing happens, and it gets everything again.
                self._wire.forget()
            self._shown = self._scene()
        except Exception as error:  # a child must never meet a traceback or a dead table
            _log.exception("The activity %s failed", self.activity.name)
            self._trouble = say("notice.broken", cause=f"{type(error).__name__}: {error}")
            self._shown.tick = None
        return self._message(self._shown)

    def _open(self) -> None:
        """Show the place of whoever is playing now."""
        self._screen = Screen.ACTIVITY
        if self._station:
            self.page.seat(self.page.enrol(self._station.name))
            if not self.activity.seats_everyone:
                self._screen = Screen.TURN
        self._opened_for = self.page.tab
        self.activity.open(self.sitting)

    def _scene(self) -> Scene:
        translator, page = self.activity.translator, self.page
        any_shape = translator._replace(tall=self.activity.space == "tall")
        if self._screen is Screen.WHO:
            return who.who_scene(any_shape, self._choices, page.learner, page.settings.group)
        if self._screen is Screen.TURN and self._station:
            learners = [page.known_as(name) for name in self._station.names]
            return who.turn_scene(any_shape, learners, page.learner)
        if self._screen is Screen.DOOR:
            return self._door.scene(Stage(any_shape))
        if self._screen is Screen.OPTIONS:
            self.activity.draw_options(stage := Stage(any_shape))
            return Scene(stage, [BACK])
        return self.activity.scene()

    def _caption(self) -> Phrase:
        if self._screen is Screen.WHO:
            return who.question(self._choices.class_title)
        if self._screen is Screen.TURN:
            return say("who.station_turn", name=who.spoken_name(self.page.learner))
        if self._screen is Screen.DOOR:
            return say("bar.door")
        return say("bar.choices") if self._screen is Screen.OPTIONS else self.activity.caption

    def _act(self, event: Mapping[str, Any]) -> None:
        id, typed = str(event.get("id")), str(event.get("text") or "")
        match event.get("type"):
            case "tick" if self._shown.tick is not None:
                self.activity.tick()
            case "text" if self._shown.stage.find(id):
                self._enter(typed)
            case "tap":
                self._tap(id, typed)
            case "drag" if (card := self._shown.stage.find(id)) and card.loose:
                self.activity.drag(card.action, float(event["across"]), float(event["down"]))
            case "drop" if card := self._shown.stage.find(id):
                if not card.chosen:
                    self._tap(id)
                    self._shown = self._scene()
                self._tap(str(event.get("onto")))

    def _tap(self, id: str, typed: str = "") -> None:
        """`typed` is whatever stands in the scene's entry box, not yet entered."""
        controls = [*self._shown.controls, *self._settings_controls()]
        action, settings = Scene(self._shown.stage, controls).action_for(id), self.page.settings
        match action:
            case None:
                return
            case Command.LANGUAGE:
                self.page.change(language="es" if self.sitting.language == "en" else "en")
            case Command.LIGHT:
                self.page.change(theme="light")
            case Command.DARK:
                self.page.change(theme="dark")
            case Command.MUTE:
                self.page.change(muted=not settings.muted)
            case Command.GROUP:
                self._group = not settings.group
                self.page.change(group=self._group)
            case Command.WHO if self._station and self._shown.stage.find(action):
                self._tap_if_offered(Command.START)  # her own picture on a cover
            case Command.WHO if self._station:
                self._pass_tablet(self._station)
            case Command.WHO:
                self._ask_who(None)
            case Command.ADULTS:
                self._screen, self._door = Screen.DOOR, AdultGate(self.revision)
            case Option(Command.GATE_ANSWER) if action == self._door.key:
                self._screen = Screen.OPTIONS
            case Command.CLOSE | Option(Command.GATE_ANSWER):
                self._screen = Screen.ACTIVITY
            case who.NICKNAME_DONE:
                self._enter(typed)
            case Named("who") if self._screen is Screen.WHO:
                self._become(self._choices.name_for(action))
            case Command.START if self._screen is Screen.TURN:
                self._screen = Screen.ACTIVITY
                self._tap_if_offered(action)
            case _ if self._screen is Screen.OPTIONS:
                self._screen = Screen.ACTIVITY
                self._tap_activity(action)
            case _ if self._screen is Screen.ACTIVITY:
                if not typed or self.activity.enter(typed):
                    self._tap_activity(action)

    def _tap_activity(self, action: Action) -> None:
        if not self.page.knows_who and self.activity.needs_learner(action):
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
        self._choices = who.Choices.on(self.page)
        self._screen, self._interrupted, self._group = Screen.WHO, interrupted, False

    def _enter(self, typed: str) -> None:
        if self._screen is Screen.ACTIVITY:
            self.activity.enter(typed)
        if self._screen is not Screen.WHO:
            return
        try:
            name = clean_name(typed)
        except ValueError:
            self._trouble = say("notice.long_name")
            return
        if name:
            self._become(name)
        else:
            self._trouble = say("notice.no_name")

    def _become(self, name: str) -> None:
        page = self.page
        # The last child's "working together" must not hide this child's own work.
        same = page.known_as(name) == page.learner
        page.choose(name, page.settings.group if same else self._group)
        self._screen = Screen.ACTIVITY
        if self.page.tab != self._opened_for:
            self._open()
        self._tap_if_offered(self._interrupted)

    def _settings_controls(self) -> list[Control]:
        if self.page.settings.muted:
            sound = Control(Command.MUTE, "mute", say("bar.unmute"))
        else:
            sound = Control(Command.MUTE, "speak", say("bar.mute"))
        # Only the page knows which theme "auto" came to, so it shows one of these two.
        themes = [
            Control(Command[theme.upper()], "theme", say(f"bar.{theme}"))
            for theme in ("dark", "light")
        ]
        door = Control(
            Command.ADULTS, "sliders", say("bar.grown_ups"), self._screen is Screen.ACTIVITY
        )
        fixed_seats = self._station is not None and self.activity.seats_everyone
        return [
            sound,
            Control(Command.LANGUAGE, "language", say("bar.other_language")),
            *(themes if self._screen is Screen.OPTIONS else [door]),
            Control(Command.WHO, "person", say("who.change"), not fixed_seats),
        ]

    def _control_fields(self, control: Control) -> dict[str, Any]:
        settings, translator = self.page.settings, self.activity.translator
        art, text = icon_svg(control.icon), translator(control.text)
        if control.action == Command.WHO and self.page.knows_who:
            art = icon_svg("group") if settings.group else who.learner_art(self.page.learner)
            text = translator(who.spoken_name(self.page.learner))
        return {
            "id": str(control.action),
            "art": self._wire.picture(art),
            "text": text,
            "enabled": control.enabled,
            "primary": control.primary,
            "pressed": control.pressed,
            "hand": self._wire.picture(POINTING_HAND) if control.pointed else None,
        }

    def _message(self, scene: Scene) -> dict[str, Any]:
        activity, settings, translator = self.activity, self.page.settings, self.activity.translator
        notice = self._trouble or self.page.notice
        return {
            "revision": self.revision,
            "size": [scene.stage.width, scene.stage.height],
            "shape": scene.stage.shape,
            "turn": "" if scene.stage.shape == activity.space else translator(say("notice.turn")),
            "items": self._wire.items(scene.stage.items),
            "controls": [self._control_fields(control) for control in scene.controls],
            "settings": [self._control_fields(control) for control in self._settings_controls()],
            "repeat": self._control_fields(Control(Command.REPEAT, "repeat", say("bar.repeat"))),
            "silent": self._control_fields(
                Control(Command.SILENT, "mute", say("bar.no_voice"), False)
            ),
            "caption": translator(self._caption()),
            "said": activity.captions_said,
            "notice": translator(notice) if notice else "",
            "lost": translator(say("notice.lost")),
            "lostInNotebook": translator(say("notice.lost_in_notebook")),
            "tick": scene.tick,
            "progress": scene.progress,
            "large": scene.large,
            "name": activity.name,
            "tone": activity.tone,
            "language": translator.language,
            "theme": settings.theme,
            "muted": settings.muted,
            "tab": "" if self._station else self.page.tab,
            "unsaved": bool(self.page.records.store.failure),
            "art": self._wire.new_pictures(),
        }
