"""No text leaves its box or its page in any language that is shipped."""

import pytest

from fantan_edu.printing import pen
from fantan_edu.printing.worksheets import as_sheet
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.reading import every_period
from fantan_edu.web.pages.slides import period_slides
from tests.support.sheet_texts import childrens_sheets, drawing_misfits, misfits, sheet_texts


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_on_a_childs_sheet_fits(language):
    found = {name: misfits(sheet) for name, sheet in childrens_sheets(language).items()}
    assert {name: lines for name, lines in found.items() if lines} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_in_a_slides_picture_fits(language):
    slides = [slide for period in every_period() for slide in period_slides(period, language)]
    assert [line for slide in slides for line in drawing_misfits(slide.picture.svg)] == []


def test_a_text_that_leaves_its_box_or_lies_on_another_is_found():
    parts = [pen.Drawing(60, 30, pen.frame(20, 20)), pen.text("Far too long for it").at(1, 1)]
    parts += [pen.text("Fits").at(1, 10), pen.text("Over").at(30, 1)]
    sheet = as_sheet("Footer", pen.together(parts), Translator())
    assert sheet_texts(sheet) == ["Footer", "Far too long for it", "Fits", "Over"]
    assert misfits(sheet) == [
        "'Far too long for it' crosses the edge of a box.",
        "'Far too long for it' lies on 'Over'.",
    ]
