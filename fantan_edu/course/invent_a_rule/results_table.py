"""The rule workshop's table: each measure in both games, their difference, and her guess."""

from collections.abc import Mapping
from typing import NamedTuple

from fantan_edu.art.colours import Colour
from fantan_edu.course.invent_a_rule.experiment import FEWEST_GAMES, MEASURES, Average
from fantan_edu.course.invent_a_rule.names import (
    CHANGE_NAMES,
    MEASURE_NAMES,
)
from fantan_edu.course.is_it_fair.share_bars import draw_dashes, draw_error_bar
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import Phrase, say


class _RowBoxes(NamedTuple):
    """Where the parts of one measure's row go."""

    name: Box
    usual: Box
    new: Box
    difference: Box
    verdict: Box
    guess: Box


class ResultsTable(NamedTuple):
    """`averages` has each measure's usual and new average, once games have been played.

    After too few games they are shown with no error bar and no verdict.
    """

    rule_name: Phrase
    games: int
    guesses: Mapping[str, str]
    averages: Mapping[str, tuple[Average, Average]]

    def draw(self, stage: Stage, region: Box) -> None:
        """The columns' headings, and a row for each measure."""
        header, *rows = region.split_down(stage.pick(42, 56), *[None] * len(MEASURES), gap=5)
        self._draw_header(stage, header, _row_boxes(stage, rows[0]))
        for measure, row in zip(MEASURES, rows, strict=True):
            boxes = _row_boxes(stage, row)
            stage.panel(row)
            stage.text(MEASURE_NAMES[measure], boxes.name, 15, align="left")
            # Translators: {guess} is the label that she chose, such as "Goes up".
            guess = say("Guess: {guess}", guess=CHANGE_NAMES[self.guesses[measure]])
            stage.text(guess, boxes.guess, 14, ink="soft", align=stage.pick("center", "left"))
            if self.averages:
                self._draw_result(stage, boxes, *self.averages[measure])

    def _draw_header(self, stage: Stage, header: Box, columns: _RowBoxes) -> None:
        count, titles = header.split_down(20, None) if stage.tall else (header, header)
        size = stage.pick(15, 14)
        count = count._replace(x=columns.name.x, w=columns.name.w)
        # Translators: As many games are played with the new rule as without it.
        stage.text(say("Games of each: {games}", games=self.games), count, size, align="left")
        for words, column, ink in (
            (say("Usual game"), columns.usual, "soft"),
            (self.rule_name, columns.new, "gold"),
            (say("Difference: new − usual"), columns.difference, "soft"),
        ):
            stage.text(words, titles._replace(x=column.x, w=column.w), size, ink=ink)

    def _draw_result(self, stage: Stage, boxes: _RowBoxes, usual: Average, new: Average) -> None:
        change = new.minus(usual)
        difference, plot = boxes.difference.split_down(24, None)
        margin = stage.pick(0, 14)  # This puts the ± on a second line, clear of the next column.
        has_bar = self.games >= FEWEST_GAMES
        for name, average, sign, box in (
            (say("Usual game"), usual, "", boxes.usual.inset(margin, 0)),
            (self.rule_name, new, "", boxes.new.inset(margin, 0)),
            (say("Difference: new − usual"), change, "+", difference),
        ):
            figures = stage.translator(average.written(sign, with_reach=has_bar))
            label = say("{name}: {value}", name=name, value=figures)
            stage.text(figures.replace("± ", "±\N{NO-BREAK SPACE}"), box, 16, label=label)
        if not has_bar:
            return
        _draw_difference(stage, plot, change)
        fill: Colour = "white" if change.verdict == "unclear" else "mint"
        stage.tag(CHANGE_NAMES[change.verdict], boxes.verdict, 15, fill)


def _row_boxes(stage: Stage, row: Box) -> _RowBoxes:
    """Everything is side by side, or on a tall stage the figures have a line to themselves."""
    if stage.tall:
        name, figures, foot = row.inset(6, 4).split_down(36, None, 28, gap=2)
        usual, new, difference = figures.split_across(None, None, 128)
        guess, verdict = foot.split_across(None, 128)
    else:
        name, usual, new, difference, side = row.inset(8, 2).split_across(
            None, 124, 124, 210, 124, gap=4
        )
        verdict, guess = side.inset(0, 3).split_down(None, None, gap=2)
    return _RowBoxes(name, usual, new, difference, verdict, guess)


def _draw_difference(stage: Stage, region: Box, change: Average) -> None:
    """A difference's error bar, beside a dashed line at zero. It is scaled to fill its side."""
    plot, foot = region.inset(10, 0).split_down(None, 20)
    scale = plot.w / 2 / (abs(change.value) + change.reach)
    x, reach = plot.cx + scale * change.value, scale * change.reach
    draw_dashes(stage, plot.cx, top=plot.y + 3, bottom=plot.bottom)
    stage.text(0, foot.centred(24, foot.h), 14, ink="gold")
    draw_error_bar(stage, x - reach, x + reach, y=plot.cy)
    stage.panel(Box(x - 5, plot.cy - 5, w=10, h=10), "sky", radius=5)
