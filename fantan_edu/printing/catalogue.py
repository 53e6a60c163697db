"""Everything that can be printed, by name."""

import re
from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from fantan_edu.activities.catalogue import FIRST_INVESTIGATION, LESSONS, Lesson, find_lesson
from fantan_edu.engine import Game
from fantan_edu.engine.rules import MAX_SEED, check_number
from fantan_edu.files import write_atomically
from fantan_edu.printing import cutouts, forms
from fantan_edu.printing.typeset import Sheet, typeset
from fantan_edu.printing.worksheets import worksheet

_STARTER_PACK = (
    "plan-01", "worksheet-01", "sorting-mats", "deck-learner-mini", "placement-check",
    "observation-grid", "plan-02", "plan-03", "plan-04", "plan-05", "plan-06", "deck-learner",
    "fan-mat", "card-holder", "rule-cards", "score-sheet", "letter-home-en", "letter-home-es",
)  # fmt: skip
_SYNONYMS = {
    "cards": "deck",
    "decks": "deck",
    "plans": "plan",
    "worksheets": "worksheet",
    "letters": "letter",
}
_DEAL_CODE = r"\d{3}(?:[\s\-–]?\d{3,})+"


class Options(NamedTuple):
    paper: str = "a4"
    seed: int = 1


class Printable(NamedTuple):
    """`sheets` makes its pages from a seed."""

    name: str
    title: str
    sheets: Callable[[int], list[Sheet]]

    def pdf(self, options: Options) -> bytes:
        seed = check_number("seed", options.seed, 0, MAX_SEED)
        return typeset(self.title, self.sheets(seed), options.paper)


def everything() -> list[Printable]:
    """Every printable but a deal's hands, which need a code."""
    printables = [
        *(
            _deck(faces, mini)
            for faces in ("learner", "standard", "shapes")
            for mini in (False, True)
        ),
        Printable("sorting-mats", "Sorting mats", lambda _: cutouts.sorting_mats()),
        Printable("fan-mat", "Fan mat for mini cards", lambda _: cutouts.fan_mat()),
        Printable("card-holder", "Fold-up card holder", lambda _: cutouts.card_holder()),
        Printable("rule-cards", "Rule cards", lambda _: forms.rule_cards()),
        Printable("score-sheet", "Score sheet", lambda _: forms.score_sheet()),
        Printable("observation-grid", "Observation grid", lambda _: forms.observation_grid()),
        _from_guide("placement-check", "Placement check", "placement"),
        _from_guide("letter-home-en", "Letter home, English", "letter_home_en", 12),
        _from_guide("letter-home-es", "Letter home, Spanish", "letter_home_es", 12),
        *(printable for lesson in LESSONS for printable in _plan_and_worksheet(lesson)),
    ]
    by_name = {printable.name: printable for printable in printables}

    def starter_pack(seed: int) -> list[Sheet]:
        return [sheet for name in _STARTER_PACK for sheet in by_name[name].sheets(seed)]

    return [Printable("starter-pack", "Starter pack", starter_pack), *printables]


def for_lesson(lesson: Lesson) -> list[Printable]:
    """A lesson's plan and worksheet, and the things that its table needs."""
    if lesson.number <= 4:
        materials = ["deck-learner", "deck-learner-mini", *["sorting-mats"] * (lesson.number == 1)]
    elif lesson.number >= FIRST_INVESTIGATION:
        materials = ["deck-standard-mini", "rule-cards"]
    else:
        materials = ["deck-learner-mini", "fan-mat", "rule-cards"]
    materials += ["score-sheet"] * (lesson.number == 7)
    return _plan_and_worksheet(lesson) + [page for page in everything() if page.name in materials]


def find(requests: Sequence[str]) -> list[Printable]:
    """What the words after `fantan print` ask for; with none, everything."""
    typed = " ".join(requests).lower()
    if len(typed) > 2000:
        raise ValueError("That is too long a list of things to print.")
    pages = {page.name: page for page in everything()}
    found = [_hands(Game.from_code(code)) for code in re.findall(_DEAL_CODE, typed)]
    words = re.findall(r"[^\W_]+", re.sub(rf"{_DEAL_CODE}|\.pdf|\blessons?", " ", typed))
    words = [word.zfill(2) if word.isdecimal() else word for word in words]
    if words == ["all"] or not (words or found):
        return list(pages.values())
    while words:
        # The longest run of words that begins a name: "worksheet 3" is one thing, not two.
        runs = ("-".join(words[:length]) for length in range(len(words), 0, -1))
        name = next((run for run in runs if _beginning(run, pages)), words[0])
        found += _named(name, pages)
        del words[: name.count("-") + 1]
    return list({page.name: page for page in found}.values())


def write_pdfs(printables: Sequence[Printable], folder: Path, options: Options) -> Iterator[Path]:
    """Write each PDF into a folder, giving its path as soon as it is there."""
    folder.mkdir(parents=True, exist_ok=True)
    for printable in printables:
        path = folder / f"{printable.name}.pdf"
        write_atomically(path, printable.pdf(options))
        yield path


def _beginning(name: str, pages: dict[str, Printable]) -> list[Printable]:
    return [page for known, page in pages.items() if known.startswith(f"{name}-") or known == name]


def _named(name: str, pages: dict[str, Printable]) -> list[Printable]:
    name = _SYNONYMS.get(name, name)
    if name.isdecimal():
        return for_lesson(find_lesson(name))
    if found := [pages[name]] if name in pages else _beginning(name, pages):
        return found
    nearest = ", ".join(get_close_matches(name, pages, cutoff=0))
    raise ValueError(f"There is nothing called {name!r} to print. Nearest: {nearest}. See --list.")


def _hands(game: Game) -> Printable:
    title = f"The hands of deal {game.code}"
    return Printable(f"deal-{game.code}", title, lambda _: cutouts.dealt_hands(game))


def _deck(faces: str, mini: bool) -> Printable:
    title = f"{faces.capitalize()} deck, {'mini' if mini else 'full size'}"
    return Printable(f"deck-{faces}{'-mini' * mini}", title, lambda _: cutouts.deck(faces, mini))


def _from_guide(name: str, title: str, page: str, size: float = 10.5) -> Printable:
    return Printable(name, title, lambda _: forms.guide_page(page, size))


def _plan_and_worksheet(lesson: Lesson) -> list[Printable]:
    number, title = f"{lesson.number:02}", f"Lesson {lesson.number}"
    return [
        _from_guide(f"plan-{number}", f"{title} plan", f"plans/{lesson.stem}"),
        Printable(
            f"worksheet-{number}",
            f"{title} worksheet and key",
            lambda seed: worksheet(lesson, seed),
        ),
    ]
