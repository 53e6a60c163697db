"""What the table says as a deal begins, goes on and ends."""

from fantan_edu.engine import DRAW, Move, Rules, View
from fantan_edu.table.seat_view import SeatView
from fantan_edu.tutor.diagnosis import counted_aloud
from fantan_edu.tutor.own_rule import refusing_rule
from fantan_edu.tutor.phrases import Phrase, Suit, say

_MOST_SCORES_TOLD = 3


def house_rules(rules: Rules) -> list[Phrase]:
    """A few words for each house rule that is on, and for an own rule."""
    own = [say("own_rule.named", rule=rules.own.name)] if rules.own else []
    return [say(f"table.house_{name}", count=rules.passes) for name in rules.house] + own


def tell_opening(view: View) -> Phrase:
    """How this game starts."""
    rules = view.rules
    words = say(f"table.opens_{rules.opening}", start=rules.start)
    if view.trump:
        words += say("table.trumps_named", suit=Suit(view.trump))
    slow_start = rules.opening == "diamonds" and view.pile_size and len(view.hand_sizes) == 2
    return words + say("table.long_draw") if slow_start else words


def tell_move(
    seat_view: SeatView, move: Move, by_you: bool = False, by_choice: bool = False
) -> Phrase:
    """What to say of a move, given the view from before it was made.

    Your own card is counted aloud; anyone else's is named.
    """
    before = seat_view.view
    name, who = seat_view.seating.name(before.turn), "you" if by_you else "they"
    if move == DRAW:
        return say(f"table.{who}_draw", name=name, count=min(before.next_draw, before.pile_size))
    if by_choice:
        return say(
            f"table.{who}_choose_to_pass", name=name, count=before.passes_left[before.turn] - 1
        )
    if not move.cards and by_you and (rule := refusing_rule(before.rules)):
        return say("own_rule.you_pass", rule=rule)
    if not move.cards:
        return say(f"table.{who}_pass", name=name)
    card, place = move.cards[0], move.places[0]
    if move.onto and card.suit == before.trump:
        return say("table.stands_in", card=card, place=place)
    if move.onto:
        return say("table.joins_trumps", card=card, suit=Suit(place.suit))
    if len(move.cards) > 1:
        return say(f"table.{who}_several", name=name, count=len(move.cards))
    if by_you:
        return counted_aloud(before.fans, place)
    return say("table.lays_face_up" if move.face_up else "table.lays", name=name, card=card)


def tell_order(before: SeatView, after: SeatView) -> list[Phrase]:
    """What to say if an own rule has just given another turn, or one out of the usual order."""
    view, mover = after.view, before.view.turn
    own, move, sizes = view.rules.own, view.history[-1], view.hand_sizes
    if not own or after.winner is not None or move == DRAW or move.face_up:
        return []
    to_the_left = [(mover + step) % len(sizes) for step in range(1, len(sizes) + 1)]
    if view.turn == next((seat for seat in to_the_left if sizes[seat]), to_the_left[0]):
        return []
    who = "you" if after.seating.people == [view.turn] else "they"
    key = f"own_rule.{who}_{'again' if view.turn == mover else 'next'}"
    return [say(key, rule=own.name, name=after.seating.name(view.turn))]


def tell_turn(seat_view: SeatView) -> Phrase:
    """Whose turn it is; or, after a face-up card or a draw, why the same player goes on."""
    view, seating = seat_view.view, seat_view.seating
    if view.history and view.history[-1].face_up:
        return say("table.still_your_turn")
    if view.history[-1:] == (DRAW,):
        return say("own_rule.after_drawing" if refusing_rule(view.rules) else "table.after_drawing")
    key = "table.your_turn" if len(seating.people) == 1 else "table.turn_of"
    return say(key, name=seating.name(view.turn))


def tell_waiting(seat_view: SeatView) -> Phrase:
    """What to tell someone whose turn it is not."""
    if seat_view.winner is not None:
        return tell_result(seat_view)
    return say("table.thinking", name=seat_view.seating.name(seat_view.view.turn))


def tell_result(seat_view: SeatView) -> Phrase:
    """Who won the deal, and the match if that is over too."""
    if seat_view.view.rules.together:
        if seat_view.blocked:
            return _tell_blocked(seat_view) + say("own_rule.blocked_together")
        return say("table.all_full")
    words = tell_winner(seat_view)
    if not seat_view.blocked and (scores := _tell_scores(seat_view)):
        words += scores
    if names := [seat_view.seating.name(seat) for seat in seat_view.champions]:
        return words + say("table.champion", names=names, count=len(names))
    return words + say("table.good_game")


def tell_winner(seat_view: SeatView) -> Phrase:
    """Who won the deal, and how."""
    seating, winner = seat_view.seating, seat_view.winner
    assert winner is not None
    name, is_you = seating.name(winner), seating.people == [winner]
    if not seat_view.view.hand_sizes[winner]:
        words = say("table.you_win" if is_you else "table.wins", name=name)
    else:
        score = seat_view.scores[winner]
        words = say(f"own_rule.{'you' if is_you else 'they'}_lowest", name=name, score=score)
        if seat_view.scores.count(score) > 1:
            words += say("own_rule.tie")
    return _tell_blocked(seat_view) + words if seat_view.blocked else words


def _tell_blocked(seat_view: SeatView) -> Phrase:
    return say("own_rule.blocked", turns=2 * len(seat_view.view.hand_sizes))


def _tell_scores(seat_view: SeatView) -> Phrase | None:
    """The points in the hands, unless they are simply the cards left."""
    rules = seat_view.view.rules
    scores = [
        say("table.points", name=seat_view.seating.name(seat), count=points)
        for seat, points in enumerate(seat_view.scores)
        if points or seat_view.view.hand_sizes[seat]
    ]
    few = 0 < len(scores) <= _MOST_SCORES_TOLD
    if rules.own and rules.own.score:
        key = "own_rule.scores" if few else "own_rule.scores_on_pad"
        return say(key, rule=rules.own.name, scores=scores)
    if rules.scoring == "pips":
        return say("table.pips_left", scores=scores) if few else say("table.pips_on_pad")
    return None
