"""What the table says as a deal begins, goes on and ends."""

from fantan_edu.engine import DRAW, Move, Rules, View
from fantan_edu.table.seat_view import SeatView
from fantan_edu.tutor.diagnosis import counted_aloud
from fantan_edu.tutor.phrases import Phrase, Suit, say

_MOST_SCORES_TOLD = 3


def house_rules(rules: Rules) -> list[Phrase]:
    """A few words for each house rule that is on."""
    return [say(f"table.house_{name}", count=rules.passes) for name in rules.house]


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


def tell_turn(seat_view: SeatView) -> Phrase:
    """Whose turn it is; or, after a face-up card or a draw, why the same player goes on."""
    view, seating = seat_view.view, seat_view.seating
    if view.history and view.history[-1].face_up:
        return say("table.still_your_turn")
    if view.history[-1:] == (DRAW,):
        return say("table.after_drawing")
    key = "table.your_turn" if len(seating.people) == 1 else "table.turn_of"
    return say(key, name=seating.name(view.turn))


def tell_waiting(seat_view: SeatView) -> Phrase:
    """What to tell someone whose turn it is not."""
    if seat_view.winner is not None:
        return tell_result(seat_view)
    return say("table.thinking", name=seat_view.seating.name(seat_view.view.turn))


def tell_result(seat_view: SeatView) -> Phrase:
    """Who won the deal, and the match if that is over too."""
    seating, winner = seat_view.seating, seat_view.winner
    assert winner is not None
    if seat_view.view.rules.together:
        return say("table.all_full")
    key = "table.you_win" if seating.people == [winner] else "table.wins"
    words = say(key, name=seating.name(winner))
    if seat_view.view.rules.scoring == "pips":
        scores = [
            say("table.points", name=seating.name(seat), count=points)
            for seat, points in enumerate(seat_view.scores)
            if points
        ]
        few = 0 < len(scores) <= _MOST_SCORES_TOLD
        words += say("table.pips_left", scores=scores) if few else say("table.pips_on_pad")
    if names := [seating.name(seat) for seat in seat_view.champions]:
        return words + say("table.champion", names=names, count=len(names))
    return words + say("table.good_game")
