"""Stories from the game, each to be written as an equation and answered."""

from random import Random

from fantan_edu.course.domino_tan.story import Story
from fantan_edu.engine.chance import pick
from fantan_edu.practice.equations import (
    CHANGE,
    END,
    SIGN,
    START,
    blank_equation,
    equation,
    journeys,
)
from fantan_edu.practice.paper import Gap, Piece, PieceRow, SheetItem, Stack, Worksheet
from fantan_edu.tutor.phrases import say

TITLE = say("Frog's stories")


def worksheet(rng: Random) -> Worksheet:
    plots = [("lays", "change"), (pick(rng, ("up", "down")), "end"), ("up", "change")]
    plots += [("more", "change"), ("lays", "start")]
    changes = [
        -size if kind in ("lays", "down") else size
        for (kind, _), size in zip(plots, (3, 4, 5, 3, 4), strict=True)
    ]
    items: list[SheetItem] = []
    for (kind, unknown), (start, change) in zip(plots, journeys(rng, changes), strict=True):
        story = Story(kind, start, start + change, unknown)
        body = _answered(equation(start, change, START, SIGN, CHANGE, END), story.answer)
        items.append(SheetItem(Stack([story.words, body]), role="to do" if items else "worked"))
    own = SheetItem(
        _answered(blank_equation(), ""),
        say("Write or draw your own story about cards, with its equation."),
        "",
        "own",
    )
    return Worksheet(
        "write",
        say("Write an equation for each story. Then write the number that answers its question."),
        [*items, own],
    )


def _answered(written: Piece, answer: int | str) -> PieceRow:
    return PieceRow([written, PieceRow([say("Answer:"), Gap(answer)])], 30)
