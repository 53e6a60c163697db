"""The first and last screens of a sitting."""

from fantan_edu.activities.activity import Tone, about
from fantan_edu.activities.celebration import celebrate
from fantan_edu.activities.stage import HEIGHT, WIDTH, Box, Stage, row_of
from fantan_edu.activities.task import LEVELS, Task
from fantan_edu.activities.who import learner_art, spoken_name
from fantan_edu.art.glyphs import svg
from fantan_edu.art.icons import ICONS, icon_svg
from fantan_edu.tutor.phrases import Phrase, say

_PLAY = svg(
    24,
    24,
    f'<path d="{ICONS["play"]}" fill="currentColor" stroke="currentColor" '
    'stroke-width="2" stroke-linejoin="round"/>',
)


def greeting(learner: str) -> Phrase:
    """What the first screen says."""
    if learner:
        return say("practice.hello_name", name=spoken_name(learner))
    return say("practice.hello")


def draw_play_button(stage: Stage, target: str, y: float) -> None:
    """The big round button that begins things, and with them the speech."""
    box = Box(WIDTH / 2 - 62, y, 124, 124)
    stage.button(target, box, "", art=_PLAY, label=say("common.start"), fill="gold", radius=62)


def draw_start(stage: Stage, name: str, learner: str, level: int) -> None:
    """The title, who is playing, the start button and the three levels."""
    stage.text(about(name, "title"), Box(20, 18, WIDTH - 40, 56), 34)
    draw_play_button(stage, "!start", 100)
    stage.button(
        "!who",
        Box(176, 116, 92, 92),
        "",
        art=learner_art(learner),
        fill="well",
        ink="ink",
        radius=24,
        label=say("who.change"),
    )
    stage.text(spoken_name(learner), Box(122, 210, 200, 28), 17)
    for number, box in zip(LEVELS, row_of(3, 264, 240, 110, 16), strict=True):
        words, chosen = about(name, f"level_{number}"), number == level
        label = say("practice.level", number=number, words=words)
        stage.button(
            f"!level:{number}",
            box,
            "",
            label=label,
            chosen=chosen,
            fill="white" if chosen else "well",
            edge="line",
        )
        for dot in row_of(number, box.y + 14, 20, 20, 8, box.cx):
            stage.panel(dot, "dark" if chosen else "gold")
        stage.text(
            words, Box(box.x + 8, box.y + 40, box.w - 16, 64), 17, ink="dark" if chosen else "ink"
        )


def draw_glimpse(stage: Stage, task: Task) -> None:
    """A small picture of a problem, by which a child who cannot read knows the activity."""
    scale, whole = 0.34, Stage(stage.voice._replace(faces=task.faces))
    frame = Box(512, 94, WIDTH * scale, HEIGHT * scale)
    stage.panel(frame.inset(-4), "", edge="line", radius=14)
    task.draw(whole)
    for item in whole.items:
        box = Box(*(edge * scale for edge in item.box)).moved(frame.x, frame.y)
        look = {"art": item.art, "fill": item.fill, "ink": item.ink, "radius": item.radius * scale}
        # Numbers survive shrinking; sentences would be a smudge, and noise for a screen reader.
        stage.add(
            "",
            box,
            item.text if item.text.isdecimal() and item.size >= 24 else "",
            size=item.size * scale,
            **look,
        )


def draw_finish(stage: Stage, tone: Tone) -> None:
    """The end of a sitting."""
    icon = "star" if tone == "felt" else "check"
    stage.picture(icon_svg(icon), Box(WIDTH / 2 - 70, 40, 140, 140), ink="gold")
    stage.text(say("practice.well_done"), Box(20, 190, WIDTH - 40, 56), 34)
    again, levels = row_of(2, 280, 210, 72, 24)
    stage.button("!again", again, say("common.again"), "again", fill="gold")
    stage.button("!cover", levels, say("practice.levels"), "back")
    if tone == "felt":
        celebrate(stage)
