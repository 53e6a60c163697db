"""The two players whose whole strategy fits in a sentence."""

from collections.abc import Callable
from random import Random

from fantan_edu.engine import Move, View
from fantan_edu.engine.chance import pick
from fantan_edu.players.tiles import shortlist

Player = Callable[[View, Random], Move]


def easy(view: View, rng: Random) -> Move:
    """Choose any legal move, each with the same chance.

    Args:
        view: The `View` of the seat that plays next.
        rng: A `random.Random`, which makes the choice.

    Example:
        >>> from random import Random
        >>> from fantan_edu import Game, Rules
        >>> from fantan_edu.players import easy
        >>> game = Game.from_hands(["2H 4H 5H", "AH 3H"], Rules(suits="H", top_rank=5, start=3))
        >>> view = game.play("pass").play("3H").view()
        >>> view.legal_moves(), easy(view, Random(1))
        ((2H, 4H), 2H)
    """
    return pick(rng, view.legal_moves())


def medium(view: View, rng: Random) -> Move:
    """Choose the move with the fewest of other players' cards waiting behind it.

    Args:
        view: The `View` of the seat that plays next.
        rng: A `random.Random`, which breaks ties.

    Example:
        >>> from random import Random
        >>> from fantan_edu import Game, Rules
        >>> from fantan_edu.players import medium
        >>> game = Game.from_hands(["2H 4H 5H", "AH 3H"], Rules(suits="H", top_rank=5, start=3))
        >>> view = game.play("pass").play("3H").view()
        >>> view.legal_moves(), medium(view, Random(1))
        ((2H, 4H), 4H)
    """
    return pick(rng, shortlist(view, ["stingy"]))
