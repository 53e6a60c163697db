"""A drawn picture, with the words that describe it."""

import re
from html import escape
from typing import NamedTuple

from fantan_edu.art.glyphs import svg
from fantan_edu.practice.paper import Gap, Picture, Piece
from fantan_edu.printing.pen import Drawing
from fantan_edu.tutor.phrases import SUIT_NAMES, Phrase, Translator, say
from fantan_edu.tutor.picture_names import PICTURE_NAMES


class Illustration(NamedTuple):
    """The drawing's pencil layer is the answer. `mat` is its cards as the card mat's text."""

    drawing: Drawing
    description: str
    mat: str = ""

    def filled_in(self) -> "Illustration":
        """With its answer showing."""
        return self._replace(drawing=self.drawing.filled_in())

    @property
    def svg(self) -> str:
        """The printed layer as a picture of its own, described for screen readers."""
        moved = self.drawing.at(1, 1)  # or the outermost lines would be cut in half
        named = f'<svg role="img" aria-label="{escape(self.description)}" '
        return svg(moved.width + 1, moved.height + 1, moved.ink).replace("<svg ", named, 1)


def player(name: str, size: float = 9) -> Piece:
    """A player's picture, from its name such as `fox`, or a suit's sign, from its letter."""
    return Picture(name, size)


def player_name(name: str) -> Phrase:
    """What `player` shows, in words."""
    return (SUIT_NAMES | PICTURE_NAMES)[name]


def term(text: str, translator: Translator, width: float = 14) -> tuple[Piece, str]:
    """A number or sign to print, and how it is read out. `?5` is a box whose answer is 5."""
    if not text.startswith("?"):
        return text, text
    shape = "circle" if re.fullmatch("[+−×÷<=>]", text[1:]) else "box"
    gap = Gap(text[1:], 10 if shape == "circle" else width, shape)  # type: ignore[arg-type]
    # Translators: A screen reader says this for an empty box in an equation or a table.
    return gap, translator(say("a blank"))
