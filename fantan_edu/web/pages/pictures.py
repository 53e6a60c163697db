"""Pictures of activities and of a lesson's steps, for those who cannot read what they are."""

from functools import cache

from fantan_edu.art.cards import HEIGHT, WIDTH
from fantan_edu.art.glyphs import nested, svg
from fantan_edu.art.pictures import picture_svg
from fantan_edu.course.lesson import Lesson
from fantan_edu.course.outline import FIRST_STEP, Outline, PageStep
from fantan_edu.engine import Card
from fantan_edu.practice.practice import Practice
from fantan_edu.printing.figures import figure_svg
from fantan_edu.progress.page import Page
from fantan_edu.progress.sitting import Sitting
from fantan_edu.records.store import MemoryStore
from fantan_edu.shipped import GUIDE
from fantan_edu.stage.activity import Activity
from fantan_edu.stage.stage import Stage
from fantan_edu.table.mat.arrangement import MARGIN, arrangement_svg, parse
from fantan_edu.table.rule_pages import rule_pages
from fantan_edu.table.table import Table
from fantan_edu.trail.opening import open_activity
from fantan_edu.trail.step_tables import StepTable, step_table
from fantan_edu.tutor.phrases import Translator

_SEED = 1


@cache
def activity_picture(name: str) -> str:
    """An activity's first scene as SVG. It keeps numbers but no words, so it suits any language."""
    return _without_words(_first_scene(open_activity(name, seed=_SEED), level=1))


def lesson_picture(lesson: Lesson) -> str:
    """A lesson's large picture in the teacher guide, or else its small one from the map."""
    path = GUIDE / "pictures" / f"{lesson.stem}.svg"
    return path.read_text(encoding="utf-8") if path.exists() else lesson.picture


def step_picture(outline: Outline, step: PageStep) -> str:
    """A step's picture as SVG, apart from any chart; empty if it has none.

    A cell's metadata can give one, as a `picture` in the mat's text with `frogs` on some cards.
    """
    if "picture" in step.settings:
        return _cards_with_frogs(step.settings["picture"], step.settings.get("frogs", []))
    if step.table and not outline.is_investigation:  # whose screens mean little without words
        level = step.table.arguments.get("level", 1)
        return _without_words(_first_scene(step_table(outline, step).activity, level))
    return lesson_picture(outline.lesson) if outline.lesson and step.name == FIRST_STEP else ""


def _cards_with_frogs(cards: str, frogs: list[str]) -> str:
    mat = parse(cards)
    if not frogs:
        return arrangement_svg(mat)
    across, down = WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN
    width, height = mat.area.columns * across, mat.area.rows * down
    body = nested(arrangement_svg(mat), 0, WIDTH, width, height)
    for piece in mat.pieces:
        if piece.card in map(Card.parse, frogs):
            left = (piece.at.x - mat.area.left) * across + MARGIN
            body += nested(picture_svg("frog"), left, MARGIN / 2, WIDTH, WIDTH)
    return svg(width, WIDTH + height, body)


def _without_words(stage: Stage) -> str:
    stage.items = [
        item._replace(text=item.text if item.text.isdecimal() else "")
        for item in stage.items
        if item.art or item.fill or item.edge or item.text.isdecimal()
    ]
    return figure_svg(stage)


def _first_scene(activity: Activity, level: int) -> Stage:
    if isinstance(activity, Practice):
        task = activity.sample(level)
        task.draw(stage := Stage(Translator(faces=task.faces)))
        return stage
    if isinstance(activity, Table):
        return rule_pages(activity.rules)[1].figure(Translator(faces=activity.seats[0].faces))
    activity.open(Sitting(Page(MemoryStore())))
    StepTable(activity).start()
    stage = activity.scene().stage
    # Here the buttons may be all that there is to see, and a figure leaves buttons out.
    stage.items = [item._replace(kind="place") for item in stage.items]
    return stage
