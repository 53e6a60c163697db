"""Follow the sevens into the places of a deal, one fraction for each."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, prod
from random import Random
from typing import NamedTuple

from fantan_edu.course.what_are_the_chances.writing import draw_fraction, percent
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice import number_pad
from fantan_edu.practice.given_answer import GivenAnswer
from fantan_edu.practice.quiz import Mistakes, Question, Questioning
from fantan_edu.practice.task import Outcome, Right, Wrong
from fantan_edu.stage.actions import Action, Number, Tap
from fantan_edu.stage.stage import MIN_TALL_PLACE, Box, Stage
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, by_shape, say, say_plural


@dataclass(frozen=True, order=True)
class Slot(Tap):
    """A place in the deal: a seat, and a position in that seat's hand."""

    seat: int
    position: int

    def __str__(self) -> str:
        return f"place:{self.seat}:{self.position}"


class _HandBoxes(NamedTuple):
    """Where one player's name and places are drawn."""

    name: Box
    places: list[Box]


class _GoalWords(NamedTuple):
    """What is said about one goal for the sevens."""

    heading: Phrase
    how_many: Phrase
    where: Phrase
    result: Phrase


_GOALS = {
    "none": _GoalWords(
        heading=say("What is the chance that you get no seven?"),
        how_many=say("{card} must miss your hand. How many free places will do?"),
        where=by_shape(
            say("Each row is one player's hand. Which rows are not yours?"),
            say("Each column is one player's hand. Which columns are not yours?"),
        ),
        # Translators: {top} and {bottom} make a fraction. {percent} has its sign: "30.4%".
        result=say("Multiplied together, the chance of no seven is {top} in {bottom}: {percent}."),
    ),
    "all": _GoalWords(
        heading=say("What is the chance that you get all four sevens?"),
        how_many=say("{card} must land in your hand. How many free places will do?"),
        where=by_shape(
            say("Each row is one player's hand. Which places in your row are still empty?"),
            say("Each column is one player's hand. Which places in your column are still empty?"),
        ),
        result=say(
            "Multiplied together, the chance of all four sevens is {top} in {bottom}: {percent}."
        ),
    ),
    "each": _GoalWords(
        heading=say("What is the chance that everyone gets a seven?"),
        how_many=say("{card} must go to a hand with no seven yet. How many places will do?"),
        where=by_shape(
            say("Each row is one player's hand. Which rows have no seven yet?"),
            say("Each column is one player's hand. Which columns have no seven yet?"),
        ),
        result=say(
            "Multiplied together, the chance of one seven each is {top} in {bottom}: {percent}."
        ),
    ),
}


class PlaceTheSevens(Questioning):
    """For each seven: count the places that suit the goal, count the free ones, and place it.

    Level 1 has two sevens in a small deck, and the learner multiplies. Level 2 has four, in
    40 to 52 cards. Level 3 changes the goal: all the sevens to you, or one to each player.
    """

    problems_per_sitting = 3
    demo_steps = 3
    tone = "slate"
    faces = "standard"
    digits = 3

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        if level == 1:
            self.players = between(rng, 2, 3)
            cards = self.players * between(rng, 2, 4)
        elif level == 2:
            self.players, cards = between(rng, 4, 6), 52
        else:
            self.players, cards = 4, 4 * between(rng, 7, 13)
        self.goal = pick(rng, ("all", "each")) if level == 3 else "none"
        self.you = between(rng, 0, self.players - 1)
        self.sevens = [Card(7, suit) for suit in shuffled(rng, SUITS)[: 2 if level == 1 else 4]]
        # Drawn last, so that the seeds which the notebook describes keep their decks.
        if level == 1 and between(rng, 0, 1):
            self.players += between(rng, 0, 2)
            cards = self.players * between(rng, 2, 5)
        elif level == 2:
            cards = pick(rng, (52, 52, 52, 48, 44, 40))
        self.places = sorted(Slot(n % self.players, n // self.players) for n in range(cards))
        self.taken: list[Slot] = []
        self.written: list[int] = []  # top, bottom, top, bottom ...
        ending = ["tops", "bottoms", "done"] if level == 1 else ["done"]
        self._steps = ["good", "free", "place"] * len(self.sevens) + ending

    @property
    def step(self) -> str:
        """What is wanted next."""
        return self._steps[len(self.written) + len(self.taken)]

    @property
    def done(self) -> bool:
        return self.step == "done"

    @property
    def chance(self) -> Fraction:
        """The product of the sevens' fractions so far."""
        return Fraction(prod(self._factors("tops")), prod(self._factors("bottoms")))

    @property
    def question(self) -> Question:
        if self.step == "place":
            return self._ask_for_place()
        return self._ask_for_product() if self.step in ("tops", "bottoms") else self._ask_how_many()

    def content(self) -> object:
        return self.goal, len(self.places), len(self._good())

    def draw(self, stage: Stage) -> None:
        # Translators: The size of a deal, from two labels: "52 cards, 4 players."
        size = say(
            "{cards}, {players}.",
            cards=say_plural("{count} card", "{count} cards", count=len(self.places)),
            players=say_plural("{count} player", "{count} players", count=self.players),
        )
        goal = size + _GOALS[self.goal].heading
        heading, _ = stage.box.inset(6, 1).split_down(stage.pick(30, 37), None)
        stage.text(
            goal, heading, stage.pick(18, 15), ink="soft", align=stage.pick("left", "center")
        )
        figure, product, pad = stage.regions(
            hand=88, pad=stage.pick(number_pad.WIDTH + 8, number_pad.TALL_HEIGHT)
        )
        _, deal = figure.split_down(heading.bottom, None)
        self._draw_places(stage, deal.inset(2, 1))
        self._draw_product(stage, product.inset(2))
        if self.step not in ("place", "done"):
            self.pad.draw_in(stage, pad)

    def tap(self, action: Action) -> Outcome:
        question = self.question
        if isinstance(action, Slot) and action in self._good():
            question = question._replace(answer=action)  # any place that suits the goal will do
        verdict = question.judge(action)
        if isinstance(verdict, Wrong):
            return verdict
        match action:
            case Slot():
                self.taken.append(action)
            case Number(number):
                self.written.append(number)
        return Right(self._result()) if self.done else verdict

    def given_answer(self, stage: Stage, action: Action) -> GivenAnswer:
        return GivenAnswer((str(self.sevens[len(self.taken)]),), (str(action),))

    def _free(self) -> list[Slot]:
        return [place for place in self.places if place not in self.taken]

    def _good(self) -> list[Slot]:
        """The free places where the next seven keeps the goal alive."""
        everyone = set(range(self.players))
        seats = {
            "none": everyone - {self.you},
            "all": {self.you},
            "each": everyone - {place.seat for place in self.taken},
        }[self.goal]
        return [place for place in self._free() if place.seat in seats]

    def _factors(self, part: str) -> list[int]:
        """The `tops` or the `bottoms` of the sevens' fractions."""
        fractions = self.written[: 2 * len(self.sevens)]
        return fractions[0::2] if part == "tops" else fractions[1::2]

    def _counted(self) -> list[Slot]:
        """The places that the current step is about."""
        return self._free() if self.step == "free" else self._good()

    def _ask_for_place(self) -> Question:
        ladder = Ladder(
            _GOALS[self.goal].where,
            say("Any numbered place will do."),
            # Translators: The hand is a pointing finger on the screen.
            say("Put it where the hand is pointing."),
        )
        prompt = say(
            "Tap one of the places that will do, to put {card} there.",
            card=self.sevens[len(self.taken)],
        )
        evidence = "put a seven in a hand that spoils the goal"
        return Question(prompt, self._good()[0], say("That place is taken."), ladder, evidence)

    def _ask_how_many(self) -> Question:
        count, card = len(self._counted()), self.sevens[len(self.taken)]
        if self.step == "good":
            words, what = _GOALS[self.goal], "places that suit the goal"
            prompt, question = words.how_many.fill(card=card), words.where
        else:
            prompt, what = say("Out of how many free places altogether?"), "free places"
            question = say(
                "A shuffle could send it to any empty place. How many are empty, yours included?"
            )
        ladder = Ladder(
            question,
            say("The places to count are numbered."),
            say("It is {number}. Enter that number.", number=count),
        )
        mistakes: Mistakes = {}
        if self.taken:
            unchanged = ladder.asking(
                say("That was right for the seven before. What changed when it took a place?"),
                Slip.PLACE_REUSED,
            )
            mistakes[Number(self.written[-2])] = unchanged
        evidence = f"gave {{}} for {what}, not {count}, with {len(self.taken)} placed"
        return Question(prompt, Number(count), say("Yes!"), ladder, evidence, mistakes)

    def _ask_for_product(self) -> Question:
        first, second = self._factors(self.step)
        told = say("It is {number}. Enter that number.", number=first * second)
        ladder = Ladder(
            say(
                "For each place of the first seven, how many does the second have? "
                "How many pairs is that?"
            ),
            say("Multiply the two numbers in the gold box."),
            told,
        )
        added = ladder.asking(
            say(
                "You added. But each place for one seven goes with each place for the other. "
                "How many pairs?"
            ),
            Slip.ADDS_CHOICES,
        )
        if self.step == "tops":
            prompt = say("Both must happen, so take a fraction of a fraction. What goes on top?")
        else:
            # Translators: It asks for the denominator of a fraction.
            prompt = say("And what goes underneath?")
        return Question(
            prompt,
            Number(first * second),
            say("Yes!"),
            ladder,
            f"gave {{}} for {first} × {second}",
            {Number(first + second): added},
        )

    def _result(self) -> Phrase:
        top, bottom = self.chance.as_integer_ratio()
        share = percent(self.chance)
        return _GOALS[self.goal].result.fill(top=top, bottom=bottom, percent=share)

    def _draw_places(self, stage: Stage, region: Box) -> None:
        counting = self.help.shows_picture and len(self.taken) < len(self.sevens)
        numbers = {place: n for n, place in enumerate(self._counted(), 1)} if counting else {}
        lay_out = stage.pick(_hands_in_rows, _hands_in_columns)
        hands = lay_out(region, self.players, ceil(len(self.places) / self.players))
        for seat, hand in enumerate(hands):
            name, ink = (say("You"), "sky") if seat == self.you else (seat + 1, "soft")
            stage.text(name, hand.name, 15, ink=ink, fill=stage.pick("", "well"))
        for place in self.places:
            box, yours = hands[place.seat].places[place.position], place.seat == self.you
            stage.panel(box.inset(2), edge="sky" if yours else "line", radius=6)
            if place in self.taken:
                card = self.sevens[self.taken.index(place)]
                stage.card(card, card, box.inset(3), tile=True)
                continue
            label = (
                say("your hand, place {number}, free")
                if yours
                else say("player {seat}, place {number}, free")
            )
            stage.place(
                place,
                box,
                label.fill(seat=place.seat + 1, number=place.position + 1),
                text=numbers.get(place, ""),
                size=stage.pick(17, 15),
                ink="gold",
                fill="",
                radius=6,
                tap=self.step == "place",
            )

    def _draw_product(self, stage: Stage, region: Box) -> None:
        """Each seven with its fraction, and what the fractions multiply to."""
        term_widths = [stage.pick(124, 68)] * len(self.sevens)
        total_width = 60 if self.level == 1 else stage.pick(104, 84)
        _, *terms, total, spare = region.split_across(None, *term_widths, total_width, None)
        equals = "=" if self.level == 1 else "≈"
        for index, (card, term) in enumerate(zip(self.sevens, terms, strict=True)):
            if stage.tall:
                _, above, below = term.split_down(4, 21, None, gap=2)
                fraction, sign = below.split_across(None, 22)
                tile = above._replace(w=fraction.w)
            else:
                beside, fraction, sign = term.split_across(42, None, 24, gap=3)
                tile = beside.centred(beside.w, 36)
            if index < len(self.taken):
                stage.card("", card, tile, tile=True, effect="faint")
            else:
                stage.card(card, card, tile, tile=True)
            known = self.written[2 * index : 2 * index + 2]
            draw_fraction(stage, fraction, known, asking=index == len(self.taken))
            stage.text(equals if card == self.sevens[-1] else "×", sign, 22)
        total, spare = (box._replace(y=fraction.y, h=fraction.h) for box in (total, spare))
        if self.level == 1:
            draw_fraction(stage, total, self.written[4:], asking=len(self.taken) == 2)
        else:
            share = percent(self.chance) if self.done else "…"
            stage.text(share, total, stage.pick(26, 20), ink="gold")
        if self.step in ("tops", "bottoms") and self.help.shows_picture:
            first, second = self._factors(self.step)
            working = spare.inset(3).centred(120, 46)
            stage.tag(f"{first} × {second}", working, stage.pick(22, 16))


def _hands_in_rows(region: Box, players: int, hand_size: int) -> list[_HandBoxes]:
    """Each hand is a row of places, with its player's name at the left."""
    name_width = 36
    width, height = min((region.w - name_width) / hand_size, 70), min(region.h / players, 84)
    rows = region.centred(name_width + width * hand_size, height * players)
    hands = []
    for row in rows.split_down(*[None] * players):
        name, *places = row.split_across(name_width, *[None] * hand_size)
        hands.append(_HandBoxes(name, places))
    return hands


def _hands_in_columns(region: Box, players: int, hand_size: int) -> list[_HandBoxes]:
    """Each hand is a column under its player's name. A long hand is two places wide."""
    name_height = 18
    across = 1 if hand_size * MIN_TALL_PLACE <= region.h - name_height else 2
    down, gap = ceil(hand_size / across), 8 if players > 4 else 16
    width = min((region.w - gap * (players - 1)) / players, 84)
    height = min((region.h - name_height) / down, 64)
    hands = []
    for column in region.row(players, w=width, h=name_height + height * down, gap=gap):
        name, *lines = column.split_down(name_height, *[None] * down)
        places = [place for line in lines for place in line.split_across(*[None] * across)]
        hands.append(_HandBoxes(name, places))
    return hands
