"""A period's page and slides follow its record."""

import re
from html import unescape

import pytest

from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.reading import FOLDER, every_period, read_period
from fantan_edu.web.pages.teaching import period_page, period_path, slides_page, slides_path
from fantan_edu.web.pages.venue import Venue

FIRST = every_period()[0]
SOURCE = (FOLDER / FIRST.unit / f"{FIRST.stem}.toml").read_text(encoding="utf-8")
NEW_STEP = """
[[parts.steps]]
do = "Hold up <two> *cards*."
say = "Is <that> so?"
show = { cards = "9S _" }
expect = "Only the teacher reads this."
answer = "It is 10♠."
reveal = { cards = "9S 10S" }
"""


def changed(tmp_path, source):
    path = tmp_path / FIRST.unit / "01_changed.toml"
    path.parent.mkdir()
    path.write_text(source, encoding="utf-8")
    return read_period(path)


def page_of(period):
    return period_page(Venue(), period_path(period), period).decode()


def slides_of(period, language="en"):
    page = slides_page(Venue(), slides_path(period, language), period, language).decode()
    return page.split('<section class="slide')[1:]


def test_a_new_step_is_on_the_page_and_the_slides_with_its_answer_apart(tmp_path):
    period = changed(tmp_path, SOURCE + NEW_STEP)
    page = page_of(period)
    assert "Hold up &lt;two&gt; <em>cards</em>." in page
    assert "Is &lt;that&gt; so?" in page
    *_, asked, answered = slides_of(period, "es")
    shown, _, notes = asked.partition("<aside")
    assert "Is &lt;that&gt; so?" in shown
    assert "el 9 de picas" in shown.lower()
    assert "10 de picas" not in shown
    assert "el 10 de picas" in answered
    assert "Only the teacher" in notes
    assert "Only the teacher" not in shown


def test_each_picture_on_a_page_leads_to_the_slide_that_shows_it():
    for period in every_period()[::5]:
        slides = slides_of(period)
        pictures = re.findall(r'\.en\.html#(\d+)">(<svg role="img".*?)<small>', page_of(period))
        assert [int(number) for number, _ in pictures] == list(range(3, len(slides) + 1))
        assert all(picture in slides[int(number) - 1] for number, picture in pictures)


def test_the_sentence_frame_is_with_the_words_and_under_the_talks_questions():
    framed = [it for it in slides_of(FIRST, "es") if Translator("es")(FIRST.frame) in unescape(it)]
    headings = {re.search("<h2>(.*?)</h2>", slide)[1] for slide in framed}
    assert headings == {"Las palabras de hoy", "Conversa"}


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [("goal =", "gaol =", "gaol"), ('kind = "talk"', 'kind = "chat"', "chat")],
)
def test_a_fault_in_a_record_is_named_with_its_file(tmp_path, old, new, named):
    with pytest.raises(ValueError, match=f"01_changed.toml.*{named}"):
        changed(tmp_path, SOURCE.replace(old, new))
