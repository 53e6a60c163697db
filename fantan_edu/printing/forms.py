"""The letter home and the score sheet."""

from fantan_edu.documents import boxed, heading, paragraph, space, table
from fantan_edu.printing.family_pages import LETTER
from fantan_edu.printing.markdown import read_blocks
from fantan_edu.printing.typeset import Sheet
from fantan_edu.tutor.phrases import Translator, say, say_in_context


def letter_home(translator: Translator) -> list[Sheet]:
    """The guide's letter to families, fitted to one side of paper."""
    blocks = read_blocks(LETTER, translator)
    return [Sheet("Fan Tan", blocks, one_page=True, size=12, language=translator.language)]


def score_sheet(translator: Translator) -> list[Sheet]:
    """Two score pads for up to six players."""
    deals = (say_in_context("on a score sheet", "Deal {number}", number=n) for n in range(1, 7))
    rows = [[translator(label), *[""] * 6] for label in (say("Name"), *deals, say("Total"))]
    players = (translator(say("Player {number}", number=n)) for n in range(1, 7))
    pad = [
        heading(translator(say("Fan Tan scores")), 1),
        paragraph(
            translator(
                say(
                    "After each deal, write each player's score: "
                    "the cards left, or else their pips. The lowest total is champion."
                )
            )
        ),
        table(["", *players], rows, row_height=10),
    ]
    return [
        Sheet("Fan Tan", [boxed(pad), space(2), boxed(pad)], size=10, language=translator.language)
    ]
