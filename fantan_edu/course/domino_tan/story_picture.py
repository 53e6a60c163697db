"""The picture of a story: Frog on a row, or the cards held before and after."""

from fantan_edu.art.colours import Colour
from fantan_edu.art.icons import icon_svg
from fantan_edu.art.pictures import picture_svg
from fantan_edu.course.domino_tan.plots import CHANGE, END, ROLES, START
from fantan_edu.course.domino_tan.story import UNKNOWN, Story
from fantan_edu.course.domino_tan.track import Journey, Track
from fantan_edu.engine.cards import KING
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import Phrase, say

COLOURS: dict[str, Colour] = {START: "sky", CHANGE: "gold", END: "mint"}


def draw_story(
    stage: Stage, region: Box, story: Story, suit: str, worked: bool, solved: bool
) -> None:
    """What the story tells. If `worked`, it shows how to count out the unknown."""
    if story.is_about_hops:
        _draw_hops(stage, Track(suit, KING, region, stage.tall), story, worked, solved)
        return
    split = stage.pick(region.inset(8, 6).split_across, region.inset(4).split_down)
    for role, box in zip(ROLES, split(None, None, None, gap=8), strict=True):
        _draw_hand(stage, box, story, role, worked, solved)


def _draw_hops(stage: Stage, track: Track, story: Story, worked: bool, solved: bool) -> None:
    journey, ends = Journey(story.start, story.end), {START: story.start, END: story.end}
    hidden = None if solved else ends.get(story.unknown)
    track.draw(stage, [rank for rank in journey if rank != hidden])
    for role, rank in ends.items():
        stage.panel(track.spot(rank).inset(-2), "", edge=COLOURS[role])
        if rank == hidden:
            label = say("the unknown number")
            stage.tag(UNKNOWN, track.spot(rank), 28, COLOURS[role], label=label)
    track.draw_frog(stage, story.end if solved or story.unknown == START else story.start)
    if worked or solved:
        track.draw_hops(stage, journey.back if hidden == story.start else journey, numbered=True)
        return
    start, end = (track.spot(rank) for rank in journey)
    if stage.tall:
        stage.arrow((start.right + 3, start.cy), (end.right + 3, end.cy), sway=14)
        tag = Box(start.right + 12, (start.cy + end.cy) / 2 - 17, 34, 34)
    else:
        stage.arrow((start.cx, start.y - 3), (end.cx, end.y - 3), bend=24)
        tag = Box((start.cx + end.cx) / 2 - 19, start.y - 54, 38, 38)
    stage.tag(story.written(CHANGE), tag, 26, label=_described(story, CHANGE, solved))


def _draw_hand(stage: Stage, box: Box, story: Story, role: str, worked: bool, solved: bool) -> None:
    """One of the story's three numbers: whose cards they are, how many, and the cards."""
    count, (smaller, larger) = story.numbers[role], story.known
    hidden = role == story.unknown and not solved
    stage.panel(box, edge=COLOURS[role], radius=14)
    heading, top, cards = box.inset(6, 4).split_down(22, stage.pick(54, 44), None, gap=2)
    stage.text(story.name_of(role), heading, stage.pick(18, 14), ink="soft")
    face, tag = top.row(2, 54, 54, gap=36 if role == CHANGE else 14)
    _draw_owner(stage, face, story, role)
    label = _described(story, role, solved)
    stage.tag(UNKNOWN if hidden else count, tag, 32, COLOURS[role], label=label)
    # The largest number is the whole. Its cards are marked to show one part inside it.
    marked = smaller if worked and count == max(story.numbers.values()) else 0
    if hidden and not marked:
        return
    for at, spot in enumerate(cards.grid(15, 27, 36, gap=3, across=5)[:count]):
        if hidden:
            said = at + 1 if at + 1 >= larger else ""
            stage.tag(said, spot, 14, "white" if at < larger else "gold", radius=4)
        elif at < count - marked:
            stage.card("", None, spot, label="")
        else:
            stage.picture(icon_svg("close"), spot, fill="rose", ink="dark", radius=4)


def _draw_owner(stage: Stage, box: Box, story: Story, role: str) -> None:
    """Whoever holds the cards; or, for cards that come or go, an arrow to or from Frog."""
    owl = story.kind == "more" and role == START
    if role == CHANGE and story.kind != "more":
        near, far = (box.right + 3, box.cy), (box.right + 33, box.cy)
        stage.arrow(*((far, near) if story.kind == "gets" else (near, far)))
    stage.picture(picture_svg("owl" if owl else "frog"), box)


def _described(story: Story, role: str, solved: bool) -> Phrase:
    name = story.name_of(role)
    if role == story.unknown and not solved:
        # Translators: {role} is a label, such as "At first".
        return say("{role}: the unknown number", role=name)
    # Translators: {role} is a label, such as "At first".
    return say("{role}: {number}", role=name, number=story.numbers[role])
