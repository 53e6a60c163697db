"""One language's clips on disk, with the record of what a recogniser heard in each."""

import json
from collections.abc import Collection
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from fantan_edu.files import write_atomically

# What the recogniser's words have in common with a clip's text, from the best to the worst.
Verdict = Literal["same words", "same sounds", "same numbers", "number misheard"]


class Hearing(NamedTuple):
    """What was `heard` in a clip, and how many of the takes have been `tried` for it."""

    verdict: Verdict
    heard: str
    tried: int = 1

    @property
    def differs(self) -> bool:
        return self.verdict not in ("same words", "same sounds")


class ClipFolder:
    """The folder of one language's clips.

    `index.json` gives each text's file, which is named by its content and so never changes.

    Every change is written at once, so that a command can be stopped at any point.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._index, self._heard = path / "index.json", path.with_suffix(".heard.json")
        names = json.loads(self._index.read_bytes()) if self._index.exists() else {}
        heard = json.loads(self._heard.read_bytes()) if self._heard.exists() else {}
        self.file_by_text: dict[str, str] = {
            text: name for text, name in names.items() if self._file(name).exists()
        }
        self.hearings = {
            text: Hearing(*it) for text, it in heard.items() if text in self.file_by_text
        }

    def read(self, text: str) -> bytes:
        return self._file(self.file_by_text[text]).read_bytes()

    def misheard_sentences(self) -> list[str]:
        """The sentences in which a number was misheard. A lone word gives too few clues."""
        misheard = (text for text, it in self.hearings.items() if it.verdict == "number misheard")
        return [text for text in misheard if " " in text]

    def add(self, text: str, mp3: bytes) -> None:
        """Give a text a new clip, which nothing has listened to yet."""
        self.path.mkdir(parents=True, exist_ok=True)
        self.hearings.pop(text, None)
        self._save_hearings()
        self.file_by_text[text] = sha256(mp3).hexdigest()[:10]
        write_atomically(self._file(self.file_by_text[text]), mp3)
        _save(self._index, self.file_by_text)

    def note(self, text: str, hearing: Hearing) -> None:
        self.hearings[text] = hearing
        self._save_hearings()

    def keep_only(self, texts: Collection[str]) -> int:
        """Delete the clips of all other texts, and return how many files were deleted."""
        self.path.mkdir(parents=True, exist_ok=True)
        self.file_by_text = {
            text: name for text, name in self.file_by_text.items() if text in texts
        }
        self.hearings = {text: it for text, it in self.hearings.items() if text in texts}
        self._save_hearings()
        _save(self._index, self.file_by_text)
        return self.delete_unused_files()

    def delete_unused_files(self) -> int:
        """Delete each MP3 that no text uses, and return how many there were."""
        unused = set(self.path.glob("*.mp3")) - set(map(self._file, self.file_by_text.values()))
        for path in unused:
            path.unlink()
        return len(unused)

    def _file(self, name: str) -> Path:
        return self.path / f"{name}.mp3"

    def _save_hearings(self) -> None:
        _save(self._heard, self.hearings)


def _save(path: Path, by_text: dict[str, str] | dict[str, Hearing]) -> None:
    """One line for each text, so that a change is easy to review."""
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    lines = ",\n".join(f"{encode(text)}:{encode(by_text[text])}" for text in sorted(by_text))
    write_atomically(path, f"{{\n{lines}\n}}\n")
