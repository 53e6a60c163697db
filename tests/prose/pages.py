"""The notebooks and the plans as text, and which of their numbers must be accounted for."""

import re
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec

import nbformat

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.shipped import GUIDE, NOTEBOOKS
from tests.prose.checking import NUMBER_WORD, NUMERAL

# Every folded note but the opening one, which gives the ages.
NOTEBOOK_ANSWERS = r"(?s)<details(?:(?!Ages \d).)*?</details>"
# The Expect column, Watch for, Harder, and the exit question with its answer.
PLAN_ANSWERS = (
    r"(?m)^\| \d+ · .*\|(?P<cell>.+)\|$|^- Harder\..*"
    r"|^## (?:Watch for|Exit question)(?s:.*?)(?=^## )"
)
# List markers, link targets and timings state no fact, and test_exercises.py runs the solutions.
LABELS = r"(?m)^\d+\. |\]\(.*?\)|\d+ minutes|```python[^`]*```"


@dataclass(frozen=True)
class Page:
    """`kind` is "notebook" or "plan". `code` is a notebook's code cells."""

    kind: str
    stem: str
    text: str
    code: str = ""

    @property
    def name(self):
        return f"{self.kind} {self.stem}"

    @property
    def slug(self):
        return self.stem.lstrip("0123456789_")

    @property
    def claims_file(self):
        return f"{self.kind}() of tests/prose/claims/{self.slug}.py"

    def claims(self):
        """The title, ages and links from the catalogue, then the page's own claims."""
        for lesson in LESSONS:
            if lesson.stem == self.stem:
                yield f"# {lesson.number} · {lesson.title}"
                yield f"Ages {self._ages(lesson)}"
            if f"{lesson.title}]({lesson.stem}.ipynb)" in self.text:
                yield f"[{lesson.number} · {lesson.title}]"
        module = f"tests.prose.claims.{self.slug}"
        if find_spec(module):
            yield from getattr(import_module(module), self.kind)(self)

    def _ages(self, lesson):
        return lesson.ages if self.kind == "plan" else lesson.ages.replace("+", " and up")

    def numbers(self):
        """The spans of a notebook's numerals, and of all numbers in any page's answers."""
        if self.kind == "plan":
            found = self._within(PLAN_ANSWERS, f"{NUMERAL}|{NUMBER_WORD}")
        else:
            found = self._within("(?s).+", NUMERAL) | self._within(NOTEBOOK_ANSWERS, NUMBER_WORD)
        return sorted(found - self._within(LABELS, f"{NUMERAL}|{NUMBER_WORD}"))

    def _within(self, region, number):
        spans = (match.span(match.lastgroup or 0) for match in re.finditer(region, self.text))
        numbers_in = re.compile(number).finditer
        return {found.span() for span in spans for found in numbers_in(self.text, *span)}

    def setting(self, pattern):
        """What the one group of a pattern matches in the code cells."""
        return re.search(pattern, self.code)[1]


def read_notebook(path):
    cells = nbformat.read(path, as_version=4).cells
    prose, code = (
        "\n".join(cell.source for cell in cells if cell.cell_type == kind)
        for kind in ("markdown", "code")
    )
    return Page("notebook", path.stem, prose.replace("*", ""), code)


def read_plan(path):
    unlinked = re.sub(
        r"(?<!!)\[([^\]]*)\]\(\.\./[^\s)]+(?: \"[^\"]*\")?\)",
        r"\1",
        path.read_text(encoding="utf-8"),
    )
    return Page("plan", path.stem, unlinked.replace("*", ""))


PAGES = [
    *map(read_notebook, sorted(NOTEBOOKS.glob("*.ipynb"))),
    *map(read_plan, sorted(GUIDE.glob("plans/*.md"))),
]
