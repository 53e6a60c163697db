"""The classes of a workspace or a browser. A family is one class."""

from contextlib import suppress

from fantan_edu.files import FormatError
from fantan_edu.records import keys
from fantan_edu.records.formats import parse_record, record_text
from fantan_edu.records.names import clean_name, identity
from fantan_edu.records.store import Store
from fantan_edu.tutor.phrases import Phrase, say

_UNNAMED = say("My class")
FIRST_TITLE = _UNNAMED.text


def shown_title(title: str) -> Phrase | str:
    """A class's title for any language. One that a teacher typed stays as it is."""
    return _UNNAMED if title == FIRST_TITLE else title


def class_titles(store: Store) -> dict[str, str]:
    """Each class's title by its id. The folders say which there are, so no record can hide one."""
    found = {keys.FIRST_CLASS}
    for id in filter(str.isdecimal, store.names("classes")):
        if {"class.json", keys.LEARNERS} & {*store.names(keys.class_folder(id))}:
            found.add(id)
    return {id: class_title(store, id) for id in sorted(found, key=int)}


def class_title(store: Store, id: str) -> str:
    with suppress(ValueError, OSError):
        if text := store.read(keys.class_record(id)):
            return title_in(text)
    return usual_title(id)


def title_in(text: str) -> str:
    """The title in a class's record. Raises ValueError if it cannot be read."""
    return clean_name(parse_record(text, "class", {"title": str})["title"])


def usual_title(id: str) -> str:
    return FIRST_TITLE if id == keys.FIRST_CLASS else f"Class {id}"


def find_class(titles: dict[str, str], typed: str) -> str:
    """The id of the class with this title, however it is capitalised, or else this number."""
    for id, title in titles.items():
        if identity(title) == identity(typed):
            return id
    if typed.strip() in titles:
        return typed.strip()
    known = ", ".join(titles.values())
    raise ValueError(f"There is no class called {typed[:40]!r}. The classes are: {known}.")


def current_class(store: Store) -> str:
    """The class that is in the room, which every page shows."""
    with suppress(FormatError, OSError):
        if text := store.read(keys.CURRENT_CLASS):
            id: str = parse_record(text, "current-class", {"id": str})["id"]
            if id in class_titles(store):
                return id
    return keys.FIRST_CLASS


def choose_class(store: Store, id: str) -> None:
    if id not in class_titles(store):
        raise ValueError("There is no such class.")
    store.write(keys.CURRENT_CLASS, record_text("current-class", id=id))


def add_class(store: Store, title: str) -> str:
    """Make an empty class, and give its id."""
    with store.lock():
        used = [keys.FIRST_CLASS, *filter(str.isdecimal, store.names("classes"))]
        id = str(max(map(int, used)) + 1)
        set_title(store, id, title)
        return id


def checked_title(store: Store, typed: str, id: str = "") -> str:
    """A title for this class, or a new one. Raises ValueError if it is empty or taken."""
    title = clean_name(typed)
    if not title:
        raise ValueError("Give the class a name.")
    others = [name for other, name in class_titles(store).items() if other != id]
    if identity(title) in map(identity, others):
        raise ValueError(f"There is already a class called {title}.")
    return title


def set_title(store: Store, id: str, typed: str) -> None:
    with store.lock():
        title = checked_title(store, typed, id)
        store.write(keys.class_record(id), record_text("class", title=title))
