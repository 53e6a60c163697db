"""The class's answers on the projector: a picture of each, with a bar for how many gave it."""

from math import ceil

from fantan_edu.art.colours import Colour
from fantan_edu.art.icons import icon_svg
from fantan_edu.practice.answer_picture import draw_answer
from fantan_edu.practice.answer_words import describe_answer
from fantan_edu.stage.actions import Number
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import Translator, say, say_plural
from fantan_edu.web.live.poll_question import AnswerTally, PollQuestion

_MOST_WIDE, _MOST_NARROW = 4, 8  # on one page
_TALL_HEIGHT = 792  # for four answers, one above another
_BAR_HEIGHT, _SHORTEST_BAR = 32, 80


def pages_of(question: PollQuestion) -> list[list[AnswerTally]]:
    """The commonest answers are on the first page.

    Within a page they are in the order of the problem's own stage, so that neither the commonest
    nor the quickest comes first, and none moves as more children answer.
    """

    def position(tally: AnswerTally) -> tuple[object, ...]:
        given, items = tally.answer.given, tally.answer.items
        numbers = [item.action.value for item in items if isinstance(item.action, Number)]
        return given.number or 0, numbers, [(item.box.x, item.box.y) for item in items]

    tallies = sorted(question.tallies(), key=lambda tally: (-tally.children, position(tally)))
    most = _MOST_WIDE if _needs_width(tallies) else _MOST_NARROW
    return [sorted(tallies[at : at + most], key=position) for at in range(0, len(tallies), most)]


def results_stage(question: PollQuestion, page: list[AnswerTally], translator: Translator) -> Stage:
    """One of `pages_of`. Only the frame, the bar's colour and the check mark show a verdict."""
    stage = Stage(translator, _TALL_HEIGHT if translator.tall else None)
    tallies = question.tallies()
    longest = max(1, *(tally.children for tally in tallies))
    boxes = _tiles(stage, len(page), _needs_width(tallies))
    for (answer, children), box in zip(page, boxes, strict=True):
        source = question.stage_of(answer, stage.translator)
        right = question.revealed and answer.right
        label = say_plural(
            "{count} answer: {answer}",
            "{count} answers: {answer}",
            count=children,
            answer=describe_answer(source, answer.given),
        )
        if right:
            stage.panel(box.inset(-4), "mint", radius=18)
        face = box.inset(3) if right else box
        stage.panel(face, "well", label=label, edge="" if right else "line", radius=14)
        picture, foot = box.inset(6, 4).split_down(None, _BAR_HEIGHT, gap=2)
        draw_answer(stage, source, answer.given, picture)
        bar, mark = foot.split_across(None, _BAR_HEIGHT + 8, gap=4)
        _draw_bar(stage, children, longest, bar, "mint" if right else "sky")
        if right:
            art = icon_svg("check")
            # Translators: Marks the correct one among the answers that a class gave.
            stage.picture(art, mark, say("Right"), fill="mint", ink="dark")
    return stage


def _draw_bar(stage: Stage, children: int, longest: int, room: Box, colour: Colour) -> None:
    """The figure beside the count tells a child that this number is no answer."""
    bar = room._replace(w=_SHORTEST_BAR + (room.w - _SHORTEST_BAR) * children / longest)
    figure, count = bar.inset(4, 2).split_across(28, 48)
    stage.panel(bar, colour)
    stage.picture(icon_svg("person"), figure, ink="dark")
    stage.text(children, count, 26, ink="dark", align="left")


def _needs_width(tallies: list[AnswerTally]) -> bool:
    """Is any of the answers more than one card or one number?"""
    for answer, _ in tallies:
        things = answer.items
        wordy = any(len(item.text) > 4 for item in things)
        if answer.given.spots or wordy or sum(it.box.w / it.box.h for it in things) > 1.5:
            return True
    return False


def _tiles(stage: Stage, count: int, wide: bool) -> list[Box]:
    room = stage.box.inset(5)
    if stage.tall:
        return room.grid(count, room.w if wide else room.w / 2 - 5, 188, 10, 1 if wide else 2)
    across = 2 if wide else 4
    height = 188 if count > across else 260
    columns = count if count <= across else ceil(count / 2)
    return room.grid(count, (room.w + 10) / across - 10, height, 10, columns)
