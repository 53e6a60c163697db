"""The two ways of misreading a card, and the pictures that put them right."""

from fantan_edu.art.glyphs import LETTERS
from fantan_edu.course.sorting_by_suit.first_cards import draw_count, pip_svg
from fantan_edu.engine import Card
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Slip
from fantan_edu.tutor.phrases import Phrase, say

_LETTER_MEANINGS = {
    1: say("The ace is 1."),
    11: say("The jack is 11."),
    12: say("The queen is 12."),
    13: say("The king is 13."),
}


def misreading(rank: int, taken_for: int) -> Slip | None:
    """The slip, if any, that would make one rank pass for another."""
    if {rank, taken_for} == {6, 9}:
        return Slip.SIX_NINE
    return Slip.CONVENTION if rank in LETTERS and taken_for > 10 else None


def stands_for(rank: int) -> Phrase:
    """Simply tell what a letter means: no counting could find it out."""
    return _LETTER_MEANINGS[rank]


def draw_counted_pips(stage: Stage, card: Card, area: Box) -> None:
    """A card's pips in a line, with their numbers beneath."""
    for number, box in enumerate(area.grid(card.rank, 34, 66, gap=2), 1):
        stage.picture(pip_svg(card.suit), box._replace(h=box.w), fill="white", radius=8)
        draw_count(stage, number, box.cx, box.y + 1.5 * box.w, 0.84 * box.w)


def draw_letter_key(stage: Stage, area: Box) -> None:
    """What A, J, Q and K stand for."""
    for (rank, letter), box in zip(LETTERS.items(), area.grid(len(LETTERS), 88, 48), strict=True):
        stage.panel(box, "white", radius=24)
        left, right = box.inset(4).split_across(None, None)
        stage.text(letter, left, 0.62 * box.h, ink="dark")
        draw_count(stage, rank, right.cx, right.cy, right.h)
