"""From the cards and place that a child chose to a move, or to the help that is needed."""

from fantan_edu.activities.board import placement_evidence, symbol
from fantan_edu.activities.task import Wrong
from fantan_edu.engine import DRAW, PASS, Card, Game, Hand, Move, Reason
from fantan_edu.engine.turns import objection
from fantan_edu.tutor.diagnosis import move_ladder, placement_ladder, stuck_ladder
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Rank, say

_COUNTING_OR_SORTING = (Reason.WRONG_SUIT, Reason.FAN_NOT_OPEN, Reason.NOT_NEXT)


def judge_lay(
    game: Game, cards: list[Card], face_up: bool, place: Card, two_colours: bool
) -> Move | Wrong:
    """What comes of tapping `place` with these cards chosen."""
    card, fans = cards[0], game.fans
    if len(cards) > 1:
        move = Move(tuple(Hand(cards).by_suit()))
        reason = objection(game, move) or (None if place in cards else "own_place")
        return _broken_rule(game, reason, " ".join(map(symbol, cards))) if reason else move
    move = Move((card,), None if place.suit == card.suit else place.suit, face_up)
    reason = objection(game, move)
    if reason is None and place.rank == card.rank:
        return move
    evidence = placement_evidence(fans, card, place)
    if move.onto and reason is not Reason.WRONG_SUIT:
        return _broken_rule(game, reason or "same_number", evidence)
    if reason and reason not in _COUNTING_OR_SORTING:
        return _broken_rule(game, reason, evidence)
    return Wrong(placement_ladder(fans, card, place, two_colours), evidence, card.rank)


def judge_word(game: Game, move: Move) -> Move | Wrong:
    """What comes of passing or drawing."""
    reason = objection(game, move)
    if reason is None:
        return move
    fitting = game.legal_moves()[0]
    if not fitting.cards:
        return _broken_rule(game, reason, f"tried to {move}")
    evidence = f"{'passed' if move == PASS else 'drew'} while {symbol(fitting.cards[0])} fitted"
    return Wrong(move_ladder(game.fans, fitting, Slip.ONE_END), evidence, fitting.cards[0].rank)


def hint_ladder(game: Game) -> Ladder:
    """Help towards some legal move."""
    move = game.legal_moves()[0]
    if move.cards:
        return move_ladder(game.fans, move)
    return stuck_ladder("draw" if move == DRAW else "pass")


def _broken_rule(game: Game, rule: str, evidence: str) -> Wrong:
    start = game.fans.start or game.rules.start
    words = say(f"rule.{rule}", start=Rank(start), opener=Card(start, "D"))
    onwards = hint_ladder(game)
    return Wrong(Ladder(words, onwards.picture, onwards.answer, clue=onwards.clue), evidence)
