"""The screen on which she guesses how many out of 100 (lessons 12 and 13)."""

from fantan_edu.practice import number_pad
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.phrases import Phrase


def draw_guess(stage: Stage, pad: number_pad.NumberPad, question: Phrase) -> None:
    """A hundred boxes, with as many lit as the number on the pad."""
    figure, _, keys = stage.regions(pad=stage.pick(number_pad.WIDTH + 36, number_pad.TALL_HEIGHT))
    title, boxes = figure.inset(8, stage.pick(66, 4)).split_down(56, None, gap=6)
    stage.text(question, title, stage.pick(22, 19))
    typed = int(pad.typed or 0)
    for index, box in enumerate(boxes.grid(100, w=23, h=31, gap=4, across=stage.pick(20, 10))):
        stage.panel(box, "gold" if index < typed else "well", edge="line", radius=4)
    pad.draw_in(stage, keys)
