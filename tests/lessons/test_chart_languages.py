"""The charts' words in each language."""

import json
import pickle

import pytest
from matplotlib.figure import Figure

from fantan_edu.charts import fair, strategy
from fantan_edu.charts.cards import draw_tile
from fantan_edu.charts.control_words import CHOICE_NAMES, SETTING_NAMES
from fantan_edu.charts.frames import draw_frame
from fantan_edu.charts.style import canvas, write
from fantan_edu.charts.wording import put_into
from fantan_edu.course.outline import STEMS
from fantan_edu.tutor.languages import ENGLISH, LANGUAGES
from fantan_edu.web.pages.lesson_charts import page_charts
from tests.support.chart_labels import drawn_texts, lesson_charts, misplaced_texts, words_in


@pytest.mark.sweep
def test_every_chart_is_wholly_in_each_language_with_no_label_cut_or_covered():
    for path, ax in lesson_charts():
        english, alt = words_in(ax.figure), ax.get_label()
        for language in set(LANGUAGES) - {ENGLISH}:
            put_into(language, ax)
            assert misplaced_texts(ax.figure) == [], (language, path)
            assert ax.get_label() != alt, (language, path)
            kept = {text.partition(":")[0] for text in english & words_in(ax.figure)}
            assert kept <= {*strategy.RACERS}, (language, path)


def test_every_control_and_choice_on_a_lessons_page_has_words_to_translate():
    charts = (chart for name in STEMS for chart in page_charts(name).values())
    for control in (control for chart in charts for control in chart.controls):
        assert control.setting in SETTING_NAMES
        assert {it for it in control.choices if isinstance(it, str)} <= CHOICE_NAMES.keys()


def test_a_frame_is_the_same_whether_or_not_another_language_was_drawn_first():
    chart, settings = "fair.wins_by_seat", {"games": 200}
    together = draw_frame(chart, settings, "en", "es").splitlines()
    assert together == [draw_frame(chart, settings, language) for language in ("en", "es")]
    assert json.loads(together[1])["alt"].startswith("200 partidas jugadas al azar. Asiento 1")


def test_a_chart_can_be_copied_and_put_back_into_english():
    copy = pickle.loads(pickle.dumps(put_into("es", fair.wins_by_seat(1000))))
    assert copy.get_title("left") == "1000 partidas jugadas al azar"
    assert put_into("en", copy).get_title("left") == "1,000 games of random play"


def test_words_wrap_to_their_room_and_a_word_that_cannot_is_made_smaller():
    ax = canvas(None, 2)
    write(ax, 0.5, 0.8, "one two three four five", room=1)
    write(ax, 0.5, 0.2, "incomprehensibilities", room=1)
    wrapped, shrunk = drawn_texts(ax.figure)
    assert (wrapped.get_text(), wrapped.get_fontsize()) == ("one two\nthree four\nfive", 12)
    assert shrunk.get_window_extent().width <= 1.1 * ax.figure.dpi


def test_the_check_finds_words_that_are_cut_off_or_covered():
    ax = Figure((4, 2)).add_axes((0, 0, 1, 1))
    ax.set_axis_off()
    draw_tile(ax, 0.2, 0.2, 0.2, 0.2, "white")
    for x, y, words in ((0.99, 0.9, "edge"), (0.5, 0.5, "one"), (0.52, 0.5, "two")):
        write(ax, x, y, words)
    write(ax, 0.3, 0.2, "name")
    assert misplaced_texts(ax.figure) == [
        "'edge' is cut off",
        "'one' collides with 'two'",
        "'name' lies over a card",
    ]
