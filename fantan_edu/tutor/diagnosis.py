"""From the card, place, pass or number that a child chose to the slip behind it."""

from fantan_edu.engine import Card, Fans, Move
from fantan_edu.engine.cards import ACE, KING
from fantan_edu.engine.row import DOWN
from fantan_edu.tutor import explanations
from fantan_edu.tutor.explanations import Explanation
from fantan_edu.tutor.ladder import Choice, Clue, Ladder, Slip, probe
from fantan_edu.tutor.phrases import (
    Phrase,
    Rank,
    Suit,
    by_shape,
    say,
    say_plural,
)

_RED = "DH"
_COURTS = range(11, 14)


def same_colour(suit: str, other: str) -> bool:
    """Are both suits red, or both black?"""
    return (suit in _RED) == (other in _RED)


def placement_slips(
    fans: Fans, card: Card, place: Card, two_colours: bool = True
) -> tuple[Slip, ...]:
    """Every slip that would explain putting `card` in `place`, where it does not fit."""
    if card.suit != place.suit:
        if card.rank != place.rank:
            return ()
        by_colour = two_colours and same_colour(card.suit, place.suit)
        return (Slip.COLOUR if by_colour else Slip.NUMBER_ONLY,)
    start = fans.start
    if start is None or card.rank == start:
        return ()
    if fans.ends(card.suit) is None:
        return (Slip.NOT_OPEN,)
    if card.rank == place.rank:
        return () if fans.at(place) and fans.decks == 1 else (Slip.TOO_EARLY,)
    row, at_an_end = fans.row, place in fans.open and place.rank != start
    opposite = fans.way(card) * fans.way(place) < 0
    mirrored = row.offset(start, card.rank) == -row.offset(start, place.rank)
    way = fans.way(place) or DOWN
    next_rank = row.step(place.rank, way)
    just_beyond = card.rank in (next_rank, row.step(next_rank, way))
    # Where an ace would go if it counted the other way.
    other_end = row.column(place.rank) <= 0 if row.aces_high else place.rank >= KING
    found = {
        Slip.SIX_NINE: {card.rank, place.rank} == {6, 9},
        Slip.CONVENTION: (card.rank == ACE and other_end)
        or (card.rank in _COURTS and place.rank in _COURTS),
        Slip.SWAPPED: opposite and (mirrored or (at_an_end and card in fans.open)),
        Slip.SKIPPED: at_an_end and just_beyond and not opposite and card not in fans.open,
    }
    return tuple(slip for slip, fits in found.items() if fits)


def placement_ladder(fans: Fans, card: Card, place: Card, two_colours: bool = True) -> Ladder:
    """The help for putting `card` in `place`, where it does not fit."""
    slips = placement_slips(fans, card, place, two_colours)
    ladders = [_ladder(slip, fans, card, place) for slip in slips or (None,)]
    if len(ladders) == 1:
        return ladders[0]
    # The first slip is always a misreading of the card; asking for its number rules that in or out.
    misread = place.rank
    if card.rank == ACE:
        misread = ACE if fans.row.aces_high else KING + 1
    choices = [Choice(misread, ladders[0]), Choice(fans.row.number(card.rank), ladders[1])]
    return probe(say("Let's look at your card. Which picture shows its number?"), card, *choices)


def move_ladder(fans: Fans, move: Move, slip: Slip | None = None) -> Ladder:
    """Help towards a card that fits: for a hint, or with Slip.ONE_END for a wrong pass."""
    card, place = move.cards[0], move.places[0]
    answer = by_shape(
        say("{card} | fits here, in the row of {suit}."),
        say("{card} | fits here, in the column of {suit}."),
        card=card,
        suit=Suit(place.suit),
    )
    if fans.start is None:
        return Ladder(
            say("You may lead any card. Which number do you have most of?"),
            by_shape(
                say("Choose a card, find its row, and count the places from the left."),
                say("Choose a card, find its column, and count the places from the bottom."),
            ),
            answer,
        )
    opens = place.rank == fans.start
    if opens and fans.at(place):
        question = say(
            "With two decks, each suit has two fans. Which card opens the second fan of {suit}?"
        )
        picture = say("The second fan begins here too, with another {start}. Do you have it?")
    elif opens:
        question = by_shape(
            say("Look for an empty row. Which card opens a row?"),
            say("Look for an empty column. Which card opens a column?"),
        )
        picture = by_shape(
            # Translators: {start} is the number of the card that begins a row, such as 7.
            say("A row begins here, with its {start}. Do you have it?"),
            say("A column begins here, with its {start}. Do you have it?"),
        )
    elif round_the_corner(fans, place):
        question = by_shape(
            say(
                "The row of {suit} has reached its last place, and it wraps round. What comes next?"
            ),
            say(
                "The column of {suit} has reached its last place, and it wraps round. "
                "What comes next?"
            ),
        )
        picture = say("Follow the long hop to the other end. Do you have that card?")
    else:
        question = say("Look at both ends of {suit}. What comes next?")
        picture = by_shape(
            say("The hops show what the row needs. Do you have one of those?"),
            say("The hops show what the column needs. Do you have one of those?"),
        )
    question, picture = question.fill(suit=Suit(place.suit)), picture.fill(start=Rank(fans.start))
    if slip:
        question = say("You have a card that fits.") + question
    return Ladder(question, picture, answer, slip, Clue("start" if opens else "ends", place))


def at_plain_end(fans: Fans, move: Move) -> bool:
    """Is this one held card going next to the end of its own open row, by no special rule?"""
    if len(move.cards) != 1 or move.onto or move.face_up:
        return False
    card = move.cards[0]
    high_ace = fans.row.aces_high and card.rank == ACE
    return not (fans.start in (None, card.rank) or high_ace or round_the_corner(fans, card))


def round_the_corner(fans: Fans, place: Card) -> bool:
    """Is this open place reached from the far end of a row that wraps?"""
    return fans.start is not None and fans.row.hops(counting_on(fans, place)[0], place.rank) > 1


def stuck_ladder(way_out: str) -> Ladder:
    """Help when nothing fits; `way_out` is `pass` or `draw`."""
    answer = (
        say("No card fits this time. Tap the pile to draw.")
        if way_out == "draw"
        else say("No card fits this time. Tap Pass.")
    )
    clue = Clue("open", None)
    return Ladder(
        by_shape(
            say("Look at both ends of every row. Does any card of yours fit?"),
            say("Look at both ends of every column. Does any card of yours fit?"),
        ),
        by_shape(
            say("These are the numbers the rows need. Check your cards one by one."),
            say("These are the numbers the columns need. Check your cards one by one."),
        ),
        answer,
        clue=clue,
    )


def counted_aloud(fans: Fans, place: Card) -> Phrase:
    """What to say as a card goes into an open place, counting on from the one beside it."""
    if fans.start in (None, place.rank):
        return by_shape(
            # Translators: {rank} is the number of the card that begins a row, such as 7.
            say("{rank} opens the row of {suit}."),
            say("{rank} opens the column of {suit}."),
            rank=Rank(place.rank),
            suit=Suit(place.suit),
        )
    # Translators: Counting aloud from one number to the next as a card goes down: "7 … 8!".
    return say("{end} … {rank}!", end=Rank(counting_on(fans, place)[0]), rank=Rank(place.rank))


def hops_ladder(start: int, end: int, answer: int | None = None) -> Ladder:
    """Help with how many hops lie from `start` to `end`; `answer` is the child's, if any."""
    hops = abs(end - start)
    first = start + (1 if end > start else -1)
    counted_start = answer == hops + 1
    question = (
        say("You counted every card, and {start} too. Is standing on {start} a hop?")
        if counted_start
        else say("Put your finger on {start}. How many times does it hop to reach {end}?")
    )
    return Ladder(
        question.fill(start=start, end=end),
        # Translators: {start} and {first} are numbers that are next to each other.
        say("Number the hops. Hop 1 goes from {start} to {first}.", start=start, first=first),
        say_plural(
            "From {start} to {end} is {count} hop.",
            "From {start} to {end} is {count} hops.",
            start=start,
            end=end,
            count=hops,
        ),
        Slip.COUNTS_START if counted_start else None,
    )


def sorting_slips(
    card: Card, mat_suit: str | None, fits_old_rule: bool, two_colours: bool = True
) -> tuple[Slip, ...]:
    """The slips that would explain a card on the wrong mat.

    `mat_suit` is the mat's suit when sorting by suit. `fits_old_rule` says whether the rule
    has changed and the card would have gone there before.
    """
    by_colour = two_colours and mat_suit is not None and same_colour(card.suit, mat_suit)
    found = {Slip.COLOUR: by_colour, Slip.OLD_RULE: fits_old_rule}
    return tuple(slip for slip, fits in found.items() if fits)


def counting_on(fans: Fans, card: Card) -> list[int]:
    """The numbers said from the end of a card's row out to the card itself."""
    return list(fans.route(card))


def _ladder(slip: Slip | None, fans: Fans, card: Card, place: Card) -> Ladder:
    end = counting_on(fans, place)[0]
    values = {
        "card": card,
        "rank": Rank(card.rank),
        "number": fans.row.number(card.rank),
        "suit": Suit(card.suit),
        "start": Rank(fans.start or card.rank),
        "end": Rank(end),
    }
    told = _explanation(slip, fans, card, place)
    question, picture = told.question.fill(**values), told.picture.fill(**values)
    return Ladder(question, picture, _where_it_goes(fans, card), slip, Clue(told.clue, card))


def _explanation(slip: Slip | None, fans: Fans, card: Card, place: Card) -> Explanation:
    """The words that are true of this mistake."""
    if card.suit != place.suit:
        if slip and place in fans.open:  # only there does the number fit
            return explanations.OF_SLIPS[slip]
        return explanations.COLOUR_ALONE if slip is Slip.COLOUR else explanations.WRONG_ROW
    if slip is Slip.CONVENTION:
        return explanations.convention(card.rank, fans.row.aces_high)
    if slip is Slip.SWAPPED:
        return explanations.SWAPPED[_way(fans, place)]
    if slip is Slip.SKIPPED:
        return explanations.SKIPPED[_way(fans, place)]
    if slip:
        return explanations.OF_SLIPS[slip]
    if fans.start not in (None, card.rank):
        return explanations.MISCOUNTED
    return explanations.FIRST_CARD_ACES_HIGH if fans.row.aces_high else explanations.FIRST_CARD


def _way(fans: Fans, place: Card) -> int:
    return fans.way(place) or DOWN


def _where_it_goes(fans: Fans, card: Card) -> Phrase:
    if fans.misfit(card) is None or fans.start is None:
        return say("{card} | goes here.", card=card)
    route = [Card(rank, card.suit) for rank in counting_on(fans, card)]
    # No place on the route is open while one card has to go down before all the others.
    first = next((place for place in route if place in fans.open), min(fans.open, default=card))
    # Translators: {first} is another card, which has to be laid first.
    return say("{card} | has to wait for | {first}.", card=card, first=first)
