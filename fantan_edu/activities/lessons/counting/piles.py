"""The check: one stacked row, where nothing but counting shows which card is next."""

from collections.abc import Sequence
from random import Random

from fantan_edu.activities.board import Board, placement_evidence, symbol
from fantan_edu.activities.clues import draw_clue
from fantan_edu.activities.lessons.counting.laying import (
    PASS,
    SKILLS,
    LayingTask,
    draw_pass,
    way_from,
)
from fantan_edu.activities.lessons.counting.slips import name_of, row_from
from fantan_edu.activities.stage import WIDTH, Box, Stage, row_of
from fantan_edu.activities.task import Outcome, Right, Wrong
from fantan_edu.engine import SUITS, Card, Fans, Move
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.diagnosis import counted_aloud, move_ladder, placement_ladder, stuck_ladder
from fantan_edu.tutor.ladder import Ladder, Rung, Slip
from fantan_edu.tutor.phrases import Phrase, say


class RowTask(LayingTask):
    """Judges cards and passes by the rules of the game."""

    fans: Fans

    @property
    def fitting(self) -> list[Card]:
        """The cards in hand that could be laid now."""
        return [card for card in self.hand if card in self.fans.open]

    def suggested(self) -> Card | None:
        """The card that a hint leads to; None if it is time to pass."""
        return next(iter(self.fitting), None)

    def skill_for(self, place: Card) -> Skill:
        """What laying a card in this place is evidence of."""
        start = self.fans.rules.start
        return Skill.PLAYING if place.rank == start else SKILLS[way_from(start, place.rank)]

    def misplaced(self, card: Card, place: Card) -> Wrong | None:
        """The verdict on a card that does not fit in a place."""
        fans = self.fans
        if card == place and place in fans.open:
            return None
        # A wrong card in an open place is about that place's number; otherwise, the card's own.
        about = place if place in fans.open else card
        ladder, evidence = (
            placement_ladder(fans, card, place),
            placement_evidence(fans, card, place),
        )
        return Wrong(ladder, evidence, about.rank, self.skill_for(about))

    def missed(self) -> Wrong | None:
        """The verdict on passing while a card fits."""
        card = self.suggested()
        if card is None:
            return None
        ladder = move_ladder(self.fans, Move((card,)), Slip.ONE_END)
        return Wrong(ladder, f"passed while {symbol(card)} fitted", card.rank, self.skill_for(card))

    def next_tap(self) -> str:
        clue = self.help.ladder.clue if self.help.ladder else None
        for card in (clue.card if clue else None, self.suggested()):
            if card in self.fitting:
                return self.tap_towards(card)
        return PASS

    def hint(self) -> Ladder:
        card = self.suggested()
        return move_ladder(self.fans, Move((card,))) if card else stuck_ladder("pass")


class Piles(RowTask):
    """Lay the cards that fit. Where they go both ways, the learner ends by passing."""

    problems = 5

    def __init__(
        self, level: int, rng: Random, fans: Fans, held: list[Card], decoys: Sequence[Card] = ()
    ) -> None:
        super().__init__(level, rng)
        self.fans = after = fans
        for card in held:
            after = after.lay(card, card)
        start = fans.rules.start
        self.ways = sorted({way_from(start, card.rank) for card in held if card.rank != start})
        self.pass_owed = len(self.ways) > 1
        far = [card for card in fans.rules.deck(2) if not (after.at(card) or card in after.open)]
        cards = shuffled(rng, [*held, *decoys, *shuffled(rng, far)][:6])
        self.deal(cards, row_of(len(cards), 274, 86, 112, 10, 350 if self.pass_owed else 410))

    @property
    def done(self) -> bool:
        return not (self.fitting or self.pass_owed)

    def prompt(self) -> Phrase:
        if len(self.ways) > 1:
            return say("counting.piles_both")
        return say("counting.piles_one_way", way=name_of(self.ways[0]))

    def draw(self, stage: Stage) -> None:
        board = Board(self.fans, Box(0, 60, WIDTH, 150), stacked=self.help.rung < Rung.PICTURE)
        board.draw(stage, arriving=self.spots)
        if board.stacked:
            for way in self.ways:
                tail, head = (WIDTH / 2 + way * reach for reach in (80, 175))
                stage.arrow((tail, 40), (head, 40 - 12 * way), 0, "gold" if way > 0 else "sky")
        draw_clue(stage, board, self.help)
        self.draw_hand(stage)
        if self.pass_owed:
            draw_pass(stage, Box(690, 282, 110, 96))

    def tap(self, target: str) -> Outcome:
        if target != PASS:
            return super().tap(target)
        self.chosen = None
        if wrong := self.missed():
            return wrong
        self.pass_owed = False
        return Right(say("counting.rest_wait"), skill=Skill.PLAYING)

    def put(self, card: Card, place: Card) -> Outcome:
        if wrong := self.misplaced(card, place):
            return wrong
        words = counted_aloud(self.fans, card)
        self.fans = self.fans.lay(card, card)
        self.hand.remove(card)
        words = words + say("counting.rest_wait") if self.done else words
        return Right(words, card.rank, self.skill_for(card))


def one_way(rng: Random, way: int, top: int) -> tuple[Fans, list[Card]]:
    """A row, and the three cards that carry it on; beyond 10, if the row goes that far."""
    suit, high = pick(rng, SUITS), between(rng, 11 if top > 10 else 4, top)
    start, *ranks = range(high - 3, high + 1)[::way]
    return row_from(start, suit, top), [Card(rank, suit) for rank in ranks]


def both_ways(rng: Random, start: int, top: int) -> tuple[Fans, list[Card]]:
    """A row that may have grown a little, and three cards that carry on its two ends."""
    suit, ups = pick(rng, SUITS), between(rng, 1, 2)
    reach = 2 if top > 10 else 1
    low, high = start - between(rng, 0, reach), start + between(rng, 0, reach)
    ranks = [*range(high + 1, high + 1 + ups), *range(low - 1, low - 4 + ups, -1)]
    return row_from(start, suit, top, low, high), [Card(rank, suit) for rank in ranks]
