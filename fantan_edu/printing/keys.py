"""Answer keys: sheets filled in and reduced, so that several share a page."""

from collections.abc import Sequence
from typing import NamedTuple

from fantan_edu.printing import pen
from fantan_edu.printing.pen import Drawing
from fantan_edu.printing.typeset import Sheet
from fantan_edu.printing.worksheets import HEIGHT, WIDTH, as_sheet, caption, designed, page
from fantan_edu.tutor.phrases import Translator, say
from fantan_edu.units.sheets import NamedSheet

_CAPTION, _GAP = 5, 4
# How much a sheet is reduced when this many share a page. Two lie side by side, across the paper.
_SCALES = {1: 0.95, 2: 0.68, 4: 0.475}


class Version(NamedTuple):
    """A sheet with the problems of one seed."""

    sheet: NamedSheet
    seed: int

    @property
    def has_reasons(self) -> bool:
        """Has its key sentences to read, which a quarter of a page would make too small?"""
        return any(item.reason for item in designed(*self).items)


def sharing_pages(versions: Sequence[Version]) -> list[list[Version]]:
    """The keys on each page, in order: up to four, or two if either has reasons to read."""
    pages: list[list[Version]] = []
    for version in versions:
        together = [*pages[-1], version] if pages else []
        if together and len(together) <= (2 if any(it.has_reasons for it in together) else 4):
            pages[-1] = together
        else:
            pages.append([version])
    return pages


def key_pages(versions: Sequence[Version], translator: Translator) -> list[Sheet]:
    """The keys of these sheets, on as few pages as leave them legible."""
    return [key_page(group, translator) for group in sharing_pages(versions)]


def key_page(versions: Sequence[Version], translator: Translator) -> Sheet:
    """Up to four keys on one page. A spare quarter explains the marks beside the items."""
    places = 4 if len(versions) > 2 else len(versions)
    tiles = [key_tile(version, translator, _SCALES[places]) for version in versions]
    if len(tiles) < places and any(version.sheet.lesson for version in versions):
        tiles.append(
            pen.text(
                translator(
                    say(
                        "The eye marks a worked example: go through it together. "
                        "The light bulb marks one for the child to make up, so its answers vary."
                    )
                ),
                80,
            ).at(4, 10)
        )
    across, down = WIDTH * _SCALES[places] + _GAP, HEIGHT * _SCALES[places] + _CAPTION + 2
    placed = [tile.at(n % 2 * across, n // 2 * down) for n, tile in enumerate(tiles)]
    footer = f"Fan Tan · {translator(say('Answer key'))}"
    return as_sheet(footer, pen.together(placed), translator, landscape=places == 2)


def key_tile(version: Version, translator: Translator, scale: float) -> Drawing:
    """One sheet filled in and reduced, under its name and version."""
    words = translator(say("Answer key: {title}", title=caption(*version, translator)))
    title = pen.fitted(pen.text(words), WIDTH * scale, _CAPTION)
    return pen.together([title, page(*version, translator).filled_in().at(0, _CAPTION, scale)])
