"""The things that a notebook's cell can show, described as plain data.

Each widget stores its description in its cell's output, under `PART_TYPE`. Strict nbval keeps
stored outputs true, so a lesson's page is built from them without running or parsing any code.
"""

from enum import StrEnum
from typing import Any, NamedTuple

PART_TYPE = "application/vnd.fantan.part+json"


class PartKind(StrEnum):
    """The kinds of thing that a notebook's cell can show."""

    ACTIVITY = "activity"
    GAME = "game"
    REPLAY = "replay"
    QUESTION = "question"
    JOURNAL = "journal"
    CHART = "chart"
    PRINTABLES = "printables"
    RULE_CARDS = "rule_cards"
    HTML = "html"  # a value that draws itself, such as a hand of cards


TABLES = (PartKind.ACTIVITY, PartKind.GAME, PartKind.REPLAY)


class Part(NamedTuple):
    """What one cell shows. The `arguments` are those that make it again.

    >>> Part.from_data(Part(PartKind.ACTIVITY, "order.count", {"level": 2}).data()).arguments
    {'level': 2}
    """

    kind: PartKind
    name: str
    arguments: dict[str, Any]

    @staticmethod
    def from_data(data: dict[str, Any]) -> "Part":
        return Part(PartKind(data["kind"]), data["name"], data["arguments"])

    def data(self) -> dict[str, Any]:
        return {"kind": self.kind.value, "name": self.name, "arguments": self.arguments}
