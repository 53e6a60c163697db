"""Everything that can be printed, by name."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import partial
from pathlib import Path

from fantan_edu.course.catalogue import FIRST_INVESTIGATION, LESSONS, find_lesson
from fantan_edu.course.invent_a_rule.experiment import HOUSE_RULES, PLAYERS
from fantan_edu.course.invent_a_rule.names import RULE_NAMES
from fantan_edu.course.lesson import Lesson
from fantan_edu.engine import Game, Rules
from fantan_edu.files import write_atomically
from fantan_edu.printing import bundles, cutouts, forms
from fantan_edu.printing.assessment import observation_grid
from fantan_edu.printing.own_rule_card import own_rule_card
from fantan_edu.printing.printable import Options, Printable, in_each_language
from fantan_edu.printing.rule_cards import rule_cards
from fantan_edu.printing.typeset import Sheet
from fantan_edu.printing.unit_requests import unit_requests
from fantan_edu.printing.weeks import week_name, week_sheets
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator, english_name, say
from fantan_edu.units.reading import every_period, units
from fantan_edu.units.records import Period, Unit
from fantan_edu.units.sheets import NamedSheet, every_sheet, lesson_sheets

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

_STARTER_PACK = "placement-check deck-learner-mini fan-mat card-holder rule-cards score-sheet"
_SYNONYMS = {"cards": "deck"} | {
    f"{it}s": it for it in ("deck", "plan", "worksheet", "letter", "sheet")
}
# The labels of each deck at full size, and of its mini cards.
_DECKS = {
    "learner": (say("Learner deck, full size"), say("Learner deck, mini")),
    "standard": (say("Standard deck, full size"), say("Standard deck, mini")),
    "shapes": (say("Shapes deck, full size"), say("Shapes deck, mini")),
}
_ALSO_NEEDED = {1: ["sorting-mats"], 7: ["score-sheet"]}
_ONE_LESSON = r"\blesson-(\d\d?)\b"
_DEAL_CODE = r"\d{3}(?:[\s\-–]?\d{3,})+"


def everything() -> list[Printable]:
    """Every printable but a deal's hands, which need a code."""
    return [
        Printable("starter-pack", "Starter pack", _starter_pack, tagged=False),
        *(printable for unit in units() for printable in _of_unit(unit)),
        *map(_whole_lesson, LESSONS),
        *_materials(),
        *own_rule_cards(),
        *(printable for lesson in LESSONS for printable in _plan_and_worksheet(lesson)),
        *map(_period, every_period()),
        *map(_sheet, every_sheet()),
    ]


def for_lesson(lesson: Lesson) -> list[Printable]:
    """A lesson's pages in one file, the plan and worksheet apart, and what its table can use."""
    if lesson.number <= 4:
        materials = ["deck-learner", "deck-learner-mini"]
    elif lesson.number >= FIRST_INVESTIGATION:
        materials = ["deck-standard-mini", "rule-cards"]
    else:
        materials = ["deck-learner-mini", "fan-mat", "rule-cards"]
    materials += _ALSO_NEEDED.get(lesson.number, [])
    others = [page for page in _materials() if page.name in materials]
    return [_whole_lesson(lesson), *_plan_and_worksheet(lesson), *others]


def own_rule_cards() -> list[Printable]:
    """A card for each rule that lesson 16 tests, with a line on which to name the game."""

    def card(rules: Rules, options: Options) -> list[Sheet]:
        game, unnamed = (
            Game.deal(PLAYERS, rules, options.seed),
            say("My game: {name}", name="_" * 24),
        )
        return [
            sheet
            for translator in options.translators
            for sheet in own_rule_card(translator(unnamed), game, translator)
        ]

    return [
        Printable(
            f"my-rule-{name}",
            say("My rule card: {title}", title=RULE_NAMES[name]),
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
    names, rest = unit_requests(re.sub(rf"{_DEAL_CODE}|{_ONE_LESSON}|\.pdf|\blessons?", " ", typed))
    found += [pages[_normalised(name)] for name in names]
    words = [word for word in _normalised(rest).split("-") if word]
    if words == ["all"] or not (words or found):
        return list(pages.values())
    while words:
        # The longest run of words that begins a name: "worksheet 3" is one thing, not two.
        runs = ("-".join(words[:length]) for length in range(len(words), 0, -1))
        name = next((run for run in runs if _with_prefix(run, pages)), words[0])
        length = name.count("-") + 1
        if name.startswith("sheet-") and name not in pages and words[length:]:
            # What follows may be a sheet that the lesson does not have, rather than a new request.
            following = words[length]
            if following.isdecimal() or not _with_prefix(
                _SYNONYMS.get(following, following), pages
            ):
                known = ", ".join(page.name for page in _with_prefix(name, pages))
                raise ValueError(f"That lesson has no such sheet. It has {known}.")
        found += _named(name, pages)
        del words[:length]
    return list({page.name: page for page in found}.values())


def write_pdfs(printables: Sequence[Printable], folder: Path, options: Options) -> Iterator[Path]:
    """Write each PDF into a folder, giving its path as soon as it is there."""
    folder.mkdir(parents=True, exist_ok=True)
    for printable in printables:
        path = folder / printable.file_name(options)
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


def _of_unit(unit: Unit) -> list[Printable]:
    return [
        *(_week(unit, week) for week in unit.weeks),
        Printable(
            f"check-{unit.name}",
            f"{unit.title}: the check and its key",
            partial(bundles.check_versions, unit),
        ),
        Printable(
            f"observation-grid-{unit.name}",
            f"{unit.title}: observation grid",
            lambda options: [observation_grid(unit, options.english)],
            translated=False,
        ),
    ]


def _week(unit: Unit, week: int) -> Printable:
    title = f"{unit.title}: week {week}"
    return Printable(week_name(unit, week), title, partial(week_sheets, unit, week), tagged=False)


def _period(period: Period) -> Printable:
    title = f"Period {period.number}: {period.title.text}"
    return Printable(period.name, title, partial(bundles.period_sheets, period))


def _sheet(sheet: NamedSheet) -> Printable:
    title = f"Sheet “{sheet.heading(Translator())}”: three versions"
    return Printable(sheet.printable, title, partial(bundles.sheet_versions, sheet))


def _starter_pack(options: Options) -> list[Sheet]:
    by_name = {printable.name: printable for printable in _materials()}
    parts = [_week(unit, 1) for unit in units()]
    parts += [by_name[name] for name in _STARTER_PACK.split()]
    return bundles.starter_pack("The Fan Tan starter pack", parts, options)


def _materials() -> list[Printable]:
    """What belongs to no one unit or lesson."""
    for_tables = {
        "sorting-mats": (say("Sorting mats"), cutouts.sorting_mats),
        "fan-mat": (say("Fan mat for mini cards"), cutouts.fan_mat),
        "card-holder": (say("Fold-up card holder"), cutouts.card_holder),
        "rule-cards": (say("Rule cards"), rule_cards),
        "score-sheet": (say("Score sheet"), forms.score_sheet),
    }
    return [
        *(_deck(faces, mini) for faces in _DECKS for mini in (False, True)),
        *(Printable(name, it, in_each_language(draw)) for name, (it, draw) in for_tables.items()),
        Printable("placement-check", "Placement check", bundles.placement_sheets),
        *map(_letter_home, LANGUAGES),
    ]


def _letter_home(code: str) -> Printable:
    return Printable(
        f"letter-home-{code}",
        f"Letter home, {english_name(code)}",
        lambda _: forms.letter_home(Translator(code)),
        translated=False,
    )


def _hands(game: Game) -> Printable:
    sheets = in_each_language(partial(cutouts.dealt_hands, game))
    return Printable(f"deal-{game.code}", f"The hands of deal {game.code}", sheets)


def _deck(faces: str, mini: bool) -> Printable:
    name = f"deck-{faces}-mini" if mini else f"deck-{faces}"
    # Only its footer has words, so one deck serves a class with several languages.
    return Printable(
        name,
        _DECKS[faces][mini],
        lambda options: cutouts.deck(faces, mini, options.translator),
    )


def _whole_lesson(lesson: Lesson) -> Printable:
    title = say("Lesson {number}: all its pages", number=lesson.number)
    return Printable(
        f"lesson-{lesson.number}", title, partial(bundles.whole_lesson, lesson), tagged=False
    )


def _plan_and_worksheet(lesson: Lesson) -> list[Printable]:
    number = f"{lesson.number:02}"
    plans = Printable(
        f"plan-{number}",
        say("Lesson {number} plans", number=lesson.number),
        partial(bundles.lesson_plans, lesson),
        translated=False,
    )
    sheets = Printable(
        f"worksheet-{number}",
        say("Lesson {number} worksheets and keys", number=lesson.number),
        partial(bundles.lesson_worksheets, lesson),
    )
    return [plans, sheets] if lesson_sheets(lesson) else [plans]
