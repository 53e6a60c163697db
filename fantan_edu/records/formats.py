"""The kinds of JSON record, their versions, and checking that one has the fields that it should."""

import json
from collections.abc import Mapping
from types import UnionType
from typing import Any

from fantan_edu.files import FormatError, check_format, parse_json
from fantan_edu.records.store import MAX_RECORD_BYTES

VERSIONS = {
    "class": 2,
    "current-class": 1,
    "experiment": 1,
    "house-rules": 1,
    "learner": 1,
    "lesson-place": 1,
    "live-access": 1,
    "live-class": 1,
    "live-experiment": 1,
    "live-learner": 1,
    "live-poll": 1,
    "mat": 1,
    "memory": 1,
    "planner": 1,
    "practice": 2,
    "route": 1,
    "running": 2,
    "score-pad": 2,
    "seats": 2,
    "settings": 4,
    "station": 1,
    "table": 2,
    "taught": 1,
    "together": 1,
}
Record = dict[str, Any]
Shape = Mapping[str, Any]
SEAT: Shape = {"learner": str, "computer": str, "faces": str, "help": str}


def record_text(kind: str, **fields: object) -> str:
    """A record of this kind, in its current version."""
    return json.dumps({"format": f"fantan-{kind}", "version": VERSIONS[kind], **fields})


def parse_record(text: str, kind: str, shape: Shape) -> Record:
    """A record's fields. Raises FormatError unless it has those in `shape`, of the right types.

    >>> parse_record(record_text("taught", rules=["run"]), "taught", {"rules": [str]})
    {'rules': ['run']}
    """
    record = parse_json(text, MAX_RECORD_BYTES, "record")
    return fields_of(check_format(record, f"fantan-{kind}", VERSIONS[kind], "record"), shape)


def fields_of(record: Record, shape: Shape) -> Record:
    """The fields that `shape` names. Raises FormatError if one is missing or of another shape."""
    for name, wanted in shape.items():
        if name not in record or not _fits(record[name], wanted):
            raise FormatError(f"This record is damaged: its {name} cannot be read.")
    return {name: record[name] for name in shape}


def _fits(value: Any, shape: Any) -> bool:
    """A shape is a type; `[shape]` for a list; a tuple for a list of fixed length; or a dict."""
    if isinstance(shape, type | UnionType):
        return isinstance(value, shape)
    if isinstance(shape, dict):
        same_fields = isinstance(value, dict) and value.keys() == shape.keys()
        return same_fields and all(_fits(value[name], shape[name]) for name in shape)
    if not isinstance(value, list):
        return False
    if isinstance(shape, tuple):
        return len(value) == len(shape) and all(map(_fits, value, shape))
    return all(_fits(item, shape[0]) for item in value)
