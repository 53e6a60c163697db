"""Work out a face-down card on the staircase; the frog then hops there to check."""

from random import Random

from fantan_edu.course.counting_up.rounds import ROUNDS, Rounds
from fantan_edu.course.counting_up.slips import draw_misread_card
from fantan_edu.course.counting_up.stairs import Stairs, hand_region, misread_region
from fantan_edu.engine import Card
from fantan_edu.engine.chance import between
from fantan_edu.stage.actions import Place
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, by_shape, say, say_plural


class Hidden(Rounds):
    """A card between two that show; two hops from one; then three or four, up to 13."""

    def __init__(self, level: int, rng: Random) -> None:
        highs = {1: range(3, 10), 2: range(3, 11), 3: range(7, 14)}[level]
        hops = [between(rng, 3, 4) if level == 3 else level for _ in range(ROUNDS)]
        super().__init__(level, rng, highs, hops)

    def begin_round(self) -> None:
        super().begin_round()
        self.frog = self.start

    def prompt(self) -> Phrase:
        return by_shape(
            say("Frog is on {number}. Which card hides under the flag?"),
            say("Frog is on {number}. Which card hides by the flag?"),
            number=self.start,
        )

    def praise(self) -> Phrase:
        return say("Say it with Frog: {number} …", number=self.start)

    def draw(self, stage: Stage) -> None:
        stairs, wanted = Stairs.on(stage, self.top), self.wanted
        helping = self.help.shows_picture
        stairs.draw(stage)
        turned = self._turned()
        for rank in range(1, self.top + 1):
            card, box = Card(rank, wanted.suit), stairs.spot(rank)
            if card != wanted and rank in turned:
                stairs.draw_card(stage, "", card)
            elif card != wanted:
                stairs.draw_back(stage, box.inset(2), effect="faint")
            elif self.found:
                stairs.draw_card(stage, card, card)
            else:
                label = self.way.phrase(
                    say_plural(
                        "the hidden card, {count} hop up", "the hidden card, {count} hops up"
                    ),
                    say_plural(
                        "the hidden card, {count} hop down", "the hidden card, {count} hops down"
                    ),
                    count=self.hops,
                )
                stage.place(Place(card), box.inset(-2), label, fill="gold", radius=13)
                stairs.draw_back(stage, box.inset(4), label="")
        stairs.draw_hops(stage, self.start, wanted.rank if helping else self.frog)
        if self.frog != wanted.rank:
            stairs.draw_flag(stage, wanted.rank)
        stairs.draw_frog(stage, self.frog, self.way)
        self.hand.lay_out(hand_region(stage), 76, 99, gap=stage.pick(6, 3))
        self.hand.draw(stage)
        if helping and not draw_misread_card(stage, self.help, misread_region(stage)):
            stairs.draw_neighbours(stage, self.way.before(wanted.rank), wanted.rank)

    def _turned(self) -> list[int]:
        """The ranks that lie face up: those hopped to, or all the way once help is given."""
        hops = self.hops if self.help.shows_picture else abs(self.frog - self.start)
        turned = [self.start, *self.way.route(self.start, hops)]
        if self.level == 1:
            turned.append(self.way.after(self.wanted.rank))
        return turned

    def hint(self) -> Ladder:
        path = [self.start, *self.way.route(self.start, self.hops - 1)]
        return Ladder(
            self.way.phrase(
                say("Count up from {number}. What do you say at the flag?"),
                say("Count down from {number}. What do you say at the flag?"),
                number=self.start,
            ),
            say("Follow the hops: | {numbers} …", numbers=path),
            say("{end} … {number}! The {number} goes here.", end=path, number=self.wanted.rank),
        )

    def ladder_for(self, card: Card) -> Ladder:
        # Saying the frog's own number on the first hop leaves the count one short.
        if self.hops > 1 and card.rank == self.way.before(self.wanted.rank):
            question = say(
                "Frog is on {number} already. Where does the first hop land?", number=self.start
            )
            return self.hint().asking(question, Slip.COUNTS_START)
        return super().ladder_for(card)

    @property
    def between_questions(self) -> bool:
        return super().between_questions and self.frog == self.wanted.rank

    @property
    def pause(self) -> int | None:
        return 750 if self.found and self.frog != self.wanted.rank else super().pause

    def tick(self) -> Phrase:
        if self.frog == self.wanted.rank:
            return super().tick()
        self.frog = self.way.after(self.frog)
        if self.frog == self.wanted.rank:
            return say("{number}! You found it.", number=self.frog)
        return say("{number} …", number=self.frog)
