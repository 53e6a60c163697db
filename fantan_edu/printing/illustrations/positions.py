"""Pictures of a game: the rows on the table, and the cards that players hold."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from fantan_edu.engine import Card, Fans, Rules
from fantan_edu.practice.paper import Face, PieceRow
from fantan_edu.printing import pen
from fantan_edu.printing.illustrations.illustration import Illustration, player_name
from fantan_edu.printing.pen import Drawing
from fantan_edu.printing.pieces import draw, seat_badge
from fantan_edu.stage.board import symbol
from fantan_edu.table.mat.arrangement import parse
from fantan_edu.table.mat.pieces import COLUMNS, ROWS
from fantan_edu.tutor.phrases import Phrase, Translator, say

_CARD = 15
_SLIDE_ASPECT = 2.3  # the width of a slide's picture area, over its height
_SHADE = "#fff3cf"
_JOINS = ((pen.across, 6), (pen.down, 4))

RulesSpec = str | Mapping[str, Any]


def read_rules(rules: RulesSpec) -> Rules:
    """The rules that a picture names: `classic`, `little`, or the settings of `Rules`."""
    if isinstance(rules, str):
        return {"classic": Rules(), "little": Rules.little()}[rules]
    return Rules(**rules)


def read_cards(text: str) -> list[Card]:
    """Cards and runs of cards, such as `4H-6H 5C`."""
    return [piece.card for piece in parse(text).pieces]


def read_table(table: str, rules: RulesSpec = "classic", lead: str = "") -> Fans:
    """The rows that hold these cards. In Trumps, `9S>9H` is the 9S in the place of the 9H.

    Raises ValueError if one of the cards could not be there.
    """
    fans, lying = Fans.empty(read_rules(rules)), _cards_by_place(table)
    waiting = sorted(lying, key=lambda place: str(place) != lead)
    while waiting:
        place = next((place for place in waiting if place in fans.open), None)
        if place is None:
            raise ValueError(f"In {table}, {lying[waiting[0]]} cannot have been laid.")
        waiting.remove(place)
        fans = fans.lay(lying[place], place)
    return fans


def table(
    translator: Translator,
    table: str,
    rules: RulesSpec = "classic",
    lead: str = "",
    offer: str = "",
    hands: Mapping[str, str] | None = None,
    gaps: bool = False,
    **answer: str,
) -> Illustration:
    """The rows, with some of a player's cards on `offer`, or with everyone's whole `hands`.

    A hand belongs to `you` or to a player such as `fox`, and it is the first hand's turn.
    The answer is circled: every card that `fits`, or the card that `wins` for the first hand, or
    the `biggest` turn in Crazy Tan. With no cards held, those that fit are shown in their places.
    With `gaps`, the rows reach to the place of every card on offer.
    """
    if not answer.keys() <= {"fits", "wins", "biggest"}:
        raise TypeError(f"A table takes no {', '.join(answer)}.")
    fans, circled = read_table(table, rules, lead), read_cards(" ".join(answer.values()))
    rows = _rows(
        fans, translator, [] if offer or hands else circled, read_cards(offer) if gaps else []
    )
    told = [say("On the table: {cards}.", cards=[card for (card,) in fans.laid.values()])]
    told += [
        say("There, {card} is in the place of {place}.", card=card, place=place)
        for place, (card,) in fans.laid.items()
        if card != place
    ]
    held: list[Drawing] = []
    if offer:
        held = _offers(read_cards(offer), circled, translator)
        told.append(say("To choose from: {cards}.", cards=read_cards(offer)))
    elif hands:
        held = _seats(hands, circled, translator)
        told += _holdings(hands)
    layouts = [join([rows, it], gap) for it in held for join, gap in _JOINS]
    mat = _mat(fans, [offer] if offer else list((hands or {}).values()))
    described = " ".join(translator(it) for it in told)
    return Illustration(largest(layouts or [rows]), described, mat and f"{translator.faces} {mat}")


def left(
    translator: Translator, left: Mapping[str, str], rules: RulesSpec = "classic"
) -> Illustration:
    """The cards that each player has when a deal is over. The winner has none."""
    described = " ".join(translator(it) for it in _holdings(left))
    return Illustration(largest(_seats(left, [], translator)), described)


def largest(layouts: Sequence[Drawing]) -> Drawing:
    """The layout that a slide can enlarge the most."""
    return min(layouts, key=lambda it: max(it.width / _SLIDE_ASPECT, it.height))


def _cards_by_place(table: str) -> dict[Card, Card]:
    lying: dict[Card, Card] = {}
    for word in table.split():
        text, _, place = word.partition(">")
        lying |= {Card.parse(place) if place else card: card for card in read_cards(text)}
    return lying


def _rows(
    fans: Fans, translator: Translator, answer: Sequence[Card], waiting: Sequence[Card]
) -> Drawing:
    """Each rank has a column, with one empty place beyond the furthest cards.

    The rows also reach to the place of each `waiting` card, where it is named.
    """
    ranks, shown = fans.row.ranks, [*fans.laid, *answer, *waiting]
    columns = [ranks.index(place.rank) + step for place in fans.laid for step in (-1, 1)]
    columns += [ranks.index(card.rank) for card in waiting]
    ranks = ranks[max(min(columns), 0) : max(columns) + 1]
    lines = []
    for suit in dict.fromkeys(place.suit for place in shown):
        places = []
        for place in (Card(rank, suit) for rank in ranks):
            (lying,) = fans.at(place) or (place,)
            card = draw(Face(lying, width=_CARD), translator)
            if not fans.at(place):
                dotted = pen.frame(card.width - 3.2, card.height - 3.2, 1.7, dashes=".4 1.2")
                pencilled = card.ink + pen.ring(*card[:2]).pencil if place in answer else ""
                card = Drawing(*card[:2], Drawing(0, 0, dotted).at(1.6, 1.6).ink, pencilled)
            if place in waiting:
                name = pen.text(symbol(place), size=5.5).centred(card.width / 2, card.height / 2)
                card = pen.together([card, name])
            places.append(card)
        lines.append(pen.across(places, -1.5))
    return pen.down(lines, -1.5)


def _hand(cards: Sequence[Card], circled: Sequence[Card], translator: Translator) -> Drawing:
    return draw(PieceRow([Face(card, card in circled, _CARD) for card in cards], 0), translator)


def _offers(
    cards: Sequence[Card], circled: Sequence[Card], translator: Translator
) -> list[Drawing]:
    """The cards in a frame: on one line, and on two if there are more than three."""
    half = (len(cards) + 1) // 2
    splits = [[cards], [cards[:half], cards[half:]]] if len(cards) > 3 else [[cards]]
    return [
        _framed(pen.down([_hand(line, circled, translator) for line in lines], 0), shaded=True)
        for lines in splits
    ]


def _seats(
    hands: Mapping[str, str], circled: Sequence[Card], translator: Translator
) -> list[Drawing]:
    """Each hand in a frame beside its player: in one column, in two, and all on one line."""
    seats = []
    for who, held in hands.items():
        cards = [_hand(read_cards(held), circled, translator)] if held else []
        seats.append(pen.across([seat_badge(who, translator), *cards], 1.5).at(1.5, 0))
    height = max(seat.height for seat in seats)
    layouts = []
    for columns in sorted({1, min(2, len(seats)), len(seats)}):
        widths = [max(seat.width for seat in seats[n::columns]) + 1 for n in range(columns)]
        placed = []
        for index, (who, seat) in enumerate(zip(hands, seats, strict=True)):
            line, column = divmod(index, columns)
            room = [Drawing(widths[column], height), seat.at(0, (height - seat.height) / 2)]
            framed = _framed(pen.together(room), shaded=who == "you")
            placed.append(framed.at(sum(widths[:column]) + 4 * column, line * (height + 4)))
        layouts.append(pen.together(placed))
    return layouts


def _framed(drawing: Drawing, shaded: bool) -> Drawing:
    width, height = drawing.width + 2, drawing.height + 2
    frame = pen.frame(width, height, 3, 0.4)
    frame = frame.replace('fill="none"', f'fill="{_SHADE}"') if shaded else frame
    return pen.together([Drawing(width, height, frame), drawing.at(1, 1)])


def _holdings(hands: Mapping[str, str]) -> list[Phrase]:
    def holding(who: str, held: str) -> Phrase:
        cards = {"cards": read_cards(held)} if held else {}
        if who == "you":
            return (say("You hold {cards}.") if held else say("You have no cards.")).fill(**cards)
        words = say("{who} holds {cards}.") if held else say("{who} has no cards.")
        return words.fill(who=player_name(who), **cards)

    return [holding(who, held) for who, held in hands.items()]


def _mat(fans: Fans, hands: Sequence[str]) -> str:
    """The position as the card mat's text, or nothing if the mat has no room for it.

    Each hand has a ring, and a line of its own if there are lines enough.
    """
    ranks = fans.row.ranks
    ranks = ranks[max(min(ranks.index(place.rank) for place in fans.laid) - 1, 0) :]
    rows = [
        [str(*fans.at(Card(rank, suit)) or ".") for rank in ranks]
        for suit in dict.fromkeys(place.suit for place in fans.laid)
    ]
    lines: list[list[str]] = []
    for held in hands:
        cards = [str(card) for card in read_cards(held)]
        if not 0 < len(cards) <= COLUMNS:
            return ""
        ringed = f"({' '.join(cards)})".split()
        if len(rows) + len(hands) > ROWS and lines and len(lines[-1]) + len(ringed) <= COLUMNS:
            lines[-1] += ringed
        else:
            lines.append(ringed)
    fits = len(rows) + len(lines) <= ROWS
    return " / ".join(" ".join(line) for line in rows + lines) if fits else ""


KINDS: dict[str, Callable[..., Illustration]] = {draws.__name__: draws for draws in (table, left)}
