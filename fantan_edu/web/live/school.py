"""What a teacher's computer keeps for all her classes: their titles, the code and her token."""

import secrets
from dataclasses import asdict, dataclass, field
from typing import Any

from fantan_edu.progress.attempts import clean_name, identity
from fantan_edu.progress.store import FolderStore, workspace
from fantan_edu.tutor.phrases import Voice
from fantan_edu.web.live.classroom import Classroom
from fantan_edu.web.live.limits import Guesses
from fantan_edu.web.running_class import classes_shelf

CODE_DIGITS = 6
FIRST = "1"
_KEY = "classes.json"


def new_code() -> str:
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


@dataclass
class Keys:
    """`titles` are by class number, and `current` is the class in the room."""

    code: str = field(default_factory=new_code)
    token: str = field(default_factory=lambda: secrets.token_hex(24))
    titles: dict[str, str] = field(default_factory=lambda: {FIRST: "My class"})
    current: str = FIRST

    @staticmethod
    def from_record(record: dict[str, Any]) -> "Keys":
        titles = {str(int(number)): clean_name(name) for number, name in record["titles"].items()}
        keys = Keys(record["code"], record["token"], titles, record["current"])
        if not (keys.code.isdecimal() and keys.token.isalnum() and keys.current in titles):
            raise ValueError("the code, the token or the class is damaged")
        return keys


def class_folder(number: str) -> FolderStore:
    """The first class shares the workspace's records. Another's Fox is another child."""
    return FolderStore(None if number == FIRST else workspace() / "classes" / number)


class School:
    """One class is in the room at a time. `origins` are where the tablets can find it."""

    def __init__(self, origins: list[str]) -> None:
        self.origins, self.guesses = origins, Guesses()
        self.shelf = classes_shelf()
        self.keys = self.shelf.load(_KEY, "classes", Keys.from_record) or Keys()
        self._save()
        self.room = Classroom(class_folder(self.keys.current))

    @property
    def title(self) -> str:
        return self.keys.titles[self.keys.current]

    @property
    def join_addresses(self) -> list[str]:
        return [f"{origin}/{self.keys.code}" for origin in self.origins]

    @property
    def notices(self) -> list[str]:
        """What the teacher should know about her records."""
        found = [Voice()(shelf.notice) for shelf in (self.shelf, self.room.shelf) if shelf.notice]
        if cause := self.room.store.failure:
            found.append(
                f"The children's work is not being saved ({cause}). Leave Fan Tan running and "
                "free some space: it will then be saved."
            )
        return found

    def checked_title(self, typed: str, number: str = "") -> str:
        title = clean_name(typed)
        if not title:
            raise ValueError("Give the class a name.")
        others = [name for other, name in self.keys.titles.items() if other != number]
        if identity(title) in map(identity, others):
            raise ValueError(f"There is already a class called {title}.")
        return title

    def rename(self, title: str) -> None:
        self.keys.titles[self.keys.current] = self.checked_title(title, self.keys.current)
        self._save()

    async def add_class(self, title: str) -> None:
        title = self.checked_title(title)
        number = max(map(int, self.keys.titles)) + 1
        while class_folder(str(number)).root.exists():  # what is left of a class that was deleted
            number += 1
        await self._close_room()
        self.keys.titles[str(number)] = title
        self.open_class(str(number))

    async def change_class(self, number: str) -> None:
        if number not in self.keys.titles:
            raise ValueError("There is no such class.")
        if number != self.keys.current:
            await self._close_room()
            self.open_class(number)

    def open_class(self, number: str) -> None:
        self.keys.current = number
        self._save()
        self.room = Classroom(class_folder(number))

    def forget_class(self) -> None:
        """Drop the class in the room, whose records have gone. The first only empties."""
        self.room.closed = True
        if self.keys.current != FIRST:
            del self.keys.titles[self.keys.current]
        self.open_class(FIRST)

    def change_code(self) -> None:
        self.keys.code = new_code()
        self._save()
        self.room.ask_everyone()
        self.room.hang_up()

    async def _close_room(self) -> None:
        # The next class's children pick up the same tablets.
        self.room.ask_everyone()
        await self.room.store.settle()
        if cause := self.room.store.failure:
            raise ValueError(
                f"This class's work is not saved yet ({cause}). Free some space first."
            )
        await self.room.close()

    def _save(self) -> None:
        self.shelf.save(_KEY, "classes", **asdict(self.keys))
