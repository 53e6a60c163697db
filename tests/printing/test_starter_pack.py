"""The starter packs that come ready-made with the teacher guide."""

import re

import pytest

from fantan_edu.printing.typeset import PAPERS
from fantan_edu.shipped import GUIDE
from fantan_edu.units.reading import units
from tests import refresh_guide
from tests.support.paper import pages


def kept(paper):
    return (GUIDE / f"starter_pack_{paper}.pdf").read_bytes()


@pytest.mark.parametrize("paper", PAPERS)
def test_the_starter_pack_is_small_and_up_to_date(paper):
    def words(pdf):
        """The glyphs that each page shows. Reading them as text takes ten times as long."""
        shown = re.compile(rb"\((?:\\.|[^\\)])*\)", re.DOTALL)
        return [b"".join(shown.findall(page.get_contents().get_data())) for page in pages(pdf)]

    fresh = words(refresh_guide.starter_pack(paper))
    assert len(kept(paper)) < 1_000_000
    assert all(fresh)
    assert words(kept(paper)) == fresh, "python -m tests.refresh_guide"


def test_its_contents_say_which_pages_each_grade_prints():
    printed = pages(kept("letter"))
    rows = re.findall(r"^(.+) Print pages? (\d+)(?: to (\d+))?$", printed[0].extract_text(), re.M)
    assert [title for title, _, _ in rows] == [
        *(f"{unit.title}: week 1" for unit in units()),
        *("Placement check", "Learner deck, mini", "Fan mat for mini cards"),
        *("Fold-up card holder", "Rule cards", "Score sheet"),
    ]
    ranges = [range(int(first), int(last or first) + 1) for _, first, last in rows]
    assert [number for each in ranges for number in each] == list(range(2, len(printed) + 1))
    for unit, (cover, letter_or_check, *_) in zip(units(), ranges, strict=False):
        text = printed[cover - 1].extract_text()
        assert text.startswith(f"{unit.title}, week 1")
        assert re.search(rf"^{letter_or_check} Before", text, re.M)
