"""The site's one page: a picture menu that shows at once, before Python has loaded."""

from typing import NamedTuple

from fantan_edu.art.pictures import PICTURES, picture_svg
from fantan_edu.printing.catalogue import Printable
from fantan_edu.table.covers import game_title
from fantan_edu.table.games import GAMES, emblem
from fantan_edu.tutor.phrases import Phrase
from fantan_edu.tutor.picture_names import PICTURE_NAMES
from fantan_edu.web.pages.menus import activity_titles, age_groups
from fantan_edu.web.pages.render import render
from fantan_edu.web.site.page_words import split_languages
from fantan_edu.web.site.pdfs import is_listed, languages


class GameTile(NamedTuple):
    name: str
    title: Phrase
    cards: list[tuple[int, str]]


def menu_page(config: dict[str, object], printables: list[Printable]) -> str:
    """`config` is for the page's scripts: the `build`, its folders, and what the site holds."""
    return split_languages(_in_every_language(config, printables))[0]


def menu_words(printables: list[Printable]) -> dict[str, list[str]]:
    """That page's texts in each language, for page_words.js."""
    return split_languages(_in_every_language({"app": ""}, printables))[1]


def _in_every_language(config: dict[str, object], printables: list[Printable]) -> str:
    return render(
        "site.html",
        app=config["app"],
        config=config,
        theme="auto",
        groups=age_groups(),
        titles=activity_titles(),
        games=[
            GameTile(name, game_title(rules), emblem(rules)) for name, (rules, _) in GAMES.items()
        ],
        pictures={name: picture_svg(name) for name in PICTURES},
        picture_names=PICTURE_NAMES,
        printables=[(it, languages(it)) for it in printables if is_listed(it)],
    )
