"""Match cards that show no number to their numerals."""

from random import Random

from fantan_edu.activities.board import symbol
from fantan_edu.activities.lessons.first_cards import (
    CardsToPlaces,
    count_to,
    numeral_svg,
    place_id,
)
from fantan_edu.activities.lessons.order.reading import (
    draw_counted_pips,
    draw_letter_key,
    misreading,
    stands_for,
)
from fantan_edu.activities.stage import WIDTH, Box, Stage, row_of
from fantan_edu.activities.task import Right, Wrong
from fantan_edu.art.glyphs import LETTERS
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.ladder import Clue, Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, say

_JUMBLE = Box(8, 238, WIDTH - 16, 154)
_NUMERAL = 76


class MatchNumerals(CardsToPlaces):
    """Pips from 1 to 5, then from 4 to 10 with both 6 and 9, then the four cards with letters."""

    skill = Skill.CARD_ORDER

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        if level == 1:
            ranks = [1, 2, 3, 4, 5]
        elif level == 2:
            ranks = shuffled(rng, [6, 9, *shuffled(rng, (4, 5, 7, 8, 10))[:3]])
        else:
            ranks, self.faces = shuffled(rng, [*LETTERS, 10]), "standard"
        self.places = dict(zip(ranks, row_of(len(ranks), 6, 140, 222, 14), strict=True))
        self.matched: list[Card] = []
        self.scatter(rng, [Card(rank, pick(rng, SUITS)) for rank in ranks], _JUMBLE, self.places)

    def prompt(self) -> Phrase:
        return say("order.match_letters" if self.level == 3 else "order.match_prompt")

    def home(self, card: Card) -> int:
        return card.rank

    def put(self, card: Card, place: int) -> Right | Wrong:
        if card.rank != place:
            shown = symbol(card) if self.level == 3 else f"{card.rank} pips"
            slip = Slip.CONVENTION if self._lettered(card) else misreading(card.rank, place)
            return Wrong(self._ladder(card, slip), f"matched {shown} to {place}", card.rank)
        self.matched.append(card)
        words = stands_for(place) if self._lettered(card) else say("order.yes_count", count=place)
        return Right(words, place)

    def hint(self) -> Ladder:
        return self._ladder(self.focus)

    def draw(self, stage: Stage) -> None:
        taken, numbered = [card.rank for card in self.matched], self.level == 3
        for rank, box in self.places.items():
            label = say("order.numeral_place", number=rank)
            stage.place(place_id(rank), box, label, radius=20, tap=rank not in taken)
            sign = Box(box.cx - _NUMERAL / 2, box.y + 8, _NUMERAL, _NUMERAL)
            art = numeral_svg(rank, dotted=self.picturing and not numbered)
            stage.picture(art, sign, fill="gold" if rank in taken else "white", radius=16)
        for card in self.matched:
            place = self.places[card.rank]
            box = Box(place.cx - 48, place.y + 90, 96, 125)
            stage.card(str(card), card, box, numbered=numbered)
        self.draw_loose(stage, numbered)
        if self.picturing:
            self._draw_picture(stage, self.focus)

    def _draw_picture(self, stage: Stage, card: Card) -> None:
        spot, lettered = self.spots[card], self._lettered(card)
        width = 376 if lettered else 36 * card.rank - 2
        left = min(max(spot.cx - width / 2, 18), WIDTH - width - 18)
        stage.panel(Box(left - 10, 128, width + 20, 84), "dark", edge="gold", radius=16)
        stage.arrow((spot.cx, spot.y), (spot.cx, 214))
        if lettered:
            draw_letter_key(stage, left, 146)
        else:
            draw_counted_pips(stage, card, left, 137)

    def _lettered(self, card: Card) -> bool:
        return self.level == 3 and card.rank in LETTERS

    def _ladder(self, card: Card, slip: Slip | None = None) -> Ladder:
        if self._lettered(card):
            question = stands_for(card.rank) + say("order.where_is", number=card.rank)
            picture = say("tutor.convention_picture")
        else:
            question = say("order.six_nine_numeral" if slip else "order.match_question")
            picture = say("order.count_with_me") + count_to(card.rank)
        answer = say("order.match_answer", number=card.rank)
        return Ladder(question, picture, answer, slip, Clue("pips", card))
