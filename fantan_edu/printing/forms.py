"""Pages of words and tables: score sheets, the observation grid, and pages of the guide."""

from fantan_edu.documents import boxed, heading, paragraph, space, table
from fantan_edu.printing.markdown import read_blocks
from fantan_edu.printing.typeset import Sheet
from fantan_edu.shipped import GUIDE
from fantan_edu.tutor.phrases import Translator, say

_OBSERVED = (
    "Sorts by suit",
    "Orders 1 to 10",
    "Orders ace to king",
    "Counts on from any card",
    "Counts back from any card",
    "Checks both ends",
)


def guide_page(name: str, size: float = 10.5) -> list[Sheet]:
    """A page of the teacher guide, fitted to one side of paper."""
    return [Sheet("Fan Tan", read_blocks(GUIDE / f"{name}.md"), one_page=True, size=size)]


def letter_home(language: str) -> list[Sheet]:
    return guide_page(f"letter_home_{language}", 12)


def score_sheet(translator: Translator) -> list[Sheet]:
    """Two score pads for up to six players."""
    deals = (say("paper.deal", number=n) for n in range(1, 7))
    rows = [
        [translator(label), *[""] * 6] for label in (say("paper.name"), *deals, say("paper.total"))
    ]
    players = (translator(say("table.player", number=n)) for n in range(1, 7))
    pad = [
        heading(translator(say("printed.scores")), 1),
        paragraph(translator(say("printed.how_to_score"))),
        table(["", *players], rows, row_height=10),
    ]
    return [Sheet("Fan Tan", [boxed(pad), space(2), boxed(pad)], size=10)]


def observation_grid() -> list[Sheet]:
    """A class list to mark while watching children play with real cards."""
    head = ["Name", *_OBSERVED, "Slip seen, and the cards"]
    blocks = [
        heading("Observation grid", 1),
        paragraph("Date: ______________    Mark ● alone, ◐ after a question, ○ not yet."),
        table(head, [[""] * len(head)] * 30, widths=[2, *[1] * 6, 2.6], row_height=6.6),
    ]
    return [
        Sheet("Fan Tan · One slip is a guess; look for it again another day.", blocks, size=8.5)
    ]
