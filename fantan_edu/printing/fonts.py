"""The font that every page uses, and the computer's own, for names in other alphabets."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import matplotlib
from matplotlib.ft2font import FT2Font

if TYPE_CHECKING:
    import typst

# Matplotlib brings DejaVu Sans with it, so every computer prints the same pages.
FONT_FOLDER = Path(matplotlib.get_data_path()) / "fonts" / "ttf"


@cache
def fonts(any_script: bool) -> "typst.Fonts":
    """The fonts for typst: DejaVu, and with `any_script` the computer's own too."""
    import typst

    return typst.Fonts(include_system_fonts=any_script, font_paths=[str(FONT_FOLDER)])


def can_print(name: str) -> bool:
    """Does some font on this computer have each of these letters?"""
    missing = {ord(letter) for letter in name if letter.isprintable()}
    paths = [
        str(FONT_FOLDER / "DejaVuSans.ttf"),
        *(font.path for font in fonts(any_script=True).fonts()),
    ]
    # A last-resort font has every letter, and draws each as a box.
    for path in (path for path in paths if path and "lastresort" not in path.lower()):
        missing -= _letters(path)
        if not missing:
            return True
    return False


@cache
def _letters(path: str) -> frozenset[int]:
    try:
        return frozenset(FT2Font(path).get_charmap())
    except (OSError, RuntimeError):  # such as an emoji font, which has pictures and no outlines
        return frozenset()
