"""A question with a number for its answer, which checks itself and keeps its help folded."""

from collections.abc import Mapping
from fractions import Fraction
from html import escape
from typing import NamedTuple

from ipywidgets import HTML, Box, Button, Text

from fantan_edu.engine.rules import check_choice
from fantan_edu.widgets.panel import Message, Panel
from fantan_edu.widgets.typed_number import read_number


class Question(NamedTuple):
    """An int answer is a count, and a Fraction a chance. `slips` answers likely wrong ones."""

    text: str
    answer: Fraction | int
    hints: tuple[str, ...]
    solution: str
    slips: tuple[tuple[Fraction | int, str], ...] = ()

    def mark(self, typed: str) -> tuple[bool, str]:
        """Whether the typed answer is right, and what to say about it."""
        try:
            given = read_number(typed)
        except ValueError as error:
            return False, str(error)
        chance = isinstance(self.answer, Fraction)
        if not chance:
            given = given._replace(step=None)
        if given.rounds_from(Fraction(self.answer)):
            if given.value != self.answer and given.step and given.value < 10 * given.step:
                return False, "That may be right, but it is too rough to tell. Give another digit."
            exact = f"{self.answer}, or {float(self.answer):.1%}" if chance else f"{self.answer:,}"
            return True, f"Yes: {exact}."
        if chance and not 0 <= given.value <= 1:
            return False, "A chance lies between 0 and 1. If you meant per cent, add the % sign."
        for slip, reply in self.slips:
            if given.rounds_from(Fraction(slip)):
                return False, reply
        return False, f"{typed.strip()} is not it yet. Check each step, or ask for a hint."


class QuestionPanel(Panel):
    """The question, a box to answer in, and buttons for a hint and for the solution."""

    def __init__(self, name: str, questions: Mapping[str, Question]) -> None:
        name = check_choice("question", name, tuple(questions))
        self.question = questions[name]
        self._hints_shown, self._solution_shown = 0, False
        self.entry = Text(
            description="Answer",
            continuous_update=False,
            style={"description_width": "initial"},
            layout={"width": "330px", "max_width": "100%"},
        )
        self.check, self.hint, self.solve = (
            Button(description=words, layout={"width": "auto", "height": "44px"})
            for words in ("Check", "Hint", "Show the solution")
        )
        self.check.button_style = "primary"
        self.verdict, self.help = Message(), HTML()
        self.entry.observe(lambda _change: self._mark(), "value")
        self.check.on_click(lambda _button: self._mark())
        self.hint.on_click(lambda _button: self._give_hint())
        self.solve.on_click(lambda _button: self._give_solution())
        row = Box(
            [self.entry, self.check, self.hint, self.solve],
            layout={"flex_flow": "row wrap", "align_items": "center", "grid_gap": "6px"},
        )
        asked = HTML(_paragraph(name.capitalize(), self.question.text))
        super().__init__(f"Question: {name}", asked, row, self.verdict, self.help)
        self.layout.border_left = "4px solid #7387a8"
        self.layout.padding = "2px 0 2px 14px"

    def _mark(self) -> None:
        right, words = self.question.mark(self.entry.value)
        self.verdict.show(f"✓ {words}" if right else words)

    def _give_hint(self) -> None:
        self._hints_shown += 1
        self.hint.disabled = self._hints_shown >= len(self.question.hints)
        self._show_help()

    def _give_solution(self) -> None:
        self._solution_shown = self.solve.disabled = True
        self._show_help()

    def _show_help(self) -> None:
        hints = enumerate(self.question.hints[: self._hints_shown], 1)
        parts = [_paragraph(f"Hint {number}", hint) for number, hint in hints]
        if self._solution_shown:
            parts.append(_paragraph("Solution", self.question.solution))
        self.help.value = f'<div aria-live="polite">{"".join(parts)}</div>'


def _paragraph(heading: str, text: str) -> str:
    style = "font-size:var(--jp-content-font-size1,16px);line-height:1.5;margin:6px 0"
    return f'<p style="{style}"><b>{escape(heading)}.</b> {escape(text)}</p>'
