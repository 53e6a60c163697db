"""Match cards that show no number to their numerals."""

from itertools import combinations
from random import Random

from fantan_edu.art.glyphs import LETTERS
from fantan_edu.course.card_order.reading import (
    draw_counted_pips,
    draw_letter_key,
    misreading,
    stands_for,
)
from fantan_edu.course.sorting_by_suit.first_cards import (
    CardsToPlaces,
    count_to,
    numeral_svg,
    place_at,
)
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.practice.task import Right, Wrong
from fantan_edu.stage.board import symbol
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Clue, Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, say, say_plural


class MatchNumerals(CardsToPlaces):
    """Pips from 1 to 5, then from 4 to 10 with both 6 and 9, then the cards with letters.

    There are always five numerals, and some may be left without a card.
    """

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        if level == 1:
            ranks = [1, 2, 3, 4, 5]
        elif level == 2:
            ranks = shuffled(rng, [6, 9, *shuffled(rng, (4, 5, 7, 8, 10))[:3]])
        else:
            ranks, self.faces = shuffled(rng, [*LETTERS, 10]), "standard"
        self.numerals = ranks
        self.matched: list[Card] = []
        dealt = ranks if level == 2 else pick(rng, _some_of(ranks))
        self.scatter(rng, [Card(rank, pick(rng, SUITS)) for rank in dealt])
        if level == 2 and pick(rng, (False, True)):
            self.loose.remove(pick(rng, [card for card in self.loose if card.rank not in (6, 9)]))

    def content(self) -> object:
        return sorted(card.rank for card in self.loose)

    def prompt(self) -> Phrase:
        return (
            say("Letters are numbers too. Give each card its number.")
            if self.level == 3
            else say("Give each card its number.")
        )

    def home(self, card: Card) -> int:
        return card.rank

    def put(self, card: Card, place: int) -> Right | Wrong:
        if card.rank != place:
            shown = symbol(card) if self.level == 3 else f"{card.rank} pips"
            slip = Slip.CONVENTION if self._lettered(card) else misreading(card.rank, place)
            return Wrong(self._ladder(card, slip), f"matched {shown} to {place}", card.rank)
        self.matched.append(card)
        words = (
            stands_for(place)
            if self._lettered(card)
            else say_plural("Yes, {count} shape!", "Yes, {count} shapes!", count=place)
        )
        return Right(words, place)

    def hint(self) -> Ladder:
        return self._ladder(self.in_hand)

    def regions(self, stage: Stage) -> tuple[dict[int, Box], Box]:
        figure, jumble = stage.box.inset(8, 5).split_down(None, stage.pick(154, 226), gap=10)
        boxes = figure.grid(len(self.numerals), *stage.pick((140, 222, 14), (110, 174, 6)))
        return dict(zip(self.numerals, boxes, strict=True)), jumble

    def draw(self, stage: Stage) -> None:
        taken, numbered = {card.rank: card for card in self.matched}, self.level == 3
        places = self.lay_out(stage)
        for rank, box in places.items():
            label = say("The number {number}", number=rank)
            stage.place(place_at(rank), box, label, radius=20, tap=rank not in taken)
        for rank, box in places.items():
            numeral, room = box.inset(8).split_down(0.34 * box.h, None, gap=6)
            art = numeral_svg(rank, dotted=self.help.shows_picture and not numbered)
            fill = "gold" if rank in taken else "white"
            stage.picture(art, numeral.centred(76, 76), fill=fill, radius=16)
            if card := taken.get(rank):
                stage.card(card, card, room.centred(96, 125), numbered=numbered)
        self.draw_jumble(stage, numbered=numbered)
        if self.help.shows_picture:
            self._draw_picture(stage, self.focus, max(box.bottom for box in places.values()))

    def _draw_picture(self, stage: Stage, card: Card, foot: float) -> None:
        """A panel above the card, which leaves the numerals in sight."""
        spot, lettered = self.loose.spots[card], self._lettered(card)
        width = min(396 if lettered else 36 * card.rank + 18, stage.width - 8)
        left = min(max(spot.cx - width / 2, 4), stage.width - width - 4)
        panel = Box(left, foot - 98, width, 84)
        stage.panel(panel, "dark", edge="gold", radius=16)
        if spot.y - foot < spot.h:  # with no other card in the way
            stage.arrow((spot.cx, spot.y), (spot.cx, panel.bottom + 2))
        if lettered:
            draw_letter_key(stage, panel.inset(9))
        else:
            draw_counted_pips(stage, card, panel.inset(9))

    def _lettered(self, card: Card) -> bool:
        return self.level == 3 and card.rank in LETTERS

    def _ladder(self, card: Card, slip: Slip | None = None) -> Ladder:
        if self._lettered(card):
            question = stands_for(card.rank) + say("Where is {number}?", number=card.rank)
            picture = say("Ace is 1. Jack is 11, queen is 12, and king is 13.")
        else:
            question = (
                say("6 and 9 look alike. Count again: which one do you need?")
                if slip
                else say("How many shapes are on your card?")
            )
            picture = count_to(card.rank)
        answer = say("It goes with {number}. Follow the hand.", number=card.rank)
        return Ladder(question, picture, answer, slip, Clue("pips", card))


def _some_of(ranks: list[int]) -> list[tuple[int, ...]]:
    """Every choice of three or more; fewer could be matched by luck."""
    return [some for size in range(3, len(ranks) + 1) for some in combinations(ranks, size)]
