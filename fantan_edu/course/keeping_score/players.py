"""The players on a score pad, who are pictures so that nobody has to read a name."""

from collections.abc import Sequence
from random import Random
from typing import Any

from fantan_edu.art.icons import icon_svg
from fantan_edu.art.pictures import picture_svg
from fantan_edu.engine.chance import shuffled
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import Phrase, say
from fantan_edu.tutor.picture_names import PICTURE_NAMES

_ANIMALS = ("fox", "owl", "cat", "frog", "bear", "rabbit", "pig", "bee")


def some_players(rng: Random, count: int) -> list[str]:
    """Different animals for a problem."""
    return shuffled(rng, _ANIMALS)[:count]


def name_of(player: str) -> Phrase:
    """What a player is called."""
    return PICTURE_NAMES[player]


def draw_player(stage: Stage, player: str, box: Box, **look: Any) -> None:
    """A player's picture."""
    stage.picture(picture_svg(player), box, **{"label": name_of(player), **look})


def draw_crown(stage: Stage, box: Box) -> None:
    """The champion's badge."""
    stage.picture(
        icon_svg("crown"), box, say("champion's crown"), fill="gold", ink="dark", radius=8
    )


def lowest(totals: Sequence[int]) -> list[int]:
    """The seats with the lowest total: a tie is shared (R8)."""
    return [seat for seat, total in enumerate(totals) if total == min(totals)]


def champions_named(players: Sequence[str], totals: Sequence[int]) -> Phrase:
    """The announcement of the champion, or of those who share the title."""
    *others, last = (name_of(players[seat]) for seat in lowest(totals))
    if others:
        # Translators: {others} is one name, or a list of names. {last} is one more name.
        return say(
            "{others} and {last} share the crown, with {total} each.",
            others=others,
            last=last,
            total=min(totals),
        )
    return say(
        "{name} is the champion, with the lowest total: {total}.", name=last, total=min(totals)
    )
