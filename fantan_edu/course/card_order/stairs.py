"""Put a suit in order, and watch its pips build a staircase."""

from dataclasses import replace
from random import Random

from fantan_edu.art.cards import suit_colour
from fantan_edu.art.colours import paint
from fantan_edu.art.glyphs import LETTERS, pip, svg
from fantan_edu.art.pictures import picture_svg
from fantan_edu.course.card_order.flight import Flight
from fantan_edu.course.card_order.reading import (
    draw_counted_pips,
    draw_letter_key,
    misreading,
    stands_for,
)
from fantan_edu.course.sorting_by_suit.first_cards import (
    TALL,
    CardsToPlaces,
    count_to,
    place_at,
)
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.practice.task import Right, Wrong
from fantan_edu.stage.board import symbol
from fantan_edu.stage.stage import Box, Stage, row_of
from fantan_edu.tutor.ladder import Choice, Clue, Ladder, Slip, probe
from fantan_edu.tutor.phrases import Phrase, Rank, say

# For each level: a place's width, and the height of the jumble on a wide and on a tall stage.
_MEASURES = {1: (92, 118, 196), 2: (76, 100, 144), 3: (62, 94, 132)}
# Level 1's stairs: the top rank, and the card laid already, if there is one.
_SHORT_STAIRS = [(top, given) for top in (5, 6) for given in (None, *range(1, top + 1))]
# For the other levels: the top rank, and how many cards are laid already.
_LONG_STAIRS = {2: (10, 2), 3: (13, 4)}
# The cards that are easily misread are always left for the learner.
_MAY_BE_GIVEN = (2, 3, 4, 5, 7, 8, 10)
_FROG = 46
_CHOSEN = "chosen"  # the kind of clue that is about a card, and not about a place


class BuildTheStairs(CardsToPlaces):
    """Order 1 to 5 or 6, then 1 to 10, then ace to king on a standard deck.

    Empty places show neither numerals nor steps, so only counting finds a card's place.
    """

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.faces = "standard" if level == 3 else "learner"
        self.suit = pick(rng, SUITS)
        if level == 1:
            self.top, given = pick(rng, _SHORT_STAIRS)
            self.laid = [given] if given else []
        else:
            self.top, count = _LONG_STAIRS[level]
            self.laid = shuffled(rng, _MAY_BE_GIVEN)[:count]
        self.ranks = range(1, self.top + 1)
        self.climbed = 0
        self.scatter(rng, [Card(rank, self.suit) for rank in self.ranks if rank not in self.laid])

    def content(self) -> object:
        return [self.top, sorted(self.laid)]

    def prompt(self) -> Phrase:
        # Translators: {first} and {last} are numbers, or names such as "ace" and "king".
        return say(
            "Build stairs for Frog, from {first} to {last}.", first=Rank(1), last=Rank(self.top)
        )

    def home(self, card: Card) -> int:
        return card.rank

    def first_loose(self) -> Card:
        return min(self.loose)

    def put(self, card: Card, place: int) -> Right | Wrong:
        if card.rank == place:
            self.laid.append(place)
            if place - 1 in self.laid:
                return Right(say("{end} … {rank}!", end=Rank(place - 1), rank=Rank(place)), place)
            return Right(say("Yes, {rank}!", rank=Rank(place)), place)
        # Help is about the place, so the learner may well want another card.
        self.loose.release()
        misread, skipped = misreading(card.rank, place), self._skipped(card.rank, place)
        if misread and skipped:
            ladder = probe(
                say("Let's look at your card. Which picture shows its number?"),
                card,
                Choice(place, self._ladder(place, misread, card.rank)),
                Choice(card.rank, self._ladder(place, skipped, card.rank)),
            )
        else:
            ladder = self._ladder(place, misread or skipped, card.rank)
        return Wrong(ladder, f"{symbol(card)} in place {place} of {self.top}", place)

    def hint(self) -> Ladder:
        card = self.in_hand
        ladder = self._ladder(card.rank)
        if not self.loose.chosen:
            return ladder
        return replace(
            ladder,
            question=say("Count the places, starting at Frog. Where does your card live?"),
            clue=Clue(_CHOSEN, card),
        )

    @property
    def pause(self) -> int | None:
        return 450 if self.done and self.climbed < self.top else None

    def tick(self) -> Phrase:
        self.climbed += 1
        if self.climbed < self.top:
            return say("{number}", number=Rank(self.climbed))
        return say("{rank}! Each step is one more.", rank=Rank(self.top))

    def regions(self, stage: Stage) -> tuple[dict[int, Box], Box]:
        figure, jumble = self._figure_and_jumble(stage)
        if flight := self._flight(stage):
            return {rank: flight.spot(rank) for rank in self.ranks}, jumble
        gap = stage.pick(12 - 4 * self.level, 0)
        width = min(_MEASURES[self.level][0], figure.w / self.top)
        boxes = row_of(self.top, figure.bottom - width * TALL, width, width * TALL, gap, figure.cx)
        return dict(zip(self.ranks, boxes, strict=True)), jumble

    def draw(self, stage: Stage) -> None:
        places, flight = self.lay_out(stage), self._flight(stage)
        steps = {
            rank: flight.step(rank) if flight else self._step_above(place, rank)
            for rank, place in places.items()
        }
        clue = self.help.clue
        asked = clue.card.rank if clue and clue.card else 0
        if clue and clue.kind == _CHOSEN and not self.help.shows_picture:
            asked = 0  # marking its place would answer the question
        for rank, box in places.items():
            if rank not in self.laid:
                label = say("Place {number}, empty", number=rank)
                look = (
                    {"text": "?", "size": min(40, box.h - 8), "edge": "gold"}
                    if rank == asked
                    else {}
                )
                stage.place(place_at(rank), box, label, **look)
            if rank in self.laid or (self.help.shows_picture and rank <= asked):
                self._draw_step(stage, rank, steps[rank], box)
        for rank in sorted(self.laid):
            card = Card(rank, self.suit)
            stage.card(card, card, places[rank].inset(2), tile=flight is not None)
        self.loose.draw(stage)
        # The frog waits at the small end, which shows where to start, and climbs at the finish.
        rank = max(self.climbed, 1)
        floor = steps[rank].y if 1 in self.laid or self.help.shows_picture else steps[rank].bottom
        perch = Box(steps[rank].cx - _FROG / 2, floor - _FROG - 1, _FROG, _FROG)
        stage.picture(picture_svg("frog"), flight.perch(rank) if flight else perch, id="frog")
        corner = Box(8, 6, *stage.pick((376, 66), (186, 130)))
        if self.help.shows_picture and clue and clue.kind == Slip.SIX_NINE:
            draw_counted_pips(stage, Card(6 + 9 - asked, self.suit), corner)
        elif self.help.shows_picture and self.level == 3:
            draw_letter_key(stage, corner)

    def _skipped(self, rank: int, place: int) -> Slip | None:
        """Was the card put beside a laid one, or at the very start, from a little further on?"""
        neighbour = place - 1 if rank > place else place + 1
        beside = neighbour in self.laid or neighbour == 0
        return Slip.SKIPPED if beside and abs(rank - place) <= 2 else None

    def _ladder(self, place: int, slip: Slip | None = None, tried: int = 0) -> Ladder:
        # Translators: The steps of a staircase. {numbers} is a list: 1, 2, 3.
        picture = say("Count the steps: | {numbers}.", numbers=list(range(1, place + 1)))
        if slip is Slip.SIX_NINE:
            question = say("6 and 9 look alike. How many shapes are on that card?")
            picture = count_to(tried)
        elif self.level == 3 and tried in LETTERS and slip is not Slip.SKIPPED:
            question = stands_for(tried) + say("Who lives here?")
            picture = say("Ace is 1. Jack is 11, queen is 12, and king is 13.")
        else:
            question = self._counting_question(place, downwards=bool(slip) and tried < place)
            if slip:
                question = say("That one comes soon.") + question
        answer = say("This place is for | {card}. Follow the hand.", card=Card(place, self.suit))
        return Ladder(question, picture, answer, slip, Clue(slip or "", Card(place, self.suit)))

    def _counting_question(self, place: int, downwards: bool) -> Phrase:
        if downwards:
            # Translators: {rank} is a number, or a name such as "queen".
            return say("What comes just before {rank}?", rank=Rank(place + 1))
        if place == 1:
            return say("Which number do we say first?")
        if place - 1 in self.laid:
            return say("{rank} … what comes next?", rank=Rank(place - 1))
        return say("Count the places, starting at Frog. Who lives here?")

    def _figure_and_jumble(self, stage: Stage) -> tuple[Box, Box]:
        """When the jumble has gone the places slide down, and the stairs grow taller."""
        _, wide, tall = _MEASURES[self.level]
        whole = stage.box.inset(8, 3)
        figure, jumble = whole.split_down(None, stage.pick(wide, tall), gap=8)
        return (whole if len(self.laid) == self.top else figure), jumble

    def _flight(self, stage: Stage) -> Flight | None:
        steep = stage.tall and self.level > 1
        return Flight(self.top, self._figure_and_jumble(stage)[0]) if steep else None

    def _step_above(self, place: Box, rank: int) -> Box:
        height = rank * min((place.y - 8 - (_FROG if self.done else 0)) / self.top, place.w)
        return Box(place.x + 2, place.y - 2 - height, place.w - 4, height)

    def _draw_step(self, stage: Stage, rank: int, box: Box, origin: Box) -> None:
        """One block for each pip; a step that is still missing is drawn in outline."""
        laid = rank in self.laid
        ink, rise = suit_colour(self.suit) if laid else paint("gold"), box.h / rank
        look = f'fill="{paint("sky")}"' if laid else f'fill="none" stroke="{ink}"'
        size = 0.76 * min(rise, box.w)
        blocks = "".join(
            f'<rect y="{n * rise + 0.7:.1f}" width="{box.w - 1:.1f}" height="{rise - 1.4:.1f}" '
            f'rx="4" {look}/>{pip(self.suit, box.w / 2, (n + 0.5) * rise, size, ink)}'
            for n in range(rank)
        )
        # Translators: For a screen reader: one stair, {count} blocks high.
        art, label = svg(box.w, box.h, blocks), say("a step {count} high", count=rank)
        stage.picture(art, box, label, id=f"step:{rank}", origin=origin)
