"""A turn of Domino Tan, where the lead's number takes the place of seven (O3)."""

from dataclasses import replace
from random import Random

from fantan_edu.activities.board import Board, place_id, place_of, placement_evidence, symbol
from fantan_edu.activities.clues import draw_clue
from fantan_edu.activities.stage import WIDTH, Box, Stage, row_of
from fantan_edu.activities.task import Outcome, Right, Task, Wrong
from fantan_edu.engine import SUITS, Card, Fans, Hand, Move, Rules
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.diagnosis import counted_aloud, move_ladder, placement_ladder, stuck_ladder
from fantan_edu.tutor.ladder import Ladder, Rung, Slip
from fantan_edu.tutor.phrases import Phrase, say

_LEADS = {1: (3, 4, 5, 9, 10), 2: (1, 2, 12, 13), 3: (3, 4, 5, 6, 8, 9, 10, 11)}
_ROWS = {1: 2, 2: 3, 3: 1}


class StartAnywhere(Task):
    """Lay every card that fits after someone has led, then pass.

    Level 1 has a lead near the middle. At level 2 it is at or next to an end, where a row stops.
    Both hands hold a seven that opens nothing. Level 3 is the check, on one stacked row.
    """

    skill = Skill.PLAYING
    problems = 4

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        suits = shuffled(rng, SUITS)[: _ROWS[level]]
        self.lead = Card(pick(rng, _LEADS[level]), suits[0])
        empty = Fans.empty(Rules(opening="domino", suits="".join(suits)))
        self.fans = after = empty.lay(self.lead, self.lead)
        held: list[Card] = []
        while len(held) < 3:
            opener = len(suits) > 1 and not held
            # The rows stop short of seven, so that the one in the hand never fits.
            fitting = [card for card in sorted(after.open) if abs(card.rank - 7) > 1 or level == 3]
            held.append(Card(self.lead.rank, suits[1]) if opener else pick(rng, fitting))
            after = after.lay(held[-1], held[-1])
        waiting = [c for c in after.rules.deck(2) if not after.at(c) and c not in after.open]
        waiting = shuffled(rng, waiting)
        sevens = [card for card in waiting if card.rank == 7 and card.suit != suits[0]][:1]
        held += [*sevens, *(card for card in waiting if card not in sevens)][:3]
        self.hand = Hand(shuffled(rng, held))
        self.spots = dict(zip(self.hand, row_of(len(self.hand), 296, 72, 92), strict=True))
        self.chosen: Card | None = None
        self.passed = False

    @property
    def done(self) -> bool:
        return self.passed

    def prompt(self) -> Phrase:
        return say("domino.turn_prompt", lead=self.lead)

    def draw(self, stage: Stage) -> None:
        stacked = self.level == 3 and self.help.rung < Rung.PICTURE
        top = {1: 64, 2: 36, 3: 70}[self.level]
        board = Board(self.fans, Box(0, top, WIDTH, 306 - 2 * top), stacked=stacked)
        board.draw(stage, arriving=self.spots)
        draw_clue(stage, board, self.help)
        stage.text(say("domino.the_lead"), Box(14, 290, 120, 26), 17, ink="soft")
        stage.card("", self.lead, Box(48, 318, 52, 68))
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
        if card == place and card in self.fans.open:
            words = counted_aloud(self.fans, card)
            self.fans, self.hand = self.fans.lay(card, card), self.hand.without([card])
            return Right(words, card.rank)
        ladder = placement_ladder(self.fans, card, place)
        if card.rank == 7 and ladder.slip is Slip.NOT_OPEN:
            ladder = replace(ladder, question=say("domino.seven_question"))
        return Wrong(ladder, placement_evidence(self.fans, card, place), card.rank)

    def next_tap(self) -> str:
        fitting = self._fitting()
        if self.chosen in fitting:
            return place_id(self.chosen)
        clue = self.help.ladder and self.help.ladder.clue
        if clue and clue.card in fitting:
            return str(clue.card)
        return str(fitting[0]) if fitting else "pass"

    def hint(self) -> Ladder:
        fitting = self._fitting()
        return move_ladder(self.fans, Move((fitting[0],))) if fitting else stuck_ladder("pass")

    def _fitting(self) -> list[Card]:
        return [card for card in self.hand if card in self.fans.open]

    def _pass(self) -> Outcome:
        if fitting := self._fitting():
            card = fitting[0]
            ladder = move_ladder(self.fans, Move((card,)), Slip.ONE_END)
            return Wrong(ladder, f"passed while {symbol(card)} fitted", card.rank)
        self.passed, self.chosen = True, None
        return Right(say("domino.turn_done", lead=self.lead.rank))
