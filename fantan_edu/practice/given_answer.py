"""What a child answered, in terms of the items on her stage, and with no verdict."""

from collections.abc import Sequence
from typing import NamedTuple

from fantan_edu.stage.actions import Action, Number
from fantan_edu.stage.stage import Item, Stage


class GivenAnswer(NamedTuple):
    """Two children gave the same answer if these are equal. The strings are items' ids.

    things: what can be understood by itself, such as a card or a button.
    spots: what means something only where it is, such as a place in a row.
    number: a number to show, in place of any item.
    context: other items that a picture of the spots must include.
    """

    things: tuple[str, ...] = ()
    spots: tuple[str, ...] = ()
    number: int | None = None
    context: tuple[str, ...] = ()


def items_of(source: Stage, ids: Sequence[str]) -> list[Item]:
    """The items with these ids, in that order."""
    by_id = {item.id: item for item in source.items}
    return [by_id[id] for id in ids]


def read_answer(stage: Stage, action: Action, several: bool) -> GivenAnswer:
    """The answer that this tap would give, together with whatever is chosen on the stage.

    A card that is tapped is the whole answer, unless `several` may be held.
    """
    tapped = stage.find(action)
    assert tapped is not None
    if isinstance(action, Number) or (tapped.kind == "card" and not several):
        return GivenAnswer((tapped.id,))
    # A card that is lifted when she passes is no part of her answer.
    parts = [
        item
        for item in stage.items
        if item is tapped or (item.chosen and not (item.kind == "card" and tapped.kind == "button"))
    ]
    things = tuple(item.id for item in parts if _is_thing(item))
    return GivenAnswer(things, tuple(item.id for item in parts if not _is_thing(item)))


def _is_thing(item: Item) -> bool:
    return item.kind in ("card", "button") or bool(item.art)
