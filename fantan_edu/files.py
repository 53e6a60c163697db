"""Reading and writing the project's versioned files without losing anything."""

import codecs
import json
import os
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
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(target)) from None
    finally:
        if draft.exists():
            draft.unlink()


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
    """Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", errors="replace")
    return raw.decode("utf-8-sig", errors="replace")


def parse_json(text: str | bytes, limit: int, what: str) -> object:
    """The JSON in `text`, or a FormatError that says where it goes wrong."""
    _check_size(len(text), limit, what)
    try:
        return json.loads(decode(text) if isinstance(text, bytes) else text.lstrip("\ufeff"))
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
