"""Lay the cards that a frog needs to hop along the staircase."""

from abc import abstractmethod
from random import Random

from fantan_edu.activities.board import place_id, placement_evidence
from fantan_edu.activities.lessons.counting.laying import (
    SKILLS,
    UP,
    LayingTask,
    look_alikes,
    way_from,
    with_decoys,
)
from fantan_edu.activities.lessons.counting.slips import (
    diagnosed,
    direction,
    draw_misread_card,
    name_of,
    row_from,
    what_next,
)
from fantan_edu.activities.lessons.counting.stairs import MISREAD_BOX, Stairs, hand_boxes
from fantan_edu.activities.stage import Stage
from fantan_edu.activities.task import Outcome, Right, Wrong
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import pick
from fantan_edu.tutor.diagnosis import counted_aloud
from fantan_edu.tutor.ladder import Ladder, Rung
from fantan_edu.tutor.phrases import Phrase, Suit, say


class StairTask(LayingTask):
    """Lay the ranks of `route` in order; then the frogs hop it again, counting aloud."""

    problems = 5
    demo_steps = 3

    def __init__(self, level: int, rng: Random, top: int, start: int, route: list[int]) -> None:
        super().__init__(level, rng)
        self.stairs, self.start, self.route = Stairs(top), start, route
        self.suit = pick(rng, SUITS)
        self.ways = sorted({way_from(start, rank) for rank in route})
        self.hops = len(route) // len(self.ways)
        self.fans = row_from(start, self.suit, top)
        self.laid = 0
        self.recited = -1  # hops said again at the end; -1 until that begins
        tempting = [2 * start - route[0], *look_alikes(route), *[1] * (13 in route)]
        spare = [rank for rank in range(1, top + 1) if rank != start]
        ranks = with_decoys(rng, route, tempting, spare, min(len(route) + 2, 6))
        self.deal((Card(rank, self.suit) for rank in ranks), hand_boxes(len(ranks)))

    @abstractmethod
    def recital(self) -> Phrase:
        """What is said as the frogs make hop number `recited` again."""

    @property
    def wanted(self) -> Card:
        """The card to lay next."""
        return Card(self.route[self.laid], self.suit)

    @property
    def heading(self) -> int:
        """The way of the hop in hand."""
        return way_from(self.start, self.wanted.rank)

    @property
    def all_laid(self) -> bool:
        return self.laid == len(self.route)

    @property
    def done(self) -> bool:
        return self.all_laid

    @property
    def hops_shown(self) -> bool:
        return True

    def prompt(self) -> Phrase:
        if self.all_laid:
            return say("common.yes")
        way = self.heading
        question = what_next(self._end(way), way)
        turning = self.laid == 0 or way_from(self.start, self.route[self.laid - 1]) != way
        return say("counting.hop", way=direction(way)) + question if turning else question

    def draw(self, stage: Stage) -> None:
        self.draw_stairs(stage, self.stairs)
        self.draw_hand(stage)
        if self.all_laid or self.help.rung < Rung.PICTURE:
            return
        if not draw_misread_card(stage, self.help, MISREAD_BOX):
            self.stairs.draw_neighbours(stage, self._end(self.heading), self.wanted.rank)

    def draw_stairs(self, stage: Stage, stairs: Stairs) -> None:
        """Draw the steps with their cards, hops, flag and frogs."""
        stairs.draw(stage)
        for rank in range(1, stairs.top + 1):
            card = Card(rank, self.suit)
            if self.fans.at(card):
                stage.card(str(card), card, stairs.spot(rank).inset(2))
            else:
                label = say("common.place", suit=Suit(self.suit), number=rank)
                stage.place(place_id(card), stairs.spot(rank), label, tap=not self.all_laid)
        if not self.all_laid:
            stairs.draw_flag(stage, self._flag())
        perches = {way: self._perch(way) for way in self.ways}
        if self.hops_shown:
            for rank in perches.values():
                stairs.draw_hops(stage, self.start, rank)
        for way, rank in perches.items():
            stairs.draw_frog(stage, rank, way, 18 * way * (perches.get(-way) == rank))

    def put(self, card: Card, place: Card) -> Outcome:
        wanted, skill = self.wanted, SKILLS[self.heading]
        if not card == place == wanted:
            ladder = diagnosed(self.hint(), self.fans, card, place, wanted)
            return Wrong(ladder, placement_evidence(self.fans, card, place), wanted.rank, skill)
        words = counted_aloud(self.fans, card)
        self.fans = self.fans.lay(card, card)
        self.hand.remove(card)
        self.laid += 1
        if self.all_laid:
            self.hand = []
        return Right(words, card.rank, skill)

    def next_tap(self) -> str:
        return self.tap_towards(self.wanted)

    def hint(self) -> Ladder:
        way, end = self.heading, self._end(self.heading)
        return Ladder(
            say("counting.count_on", way=name_of(way), number=end),
            say("counting.block_more" if way == UP else "counting.block_less", number=end),
            say("counting.goes_here", end=end, number=self.wanted.rank),
        )

    @property
    def pause(self) -> int | None:
        if not self.done or self.recited == self.hops:
            return None
        return 1100 if self.recited < 0 else 750

    def tick(self) -> Phrase:
        self.recited += 1
        return self.recital() if self.recited else say("counting.recite", number=self.start)

    def _end(self, way: int) -> int:
        low, high = self.fans.ends(self.suit) or (self.start, self.start)
        return high if way == UP else low

    def _perch(self, way: int) -> int:
        return self._end(way) if self.recited < 0 else self.start + way * self.recited

    def _flag(self) -> int:
        """The last rank before the route turns round or ends."""
        rank = self.wanted.rank
        for later in self.route[self.laid + 1 :]:
            if later != rank + self.heading:
                break
            rank = later
        return rank
