"""One attempt by one learner, or one note about her, and the line of JSON that stores it."""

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
VERSION = 4
LEVELS = (1, 2, 3)
TABLE, TABLE_LEVEL = "table", 0  # the activity and level of a turn in a game
PLAIN_GAME = "game"  # the activity of a note that she has played a deal of plain Fan Tan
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


class Kind(StrEnum):
    """What a line of a log is. The first three are answers, and the rest are notes.

    The last four are her journal's, and have any text as `evidence`.
    """

    ANSWER = "answer"
    WARM_UP = "warm-up"
    SHOWN = "shown"  # to the very problem that the activity demonstrated, with no other help
    PLAYED = "played"  # she `finished`, or left, something that has no right answer
    AGE = "age"  # she said that she is `number` years old
    PLACED = "placed"  # the first visit's riddles started her at lesson `number`
    CHOSEN = "chosen"  # a grown-up started her at lesson `number`
    WROTE = "wrote"  # in the box that `activity` names
    TYPED = "typed"  # an answer to a question, which was `right` or not
    LOOKED = "looked"  # at the solution of a question
    FOUND = "found"  # by an experiment, with the settings that `problem` stands for


_ANSWERS = frozenset({Kind.ANSWER, Kind.WARM_UP, Kind.SHOWN})
_IN_JOURNAL = frozenset({Kind.WROTE, Kind.TYPED, Kind.LOOKED, Kind.FOUND})


class Attempt(NamedTuple):
    """One answer to one step of a problem, or a note. Its folder says whose it is.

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
    kind: str = Kind.ANSWER.value
    day: str = ""
    phrases: str = ""  # of a result, for showing it in another language than its `evidence`

    @staticmethod
    def note(sitting: str, n: int, at: str, kind: Kind, **fields: Any) -> "Attempt":
        """A line that is no answer. Of the other fields it has only those given."""
        blank = Attempt(sitting, n, at, "", 0, "", False, False, False, "", 0, "", kind=kind.value)
        return blank._replace(**fields)

    @property
    def is_answer(self) -> bool:
        return self.kind in _ANSWERS

    @property
    def in_journal(self) -> bool:
        return self.kind in _IN_JOURNAL

    @property
    def local_day(self) -> str:
        """The date where she was; or in UTC, if that was not recorded."""
        return self.day or self.at[:10]

    @property
    def key(self) -> tuple[str, int]:
        """What no other attempt has, so that one which is handed in twice counts once."""
        return self.sitting, self.n

    def line(self, **whose: str) -> str:
        """The stored form. A file that leaves the device adds the `learner` and the `device`."""
        record = {"format": FORMAT, "version": VERSION, **whose, **self._asdict()}
        if not self.phrases:
            del record["phrases"]
        return json.dumps(record, separators=(",", ":")) + "\n"


_OPTIONAL = {name: Attempt._field_defaults[name] for name in ("kind", "day")}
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
    record.setdefault("phrases", "")
    try:
        values = _FIELDS(record if "day" in record and "kind" in record else _OPTIONAL | record)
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
