"""A question in a notebook, which checks its answer and keeps its help folded."""

from html import escape

from ipywidgets import HTML

from fantan_edu.course.parts import Kind, Part
from fantan_edu.course.typed_questions import find_question
from fantan_edu.trail.journal_boxes import LoneBox
from fantan_edu.widgets.panel import Panel, button, wrapped
from fantan_edu.widgets.view import ActivityView


class QuestionPanel(Panel):
    """The question, a box to answer in, and buttons for a hint and for the solution."""

    def __init__(self, topic: str, name: str) -> None:
        name, self.question = find_question(topic, name)
        self.part = Part(Kind.QUESTION, name, {"topic": topic})
        self._hints_shown, self._solution_shown = 0, False
        self._box = LoneBox(self.part)
        self.hint = button("Hint", self._give_hint, width="auto")
        self.solve = button("Show the solution", self._give_solution, width="auto")
        self.help = HTML()
        asked = HTML(_paragraph(name.capitalize(), self.question.text))
        helps = wrapped(self.hint, self.solve)
        super().__init__(f"Question: {name}", asked, ActivityView(self._box), helps, self.help)
        self.layout.border_left = "4px solid #7387a8"
        self.layout.padding = "2px 0 2px 14px"

    def _give_hint(self) -> None:
        self._hints_shown += 1
        self.hint.disabled = self._hints_shown >= len(self.question.hints)
        self._show_help()

    def _give_solution(self) -> None:
        self._solution_shown = self.solve.disabled = True
        self._box.note_solution_seen()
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
