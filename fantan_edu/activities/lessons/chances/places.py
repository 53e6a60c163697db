"""Follow the sevens into the places of a deal, one fraction for each."""

from fractions import Fraction
from math import prod
from random import Random

from fantan_edu.activities.lessons.chances.writing import draw_fraction, percent
from fantan_edu.activities.number_pad import NumberPad
from fantan_edu.activities.stage import Box, Stage
from fantan_edu.activities.task import Outcome, Right, Task, Wrong
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.ladder import Ladder, Rung
from fantan_edu.tutor.phrases import Phrase, say

Place = tuple[int, int]  # a seat, and a position in that seat's hand


class PlaceTheSevens(Task):
    """For each seven: count the places that suit the goal, count the free ones, and place it.

    Level 1 has two sevens in a small deck, and the learner multiplies. Level 2 has the whole
    deck. Level 3 changes the goal: all the sevens to you, or one to each player.
    """

    skill = Skill.CHANCE
    problems = 3
    demo_steps = 3
    tone = "slate"
    faces = "standard"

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
        self.places = sorted(
            (dealt % self.players, dealt // self.players) for dealt in range(cards)
        )
        self.taken: list[Place] = []
        self.written: list[int] = []  # top, bottom, top, bottom ...
        self.pad = NumberPad()

    @property
    def step(self) -> str:
        """What is wanted next."""
        placed, written = len(self.taken), len(self.written)
        if placed < len(self.sevens):
            return ("good", "free", "place")[written - 2 * placed]
        return ("tops", "bottoms", "done")[written - 2 * placed if self.level == 1 else -1]

    @property
    def done(self) -> bool:
        return self.step == "done"

    @property
    def chance(self) -> Fraction:
        """The product of the sevens' fractions so far."""
        return Fraction(prod(self._factors(0)), prod(self._factors(1)))

    def prompt(self) -> Phrase:
        if self.step in ("tops", "bottoms", "done"):
            return say(
                "chances.multiply_tops" if self.step == "tops" else "chances.multiply_bottoms"
            )
        card = self.sevens[len(self.taken)]
        if self.step == "good":
            return say(f"chances.good_{self.goal}", card=card)
        return say("chances.free_prompt" if self.step == "free" else "chances.place_it", card=card)

    def draw(self, stage: Stage) -> None:
        goal = say(f"chances.goal_{self.goal}", cards=len(self.places), players=self.players)
        stage.text(goal, Box(8, 2, 804, 28), 18, ink="soft", align="left")
        self._draw_places(stage)
        self._draw_product(stage)
        if self.step not in ("place", "done"):
            self.pad.draw(stage, 617, 60)

    def tap(self, target: str) -> Outcome:
        if target.startswith("pad:"):
            number = self.pad.tap(target)
            return None if number is None else self._write(number)
        seat, position = map(int, target.split(":")[1:])
        if (seat, position) not in self._good():
            return Wrong(self.hint(), f"put a seven in seat {seat + 1}, against the goal")
        self.taken.append((seat, position))
        return Right(self._result() if self.done else say("chances.placed"))

    def next_tap(self) -> str:
        if self.step == "place":
            return _target(self._good()[0])
        return self.pad.next_tap(self._wanted())

    def hint(self) -> Ladder:
        if self.step in ("good", "place"):
            return self._ladder(say(f"chances.rows_question_{self.goal}"))
        if self.step == "free":
            return self._ladder(say("chances.free_question"))
        return self._ladder(say("chances.multiply_question"))

    def _free(self) -> list[Place]:
        return [place for place in self.places if place not in self.taken]

    def _good(self) -> list[Place]:
        """The free places where the next seven keeps the goal alive."""
        everyone = set(range(self.players))
        seats = {
            "none": everyone - {self.you},
            "all": {self.you},
            "each": everyone - {seat for seat, _ in self.taken},
        }[self.goal]
        return [place for place in self._free() if place[0] in seats]

    def _factors(self, part: int) -> list[int]:
        return self.written[part : 2 * len(self.sevens) : 2]

    def _wanted(self) -> int:
        if self.step in ("good", "free"):
            return len(self._good() if self.step == "good" else self._free())
        return prod(self._factors(self.step == "bottoms"))

    def _write(self, number: int) -> Outcome:
        wanted = self._wanted()
        if number == wanted:
            self.written.append(number)
            return Right(self._result() if self.done else say("common.yes"))
        ladder = self.hint()
        if self.step in ("tops", "bottoms"):
            if number == sum(self._factors(self.step == "bottoms")):
                ladder = self._ladder(say("chances.added_question"))
        elif self.taken and number == self.written[-2]:
            ladder = self._ladder(say("chances.unchanged_question"))
        counted = {"good": "places that suit the goal", "free": "free places"}
        what = counted.get(self.step, f"the product of the {self.step}")
        return Wrong(ladder, f"gave {number} for {what}, not {wanted}")

    def _ladder(self, question: Phrase) -> Ladder:
        if self.step == "place":
            return Ladder(question, say("chances.place_picture"), say("chances.place_answer"))
        counting = self.step in ("good", "free")
        picture = say("chances.places_picture" if counting else "chances.multiply_picture")
        return Ladder(question, picture, say("chances.enter", number=self._wanted()))

    def _result(self) -> Phrase:
        top, bottom = self.chance.as_integer_ratio()
        return say(f"chances.result_{self.goal}", top=top, bottom=bottom,
                   percent=percent(self.chance))  # fmt: skip

    def _box(self, place: Place) -> Box:
        columns = -(-len(self.places) // self.players)
        width, height = min(572 / columns, 70), min(270 / self.players, 84)
        top = 33 + (270 - height * self.players) / 2
        left = 324 - width * columns / 2
        return Box(left + place[1] * width, top + place[0] * height, width, height)

    def _draw_places(self, stage: Stage) -> None:
        counted: list[Place] = []
        if self.help.rung >= Rung.PICTURE:
            counted = self._free() if self.step == "free" else self._good()
        if len(self.taken) == len(self.sevens):
            counted = []
        for place in self.places:
            box, yours = self._box(place), place[0] == self.you
            if place[1] == 0:
                name = say("chances.you") if yours else place[0] + 1
                stage.text(name, Box(box.x - 38, box.y, 38, box.h), 15,
                           ink="sky" if yours else "soft")  # fmt: skip
            stage.panel(box.inset(2), edge="sky" if yours else "line", radius=6)
            if place in self.taken:
                card = self.sevens[self.taken.index(place)]
                stage.card(str(card), card, box.inset(3), tile=True)
                continue
            key = "chances.your_place" if yours else "chances.their_place"
            number = counted.index(place) + 1 if place in counted else ""
            stage.add(_target(place), box, number, say(key, seat=place[0] + 1, number=place[1] + 1),
                      tap=self.step == "place", size=17, ink="gold")  # fmt: skip

    def _draw_product(self, stage: Stage) -> None:
        pitch, left = 124, 172 if self.level == 1 else 14
        for index, card in enumerate(self.sevens):
            x = left + pitch * index
            placed = index < len(self.taken)
            stage.card("" if placed else str(card), card, Box(x, 332, 42, 36), tile=True,
                       effect="faint" if placed else "")  # fmt: skip
            known = self.written[2 * index : 2 * index + 2]
            draw_fraction(stage, Box(x + 46, 310, 52, 80), known, index == len(self.taken))
            sign = "×" if index < len(self.sevens) - 1 else "=" if self.level == 1 else "≈"
            stage.text(sign, Box(x + 99, 330, 24, 40), 22)
        total = Box(left + pitch * len(self.sevens), 310, 62, 80)
        if self.level == 1:
            draw_fraction(stage, total, self.written[4:], len(self.taken) == 2)
        else:
            stage.text(percent(self.chance) if self.done else "…", total._replace(w=104), 26,
                       ink="gold")  # fmt: skip
        if self.step in ("tops", "bottoms") and self.help.rung >= Rung.PICTURE:
            first, second = self._factors(self.step == "bottoms")
            stage.text(f"{first} × {second}", Box(490, 330, 120, 40), 22, fill="gold", ink="dark")


def _target(place: Place) -> str:
    return f"place:{place[0]}:{place[1]}"
