"""The notebooks and the periods as text, and which of their numbers must be accounted for."""

import re
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec

import nbformat

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.shipped import NOTEBOOKS
from fantan_edu.units.reading import every_period
from tests.prose.checking import NUMBER_WORD, NUMERAL

# Every folded note but the opening one, which gives the ages.
NOTEBOOK_ANSWERS = r"(?s)<details(?:(?!Ages \d).)*?</details>"
# What to expect, each answer, the harder task and the exit question.
PERIOD_ANSWERS = r"(?m)^(?:Expect|Answer|Harder|Exit): .*"
# List markers, link targets and timings state no fact, and test_exercises.py runs the solutions.
LABELS = r"(?m)^\d+\. |\]\(.*?\)|\d+ minutes|```python[^`]*```"


@dataclass(frozen=True)
class Page:
    """`kind` is "notebook", or the name of a period's unit. `code` is a notebook's code cells."""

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
    def claims_function(self):
        """The module of tests/prose/claims, and the function in it, that give its claims."""
        if self.kind == "notebook":
            return self.slug, "notebook"
        return f"units.{self.kind.replace('-', '_')}", self.slug

    @property
    def claims_file(self):
        module, function = self.claims_function
        return f"{function}() of tests/prose/claims/{module.replace('.', '/')}.py"

    def claims(self):
        """The title, ages and links from the catalogue, then the page's own claims."""
        for lesson in LESSONS if self.kind == "notebook" else ():
            if lesson.stem == self.stem:
                yield f"# {lesson.number} · {lesson.title}"
                yield f"Ages {lesson.ages.replace('+', ' and up')}"
            if f"{lesson.title}]({lesson.stem}.ipynb)" in self.text:
                yield f"[{lesson.number} · {lesson.title}]"
        module, function = self.claims_function
        if find_spec(module := f"tests.prose.claims.{module}"):
            yield from getattr(import_module(module), function)(self)

    def numbers(self):
        """The spans of a notebook's numerals, and of all numbers in any page's answers."""
        if self.kind == "notebook":
            found = self._within("(?s).+", NUMERAL) | self._within(NOTEBOOK_ANSWERS, NUMBER_WORD)
        else:
            found = self._within(PERIOD_ANSWERS, f"{NUMERAL}|{NUMBER_WORD}")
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


def period_text(period):
    """A period's English, a line for each field, so that a claim's `…` stays within one."""
    lines = [("Goal", period.goal)]
    for part in period.parts:
        for step in part.steps:
            asked = "Exit" if part.kind == "exit" else "Say"
            lines += [("Do", step.do), (asked, step.say and step.say.text)]
            lines += [("Expect", step.expect), ("Answer", step.answer and step.answer.text)]
    lines += [("Watch", f"{slip.sign}: {slip.ask}") for slip in period.watch]
    lines += [("Easier", period.easier.text), ("Harder", period.harder.text)]
    lines += [("Tablets", period.tablets.use), *period.standards.items()]
    text = "\n".join(f"{label}: {words}" for label, words in lines if words)
    return Page(period.unit, period.stem, text.replace("*", ""))


PAGES = [
    *map(read_notebook, sorted(NOTEBOOKS.glob("*.ipynb"))),
    *map(period_text, every_period()),
]
