"""Choosing who is playing: a picture, a nickname, or a guest."""

from fantan_edu.activities.activity import Control, Scene
from fantan_edu.activities.stage import Box, Stage, row_of
from fantan_edu.art.icons import icon_svg
from fantan_edu.art.pictures import PICTURES, picture_svg
from fantan_edu.progress.attempts import picture_of
from fantan_edu.progress.sitting import Settings
from fantan_edu.tutor.phrases import Phrase, Voice, say

NICKNAME = "who:nickname"
_ACROSS = 11


def learner_art(learner: str) -> str:
    """A learner's picture, or a plain figure for a nickname or a guest."""
    picture = picture_of(learner)
    return picture_svg(picture) if picture else icon_svg("person")


def spoken_name(learner: str) -> Phrase | str:
    """What to call a learner; a picture's name is translated, and a nickname is not."""
    picture = picture_of(learner)
    return say(f"picture.{picture}") if picture else learner or say("who.guest")


def who_scene(settings: Settings) -> Scene:
    """Every picture, a box for a nickname, and the choices of guest and group."""
    stage = Stage(Voice(settings.language))
    for index, picture in enumerate(PICTURES):
        box = row_of(_ACROSS, 24 + index // _ACROSS * 78, 68, 68, 5)[index % _ACROSS]
        stage.picture(
            picture_svg(picture),
            box,
            id=f"who:{picture}",
            tap=True,
            radius=18,
            label=say(f"picture.{picture}"),
            chosen=picture == picture_of(settings.learner),
        )
    stage.add(
        NICKNAME,
        Box(12, 306, 330, 62),
        label=say("who.or_nickname"),
        kind="entry",
        tap=True,
        fill="white",
        ink="dark",
        size=17,
    )
    stage.button("who:", Box(362, 306, 190, 62), say("who.guest"), "person")
    stage.button(
        "!group",
        Box(572, 306, 236, 62),
        say("who.together"),
        "group",
        chosen=settings.group,
        fill="gold" if settings.group else "white",
        size=17,
    )
    return Scene(stage, [Control("!close", "back", say("common.back"))])
