"""What a computer player says about its move."""

from fantan_edu.engine import DRAW, Move, View
from fantan_edu.players.planner import goes_out, hard
from fantan_edu.players.simple import Player, easy, medium
from fantan_edu.players.tiles import behind, mine_behind

# With fewer places behind a move, "It leads to my cards" gives the hand away: said of a queen,
# it would name the king.
_MIN_PLACES_BEHIND = 4


def why(player: Player, view: View, move: Move, secret: bool = False) -> str:
    """The catalogue key of a true reason for the move, which names no card still in the hand.

    A `secret` reason does not even say what the hand lacks, from which one of two listeners
    could work out what the other holds.
    """
    moves = view.legal_moves()
    if not move.cards and len(moves) > 1:
        return "why.pass_by_choice"
    if not move.cards:
        return "why.draw" if move == DRAW else "why.pass"
    if goes_out(view, move):
        return "why.last_card" if len(move.cards) == 1 else "why.last_cards"
    if len(moves) == 1 and not secret:
        return "why.only_move"
    if player is easy:
        return "why.any_move"
    if player is medium:
        return "why.my_rule"
    if player is not hard:
        return "why.my_choice"
    if move.face_up:
        return "why.face_up"
    if len(move.cards) > 1:
        return "why.several"
    if move.onto and move.cards[0].suit == view.trump:
        return "why.trump"
    if not secret and mine_behind(view, move) and len(behind(view, move)) >= _MIN_PLACES_BEHIND:
        return "why.open_a_path"
    if not behind(view, move) and not view.rules.wrap:
        return "why.end_of_row"
    return "why.looked_ahead"
