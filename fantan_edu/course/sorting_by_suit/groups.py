"""The attributes of a card, and the groups that they make, in words and as signs."""

from enum import StrEnum

from fantan_edu.art.cards import suit_colour, suit_svg
from fantan_edu.art.glyphs import nested, pip, svg
from fantan_edu.course.sorting_by_suit.first_cards import numeral_svg
from fantan_edu.engine import Card
from fantan_edu.tutor.phrases import Phrase, Suit, say

Group = str | int  # a colour's name, a suit's letter or a number
COLOURS = {"red": "DH", "black": "CS"}
_COLOUR_NAMES = {"red": say("red"), "black": say("black")}
_DISC = '<circle cx="50" cy="50" r="49" fill="#fff"/>'
_CRAYON = "M5 50L23 37V63ZM26 33H76V67H26ZM79 34H88Q91 34 91 37V63Q91 66 88 66H79Z"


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
    """The label of a group's sign: red, hearts, 3."""
    if isinstance(group, int):
        return group
    return _COLOUR_NAMES[group] if group in COLOURS else Suit(group)


def sign_svg(group: Group) -> str:
    """The picture that tells a child who cannot read what goes on a mat."""
    if isinstance(group, int):
        return svg(100, 100, _DISC + nested(numeral_svg(group, dotted=True), 12, 14, 76, 76))
    if group not in COLOURS:
        return suit_svg(group)
    # The symbols on the crayon are for a child who cannot tell red from black.
    first, second = tuple(COLOURS[group])
    ink = suit_colour(first)
    swatch = (
        f'<rect x="2" y="2" width="96" height="96" rx="22" fill="{ink}" stroke="#fff" '
        'stroke-width="4"/>'
    )
    crayon = f'<path d="{_CRAYON}" fill="#fff"/>'
    crayon += pip(first, 39, 50, 22, ink) + pip(second, 63, 50, 22, ink)
    return svg(
        100, 100, f'{swatch}<g transform="translate(-2 31)rotate(-25)scale(.8)">{crayon}</g>'
    )
