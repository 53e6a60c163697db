"""Lesson 15's questions, for its notebook."""

from fantan_edu.widgets.question_panel import QuestionPanel


def question(name: str) -> QuestionPanel:
    """One of the lesson's questions, with its hints and solution."""
    return QuestionPanel("ways", name)
