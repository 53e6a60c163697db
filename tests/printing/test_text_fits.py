"""No text leaves its box or its page, even in a language whose words are much longer."""

import re

import pytest

from fantan_edu.printing import pen
from fantan_edu.printing.worksheets import WIDTH, as_sheet, full_size_page, page
from fantan_edu.tutor import phrases
from fantan_edu.tutor.languages import ENGLISH, LANGUAGES, translate
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.reading import every_period, units
from fantan_edu.units.sheets import every_sheet
from fantan_edu.web.pages.slides import period_slides
from tests.support.sheet_texts import childrens_sheets, drawing_misfits, misfits, sheet_texts

LONG = "long"


@pytest.fixture
def long_words(monkeypatch):
    """A language in which each word of the English has 40% more letters."""

    def longer(word):
        return word[1] or word[0] + word[0].lower()[: round(0.4 * len(word[0]) + 0.4)]

    def stretched(language, *message):
        if language != LONG:
            return translate(language, *message)
        return re.sub(r"(\{\w+\}|\]\(.*?\))|[A-Za-z]+", longer, translate(ENGLISH, *message))

    monkeypatch.setattr(phrases, "translate", stretched)
    for module in ("tutor.phrases", "printing.catalogue"):
        monkeypatch.setattr(f"fantan_edu.{module}.LANGUAGES", (*LANGUAGES, LONG))


@pytest.mark.parametrize("language", [*LANGUAGES, LONG])
def test_every_text_on_a_childs_sheet_fits(long_words, language):
    found = {name: misfits(sheet) for name, sheet in childrens_sheets(language).items()}
    assert {name: lines for name, lines in found.items() if lines} == {}


@pytest.mark.parametrize("language", [*LANGUAGES, LONG])
def test_every_text_in_a_slides_picture_fits(long_words, language):
    slides = [slide for period in every_period() for slide in period_slides(period, language)]
    assert [line for slide in slides for line in drawing_misfits(slide.picture.svg)] == []


def test_longer_words_reduce_a_sheet_only_a_little(long_words):
    sheets, translator = [*every_sheet(), *(unit.check for unit in units())], Translator(LONG)
    widest = max(sheets, key=lambda named: full_size_page(named, 1, translator).width)
    assert 0.8 <= WIDTH / full_size_page(widest, 1, translator).width < 1
    assert page(widest, 1, translator).width == pytest.approx(WIDTH)


def test_a_text_that_leaves_its_box_or_lies_on_another_is_found():
    parts = [pen.Drawing(60, 30, pen.frame(20, 20)), pen.text("Far too long for it").at(1, 1)]
    parts += [pen.text("Fits").at(1, 10), pen.text("Over").at(30, 1)]
    sheet = as_sheet("Footer", pen.together(parts), Translator())
    assert sheet_texts(sheet) == ["Footer", "Far too long for it", "Fits", "Over"]
    assert misfits(sheet) == [
        "'Far too long for it' crosses the edge of a box.",
        "'Far too long for it' lies on 'Over'.",
    ]
