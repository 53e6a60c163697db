"""Fill in Pascal's triangle, whose entries count the orders in which a suit can be laid.

A row is for one length of suit, and an entry for one first card, which Domino Tan calls the lead.
"""

from itertools import pairwise
from math import comb
from random import Random
from typing import NamedTuple

from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice import number_pad
from fantan_edu.practice.quiz import Mistakes, Question, Quiz
from fantan_edu.stage.actions import Number
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Rank, say, say_plural


class TriangleCell(NamedTuple):
    """A suit of so many cards, and the rank that is led."""

    card_count: int
    lead: int

    @property
    def order_count(self) -> int:
        return comb(self.card_count - 1, self.lead - 1)

    @property
    def mirror(self) -> "TriangleCell":
        return TriangleCell(self.card_count, self.card_count + 1 - self.lead)


class FillTheTriangle(Quiz):
    """Level 1 adds near the tip and level 2 far down. Level 3 works upwards, by subtracting.

    An entry and its mirror image are hidden together, so that neither can be copied.
    """

    problems_per_sitting = 3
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
        sources = self._sources(self.blanks[0]) if self.help.shows_picture else ()
        figure, suit, pad = stage.regions(
            hand=stage.pick(54, 50 if self.level == 1 else 84),
            pad=stage.pick(number_pad.WIDTH + 10, number_pad.TALL_HEIGHT),
        )
        size = 20 if self.level == 1 else stage.pick(16, 14)
        for entry, box in self._lay_out_and_label_rows(stage, figure).items():
            # Translators: {lead} is the rank of the first card laid, and {number} is how many
            # orders there are.
            name = say_plural(
                "{count} card, led by {lead}: {number}",
                "{count} cards, led by {lead}: {number}",
                count=entry.card_count,
                lead=Rank(entry.lead),
                number=entry.order_count,
            )
            radius = min(10, box.w / 4)
            if entry in self.blanks[:1]:
                stage.text("?", box, 22, ink="gold", fill="well", edge="gold", radius=radius)
            elif entry in self.blanks or entry.mirror in self.blanks:
                stage.panel(box, edge="line", radius=radius)
            elif entry in sources:
                stage.tag(entry.order_count, box, size, "sky", label=name, radius=radius)
            else:
                stage.text(entry.order_count, box, size, fill="well", label=name, radius=radius)
        if self.done:
            return
        card_count, lead = self.blanks[0]
        for rank, box in enumerate(suit.inset(4, 2).grid(card_count, w=42, h=42, gap=3), 1):
            card, effect = Card(rank, self.suit), "" if rank == lead else "faint"
            stage.card("", card, box, tile=True, chosen=rank == lead, effect=effect)
        if sources:
            sign = " − " if self.level == 3 else " + "
            working = sign.join(str(entry.order_count) for entry in sources)
            width = stage.pick(156, 126)
            corner = Box(figure.right - width - 4, figure.y + 6, w=width, h=38)
            stage.tag(working, corner, stage.pick(22, 19), "sky")
        self.pad.draw_in(stage, pad)

    def _lay_out_and_label_rows(self, stage: Stage, region: Box) -> dict[TriangleCell, Box]:
        """Write each row's number of cards, and give the box of every entry.

        Long rows need all of a tall stage's width. Their labels then go above them, and the
        entries with more digits get more room.
        """
        crowded, longest = stage.tall and self.level > 1, self.rows[-1]
        heading, rest = region.inset(2, 0).split_down(22, None)
        _, rest = rest.split_across(0 if crowded else 38, None)
        row_height = min(rest.h / len(self.rows), 66 if crowded else 56)
        area = rest.centred(min(rest.w, 72 * longest), row_height * len(self.rows))
        widths = [
            1.5 + len(str(TriangleCell(longest, lead).order_count)) if crowded else 1
            for lead in range(1, longest + 1)
        ]
        edges = [area.x + area.w * sum(widths[:n]) / sum(widths) for n in range(longest + 1)]
        if not crowded:
            # Translators: The heading of a narrow column of numbers of cards.
            stage.text(say("cards"), heading._replace(y=area.y - 22, w=52), 13, ink="soft")
        strips = area.split_down(*[None] * len(self.rows))
        boxes = {}
        for card_count, strip in zip(reversed(self.rows), reversed(strips), strict=True):
            label, entries = strip.split_down(18 if crowded else 0, None)
            if crowded:
                stage.text(
                    say_plural("{count} card", "{count} cards", count=card_count),
                    label,
                    13,
                    ink="soft",
                    align="left",
                )
            else:
                stage.text(card_count, strip._replace(x=heading.x + 6, w=30), 16, ink="soft")
            for lead, (left, right) in enumerate(pairwise(edges), 1):
                box = entries._replace(x=left, w=right - left)
                boxes[TriangleCell(card_count, lead)] = box.inset(1 if crowded else 2, 3)
            # An entry of the row above reaches from the middle of one of these to the next.
            edges = [(left + right) / 2 for left, right in pairwise(edges)]
        return dict(sorted(boxes.items()))

    def _sources(self, blank: TriangleCell) -> tuple[TriangleCell, TriangleCell]:
        """The two entries that give a blank."""
        card_count, lead = blank
        if self.level == 3:
            return TriangleCell(card_count + 1, lead), TriangleCell(card_count, lead - 1)
        return TriangleCell(card_count - 1, lead - 1), TriangleCell(card_count - 1, lead)

    def _question(self, blank: TriangleCell) -> Question:
        card_count, lead = blank
        first, second = (entry.order_count for entry in self._sources(blank))
        if self.level == 3:
            equation = say("{first} − {second} = {total}.")
            question = say(
                "Each entry is the sum of the two above it. Which sum is this one a part of?"
            )
            picture_words = say("This entry and its neighbour add up to the entry below them.")
        else:
            equation = say("{first} + {second} = {total}.")
            question = say(
                "The last card is at one end or the other. "
                "Without it, which two shorter suits are left?"
            )
            picture_words = say(
                "Leave out the lowest card, or the highest: you get the two entries just above."
            )
        praise = working = equation.fill(first=first, second=second, total=blank.order_count)
        if blank == self._asked[-1]:
            praise += say_plural(
                "The row for {count} card adds up to {total}. What might the next row add up to?",
                "The row for {count} cards adds up to {total}. What might the next row add up to?",
                count=card_count,
                total=2 ** (card_count - 1),
            )
        ladder = Ladder(question, picture_words, working + say("Enter that number."))
        mistakes: Mistakes
        if self.level == 3:
            added = ladder.asking(
                say(
                    "You added, but this entry is a part, not the sum. "
                    "What is missing from the sum below?"
                ),
                Slip.ADDS_FOR_PART,
            )
            mistakes = {Number(first + second): added}
        else:
            one_end = ladder.asking(
                say(
                    "That counts the orders that finish at one end. Can the other end be last too?"
                ),
                Slip.ONE_WAY_IN,
            )
            mistakes = {Number(first): one_end, Number(second): one_end}
        return Question(
            say_plural(
                "The suit has {count} card, and {card} is led. How many orders?",
                "The suit has {count} cards, and {card} is led. How many orders?",
                count=card_count,
                card=Card(lead, self.suit),
            ),
            Number(blank.order_count),
            praise,
            ladder,
            # The teacher's note on a wrong answer, which later takes the place of the {}.
            evidence=f"gave {{}} orders for {card_count} cards led by the {lead}, "
            f"not {blank.order_count}",
            mistakes=mistakes,
        )
