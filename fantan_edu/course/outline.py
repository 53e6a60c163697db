"""A lesson's notebook, cut into the steps of its page. Each step fills one screen."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from fantan_edu.course.catalogue import FIRST_INVESTIGATION, LESSONS, find_lesson
from fantan_edu.course.lesson import Lesson
from fantan_edu.course.parts import PART_TYPE, TABLES, Part, PartKind
from fantan_edu.shipped import NOTEBOOKS
from fantan_edu.tutor.phrases import Phrase

RULES = "rules"  # the name of the one page that is not a numbered lesson
STEMS = {RULES: "00_rules_in_two_minutes", **{str(it.number): it.stem for it in LESSONS}}
FIRST_STEP, LAST_STEP = "start", "end"
CODE_ONLY = "code-only"
_ALONE = (*TABLES, PartKind.QUESTION)  # a step has one of these and nothing else to work
_NEXT_LESSON = re.compile(r"\*\*Next:\*\* \[[^]]+\]\((\w+)\.ipynb\)\.?")
_NOTEBOOK_ONLY = re.compile(r'<span class="notebook-only">.*?</span>', re.DOTALL)

NotebookCell = dict[str, Any]


@dataclass
class PageStep:
    """Blocks of Markdown, with what the notebook's code shows between `lead` and `after`.

    A box of the journal stands among the blocks, as a paragraph does, and begins no step.
    `name` stands for the step in a learner's record, so adding a step moves nobody's place.
    `settings` are from the `fantan` metadata of the step's cells.
    """

    heading: str
    name: str = ""
    lead: list[str | Part] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    after: list[str | Part] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)

    @property
    def table(self) -> Part | None:
        """The activity, game or replay that the step opens."""
        return next((part for part in self.parts if part.kind in TABLES), None)

    @property
    def question(self) -> Part | None:
        return next((part for part in self.parts if part.kind is PartKind.QUESTION), None)

    @property
    def boxes(self) -> list[Part]:
        """All that the step has to write in: the journal's boxes, and its question."""
        shown = (*self.lead, self.question, *self.after)
        return [part for part in shown if isinstance(part, Part)]

    @property
    def has_chart(self) -> bool:
        return any(part.kind is PartKind.CHART for part in self.parts)

    @property
    def to_reveal(self) -> list[int]:
        """The positions in `parts` of the charts that wait behind a button."""
        return [at for at, part in enumerate(self.parts) if part.arguments.get("reveal")]


class Outline(NamedTuple):
    """`name` is a lesson's number as text, or RULES. `following` is the next lesson's."""

    name: str
    steps: list[PageStep]
    following: str

    @property
    def lesson(self) -> Lesson | None:
        return None if self.name == RULES else find_lesson(self.name)

    @property
    def is_investigation(self) -> bool:
        """Is it for older learners, who read? The page of rules leads in to the investigations."""
        return self.lesson is None or self.lesson.number >= FIRST_INVESTIGATION

    @property
    def links(self) -> list[str]:
        """The names of the other pages that its text links to."""
        blocks = (block for step in self.steps for block in (*step.lead, *step.after))
        text = "".join(block for block in blocks if isinstance(block, str))
        return [name for name, stem in STEMS.items() if f"({stem}.ipynb)" in text]

    def sentence(self, step: PageStep) -> Phrase | None:
        """What is said to a child who cannot read the step. Only the first lessons have these."""
        return self.lesson.spoken.get(step.name) if self.lesson else None


def page_name(typed: str) -> str:
    """The name of the page for a lesson's number or notebook. Raises ValueError if it has none."""
    return RULES if typed in (RULES, STEMS[RULES]) else str(find_lesson(typed).number)


@cache
def outline(name: str) -> Outline:
    """The steps of the page with this name, the last of which is its ending."""
    notebook = json.loads((NOTEBOOKS / f"{STEMS[name]}.ipynb").read_text(encoding="utf-8"))
    cells = page_cells(notebook)
    steps = [*cut_into_steps(cells), PageStep("", LAST_STEP)]
    following = _NEXT_LESSON.findall("".join(cells[-1]["source"]))[0]
    return Outline(name, steps, page_name(following))


def page_cells(notebook: dict[str, Any]) -> list[NotebookCell]:
    """The cells that make sense with the code hidden."""
    return [cell for cell in notebook["cells"] if CODE_ONLY not in cell["metadata"].get("tags", ())]


def cut_into_steps(cells: list[NotebookCell]) -> list[PageStep]:
    """A step is what a cell shows, with the prose that leads to it. A heading begins a new one."""
    steps = [PageStep("")]
    for cell in cells:
        if cell["cell_type"] == "code":
            for output in cell["outputs"]:
                _add_part(steps, _part_in(output["data"]))
        else:
            for block in _blocks("".join(cell["source"])):
                _add_block(steps, block)
        steps[-1].settings.update(cell["metadata"].get("fantan", {}))
    _leave_questions_under_their_picture(steps)
    _give_names(steps)
    return steps


def _part_in(data: dict[str, Any]) -> Part:
    if PART_TYPE in data:
        return Part.from_data(data[PART_TYPE])
    return Part(PartKind.HTML, "", {"html": "".join(data["text/html"])})


def _add_part(steps: list[PageStep], part: Part) -> None:
    step = steps[-1]
    if part.kind is PartKind.JOURNAL:
        (step.after if step.parts else step.lead).append(part)
        return
    if step.after or (step.parts and (part.kind in _ALONE or step.parts[0].kind in _ALONE)):
        steps.append(step := PageStep(step.heading))
    step.parts.append(part)


def _add_block(steps: list[PageStep], block: str) -> None:
    step = steps[-1]
    if _NEXT_LESSON.fullmatch(block):
        return  # the page has an ending of its own
    if block.startswith("#"):
        _leave_questions_under_their_picture(steps)
        marks, _, title = block.partition(" ")
        if step.lead or step.parts:
            steps.append(step := PageStep(step.heading))
        if len(marks) <= 2:
            step.heading = title
        else:
            step.lead.append(block)
    elif _is_note(block):
        (step.after if step.parts else step.lead).append(block)
    elif step.parts or (step.lead and _is_note(step.lead[-1])):
        steps.append(PageStep(step.heading, lead=[block]))
    else:
        step.lead.append(block)


def _leave_questions_under_their_picture(steps: list[PageStep]) -> None:
    """Prose that ends a section stays with the chart that it follows."""
    if len(steps) < 2 or steps[-1].parts or steps[-1].heading != steps[-2].heading:
        return
    if steps[-2].parts and steps[-2].parts[-1].kind is PartKind.CHART:
        prose = steps.pop()
        steps[-1].after += prose.lead


def _give_names(steps: list[PageStep]) -> None:
    """Such as `order_stairs`, then `order_stairs_level_2`; or `game`, then `game_2`."""
    seen: Counter[str] = Counter()
    for step in steps:
        name = FIRST_STEP if step is steps[0] and not step.table else _name_of(step)
        if seen[name] and step.table and "level" in step.table.arguments:
            name += f"_level_{step.table.arguments['level']}"
        seen[name] += 1
        step.name = name if seen[name] == 1 else f"{name}_{seen[name]}"


def _name_of(step: PageStep) -> str:
    """A step's name, taken from what it shows, or from its heading if it is only prose."""
    part = next((part for part in step.parts if part.kind is not PartKind.HTML), None)
    name = (part.name or part.kind.value) if part else step.heading
    if part and part.kind is PartKind.CHART:
        name = name.rpartition(".")[2]
    return re.sub(r"\W+", "_", name.lower())


def _is_note(block: str | Part) -> bool:
    """Is this folded away: a note for the grown-up, a hint or a solution?"""
    return isinstance(block, str) and block.startswith("<details")


def _blocks(markdown: str) -> Iterator[str]:
    """Paragraphs, keeping each note whole, without the words that are for a notebook alone."""
    block = ""
    for paragraph in re.split(r"\n\s*\n", _NOTEBOOK_ONLY.sub("", markdown).strip()):
        block = f"{block}\n\n{paragraph}" if block else paragraph
        if block.count("<details") <= block.count("</details>"):
            yield block
            block = ""
