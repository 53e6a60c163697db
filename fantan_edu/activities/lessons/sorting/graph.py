"""Count and compare the rows of a picture graph."""

from random import Random
from typing import Literal, NamedTuple

from fantan_edu.activities.lessons.first_cards import (
    count_to,
    draw_count,
    numeral_svg,
    pip_svg,
    place_id,
)
from fantan_edu.activities.lessons.sorting import layout
from fantan_edu.activities.lessons.sorting.groups import COLOURS, group_name, sign_svg
from fantan_edu.activities.stage import Box, Stage, row_of
from fantan_edu.activities.task import Outcome, Right, Task, Wrong
from fantan_edu.engine import SUITS
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.ladder import Ladder, Rung
from fantan_edu.tutor.phrases import Phrase, Suit, say

_LARGEST = {1: 6, 2: 7, 3: 10}
_GRAPH = Box(8, 4, 804, 304)
_IN_A_JUMBLE, _ON_MATS, _LINED_UP = range(3)


class Question(NamedTuple):
    """`row` is the row that it is about, and `other` the shorter row in a difference."""

    kind: Literal["count", "more", "most", "fewest", "difference"]
    row: int
    other: int = 0


class CountAndCompare(Task):
    """A jumble sorts itself into rows; the learner counts each row and then compares them.

    Level 1 asks which of two rows has more, level 2 for the most and the fewest of three, and
    level 3 how many more. The cards have one symbol and no number, so only cards get counted.
    """

    skill = Skill.SORTING
    problems = 5
    demo_steps = 1

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.groups = shuffled(rng, COLOURS if level == 1 else SUITS)[:3]
        self.counts = shuffled(rng, range(3 if level == 3 else 1, _LARGEST[level] + 1))
        del self.counts[len(self.groups) :]
        self.suits = [
            [pick(rng, COLOURS.get(group, group)) for _ in range(count)]
            for group, count in zip(self.groups, self.counts, strict=True)
        ]
        total = sum(self.counts)
        cells = [Box(24 + 98 * (n % 8), 8 + 96 * (n // 8), 64, 83) for n in range(32)]
        self.spots = [
            cell.moved(between(rng, -12, 24), between(rng, 0, 12))
            for cell in shuffled(rng, cells)[:total]
        ]
        rows = range(len(self.counts))
        short, *_, long = by_length = sorted(rows, key=self.counts.__getitem__)
        comparisons = {
            1: [Question("more", long)],
            2: [Question("most", long), Question("fewest", short)],
            3: [Question("difference", long, pick(rng, by_length[:-1]))],
        }
        self.questions = [Question("count", row) for row in rows] + comparisons[level]
        self.arranged = _IN_A_JUMBLE
        self.answered = 0
        self.touched: list[str] = []

    @property
    def done(self) -> bool:
        return self.answered == len(self.questions)

    @property
    def question(self) -> Question:
        """The question in hand, or the last one when all are done."""
        return self.questions[min(self.answered, len(self.questions) - 1)]

    @property
    def pause(self) -> int | None:
        return None if self.arranged == _LINED_UP else 1300

    def tick(self) -> Phrase:
        self.arranged += 1
        return say("sorting.onto_mats" if self.arranged == _ON_MATS else "sorting.line_up")

    def prompt(self) -> Phrase:
        if self.arranged != _LINED_UP:
            return say("sorting.jumble")
        return self._words("ask")

    def tap(self, target: str) -> Outcome:
        if target.startswith("card:"):
            if target in self.touched:
                return say("sorting.counted_already")
            self.touched.append(target)
            return say("common.number", number=len(self.touched))
        kind, given = self.question.kind, int(target.partition(":")[2])
        if target != self._answer():
            self.touched = []
            answer = given if target.startswith("n:") else f"the row of {self.counts[given]}"
            return Wrong(self.hint(), f"{kind} for rows of {self.counts}: chose {answer}")
        words = self._words("right")
        self.answered, self.touched = self.answered + 1, []
        return Right(words)

    def next_tap(self) -> str:
        kind, row, _ = self.question
        if kind == "count" and self.help.rung is Rung.NONE:
            untouched = (id for id in self._cards(row) if id not in self.touched)
            return next(untouched, self._answer())
        return self._answer()

    def hint(self) -> Ladder:
        picture = self._words("picture")
        if self.question.kind == "count":
            picture += count_to(self._number())
        return Ladder(
            self._words("question"), picture, self._words("right") + say("sorting.follow")
        )

    def draw(self, stage: Stage) -> None:
        if self.arranged == _LINED_UP:
            boxes = self._draw_rows(stage)
        elif self.arranged == _ON_MATS:
            boxes = self._draw_mats(stage)
        else:
            boxes = self.spots
        kind, asked, other = self.question
        spots, counting = iter(boxes), kind == "count" and self.arranged == _LINED_UP
        for row, suits in enumerate(self.suits):
            aside = row != asked and (counting or (kind == "difference" and row != other))
            for id, suit in zip(self._cards(row), suits, strict=True):
                stage.add(
                    id, next(spots), label=say("sorting.plain_card", suit=Suit(suit)),
                    art=pip_svg(suit), fill="gold" if id in self.touched else "white",
                    tap=counting and not aside, effect="faint" if aside else "",
                )  # fmt: skip
        if self.help.rung >= Rung.PICTURE or self.done:
            self._draw_picture(stage)

    def _draw_mats(self, stage: Stage) -> list[Box]:
        boxes = []
        for row, mat in enumerate(layout.mat_boxes(len(self.groups))):
            mat = mat.moved(0, 70)
            stage.panel(mat, radius=22, edge="line")
            stage.picture(sign_svg(self.groups[row]), layout.sign_box(mat), id=f"sign:{row}")
            boxes += layout.heap(mat, self.counts[row])
        return boxes

    def _draw_rows(self, stage: Stage) -> list[Box]:
        kind, asked, other = self.question
        numeric, boxes = kind in ("count", "difference"), []
        for row, box in enumerate(layout.graph_rows(len(self.groups), _GRAPH)):
            name = group_name(self.groups[row])
            if numeric:
                lit = row == asked or (kind == "difference" and row == other)
                stage.panel(box, radius=22, edge="gold" if lit else "")
            else:
                label = say("sorting.row_total", group=name, count=self.counts[row])
                stage.place(place_id(row), box, label, radius=22, edge="line")
            sign = layout.row_sign_box(box)
            stage.picture(sign_svg(self.groups[row]), sign, name, id=f"sign:{row}")
            *cards, total = self._line(row)
            boxes += cards
            if row < self.answered:
                draw_count(stage, self.counts[row], total.cx, total.cy, 52)
        if numeric and not self.done:
            for number, key in enumerate(row_of(_LARGEST[self.level], 316, 74, 74, 7), 1):
                art = numeral_svg(number, dotted=True)
                stage.add(f"n:{number}", key, label=number, art=art, tap=True, fill="white")
        return boxes

    def _draw_picture(self, stage: Stage) -> None:
        kind, row, other = self.question
        matched = {"count": 0, "fewest": self.counts[row], "difference": self.counts[other]}.get(
            kind, sorted(self.counts)[-2]
        )
        *cards, _ = line = self._line(row)
        if matched:
            stage.panel(Box(line[matched].x - 5, _GRAPH.y, 6, _GRAPH.h), "sky", radius=3)
        if kind in ("count", "difference"):
            for number, card in enumerate(cards[matched:], 1):
                draw_count(stage, number, card.cx, card.bottom - 10)

    def _line(self, row: int) -> list[Box]:
        box = layout.graph_rows(len(self.groups), _GRAPH)[row]
        return layout.line_up(box, self.counts[row], _LARGEST[self.level])

    def _cards(self, row: int) -> list[str]:
        return [f"card:{row}:{n}" for n in range(self.counts[row])]

    def _number(self) -> int:
        kind, row, other = self.question
        return self.counts[row] - (self.counts[other] if kind == "difference" else 0)

    def _answer(self) -> str:
        kind, row, _ = self.question
        return f"n:{self._number()}" if kind in ("count", "difference") else place_id(row)

    def _words(self, part: str) -> Phrase:
        kind, row, other = self.question
        return say(
            f"sorting.{kind}_{part}",
            count=self.counts[row],
            extra=self._number(),
            fewer=self.counts[other] if kind == "difference" else min(self.counts),
            group=group_name(self.groups[row]),
            other=group_name(self.groups[other]),
        )
