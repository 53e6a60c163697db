"""The two players whose whole strategy fits in a sentence."""

from collections.abc import Callable
from random import Random

from fantan_edu.engine import Move, View
from fantan_edu.engine.chance import pick
from fantan_edu.players.tiles import shortlist

Player = Callable[[View, Random], Move]


def easy(view: View, rng: Random) -> Move:
    """Play any legal move."""
    return pick(rng, view.legal_moves())


def medium(view: View, rng: Random) -> Move:
    """Play the card that has the fewest of other people's cards waiting behind it."""
    return pick(rng, shortlist(view, ["stingy"]))
