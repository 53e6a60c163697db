"""Finding the words of a matplotlib figure that are cut off, or that lie over other things."""

import re
from itertools import combinations
from unittest.mock import patch

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.patches import FancyBboxPatch
from matplotlib.text import Text

from fantan_edu.charts.frames import chart_function
from fantan_edu.course.outline import STEMS
from fantan_edu.web.pages.lesson_charts import page_charts

_WORD = re.compile(r"[^\W\d_]{2}")
_SLACK = 2  # pixels, since a text's box is a little larger than its letters


def drawn_texts(figure):
    """Each Text that shows when the figure is drawn."""
    drawn, draw = [], Text.draw

    def noting(text, renderer):
        draw(text, renderer)
        if text.get_visible() and text.get_text().strip():
            drawn.append(text)

    with patch.object(Text, "draw", noting):
        FigureCanvasAgg(figure).draw()
    return drawn


def words_in(figure):
    """Each text that has a word in it. Nothing is drawn, so this is quick."""
    return {text.get_text() for text in figure.findobj(Text) if _WORD.search(text.get_text())}


def misplaced_texts(figure):
    """A line for each text that leaves the figure, and for words on another text or on a card."""
    boxes = [(text.get_text(), _box(text)) for text in drawn_texts(figure)]
    tiles = [it for ax in figure.axes for it in ax.patches if isinstance(it, FancyBboxPatch)]
    found = [f"{text!r} is cut off" for text, box in boxes if not _holds(figure.bbox, box)]
    found += [
        f"{one!r} collides with {other!r}"
        for (one, box), (other, other_box) in combinations(boxes, 2)
        if _WORD.search(f"{one} {other}") and box.overlaps(other_box)
    ]
    return found + [
        f"{text!r} lies over a card"
        for text, box in boxes
        if _WORD.search(text) and any(box.overlaps(it.get_window_extent()) for it in tiles)
    ]


def lesson_charts():
    """The path and the Axes of each lesson's charts, at the site's first and last settings."""
    for lesson in STEMS:
        for chart in page_charts(lesson).values():
            paths = chart.frames_drawn_ahead()
            for path in dict.fromkeys([paths[0], paths[-1]]):
                yield path, chart_function(chart.part.name)(**chart.settings_for(path))


def _box(text):
    # An annotation's own box would take in its arrow.
    return Text.get_window_extent(text).padded(-_SLACK)


def _holds(outer, inner):
    return outer.contains(*inner.min) and outer.contains(*inner.max)
