"""Put a suit in order, and watch its pips build a staircase."""

from random import Random

from fantan_edu.activities.board import symbol
from fantan_edu.activities.lessons.first_cards import (
    TALL,
    CardsToPlaces,
    count_to,
    place_id,
)
from fantan_edu.activities.lessons.order.reading import (
    draw_counted_pips,
    draw_letter_key,
    misreading,
    stands_for,
)
from fantan_edu.activities.stage import HEIGHT, WIDTH, Box, Stage, row_of
from fantan_edu.activities.task import Exercise, Right, Wrong
from fantan_edu.art.cards import rank_symbol, suit_colour
from fantan_edu.art.colours import paint
from fantan_edu.art.glyphs import LETTERS, pip, svg
from fantan_edu.art.pictures import picture_svg
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.ladder import Choice, Clue, Ladder, Slip, probe
from fantan_edu.tutor.phrases import Phrase, Rank, say

# For each level: the top rank, how many cards are laid already, a place's width, and its y.
_LEVELS = {1: (5, 0, 92, 146), 2: (10, 2, 76, 186), 3: (13, 4, 62, 210)}
# The cards that are easily misread are always left for the learner.
_MAY_BE_GIVEN = (2, 3, 4, 5, 7, 8, 10)
_FROG = 46


class BuildTheStairs(CardsToPlaces):
    """Order 1 to 5, then 1 to 10, then ace to king on a standard deck.

    Empty places show neither numerals nor steps, so only counting finds a card's place.
    """

    skill = Skill.CARD_ORDER

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.top, given, width, y = _LEVELS[level]
        self.faces = "standard" if level == 3 else "learner"
        self.suit = pick(rng, SUITS)
        self.laid = shuffled(rng, _MAY_BE_GIVEN)[:given]
        self.places = dict(enumerate(row_of(self.top, y, width, width * TALL, 12 - 4 * level), 1))
        self.climbed = 0
        cards = [Card(rank, self.suit) for rank in self.places if rank not in self.laid]
        below = self.places[1].bottom + 10
        self.scatter(rng, cards, Box(8, below, WIDTH - 16, HEIGHT - below - 2), self.places)

    @property
    def row(self) -> dict[int, Box]:
        """The places; when the jumble has gone they slide down, and the stairs grow taller."""
        drop = HEIGHT - 8 - self.places[1].bottom if self.done else 0
        return {rank: box.moved(0, drop) for rank, box in self.places.items()}

    def prompt(self) -> Phrase:
        return say("order.stairs_prompt", first=Rank(1), last=Rank(self.top))

    def home(self, card: Card) -> int:
        return card.rank

    def first_loose(self) -> Card:
        return min(self.loose)

    def put(self, card: Card, place: int) -> Right | Wrong:
        if card.rank == place:
            self.laid.append(place)
            if place - 1 in self.laid:
                return Right(say("tutor.counted", end=Rank(place - 1), rank=Rank(place)), place)
            return Right(say("order.yes_number", rank=Rank(place)), place)
        # Help is about the place, so the learner may well want another card.
        self.chosen = None
        misread, skipped = misreading(card.rank, place), self._skipped(card.rank, place)
        if misread and skipped:
            ladder = probe(
                say("tutor.probe_number"),
                card,
                Choice(place, self._ladder(place, misread, card.rank)),
                Choice(card.rank, self._ladder(place, skipped, card.rank)),
            )
        else:
            ladder = self._ladder(place, misread or skipped, card.rank)
        return Wrong(ladder, f"{symbol(card)} in place {place} of {self.top}", place)

    def hint(self) -> Ladder:
        return self._ladder(self.first_loose().rank)

    @property
    def pause(self) -> int | None:
        return 450 if self.done and self.climbed < self.top else None

    def tick(self) -> Phrase:
        self.climbed += 1
        if self.climbed < self.top:
            return say("common.number", number=Rank(self.climbed))
        return say("order.at_the_top", rank=Rank(self.top))

    def draw(self, stage: Stage) -> None:
        clue = self.help.ladder and self.help.ladder.clue
        asked = clue.card.rank if clue and clue.card else 0
        for rank, box in self.row.items():
            if rank not in self.laid:
                label = say("order.empty_place", number=rank)
                look = {"text": "?", "size": 40, "edge": "gold"} if rank == asked else {}
                stage.place(place_id(rank), box, label, **look)
            if rank in self.laid or (self.picturing and rank <= asked):
                self._draw_step(stage, rank)
        for rank in sorted(self.laid):
            card = Card(rank, self.suit)
            stage.card(str(card), card, self.row[rank].inset(2))
        self.draw_loose(stage)
        self._draw_frog(stage)
        if self.picturing and clue and clue.kind == Slip.SIX_NINE:
            draw_counted_pips(stage, Card(6 + 9 - asked, self.suit), 10, 6, 32)
        elif self.picturing and self.level == 3:
            draw_letter_key(stage, 10, 8)

    def on_paper(self, stage: Stage) -> Exercise:
        width, spread = min(self.places[1].w - 4, 70), 60 if self.level == 1 else 0
        for rank, box in enumerate(row_of(self.top, 0, width, width * TALL, 5 + spread), 1):
            if rank in self.laid:
                stage.card("", Card(rank, self.suit), box)
            else:
                stage.panel(box, "white")
        spots = row_of(len(self.loose), width * TALL + 40, width, width * TALL, 26 + spread)
        for card, box in zip(self.loose, spots, strict=True):
            stage.card("", card, box)
        row = ", ".join(rank_symbol(rank, self.faces) for rank in self.places)
        what = "number or letter" if self.level == 3 else "number"
        question = f"Smallest first! Draw a line from each card to its box, and write its {what}."
        return Exercise(question, f"From left to right: {row}.", stage)

    def _skipped(self, rank: int, place: int) -> Slip | None:
        """Was the card put beside a laid one, or at the very start, from a little further on?"""
        neighbour = place - 1 if rank > place else place + 1
        beside = neighbour in self.laid or neighbour == 0
        return Slip.SKIPPED if beside and abs(rank - place) <= 2 else None

    def _ladder(self, place: int, slip: Slip | None = None, tried: int = 0) -> Ladder:
        picture = say("order.step_picture") + count_to(place)
        if slip is Slip.SIX_NINE:
            question = say("order.six_nine_card")
            picture = say("order.count_with_me") + count_to(tried)
        elif self.level == 3 and tried in LETTERS and slip is not Slip.SKIPPED:
            question = stands_for(tried) + say("order.who_lives_here")
            picture = say("tutor.convention_picture")
        else:
            question = self._counting_question(place, downwards=bool(slip) and tried < place)
            if slip:
                question = say("order.skipped") + question
        answer = say("order.place_answer", card=Card(place, self.suit))
        return Ladder(question, picture, answer, slip, Clue(slip or "", Card(place, self.suit)))

    def _counting_question(self, place: int, downwards: bool) -> Phrase:
        if downwards:
            return say("order.before_question", rank=Rank(place + 1))
        if place == 1:
            return say("order.first_question")
        if place - 1 in self.laid:
            return say("order.after_question", rank=Rank(place - 1))
        return say("order.places_question")

    def _step_box(self, rank: int) -> Box:
        place = self.row[rank]
        height = rank * (place.y - 8 - _FROG * self.done) / self.top
        return Box(place.x + 2, place.y - 2 - height, place.w - 4, height)

    def _draw_step(self, stage: Stage, rank: int) -> None:
        """One block for each pip; a step that is still missing is drawn in outline."""
        box, laid = self._step_box(rank), rank in self.laid
        ink, rise = suit_colour(self.suit) if laid else paint("gold"), box.h / rank
        look = f'fill="{paint("sky")}"' if laid else f'fill="none" stroke="{ink}"'
        blocks = "".join(
            f'<rect y="{n * rise + 0.7:.1f}" width="{box.w}" height="{rise - 1.4:.1f}" rx="4" '
            f"{look}/>{pip(self.suit, box.w / 2, (n + 0.5) * rise, rise * 0.76, ink)}"
            for n in range(rank)
        )
        art, label = svg(box.w, box.h, blocks), say("order.step", count=rank)
        stage.picture(art, box, label, id=f"step:{rank}", origin=self.row[rank])

    def _draw_frog(self, stage: Stage) -> None:
        """The frog waits at the small end, which shows where to start, and climbs at the finish."""
        step = self._step_box(max(self.climbed, 1))
        floor = step.y if 1 in self.laid or self.picturing else step.bottom
        box = Box(step.cx - _FROG / 2, floor - _FROG - 1, _FROG, _FROG)
        stage.picture(picture_svg("frog"), box, id="frog")
