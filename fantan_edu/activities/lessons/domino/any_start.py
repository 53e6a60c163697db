"""A turn of Domino Tan, where the lead's number takes the place of seven (O3)."""

from dataclasses import replace
from random import Random

from fantan_edu.activities.laying import LayAllThenPass
from fantan_edu.activities.stage import Box, Stage
from fantan_edu.engine import SUITS, Card, Fans, Rules
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, say

_LEADS = {1: (3, 4, 5, 9, 10), 2: (1, 2, 12, 13), 3: (3, 4, 5, 6, 8, 9, 10, 11)}
_ROWS = {1: 2, 2: 3, 3: 1}


class StartAnywhere(LayAllThenPass):
    """Lay every card that fits after someone has led, then pass.

    Level 1 has a lead near the middle. At level 2 it is at or next to an end, where a row stops.
    Both hands hold a seven that opens nothing. Level 3 is the check, on one stacked row.
    """

    margins = (60, 30, 70)
    problems = 4

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        suits = shuffled(rng, SUITS)[: _ROWS[level]]
        self.lead = Card(pick(rng, _LEADS[level]), suits[0])
        empty = Fans.empty(Rules(opening="domino", suits="".join(suits)))
        fans = after = empty.lay(self.lead, self.lead)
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
        self.set_out(fans, shuffled(rng, held))

    def prompt(self) -> Phrase:
        return say("domino.turn_prompt", lead=self.lead)

    def closing_words(self) -> Phrase:
        return say("domino.turn_done", lead=self.lead.rank)

    def draw(self, stage: Stage) -> None:
        super().draw(stage)
        stage.text(say("domino.the_lead"), Box(14, 290, 120, 26), 17, ink="soft")
        stage.card("", self.lead, Box(48, 318, 52, 68))

    def misplaced(self, card: Card, place: Card) -> Ladder:
        ladder = super().misplaced(card, place)
        if card.rank == 7 and ladder.slip is Slip.NOT_OPEN:
            return replace(ladder, question=say("domino.seven_question"))
        return ladder
