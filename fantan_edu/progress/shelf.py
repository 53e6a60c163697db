"""Versioned records in a store, kept so that no failure of the store stops play."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from fantan_edu.files import NewerFormatError, check_format, parse_json
from fantan_edu.progress.store import MAX_RECORD_BYTES, Store, unique_id
from fantan_edu.tutor.phrases import Phrase, say

T = TypeVar("T")
VERSIONS = {
    "settings": 2,
    "practice": 1,
    "memory": 1,
    "table": 1,
    "taught": 1,
    "seats": 1,
    "mat": 1,
    "score-pad": 2,
    "same-child": 1,
    "station": 1,
    "route": 1,
    "trail": 1,
    "class": 1,
    "classes": 1,
    "running": 1,
}


class Shelf:
    """Reads and writes records, and leaves a `notice` for the adult when it cannot."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.notice: Phrase | None = None
        self._untouchable: set[str] = set()
        self._unsaved: dict[str, str] = {}

    def load(self, key: str, kind: str, build: Callable[[dict[str, Any]], T]) -> T | None:
        """What `build` makes of a record; None if there is none or it cannot be used."""
        text = None
        try:
            text = self._unsaved.get(key) or self.store.read(key)
            if text is None:
                return None
            record = parse_json(text, MAX_RECORD_BYTES, "record")
            return build(check_format(record, f"fantan-{kind}", VERSIONS[kind], "record"))
        except NewerFormatError:
            self._untouchable.add(key)
            self.notice = say("notice.newer", key=key)
        except (OSError, ArithmeticError, LookupError, TypeError, ValueError, AttributeError):
            self.notice = say("notice.damaged", key=key)
            if text is not None and self.write(f"damaged/{unique_id()}.txt", text):
                self.delete(key)
            else:
                self._untouchable.add(key)
        return None

    def save(self, key: str, kind: str, **fields: object) -> bool:
        """Keep a record, and say whether that worked."""
        record = {"format": f"fantan-{kind}", "version": VERSIONS[kind], **fields}
        return self.write(key, json.dumps(record))

    def write(self, key: str, text: str) -> bool:
        """Keep some text, and say whether that worked. If not, it waits to be tried again."""
        if key in self._untouchable:
            return False
        try:
            self.store.write(key, text)
        except OSError as error:
            self._unsaved[key] = text
            self.notice = say("notice.not_saved", cause=error.strerror or str(error))
            return False
        self._unsaved.pop(key, None)
        if self.notice and self.notice.key == "notice.not_saved" and not self._unsaved:
            self.notice = None
        return True

    def is_gone(self, key: str) -> bool:
        """Is there certainly no such record, kept or waiting to be kept?"""
        try:
            return key not in self._unsaved and self.store.read(key) is None
        except (OSError, ValueError):
            return False

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def save_what_failed(self) -> None:
        """Try again to keep whatever could not be kept, for as long as that works."""
        for key, text in list(self._unsaved.items()):
            if not self.write(key, text):
                return

    def delete(self, key: str) -> None:
        """Forget a record."""
        self._unsaved.pop(key, None)
        try:
            self.store.delete(key)
        except OSError as error:
            self.notice = say("notice.not_saved", cause=error.strerror or str(error))

    def names(self, folder: str) -> list[str]:
        """The keys in a folder; none if it cannot be read."""
        try:
            waiting = [key for key in self._unsaved if key.startswith(f"{folder}/")]
            return sorted({*self.store.names(folder), *waiting})
        except OSError:
            self.notice = say("notice.damaged", key=folder)
            return []
