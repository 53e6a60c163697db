"""Follow the sevens into the places of a deal, one fraction for each."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, prod
from random import Random

from fantan_edu.course.what_are_the_chances.writing import draw_fraction, percent
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.quiz import Mistakes, Question, Questioning
from fantan_edu.practice.task import Outcome, Right, Wrong
from fantan_edu.stage.actions import Action, Number, Tap
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, say


@dataclass(frozen=True, order=True)
class Slot(Tap):
    """A place in the deal: a seat, and a position in that seat's hand."""

    seat: int
    position: int

    def __str__(self) -> str:
        return f"place:{self.seat}:{self.position}"


class PlaceTheSevens(Questioning):
    """For each seven: count the places that suit the goal, count the free ones, and place it.

    Level 1 has two sevens in a small deck, and the learner multiplies. Level 2 has four, in
    40 to 52 cards. Level 3 changes the goal: all the sevens to you, or one to each player.
    """

    problems = 3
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
        goal = say(f"chances.goal_{self.goal}", cards=len(self.places), players=self.players)
        stage.text(goal, Box(8, 2, 804, 28), 18, ink="soft", align="left")
        self._draw_places(stage)
        self._draw_product(stage)
        if self.step not in ("place", "done"):
            self.pad.draw(stage, 617, 60)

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
        """The places that the step in hand is about."""
        return self._free() if self.step == "free" else self._good()

    def _ask_for_place(self) -> Question:
        rows = say(f"chances.rows_question_{self.goal}")
        ladder = Ladder(rows, say("chances.place_picture"), say("chances.place_answer"))
        prompt = say("chances.place_it", card=self.sevens[len(self.taken)])
        evidence = "put a seven in a hand that spoils the goal"
        return Question(prompt, self._good()[0], say("chances.placed"), ladder, evidence)

    def _ask_how_many(self) -> Question:
        count, card = len(self._counted()), self.sevens[len(self.taken)]
        if self.step == "good":
            prompt, what = say(f"chances.good_{self.goal}", card=card), "places that suit the goal"
            question = say(f"chances.rows_question_{self.goal}")
        else:
            prompt, what = say("chances.free_prompt", card=card), "free places"
            question = say("chances.free_question")
        ladder = Ladder(question, say("chances.places_picture"), say("chances.enter", number=count))
        mistakes: Mistakes = {}
        if self.taken:
            unchanged = ladder.asking(say("chances.unchanged_question"), Slip.PLACE_REUSED)
            mistakes[Number(self.written[-2])] = unchanged
        evidence = f"gave {{}} for {what}, not {count}, with {len(self.taken)} placed"
        return Question(prompt, Number(count), say("common.yes"), ladder, evidence, mistakes)

    def _ask_for_product(self) -> Question:
        first, second = self._factors(self.step)
        told = say("chances.enter", number=first * second)
        ladder = Ladder(say("chances.multiply_question"), say("chances.multiply_picture"), told)
        added = ladder.asking(say("chances.added_question"), Slip.ADDS_CHOICES)
        return Question(
            say(f"chances.multiply_{self.step}"),
            Number(first * second),
            say("common.yes"),
            ladder,
            f"gave {{}} for {first} × {second}",
            {Number(first + second): added},
        )

    def _result(self) -> Phrase:
        top, bottom = self.chance.as_integer_ratio()
        share = percent(self.chance)
        return say(f"chances.result_{self.goal}", top=top, bottom=bottom, percent=share)

    def _box(self, place: Slot) -> Box:
        columns = ceil(len(self.places) / self.players)
        width, height = min(572 / columns, 70), min(270 / self.players, 84)
        top = 33 + (270 - height * self.players) / 2
        left = 324 - width * columns / 2
        return Box(left + place.position * width, top + place.seat * height, width, height)

    def _draw_places(self, stage: Stage) -> None:
        counting = self.help.picturing and len(self.taken) < len(self.sevens)
        numbers = {place: n for n, place in enumerate(self._counted(), 1)} if counting else {}
        for place in self.places:
            box, yours = self._box(place), place.seat == self.you
            if place.position == 0:
                name = say("chances.you") if yours else place.seat + 1
                ink = "sky" if yours else "soft"
                stage.text(name, Box(box.x - 38, box.y, 38, box.h), 15, ink=ink)
            stage.panel(box.inset(2), edge="sky" if yours else "line", radius=6)
            if place in self.taken:
                card = self.sevens[self.taken.index(place)]
                stage.card(card, card, box.inset(3), tile=True)
                continue
            key = "chances.your_place" if yours else "chances.their_place"
            label = say(key, seat=place.seat + 1, number=place.position + 1)
            number = numbers.get(place, "")
            stage.add(place, box, number, label, tap=self.step == "place", size=17, ink="gold")

    def _draw_product(self, stage: Stage) -> None:
        pitch, left = 124, 172 if self.level == 1 else 14
        equals = "=" if self.level == 1 else "≈"
        for index, card in enumerate(self.sevens):
            x = left + pitch * index
            box = Box(x, 332, 42, 36)
            if index < len(self.taken):
                stage.card("", card, box, tile=True, effect="faint")
            else:
                stage.card(card, card, box, tile=True)
            known = self.written[2 * index : 2 * index + 2]
            draw_fraction(stage, Box(x + 46, 310, 52, 80), known, index == len(self.taken))
            stage.text(equals if card == self.sevens[-1] else "×", Box(x + 99, 330, 24, 40), 22)
        total = Box(left + pitch * len(self.sevens), 310, 62, 80)
        if self.level == 1:
            draw_fraction(stage, total, self.written[4:], len(self.taken) == 2)
        else:
            share = percent(self.chance) if self.done else "…"
            stage.text(share, total._replace(w=104), 26, ink="gold")
        if self.step in ("tops", "bottoms") and self.help.picturing:
            first, second = self._factors(self.step)
            stage.text(f"{first} × {second}", Box(490, 330, 120, 40), 22, fill="gold", ink="dark")
