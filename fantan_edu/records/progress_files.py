"""Reading folders, files and zips, within limits of size. Nothing here changes a file."""

import io
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from fantan_edu.files import FormatError, decode, read_limited
from fantan_edu.records.attempts import FORMAT
from fantan_edu.records.store import MAX_RECORD_BYTES

MAX_FILE_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_ZIPPED_FILES = 20_000
MAX_LINES = 400_000
SNIFF_BYTES = 65_536
_ZIP = b"PK\x03\x04"


def files_in(places: Iterable[Path]) -> list[Path]:
    """These files, and those under these folders, but for what is in a hidden folder."""
    found = []
    for place in places:
        if place.is_file():
            found.append(place)
        for path in sorted(place.rglob("*")):
            folders = path.parts[len(place.parts) : -1]
            if path.is_file() and not any(folder.startswith(".") for folder in folders):
                found.append(path)
    return list(dict.fromkeys(found))


def read_file(path: Path) -> bytes:
    """A file's bytes; only its beginning, if it is large and neither a zip nor progress."""
    try:
        with path.open("rb") as file:
            beginning = file.read(MAX_RECORD_BYTES)
    except OSError as error:
        raise FormatError(f"It cannot be opened: {error.strerror}.") from None
    if len(beginning) == MAX_RECORD_BYTES and (is_zip(beginning) or has_attempts(beginning)):
        return read_limited(path, MAX_FILE_BYTES, "progress file")
    return beginning


def is_zip(content: bytes) -> bool:
    return content.startswith(_ZIP)


def check_size(size: int) -> None:
    """Refuse a file that is over the limit."""
    if size > MAX_FILE_BYTES:
        raise FormatError(f"It is too large: the limit is {MAX_FILE_BYTES // 10**6} MB.")


def unpack(content: bytes, hidden: bool = False) -> list[tuple[str, bytes]]:
    """The files in a zip, by name; or for any other file, itself with no name."""
    check_size(len(content))
    try:
        found = _unzip(content, hidden) if is_zip(content) else [("", content)]
    except FormatError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise FormatError("It is damaged, or has a password.") from None
    logs = [raw for _, raw in found if has_attempts(raw)]
    if sum(max(raw.count(b"\n"), raw.count(b"\r")) for raw in logs) > MAX_LINES:
        raise FormatError(f"It is too large: the limit is {MAX_LINES:,} lines.")
    return found


def _unzip(content: bytes, hidden: bool) -> list[tuple[str, bytes]]:
    # Counted from the marks in its directory, since listing a million names is itself slow.
    if content.count(b"PK\x01\x02") > MAX_ZIPPED_FILES:
        raise FormatError(f"It holds too many files: the limit is {MAX_ZIPPED_FILES:,}.")
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = [member for member in archive.infolist() if member.file_size]
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            limit = MAX_UNPACKED_BYTES // 10**6
            raise FormatError(f"It is too large: the limit is {limit} MB when unpacked.")
        # Other methods unpack with no bound on size, whatever size the zip declares.
        if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
            raise FormatError("It is packed in an unusual way. Unzip it first.")
        return [
            (member.filename, archive.open(member).read(member.file_size))
            for member in members
            if hidden or not PurePosixPath(member.filename).name.startswith(".")
        ]


def has_attempts(content: bytes) -> bool:
    return FORMAT in decode(content[:SNIFF_BYTES])
