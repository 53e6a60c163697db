"""Between an activity and a page: events in, scenes out, as plain JSON.

The notebook widget and the static site both talk to this, and to nothing else.
"""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from fantan_edu.activities.activity import Activity, Control, Scene
from fantan_edu.activities.stage import WIDTH, Stage
from fantan_edu.activities.who import NICKNAME, learner_art, spoken_name, who_scene
from fantan_edu.activities.wire import Wire
from fantan_edu.art.icons import icon_svg
from fantan_edu.progress.attempts import clean_name, picture_name
from fantan_edu.progress.sitting import Sitting
from fantan_edu.progress.store import Store
from fantan_edu.tutor.phrases import LANGUAGES, Phrase, Voice, say

_log = logging.getLogger(__name__)


class Host:
    """Runs one activity. At a `station`, the named learners take turns with the tablet."""

    def __init__(
        self, activity: Activity, store: Store, language: str = "", station: Sequence[str] = ()
    ) -> None:
        self.activity, self.sitting = activity, Sitting(store)
        self.revision = 0
        self._station = list(station)
        self._choosing_learner = self._group_just_chosen = False
        self._touched = False
        self._trouble: Phrase | None = None
        self._wire = Wire()
        self._shown = Scene(Stage(Voice()))
        if language:
            self.sitting.settings = replace(self.sitting.settings, language=language)
        self._language_asked = language
        if station:
            self.sitting.settings = replace(self.sitting.settings, learner=station[0], group=False)
        activity.open(self.sitting)

    def receive(self, event: Mapping[str, Any]) -> dict[str, Any]:
        """Act on an event from the page, and give the scene to show next."""
        fresh = event.get("type") != "hello" and event.get("revision") == self.revision
        if not fresh:
            # A new page, or one that is behind: nothing happens, and it gets everything again.
            self._wire.forget()
        try:
            if fresh:
                self.revision += 1
                self._trouble = None
                self._act(event)
            self._shown = self._scene()
        except Exception as error:  # a child must never meet a traceback or a dead table
            _log.debug("Fan Tan activity failed", exc_info=True)
            self._trouble = say("notice.broken", cause=f"{type(error).__name__}: {error}")
            self._shown.tick = None
        return self._message(self._shown)

    def _scene(self) -> Scene:
        return who_scene(self.sitting.settings) if self._choosing_learner else self.activity.scene()

    def _act(self, event: Mapping[str, Any]) -> None:
        kind, target = event.get("type"), str(event.get("id"))
        if kind == "tick" and self._shown.tick is not None:
            self.activity.tick()
        elif kind == "text" and self._shown.stage.find(target):
            enter = self._enter_nickname if self._choosing_learner else self.activity.enter
            enter(str(event.get("text", "")))
        elif kind == "tap":
            self._tap(target)
        elif kind == "drop" and (card := self._shown.stage.find(target)):
            if not card.chosen:
                self._tap(target)
                self._shown = self._scene()
            self._tap(str(event.get("onto")))

    def _tap(self, target: str) -> None:
        item, settings = self._shown.stage.find(target), self.sitting.settings
        controls = [*self._shown.controls, *self._settings_controls()]
        if not ((item and item.tap) or any(c.id == target and c.enabled for c in controls)):
            return
        if target == "!language":
            self._language_asked = ""
            self.sitting.change(language=LANGUAGES[LANGUAGES.index(settings.language) - 1])
        elif target in ("!light", "!dark"):
            self.sitting.change(theme=target[1:])
        elif target == "!mute":
            self.sitting.change(muted=not settings.muted)
        elif target == "!group":
            self.sitting.change(group=not settings.group)
            self._group_just_chosen = not settings.group
        elif target == "!who" and self._station:
            self._pass_tablet()
        elif target == "!who":
            self._choosing_learner, self._group_just_chosen = True, False
        elif self._choosing_learner:
            self._choose(target)
        elif self._catch_up(target):
            self.activity.tap(target)
            if self.activity.turn_over and len(self._station) > 1:
                self._pass_tablet()

    def _pass_tablet(self) -> None:
        self._station.append(self._station.pop(0))
        self.sitting.settings = replace(self.sitting.settings, learner=self._station[0])
        self.activity.open(self.sitting)

    def _catch_up(self, target: str) -> bool:
        """On the first tap, adopt what was chosen in another activity on the same page."""
        if self._touched or self._station:
            return True
        self._touched = True
        before, stored = self.sitting.settings, self.sitting.stored_settings()
        if self.sitting.shelf.notice is None:
            self.sitting.settings = replace(
                stored, language=self._language_asked or stored.language
            )
        if self.sitting.settings.learner == before.learner:
            return True
        self.activity.open(self.sitting)
        # The tap still counts if the newcomer's first screen has the same button.
        return self._scene().stage.find(target) is not None

    def _choose(self, target: str) -> None:
        if target == "!close":
            self._choosing_learner = False
        elif target != NICKNAME:
            picture = target.removeprefix("who:")
            self._become(picture and picture_name(picture))

    def _enter_nickname(self, typed: str) -> None:
        try:
            name = clean_name(typed)
        except ValueError:
            self._trouble = say("notice.long_name")
        else:
            self._become(name)

    def _become(self, learner: str) -> None:
        self._choosing_learner = False
        if learner != self.sitting.settings.learner:
            # The last child's "working together" must not hide this child's own work.
            self.sitting.change(learner=learner, group=self._group_just_chosen)
            self.activity.open(self.sitting)

    def _settings_controls(self) -> list[Control]:
        muted = self.sitting.settings.muted
        return [
            Control(
                "!mute", "mute" if muted else "speak", say(f"bar.{'unmute' if muted else 'mute'}")
            ),
            Control("!language", "language", say("bar.other_language")),
            # Only the page knows which theme "auto" came to, so it shows one of these two.
            Control("!dark", "theme", say("bar.dark")),
            Control("!light", "theme", say("bar.light")),
            Control(
                "!who", "", say("who.change"), not (self._station and self.activity.seats_everyone)
            ),
        ]

    def _message(self, scene: Scene) -> dict[str, Any]:
        activity, settings, voice = self.activity, self.sitting.settings, self.activity.voice

        def control_fields(control: Control) -> dict[str, Any]:
            if control.id != "!who":
                art, text = icon_svg(control.icon), voice(control.text)
            else:
                art = icon_svg("group") if settings.group else learner_art(settings.learner)
                text = voice(spoken_name(settings.learner))
            flags = {"enabled": control.enabled, "primary": control.primary}
            return {"id": control.id, "art": self._wire.picture(art), "text": text, **flags}

        notice = self._trouble or self.sitting.shelf.notice
        caption = say("who.question") if self._choosing_learner else activity.caption
        return {
            "revision": self.revision,
            "size": [WIDTH, scene.stage.height],
            "items": self._wire.items(scene.stage.items),
            "controls": [control_fields(control) for control in scene.controls],
            "settings": [control_fields(control) for control in self._settings_controls()],
            "repeat": control_fields(Control("!repeat", "repeat", say("bar.repeat"))),
            "caption": voice(caption),
            "said": activity.captions_said,
            "notice": voice(notice) if notice else "",
            "lost": voice(say("notice.lost")),
            "tick": scene.tick,
            "progress": scene.progress,
            "large": scene.large,
            "name": activity.name,
            "tone": activity.tone,
            "language": settings.language,
            "theme": settings.theme,
            "muted": settings.muted,
            "art": self._wire.new_pictures(),
        }
