"""Pictures for exact chances: every hand of a small deck, and the places of a deal."""

from collections.abc import Callable, Sequence
from itertools import combinations

from fantan_edu.engine import SUITS, Card
from fantan_edu.practice.paper import Face
from fantan_edu.printing import diagrams, pen
from fantan_edu.printing.illustrations.illustration import Illustration
from fantan_edu.printing.illustrations.positions import read_cards
from fantan_edu.printing.pen import Drawing
from fantan_edu.printing.pieces import draw
from fantan_edu.tutor.phrases import Translator, say

_SEVEN = 7
_PLACE = 10, 14


def pairs(translator: Translator, pairs: str, sevens: int = 0) -> Illustration:
    """Every hand of two from these cards, in a column for each first card.

    The answer circles the hands with this many `sevens`.
    """
    deck, parts = read_cards(pairs), []
    for first, second in combinations(range(len(deck)), 2):
        hand = deck[first], deck[second]
        drawn = pen.across([draw(Face(card, width=9), translator) for card in hand], -2.6)
        if sum(card.rank == _SEVEN for card in hand) == sevens:
            drawn = pen.together([drawn, pen.ring(drawn.width, drawn.height)])
        parts.append(drawn.at(first * (drawn.width + 6), (second - first - 1) * drawn.height))
    return Illustration(
        pen.together(parts),
        translator(
            say("Every hand of two cards from {cards}, grouped by its first card.", cards=deck)
        ),
    )


def places(
    translator: Translator, places: int, hand: int, sevens: Sequence[int] = ()
) -> Illustration:
    """The places of a deal, of which the first `hand` are yours. `sevens` lie in those numbered."""
    lying = dict(zip(sevens, (Card(_SEVEN, suit) for suit in SUITS), strict=False))
    drawn = [
        diagrams.tile(lying[number], "standard", *_PLACE) if number in lying else _place(number)
        for number in range(1, places + 1)
    ]
    own = pen.across(drawn[:hand], 2).at(2, 2)
    size = own.width + 2, own.height + 2
    framed = pen.together([own, Drawing(*size, pen.frame(*size, radius=2, weight=0.9))])
    label = pen.text(translator(say("Your hand")), size=5)
    across = max(hand, 6)
    others = [pen.across(drawn[at : at + across], 2) for at in range(hand, places, across)]
    described = say(
        "A deal has {places} places, and {hand} of them are your hand.", places=places, hand=hand
    )
    if sevens:
        mine = sum(number <= hand for number in sevens)
        described += say(
            "Sevens in your hand: {mine}. Sevens outside it: {others}.",
            mine=mine,
            others=len(sevens) - mine,
        )
    return Illustration(pen.down([label, framed, *others], 2), translator(described))


def _place(number: int) -> Drawing:
    outline = Drawing(*_PLACE, pen.frame(*_PLACE, radius=1, weight=0.35, dashes="1 1"))
    width, height = _PLACE
    return pen.together([outline, pen.text(str(number), size=4).centred(width / 2, height / 2)])


KINDS: dict[str, Callable[..., Illustration]] = {draws.__name__: draws for draws in (pairs, places)}
