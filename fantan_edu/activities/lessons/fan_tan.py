"""Lesson 06: take a turn of the full game."""

from random import Random

from fantan_edu.activities.board import (
    Board,
    fans_with,
    place_id,
    place_of,
    placement_evidence,
    symbol,
)
from fantan_edu.activities.catalogue import Maker
from fantan_edu.activities.clues import draw_clue
from fantan_edu.activities.stage import WIDTH, Box, Stage, row_of
from fantan_edu.activities.task import Exercise, Outcome, Right, Task, Wrong
from fantan_edu.engine import SUITS, Card, Hand, Move, Rules
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.diagnosis import counted_aloud, move_ladder, placement_ladder, stuck_ladder
from fantan_edu.tutor.ladder import Ladder, Rung, Slip
from fantan_edu.tutor.phrases import Phrase, say

_TO_LAY = 3


class LayWhatFits(Task):
    """Lay every card that fits, then pass.

    Level 1 has two spread rows. Level 2 has four, one still to be opened. Level 3 is the
    check: one stacked row, so that only counting shows which card goes on which pile.
    """

    skill = Skill.PLAYING
    problems = 5

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        suits = shuffled(rng, SUITS)[: {1: 2, 2: 4, 3: 1}[level]]
        self.rows = "".join(sorted(suits))
        reach = 1 if level == 1 else 2
        started = suits[: 3 if level == 2 else None]
        rows = {suit: (between(rng, 7 - reach, 7), between(rng, 7, 7 + reach)) for suit in started}
        self.fans = after = fans_with(Rules(suits=self.rows), **rows)
        held = []
        for step in range(_TO_LAY):
            opens_a_row = level == 2 and step == 0
            held.append(Card(7, suits[3]) if opens_a_row else pick(rng, sorted(after.open)))
            after = after.lay(held[-1], held[-1])
        too_far = [c for c in after.rules.deck(2) if not after.at(c) and c not in after.open]
        self.hand = Hand(shuffled(rng, held + shuffled(rng, too_far)[:3]))
        self.spots = dict(zip(self.hand, row_of(len(self.hand), 296, 72, 92), strict=True))
        self.chosen: Card | None = None
        self.passed = False

    @property
    def done(self) -> bool:
        return self.passed

    def prompt(self) -> Phrase:
        return say("fan_tan.turn_prompt")

    def draw(self, stage: Stage) -> None:
        stacked = self.level == 3 and self.help.rung < Rung.PICTURE
        top = {1: 60, 2: 14, 3: 70}[self.level]
        board = Board(self.fans, Box(0, top, WIDTH, 296 - 2 * top), stacked=stacked)
        board.draw(stage, arriving=self.spots)
        draw_clue(stage, board, self.help)
        for card in self.hand:
            stage.card(str(card), card, self.spots[card], tap=True, chosen=card == self.chosen)
        stage.button("pass", Box(672, 312, 136, 62), say("common.pass"), "pass")

    def tap(self, target: str) -> Outcome:
        if target == "pass":
            return self._pass()
        place, card = place_of(target), self.chosen
        if place is None:
            self.chosen = Card.parse(target)
            return None
        if card is None:
            return say("common.choose_card")
        self.chosen = None
        if card != place or self.fans.misfit(place):
            evidence = placement_evidence(self.fans, card, place)
            return Wrong(placement_ladder(self.fans, card, place), evidence, card.rank)
        words = counted_aloud(self.fans, card)
        self.fans, self.hand = self.fans.lay(card, place), self.hand.without([card])
        return Right(words, card.rank)

    def next_tap(self) -> str:
        fitting = self._fitting()
        if self.chosen in fitting:
            return place_id(self.chosen)
        named = self.help.ladder and self.help.ladder.clue
        if named and named.card in fitting:
            return str(named.card)
        return str(fitting[0]) if fitting else "pass"

    def hint(self) -> Ladder:
        fitting = self._fitting()
        return move_ladder(self.fans, Move((fitting[0],))) if fitting else stuck_ladder("pass")

    def on_paper(self, stage: Stage) -> Exercise:
        self.draw(stage)
        fans, laid = self.fans, []
        while fitting := [card for card in self.hand if card in fans.open]:
            fans = fans.lay(fitting[0], fitting[0])
            laid.append(symbol(fitting[0]))
        question = (
            "Lay all the cards you can, one after another. Draw a line from each to its place."
        )
        return Exercise(question, f"{', '.join(laid)}. The other cards must wait.", stage)

    def _fitting(self) -> list[Card]:
        return [card for card in self.hand if card in self.fans.open]

    def _pass(self) -> Outcome:
        if fitting := self._fitting():
            ladder = move_ladder(self.fans, Move((fitting[0],)), Slip.ONE_END)
            return Wrong(ladder, f"passed while {symbol(fitting[0])} fitted", fitting[0].rank)
        self.passed, self.chosen = True, None
        return Right(say("fan_tan.turn_done"))


ACTIVITIES: dict[str, Maker] = {"turn": LayWhatFits}
