"""What is kept of each simulated game: a few bytes, in columns."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from fantan_edu.engine import DRAW, PASS, Card, Game, Rules


class Records(NamedTuple):
    """Columns with one entry for each game. `scores` and `end_cards` have a column a seat."""

    winners: bytes
    lengths: "array[int]"
    passes: "array[int]"
    scores: tuple[bytes, ...]
    end_cards: tuple[bytes, ...]

    @staticmethod
    def of(dealt: Game, finished: Game) -> "Records":
        """The record of one game."""
        assert finished.winner is not None
        turns = sum(move != DRAW and not move.face_up for move in finished.moves)
        return Records(
            winners=bytes([finished.winner]),
            lengths=array("H", [turns]),
            passes=array("H", [finished.moves.count(PASS)]),
            scores=tuple(bytes([score]) for score in finished.scores),
            end_cards=tuple(
                bytes([sum(is_end_card(card, dealt.rules) for card in hand)])
                for hand in dealt.hands
            ),
        )

    @staticmethod
    def joined(parts: Sequence["Records"], players: int) -> "Records":
        """Several records, end to end."""
        seats = range(players)
        return Records(
            winners=b"".join(part.winners for part in parts),
            lengths=array("H", b"".join(part.lengths for part in parts)),
            passes=array("H", b"".join(part.passes for part in parts)),
            scores=tuple(b"".join(part.scores[seat] for part in parts) for seat in seats),
            end_cards=tuple(b"".join(part.end_cards[seat] for part in parts) for seat in seats),
        )


def is_end_card(card: Card, rules: Rules) -> bool:
    """Is this an ace or a king (on a smaller deck, the top card)?"""
    return card.rank in (1, rules.top_rank)
