"""A question in a notebook, which checks its answer and keeps its help folded."""

from html import escape

from ipywidgets import HTML

from fantan_edu.course.catalogue import JOURNAL_HEADINGS
from fantan_edu.course.parts import Part, PartKind
from fantan_edu.course.typed_questions import find_question
from fantan_edu.trail.journal_boxes import LoneBox, box_name
from fantan_edu.tutor.languages import language_tag
from fantan_edu.tutor.phrases import Phrase, say
from fantan_edu.widgets.kernel_page import FOLLOWERS
from fantan_edu.widgets.panel import Panel, button, wrapped
from fantan_edu.widgets.view import ActivityView


class QuestionPanel(Panel):
    """The question, a box to answer in, and buttons for a hint and for the solution."""

    def __init__(self, topic: str, name: str) -> None:
        name, self.question = find_question(topic, name)
        self.part = Part(PartKind.QUESTION, name, {"topic": topic})
        self._hints_shown, self._solution_shown = 0, False
        self._box, self._heading = LoneBox(self.part), JOURNAL_HEADINGS[box_name(self.part)]
        self.hint = button("", self._give_hint, width="auto")
        self.solve = button("", self._give_solution, width="auto")
        self.asked, self.help = HTML(), HTML()
        answer, helps = ActivityView(self._box), wrapped(self.hint, self.solve)
        super().__init__(f"Question: {name}", self.asked, answer, helps, self.help)
        self.layout.border_left = "4px solid #7387a8"
        self.layout.padding = "2px 0 2px 14px"
        FOLLOWERS.add(self)
        self.follow_page(only_journal=False)

    def follow_page(self, only_journal: bool) -> None:
        """Show it all in the language that the page now has."""
        self.asked.value = self._paragraph(self._heading, self.question.text)
        self.hint.description = self._box.translator(say("Hint"))
        self.solve.description = self._box.translator(say("Show the solution"))
        self._show_help()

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
        parts = [self._paragraph(say("Hint {number}", number=at), hint) for at, hint in hints]
        if self._solution_shown:
            parts.append(self._paragraph(say("Solution"), self.question.solution))
        self.help.value = f'<div aria-live="polite">{"".join(parts)}</div>'

    def _paragraph(self, heading: Phrase, text: Phrase) -> str:
        style = "font-size:var(--jp-content-font-size1,16px);line-height:1.5;margin:6px 0"
        translator = self._box.translator
        words = f"<b>{escape(translator(heading))}.</b> {escape(translator(text))}"
        return f'<p lang="{language_tag(translator.language)}" style="{style}">{words}</p>'
