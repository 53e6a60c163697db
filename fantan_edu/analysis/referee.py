"""The entrants of a simulation or a tournament, and the check of each move by a learner's."""

import reprlib
from collections.abc import Mapping, Sequence
from random import Random

from fantan_edu.engine import Card, Hand, Move, UnreadableMove, View
from fantan_edu.engine.rules import MAX_PLAYERS, check_choice
from fantan_edu.learner_code import PLAYER, LearnerFunction
from fantan_edu.players import Player
from fantan_edu.players.playing import COMPUTERS

_EXAMPLE = "such as [hard, easy, easy, easy]"

Entrants = Sequence[Player | str] | Mapping[str, Player | str]


class Referee:
    """Holds the entrants. A learner's player raises `FunctionProblem` if it goes wrong."""

    def __init__(self, entrants: Entrants) -> None:
        named = _named(entrants)
        self.names = tuple(named)
        self.players = [
            player if player in COMPUTERS.values() else _checked(name, player)
            for name, player in named.items()
        ]


def _checked(name: str, player: Player) -> Player:
    function = LearnerFunction(player, PLAYER, name, describe=_describe)

    def checked(view: View, rng: Random) -> Move:
        return _as_move(function(view, rng, position=view), function, view)

    return checked


def _named(entrants: Entrants) -> dict[str, Player]:
    if isinstance(entrants, str) or not isinstance(entrants, Sequence | Mapping):
        raise ValueError(
            f"players must be a list with one player for each seat, {_EXAMPLE}, "
            f"not {reprlib.repr(entrants)}."
        )
    if not 2 <= len(entrants) <= MAX_PLAYERS:
        raise ValueError(f"There must be 2 to {MAX_PLAYERS} players, not {len(entrants)}.")
    if isinstance(entrants, Mapping):
        players, names = [*map(_as_player, entrants.values())], [*map(str, entrants)]
    else:
        players = [*map(_as_player, entrants)]
        names = [getattr(player, "__name__", "player") for player in players]
    named: dict[str, Player] = {}
    for name, player in zip(names, players, strict=True):
        unique, number = name, 0
        while unique in named or (not number and names.count(name) > 1):
            number += 1
            unique = f"{name} {number}"
        named[unique] = player
    return named


def _as_player(entrant: Player | str) -> Player:
    if isinstance(entrant, str):
        return COMPUTERS[check_choice("A player's name", entrant, tuple(COMPUTERS))]
    if not callable(entrant):
        raise ValueError(
            f"{reprlib.repr(entrant)} is not a player. Give each function's name "
            f"with no brackets after it, {_EXAMPLE}."
        )
    return entrant


def _as_move(answer: object, function: LearnerFunction, view: View) -> Move:
    if isinstance(answer, Move) and answer in view.options:
        return view.options[view.options.index(answer)]
    try:
        move = Move.parse(str(answer)) if isinstance(answer, str | Card | Hand | Move) else None
    except (UnreadableMove, TypeError):
        move = None
    wanted = "one of view.legal_moves()"
    if move is None:
        raise function.nonsense(answer, wanted, view)
    if move not in view.options:
        what = f"chose {move}, which the rules do not allow here. It has to return {wanted}."
        raise function.problem(what, view)
    return move


def _describe(view: View) -> str:
    return (
        f"On the table: {Hand(view.fans.laid).by_suit()}\n"
        f"Its hand: {view.hand.by_suit()}\n"
        f"Moves to choose from: {', '.join(map(str, view.options))}"
    )
