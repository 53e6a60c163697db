"""The map's drawing, with marks that are made up for it."""

import re
from dataclasses import replace
from math import dist

import pytest

from fantan_edu.art.badges import BADGES, badge_svg
from fantan_edu.art.pictures import picture_svg
from fantan_edu.course.catalogue import LESSONS, find_lesson
from fantan_edu.stage.stage import SHAPES, Stage
from fantan_edu.trail import map_picture, screens
from fantan_edu.trail.records import Route, Stop
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator, say
from fantan_edu.web.pages.render import macros
from fantan_edu.web.site.python_files import python_files
from tests.support.scenes import check_on_devices, check_scene
from tests.support.trail import Walker

NUMBERS = [lesson.number for lesson in LESSONS]
AHEAD = dict.fromkeys(NUMBERS, "ahead")
MIXED = AHEAD | {1: "skipped", 2: "visited", 3: "done", 4: "next", 9: "visited"}
in_both_shapes = pytest.mark.parametrize("shape", SHAPES)


def map_with(marks, shape="wide", language="en"):
    child = Walker("trail", shape=shape, language=language).choose("fox")
    child.outer.marks = marks
    return child.turn(shape)


def stage_of(child):
    return child.outer.scene().stage


def centre(item):
    return item.box.cx, item.box.cy


def lesson_nearest(stage, point):
    return min(NUMBERS, key=lambda number: dist(point, centre(stage.find(f"lesson:{number}"))))


def end_of_the_trodden_path(stage):
    *_, trodden = re.findall(r'<path d="M([^"]+)"', stage.find("path").art)
    return tuple(map(float, trodden.split()[-2:]))


@in_both_shapes
@pytest.mark.parametrize("here", NUMBERS)
def test_she_stands_at_her_lesson_where_the_trodden_path_ends(shape, here):
    child = map_with(AHEAD | {here: "next"}, shape)
    check_scene(child.scene)
    check_on_devices(child.scene)
    assert child.targets == [f"lesson:{number}" for number in NUMBERS]
    stage = stage_of(child)
    walker, button = stage.find("walker"), stage.find(f"lesson:{here}").box
    assert walker.art == picture_svg("fox")
    assert button.x <= walker.box.x < walker.box.right <= button.right
    assert button.y <= walker.box.y < walker.box.bottom <= button.bottom
    assert lesson_nearest(stage, end_of_the_trodden_path(stage)) == here


def test_with_no_lesson_next_the_whole_path_is_trodden():
    stage = stage_of(map_with(dict.fromkeys(NUMBERS, "done")))
    assert not stage.find("walker")
    assert lesson_nearest(stage, end_of_the_trodden_path(stage)) == NUMBERS[-1]


@in_both_shapes
def test_each_lesson_has_its_own_picture_and_the_badge_of_its_mark(shape):
    stage = stage_of(map_with(MIXED, shape))
    for lesson in LESSONS:
        shapes = lesson.picture.partition(">")[2]
        (tile,) = [item for item in stage.items if shapes in item.art]
        assert lesson_nearest(stage, centre(tile)) == lesson.number
    key = map_picture.map_regions(stage).key
    badges = {
        lesson_nearest(stage, centre(item)): mark
        for mark in BADGES
        for item in stage.items
        if item.art == badge_svg(mark) and item.box.y < key.y
    }
    assert AHEAD | badges == MIXED


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", ["skipped", "visited", "done", "you are here", "still to come"]),
        ("es", ["omitida", "visitada", "terminada", "estás aquí", "más adelante"]),
    ],
)
def test_a_screen_reader_hears_each_mark(language, said):
    items = map_with(MIXED, language=language).items
    assert [items[f"lesson:{n}"]["label"].rpartition(": ")[2] for n in NUMBERS[:5]] == said


def test_the_badges_differ_in_outline_and_not_only_in_colour():
    outlines = {re.search(r' d="([^"]+)"', badge_svg(mark))[1] for mark in BADGES}
    assert len(outlines) == len(BADGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_front_pages_have_the_same_key_as_the_map(language):
    stage, front_key = stage_of(map_with(AHEAD, language=language)), macros("menu.html").key()
    badges = [item.art for item in stage.items if item.art in map(badge_svg, BADGES)]
    names = [item.text for item in stage.items if item.text]
    assert len(badges) == len(names) == len(BADGES)
    assert all(part in front_key for part in (*badges, *names))


@in_both_shapes
@pytest.mark.parametrize("added", [1, 2])
def test_more_lessons_find_room_on_the_path(shape, added, monkeypatch):
    more = [replace(LESSONS[0], stem=f"{NUMBERS[-1] + n + 1}_fan_tan") for n in range(added)]
    child = map_with(AHEAD, shape)
    monkeypatch.setattr(map_picture, "LESSONS", (*LESSONS, *more))
    numbers = [lesson.number for lesson in map_picture.LESSONS]
    for here in numbers:
        child.outer.marks = dict.fromkeys(numbers, "ahead") | {here: "next"}
        assert len(child.turn(shape).targets) == len(numbers)
        check_scene(child.scene)


def test_an_open_ended_stop_shows_its_lessons_picture():
    stage, learner = Stage(Translator()), map_with(AHEAD).outer.sitting.learner
    route = Route(stops=[Stop(lesson=7, activity="score.pad", level=None)])
    screens.draw_way(stage, say("Today"), route, learner)
    assert find_lesson(7).picture in [item.art for item in stage.items]


def test_the_site_ships_every_picture():
    files = python_files()
    for lesson in LESSONS:
        assert lesson.picture in files[f"fantan_edu/course/{lesson.slug}/picture.svg"].decode()
