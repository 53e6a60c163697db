"""One attempt by one learner, and the line of JSON that stores it."""

import hashlib
import json
import unicodedata
from enum import StrEnum
from typing import NamedTuple

from fantan_edu.art.pictures import PICTURES
from fantan_edu.tutor.phrases import section

FORMAT = "fantan-attempt"
VERSION = 2
MAX_NAME = 40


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
    """`sitting` and `n` together are unique, so a file handed in twice counts once.

    `Sitting.log` says what each field must hold. Those with a default came with version 2.
    """

    sitting: str
    n: int
    at: str
    learner: str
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

    def line(self) -> str:
        """The stored form. Each line stands alone, so a damaged one spoils no other."""
        record = {"format": FORMAT, "version": VERSION, **self._asdict()}
        return json.dumps(record, separators=(",", ":")) + "\n"


def problem_id(*content: object) -> str:
    """The id of a problem with this mathematical content: numbers, strings and lists of them."""
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:12]


def clean_name(typed: str) -> str:
    """A name without stray spaces or control characters. Raises ValueError if it is too long."""
    if len(typed) <= 10 * MAX_NAME:
        spaced = " ".join(unicodedata.normalize("NFC", typed).split())
        kept = (c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs"))
        name = "".join(c for c in kept if c not in "\ufeff\u200b\u202a\u202b\u202d\u202e").strip()
        if len(name) <= MAX_NAME:
            return name
    raise ValueError(f"A name can have at most {MAX_NAME} characters.")


def identity(name: str) -> str:
    """What two spellings of a name share if they are the same learner."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def name_key(name: str) -> str:
    """A stand-in for a name that is safe in a store key."""
    return hashlib.sha256(identity(name).encode()).hexdigest()[:12]


def picture_name(picture: str) -> str:
    """The name under which a learner who chose a picture is recorded, in any language."""
    return section("picture")[picture]["en"]


def picture_of(name: str) -> str | None:
    """The picture that a learner's name stands for, if any."""
    return identity(name) if identity(name) in PICTURES else None
