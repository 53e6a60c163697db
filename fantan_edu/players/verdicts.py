"""`solve`: what each move is sure to bring, under any rules, with every card in view."""

import reprlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields
from html import escape
from typing import NamedTuple

from fantan_edu.engine import Card, Game, Hand, Move, Position, UnreadableMove
from fantan_edu.engine.moves import Moves
from fantan_edu.engine.own_rule import MAX_SCORE

MOST_CARDS = 30  # still to be laid; with more, the search would often be given up
MOST_MOVES = 100_000  # tried in one search, which takes a few seconds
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
    """Find out which moves are sure to win, in a game with few cards left.

    Every card is in view, and the other players do whatever is worst for the one who plays next.
    The result maps each legal move to a verdict, which has `wins` and the lowest `score` that
    the move makes sure of. Its `winning` lists the sure wins.

    Args:
        game: A `Game`, under any rules, with at most 30 cards still to be laid.

    Raises:
        ValueError: The game is over or has too many cards, or 100,000 moves gave no answer.

    Example:
        >>> from fantan_edu import Game, Rules, solve
        >>> game = Game.from_hands(["2H 4H 5H", "AH 3H"], Rules(suits="H", top_rank=5, start=3))
        >>> verdicts = solve(game.play("pass").play("3H"))
        >>> verdicts
        2H: can be beaten, with a score of 2
        4H: a sure win
        >>> verdicts.winning, verdicts["2H"].wins, verdicts["2H"].score
        ((4H,), False, 2)
    """
    if not isinstance(game, Position):
        raise ValueError(f"solve needs a game, such as Game.deal(), not {reprlib.repr(game)}.")
    if game.first_out is not None:
        raise ValueError("A player has already gone out, so there is nothing left to solve.")
    if game.blocked:
        raise ValueError("This deal is blocked, so there is nothing left to solve.")
    unplayed = [card for group in (*game.hands, game.face_up, game.pile) for card in group]
    if len(unplayed) > MOST_CARDS:
        raise ValueError(
            f"This position is too large to solve: {len(unplayed)} cards are still to be laid, "
            f"and the limit is {MOST_CARDS}. {_ADVICE}"
        )
    own, position = game.rules.own, game
    if not (own and (own.allowed or own.next_seat)):
        # No rule reads the history, so a position that is reached in two ways is searched once.
        position = Position(*(getattr(game, it.name) for it in fields(Position) if it.init))
    search, verdicts = _Search(game.turn), {}
    for move in game.legal_moves():
        after = position.play(move)
        score = search.lowest(_score_range, after)
        # An own rule can block the deal, or give the winner any score.
        verdicts[move] = Verdict(not search.lowest(_loss_range, after) if own else not score, score)
    return Verdicts(game, verdicts)


# The least and the most that a seat's cost can still come to. They are equal at the end.
_CostRange = Callable[[Position, int], tuple[int, int]]


def _score_range(position: Position, seat: int) -> tuple[int, int]:
    rules, hand = position.rules, position.hands[seat]
    if _decided(position):
        return (rules.score(hand),) * 2
    if rules.own and rules.own.score:
        return -MAX_SCORE, MAX_SCORE
    return 0, rules.score(Hand(hand + position.pile))


def _loss_range(position: Position, seat: int) -> tuple[int, int]:
    """A loss costs 1, and a win 0."""
    if _decided(position):
        winner = position.winner if position.first_out is None else position.first_out
        return (int(winner != seat),) * 2
    return 0, 1


def _decided(position: Position) -> bool:
    return position.first_out is not None or position.blocked


class _Search:
    """Minimax for one seat against all the others.

    It asks of one cost at a time whether the seat can keep to it, so a single move can settle
    the answer. What each answer proves about a position is kept for the next (MTD(f)).
    """

    def __init__(self, seat: int) -> None:
        self._seat, self._moves_tried = seat, 0
        self._proved: dict[tuple[_CostRange, Position], tuple[int, int]] = {}

    def lowest(self, cost: _CostRange, position: Position) -> int:
        """The lowest cost that the seat can make sure of."""
        low, high = cost(position, self._seat)
        while low < high:
            low, high = self._narrow(cost, position, low)
        return low

    def _narrow(self, cost: _CostRange, position: Position, limit: int) -> tuple[int, int]:
        """A range for the cost that lies wholly above `limit`, or wholly at or below it."""
        while not _decided(position) and len(moves := position.legal_moves()) == 1:
            position = self._play(position, moves[0])
        low, high = self._proved.get((cost, position)) or cost(position, self._seat)
        if not low <= limit < high:
            return low, high
        mine, ranges = position.turn == self._seat, []
        for move in position.legal_moves():
            least, most = self._narrow(cost, self._play(position, move), limit)
            ranges.append((least, most))
            if (most <= limit) == mine:  # This move settles it.
                low, high = (low, min(high, most)) if mine else (max(low, least), high)
                break
        else:
            best = min if mine else max
            lows, highs = zip(*ranges, strict=True)
            low, high = max(low, best(lows)), min(high, best(highs))
        self._proved[cost, position] = low, high
        return low, high

    def _play(self, position: Position, move: Move) -> Position:
        self._moves_tried += 1
        if self._moves_tried > MOST_MOVES:
            raise ValueError(
                f"This position is too large to solve: {MOST_MOVES:,} moves were tried, "
                f"with no answer. {_ADVICE}"
            )
        return position.play(move)
