"""Pages of words and tables: score sheets, the observation grid, and pages of the guide."""

from fantan_edu.documents import Block, heading, paragraph, table
from fantan_edu.printing.markdown import plain, read_blocks
from fantan_edu.printing.typeset import Sheet, boxed, space
from fantan_edu.shipped import GUIDE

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


def rule_cards() -> list[Sheet]:
    """A card to cut out for each illustrated game in the guide's rules."""
    sections: list[list[Block]] = []
    for block in read_blocks(GUIDE / "rules.md", picture_height=32):
        if block["kind"] == "heading":
            sections.append([])
        sections[-1].append(block)
    cards = [
        boxed([heading(plain(section[0]["text"]), 1), *section[1:]], cut=True)
        for section in sections
        if any(block["kind"] == "figure" for block in section)
    ]
    return [Sheet("Fan Tan · Rule cards · After Denise Gaskins, Let's Play Math", cards, size=10)]


def score_sheet() -> list[Sheet]:
    """Two score pads for up to six players."""
    rows = [[label, *[""] * 6] for label in ("Name", *(f"Deal {n}" for n in range(1, 7)), "Total")]
    pad = [
        heading("Fan Tan scores", 1),
        paragraph("Write how many cards each player has left. The lowest total is champion."),
        table(["", *(f"Player {n}" for n in range(1, 7))], rows, row_height=10),
    ]
    return [Sheet("Fan Tan · Score sheet", [boxed(pad, cut=True), space(2), boxed(pad, cut=True)])]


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
