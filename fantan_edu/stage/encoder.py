"""Scenes as the plain data that the page draws."""

from functools import lru_cache
from typing import Any

from fantan_edu.art.icons import POINTING_HAND, icon_svg
from fantan_edu.stage.actions import Command
from fantan_edu.stage.activity import Control, Scene
from fantan_edu.stage.stage import Box, Item
from fantan_edu.tutor.phrases import Translator, say

Message = dict[str, Any]
_REPEAT = Control(Command.REPEAT, "repeat", say("Say it again"))
_SILENT = Control(Command.SILENT, "mute", say("No voice"), enabled=False)
_MOST_KEPT = 2000
_DEFAULTS = tuple(Item._field_defaults.items())


class SceneEncoder:
    """Remembers what one page has been sent, so that only what is new has to cross."""

    def __init__(self) -> None:
        self._pictures: dict[str, int] = {}
        self._unsent: dict[int, str] = {}
        self._count = 0
        self._last: dict[str, Item] = {}

    def forget(self) -> None:
        """Send everything again, as for a page that has just opened."""
        self._pictures.clear()
        self._last.clear()

    def encode(self, scene: Scene, settings: list[Control], translator: Translator) -> Message:
        """The fields of a message that draw this scene, with the settings' buttons beside it."""
        return {
            "size": [scene.stage.width, scene.stage.height],
            "shape": scene.stage.shape,
            "items": self._items(scene.stage.items),
            "controls": [self.control(control, translator) for control in scene.controls],
            "settings": [self.control(control, translator) for control in settings],
            "repeat": self.control(_REPEAT, translator),
            "silent": self.control(_SILENT, translator),
            "lost": translator(
                say(
                    "No answer yet. If this lasts, check that Fan Tan is still running and reload "
                    "the page; your game is saved."
                )
            ),
            "lostInNotebook": translator(
                say("No answer yet. If this lasts, run this cell again; your work is kept.")
            ),
            "noText": translator(say("The lesson's text has not arrived. Check the connection.")),
            "tick": scene.tick,
            "progress": scene.progress,
            "large": scene.large,
            "lesson": scene.lesson and scene.lesson.fields(),
            "journal": scene.journal and scene.journal.fields(translator),
            "language": translator.language,
            "art": self._new_pictures(),  # last, once every picture has its number
        }

    def control(self, control: Control, translator: Translator) -> Message:
        """One button. Its picture goes with the next scene that is encoded."""
        return {
            "id": str(control.action),
            "art": self._picture(control.art or icon_svg(control.icon)),
            "text": translator(control.text),
            "enabled": control.enabled,
            "primary": control.primary,
            "pressed": control.pressed,
            "hand": self._picture(POINTING_HAND) if control.pointed else None,
            **({"language": control.language} if control.language else {}),
        }

    def _picture(self, art: str) -> int:
        """The number that stands for a picture."""
        if art not in self._pictures:
            self._count += 1
            self._pictures[art], self._unsent[self._count] = self._count, art
        return self._pictures[art]

    def _new_pictures(self) -> dict[int, str]:
        """The pictures that have been given numbers since the last call."""
        unsent, self._unsent = self._unsent, {}
        if len(self._pictures) > _MOST_KEPT:
            self.forget()
        return unsent

    def _items(self, items: list[Item]) -> list[dict[str, Any] | str]:
        """Each item's fields that are not at their defaults; or its id, if it has not changed."""
        last, self._last = self._last, {item.id: item for item in items}
        return [item.id if last.get(item.id) == item else self._fields(item) for item in items]

    def _fields(self, item: Item) -> dict[str, Any]:
        looks = zip(_DEFAULTS, item[-len(_DEFAULTS) :], strict=True)
        data: dict[str, Any] = {name: value for (name, usual), value in looks if value != usual}
        data.update(id=item.id, box=_rounded(item.box))
        if item.art:
            data["art"] = self._picture(item.art)
        return data


@lru_cache(maxsize=8192)
def _rounded(box: Box) -> tuple[float, ...]:
    """Cached, because rounding is slow and most scenes use the same few boxes."""
    return tuple(round(edge, 1) for edge in box)
