"""Pictures of a game: the rows on the table, and the cards that players hold."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from fantan_edu.engine import Card, Fans, Rules
from fantan_edu.practice.paper import Face, PieceRow, PieceTable
from fantan_edu.printing import pen
from fantan_edu.printing.illustrations.illustration import Illustration, player, player_name
from fantan_edu.printing.pen import Drawing
from fantan_edu.printing.pieces import draw
from fantan_edu.table.mat.arrangement import parse
from fantan_edu.table.mat.pieces import COLUMNS, ROWS
from fantan_edu.tutor.phrases import Translator, say

_CARD = 15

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
    """The rows that hold these cards. Raises ValueError if one of them could not be there."""
    fans = Fans.empty(read_rules(rules))
    waiting = sorted(read_cards(table), key=lambda card: str(card) != lead)
    while waiting:
        card = next((card for card in waiting if card in fans.open), None)
        if card is None:
            raise ValueError(f"In {table}, {waiting[0]} cannot have been laid.")
        waiting.remove(card)
        fans = fans.lay(card, card)
    return fans


def table(
    translator: Translator,
    table: str,
    rules: RulesSpec = "classic",
    lead: str = "",
    offer: str = "",
    hands: Mapping[str, str] | None = None,
    **answer: str,
) -> Illustration:
    """The rows, above some of a player's cards on `offer`, or beside everyone's whole `hands`.

    The answer is circled: every card that `fits`, or the card that `wins` for the first hand, or
    the `biggest` turn in Crazy Tan. With no cards held, those that fit are shown in their places.
    """
    if not answer.keys() <= {"fits", "wins", "biggest"}:
        raise TypeError(f"A table takes no {', '.join(answer)}.")
    fans, circled = read_table(table, rules, lead), read_cards(" ".join(answer.values()))
    rows = _rows(fans, translator, [] if offer or hands else circled)
    described = translator(say("illustration.table", cards=read_cards(table)))
    if offer:
        held = draw(_hand(offer, circled), translator)
        framed = pen.together([held, Drawing(0, 0, pen.frame(held.width, held.height, 3, 0.3))])
        rows = pen.across([rows, framed], 10) if rows.width < 150 else pen.down([rows, framed], 5)
        described += " " + translator(say("illustration.offer", cards=read_cards(offer)))
    if hands:
        seats = _seats(hands, circled, translator)
        rows, described = pen.across([rows, seats.drawing], 8), f"{described} {seats.description}"
    mat = _mat(fans, [offer] if offer else list((hands or {}).values()))
    return Illustration(rows, described, mat and f"{translator.faces} {mat}")


def left(
    translator: Translator, left: Mapping[str, str], rules: RulesSpec = "classic"
) -> Illustration:
    """The cards that each player has when a deal is over. The winner has none."""
    return _seats(left, [], translator)


def _rows(fans: Fans, translator: Translator, answer: Sequence[Card]) -> Drawing:
    """Each rank has a column, with one empty place beyond the furthest cards."""
    ranks, shown = fans.row.ranks, [*fans.laid, *answer]
    columns = [ranks.index(card.rank) for card in fans.laid]
    ranks = ranks[max(min(columns) - 1, 0) : max(columns) + 2]
    lines = []
    for suit in dict.fromkeys(card.suit for card in shown):
        places = []
        for place in (Card(rank, suit) for rank in ranks):
            card = draw(Face(place, width=_CARD), translator)
            if not fans.at(place):
                dotted = pen.frame(card.width - 3.2, card.height - 3.2, 1.7, dashes=".4 1.2")
                pencilled = card.ink + pen.ring(*card[:2]).pencil if place in answer else ""
                card = Drawing(*card[:2], Drawing(0, 0, dotted).at(1.6, 1.6).ink, pencilled)
            places.append(card)
        lines.append(pen.across(places, -1.5))
    return pen.down(lines, -1.5)


def _hand(cards: str, circled: Sequence[Card]) -> PieceRow:
    return PieceRow([Face(card, card in circled, _CARD) for card in read_cards(cards)], 0)


def _seats(
    hands: Mapping[str, str], circled: Sequence[Card], translator: Translator
) -> Illustration:
    rows = [[player(who, 13), _hand(held, circled) if held else ""] for who, held in hands.items()]
    widest = max(len(read_cards(held)) for held in hands.values()) * (_CARD + 3.2) + 2
    phrases = [
        say("illustration.holds", who=player_name(who), cards=read_cards(held))
        if held
        else say("illustration.is_out", who=player_name(who))
        for who, held in hands.items()
    ]
    drawing = draw(PieceTable((), rows, (17, widest), 18), translator)
    return Illustration(drawing, " ".join(translator(it) for it in phrases))


def _mat(fans: Fans, hands: Sequence[str]) -> str:
    """The position as the card mat's text, or nothing if the mat has no room for it."""
    suits = dict.fromkeys(card.suit for card in fans.laid)
    ranks = fans.row.ranks[min(fans.row.ranks.index(card.rank) for card in fans.laid) :]
    places = ([Card(rank, suit) for rank in (0, *ranks)][-COLUMNS:] for suit in suits)
    rows = [" ".join(str(it) if fans.at(it) else "." for it in row) for row in places]
    rows += [f"({held})" for held in hands]
    return " / ".join(rows) if len(rows) <= ROWS else ""


KINDS: dict[str, Callable[..., Illustration]] = {draws.__name__: draws for draws in (table, left)}
