"""The site's one page: a picture menu that shows at once, before Python has loaded."""

from typing import NamedTuple

from fantan_edu.activities.activity import about
from fantan_edu.activities.catalogue import FIRST_INVESTIGATION, LESSONS
from fantan_edu.activities.table.screens import game_title
from fantan_edu.art.cards import FACES
from fantan_edu.art.pictures import PICTURES, picture_svg
from fantan_edu.engine import Rules
from fantan_edu.pages.render import render
from fantan_edu.printing.catalogue import Printable
from fantan_edu.site.links import GAMES
from fantan_edu.tutor.phrases import LANGUAGES, Phrase, Voice, say


class GameTile(NamedTuple):
    name: str
    title: Phrase
    cards: list[tuple[int, str]]


def menu_page(app: str, runtime: str, sizes: dict[str, int], printables: list[Printable]) -> str:
    """`app` and `runtime` are this build's folders; `sizes` lets the page show its progress."""
    activities = {
        lesson: [(name, about(name, "title")) for name in lesson.makers] for lesson in LESSONS
    }
    return render(
        "site.html",
        app=app,
        config={"runtime": runtime, "bytes": sum(sizes.values())},
        activities=activities,
        first_investigation=FIRST_INVESTIGATION,
        games=[
            GameTile(name, game_title(rules), _cards(rules)) for name, (rules, _) in GAMES.items()
        ],
        pictures={name: picture_svg(name) for name in PICTURES},
        faces=FACES,
        printables=printables,
        voices={language: Voice(language) for language in LANGUAGES},
        say=say,
    )


def _cards(rules: Rules) -> list[tuple[int, str]]:
    """Three cards that hint at how a game goes."""
    middle = 3 if rules.opening == "domino" else rules.start
    suit = "D" if rules.opening == "diamonds" or rules.together else "H"
    if rules.way.several:
        return [(middle, "C"), (middle, suit), (middle, "S")]
    return [(middle - 1, suit), (middle, suit), (middle + 1, "S" if rules.way.trumps else suit)]
