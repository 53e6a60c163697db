"""The first and last screens of a sitting."""

from fantan_edu.art.glyphs import svg
from fantan_edu.art.icons import ICONS, icon_svg
from fantan_edu.practice.coach import point_at
from fantan_edu.practice.task import Task
from fantan_edu.records.attempts import LEVELS
from fantan_edu.records.profiles import Profile
from fantan_edu.stage.actions import Command, Option
from fantan_edu.stage.activity import About, Tone
from fantan_edu.stage.celebration import celebrate
from fantan_edu.stage.stage import Box, Stage, row_of
from fantan_edu.stage.who import display_name, learner_art
from fantan_edu.tutor.phrases import Phrase, say

_PLAY = svg(
    24,
    24,
    f'<path d="{ICONS["play"]}" fill="currentColor" stroke="currentColor" '
    'stroke-width="2" stroke-linejoin="round"/>',
)


def greeting(learner: Profile) -> Phrase:
    """What the first screen says."""
    if learner:
        return say(
            "{name}, | it is your turn. Tap the big round button.", name=display_name(learner)
        )
    return say("Tap the big round button to start.")


def draw_play_button(stage: Stage, target: str, y: float) -> None:
    """The big round button that begins things, and with them the speech."""
    box = Box(stage.width / 2 - 62, y, 124, 124)
    stage.button(target, box, "", art=_PLAY, label=say("Start"), fill="gold", radius=62)


def draw_start(stage: Stage, about: About, learner: Profile, sample: Task) -> None:
    """The title, who is playing, a picture of the task, and the start button."""
    stage.text(about.title, Box(20, stage.pick(36, 16), stage.width - 40, 64), stage.pick(34, 27))
    draw_play_button(stage, Command.START, stage.pick(140, 366))
    box = stage.pick(Box(150, 146, 112, 112), Box(16, 386, 84, 84))
    art = learner_art(learner)
    stage.button(
        Command.WHO, box, "", art=art, label=say("Who is playing?"), fill="well", ink="ink"
    )
    stage.text(
        display_name(learner),
        Box(box.x, box.bottom + 2, box.w, 40).inset(stage.pick(-44, -14), 0),
        17,
    )
    frame = stage.pick(Box(512, 134, 280, 136), Box(105, 92, 150, 250))
    stage.panel(frame.inset(-4), "", edge="line", radius=14)
    draw_glimpse(stage, sample, frame)
    level = about.level(sample.level)
    stage.text(level, Box(20, stage.height - 64, stage.width - 40, 44), 17, ink="soft")
    point_at(stage, Command.START)


def draw_options(stage: Stage, about: About, level: int) -> None:
    """For a grown-up: the three levels, and the projector."""
    title, levels, foot = stage.box.inset(20, 18).split_down(64, None, stage.pick(140, 90))
    stage.text(about.title, title, 28)
    stage.button(Command.PROJECT, foot.centred(260, 72), say("Projector"), "projector")
    for number, box in zip(LEVELS, levels.grid(len(LEVELS), 240, 110, 16), strict=True):
        words, chosen = about.levels[number - 1], number == level
        stage.button(
            Option(Command.LEVEL, number),
            box,
            "",
            label=about.level(number),
            chosen=chosen,
            fill="white" if chosen else "well",
            edge="line",
        )
        for dot in row_of(number, box.y + 14, 20, 20, 8, box.cx):
            stage.panel(dot, "dark" if chosen else "gold")
        stage.text(
            words, Box(box.x + 8, box.y + 40, box.w - 16, 64), 17, ink="dark" if chosen else "ink"
        )


def draw_glimpse(stage: Stage, task: Task, area: Box) -> None:
    """A small picture of a problem, by which a child who cannot read knows the activity."""
    whole = Stage(stage.translator._replace(faces=task.faces))
    frame = area.centred(whole.width, whole.height)
    scale = frame.w / whole.width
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
    whole = stage.box.centred(340, 320)
    star, words, again = whole.split_down(140, None, 72)
    stage.picture(icon_svg(icon), star.centred(140, 140), ink="gold")
    stage.text(say("You did it!"), words, 34)
    stage.button(Command.AGAIN, again.centred(210, 72), say("Again"), "again", fill="gold")
    if tone == "felt":
        celebrate(stage)
