"""A page for each child's portfolio."""

from collections.abc import Sequence
from dataclasses import replace

from fantan_edu.printing.fonts import can_print
from fantan_edu.printing.typeset import Sheet, typeset
from fantan_edu.progress.findings import Findings
from fantan_edu.records.classes import shown_title
from fantan_edu.report.learner_page import portfolio_page
from fantan_edu.tutor.phrases import Translator, say

_PURPOSE = say("A record of play on a screen, to be read beside what you see with real cards.")


def portfolio_pdf(
    learners: Sequence[Findings], paper: str, title: str, translator: Translator
) -> bytes:
    """Each learner's report, with room for the child's own words or drawing."""
    if not learners:
        raise ValueError("There are no records yet, so there is no portfolio page to make.")
    source = f"Fan Tan · {translator(shown_title(title))}" if can_print(title) else "Fan Tan"
    footer = f"{source} · {translator(_PURPOSE)}"
    sheets = [
        Sheet(
            footer,
            portfolio_page(_named(child, translator), translator),
            one_page=True,
            language=translator.language,
            as_typed=(child.name, title),
        )
        for child in learners
    ]
    return typeset("Fan Tan portfolio", sheets, paper, any_script=True)


def font_warning(learners: Sequence[Findings]) -> str:
    """What to tell the teacher about names that were left off; nothing, if none was."""
    missing = [
        f"{child.name} (page {page})"
        for page, child in enumerate(learners, 1)
        if not can_print(child.name)
    ]
    if not missing:
        return ""
    return (
        f"This computer has no font for {', '.join(missing)}. Write the name on the line at the "
        "top of the page, or install a font for its alphabet and start again."
    )


def _named(child: Findings, translator: Translator) -> Findings:
    blank = translator(say("Name: {line}", line="_" * 22))
    return child if can_print(child.name) else replace(child, name=blank)
