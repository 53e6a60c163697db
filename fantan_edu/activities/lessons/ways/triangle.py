"""Domino Tan's orders for every lead and every length of suit make Pascal's triangle."""

from math import comb
from random import Random
from typing import NamedTuple

from fantan_edu.activities.number_pad import NumberPad
from fantan_edu.activities.stage import Box, Stage, row_of
from fantan_edu.activities.task import Outcome, Right, Task, Wrong
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.ladder import Ladder, Rung
from fantan_edu.tutor.phrases import Phrase, Rank, say


class Entry(NamedTuple):
    """A suit of so many cards, and the rank that is led."""

    cards: int
    lead: int

    @property
    def orders(self) -> int:
        return comb(self.cards - 1, self.lead - 1)

    @property
    def mirror(self) -> "Entry":
        return Entry(self.cards, self.cards + 1 - self.lead)


class FillTheTriangle(Task):
    """Level 1 adds near the tip and level 2 far down. Level 3 works upwards, by subtracting.

    An entry and its mirror image are hidden together, so that neither can be copied.
    """

    skill = Skill.COUNTING_WAYS
    problems = 3
    demo_steps = 1
    tone = "slate"
    faces = "standard"

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.suit = pick(rng, SUITS)
        last = between(rng, *{1: (6, 7), 2: (10, 13), 3: (10, 13)}[level])
        self.rows = range(1 if level == 1 else last - 1 if level == 3 else last - 3, last + 1)
        hidden = {1: self.rows[-3:], 2: self.rows[-1:], 3: self.rows[:1]}[level]
        self.blanks = [Entry(row, lead) for row in hidden for lead in range(2, (row + 3) // 2)]
        if level == 2:
            self.blanks = shuffled(rng, self.blanks)
        self.pad = NumberPad()

    @property
    def done(self) -> bool:
        return not self.blanks

    def prompt(self) -> Phrase:
        cards, lead = self.blanks[0] if self.blanks else (1, 1)
        return say("ways.triangle_prompt", cards=cards, card=Card(lead, self.suit))

    def draw(self, stage: Stage) -> None:
        helpers = self._helpers() if self.blanks and self.help.rung >= Rung.PICTURE else ()
        stage.text(say("ways.cards"), Box(0, self._box(Entry(self.rows[0], 1)).y - 22, 56, 20), 13,
                   ink="soft")  # fmt: skip
        for row in self.rows:
            first = self._box(Entry(row, 1))
            stage.text(row, Box(8, first.y, 30, first.h), 16, ink="soft")
            for entry in (Entry(row, lead) for lead in range(1, row + 1)):
                box = self._box(entry)
                size = 20 if self.level == 1 else 16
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
            stage.card("", Card(rank, self.suit), box, tile=True, chosen=rank == lead,
                       effect="" if rank == lead else "faint")  # fmt: skip
        if helpers:
            first_number, second_number = (entry.orders for entry in helpers)
            sign = "−" if self.level == 3 else "+"
            stage.text(f"{first_number} {sign} {second_number}", Box(450, 8, 156, 38), 22,
                       fill="sky", ink="dark")  # fmt: skip
        self.pad.draw(stage, 616, 43)

    def tap(self, target: str) -> Outcome:
        number = self.pad.tap(target)
        if number is None:
            return None
        entry = self.blanks[0]
        if number != entry.orders:
            ladder = self.hint()
            if self.level == 3 and number == sum(helper.orders for helper in self._helpers()):
                ladder = self._ladder(say("ways.upwards_question"))
            what = f"{entry.cards} cards led by the {entry.lead}"
            return Wrong(ladder, f"gave {number} orders for {what}, not {entry.orders}")
        said = self._working()
        self.blanks.pop(0)
        if not self.done:
            return Right(said)
        total = sum(Entry(entry.cards, lead).orders for lead in range(1, entry.cards + 1))
        return Right(said + say("ways.triangle_done", cards=entry.cards, total=total))

    def next_tap(self) -> str:
        return self.pad.next_tap(self.blanks[0].orders)

    def hint(self) -> Ladder:
        return self._ladder(say("ways.below_question" if self.level == 3 else "ways.ends_question"))

    def _box(self, entry: Entry) -> Box:
        width = min(570 / self.rows[-1], 72)
        height = min(320 / len(self.rows), 56)
        top = 22 + (320 - height * len(self.rows)) / 2 + self.rows.index(entry.cards) * height
        left = 324 + (entry.lead - 1 - entry.cards / 2) * width
        return Box(left, top, width, height).inset(2, 3)

    def _helpers(self) -> tuple[Entry, Entry]:
        """The two entries that give the blank in hand."""
        cards, lead = self.blanks[0]
        if self.level == 3:
            return Entry(cards + 1, lead), Entry(cards, lead - 1)
        return Entry(cards - 1, lead - 1), Entry(cards - 1, lead)

    def _working(self) -> Phrase:
        first, second = (entry.orders for entry in self._helpers())
        key = "ways.difference" if self.level == 3 else "ways.sum"
        return say(key, first=first, second=second, total=self.blanks[0].orders)

    def _ladder(self, question: Phrase) -> Ladder:
        picture = say("ways.below_picture" if self.level == 3 else "ways.above_picture")
        return Ladder(question, picture, self._working() + say("ways.enter"))
