"""Items and controls as the plain data that the page draws."""

from dataclasses import fields
from typing import Any

from fantan_edu.activities.stage import Item

_DEFAULTS = [(field.name, field.default) for field in fields(Item)]
_MOST_PICTURES = 2000


class Wire:
    """Remembers what one page has been sent, so that each picture crosses only once."""

    def __init__(self) -> None:
        self._pictures: dict[str, int] = {}
        self._unsent: dict[int, str] = {}
        self._count = 0
        self._last: dict[str, tuple[Item, dict[str, Any]]] = {}

    def forget(self) -> None:
        """Send everything again, as for a page that has just opened."""
        self._pictures.clear()
        self._last.clear()

    def picture(self, art: str) -> int:
        """The number that stands for a picture."""
        if art not in self._pictures:
            self._count += 1
            self._pictures[art], self._unsent[self._count] = self._count, art
        return self._pictures[art]

    def new_pictures(self) -> dict[int, str]:
        """The pictures that have been given numbers since the last call."""
        unsent, self._unsent = self._unsent, {}
        if len(self._pictures) > _MOST_PICTURES:
            self.forget()
        return unsent

    def items(self, items: list[Item]) -> list[dict[str, Any]]:
        """Each item's fields, without those that are at their defaults."""
        last = self._last
        self._last = {
            item.id: known if (known := last.get(item.id)) and known[0] == item else self._new(item)
            for item in items
        }
        return [self._last[item.id][1] for item in items]

    def _new(self, item: Item) -> tuple[Item, dict[str, Any]]:
        data = {name: value for name, usual in _DEFAULTS if (value := getattr(item, name)) != usual}
        data["box"] = [round(edge, 1) for edge in item.box]
        if item.art:
            data["art"] = self.picture(item.art)
        return item, data
