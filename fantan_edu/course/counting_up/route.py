"""Lay the cards that a frog needs to hop along the staircase."""

from abc import abstractmethod
from random import Random

from fantan_edu.course.counting_up.decoys import look_alikes, with_decoys
from fantan_edu.course.counting_up.direction import DOWN, UP, Direction, way_from
from fantan_edu.course.counting_up.slips import draw_misread_card, ladder_for_misplacement, row_from
from fantan_edu.course.counting_up.stairs import Stairs, hand_region, misread_region
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import pick
from fantan_edu.practice.hand import HeldCards
from fantan_edu.practice.laying import LayingTask
from fantan_edu.practice.task import Outcome, Right, Wrong
from fantan_edu.stage.actions import Action, Place
from fantan_edu.stage.board import placement_evidence
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.diagnosis import counted_aloud
from fantan_edu.tutor.ladder import Ladder
from fantan_edu.tutor.phrases import Phrase, Suit, say, say_plural


class StairTask(LayingTask):
    """A route whose ranks are laid in order; then the frogs hop it again, counting aloud."""

    problems_per_sitting = 5
    demo_steps = 3

    def __init__(self, level: int, rng: Random, top: int, start: int, route: list[int]) -> None:
        super().__init__(level, rng)
        self.top, self.start, self.route = top, start, route
        self.suit = pick(rng, SUITS)
        self.direction_of_each_hop = [way_from(start, rank) for rank in route]
        self.frog_directions = [way for way in (DOWN, UP) if way in self.direction_of_each_hop]
        self.hops = len(route) // len(self.frog_directions)
        self.fans = row_from(start, self.suit, top)
        self.laid = 0
        self.recited = -1  # hops said again at the end; -1 until that begins
        tempting = [self.direction_of_each_hop[0].before(start), *look_alikes(route)]
        if 13 in route:
            tempting.append(1)  # an ace, as if it came after the king
        spare = [rank for rank in range(1, top + 1) if rank != start]
        ranks = with_decoys(rng, route, tempting, spare, min(len(route) + 2, 6))
        self.hand = HeldCards(Card(rank, self.suit) for rank in ranks)

    @abstractmethod
    def recital(self) -> Phrase:
        """What is said as the frogs make hop number `recited` again."""

    def content(self) -> object:
        return [self.start, *self.route]

    @property
    def wanted(self) -> Card:
        """The card to lay next."""
        return Card(self.route[self.laid], self.suit)

    @property
    def heading(self) -> Direction:
        """The direction of the next hop."""
        return self.direction_of_each_hop[self.laid]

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
            return say("Yes!")
        way = self.heading
        question = way.phrase(
            say("What comes after {number}?"),
            say("What comes before {number}?"),
            number=self._end(way),
        )
        turning = self.laid == 0 or self.direction_of_each_hop[self.laid - 1] != way
        if not turning:
            return question
        # Translators: Frog hops up or down a staircase of cards.
        return way.phrase(say("Hop up to the flag."), say("Hop down to the flag.")) + question

    def draw(self, stage: Stage) -> None:
        stairs = Stairs.on(stage, self.top)
        self.draw_stairs(stage, stairs)
        self.hand.lay_out(hand_region(stage), 76, 99, gap=stage.pick(6, 3))
        self.hand.draw(stage)
        if self.all_laid or not self.help.shows_picture:
            return
        if not draw_misread_card(stage, self.help, misread_region(stage)):
            stairs.draw_neighbours(stage, self._end(self.heading), self.wanted.rank)

    def draw_stairs(self, stage: Stage, stairs: Stairs) -> None:
        """Draw the steps with their cards, hops, flag and frogs."""
        stairs.draw(stage)
        for rank in range(1, stairs.top + 1):
            card = Card(rank, self.suit)
            if self.fans.at(card):
                stairs.draw_card(stage, card, card)
            else:
                label = say("{suit}, place {number}, empty", suit=Suit(self.suit), number=rank)
                stage.place(Place(card), stairs.spot(rank), label, tap=not self.all_laid)
        if not self.all_laid:
            stairs.draw_flag(stage, self._flag_rank())
        if self.hops_shown:
            for way in self.frog_directions:
                stairs.draw_hops(stage, self.start, self._frog_rank(way))
        sharing = len(self.frog_directions) > 1 and self._frog_rank(UP) == self._frog_rank(DOWN)
        for way in self.frog_directions:
            stairs.draw_frog(stage, self._frog_rank(way), way, 18 * way.step if sharing else 0)

    def put(self, card: Card, place: Card) -> Outcome:
        wanted, skill = self.wanted, self.heading.skill
        if not card == place == wanted:
            ladder = ladder_for_misplacement(self.hint(), self.fans, card, place, wanted)
            return Wrong(ladder, placement_evidence(self.fans, card, place), wanted.rank, skill)
        words = counted_aloud(self.fans, card)
        self.fans = self.fans.lay(card, place)
        self.hand.remove(card)
        self.laid += 1
        if self.all_laid:
            self.hand.hold([])
        return Right(words, card.rank, skill)

    def next_tap(self) -> Action:
        return self.tap_towards(self.wanted)

    def hint(self) -> Ladder:
        way, end = self.heading, self._end(self.heading)
        return Ladder(
            way.phrase(
                say("Count up: {number} … what is next?"),
                say("Count down: {number} … what is next?"),
                number=end,
            ),
            way.phrase(
                say_plural(
                    "{count} block, and one more. Count the next step.",
                    "{count} blocks, and one more. Count the next step.",
                ),
                # Translators: The next stair is one block lower than the stair numbered {count}.
                say("One block less than {count}. Count the next step."),
                count=end,
            ),
            # Translators: {end} is the number, or the list of numbers, said before {number}.
            say("{end} … {number}! The {number} goes here.", end=end, number=self.wanted.rank),
        )

    @property
    def pause(self) -> int | None:
        if not self.done or self.recited == self.hops:
            return None
        return 1100 if self.recited < 0 else 750

    def tick(self) -> Phrase:
        self.recited += 1
        return (
            self.recital()
            if self.recited
            else say("Say it with Frog: {number} …", number=self.start)
        )

    def _end(self, way: Direction) -> int:
        low, high = self.fans.ends(self.suit) or (self.start, self.start)
        return high if way == UP else low

    def _frog_rank(self, way: Direction) -> int:
        return self._end(way) if self.recited < 0 else way.after(self.start, self.recited)

    def _flag_rank(self) -> int:
        """The last rank before the route turns round or ends."""
        rank = self.wanted.rank
        for later in self.route[self.laid + 1 :]:
            if later != self.heading.after(rank):
                break
            rank = later
        return rank
