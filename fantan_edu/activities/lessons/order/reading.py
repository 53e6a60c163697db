"""The two ways of misreading a card, and the pictures that put them right."""

from fantan_edu.activities.lessons.first_cards import draw_count, pip_svg
from fantan_edu.activities.stage import Box, Stage
from fantan_edu.art.glyphs import LETTERS
from fantan_edu.engine import Card
from fantan_edu.tutor.ladder import Slip
from fantan_edu.tutor.phrases import Phrase, say


def misreading(rank: int, taken_for: int) -> Slip | None:
    """The slip, if any, that would make one rank pass for another."""
    if {rank, taken_for} == {6, 9}:
        return Slip.SIX_NINE
    return Slip.CONVENTION if rank in LETTERS and taken_for > 10 else None


def stands_for(rank: int) -> Phrase:
    """Simply tell what a letter means: no counting could find it out."""
    return say(f"order.letter_{rank}")


def draw_counted_pips(stage: Stage, card: Card, x: float, y: float, size: float = 34) -> None:
    """A card's pips in a line, with their numbers beneath."""
    for index in range(card.rank):
        box = Box(x + index * (size + 2), y, size, size)
        stage.picture(pip_svg(card.suit), box, fill="white", radius=8)
        draw_count(stage, index + 1, box.cx, box.bottom + size / 2, size - 6)


def draw_letter_key(stage: Stage, x: float, y: float) -> None:
    """What A, J, Q and K stand for; 376 units wide."""
    for index, (rank, letter) in enumerate(LETTERS.items()):
        box = Box(x + 96 * index, y, 88, 48)
        stage.panel(box, "white", radius=24)
        stage.text(letter, Box(box.x + 4, y, 38, 48), 30, ink="dark")
        draw_count(stage, rank, box.right - 24, box.cy, 40)
