"""The attributes of a card, and the groups that they make, in words and as signs."""

from enum import StrEnum

from fantan_edu.activities.lessons.first_cards import numeral_svg
from fantan_edu.art.cards import suit_colour, suit_svg
from fantan_edu.art.glyphs import nested, pip, svg
from fantan_edu.engine import Card
from fantan_edu.tutor.phrases import Phrase, Suit, say

Group = str | int  # a colour's name, a suit's letter or a number
COLOURS = {"red": "DH", "black": "CS"}
DISC = '<circle cx="50" cy="50" r="49" fill="#fff"/>'
_PAINT = (
    "M50 12C62 8 65 22 74 23C88 25 84 38 88 47C94 60 81 64 77 72C74 87 60 82 51 87"
    "C39 93 35 80 26 77C12 73 17 61 13 52C7 39 20 36 24 28C28 14 40 17 50 12Z"
)


class Attribute(StrEnum):
    """Something to sort by."""

    COLOUR = "colour"
    SUIT = "suit"
    NUMBER = "number"

    def of(self, card: Card) -> Group:
        """The group that a card belongs to."""
        if self is Attribute.COLOUR:
            return "red" if card.suit in COLOURS["red"] else "black"
        return card.suit if self is Attribute.SUIT else card.rank


def group_name(group: Group) -> Phrase | Suit | int:
    """What a group is called: red, hearts, 3."""
    if isinstance(group, int):
        return group
    return say(f"sorting.{group}") if group in COLOURS else Suit(group)


def sign_svg(group: Group) -> str:
    """The picture that tells a child who cannot read what goes on a mat."""
    if isinstance(group, int):
        return svg(100, 100, DISC + nested(numeral_svg(group, dotted=True), 12, 14, 76, 76))
    if group not in COLOURS:
        return suit_svg(group)
    # The small symbols are for a child who cannot tell red from black.
    first, second = COLOURS[group]
    symbols = pip(first, 38, 50, 20, "#fff") + pip(second, 62, 50, 20, "#fff")
    return svg(100, 100, f'{DISC}<path d="{_PAINT}" fill="{suit_colour(first)}"/>{symbols}')
