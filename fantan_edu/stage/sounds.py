"""Which of the few soft sounds goes with a change of scene. A mistake has none."""

from typing import Literal

from fantan_edu.stage.stage import Stage

Sound = Literal["", "card", "row", "end"]


def sound_between(before: Stage, after: Stage) -> Sound:
    """Cards that were already down when their stage came into view make no sound."""
    if after.ending not in (None, before.ending):
        return "end"
    if before.cards_down is None or (after.cards_down or 0) <= before.cards_down:
        return ""
    return "row" if after.full_rows > before.full_rows else "card"
