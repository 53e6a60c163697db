"""The pages that children get in a period, and who shares each. None has to be cut out."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from fantan_edu.printing import cutouts, forms
from fantan_edu.printing.printable import Options
from fantan_edu.printing.rule_cards import games_with_cards, my_game_page, rules_page
from fantan_edu.printing.typeset import Sheet
from fantan_edu.printing.worksheets import worksheet
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.records import Period
from fantan_edu.units.sheets import VERSIONS, NamedSheet

CHILD = 1


class Handout(NamedTuple):
    """One page, and how many children share a copy. One that is `written_on` serves only once."""

    title: str
    draw: Callable[[Translator], Sheet]
    shared_by: int = CHILD
    written_on: bool = True


_PAGES = {
    "sorting-mat": Handout("Sorting mat", lambda it: cutouts.sorting_mats(it)[0], written_on=False),
    "score-sheet": Handout("Score sheet", lambda it: forms.score_sheet(it)[0]),
    "my-game": Handout("My game", my_game_page),
}


def to_copy(period: Period) -> list[tuple[str, int]]:
    """The title of each page that children get in a period, and how many share a copy."""
    return [(page.title, page.shared_by) for page in handouts(period)]


def handouts(period: Period, seed: int = VERSIONS["A"]) -> list[Handout]:
    """What goes on the tables, and then the period's worksheet."""
    return [*table_pages(period), sheet_handout(period.sheet, seed)]


def table_pages(period: Period) -> list[Handout]:
    """What a period's `pages` names. Raises ValueError for a name that is not known."""
    return [_named(name, period)._replace(shared_by=period.group) for name in period.pages]


def sheet_handout(sheet: NamedSheet, seed: int) -> Handout:
    """A worksheet or a check, under the heading that is printed on it."""
    return Handout(f"Sheet “{sheet.heading(Translator())}”", partial(worksheet, sheet, seed))


def drawn(pages: Iterable[Handout], options: Options) -> list[Sheet]:
    """Each page in each language that was asked for."""
    return [page.draw(translator) for page in pages for translator in options.translators]


def _named(name: str, period: Period) -> Handout:
    kind, _, listed = name.partition(":")
    games = [game.strip() for game in listed.split(",")]
    if kind == "rules" and set(games) <= set(games_with_cards()):
        return Handout(f"Rules: {', '.join(games)}", partial(rules_page, games), written_on=False)
    if name not in _PAGES:
        raise ValueError(
            f"{period.unit}/{period.stem}.toml asks for a page called {name!r}. A page is "
            f"{', '.join(_PAGES)}, or `rules:` and some of {', '.join(games_with_cards())}."
        )
    return _PAGES[name]
