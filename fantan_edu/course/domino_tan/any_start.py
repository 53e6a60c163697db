"""A turn of Domino Tan, where the lead's number takes the place of seven (O3)."""

from random import Random

from fantan_edu.engine import SUITS, Card, Fans, Rules
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.practice.laying import LayAllThenPass
from fantan_edu.practice.puzzles import out_of_reach, rows_without_suits
from fantan_edu.practice.task import Wrong
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Slip
from fantan_edu.tutor.phrases import Phrase, by_shape, say

_LEADS = {1: (3, 4, 5, 9, 10), 2: (1, 2, 12, 13), 3: (3, 4, 5, 6, 8, 9, 10, 11)}
_ROWS = {1: 2, 2: 3, 3: 1}


class StartAnywhere(LayAllThenPass):
    """A turn after someone has led.

    Level 1 has a lead near the middle. At level 2 it is at or next to an end, where a row stops.
    Both hands hold a seven that opens nothing. Level 3 is the check, on one stacked row.
    """

    margins = (60, 30, 70)
    problems_per_sitting = 4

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
            fitting = [c for c in sorted(after.open) if level == 3 or fans.row.hops(7, c.rank) > 1]
            held.append(Card(self.lead.rank, suits[1]) if opener else pick(rng, fitting))
            after = after.lay(held[-1], held[-1])
        self._going_down = rows_without_suits(fans, held)
        waiting = shuffled(rng, out_of_reach(after))
        sevens = [card for card in waiting if card.rank == 7 and card.suit != suits[0]][:1]
        held += [*sevens, *(card for card in waiting if card not in sevens)][:3]
        self.set_out(fans, shuffled(rng, held))
        self.closing_words = by_shape(
            say("Yes! In this deal, every row starts from {lead}."),
            say("Yes! In this deal, every column starts from {lead}."),
            lead=self.lead.rank,
        )

    def prompt(self) -> Phrase:
        # Translators: The lead is the first card laid. {lead} is its name.
        return say("The lead was {lead}. Lay every card that fits, then tap Pass.", lead=self.lead)

    def content(self) -> object:
        return self._going_down

    def draw_reminder(self, stage: Stage, region: Box) -> None:
        if stage.tall:
            card, title = region.inset(4, 2).split_across(40, None)
        else:
            title, card = region.inset(4).split_down(22, None, gap=2)
        stage.text(say("The lead"), title, stage.pick(17, 15), ink="soft")
        stage.card("", self.lead, card.centred(52, 68))

    def misplaced(self, card: Card, place: Card) -> Wrong:
        wrong = super().misplaced(card, place)
        if card.rank == 7 and wrong.ladder.slip is Slip.NOT_OPEN:
            ladder = wrong.ladder.asking(
                by_shape(
                    say(
                        "A 7 opens a row in Fan Tan. But this is Domino Tan! Which number was led?"
                    ),
                    say(
                        "A 7 opens a column in Fan Tan. But this is Domino Tan! "
                        "Which number was led?"
                    ),
                ),
                Slip.SEVEN_OPENS,
            )
            return wrong._replace(ladder=ladder)
        return wrong
