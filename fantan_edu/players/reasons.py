"""Why a computer player made its move."""

from enum import StrEnum

from fantan_edu.engine import DRAW, Move, View
from fantan_edu.players.planner import goes_out, hard
from fantan_edu.players.simple import Player, easy, medium
from fantan_edu.players.tiles import behind, mine_behind

# With fewer places behind a move, "It leads to my cards" gives the hand away: said of a queen,
# it would name the king.
_MIN_PLACES_BEHIND = 4


class Why(StrEnum):
    """A reason for a move. `tutor.reasons` has the words for each."""

    PASS = "why.pass"
    PASS_BY_CHOICE = "why.pass_by_choice"
    DRAW = "why.draw"
    LAST_CARD = "why.last_card"
    LAST_CARDS = "why.last_cards"
    ONLY_MOVE = "why.only_move"
    ANY_MOVE = "why.any_move"
    MY_RULE = "why.my_rule"
    MY_CHOICE = "why.my_choice"
    FACE_UP = "why.face_up"
    SEVERAL = "why.several"
    TRUMP = "why.trump"
    OPEN_A_PATH = "why.open_a_path"
    END_OF_ROW = "why.end_of_row"
    LOOKED_AHEAD = "why.looked_ahead"


def why(player: Player, view: View, move: Move, secret: bool = False) -> Why:
    """Return a true reason for a computer player's move, which names no card in its hand.

    The reason is a short string. `fantan_edu.tutor.reasons.REASONS` has the sentence for each.

    Args:
        player: The function that chose the move.
        view: The `View` that it was given.
        move: The move that it chose.
        secret: Whether to avoid saying even what the hand lacks. With two listeners, one could
            work out from that what the other holds.

    Example:
        >>> from random import Random
        >>> from fantan_edu import Game
        >>> from fantan_edu.players import hard, why
        >>> view = Game.deal(players=4, seed=1).view()
        >>> print(why(hard, view, hard(view, Random(1))))
        why.pass
    """
    moves = view.legal_moves()
    if not move.cards and len(moves) > 1:
        return Why.PASS_BY_CHOICE
    if not move.cards:
        return Why.DRAW if move == DRAW else Why.PASS
    if goes_out(view, move):
        return Why.LAST_CARD if len(move.cards) == 1 else Why.LAST_CARDS
    if len(moves) == 1 and not secret:
        return Why.ONLY_MOVE
    if player is easy:
        return Why.ANY_MOVE
    if player is medium:
        return Why.MY_RULE
    if player is not hard:
        return Why.MY_CHOICE
    if move.face_up:
        return Why.FACE_UP
    if len(move.cards) > 1:
        return Why.SEVERAL
    if move.onto and move.cards[0].suit == view.trump:
        return Why.TRUMP
    if not secret and mine_behind(view, move) and len(behind(view, move)) >= _MIN_PLACES_BEHIND:
        return Why.OPEN_A_PATH
    if not behind(view, move) and not view.rules.wrap:
        return Why.END_OF_ROW
    return Why.LOOKED_AHEAD
