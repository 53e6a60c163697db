"""What a unit and a period are. docs/writing-periods.md describes the files that hold them.

Text for the teacher is English, and may have Markdown's emphasis. A `Phrase` is for children.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil
from typing import Any, NamedTuple, TypeAlias

from fantan_edu.course.catalogue import ABOUT
from fantan_edu.course.lesson import Lesson
from fantan_edu.table.covers import game_title
from fantan_edu.table.games import GAMES
from fantan_edu.tutor.phrases import Phrase, Translator, say, say_in_context
from fantan_edu.units.sheets import NamedSheet, check_sheet

CLASS_SIZES = (12, 18, 24, 30)
FIRST_STEP_SLIDE = 3  # after the title and the words
PART_TITLES = {
    "notice": say("Notice and wonder"),
    "explore": say_in_context("a part of a period", "Explore"),
    "play": say_in_context("a part of a period", "Play"),
    "practice": say("On your own"),
    "talk": say_in_context("a part of a period", "Talk"),
    "exit": say("Before you go"),
}
PART_KINDS = tuple(PART_TITLES)
GROUPS = {1: "each child", 2: "each pair", 3: "each three", 4: "each four", 5: "each five"}

PictureSpec: TypeAlias = Mapping[str, Any]  # `printing.illustrations` draws it


class PeriodStep(NamedTuple):
    """One thing that the teacher does. With `say` and `show` it is a slide.

    The next slide gives the `answer`, with the picture `reveal`, or else `show` filled in.
    """

    do: str = ""
    say: Phrase | None = None
    show: PictureSpec | None = None
    expect: str = ""
    answer: Phrase | None = None
    reveal: PictureSpec | None = None


class PeriodPart(NamedTuple):
    """A stretch of a period. `kind` is one of `PART_KINDS`."""

    kind: str
    minutes: int
    steps: tuple[PeriodStep, ...]

    @property
    def title(self) -> str:
        return Translator()(PART_TITLES[self.kind])


class Word(NamedTuple):
    """A word that a period needs, and its picture."""

    word: Phrase
    show: PictureSpec


class Watch(NamedTuple):
    """A slip to look out for. `sign` follows the words "If a child"."""

    sign: str
    ask: str


class Tablets(NamedTuple):
    """What the Tablets button sends, as a link's fields, and what children do with it."""

    play: str
    use: str
    level: int | None = None
    code: str = ""
    cards: str = ""
    house: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        """Its name on the tablets."""
        if self.play in GAMES:
            return Translator()(game_title(GAMES[self.play][0]))
        name = Translator()(say("Card mat") if self.play == "mat" else ABOUT[self.play].title)
        return f"{name}, level {self.level}" if self.level else name


class Materials(NamedTuple):
    """What to gather for the teacher, each child and each group. One deck serves `per_deck`."""

    per_deck: int = 0
    you: str = ""
    child: str = ""
    group: str = ""

    def decks(self, children: int) -> int:
        """The decks that a class of this size needs, apart from the teacher's."""
        return ceil(children / self.per_deck) if self.per_deck else 0


class Variation(NamedTuple):
    """An easier or harder way, and any worksheet that goes with it."""

    text: str
    sheet: NamedSheet | None = None


@dataclass(frozen=True, eq=False)
class Period:
    """One teaching period, from which its page, slides, materials and PDFs are all made.

    `stem` is its file's name. `pages` names what is printed for the tables besides the `sheet`.
    `standards` gives the task that meets each code. `experiment` is a question that a live class
    can pool.
    """

    unit: str
    number: int
    stem: str
    week: int
    title: Phrase
    lesson: Lesson
    goal: str
    group: int
    materials: Materials
    sheet: NamedSheet
    pages: tuple[str, ...]
    tablets: Tablets
    words: tuple[Word, ...]
    frame: Phrase
    parts: tuple[PeriodPart, ...]
    watch: tuple[Watch, ...]
    easier: Variation
    harder: Variation
    shorter: str
    standards: Mapping[str, str]
    experiment: str = ""

    @property
    def minutes(self) -> int:
        return sum(part.minutes for part in self.parts)

    @property
    def name(self) -> str:
        """The name of its PDF."""
        return f"period-{self.number}-{self.unit}"

    @property
    def steps(self) -> list[PeriodStep]:
        return [step for part in self.parts for step in part.steps]

    @property
    def to_gather(self) -> list[tuple[str, str]]:
        """Who needs something that is not printed, and what."""
        own = self.materials
        needs = [("you", own.you), (GROUPS[self.group], own.group), (GROUPS[1], own.child)]
        return [(who, what) for who, what in needs if what]


class Observed(NamedTuple):
    """A column of a unit's observation grid, and the periods in which to look for it."""

    skill: str
    periods: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Unit:
    """A course for some grades. `check_items` gives the periods that teach each item of its check.

    `move_on` says, for each week, what most children should be able to do by its end.
    """

    name: str
    title: str
    grades: tuple[int, ...]
    minutes: int
    summary: str
    ready: str
    move_on: tuple[str, ...]
    check_directions: str
    check_items: tuple[Observed, ...]
    observed: tuple[Observed, ...]
    periods: tuple[Period, ...]

    @property
    def check(self) -> NamedSheet:
        return check_sheet(self.name)

    @property
    def weeks(self) -> dict[int, list[Period]]:
        """The periods of each week, from week 1."""
        numbers = dict.fromkeys(period.week for period in self.periods)
        return {n: [period for period in self.periods if period.week == n] for n in numbers}
