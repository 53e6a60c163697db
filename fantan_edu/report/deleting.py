"""What deleting a learner, or everyone, does to each file. Only our own records are changed."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any

from fantan_edu.documents import Block, bullets, paragraph
from fantan_edu.files import FormatError, NewerFormatError, check_format, decode, parse_json
from fantan_edu.progress.attempts import FORMAT, identity, name_key
from fantan_edu.progress.reading import RECORD_START, parse_line, pieces
from fantan_edu.progress.shelf import VERSIONS
from fantan_edu.progress.store import MAX_RECORD_BYTES
from fantan_edu.report.sources import is_zip, unpack

# A name at the head of a key, as name_key makes it.
_OWNER = re.compile(r"([0-9a-f]{12})-")
# What the store calls a log, a record set aside, and a write that was cut short.
_OUR_FILE_NAME = re.compile(
    r"progress/([0-9a-f]{12}|handed-in)-[0-9a-z-]+\.jsonl|damaged/[0-9a-f]{16}\.txt"
    r"|[^/]*/\.[0-9a-f]{12}\.tmp|(practice|seats|tables)/[0-9a-f]{12}-.*\.json"
)
_LINE_START = f'{{"format":"{FORMAT}"'
_STRING = re.compile(r'"((?:[^"\\\n]|\\u[0-9a-fA-F]{4}|\\[^u\n])*)("?)')
_ESCAPE = re.compile(r"(?:\\u[0-9a-fA-F]{4})+")
_LEARNER = re.compile(r'"learner":\s*(".*)')
_NOT_NAMES = ("format", "language", "theme")
_RECORD_OR_EXPORT = ('{"format": "fantan-', "Learner,Attempts,Last played")


@dataclass
class Deletion:
    """A plan, which changes nothing. `names` are identities; with none, it is for everyone."""

    whose: str
    names: Collection[str] = ()
    changes: dict[str, str] = field(default_factory=dict)  # what is left of each file, if anything
    left: list[str] = field(default_factory=list)

    def consider(self, path: str, content: bytes) -> None:
        """Decide what becomes of a file."""
        if is_zip(content):
            self.leave(path, content)
            return
        text = decode(content)
        try:
            rest = self._what_stays(PurePath(path), text)
        except NewerFormatError:
            rest = None
        if rest is None:
            self.leave(path, content)
        elif rest != text or not (text or self.names):
            self.changes[path] = rest

    @property
    def outcome(self) -> str:
        """What to say once it is done."""
        left = f" Left whole for you to see to: {', '.join(self.left)}." if self.left else ""
        return f"Deleted the records of {self.whose}.{left}"

    def listing(self) -> list[Block]:
        """What would be done, for the teacher to read before agreeing."""
        whole = [path for path, rest in self.changes.items() if not rest]
        shared = [path for path, rest in self.changes.items() if rest]
        blocks = []
        if whole:
            blocks += [paragraph("These files will be deleted:"), bullets(whole)]
        if shared:
            blocks += [paragraph(f"{self.whose} will be taken out of these:"), bullets(shared)]
        if self.left:
            words = f"These may hold records of {self.whose}, and are left whole for you to see to:"
            blocks += [paragraph(words), bullets(self.left)]
        return blocks

    def leave(self, path: str, content: bytes) -> None:
        """Name a file that is not ours to change, if it may have anything of hers."""
        try:
            files = unpack(content, hidden=True)
        except FormatError:
            self.left.append(path)
            return
        if any(is_zip(raw) or self._appears_in(decode(raw)) for _, raw in files):
            self.left.append(path)

    def _what_stays(self, path: PurePath, text: str) -> str | None:
        """What is left of one of our files; None if it is not wholly ours."""
        ours = _OUR_FILE_NAME.fullmatch(f"{path.parent.name}/{path.name}")
        owner = _OWNER.match(path.name)
        hers = bool(owner and owner[1] in map(name_key, self.names))
        lines = [piece for line in text.splitlines() for piece in pieces(line) if piece.strip()]
        if FORMAT in text and (ours or all(map(_is_attempt, lines))):
            kept = [line for line in lines if not self._is_her_line(line, hers)]
            return text if kept == lines else "".join(f"{line}\n" for line in kept)
        if record := _shelf_record(text):
            return self._record_without_her(record, text, hers)
        if ours or _is_cut_off_record(text):
            return "" if hers or not self.names or self._is_quoted_in(text) else text
        return None

    def _is_her_line(self, line: str, in_her_file: bool) -> bool:
        if attempt := parse_line(line):
            return not self.names or identity(attempt.learner) in self.names
        named = _LEARNER.search(line)
        return in_her_file or not self.names or self._is_quoted_in(named[1] if named else line)

    def _record_without_her(self, record: dict[str, Any], text: str, hers: bool) -> str:
        if hers or not self.names:
            return ""
        if record["format"] == "fantan-practice":
            return text
        if record["format"] in ("fantan-table", "fantan-seats"):
            seats = _strings(record.get("seats"), "name")
            return "" if any(identity(name) in self.names for name in seats) else text
        if record["format"] == "fantan-score-pad":
            return "" if self._holds(record.get("players")) else text
        # The rest belong to the device: settings, joined names and the like.
        rest = {
            key: value if key in _NOT_NAMES else self._without_her(value)
            for key, value in record.items()
        }
        return text if rest == record else json.dumps(rest)

    def _without_her(self, value: object) -> object:
        if isinstance(value, dict):
            return {key: item for key, item in value.items() if not self._holds([key, item])}
        if isinstance(value, list):
            return [item for item in value if not self._holds(item)]
        return "" if self._holds(value) else value

    def _holds(self, value: object) -> bool:
        return any(identity(string) in self.names for string in _strings(value))

    def _is_quoted_in(self, text: str) -> bool:
        """Is her name a string in this broken JSON, or does the text break off inside it?"""
        for written, closed in _STRING.findall(text):
            try:
                string = identity(json.loads(f'"{written}"', strict=False)).rstrip("\0\ufffd")
            except ValueError:
                continue
            cut_off = string and not closed and any(name.startswith(string) for name in self.names)
            if string in self.names or cut_off:
                return True
        return False

    def _appears_in(self, text: str) -> bool:
        if not self.names:
            return bool(RECORD_START.search(text)) or text.startswith(_RECORD_OR_EXPORT)
        plain = identity(_ESCAPE.sub(lambda found: json.loads(f'"{found[0]}"'), text))
        return any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", plain) for name in self.names)


def _is_attempt(line: str) -> bool:
    """Is this an attempt, or what a crash left of one?"""
    bare = line.strip("\0\ufeff \t")
    if parse_line(line) or _LINE_START.startswith(bare):
        return True
    return bool(RECORD_START.match(bare)) and "}" not in _STRING.sub("", bare)


def _is_cut_off_record(text: str) -> bool:
    starts = tuple(f'{{"format": "fantan-{kind}"' for kind in VERSIONS)
    depth = _STRING.sub("", text)
    return (
        text.startswith(starts) and "\n" not in text.strip() and depth.count("{") > depth.count("}")
    )


def _shelf_record(text: str) -> dict[str, Any] | None:
    try:
        record = parse_json(text, MAX_RECORD_BYTES, "record")
        for kind, version in VERSIONS.items():
            if isinstance(record, dict) and record.get("format") == f"fantan-{kind}":
                return check_format(record, record["format"], version, "record")
    except NewerFormatError:
        raise
    except FormatError:
        pass
    return None


def _strings(value: object, under: str = "") -> list[str]:
    """Every string inside some JSON, or only those with the key `under`."""
    if isinstance(value, dict):
        value = [item for key, item in value.items() if under in ("", key)]
    if isinstance(value, list):
        return [string for item in value for string in _strings(item, under)]
    return [value] if isinstance(value, str) else []
