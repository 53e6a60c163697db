"""Work out a face-down card on the staircase; the frog then hops there to check."""

from dataclasses import replace
from random import Random

from fantan_edu.activities.board import place_id
from fantan_edu.activities.lessons.counting.rounds import HAND_SIZE, ROUNDS, Rounds
from fantan_edu.activities.lessons.counting.slips import direction, draw_misread_card, name_of
from fantan_edu.activities.lessons.counting.stairs import MISREAD_BOX, Stairs, hand_boxes
from fantan_edu.activities.stage import Stage
from fantan_edu.engine import Card
from fantan_edu.engine.chance import between
from fantan_edu.tutor.ladder import Ladder, Rung, Slip
from fantan_edu.tutor.phrases import Phrase, say


class Hidden(Rounds):
    """The card lies between two that show; two hops from one; then three or four, up to 13."""

    hand_boxes = hand_boxes(HAND_SIZE)

    def __init__(self, level: int, rng: Random) -> None:
        highs = {1: range(3, 10), 2: range(3, 11), 3: range(7, 14)}[level]
        hops = [between(rng, 3, 4) if level == 3 else level for _ in range(ROUNDS)]
        super().__init__(level, rng, highs, hops)
        self.stairs = Stairs(self.top)

    def begin_round(self) -> None:
        super().begin_round()
        self.frog = self.start

    def prompt(self) -> Phrase:
        return say("counting.hidden_prompt", number=self.start)

    def praise(self) -> Phrase:
        return say("counting.recite", number=self.start)

    def draw(self, stage: Stage) -> None:
        stairs, wanted = self.stairs, self.wanted
        helping = self.help.rung >= Rung.PICTURE
        stairs.draw(stage)
        turned = [*range(self.start, wanted.rank if helping else self.frog + self.way, self.way)]
        turned += [wanted.rank + self.way] * (self.level == 1)
        for rank in range(1, self.top + 1):
            card, box = Card(rank, wanted.suit), stairs.spot(rank)
            if card != wanted:
                stage.card("", card if rank in turned else None, box.inset(2),
                           effect="" if rank in turned else "faint")  # fmt: skip
            elif self.found:
                stage.card(str(card), card, box.inset(2))
            else:
                label = say("counting.hidden_place", hops=self.hops, way=direction(self.way))
                stage.place(place_id(card), box.inset(-2), label, fill="gold", radius=13)
                stage.card("", None, box.inset(4), label="")
        stairs.draw_hops(stage, self.start, wanted.rank if helping else self.frog)
        if self.frog != wanted.rank:
            stairs.draw_flag(stage, wanted.rank)
        stairs.draw_frog(stage, self.frog, self.way)
        self.draw_hand(stage)
        if helping and not draw_misread_card(stage, self.help, MISREAD_BOX):
            stairs.draw_neighbours(stage, wanted.rank - self.way, wanted.rank)

    def hint(self) -> Ladder:
        path = list(range(self.start, self.wanted.rank, self.way))
        return Ladder(
            say("counting.hidden_question", way=name_of(self.way), number=self.start),
            say("counting.hidden_picture", numbers=path),
            say("counting.goes_here", end=path, number=self.wanted.rank),
        )

    def ladder_for(self, card: Card) -> Ladder:
        ladder = super().ladder_for(card)
        # Saying the frog's own number on the first hop leaves the count one short.
        if self.hops > 1 and card.rank == self.wanted.rank - self.way:
            question = say("counting.counts_start", number=self.start)
            return replace(self.hint(), question=question, slip=Slip.COUNTS_START)
        return ladder

    @property
    def pause(self) -> int | None:
        return 750 if self.found and self.frog != self.wanted.rank else super().pause

    def tick(self) -> Phrase:
        if self.frog == self.wanted.rank:
            return super().tick()
        self.frog += self.way
        key = "counting.found" if self.frog == self.wanted.rank else "counting.and_on"
        return say(key, number=self.frog)
