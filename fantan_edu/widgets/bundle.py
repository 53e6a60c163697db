"""The front end as one ES module, which anywidget needs, and which a page loads in one request."""

import re
from functools import cache
from pathlib import Path

STATIC = Path(__file__).with_name("static")
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w.]+)";\n', re.MULTILINE)


def joined_styles() -> str:
    """Every style that a table needs, with those of a lesson's page and the journal."""
    names = ("table.css", "lesson.css", "journal.css")
    return "\n".join((STATIC / name).read_text(encoding="utf-8") for name in names)


@cache
def joined_module(entry: str, *folders: Path) -> str:
    """A module with everything that it imports put in front of it.

    The modules are the widgets' own, or in `folders`. They share one scope here, so their
    top-level names have to differ.
    """
    sources: dict[str, str] = {}

    def gather(name: str) -> None:
        paths = (folder / name for folder in folders)
        source = next(filter(Path.exists, paths), STATIC / name).read_text(encoding="utf-8")
        for imported in _IMPORT.findall(source):
            gather(imported)
        sources.setdefault(name, _IMPORT.sub("", source))

    gather(entry)
    return "\n".join(sources.values())
