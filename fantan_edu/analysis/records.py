"""What is kept of each simulated game: a few bytes, in columns."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from fantan_edu.engine import DRAW, PASS, Game


class Records(NamedTuple):
    """Columns with one entry for each game. `scores` and `end_cards` have a column a seat."""

    winners: bytes
    lengths: "array[int]"
    passes: "array[int]"
    chosen_passes: bytes
    scores: tuple["array[int]", ...]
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
            chosen_passes=bytes([sum(dealt.passes_left) - sum(finished.passes_left)]),
            scores=tuple(array("H", [score]) for score in finished.scores),
            end_cards=tuple(
                bytes([sum(card.rank in dealt.rules.row.ends for card in hand)])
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
            chosen_passes=b"".join(part.chosen_passes for part in parts),
            scores=tuple(
                array("H", b"".join(part.scores[seat] for part in parts)) for seat in seats
            ),
            end_cards=tuple(b"".join(part.end_cards[seat] for part in parts) for seat in seats),
        )
