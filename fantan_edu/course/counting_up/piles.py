"""The check: one stacked row, where nothing but counting shows which card is next."""

from collections.abc import Sequence
from random import Random

from fantan_edu.course.counting_up.direction import DOWN, UP, Direction, OneWay
from fantan_edu.course.counting_up.slips import row_from
from fantan_edu.engine import SUITS, Card, Fans
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.clues import draw_clue
from fantan_edu.practice.hand import HeldCards
from fantan_edu.practice.laying import PASS, RowTask
from fantan_edu.practice.puzzles import out_of_reach, rows_without_suits
from fantan_edu.practice.task import Outcome, Right, Wrong
from fantan_edu.records.attempts import Skill
from fantan_edu.stage.actions import Action
from fantan_edu.stage.board import Board
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import Phrase, by_shape, say

# The counts that go one way: the largest number, and how many cards are to be laid.
_WITHIN_TEN = [(high, hops) for hops in (3, 4) for high in range(hops + 1, 11)]
_PAST_TEN = [(high, hops) for high in (11, 12, 13) for hops in (5, 4, 3, 2)]


class CountedRows(RowTask):
    """Rows on which each card is evidence of counting up or of counting down."""

    def skill_for(self, place: Card) -> Skill:
        step = self.fans.row.way(self.fans.rules.start, place.rank)
        return {UP.step: UP.skill, DOWN.step: DOWN.skill}.get(step, Skill.PLAYING)

    def misplaced(self, card: Card, place: Card) -> Wrong:
        # A wrong card in an open place is about that place's number; otherwise, the card's own.
        about = place if place in self.fans.open else card
        wrong = super().misplaced(card, place)
        return wrong._replace(number=about.rank, skill=self.skill_for(about))

    def tap(self, action: Action) -> Outcome:
        if action == PASS:
            self.hand.release()  # right or wrong, so that a small child starts afresh
        return super().tap(action)

    def draw_pass(self, stage: Stage, box: Box) -> None:
        """Draw the pass button, as an icon that needs no reading."""
        stage.button(PASS, box, say("Pass"), "pass", fill="sky", radius=24)


class Piles(CountedRows):
    """A stacked row for the cards that fit. Where they go both ways, it ends with a pass."""

    problems_per_sitting = 5
    always_both_ways = False

    def __init__(
        self, level: int, rng: Random, fans: Fans, held: list[Card], decoys: Sequence[Card] = ()
    ) -> None:
        super().__init__(level, rng)
        self.fans = after = fans
        self._to_lay = held
        for card in held:
            after = after.lay(card, card)
        needed = [self.skill_for(card) for card in held]
        self.ways = [way for way in (DOWN, UP) if self.always_both_ways or way.skill in needed]
        self.must_pass = len(self.ways) > 1
        cards = shuffled(rng, [*held, *decoys, *shuffled(rng, out_of_reach(after))][:6])
        self.hand = HeldCards(cards)

    def content(self) -> object:
        return rows_without_suits(self.fans, self._to_lay)

    @property
    def done(self) -> bool:
        return not (self.fitting or self.must_pass)

    def prompt(self) -> Phrase:
        if len(self.ways) > 1:
            return say("Lay every card that fits. Then tap the blue button.")
        return self.ways[0].phrase(
            by_shape(
                say("Count up. Put the next cards under the arrow."),
                say("Count up. Put the next cards by the arrow."),
            ),
            by_shape(
                say("Count down. Put the next cards under the arrow."),
                say("Count down. Put the next cards by the arrow."),
            ),
        )

    def draw(self, stage: Stage) -> None:
        if stage.tall:
            figure, hand, _ = stage.regions(hand=150)
        else:
            figure, hand, _ = stage.regions(hand=130)
            figure = figure.centred(figure.w, 150)
        hand, pad = hand.inset(8, 4).split_across(None, 110 if len(self.ways) > 1 else 0)
        self.hand.lay_out(hand, 86, 112, gap=stage.pick(10, 5))
        board = Board(self.fans, figure, stacked=not self.help.shows_picture, tall=stage.tall)
        board.draw(stage, arriving=self.hand.spots)
        if board.stacked:
            for way in self.ways:
                _draw_way(stage, figure, way)
        draw_clue(stage, board, self.help)
        self.hand.draw(stage)
        if self.must_pass:
            self.draw_pass(stage, pad.centred(104, 96))

    def pass_turn(self) -> Outcome:
        self.must_pass = False
        return Right(say("Well done! The other cards must wait."), skill=Skill.PLAYING)

    def lay(self, card: Card, words: Phrase) -> Phrase:
        words = super().lay(card, words)
        return words + say("Well done! The other cards must wait.") if self.done else words


class Check(Piles, OneWay):
    """A count from any card up to 10; then up to 13, or in lesson 04 both ways from seven.

    Level 3 is level 2 with jack, queen and king.
    """

    def __init__(self, level: int, rng: Random) -> None:
        if level == 1:
            fans, held = _one_way(rng, self.way, top=10)
        elif self.way == UP:
            fans, held = _one_way(rng, UP, top=13)
        else:
            fans, held = both_ways(rng, start=7, top=13)
        super().__init__(level, rng, fans, held)
        self.faces = "standard" if level == 3 else "learner"


def _draw_way(stage: Stage, figure: Box, way: Direction) -> None:
    """An arrow by the pile that counts one way."""
    near, far = 80 * way.step, 175 * way.step
    if stage.tall:
        x = figure.cx + 84
        stage.arrow((x, figure.cy - near), (x, figure.cy - far), 0, way.colour)
    else:
        y = figure.y - 20
        stage.arrow((figure.cx + near, y), (figure.cx + far, y - 12 * way.step), 0, way.colour)


def _one_way(rng: Random, way: Direction, top: int) -> tuple[Fans, list[Card]]:
    """A row, and the few cards that carry it on; beyond 10, if the row goes that far."""
    suit = pick(rng, SUITS)
    high, hops = pick(rng, _PAST_TEN if top > 10 else _WITHIN_TEN)
    start = way.start_for(high, hops)
    return row_from(start, suit, top), [Card(rank, suit) for rank in way.route(start, hops)]


def both_ways(rng: Random, start: int, top: int) -> tuple[Fans, list[Card]]:
    """A row that may have grown a little, and three cards that carry on its two ends."""
    suit, ups = pick(rng, SUITS), between(rng, 1, 2)
    below = 2 if top > 10 else 1  # so that some card is always left to wait
    low, high = start - between(rng, 0, below), start + between(rng, 0, 2)
    ranks = UP.route(high, ups) + DOWN.route(low, 3 - ups)
    return row_from(start, suit, top, low, high), [Card(rank, suit) for rank in ranks]
