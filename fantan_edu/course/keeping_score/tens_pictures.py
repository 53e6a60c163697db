"""Pictures of tens and ones: a ten frame, and a match's scores as rods and dots."""

from fantan_edu.art.colours import Colour
from fantan_edu.course.keeping_score.players import draw_player, name_of
from fantan_edu.course.keeping_score.tens import TEN
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import say, say_plural

_TENS, _ONES, _BOTH = range(3)
_COLOURS: tuple[Colour, ...] = ("gold", "sky", "white")
_HEADINGS = (say("Tens"), say("Ones"), say("Total"))


def draw_ten_frame(stage: Stage, box: Box, count: int, tag: object = "") -> None:
    """Two rows of five places, of which `count` hold a counter, with a tag in the middle."""
    stage.panel(
        box,
        edge="line",
        radius=8,
        label=say_plural(
            "Ten places, with {count} filled", "Ten places, with {count} filled", count=count
        ),
    )
    for at, spot in enumerate(box.inset(3).grid(TEN, 40, 40, gap=2, across=5)):
        stage.panel(spot.inset(1), "sky" if at < count else "", edge="white", radius=spot.w / 2)
    if tag:
        stage.tag(tag, box.inset(box.w / 2 - 19, box.h / 2 - 13), 19)


def draw_match(
    stage: Stage, region: Box, player: str, scores: list[int], step: int, counted: bool
) -> None:
    """A line for each deal, above the three sums, of which `step` have been found.

    If `counted`, the rods or dots of the sum in hand carry the numbers to say.
    """
    table, foot = region.inset(6, 4).split_down(None, 84, gap=6)
    face, *boxes = foot.split_across(stage.pick(84, 56), None, None, None, gap=6)
    draw_player(stage, player, face.centred(72, 72))
    tens = ones = 0
    all_tens = sum(score - score % TEN for score in scores)
    for deal, line in enumerate(table.split_down(*[None] * len(scores), gap=5)):
        score = scores[deal]
        stage.panel(line)
        number, rods, dots = line.inset(5, 3).split_across(stage.pick(96, 80), None, None, gap=8)
        heading, tag = number.centred(number.w, 62).split_down(20, None)
        stage.text(say("Deal {deal}", deal=deal + 1), heading, stage.pick(15, 13), ink="soft")
        label = say(
            "{name}, deal {deal}: {score}", name=name_of(player), deal=deal + 1, score=score
        )
        stage.tag(score, tag, 30, "white", label=label)
        for rod in rods.grid(3, 170, 20, gap=3, across=1)[: score // TEN]:
            tens += TEN
            _draw_rod(stage, rod, tens if counted and step == _TENS else "")
        for dot in dots.grid(TEN, 28, 28, gap=2, across=5)[: score % TEN]:
            ones += 1
            said = {_ONES: ones, _BOTH: all_tens + ones}.get(step, "") if counted else ""
            stage.tag(said, dot, 15, "sky", radius=dot.w / 2)
    for at, (words, box) in enumerate(zip(_HEADINGS, boxes, strict=True)):
        heading, tag = box.split_down(24, None)
        stage.text(words, heading, 16, ink="soft")
        if at < step:
            stage.tag((tens, ones, tens + ones)[at], tag, 34, _COLOURS[at])
        else:
            mark, edge = ("?", "gold") if at == step else ("", "line")
            stage.text(mark, tag, 34, fill="well", ink="gold", edge=edge)


def _draw_rod(stage: Stage, box: Box, tag: object) -> None:
    """Ten squares in a line."""
    for square in box.split_across(*[None] * TEN, gap=1):
        stage.panel(square, "gold", radius=2)
    if tag:
        stage.tag(tag, box.inset(box.w / 2 - 17, 0), 14, "white", radius=6)
