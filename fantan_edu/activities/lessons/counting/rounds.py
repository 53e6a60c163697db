"""A problem made of three short questions, each answered by one card."""

from abc import abstractmethod
from random import Random
from typing import ClassVar

from fantan_edu.activities.board import symbol
from fantan_edu.activities.lessons.counting.laying import UP, LayingTask, look_alikes, with_decoys
from fantan_edu.activities.lessons.counting.slips import diagnosed, row_from
from fantan_edu.activities.stage import Box
from fantan_edu.activities.task import Outcome, Right, Wrong
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import shuffled
from fantan_edu.tutor.ladder import Ladder
from fantan_edu.tutor.phrases import Phrase

ROUNDS, HAND_SIZE = 3, 6


class Rounds(LayingTask):
    """Each round asks for the card that is `hops` away from `start`."""

    way: ClassVar[int]
    problems = 4
    demo_steps = 1
    hand_boxes: ClassVar[list[Box]]

    def __init__(self, level: int, rng: Random, highs: range, hops: list[int]) -> None:
        """`highs` is where the larger of a round's two numbers may lie."""
        super().__init__(level, rng)
        self.top = max(highs[-1], 10)
        self._rounds = []
        for high, count, suit in zip(
            shuffled(rng, highs), hops, shuffled(rng, SUITS), strict=False
        ):
            start, rank = (high - count, high)[:: self.way]
            tempting = [rank + self.way, rank - self.way, 2 * start - rank, *look_alikes([rank])]
            ranks = with_decoys(rng, [rank], tempting, range(1, self.top + 1), HAND_SIZE)
            self._rounds.append((start, Card(rank, suit), ranks))
        self.begin_round()

    def begin_round(self) -> None:
        """Set out the next question."""
        self.start, self.wanted, ranks = self._rounds.pop()
        self.hops = abs(self.wanted.rank - self.start)
        self.found = False
        self.deal((Card(rank, self.wanted.suit) for rank in ranks), self.hand_boxes)

    @abstractmethod
    def praise(self) -> Phrase:
        """What is said as the right card is laid."""

    @property
    def done(self) -> bool:
        return self.found and not self._rounds

    def put(self, card: Card, place: Card) -> Outcome:
        if card != self.wanted:
            more = "more" if self.way == UP else "less"
            evidence = f"{symbol(card)} for {self.hops} {more} than {self.start}"
            return Wrong(self.ladder_for(card), evidence, self.wanted.rank)
        self.found, self.hand = True, []
        return Right(self.praise(), card.rank)

    def ladder_for(self, card: Card) -> Ladder:
        """The help for answering with this card."""
        fans = row_from(self.start, card.suit, self.top, self.wanted.rank - self.way)
        return diagnosed(self.hint(), fans, card, self.wanted, self.wanted)

    def next_tap(self) -> str:
        return self.tap_towards(self.wanted)

    @property
    def pause(self) -> int | None:
        return 1700 if self.found and self._rounds else None

    def tick(self) -> Phrase:
        self.begin_round()
        return self.prompt()
