"""What the table says as a deal begins, goes on and ends."""

from fantan_edu.engine import DRAW, Move, View
from fantan_edu.table.seat_view import SeatView
from fantan_edu.tutor.diagnosis import counted_aloud
from fantan_edu.tutor.own_rule import refusing_rule
from fantan_edu.tutor.phrases import Phrase, Suit, by_shape, say, say_plural

_MOST_SCORES_TOLD = 3
_OPENINGS = {
    # Translators: {start} is the number of the card that begins a row, such as 7.
    "seven": by_shape(say("A {start} opens a row."), say("A {start} opens a column.")),
    "diamonds": by_shape(
        say("The {start} in the diamond row goes first."),
        say("The {start} in the diamond column goes first."),
    ),
    "domino": say("The first card can be any number."),
}


def tell_opening(view: View) -> Phrase:
    """How this game starts."""
    rules = view.rules
    words = _OPENINGS[rules.opening].fill(start=rules.start)
    if view.trump:
        words += say("Trumps are {suit}.", suit=Suit(view.trump))
    slow_start = rules.opening == "diamonds" and view.pile_size and len(view.hand_sizes) == 2
    # Translators: "It" is the card that has to go first. Cards are drawn from a pile.
    return words + say("Finding it may take a lot of drawing!") if slow_start else words


def tell_move(
    seat_view: SeatView, move: Move, by_you: bool = False, by_choice: bool = False
) -> Phrase:
    """What to say of a move, given the view from before it was made.

    Your own card is counted aloud; anyone else's is named.
    """
    before = seat_view.view
    name = seat_view.seating.name(before.turn)
    if move == DRAW:
        count = min(before.next_draw, before.pile_size)
        if by_you:
            return say_plural("You draw {count} card.", "You draw {count} cards.", count=count)
        return say_plural(
            "{name} draws {count} card.", "{name} draws {count} cards.", name=name, count=count
        )
    if by_choice:
        count = before.passes_left[before.turn] - 1
        if by_you:
            return say_plural(
                "You had a card that fits, and chose to pass. You have {count} pass left.",
                "You had a card that fits, and chose to pass. You have {count} passes left.",
                count=count,
            )
        return say_plural(
            "{name} chooses to pass, and has {count} pass left.",
            "{name} chooses to pass, and has {count} passes left.",
            name=name,
            count=count,
        )
    if not move.cards and by_you and (rule := refusing_rule(before.rules)):
        return say("Nothing fits that the rule “{rule}” allows, so you pass.", rule=rule)
    if not move.cards:
        return say("Nothing fits, so you pass.") if by_you else say("{name} | passes.", name=name)
    card, place = move.cards[0], move.places[0]
    if move.onto and card.suit == before.trump:
        # Translators: {place} is the card whose place has been taken.
        return say("{card} stands in for {place}.", card=card, place=place)
    if move.onto:
        return by_shape(
            say("{card} joins the row of {suit}."),
            say("{card} joins the column of {suit}."),
            card=card,
            suit=Suit(place.suit),
        )
    if len(move.cards) > 1:
        count = len(move.cards)
        if by_you:
            return say_plural("{count} card at once!", "{count} cards at once!", count=count)
        return say_plural(
            "{name} lays {count} card at once.",
            "{name} lays {count} cards at once.",
            name=name,
            count=count,
        )
    if by_you:
        return counted_aloud(before.fans, place)
    return (
        say("{name} lays {card} from the face-up cards.")
        if move.face_up
        else say("{name} lays | {card}.")
    ).fill(name=name, card=card)


def tell_order(before: SeatView, after: SeatView) -> list[Phrase]:
    """What to say if an own rule has just given another turn, or one out of the usual order."""
    view, mover = after.view, before.view.turn
    own, move, sizes = view.rules.own, view.history[-1], view.hand_sizes
    if not own or after.winner is not None or move == DRAW or move.face_up:
        return []
    to_the_left = [(mover + step) % len(sizes) for step in range(1, len(sizes) + 1)]
    if view.turn == next((seat for seat in to_the_left if sizes[seat]), to_the_left[0]):
        return []
    is_you = after.seating.people == [view.turn]
    if view.turn == mover and is_you:
        words = say("The rule “{rule}” gives you another turn.")
    elif view.turn == mover:
        words = say("The rule “{rule}” gives {name} another turn.")
    elif is_you:
        words = say("By the rule “{rule}”, you play next.")
    else:
        words = say("By the rule “{rule}”, {name} plays next.")
    return [words.fill(rule=own.name, name=after.seating.name(view.turn))]


def tell_turn(seat_view: SeatView) -> Phrase:
    """Whose turn it is; or, after a face-up card or a draw, why the same player goes on."""
    view, seating = seat_view.view, seat_view.seating
    if view.history and view.history[-1].face_up:
        return say("A face-up card is a free move, so it is still your turn.")
    if view.history[-1:] == (DRAW,):
        return (
            say("Now lay a card if one fits and the rule allows it, or else pass.")
            if refusing_rule(view.rules)
            else say("Now lay a card if one fits, or else pass.")
        )
    if len(seating.people) == 1:
        return say("Your turn.")
    return say("{name}, | your turn.", name=seating.name(view.turn))


def tell_waiting(seat_view: SeatView) -> Phrase:
    """What to tell someone whose turn it is not."""
    if seat_view.winner is not None:
        return tell_result(seat_view)
    return say("It is the turn of | {name}.", name=seat_view.seating.name(seat_view.view.turn))


def tell_result(seat_view: SeatView) -> Phrase:
    """Who won the deal, and the match if that is over too."""
    if seat_view.view.rules.together:
        if seat_view.blocked:
            return _tell_blocked(seat_view) + by_shape(
                say("The rows cannot all be filled this time."),
                say("The columns cannot all be filled this time."),
            )
        return by_shape(
            say("Every row is full. You did it together!"),
            say("Every column is full. You did it together!"),
        )
    words = tell_winner(seat_view)
    if not seat_view.blocked and (scores := _tell_scores(seat_view)):
        words += scores
    if names := [seat_view.seating.name(seat) for seat in seat_view.champions]:
        # Translators: {names} is a list of names, in which the child may be called "You".
        return words + say_plural(
            "Champion: | {names}!", "Champions: | {names}!", names=names, count=len(names)
        )
    return words + say("Good game, everyone.")


def tell_winner(seat_view: SeatView) -> Phrase:
    """Who won the deal, and how."""
    seating, winner = seat_view.seating, seat_view.winner
    assert winner is not None
    name, is_you = seating.name(winner), seating.people == [winner]
    if not seat_view.view.hand_sizes[winner]:
        words = (
            say("You have no cards left. You win!")
            if is_you
            else say("{name} | has no cards left, and wins!")
        ).fill(name=name)
    else:
        score = seat_view.scores[winner]
        words = (
            say("You have the lowest score, {score}. You win!", score=score)
            if is_you
            else say("{name} has the lowest score, {score}, and wins!", name=name, score=score)
        )
        if seat_view.scores.count(score) > 1:
            words += say("In a tie, the first from the dealer's left wins.")
    return _tell_blocked(seat_view) + words if seat_view.blocked else words


def _tell_blocked(seat_view: SeatView) -> Phrase:
    return say_plural(
        "Nothing was laid or drawn for {count} turn, so the deal is blocked.",
        "Nothing was laid or drawn for {count} turns, so the deal is blocked.",
        count=2 * len(seat_view.view.hand_sizes),
    )


def _tell_scores(seat_view: SeatView) -> Phrase | None:
    """The points in the hands, unless they are simply the cards left."""
    rules = seat_view.view.rules
    scores = [
        # Translators: One player's score in a list of scores, such as "Robot Bip 12".
        say("{name} {points}", name=seat_view.seating.name(seat), points=points)
        for seat, points in enumerate(seat_view.scores)
        if points or seat_view.view.hand_sizes[seat]
    ]
    few = 0 < len(scores) <= _MOST_SCORES_TOLD
    if rules.own and rules.own.score:
        return (
            say("By the rule “{rule}”, the hands score: {scores}.")
            if few
            else say("The rule “{rule}” scores the hands. Tap Scores to see.")
        ).fill(rule=rules.own.name, scores=scores)
    if rules.scoring == "pips":
        return (
            say("The cards left score their numbers: {scores}.", scores=scores)
            if few
            else say("The cards left score their numbers. Tap Scores to see.")
        )
    return None
