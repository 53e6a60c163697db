"""A lesson's notebook, cut into steps that each fill one screen."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import ceil

from nbformat import NotebookNode

CODE_ONLY = "code-only"
# The prose that fits above a table in a window of 1024 × 690. A game has a panel under it.
_LINES_ABOVE_AN_ACTIVITY = 5
_LINES_ABOVE_A_GAME = 4
_LETTERS_IN_A_LINE = 80
_NEXT_LESSON = re.compile(r"\*\*Next:\*\* \[[^]]+\]\(\w+\.ipynb\)\.?")


@dataclass
class Screen:
    """One step: blocks of Markdown before and after its code, of which one cell at most shows."""

    lead: list[str] = field(default_factory=list)
    code: list[NotebookNode] = field(default_factory=list)
    after: list[str] = field(default_factory=list)

    def shows(self, kind: str) -> bool:
        """Does the name of its output begin like this? The notebook's stored outputs tell."""
        shown = [output.get("data", {}) for cell in self.code for output in cell.outputs]
        return any(forms.get("text/plain", "").startswith(f"<{kind}") for forms in shown)

    @property
    def is_table(self) -> bool:
        """Does it show an activity or a game?"""
        return self.shows("Fan Tan")


def without_code_only(cells: list[NotebookNode]) -> list[NotebookNode]:
    """The cells that make sense with the code hidden."""
    return [cell for cell in cells if CODE_ONLY not in cell.metadata.get("tags", ())]


def screens(cells: list[NotebookNode]) -> list[Screen]:
    """A step ends with each cell that shows something, and before each heading."""
    done: list[Screen] = []
    making = Screen()
    for cell in cells:
        if cell.cell_type == "code":
            making.code.append(cell)
            if cell.outputs:
                done += _with_room_for_a_table(making)
                making = Screen()
            continue
        for block in _blocks(cell.source):
            if _is_heading(block) and not all(map(_is_heading, making.lead)):
                _end_without_output(making, done)
                making = Screen()
            if is_note(block) and done and not making.lead:
                done[-1].after.append(block)
            elif not _NEXT_LESSON.fullmatch(block):  # the page has an ending of its own
                making.lead.append(block)
    _end_without_output(making, done)
    return done


def is_note(block: str) -> bool:
    """Is this folded away: a note for the grown-up, a hint or a solution?"""
    return block.startswith("<details")


def _is_heading(block: str) -> bool:
    return block.startswith("#") and "\n" not in block


def _blocks(markdown: str) -> Iterator[str]:
    """Paragraphs, keeping each note and each fence of code whole."""
    block = ""
    for paragraph in re.split(r"\n\s*\n", markdown.strip()):
        block = f"{block}\n\n{paragraph}" if block else paragraph
        if block.count("<details") <= block.count("</details>") and block.count("```") % 2 == 0:
            yield block
            block = ""
    if block:
        yield block


def _end_without_output(screen: Screen, done: list[Screen]) -> None:
    """Questions about a picture stay under it. A table leaves no room for them."""
    if not done or (screen.lead and (_is_heading(screen.lead[0]) or done[-1].is_table)):
        done.append(screen)
    else:
        done[-1].after += screen.lead
        done[-1].code += screen.code


def _with_room_for_a_table(screen: Screen) -> list[Screen]:
    """Prose that would push a table out of the window is read on a screen of its own first."""
    first = Screen()
    room = _LINES_ABOVE_A_GAME if screen.shows("Fan Tan table") else _LINES_ABOVE_AN_ACTIVITY
    while screen.is_table and _lines(screen.lead) > room:
        first.lead.append(screen.lead.pop(0))
        # A heading is never left alone.
        while screen.lead and _is_heading(first.lead[-1]):
            first.lead.append(screen.lead.pop(0))
    return [first, screen] if first.lead else [screen]


def _lines(blocks: list[str]) -> int:
    prose = [line for block in blocks if not is_note(block) for line in block.splitlines()]
    return sum(ceil(len(line) / _LETTERS_IN_A_LINE) for line in prose)
