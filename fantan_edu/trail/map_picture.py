"""The map as she sees it: each lesson's picture on a path, marked with how far she has come."""

from collections.abc import Mapping
from math import cos, radians
from typing import NamedTuple

from fantan_edu.art.badges import BADGES, badge_svg, star_path
from fantan_edu.art.glyphs import nested, numeral, svg
from fantan_edu.course.catalogue import LESSONS
from fantan_edu.course.lesson import Lesson
from fantan_edu.records.profiles import Profile
from fantan_edu.stage.actions import Option
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.stage.who import learner_art
from fantan_edu.trail.landscape import LANDSCAPES, Landscape
from fantan_edu.trail.map_path import paces, path_data, point_along
from fantan_edu.tutor.phrases import say, say_in_context

_INK, _GOLD = "#1d2433", "#ffd166"
_VERGE, _SAND, _EARTH, _FOOTPRINT = "#7a5230", "#fdf0cf", "#b9743a", "#fff3d6"
_RIMS = {"next": _GOLD, "done": "#1f9d55"}
_FOCUS_MARGIN = 5  # a button is this much larger than its tile, so that its focus ring shows
_WALKER_SHARE = 0.8  # of a tile's width
_BADGE_NAMES = {
    "done": say_in_context("finished already", "Done"),
    # Translators: This and "Visited" describe a lesson or an activity.
    "skipped": say("Skipped"),
    "visited": say("Visited"),
    "next": say("Up next"),
}
_LABELS = {
    # Translators: A screen reader names a lesson on the map, by its number and title.
    "next": say("{number}, {title}: you are here"),
    "done": say("{number}, {title}: done"),
    "skipped": say("{number}, {title}: skipped"),
    "visited": say("{number}, {title}: visited"),
    "ahead": say("{number}, {title}: still to come"),
}


class MapRegions(NamedTuple):
    """The parts of the map's screen."""

    landscape: Box
    fan: Box
    key: Box


def map_regions(stage: Stage) -> MapRegions:
    landscape, foot = stage.box.split_down(LANDSCAPES[stage.shape].height, None)
    foot = foot.inset(6, 3)
    if stage.tall:
        return MapRegions(landscape, *foot.split_down(None, 22, gap=2))
    return MapRegions(landscape, *foot.split_across(None, 400, gap=12))


def draw_map(stage: Stage, area: Box, marks: Mapping[int, str], learner: Profile) -> None:
    """The landscape, and a button for each lesson in order.

    Each lesson's mark is "next", "done", "skipped", "visited" or "ahead". The learner stands at
    the one that is next, and the path is trodden as far as that; with none, it is all trodden.
    """
    land = LANDSCAPES[stage.shape]
    area = area.centred(land.width, land.height)
    scale = area.w / land.width
    spacing = (len(land.path) - 2) / (len(LESSONS) - 1)
    positions = {lesson.number: 1 + index * spacing for index, lesson in enumerate(LESSONS)}
    here = next((number for number in marks if marks[number] == "next"), LESSONS[-1].number)
    stage.picture(svg(land.width, land.height, land.backdrop()), area)
    stage.picture(_path_svg(land, trodden_until=positions[here]), area, id="path")
    # With more lessons than waypoints, some fall on the bends, where there is less room.
    crowding = min(1, spacing) ** 2
    size = land.tile_size * scale * crowding
    for lesson in LESSONS:
        point, mark = point_along(land.path, positions[lesson.number]), marks[lesson.number]
        tile = Box(area.x + point.x * scale, area.y + point.y * scale, 0, 0).inset(-size / 2)
        from_left = cos(radians(point.heading)) > 0
        overlap = stage.pick(4, 15) if crowding == 1 else 0.6 * size
        walker = _beside(tile, from_left, overlap) if mark == "next" else None
        _draw_lesson(stage, lesson, mark, tile, walker)
        if walker:
            _draw_walker(stage, learner, walker)


def draw_key(stage: Stage, area: Box) -> None:
    """For the grown-up: what each badge means."""
    names = [stage.translator(_BADGE_NAMES[mark]) for mark in BADGES]
    badge_width = stage.pick(26, 22)
    letter_width = (area.w - badge_width * len(names)) / sum(len(name) + 2 for name in names)
    entries = area.split_across(*(badge_width + letter_width * (len(name) + 2) for name in names))
    for mark, name, entry in zip(BADGES, names, entries, strict=True):
        badge, words = entry.split_across(badge_width, None, gap=2)
        stage.picture(badge_svg(mark), badge)
        stage.text(name, words, stage.pick(13, 11), ink="soft", align="left")


def _path_svg(land: Landscape, trodden_until: float) -> str:
    """Pale sand all the way, and dark earth with footprints where she has walked."""
    whole, trodden = path_data(land.path, len(land.path) - 1), path_data(land.path, trodden_until)
    footprints = "".join(
        f'<path transform="translate({pace.x:.0f} {pace.y:.0f})rotate({-pace.heading:.0f})'
        f'scale(1 {(-1) ** index})" d="M1 4.2h2.5M-4.5 4h.1"/>'
        for index, pace in enumerate(paces(land.path, trodden_until, stride=14))
    )
    return svg(
        land.width,
        land.height,
        '<g fill="none" stroke-linejoin="round">'
        f'<path d="{whole}" stroke="{_VERGE}" stroke-width="23"/>'
        f'<path d="{whole}" stroke="{_SAND}" stroke-width="20"/>'
        f'<path d="{trodden}" stroke="{_EARTH}" stroke-width="20"/>'
        f'<g stroke="{_FOOTPRINT}" stroke-width="4.4" stroke-linecap="round">{footprints}</g></g>',
    )


def _beside(tile: Box, on_left: bool, overlap: float) -> Box:
    """Where she stands, on the side that the path comes from."""
    size = tile.w * _WALKER_SHARE
    x = tile.x - size + overlap if on_left else tile.right - overlap
    return Box(x, tile.cy - size / 2, size, size)


def _draw_walker(stage: Stage, learner: Profile, box: Box) -> None:
    """Her own picture as a round playing piece, unlike the lessons' square tiles."""
    stage.panel(box.inset(-1.5), "dark", radius=box.w)
    stage.panel(box, "gold", radius=box.w, effect="glow")
    face = box.inset(6)
    stage.picture(learner_art(learner), face, id="walker", fill="white", ink="dark", radius=12)


def _draw_lesson(stage: Stage, lesson: Lesson, mark: str, tile: Box, walker: Box | None) -> None:
    target = tile.inset(-_FOCUS_MARGIN)
    if walker:
        rays = star_path(x=50, y=50, points=14, outer=50, inner=39)
        glow = f'<path d="{rays}" fill="{_GOLD}" stroke="{_INK}" stroke-linejoin="round"/>'
        stage.picture(svg(100, 100, glow), tile.inset(-0.3 * tile.w))
        # A tap on her own picture opens the lesson too.
        left, right = min(target.x, walker.x), max(target.right, walker.right)
        target = target._replace(x=left, w=right - left)
    label = _LABELS[mark].fill(number=lesson.number, title=lesson.name)
    stage.button(Option("lesson", lesson.number), target, "", label=label, fill="", radius=19)
    stage.picture(_tile_svg(lesson, rim=_RIMS.get(mark, "#fff")), tile)
    if mark in BADGES:
        corner = tile.x if walker and walker.cx > tile.cx else tile.right
        stage.picture(badge_svg(mark), Box(corner, tile.y + 2, 0, 0).inset(-15.5))


def _tile_svg(lesson: Lesson, rim: str) -> str:
    """A lesson's picture in a frame, with its number on the frame's foot."""
    return svg(
        72,
        72,
        f'<rect y="3" width="72" height="72" rx="17" fill="{_INK}" opacity=".35"/>'
        f'<rect width="72" height="72" rx="17" fill="{rim}" stroke="{_INK}" stroke-width="1.6"/>'
        + nested(lesson.picture, x=4, y=4, width=64, height=64)
        + f'<rect x="24" y="66" width="24" height="15" rx="7.5" fill="{_INK}"/>'
        + numeral(str(lesson.number), x=36, y=73, height=9.5, colour="#fff"),
    )
