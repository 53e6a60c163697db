"""Everything that can be printed, by name."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import partial
from pathlib import Path

from fantan_edu.course.catalogue import FIRST_INVESTIGATION, LESSONS, find_lesson
from fantan_edu.course.invent_a_rule.experiment import HOUSE_RULES, PLAYERS
from fantan_edu.course.lesson import Lesson
from fantan_edu.engine import Game, Rules
from fantan_edu.files import write_atomically
from fantan_edu.printing import cutouts, forms, worksheets
from fantan_edu.printing.handouts import handouts
from fantan_edu.printing.placement import placement_check
from fantan_edu.printing.printable import Options, Printable
from fantan_edu.printing.rule_cards import own_rule_card, rule_cards
from fantan_edu.printing.typeset import Sheet
from fantan_edu.printing.weeks import week_sheets, weeks
from fantan_edu.records.attempts import LEVELS
from fantan_edu.tutor.phrases import Translator, say
from fantan_edu.units.sheets import lesson_sheets

__all__ = [
    "Options",
    "Printable",
    "everything",
    "find",
    "for_lesson",
    "named_pdf",
    "own_rule_cards",
    "write_pdfs",
]

_STARTER_PACK = """
    five-days placement-check plan-06 deck-learner-mini fan-mat card-holder rule-cards
    score-sheet letter-home-es
"""
_SYNONYMS = {"cards": "deck"} | {
    f"{it}s": it for it in ("deck", "plan", "worksheet", "letter", "week")
}
_DECKS = ("learner", "standard", "shapes")
_ALSO_NEEDED = {1: ["sorting-mats"], 7: ["score-sheet"]}
_ONE_LESSON = r"\blesson-(\d\d?)\b"
_DEAL_CODE = r"\d{3}(?:[\s\-–]?\d{3,})+"


def everything() -> list[Printable]:
    """Every printable but a deal's hands, which need a code."""
    printables = [
        *(Printable(week.name, week.title, partial(week_sheets, week)) for week in weeks()),
        *map(_whole_lesson, LESSONS),
        *(_deck(faces, mini) for faces in _DECKS for mini in (False, True)),
        Printable(
            "sorting-mats", "Sorting mats", lambda options: cutouts.sorting_mats(options.translator)
        ),
        Printable(
            "fan-mat", "Fan mat for mini cards", lambda options: cutouts.fan_mat(options.translator)
        ),
        Printable(
            "card-holder",
            "Fold-up card holder",
            lambda options: cutouts.card_holder(options.translator),
        ),
        Printable("rule-cards", "Rule cards", lambda options: rule_cards(options.translator)),
        Printable(
            "score-sheet", "Score sheet", lambda options: forms.score_sheet(options.translator)
        ),
        *own_rule_cards(),
        Printable("observation-grid", "Observation grid", lambda _: forms.observation_grid()),
        Printable(
            "placement-check",
            "Placement check",
            lambda options: placement_check(options.seed, options.translator),
        ),
        Printable("letter-home-en", "Letter home, English", lambda _: forms.letter_home("en")),
        Printable("letter-home-es", "Letter home, Spanish", lambda _: forms.letter_home("es")),
        *(printable for lesson in LESSONS for printable in _plan_and_worksheet(lesson)),
    ]
    by_name = {printable.name: printable for printable in printables}

    def starter_pack(options: Options) -> list[Sheet]:
        return [sheet for name in _STARTER_PACK.split() for sheet in by_name[name].sheets(options)]

    return [Printable("starter-pack", "Starter pack", starter_pack), *printables]


def for_lesson(lesson: Lesson) -> list[Printable]:
    """A lesson's pages in one file, the plan and worksheet apart, and what its table can use."""
    if lesson.number <= 4:
        materials = ["deck-learner", "deck-learner-mini"]
    elif lesson.number >= FIRST_INVESTIGATION:
        materials = ["deck-standard-mini", "rule-cards"]
    else:
        materials = ["deck-learner-mini", "fan-mat", "rule-cards"]
    materials += _ALSO_NEEDED.get(lesson.number, [])
    others = [page for page in everything() if page.name in materials]
    return [_whole_lesson(lesson), *_plan_and_worksheet(lesson), *others]


def own_rule_cards() -> list[Printable]:
    """A card for each rule that lesson 16 tests, with a line on which to name the game."""

    def card(rules: Rules, options: Options) -> list[Sheet]:
        return own_rule_card(f"My game: {'_' * 24}", Game.deal(PLAYERS, rules, options.seed))

    return [
        Printable(
            f"my-rule-{name}",
            f"My rule card: {Translator()(say(f'invent.{name}_name')).lower()}",
            partial(card, rules),
        )
        for name, rules in HOUSE_RULES.items()
    ]


def named_pdf(name: str, options: Options) -> bytes:
    """The PDF of the printable with exactly this name. Raises LookupError if there is none."""
    return {printable.name: printable for printable in everything()}[name].pdf(options)


def find(requests: Sequence[str]) -> list[Printable]:
    """What the words after `fantan print` ask for; with none, everything."""
    typed = " ".join(requests).lower()
    if len(typed) > 2000:
        raise ValueError("That is too long a list of things to print.")
    pages = {_normalised(page.name): page for page in everything()}
    found = [_hands(Game.from_code(code)) for code in re.findall(_DEAL_CODE, typed)]
    found += [_whole_lesson(find_lesson(number)) for number in re.findall(_ONE_LESSON, typed)]
    rest = re.sub(rf"{_DEAL_CODE}|{_ONE_LESSON}|\.pdf|\blessons?", " ", typed)
    words = [word for word in _normalised(rest).split("-") if word]
    if words == ["all"] or not (words or found):
        return list(pages.values())
    while words:
        # The longest run of words that begins a name: "worksheet 3" is one thing, not two.
        runs = ("-".join(words[:length]) for length in range(len(words), 0, -1))
        name = next((run for run in runs if _with_prefix(run, pages)), words[0])
        if name == "week" and words[1:] and words[1].isdecimal():
            raise ValueError(
                f"The pacing guide has no week {words[1].lstrip('0') or 0}. See --list."
            )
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


def _normalised(name: str) -> str:
    """One spelling of a name, however its words and numbers were joined."""
    words = re.findall(r"\d+|[^\W\d_]+", name)
    return "-".join(word.zfill(2) if word.isdecimal() else word for word in words)


def _with_prefix(name: str, pages: dict[str, Printable]) -> list[Printable]:
    return [page for known, page in pages.items() if known.startswith(f"{name}-") or known == name]


def _named(name: str, pages: dict[str, Printable]) -> list[Printable]:
    name = _SYNONYMS.get(name, name)
    if name.isdecimal():
        return for_lesson(find_lesson(name))
    if name in pages:
        return [pages[name]]
    if found := _with_prefix(name, pages):
        return found
    nearest = ", ".join(pages[near].name for near in get_close_matches(name, pages, cutoff=0))
    raise ValueError(f"There is nothing called {name!r} to print. Nearest: {nearest}. See --list.")


def _hands(game: Game) -> Printable:
    title = f"The hands of deal {game.code}"
    return Printable(
        f"deal-{game.code}", title, lambda options: cutouts.dealt_hands(game, options.translator)
    )


def _deck(faces: str, mini: bool) -> Printable:
    name, size = (f"deck-{faces}-mini", "mini") if mini else (f"deck-{faces}", "full size")
    return Printable(
        name,
        f"{faces.capitalize()} deck, {size}",
        lambda options: cutouts.deck(faces, mini, options.translator),
    )


def _whole_lesson(lesson: Lesson) -> Printable:
    return Printable(
        f"lesson-{lesson.number}",
        f"Lesson {lesson.number}: all its pages",
        lambda options: [page.sheet for page in handouts(lesson, LEVELS, options)],
    )


def _plan_and_worksheet(lesson: Lesson) -> list[Printable]:
    def sheets_and_key(options: Options) -> list[Sheet]:
        seed, language = options.seed, options.language
        sheets = [worksheets.worksheet(it, seed, language) for it in lesson_sheets(lesson)[:3]]
        return sheets + worksheets.key(lesson, seed, language)

    number, title, plan = f"{lesson.number:02}", f"Lesson {lesson.number}", f"plans/{lesson.stem}"
    return [
        Printable(f"plan-{number}", f"{title} plan", lambda _: forms.guide_page(plan)),
        Printable(f"worksheet-{number}", f"{title} worksheet and key", sheets_and_key),
    ]
