"""Reading and writing the project's versioned files without losing anything."""

import json
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any


class FormatError(ValueError):
    """Stored data that cannot be used. The message says why, for an adult to read."""


class NewerFormatError(FormatError):
    """Stored data from a later version, which must be left as it is."""


def write_atomically(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Replace a file whole: a crash or a full disk leaves the old content in place."""
    target = Path(path)
    draft = target.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        rename(draft, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(target)) from None
    finally:
        if draft.exists():
            remove(draft)


def rename(path: Path, to: Path) -> None:
    """Give a file or folder another path, in one step."""
    _once_let_go(lambda: path.replace(to))


def remove(path: Path) -> None:
    """Delete a file, if it is there."""
    _once_let_go(lambda: path.unlink(missing_ok=True))


def _once_let_go(change: Callable[[], object]) -> None:
    """Windows refuses to change a file while a virus scanner or OneDrive is reading it."""
    for pause in (0.01, 0.02, 0.05, 0.1, 0.2, 0.4):
        try:
            change()
        except PermissionError:
            time.sleep(pause)
        else:
            return
    change()


def visible_files(folder: Path, pattern: str) -> list[Path]:
    """The files that match, in order, without hidden ones such as the `._` twins a Mac leaves."""
    return sorted(
        path
        for path in folder.glob(pattern)
        if path.is_file() and not any(p.startswith(".") for p in path.relative_to(folder).parts)
    )


def read_limited(path: str | os.PathLike[str], limit: int, what: str) -> bytes:
    """A file's bytes, refused without reading on if it is over the limit."""
    try:
        with Path(path).open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            _check_size(size, limit, what)
            return file.read(size or limit + 1)
    except OSError as error:
        raise FormatError(f"Cannot open the {what} {path}: {error.strerror}.") from None


def decode(raw: bytes) -> str:
    """Text as editors save it: UTF-8, or whatever its byte-order mark says."""
    # Only the mark is shown to the library: the zeros that a crash leaves are not UTF-32.
    return raw.decode(json.detect_encoding(raw[:3]), errors="replace")


def parse_json(text: str | bytes, limit: int, what: str) -> object:
    """The JSON in `text`, or a FormatError that says where it goes wrong."""
    _check_size(len(text), limit, what)
    try:
        return json.loads(text.encode() if isinstance(text, str) else text)
    except json.JSONDecodeError as error:
        raise FormatError(f"This {what} is damaged at line {error.lineno}.") from None
    except (ValueError, RecursionError):
        raise FormatError(f"This {what} is damaged: it is not readable JSON.") from None


def check_format(record: object, name: str, version: int, what: str) -> dict[str, Any]:
    """Return the record if it is of this format and no newer than `version`."""
    if not isinstance(record, dict) or record.get("format") != name:
        raise FormatError(f"This is not a Fan Tan {what}.")
    found = record.get("version")
    if type(found) is not int or found < 1:
        raise FormatError(f"This {what} is damaged: it has no version number.")
    if found > version:
        raise NewerFormatError(
            f"This {what} is from a newer version of Fan Tan. Update Fan Tan to open it."
        )
    return record


def _check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise FormatError(f"This is too large to be a {what}: the limit is {limit // 10**6} MB.")
