"""What is kept of each simulated game: a few bytes, in columns."""

from array import array
from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

from fantan_edu.engine import DRAW, PASS, Game, Rules

Column = MutableSequence[int]


class Records(NamedTuple):
    """The outcomes of a simulation's games.

    Columns with one entry for each game. `scores` has a column for each seat.
    """

    winners: Column
    lengths: Column
    passes: Column
    chosen_passes: Column
    blocked: Column
    scores: tuple[Column, ...]

    @staticmethod
    def empty(players: int, rules: Rules) -> "Records":
        """Compact columns with no game in them yet."""
        # An own rule's score may be negative, or as large as a billion.
        scores = tuple(array("i" if rules.own else "H") for _ in range(players))
        return Records(array("B"), array("H"), array("H"), array("B"), array("B"), scores)

    @staticmethod
    def of(finished: Game) -> "Records":
        """The record of one game."""
        winner = finished.winner
        assert winner is not None
        return Records(
            winners=[winner],
            lengths=[sum(move != DRAW and not move.face_up for move in finished.moves)],
            passes=[finished.moves.count(PASS)],
            chosen_passes=[len(finished.chosen_passes)],
            blocked=[finished.blocked],
            scores=tuple([score] for score in finished.scores),
        )

    @property
    def games(self) -> int:
        """How many games are in every column. An interrupt can leave one of them half added."""
        return min(map(len, self._columns))

    def extend(self, more: "Records") -> None:
        """Add some games at the end."""
        for column, added in zip(self._columns, more._columns, strict=True):
            column.extend(added)

    def first(self, games: int) -> "Records":
        """A copy of the first few games."""
        return self._with([column[:games] for column in self._columns])

    def only(self, indexes: Sequence[int]) -> "Records":
        """A copy of the games at these indexes."""
        chosen = self.first(0)
        for column, whole in zip(chosen._columns, self._columns, strict=True):
            column.extend(whole[index] for index in indexes)
        return chosen

    @property
    def _columns(self) -> list[Column]:
        whole_game = [self.winners, self.lengths, self.passes, self.chosen_passes, self.blocked]
        return [*whole_game, *self.scores]

    @staticmethod
    def _with(columns: list[Column]) -> "Records":
        winners, lengths, passes, chosen_passes, blocked, *scores = columns
        return Records(winners, lengths, passes, chosen_passes, blocked, tuple(scores))
