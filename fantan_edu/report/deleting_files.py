"""Deleting learners from files that came from elsewhere. Only Fan Tan's own files are changed."""

import re
from collections.abc import Collection, Container, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from fantan_edu.files import FormatError, NewerFormatError, decode, remove, write_atomically
from fantan_edu.records import migrations
from fantan_edu.records.attempts import FORMAT, LINE_START, pieces
from fantan_edu.records.names import identity, mentioned_in
from fantan_edu.records.progress_files import is_zip, read_file, unpack

_FIRST_LETTERS = f'{{"format":"{FORMAT}"'
_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*"?')
_RECORD = '{"format": "fantan-'
_EXPORT = "Learner,Attempts,Last played"


@dataclass
class FileDeletion:
    """A plan, which changes nothing until it is carried out.

    names: the learners' names; None for everyone.
    others: the keys of attempts that another child made under one of those names.
    folders: copies of the learners' own folders.
    """

    names: Collection[str] | None = ()
    others: Container[tuple[str, int]] = ()
    folders: Collection[str] = ()
    changed: list[Path] = field(default_factory=list)
    left: list[str] = field(default_factory=list)

    def consider(self, paths: Iterable[Path]) -> "FileDeletion":
        """Note which of these files would change, and which may name a learner but must stay."""
        for path in paths:
            if self._remaining_text(path) is not None:
                self.changed.append(path)
        return self

    def leave(self, name: str, content: bytes) -> None:
        """Add to `left` a file that is not ours to change, if it may mention the learners."""
        try:
            files = unpack(content, hidden=True)
        except FormatError:
            self.left.append(name)
            return
        if any(is_zip(raw) or self._appears_in(decode(raw)) for _, raw in files):
            self.left.append(name)

    def carry_out(self) -> None:
        """Change the files that were considered, as they are by now."""
        for path in filter(Path.exists, self.changed):
            if rest := self._remaining_text(path):
                write_atomically(path, rest)
            elif rest is not None:
                remove(path)

    def _remaining_text(self, path: Path) -> str | None:
        """A file's text without the learners' records; None if the file is not to be changed."""
        whole_path = path.resolve().as_posix()
        try:
            content = read_file(path)
        except FormatError:
            self.left.append(str(path))
            return None
        if path.is_symlink() or is_zip(content) or len(content) != path.stat().st_size:
            self.leave(str(path), content)
            return None
        text, is_learners_file = decode(content), migrations.is_record_of(whole_path, self.names)
        lines = [piece for line in text.splitlines() for piece in pieces(line) if piece.strip()]
        if whole_path.rpartition("/")[0] in self.folders and path.suffix != ".zip":
            return ""
        try:
            if FORMAT in text and all(map(_is_attempt, lines)):
                kept = [
                    line for line in lines if not self._is_learners_line(line, is_learners_file)
                ]
                return None if kept == lines else "".join(f"{line}\n" for line in kept)
        except NewerFormatError:
            is_learners_file = False
        if is_learners_file and text.startswith(_RECORD):
            return ""
        self.leave(str(path), content)
        return None

    def _is_learners_line(self, line: str, in_learners_file: bool) -> bool:
        if self.names is None:
            return True
        for name, _, attempt in migrations.named_attempts(line)[0]:
            return identity(name) in map(identity, self.names) and attempt.key not in self.others
        return in_learners_file or self._appears_in(line) or self._is_cut_off_in_name(line)

    def _is_cut_off_in_name(self, line: str) -> bool:
        found = re.search(r'"learner":\s*"([^"]+)$', line.rstrip("\0\ufffd"))
        beginnings = (name[:end] for name in self.names or () for end in range(1, len(name)))
        return bool(found) and any(mentioned_in(found[1], start) for start in beginnings if found)

    def _appears_in(self, text: str) -> bool:
        if self.names is None:
            return bool(LINE_START.search(text)) or text.startswith((_RECORD, _EXPORT))
        return any(mentioned_in(text, name) for name in self.names)


def _is_attempt(line: str) -> bool:
    """Is this an attempt, or what a crash left of one?"""
    bare = line.strip("\0\ufeff \t")
    if migrations.named_attempts(bare)[0] or _FIRST_LETTERS.startswith(bare):
        return True
    return bool(LINE_START.match(bare)) and "}" not in _STRING.sub("", bare)
