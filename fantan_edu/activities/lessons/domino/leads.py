"""Which lead keeps a hand closest to the start of its rows?"""

from collections.abc import Iterable
from itertools import pairwise
from random import Random

from fantan_edu.activities.board import symbol
from fantan_edu.activities.lessons.domino.track import Journey
from fantan_edu.activities.number_pad import NumberPad
from fantan_edu.activities.stage import Box, Stage
from fantan_edu.activities.task import Outcome, Right, Task, Wrong
from fantan_edu.art.colours import paint
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.cards import KING
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.ladder import Ladder, Rung, Slip
from fantan_edu.tutor.phrases import Phrase, say

_LEFT, _WIDTH, _TOP, _HEIGHT = 6, 598, 36, 354


def total_hops(lead: int, hand: Iterable[Card]) -> int:
    """The hops from a lead's number to every card in a hand, added up."""
    return sum(Journey(lead, card.rank).hops for card in hand)


class ChooseALead(Task):
    """Find the lead with the fewest hops in all.

    Level 1 tries each of three cards, and level 2 tries three of five. Level 3 has seven cards,
    and the learner must choose first and count afterwards.
    """

    skill = Skill.DIFFERENCES
    problems = 4
    demo_steps = 1

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.length = 10 if level == 1 else KING
        ranks = shuffled(rng, range(1, self.length + 1))[: 2 * level + 1]
        self.hand = [Card(rank, pick(rng, SUITS)) for rank in ranks]
        # An odd number of different ranks has just one best lead.
        self.best = min(self.hand, key=self._total)
        others = [card for card in self.hand if card != self.best]
        self.to_count = [self.best] if level == 3 else shuffled(rng, [self.best, *others[:2]])
        self.counted: list[Card] = []
        self.chosen = False
        self.rejected: Card | None = None
        self.pad = NumberPad(2)

    @property
    def done(self) -> bool:
        return self.chosen and not self.to_count

    @property
    def choosing(self) -> bool:
        """Is the step in hand to choose the lead, and not to count?"""
        return not self.chosen and (self.level == 3 or not self.to_count)

    def prompt(self) -> Phrase:
        if self.choosing:
            return say("domino.choose_prompt")
        return say("domino.total_prompt", lead=self.to_count[0].rank)

    def draw(self, stage: Stage) -> None:
        clue, lead = self.help.rung >= Rung.PICTURE, self._lead_on_show()
        for rank in range(1, self.length + 1):
            column = self._column(rank)
            marked = lead is not None and rank == lead.rank
            stage.panel(column.inset(2, 0), edge="gold" if marked else "")
            stage.text(rank, column._replace(y=6, h=28), 18, ink="gold" if marked else "soft")
        for row, card in enumerate(self.hand):
            if lead and card != lead:
                self._draw_hops(stage, row, Journey(lead.rank, card.rank), clue or self.done)
            box = self._spot(row, card.rank)
            stage.card(str(card), card, box, tap=self.choosing, chosen=card == lead)
        if self.done or (self.choosing and self.counted):
            self._draw_totals(stage)
        elif not self.choosing:
            self.pad.draw(stage, 614, 8)
            for index, card in enumerate(self.counted):
                words = say("domino.lead_total", lead=card.rank, hops=self._total(card))
                stage.text(words, Box(610, 328 + 30 * index, 206, 28), 17, ink="soft")

    def tap(self, target: str) -> Outcome:
        if self.choosing:
            return self._choose(Card.parse(target))
        number, lead = self.pad.tap(target), self.to_count[0]
        if number is None:
            return None
        if number != self._total(lead):
            evidence = f"gave {number} for the hops from {lead.rank}: {self._sum(lead)}"
            return Wrong(self._total_ladder(number), evidence, lead.rank)
        self.counted.append(self.to_count.pop(0))
        return Right(say("domino.total_right", sum=self._sum(lead)), lead.rank)

    def next_tap(self) -> str:
        return str(self.best) if self.choosing else self.pad.next_tap(self._total(self.to_count[0]))

    def hint(self) -> Ladder:
        return self._choice_ladder() if self.choosing else self._total_ladder(None)

    def _total(self, lead: Card) -> int:
        return total_hops(lead.rank, self.hand)

    def _sum(self, lead: Card) -> str:
        hops = (Journey(lead.rank, card.rank).hops for card in self.hand if card != lead)
        return f"{' + '.join(map(str, hops))} = {self._total(lead)}"

    def _lead_on_show(self) -> Card | None:
        if self.choosing:
            return (self.rejected or min(self.hand)) if self.help.rung >= Rung.PICTURE else None
        return self.to_count[0] if self.to_count else self.best

    def _column(self, rank: int) -> Box:
        pitch = _WIDTH / self.length
        return Box(_LEFT + (rank - 1) * pitch, _TOP, pitch, _HEIGHT)

    def _spot(self, row: int, rank: int) -> Box:
        column, pitch = self._column(rank), _HEIGHT / len(self.hand)
        height = min(pitch - 2, column.w * 1.25)
        return Box(column.x, _TOP + (row + 0.5) * pitch - height / 2, column.w, height)

    def _draw_hops(self, stage: Stage, row: int, journey: Journey, numbered: bool) -> None:
        """The hops from the lead's column to a card. Level 3 has them only as a clue."""
        if self.level == 3 and not numbered:
            return
        spots = [self._spot(row, rank) for rank in journey.path]
        y, ink = spots[0].cy + 14, paint("gold")
        # The last hop lands at the card's edge, so that all of it shows.
        xs = [spot.cx for spot in spots]
        xs[-1] -= journey.step * spots[-1].w * 0.42
        arcs = "".join(
            f"M{a:.1f} {y:.1f}Q{(a + b) / 2:.1f} {y - 28:.1f} {b:.1f} {y:.1f}"
            for a, b in pairwise(xs)
        )
        body = f'<path d="{arcs}" fill="none" stroke="{ink}" stroke-width="3"/>'
        stage.drawing(body, Box(_LEFT, y - 16, _WIDTH, 20))
        for number, (a, b) in enumerate(pairwise(xs) if numbered else (), 1):
            tag = Box((a + b) / 2 - 12, y - 35, 24, 19)
            stage.text(number, tag, 14, fill="gold", ink="dark")

    def _draw_totals(self, stage: Stage) -> None:
        stage.text(say("domino.hops_in_all"), Box(610, 6, 206, 28), 18, ink="soft")
        for row, card in enumerate(self.hand):
            if card not in self.counted and not self.done:
                continue
            y, total = self._spot(row, card.rank).cy, self._total(card)
            length = 200 * total / max(map(self._total, self.hand))
            words = say("domino.lead_total", lead=card.rank, hops=total)
            stage.text(words, Box(612, y - 22, 204, 24), 17, align="left")
            best = self.done and card == self.best
            stage.panel(Box(612, y + 3, length, 15), "gold" if best else "sky", radius=4)

    def _choose(self, card: Card) -> Outcome:
        if card != self.best:
            self.rejected = card
            ranks = sorted(held.rank for held in self.hand)
            return Wrong(self._choice_ladder(), f"led {symbol(card)} from {ranks}", card.rank)
        self.chosen = True
        return Right(say("domino.best_lead", lead=card.rank), card.rank)

    def _choice_ladder(self) -> Ladder:
        tried = self.rejected or min(self.hand)
        below = sum(card.rank < tried.rank for card in self.hand)
        above = len(self.hand) - 1 - below
        question = say("domino.balance_question" if self.level == 3 else "domino.fewest_question")
        picture = say("domino.balance_picture", lead=tried.rank, below=below, above=above)
        answer = say("domino.choose_answer", lead=self.best.rank, each=len(self.hand) // 2)
        return Ladder(question, picture, answer)

    def _total_ladder(self, number: int | None) -> Ladder:
        lead = self.to_count[0]
        question, slip = say("domino.total_question", lead=lead.rank), None
        if number == self._total(lead) + len(self.hand) - 1:
            question, slip = say("domino.each_start_question", lead=lead.rank), Slip.COUNTS_START
        answer = say("domino.total_answer", sum=self._sum(lead))
        return Ladder(question, say("domino.total_picture"), answer, slip)
