"""A page for each child's portfolio."""

from collections.abc import Sequence

from fantan_edu.documents import heading
from fantan_edu.printing.typeset import Sheet, boxed, space, typeset
from fantan_edu.progress.findings import Findings
from fantan_edu.progress.report import learner_report


def portfolio_pdf(learners: Sequence[Findings], paper: str) -> bytes:
    """Each learner's report, with room for the child's own words or drawing."""
    if not learners:
        raise ValueError("There are no records yet, so there is no portfolio page to make.")
    own = boxed([heading("Something I noticed, in my own words or pictures"), space(45)])
    footer = (
        "Fan Tan · A record of play on a screen, to be read beside what you see with real cards."
    )
    sheets = [Sheet(footer, [*learner_report(child), own], one_page=True) for child in learners]
    return typeset("Fan Tan portfolio", sheets, paper, any_script=True)
