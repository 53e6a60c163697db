"""Draws a child's answer to a projected problem, for the projector's page of answers.

The picture is cut from the problem's own stage, with her card where she put it. That stage is the
one from before her last tap, so the picture cannot show whether she was right.
"""

from collections.abc import Sequence

from fantan_edu.art.colours import Colour
from fantan_edu.art.icons import icon_svg
from fantan_edu.engine import Card
from fantan_edu.practice.given_answer import GivenAnswer, items_of
from fantan_edu.practice.surroundings import Surroundings, scenery
from fantan_edu.stage.board import is_flat
from fantan_edu.stage.stage import Box, Item, Stage
from fantan_edu.stage.window import MARGIN, Window, around, draw_copy

LEAST_CARD_HEIGHT = 88  # of her card in its place, however far the picture has had to zoom out
_CARD_HEIGHT, _LARGEST_CARD, _PATCH = 120, 190, 130
_PILE_DROP = 46  # leaves the number of the card underneath in sight
_MOST_ZOOM = 1.7
_MOST_WHOLE_CARDS = 3  # with more in a line, a standard card's corner is too small to read
_VERDICT_ICONS = (icon_svg("check"), icon_svg("close"))
_VERDICT_COLOURS = ("mint", "rose", "gold")


def draw_answer(stage: Stage, source: Stage, given: GivenAnswer, box: Box) -> None:
    """Draw in `box` an answer that was given on the stage `source`."""
    things, spots = items_of(source, given.things), items_of(source, given.spots)
    around_spots = [Surroundings(source, spot) for spot in spots]
    one_card_laid = [item.kind for item in (*things, *spots)] == ["card", "place"]
    if given.number is not None:
        _draw_words(stage, str(given.number), box)
    elif not spots:
        _draw_things(stage, things, box)
    elif not one_card_laid or around_spots[0].in_a_grid:
        if things:
            share = 0.6 if len(things) > 1 else 0.3
            beside, box = box.split_across(share * box.w, None, gap=8)
            _draw_things(stage, things, beside)
        _draw_spots(stage, source, around_spots, items_of(source, given.context), box)
    elif around_spots[0].is_labelled_area:
        _draw_card_on_area(stage, things[0], around_spots[0], box)
    else:
        _draw_card_in_place(stage, source, things[0], around_spots[0], box)


def _draw_card_on_area(stage: Stage, card: Item, around_spot: Surroundings, box: Box) -> None:
    """Draw her card on a labelled area, such as a sorting mat, clear of what is already there."""
    mat = box.inset(8, 2)
    stage.panel(mat, "well", edge="line", radius=18)
    laid = Box(0, 0, _CARD_HEIGHT * card.box.w / card.box.h, _CARD_HEIGHT)
    rest, _ = mat.inset(12, 0).split_across(None, laid.w, gap=12)
    window = Window(around_spot.focus, rest.inset(0, 4), _MOST_ZOOM)
    shown = window.shown(around_spot.focus)
    left = mat.cx - (shown.w + 16 + laid.w) / 2
    window.box = window.box.moved(left - shown.x, 0)
    window.draw(stage, around_spot.contents)
    _draw_her_card(stage, card, laid.moved(left + shown.w + 16, mat.cy - laid.h / 2))


def _draw_card_in_place(
    stage: Stage, source: Stage, card: Item, around_spot: Surroundings, box: Box
) -> None:
    place, under, shape = around_spot.spot.box, around_spot.covered_card, card.box.w / card.box.h
    if under:
        height: float = 62 if is_flat(under.box) else 100
        top = box.centred(box.w, _PILE_DROP + LEAST_CARD_HEIGHT + 2 * MARGIN)
        window = Window(around_spot.focus, top._replace(h=height + 2 * MARGIN), height / place.h)
        window.widen().draw(stage, scenery(source))
        spot, width = window.shown(place), LEAST_CARD_HEIGHT * shape
        laid = Box(spot.cx - width / 2, spot.y + _PILE_DROP, width, LEAST_CARD_HEIGHT)
        _draw_her_card(stage, card, laid)
        return
    # A card that is larger than its place spreads away from the rest, so as to hide none of it.
    away = (place.cx > around_spot.focus.cx + 1) - (place.cx < around_spot.focus.cx - 1)
    if around_spot.landmark is None and place.x == min(item.box.x for item in around_spot.row):
        away = 1  # from the row's suit
    zoom = _CARD_HEIGHT / place.h
    least = Window(around_spot.focus, box.inset(LEAST_CARD_HEIGHT * shape / 4, 0), zoom).shown(
        place
    )
    spare = max(LEAST_CARD_HEIGHT * shape + 8 - least.w, 0)
    room = box.inset(spare / 2, 0).moved(-away * spare / 2, 0)
    window = Window(around_spot.focus, room, zoom).widen(and_heighten=not around_spot.is_horizontal)
    window.draw(stage, scenery(source))
    spot = window.shown(place)
    height = max(min(spot.h, spot.w / shape) - 4, LEAST_CARD_HEIGHT)
    laid = spot.inset((spot.w - height * shape) / 2, (spot.h - height) / 2)
    laid = laid.moved(away * max(laid.w + 6 - spot.w, 0) / 2, 0)
    _draw_her_card(stage, card, _kept_inside(laid, box.inset(4)))


def _draw_her_card(stage: Stage, card: Item, box: Box) -> None:
    """Draw the card that she laid, framed in sky blue like the bar that counts this answer."""
    stage.panel(box.inset(-4), "sky", radius=11)
    draw_copy(stage, card._replace(effect=""), box)


def _kept_inside(box: Box, limit: Box) -> Box:
    x = min(max(box.x, limit.x), limit.right - box.w)
    return box._replace(x=x, y=min(max(box.y, limit.y), limit.bottom - box.h))


def _draw_spots(
    stage: Stage,
    source: Stage,
    around_spots: Sequence[Surroundings],
    context: Sequence[Item],
    box: Box,
) -> None:
    """Mark spots that take no single card: an empty place is filled, and any other framed."""
    focus = around(
        [*(around_spot.focus for around_spot in around_spots), *(item.box for item in context)]
    )
    if around_spots[0].is_labelled_area:
        # Rows that are being compared must be drawn to one scale.
        focus = focus._replace(
            w=max(Surroundings(source, row).focus.w for row in around_spots[0].row)
        )
    window = Window(focus, box.inset(4), _MOST_ZOOM)
    for around_spot in around_spots:
        if around_spot.is_labelled_area or around_spot.spot.kind != "place":
            stage.panel(window.shown(around_spot.focus).inset(-5), "", edge="sky", radius=12)
    window.draw(
        stage, around_spots[0].contents if around_spots[0].is_labelled_area else scenery(source)
    )
    for around_spot in around_spots:
        if around_spot.spot.kind == "place" and not around_spot.is_labelled_area:
            fill: Colour = "" if around_spot.covered_card else "sky"
            spot = window.shown(around_spot.spot.box).inset(1)
            stage.panel(spot, fill, edge="sky", radius=6)


def _draw_things(stage: Stage, things: Sequence[Item], box: Box) -> None:
    """Side by side, as large as will fit."""
    first = things[0]
    if first.text and (not first.art or first.art in _VERDICT_ICONS):
        _draw_words(stage, first.text, box)
        return
    height = _LARGEST_CARD if first.kind == "card" else _PATCH
    width = max(height * thing.box.w / thing.box.h for thing in things)
    tiled = len(things) > _MOST_WHOLE_CARDS and stage.translator.faces.startswith("standard")
    cells = box.grid(len(things), width, height, 4, across=len(things) if tiled else 0)
    for thing, cell in zip(things, cells, strict=True):
        if tiled and isinstance(thing.action, Card):
            stage.card("", thing.action, cell, tile=True, label="")
            continue
        fill = "white" if thing.fill in _VERDICT_COLOURS else thing.fill
        shown = cell.centred(height * thing.box.w / thing.box.h, height)
        draw_copy(stage, thing._replace(effect="", fill=fill), shown)


def _draw_words(stage: Stage, words: str, box: Box) -> None:
    """A number or a button's words, in no colour and with no icon that could be a verdict."""
    if len(words) == 1 or not any(map(str.isalpha, words)):
        patch = box.centred(max(_PATCH, 76 * len(words)), _PATCH)
        size = 0.66 * patch.h
    else:
        patch = box.centred(box.w, _PATCH)
        size = min(34 if len(words) < 36 else 28, patch.w / 4.6)
    stage.tag(words, patch, size, "white", radius=18)
