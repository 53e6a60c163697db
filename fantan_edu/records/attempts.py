"""One attempt by one learner, and the line of JSON that stores it."""

import hashlib
import json
import re
from collections.abc import Iterator
from enum import StrEnum
from itertools import pairwise
from operator import itemgetter
from typing import Any, NamedTuple

from fantan_edu.files import NewerFormatError

FORMAT = "fantan-attempt"
VERSION = 3
TABLE, TABLE_LEVEL = "table", 0  # the activity and level of a turn in a game
LINE_START = re.compile(rf'\{{\s*"format":\s*"{FORMAT}"')
_MOST_CHOICES = 1_000_000


class Skill(StrEnum):
    """What an attempt is evidence of. The values are stored in progress files."""

    SORTING = "sorting"
    CARD_ORDER = "card_order"
    COUNTING_UP = "counting_up"
    COUNTING_DOWN = "counting_down"
    PLAYING = "playing"
    SCORING = "scoring"
    DIFFERENCES = "differences"
    REMAINDERS = "remainders"
    PATTERNS = "patterns"
    STRATEGY = "strategy"
    CHANCE = "chance"
    DATA = "data"
    COUNTING_WAYS = "counting_ways"


class Attempt(NamedTuple):
    """One answer to one step of a problem. The folder that it is kept in says whose it is.

    `Sitting.log` says what each field must hold.
    """

    sitting: str
    n: int
    at: str
    activity: str
    level: int
    skill: str
    right: bool
    helped: bool
    group: bool
    slip: str
    number: int
    evidence: str
    problem: str = ""
    finished: bool = False
    step_helped: bool = False
    choices: int = 0
    right_choices: int = 1
    slip_choices: int = 0

    @property
    def key(self) -> tuple[str, int]:
        """What no other attempt has, so that one which is handed in twice counts once."""
        return self.sitting, self.n

    def line(self, **whose: str) -> str:
        """The stored form. A file that leaves the device adds the `learner` and the `device`."""
        record = {"format": FORMAT, "version": VERSION, **whose, **self._asdict()}
        return json.dumps(record, separators=(",", ":")) + "\n"


_FIELDS = itemgetter(*Attempt._fields)
_TYPES = tuple(Attempt.__annotations__.values())


def problem_id(*content: object) -> str:
    """The id of a problem with this mathematical content: numbers, strings and lists of them."""
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:12]


def records_on(line: str) -> Iterator[dict[str, Any]]:
    """The attempts' records on a line: one, or if the line is damaged, whatever is whole.

    Raises NewerFormatError for one from a later version.
    """
    whole = _record(line)
    for record in [whole] if whole else filter(None, map(_record, pieces(line))):
        if record["version"] > VERSION:
            raise NewerFormatError("it is from a newer version of Fan Tan")
        yield record


def pieces(line: str) -> list[str]:
    """A line cut before each record on it. After a crash, one follows straight on a cut-off one."""
    cuts = sorted({0, len(line), *(found.start() for found in LINE_START.finditer(line))})
    return [line[start:end] for start, end in pairwise(cuts)]


def attempt_from(record: dict[str, Any]) -> Attempt | None:
    """The attempt in a record, or None if a field is missing or makes no sense."""
    try:
        values = _FIELDS(record)
    except KeyError:
        return None
    sane = tuple(map(type, values)) == _TYPES and 0 <= record["right_choices"] <= _MOST_CHOICES
    return Attempt._make(values) if sane else None


def _record(text: str) -> dict[str, Any] | None:
    try:
        record = json.loads(text)
    except (ValueError, RecursionError):
        return None
    ours = isinstance(record, dict) and record.get("format") == FORMAT
    return record if ours and type(record.get("version")) is int else None
