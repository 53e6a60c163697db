"""A problem made of three short questions, each answered by one card."""

from abc import abstractmethod
from random import Random

from fantan_edu.course.counting_up.decoys import look_alikes, with_decoys
from fantan_edu.course.counting_up.direction import OneWay
from fantan_edu.course.counting_up.slips import ladder_for_misplacement, row_from
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import shuffled
from fantan_edu.practice.hand import HeldCards
from fantan_edu.practice.laying import LayingTask
from fantan_edu.practice.task import Outcome, Right, Wrong
from fantan_edu.stage.actions import Action
from fantan_edu.stage.board import symbol
from fantan_edu.tutor.ladder import Ladder
from fantan_edu.tutor.phrases import Phrase

ROUNDS, HAND_SIZE = 3, 6


class Rounds(LayingTask, OneWay):
    """A few rounds, each of which asks for the card that is `hops` away from `start`."""

    problems_per_sitting = 4
    demo_steps = 1

    def __init__(self, level: int, rng: Random, highs: range, hops: list[int]) -> None:
        """`highs` is where the larger of a round's two numbers may lie."""
        super().__init__(level, rng)
        self.top = max(highs[-1], 10)
        self._rounds = []
        way, larger, suits = self.way, shuffled(rng, highs), shuffled(rng, SUITS)
        for high, count, suit in zip(larger, hops, suits, strict=False):
            start = way.start_for(high, count)
            rank, wrong_way = way.after(start, count), way.opposite.after(start, count)
            tempting = [way.after(rank), way.before(rank), wrong_way, *look_alikes([rank])]
            ranks = with_decoys(rng, [rank], tempting, range(1, self.top + 1), HAND_SIZE)
            self._rounds.append((start, Card(rank, suit), ranks))
        self.begin_round()

    def content(self) -> object:
        waiting = [[start, wanted.rank] for start, wanted, _ in self._rounds]
        return sorted([[self.start, self.wanted.rank], *waiting])

    def begin_round(self) -> None:
        """Set out the next question."""
        self.start, self.wanted, ranks = self._rounds.pop()
        self.hops = abs(self.wanted.rank - self.start)
        self.found = False
        self.hand = HeldCards(Card(rank, self.wanted.suit) for rank in ranks)

    @abstractmethod
    def praise(self) -> Phrase:
        """What is said as the right card is laid."""

    @property
    def done(self) -> bool:
        return self.found and not self._rounds

    def put(self, card: Card, place: Card) -> Outcome:
        if card != self.wanted:
            evidence = f"{symbol(card)} for {self.hops} {self.way.comparison} than {self.start}"
            return Wrong(self.ladder_for(card), evidence, self.wanted.rank)
        self.found = True
        self.hand.hold([])
        return Right(self.praise(), card.rank)

    def ladder_for(self, card: Card) -> Ladder:
        """The help for answering with this card."""
        fans = row_from(self.start, card.suit, self.top, self.way.before(self.wanted.rank))
        return ladder_for_misplacement(self.hint(), fans, card, self.wanted, self.wanted)

    def next_tap(self) -> Action:
        return self.tap_towards(self.wanted)

    @property
    def between_questions(self) -> bool:
        return self.found and bool(self._rounds)

    @property
    def pause(self) -> int | None:
        return 1700 if self.between_questions else None

    def tick(self) -> Phrase:
        self.begin_round()
        return self.prompt()
