"""A rule that a learner writes as plain functions (W1-W3), and the checks on what they return."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from html import escape
from typing import Any, NamedTuple

from fantan_edu.engine.cards import Hand
from fantan_edu.engine.moves import Move
from fantan_edu.learner_code import LearnerFunction, brief, plain

MAX_NAME = 80
MAX_SCORE = 10**9
_PARAMETERS = {"allowed": "game, move", "next_seat": "game, move", "score": "hand"}


@dataclass(frozen=True, repr=False)
class OwnRule:
    """A rule of your own, written as plain functions. Use it as `Rules(own=...)`.

    Any of the functions may be left out. If one raises an error, runs for three seconds or
    returns the wrong kind of thing, the game stops with a `FunctionProblem` that names it.

    Args:
        name: What the rule is called, in at most 80 characters.
        allowed: A function of the game before a move, and the move. It returns whether those
            cards may be laid (W1).
        next_seat: A function of the same two things. It returns the seat that plays next, or
            None for the usual one (W2).
        score: A function of a hand, which returns its points (W3).

    Raises:
        ValueError: The name is missing or too long, or a function takes other arguments.

    Example:
        >>> from fantan_edu import Game, OwnRule, Rules
        >>> def again(game, move):
        ...     if any(card.rank == 7 for card in move.cards):
        ...         return game.turn
        >>> rules = Rules(suits="CH", top_rank=7, own=OwnRule("Seven again", next_seat=again))
        >>> game = Game.from_hands(["AC 2C 3C 4C 5C 6C 7H", "AH 2H 3H 4H 5H 6H 7C"], rules)
        >>> game.turn, game.play("7H").turn
        (0, 0)
    """

    name: str = ""
    allowed: Callable[[Any, Move], object] | None = field(default=None, hash=False)
    next_seat: Callable[[Any, Move], object] | None = field(default=None, hash=False)
    score: Callable[[Hand], object] | None = field(default=None, hash=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", _check_name(self.name))
        for role in _PARAMETERS:
            _check_function(role, getattr(self, role))

    def allows(self, game: Any, move: Move) -> bool:
        """What `allowed` says of a move (W1)."""
        question = _Question.about(game, move)
        allowed = self._watched["allowed"].yes_or_no(*question, position=question)
        if not allowed:
            self.unused.discard("allowed")
        return allowed

    def seat_after(self, game: Any, move: Move) -> int | None:
        """The seat that `next_seat` names, if any (W2)."""
        next_seat, question = self._watched["next_seat"], _Question.about(game, move)
        answer = next_seat(*question, position=question)
        seat = _whole_number(answer, 0, game.players - 1)
        if seat is None and answer is not None:
            wanted = f"a seat from 0 to {game.players - 1}, or None for the usual one"
            raise next_seat.nonsense(answer, wanted, question)
        if seat not in (None, (game.turn + 1) % game.players):
            self.unused.discard("next_seat")
        return seat

    def points(self, hand: Hand) -> int:
        """What `score` gives for a hand (W3)."""
        score = self._watched["score"]
        answer = score(hand, position=hand)
        points = _whole_number(answer, -MAX_SCORE, MAX_SCORE)
        if points is None:
            raise score.nonsense(answer, "a whole number, up to a billion either way", hand)
        if points != len(hand):
            self.unused.discard("score")
        return points

    @cached_property
    def unused(self) -> set[str]:
        """The functions that have never yet refused a move, moved the turn or changed a score."""
        return set(self._watched)

    @cached_property
    def _watched(self) -> dict[str, LearnerFunction]:
        return {
            role: LearnerFunction(function, takes, f"{role} in the rule “{self.name}”")
            for role, takes in _PARAMETERS.items()
            if (function := getattr(self, role))
        }

    def __reduce__(self) -> tuple[Any, ...]:
        # `_watched` holds the stream that the functions print to, which cannot be pickled.
        return OwnRule, (self.name, self.allowed, self.next_seat, self.score)

    def __repr__(self) -> str:
        return f"<OwnRule: {self.name}>"


class _Question(NamedTuple):
    """The game and the move that a function was asked about, to show if it goes wrong."""

    game: Any
    move: Move

    @staticmethod
    def about(game: Any, move: Move) -> "_Question":
        """The move's cards become a hand, in which `"KH" in move.cards` finds a card."""
        return _Question(game, Move(Hand(move.cards), *move[1:]))

    @property
    def _move_in_words(self) -> str:
        return str(self.move) if self.move.cards else f"{self.move}, which has no cards"

    def __repr__(self) -> str:
        return (
            f"On the table: {Hand(self.game.fans.laid).by_suit()}\n"
            f"game.turn is {self.game.turn}, holding {self.game.hands[self.game.turn].by_suit()}\n"
            f"The move: {self._move_in_words}"
        )

    def _repr_html_(self) -> str:
        table = self.game._repr_html_() if hasattr(self.game, "_repr_html_") else ""
        return f"{table}<p>The move was <b>{escape(self._move_in_words)}</b>.</p>"


def _whole_number(answer: object, low: int, high: int) -> int | None:
    """The whole number in range that an answer stands for, or else None."""
    number = plain(answer)
    if isinstance(number, bool) or not isinstance(number, int | float):
        return None
    return int(number) if low <= number <= high and number == int(number) else None


def _check_name(name: object) -> str:
    if not isinstance(name, str) or not name.strip():
        raise ValueError(
            'A rule needs a name first, in quotes, such as OwnRule("No kings", allowed=no_kings).'
        )
    tidied = " ".join(name.split())
    if len(tidied) > MAX_NAME:
        raise ValueError(f"A rule's name may have {MAX_NAME} characters, not {len(tidied)}.")
    return tidied


def _check_function(role: str, function: object) -> None:
    if function is None:
        return
    if not callable(function):
        raise ValueError(
            f"{role} must be a function, not {brief(function)}. "
            "Give the function's name, with no quotes round it and no brackets after it."
        )
    try:
        signature = inspect.signature(function)
    except ValueError:  # Some of Python's own functions, such as max, do not say what they take.
        return
    try:
        signature.bind(*_PARAMETERS[role].split(", "))
    except TypeError:
        takes = ", ".join(signature.parameters)
        raise ValueError(
            f"The function for {role} has to take ({_PARAMETERS[role]}), but it takes ({takes})."
        ) from None
