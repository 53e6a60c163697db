"""The font that every page uses, and the computer's own, for names in other alphabets."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import typst
    from matplotlib.ft2font import FT2Font

# Matplotlib brings DejaVu Sans with it, so every computer prints the same pages. A server lists
# the printables without loading matplotlib, which is slow.
_MATPLOTLIB = find_spec("matplotlib")
FONT_FOLDER = Path(str(_MATPLOTLIB and _MATPLOTLIB.origin)).parent / "mpl-data" / "fonts" / "ttf"


@cache
def fonts(any_script: bool) -> "typst.Fonts":
    """The fonts for typst: DejaVu, and with `any_script` the computer's own too."""
    import typst

    return typst.Fonts(include_system_fonts=any_script, font_paths=[str(FONT_FOLDER)])


def open_font(path: str) -> "FT2Font":
    from matplotlib.ft2font import FT2Font

    return FT2Font(path)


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
        return frozenset(open_font(path).get_charmap())
    except (OSError, RuntimeError):  # such as an emoji font, which has pictures and no outlines
        return frozenset()
