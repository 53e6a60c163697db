"""A long row of number buttons, for lessons 07 and 08."""

from fantan_edu.activities.stage import Stage


def draw_answer_row(stage: Stage, highest: int, y: float) -> None:
    """Buttons from `n:0` up, in type small enough to keep two digits on one line."""
    stage.number_buttons(range(highest + 1), y)
    for button in stage.items[-highest - 1 :]:
        button.size = min(button.size, button.box.w * 0.46)
