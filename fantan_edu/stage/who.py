"""The screens that settle who is playing: the pictures to choose from, and a station's turn."""

from typing import NamedTuple

from fantan_edu.art.icons import icon_svg
from fantan_edu.art.pictures import picture_svg
from fantan_edu.progress.page import Page
from fantan_edu.records.names import name_key, picture_name, picture_of
from fantan_edu.records.profiles import Profile
from fantan_edu.stage.actions import Command, Named
from fantan_edu.stage.activity import Scene
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import Phrase, Translator, Typed, say
from fantan_edu.tutor.picture_names import PICTURE_NAMES

NICKNAME, NICKNAME_DONE = "who:nickname", Command.USE_NICKNAME
_LETTER_WIDTH = 0.72  # of the text's size, for wide letters
_BESIDE_THE_FIRST = 2  # on a tall stage


def learner_art(learner: Profile) -> str:
    """A learner's picture, or a plain figure if she has none."""
    return picture_svg(learner.picture) if learner.picture else icon_svg("person")


def display_name(learner: Profile) -> Phrase | str:
    """What to call a learner; a picture's name is translated, and a nickname is not."""
    picture = picture_of(learner.name)
    if picture:
        return PICTURE_NAMES[picture]
    return Typed(learner.name) if learner.name else say("Guest")


def name_to_call(learner: Profile, otherwise: Phrase | None = None) -> Phrase | str:
    """Her name, where listeners must know who is meant. Her picture is said for a nickname."""
    name = display_name(learner)
    if isinstance(name, Phrase):
        return name
    return Typed(name, PICTURE_NAMES.get(learner.picture, otherwise))


def choice_of(name: str) -> Named:
    """The tap that chooses the learner with this name."""
    return Named("who", name and (picture_of(name) or name_key(name)))


def question(class_title: Phrase | str) -> Phrase:
    """Who is playing? The class is named if a title is given."""
    if not class_title:
        return say("Who is playing? Tap your picture.")
    title = Typed(class_title) if isinstance(class_title, str) else class_title
    # Translators: {title} is the name of a class.
    return say("{title}. Who is playing? Tap your picture.", title=title)


class Choices(NamedTuple):
    """Who a page can become: those who played lately, and whom each other picture stands for."""

    recent: list[Profile]
    pictures: dict[str, Profile]
    class_title: Phrase | str

    @staticmethod
    def on(page: Page) -> "Choices":
        recent = page.recent_learners()
        shown = {(learner.picture, learner) for learner in recent}
        others = dict(item for item in page.picture_learners().items() if item not in shown)
        return Choices(recent, others, page.class_to_name())

    def name_for(self, action: Named) -> str:
        """The name or picture that a tap chooses."""
        names = ("", *map(picture_name, self.pictures), *(each.name for each in self.recent))
        return next(name for name in names if choice_of(name) == action)


def who_stage(translator: Translator, choices: Choices, playing: Profile, together: bool) -> Stage:
    """Those who have played here, the other pictures, a box for a nickname, guest and together.

    The child who played last comes first, and large.
    """
    stage = Stage(translator)
    recent = sorted(choices.recent, key=lambda learner: learner != playing)
    top, foot = stage.box.inset(6).split_down(None, stage.pick(64, 110), gap=6)
    boxes, pictures = _recent_boxes(stage, top, len(recent))
    for learner, box in zip(recent, boxes, strict=True):
        name, size = translator(display_name(learner)), max(box.w / 6, 13)
        stage.button(choice_of(learner.name), box, "", label=name, chosen=learner == playing)
        art, words = box.inset(4, 3).split_down(None, 1.4 * size)
        stage.picture(learner_art(learner), art, ink="dark")
        stage.text(_shortened(name, box, size), words.inset(-4, 0), size, ink="dark")
    others = choices.pictures
    for picture, box in zip(others, pictures.grid(len(others), 68, 68, 5), strict=True):
        name = translator(display_name(others[picture]))
        stage.picture(picture_svg(picture), box, name, id=choice_of(picture), tap=True, radius=18)
        if others[picture].id:  # it is somebody's already, so a newcomer should choose another
            label = Box(box.x, box.bottom - 15, box.w, 15)
            stage.tag(_shortened(name, label, 11), label, 11, "white", radius=7)
    if stage.tall:
        typing, buttons = foot.split_down(None, None, gap=6)
    else:
        typing, buttons = foot.inset(6, 2).split_across(336, None, gap=24)
    entry, done = typing.split_across(None, 60, gap=6)
    guest, group = buttons.split_across(stage.pick(184, 140), None, gap=8)
    stage.entry(NICKNAME, entry, say("Or type a nickname"))
    stage.button(NICKNAME_DONE, done, say("Play with this nickname"), "check")
    stage.button(choice_of(""), guest, say("Guest"), "person", size=stage.pick(20, 17))
    # Translators: A button for two or more children who share a device.
    stage.button(Command.GROUP, group, say("Working together"), "group", size=17)
    if together:
        stage.change(Command.GROUP, chosen=True, fill="gold")
    return stage


def _shortened(name: str, box: Box, size: float) -> str:
    letters = int(box.w / (_LETTER_WIDTH * size))
    return name if len(name) <= letters else name[: letters - 1] + "…"


def _recent_boxes(stage: Stage, area: Box, count: int) -> tuple[list[Box], Box]:
    """A box for each of those who have played lately, and the room that is left."""
    if not count:
        return [], area
    if not stage.tall:
        first, rest = area.split_across(190, None, gap=12)
        line, rest = rest.split_down(92 if count > 1 else 0, None, gap=4)
        return [first.centred(190, 230), *line.grid(count - 1, 80, 92, 6)], rest
    beside, below = min(count - 1, _BESIDE_THE_FIRST), max(count - 1 - _BESIDE_THE_FIRST, 0)
    band, line, rest = area.split_down(150, 72 if below else 0, None, gap=4)
    first, side = band.split_across(136, None, gap=8) if beside else (band.centred(136, 150), band)
    return [first, *side.grid(beside, 84, 96, 6), *line.grid(below, 65, 72, 5)], rest


def turn_scene(translator: Translator, learners: list[Profile], playing: Profile) -> Scene:
    """A station's children, with a big picture to tap for the one whose turn it is."""
    stage = Stage(translator)
    big = Box(stage.width / 2 - 105, 24, 210, 210)
    # Translators: A screen reader names the button that begins this child's turn.
    label = say("{name}: start", name=display_name(playing))
    stage.picture(
        learner_art(playing), big, label, id=Command.START, tap=True, radius=52, effect="glow"
    )
    stage.text(display_name(playing), Box(20, 244, stage.width - 40, 50), stage.pick(34, 26))
    queue = Box(8, 300, stage.width - 16, stage.height - 308)
    for learner, box in zip(learners, queue.grid(len(learners), 60, 60, 16), strict=True):
        effect = "" if learner.id == playing.id else "faint"
        stage.picture(learner_art(learner), box, display_name(learner), effect=effect)
    return Scene(stage)
