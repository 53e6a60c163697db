"""How friends play the cooperative game, and the search for a way through it with few passes."""

from fantan_edu.engine import Card, Move, Position

LEARNER = 0


def helpful_move(position: Position) -> Move:
    """A friend's choice, from their own hand alone: the card that frees most for others."""
    hand, rules = position.hands[position.turn], position.rules

    def freed(move: Move) -> int:
        rank, suit = move.cards[0]
        return sum((later, suit) not in hand for later in rules.row.beyond(rules.start, rank))

    moves = position.legal_moves()
    return max(moves, key=freed) if len(moves) > 1 else moves[0]


def choices(position: Position) -> tuple[Move, ...]:
    """Every move of the learner's; for a friend, the one move that will be made."""
    return position.legal_moves() if position.turn == LEARNER else (helpful_move(position),)


class Search:
    """Tries every choice of the learner's, with the friends playing their helpful cards."""

    def __init__(self) -> None:
        # For one deal, the open places say which cards are down.
        self._cache: dict[tuple[frozenset[Card], int, int], bool] = {}

    def can_finish(self, position: Position, allowance: int) -> bool:
        """Can the rows be filled with at most this many passes in all?"""
        if position.passes > allowance or position.over:
            return position.passes <= allowance
        key = position.fans.open, position.turn, allowance - position.passes
        if key not in self._cache:
            self._cache[key] = any(
                self.can_finish(position.play(move), allowance) for move in choices(position)
            )
        return self._cache[key]

    def fewest_passes(self, position: Position, limit: int) -> int | None:
        """The fewest passes that can fill the rows; None if it is more than `limit`."""
        return next((n for n in range(limit + 1) if self.can_finish(position, n)), None)
