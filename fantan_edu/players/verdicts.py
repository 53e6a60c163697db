"""`solve`: what each move is sure to bring, under any rules, with every card in view."""

import reprlib
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import fields
from html import escape
from typing import NamedTuple

from fantan_edu.engine import Card, Game, Move, Position, UnreadableMove
from fantan_edu.engine.moves import Moves
from fantan_edu.players.solver import MOST_CARDS

MOST_POSITIONS = 20_000
_ADVICE = "Play some more moves first, or use a smaller deck."
_TERMS = "Every card is in view, and the others do whatever is worst for this player."


class Verdict(NamedTuple):
    """Whether a move makes sure of a win, and the lowest score that it makes sure of."""

    wins: bool
    score: int

    def __repr__(self) -> str:
        return "a sure win" if self.wins else f"can be beaten, with a score of {self.score}"


class Verdicts(Mapping[Move | Card | str, Verdict]):
    """A verdict for each legal move. Look one up by the move or by its notation."""

    def __init__(self, game: Position, verdicts: dict[Move, Verdict]) -> None:
        self._game, self._verdicts = game, verdicts

    @property
    def winning(self) -> Moves:
        """The moves that make sure of a win."""
        return Moves(move for move, verdict in self._verdicts.items() if verdict.wins)

    def __getitem__(self, move: Move | Card | str) -> Verdict:
        try:
            return self._verdicts[Move.parse(str(move))]
        except (KeyError, UnreadableMove):
            legal = ", ".join(map(str, self))
            raise KeyError(f"{move} is not one of the legal moves: {legal}.") from None

    def __iter__(self) -> Iterator[Move]:
        return iter(self._verdicts)

    def __len__(self) -> int:
        return len(self._verdicts)

    def __repr__(self) -> str:
        return "\n".join(f"{move}: {verdict}" for move, verdict in self._verdicts.items())

    def _repr_html_(self) -> str:
        table = self._game._repr_html_() if isinstance(self._game, Game) else ""
        lines = "".join(
            f"<li><b>{escape(str(move))}</b>: {verdict}</li>"
            for move, verdict in self._verdicts.items()
        )
        return f"{table}<p><b>Seat {self._game.turn + 1} to play.</b> {_TERMS}</p><ul>{lines}</ul>"


def solve(game: Position) -> Verdicts:
    """The exact verdict on each move of the player whose turn it is, in a small position.

    Every card is in view, and the others do whatever is worst for that player, together if
    need be. So a sure win is one whatever they do.

    >>> from fantan_edu import Rules
    >>> game = Game.from_hands(["2H 4H 5H", "AH 3H"], Rules(suits="H", top_rank=5, start=3))
    >>> solve(game.play("pass").play("3H"))
    2H: can be beaten, with a score of 2
    4H: a sure win
    """
    if not isinstance(game, Position):
        raise ValueError(f"solve needs a game, such as Game.deal(), not {reprlib.repr(game)}.")
    if game.first_out is not None:
        raise ValueError("A player has already gone out, so there is nothing left to solve.")
    unplayed = [card for group in (*game.hands, game.face_up, game.pile) for card in group]
    if len(unplayed) > MOST_CARDS:
        raise ValueError(
            f"This position is too large to solve: {len(unplayed)} cards are still to be laid, "
            f"and the limit is {MOST_CARDS}. {_ADVICE}"
        )
    # Without its history, a position that is reached in two ways is searched once.
    position = Position(*(getattr(game, field.name) for field in fields(Position) if field.init))
    search = _Search(game.turn, sum(map(game.rules.points, unplayed)))
    scores = {move: search.lowest_score(position.play(move)) for move in game.legal_moves()}
    return Verdicts(game, {move: Verdict(score == 0, score) for move, score in scores.items()})


class _Search:
    """Minimax for one seat against all the others.

    It asks of one score at a time whether the seat can keep to it, so a single move can settle
    the answer.
    """

    def __init__(self, seat: int, all_points: int) -> None:
        self._seat, self._scores = seat, range(all_points + 1)
        self._cache: dict[tuple[Position, int], bool] = {}

    def lowest_score(self, position: Position) -> int:
        if self._can_score_at_most(position, 0):
            return 0
        return bisect_left(
            self._scores, True, key=lambda most: self._can_score_at_most(position, most)
        )

    def _can_score_at_most(self, position: Position, most: int) -> bool:
        while position.first_out is None and len(position.legal_moves()) == 1:
            position = position.play(position.legal_moves()[0])
        within = position.scores[self._seat] <= most
        if position.first_out is not None or (within and not position.pile):
            return within
        answer = self._cache.get((position, most))
        if answer is None:
            if len(self._cache) >= MOST_POSITIONS:
                raise ValueError(
                    f"This position is too large to solve: it leads to over {MOST_POSITIONS:,} "
                    f"others. {_ADVICE}"
                )
            outcomes = (
                self._can_score_at_most(position.play(m), most) for m in position.legal_moves()
            )
            answer = any(outcomes) if position.turn == self._seat else all(outcomes)
            self._cache[position, most] = answer
        return answer
