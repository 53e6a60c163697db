"""What a child meets in the made-up language. test_made_up_language.py adds it, and runs these."""

import html
import re
from functools import cache
from random import Random

import pytest

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.stage.stage import SHAPES
from fantan_edu.web.links import GAMES, Link
from tests.browser import test_labels as bars
from tests.support.learner import Learner
from tests.support.made_up import CODE, english_in
from tests.support.stage_words import misfits
from tests.support.tour import lesson_scenes


def table_scenes(name, shape):
    """A game's set-up, rules, play and end, by tapping at random."""
    rng, table = Random(name), Link(name).activity()
    child = Learner(type(table)(table.seats, table.rules, 1), language=CODE, shape=shape)
    for _ in range(250):
        yield child.scene
        luck, controls = rng.random(), [id for id in child.controls if "language" not in id]
        if child.scene["tick"] is not None and luck < 0.9:
            child.send(type="tick")
        else:
            child.tap(rng.choice(child.targets if child.targets and luck < 0.8 else controls))


@cache
def scenes():
    return [
        *(scene for lesson in LESSONS for scene in lesson_scenes(lesson, CODE)),
        *(scene for name in GAMES for shape in SHAPES for scene in table_scenes(name, shape)),
        *bars.all_scenes((CODE,)),
    ]


def drawn_words(markup):
    return [html.unescape(words) for words in re.findall(r">([^<]+)</text>", markup)]


def words_of(scene):
    """All that is shown, spoken, or read by a screen reader."""
    boxes = (scene.get("journal") or {}).get("boxes", [])
    for part in (scene, *scene["items"], *scene["controls"], *scene["settings"], *boxes):
        yield from (part.get(key) or "" for key in ("caption", "notice", "title", "label", "text"))
    for art in scene["art"].values():
        yield from drawn_words(art)


def test_no_screen_has_english():
    assert {scene["language"] for scene in scenes()} == {CODE}
    found = english_in({words for scene in scenes() for words in words_of(scene)})
    assert not found, "\n".join(found)


def test_words_on_the_stage_fit(new_page):
    found = misfits(new_page(), scenes(), may_shrink=True)
    assert not found, "\n".join(found)


@pytest.mark.parametrize(("width", "height"), bars.SCREENS)
def test_the_bars_labels_and_the_longest_caption_are_whole(new_page, width, height):
    longest = max((scene["caption"] for scene in scenes()), key=len)
    shown = bars.bar_scenes((CODE,))
    results = bars.measured(new_page(width, height), [*shown, {**shown[-1], "caption": longest}])
    assert not bars.all_of("faults", results)
