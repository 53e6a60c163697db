"""Items and controls as the plain data that the page draws."""

from typing import Any

from fantan_edu.stage.stage import Item

_MOST_KEPT = 2000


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
        last, self._last = self._last, {item.id: item for item in items}
        return [item.id if last.get(item.id) == item else self._fields(item) for item in items]

    def _fields(self, item: Item) -> dict[str, Any]:
        data = {
            name: value
            for name, usual in Item._field_defaults.items()
            if (value := getattr(item, name)) != usual
        }
        data.update(id=item.id, box=[round(edge, 1) for edge in item.box])
        if item.art:
            data["art"] = self.picture(item.art)
        return data
