"""Which lead keeps a hand closest to the start of its rows?"""

from collections.abc import Iterable
from itertools import pairwise
from random import Random

from fantan_edu.art.colours import paint
from fantan_edu.course.domino_tan.track import Journey
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.cards import KING
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.practice.quiz import Mistakes, Question, Questioning
from fantan_edu.practice.task import Outcome
from fantan_edu.stage.actions import Action, Number
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import say

_LEFT, _WIDTH, _TOP, _HEIGHT = 0, 611, 36, 354


def total_hops(lead: int, hand: Iterable[Card]) -> int:
    """The hops from a lead's number to every card in a hand, added up."""
    return sum(Journey(lead, card.rank).hops for card in hand)


class ChooseALead(Questioning):
    """Find the lead with the fewest hops in all.

    Level 1 tries each of three cards, and level 2 tries three of five. Level 3 has seven cards,
    and the learner must choose first and count afterwards.
    """

    problems = 4
    demo_steps = 1
    digits = 2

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
        self.tried = min(self.hand)  # the lead that help is about

    @property
    def done(self) -> bool:
        return self.chosen and not self.to_count

    @property
    def choosing(self) -> bool:
        """Is the step in hand to choose the lead, and not to count?"""
        return not self.chosen and (self.level == 3 or not self.to_count)

    @property
    def question(self) -> Question:
        return self._ask_for_lead() if self.choosing else self._ask_for_total(self.to_count[0])

    def content(self) -> object:
        return sorted(card.rank for card in self.hand)

    def draw(self, stage: Stage) -> None:
        clue, lead = self.help.picturing, self._lead_on_show()
        for rank in range(1, self.length + 1):
            column = self._column(rank)
            marked = lead is not None and rank == lead.rank
            stage.panel(column.inset(2, 0), edge="gold" if marked else "")
            stage.text(rank, column._replace(y=6, h=28), 18, ink="gold" if marked else "soft")
        for row, card in enumerate(self.hand):
            if lead and card != lead:
                self._draw_hops(stage, row, Journey(lead.rank, card.rank), clue or self.done)
            box = self._spot(row, card.rank)
            stage.card(card, card, box, tap=self.choosing, chosen=card == lead)
        if self.done or (self.choosing and self.counted):
            self._draw_totals(stage)
        elif not self.choosing:
            self.pad.draw(stage, 614, 8)
            for index, card in enumerate(self.counted):
                words = say("domino.lead_total", lead=card.rank, hops=self._total(card))
                stage.text(words, Box(610, 328 + 30 * index, 206, 28), 17, ink="soft")

    def tap(self, action: Action) -> Outcome:
        if isinstance(action, Card):
            self.tried = action
        return super().tap(action)

    def advance(self) -> None:
        if self.choosing:
            self.chosen = True
        else:
            self.counted.append(self.to_count.pop(0))

    def _total(self, lead: Card) -> int:
        return total_hops(lead.rank, self.hand)

    def _sum(self, lead: Card) -> str:
        hops = (Journey(lead.rank, card.rank).hops for card in self.hand if card != lead)
        return f"{' + '.join(map(str, hops))} = {self._total(lead)}"

    def _lead_on_show(self) -> Card | None:
        if self.choosing:
            return self.tried if self.help.picturing else None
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
            stage.tag(number, tag, 14)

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

    def _ask_for_lead(self) -> Question:
        ranks, tried = sorted(card.rank for card in self.hand), self.tried.rank
        below = ranks.index(tried)
        ladder = Ladder(
            say("domino.balance_question" if self.level == 3 else "domino.fewest_question"),
            say("domino.balance_picture", lead=tried, below=below, above=len(ranks) - 1 - below),
            say("domino.choose_answer", lead=self.best.rank, each=len(ranks) // 2),
        )
        prompt, praise = say("domino.choose_prompt"), say("domino.best_lead", lead=self.best.rank)
        return Question(prompt, self.best, praise, ladder, f"led {{}} from {ranks}", number=tried)

    def _ask_for_total(self, lead: Card) -> Question:
        rank, total, added = lead.rank, self._total(lead), self._sum(lead)
        told = say("domino.total_answer", sum=added)
        ladder = Ladder(say("domino.total_question", lead=rank), say("domino.total_picture"), told)
        each_start = ladder.asking(say("domino.each_start_question", lead=rank), Slip.COUNTS_START)
        mistakes: Mistakes = {Number(total + len(self.hand) - 1): each_start}
        prompt, praise = say("domino.total_prompt", lead=rank), say("domino.total_right", sum=added)
        evidence = f"gave {{}} for the hops from {rank}: {added}"
        return Question(prompt, Number(total), praise, ladder, evidence, mistakes, rank)
