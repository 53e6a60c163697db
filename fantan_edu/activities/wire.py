"""Items and controls as the plain data that the page draws."""

from dataclasses import fields
from operator import attrgetter
from typing import Any

from fantan_edu.activities.stage import Item

_DEFAULTS = {field.name: field.default for field in fields(Item)}
_VALUES = attrgetter(*_DEFAULTS)
_MOST_KEPT = 2000


class Wire:
    """Remembers what one page has been sent, so that only what is new has to cross."""

    def __init__(self) -> None:
        self._pictures: dict[str, int] = {}
        self._unsent: dict[int, str] = {}
        self._count = 0
        self._items: dict[tuple[Any, ...], dict[str, Any]] = {}
        self._last: dict[str, dict[str, Any]] = {}

    def forget(self) -> None:
        """Send everything again, as for a page that has just opened."""
        self._pictures.clear()
        self._items.clear()

    def picture(self, art: str) -> int:
        """The number that stands for a picture."""
        if art not in self._pictures:
            self._count += 1
            self._pictures[art], self._unsent[self._count] = self._count, art
        return self._pictures[art]

    def new_pictures(self) -> dict[int, str]:
        """The pictures that have been given numbers since the last call."""
        unsent, self._unsent = self._unsent, {}
        if len(self._pictures) > _MOST_KEPT:
            self.forget()
        return unsent

    def items(self, items: list[Item]) -> list[dict[str, Any] | str]:
        """Each item's fields that are not at their defaults; or its id, if it has not changed."""
        if len(self._items) > _MOST_KEPT:
            self._items.clear()
        now = [self._items.get(values) or self._new(values) for values in map(_VALUES, items)]
        last, self._last = self._last, {data["id"]: data for data in now}
        return [data["id"] if last.get(data["id"]) is data else data for data in now]

    def _new(self, values: tuple[Any, ...]) -> dict[str, Any]:
        pairs = zip(_DEFAULTS.items(), values, strict=True)
        data = {name: value for (name, usual), value in pairs if value != usual}
        data["box"] = [round(edge, 1) for edge in data["box"]]
        if "art" in data:
            data["art"] = self.picture(data["art"])
        self._items[values] = data
        return data
