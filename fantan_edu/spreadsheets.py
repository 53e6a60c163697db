"""Tables as CSV that a spreadsheet opens safely."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence


def csv_bytes(heading: Sequence[str], rows: Iterable[Iterable[object]]) -> bytes:
    """A table, marked as UTF-8 so that Excel shows every script. No text is taken for a formula."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(heading)
    for row in rows:
        writer.writerow([_kept_as_text(cell) if isinstance(cell, str) else cell for cell in row])
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _kept_as_text(cell: str) -> str:
    plain = unicodedata.normalize("NFKC", cell).lstrip()
    return f"'{cell}" if plain.startswith(("=", "+", "-", "@")) else cell
