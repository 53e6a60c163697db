"""Domino Tan's orders for every lead and every length of suit make Pascal's triangle."""

from math import comb
from random import Random
from typing import NamedTuple

from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.quiz import Mistakes, Question, Quiz
from fantan_edu.stage.actions import Number
from fantan_edu.stage.stage import Box, Stage, row_of
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Rank, say


class TriangleCell(NamedTuple):
    """A suit of so many cards, and the rank that is led."""

    cards: int
    lead: int

    @property
    def orders(self) -> int:
        return comb(self.cards - 1, self.lead - 1)

    @property
    def mirror(self) -> "TriangleCell":
        return TriangleCell(self.cards, self.cards + 1 - self.lead)


class FillTheTriangle(Quiz):
    """Level 1 adds near the tip and level 2 far down. Level 3 works upwards, by subtracting.

    An entry and its mirror image are hidden together, so that neither can be copied.
    """

    problems = 3
    demo_steps = 1
    tone = "slate"
    faces = "standard"
    digits = 3

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.suit = pick(rng, SUITS)
        last = between(rng, 6, 7) if level == 1 else between(rng, 10, 13)
        self.rows = range({1: 1, 2: last - 3, 3: last - 1}[level], last + 1)
        hidden = {1: self.rows[-3:], 2: self.rows[-1:], 3: self.rows[:1]}[level]
        self._asked = [
            TriangleCell(row, lead) for row in hidden for lead in range(2, (row + 3) // 2)
        ]
        if level == 2:
            self._asked = shuffled(rng, self._asked)
        self.questions = [self._question(entry) for entry in self._asked]

    @property
    def blanks(self) -> list[TriangleCell]:
        return self._asked[self.answered :]

    def content(self) -> object:
        return sorted(map(list, self._asked))

    def draw(self, stage: Stage) -> None:
        helpers = self._helpers(self.blanks[0]) if self.help.picturing else ()
        top, size = self._box(TriangleCell(self.rows[0], 1)).y, 20 if self.level == 1 else 16
        stage.text(say("ways.cards"), Box(0, top - 22, 56, 20), 13, ink="soft")
        for row in self.rows:
            first = self._box(TriangleCell(row, 1))
            stage.text(row, Box(8, first.y, 30, first.h), 16, ink="soft")
            for entry in (TriangleCell(row, lead) for lead in range(1, row + 1)):
                box = self._box(entry)
                name = say("ways.entry", cards=row, lead=Rank(entry.lead), count=entry.orders)
                if entry in self.blanks[:1]:
                    stage.text("?", box, 22, ink="gold", fill="well", edge="gold")
                elif entry in self.blanks or entry.mirror in self.blanks:
                    stage.panel(box, edge="line")
                elif entry in helpers:
                    stage.text(entry.orders, box, size, fill="sky", ink="dark", label=name)
                else:
                    stage.text(entry.orders, box, size, fill="well", label=name)
        if self.done:
            return
        cards, lead = self.blanks[0]
        for rank, box in enumerate(row_of(cards, 345, 42, 42, 3, 324 if cards < 13 else 308), 1):
            card, effect = Card(rank, self.suit), "" if rank == lead else "faint"
            stage.card("", card, box, tile=True, chosen=rank == lead, effect=effect)
        if helpers:
            sign = " − " if self.level == 3 else " + "
            working = sign.join(str(entry.orders) for entry in helpers)
            stage.text(working, Box(450, 8, 156, 38), 22, fill="sky", ink="dark")
        self.pad.draw(stage, 616, 43)

    def _box(self, entry: TriangleCell) -> Box:
        width = min(570 / self.rows[-1], 72)
        height = min(320 / len(self.rows), 56)
        top = 22 + (320 - height * len(self.rows)) / 2 + self.rows.index(entry.cards) * height
        left = 324 + (entry.lead - 1 - entry.cards / 2) * width
        return Box(left, top, width, height).inset(2, 3)

    def _helpers(self, blank: TriangleCell) -> tuple[TriangleCell, TriangleCell]:
        """The two entries that give a blank."""
        cards, lead = blank
        if self.level == 3:
            return TriangleCell(cards + 1, lead), TriangleCell(cards, lead - 1)
        return TriangleCell(cards - 1, lead - 1), TriangleCell(cards - 1, lead)

    def _question(self, blank: TriangleCell) -> Question:
        cards, lead = blank
        first, second = (entry.orders for entry in self._helpers(blank))
        if self.level == 3:
            key, ask, picture = "ways.difference", "ways.below_question", "ways.below_picture"
        else:
            key, ask, picture = "ways.sum", "ways.ends_question", "ways.above_picture"
        praise = working = say(key, first=first, second=second, total=blank.orders)
        if blank == self._asked[-1]:
            praise += say("ways.triangle_done", cards=cards, total=2 ** (cards - 1))
        ladder = Ladder(say(ask), say(picture), working + say("ways.enter"))
        mistakes: Mistakes
        if self.level == 3:
            added = ladder.asking(say("ways.upwards_question"), Slip.ADDS_FOR_PART)
            mistakes = {Number(first + second): added}
        else:
            one_end = ladder.asking(say("ways.one_end_question"), Slip.ONE_WAY_IN)
            mistakes = {Number(first): one_end, Number(second): one_end}
        return Question(
            say("ways.triangle_prompt", cards=cards, card=Card(lead, self.suit)),
            Number(blank.orders),
            praise,
            ladder,
            f"gave {{}} orders for {cards} cards led by the {lead}, not {blank.orders}",
            mistakes,
        )
