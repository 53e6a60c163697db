"""Three things that a new rule changes: what fits, the number of orders, and the results."""

from abc import ABC, abstractmethod
from math import cos, sin, sqrt, tau
from random import Random

from fantan_edu.course.invent_a_rule.experiment import HOUSE_RULES
from fantan_edu.course.is_it_fair.share_bars import draw_dashes, draw_error_bar
from fantan_edu.engine import Card, Rules
from fantan_edu.engine.cards import KING
from fantan_edu.engine.chance import between, pick
from fantan_edu.engine.row import DOWN, UP
from fantan_edu.practice.quiz import Question, Symptom, diagnosed
from fantan_edu.records.attempts import Skill
from fantan_edu.stage.actions import Action, Number
from fantan_edu.stage.stage import Box, Stage, row_of
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, say

_USUAL = Rules()
_LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K"}


def _letter(rank: int) -> str:
    return _LETTERS.get(rank, str(rank))


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


class RuleCase(ABC):
    """One problem: its questions, its mathematics (`content`), and its picture."""

    questions: list[Question]
    content: object
    digits = 0
    skill: Skill | None = None

    @abstractmethod
    def draw(self, stage: Stage, answered: int, picturing: bool) -> None:
        """What is given, and what has been found so far."""

    def draw_answers(self, stage: Stage, answered: int) -> None:  # noqa: B027 - a pad needs none
        """The buttons to answer with."""

    def _question(
        self, name: str, answer: Action, *symptoms: Symptom, **values: object
    ) -> Question:
        parts = ("prompt", "ask", "picture", "told")
        prompt, ask, picture, told = (say(f"invent.{name}_{part}", **values) for part in parts)
        ladder = Ladder(ask, picture, told)
        wanted = answer.value if isinstance(answer, Number) else answer
        evidence = f"{name.replace('_', ' ')}: gave {{}} for {wanted}"
        mistakes = diagnosed(ladder, *symptoms)
        return Question(prompt, answer, told, ladder, evidence, mistakes, skill=self.skill)


class WhatFits(RuleCase):
    """The next card at each end of a fan, in the usual game and then under a new rule."""

    skill = Skill.PLAYING

    def __init__(self, rng: Random) -> None:
        self.rule = pick(rng, ("wrap", "aces"))
        # The fan reaches just one of the two ends at which the rule makes a difference.
        bottom = HOUSE_RULES[self.rule].row.ends[0]
        fans = [(low, KING) for low in range(3, 8)] + [(bottom, high) for high in range(7, 12)]
        self.low, self.high = pick(rng, fans)
        self.content = self.rule, self.low, self.high
        self.steps = [
            (rules, way) for rules in (_USUAL, HOUSE_RULES[self.rule]) for way in (DOWN, UP)
        ]
        self.questions = [self._next_card(rules, way) for rules, way in self.steps]

    def _end(self, way: int) -> int:
        return self.low if way == DOWN else self.high

    def _fits(self, rules: Rules, way: int) -> Action:
        rank = rules.row.step(self._end(way), way)
        return Number(rank) if rank in rules.row.ranks else "nothing"

    def _named(self, fits: Action) -> Phrase | str:
        return _letter(fits.value) if isinstance(fits, Number) else say("invent.nothing")

    def _next_card(self, rules: Rules, way: int) -> Question:
        fits, usually = self._fits(rules, way), self._fits(_USUAL, way)
        symptoms = [(usually, say("invent.usual_slip"), Slip.USUAL_RULE)] if fits != usually else []
        return self._question(
            "next_card",
            fits,
            *symptoms,
            game=say("invent.usual" if rules == _USUAL else f"invent.{self.rule}_name"),
            way=say("invent.down" if way == DOWN else "invent.up"),
            end=_letter(self._end(way)),
            fits=self._named(fits),
        )

    def draw(self, stage: Stage, answered: int, picturing: bool) -> None:
        stage.text(say(f"invent.{self.rule}_rule"), Box(8, 4, 804, 52), 18, ink="gold")
        ranks = range(self.low, self.high + 1)
        for rank, box in zip(ranks, row_of(len(ranks), 64, 64, 84, 5), strict=True):
            stage.card("", Card(rank, "H"), box)
        if picturing:
            row = self.steps[answered][0].row
            places = row_of(len(row.ranks), 190, 50, 40, 6)
            for rank, box in zip(row.ranks, places, strict=True):
                stage.tag(_letter(rank), box, 20, "sky" if rank in ranks else "white")
            if row.wrap:
                stage.arrow((places[-1].cx, 234), (places[0].cx, 234), -14)
                stage.arrow((places[0].cx, 186), (places[-1].cx, 186), 14)

    def draw_answers(self, stage: Stage, answered: int) -> None:
        for rank, box in zip(_USUAL.row.ranks, row_of(KING, 272, 56, 56, 5), strict=True):
            stage.button(Number(rank), box, _letter(rank), size=24)
        stage.button("nothing", Box(300, 338, 220, 50), say("invent.nothing_fits"), size=18)


class RingOrders(RuleCase):
    """How many orders can fill the gap in a ring?"""

    digits = 3
    skill = Skill.COUNTING_WAYS

    def __init__(self, rng: Random) -> None:
        gaps = [(empty, some) for empty in range(5, 10) for some in range(2, min(empty - 1, 6))]
        self.content = self.empty, self.some = pick(rng, gaps)
        down = KING - self.empty
        first = _USUAL.start - between(rng, 0, down - 1)
        self.laid = [(first + hop - 1) % KING + 1 for hop in range(down)]
        self.choices = self.empty - 1
        twice: Symptom = (Number(self.empty), say("invent.last_slip"), None)
        self.questions = [
            self._doubling("some_cards", self.some),
            self._question(
                "choices", Number(self.choices), twice, empty=self.empty, n=self.choices
            ),
            self._doubling("all_cards", self.choices),
        ]

    def _doubling(self, name: str, times: int) -> Question:
        added: Symptom = (Number(2 * times), say("invent.adds_slip"), Slip.ADDS_CHOICES)
        symptoms = [added] if 2 * times != 2**times else []
        product = " × ".join("2" * times)
        return self._question(
            name, Number(2**times), *symptoms, n=times, twos=product, ways=2**times
        )

    def draw(self, stage: Stage, answered: int, picturing: bool) -> None:
        for rank in _USUAL.row.ranks:
            angle = tau * (rank - _USUAL.start) / KING
            box = Box(282 + 262 * sin(angle), 168 - 162 * cos(angle), 46, 60)
            if rank in self.laid:
                stage.card("", Card(rank, "H"), box)
            else:
                stage.panel(box, edge="line", label=say("invent.empty_place"))
        stage.text(say("invent.ring", empty=self.empty), Box(150, 108, 310, 56), 18)
        if picturing:
            ways = [2] * self.some if answered == 0 else [*[2] * self.choices, 1]
            stage.text(say("invent.ways_each"), Box(130, 170, 350, 28), 16, ink="gold")
            for count, box in zip(ways, row_of(len(ways), 204, 34, 40, 4, 305), strict=True):
                stage.tag(count, box, 20)


class Difference(RuleCase):
    """Does the error bar of a difference reach zero?"""

    def __init__(self, rng: Random) -> None:
        self.games, self.usual = pick(rng, (900, 1600, 3600)), between(rng, 25, 29)
        share = self.usual / 100
        self.reach = reach = round(200 * sqrt(2 * share * (1 - share) / self.games))
        self.real = rng.random() < 0.5
        # A bar that ends on zero would leave the verdict open.
        sizes = range(reach + 1, reach + 3) if self.real else range(1, reach)
        self.change = change = pick(rng, sizes) * pick(rng, (-1, 1))
        self.line = range(-10, 7) if change < 0 else range(-6, 11)
        self.new, self.low, self.high = self.usual + change, change - reach, change + reach
        self.content = change, reach
        shown = {"change": change, "low": self.low, "high": self.high}
        values = {name: _signed(number) for name, number in shown.items()}
        values.update(usual=str(self.usual), new=str(self.new), reach=str(reach))
        backwards: Symptom = (Number(-change), say("invent.sign_slip"), None)
        if self.real:
            verdict, slip = "real", ("luck", say("invent.real_slip"), Slip.REAL_AS_LUCK)
        else:
            verdict, slip = "luck", ("real", say("invent.luck_slip"), Slip.LUCK_AS_REAL)
        self.questions = [
            self._question("difference", Number(change), backwards, **values),
            self._question("low_end", Number(self.low), **values),
            self._question("high_end", Number(self.high), **values),
            self._question("verdict", verdict, slip, reason=say(f"invent.{verdict}_reason")),
        ]

    def _ticks(self) -> dict[int, Box]:
        return dict(zip(self.line, row_of(len(self.line), 250, 47, 48, 1), strict=True))

    def draw(self, stage: Stage, answered: int, picturing: bool) -> None:
        ticks = self._ticks()
        facts = {"games": self.games, "usual": self.usual, "new": self.new, "reach": self.reach}
        stage.text(say("invent.results", **facts), Box(8, 96, 804, 60), 18)
        draw_dashes(stage, ticks[0].cx, 176, 244)
        for number, box in ticks.items():
            stage.text(_signed(number), box, 17, id=f"tick:{number}")
        stage.panel(Box(4, 245, 812, 2), "line", radius=0)
        if answered >= 2:
            end = self.high if answered >= 3 else self.change
            draw_error_bar(stage, ticks[self.low].cx, ticks[end].cx, 190)
        if answered >= 1:
            stage.panel(Box(ticks[self.change].cx - 10, 180, 20, 20), "sky", radius=10)
        if picturing and answered == 3:
            stage.tag(say("invent.no_change"), Box(ticks[0].cx - 70, 208, 140, 28), 16)
        elif picturing:
            trips = ((0, self.change), (self.change, self.low), (self.change, self.high))
            start, end = trips[answered]
            way = UP if end > start else DOWN
            for hop, number in enumerate(range(start, end, way), 1):
                stage.hop(ticks[number], ticks[number + way], hop)

    def draw_answers(self, stage: Stage, answered: int) -> None:
        if answered < 3:
            stage.items = [item for item in stage.items if not item.id.startswith("tick:")]
            for number, box in self._ticks().items():
                stage.button(Number(number), box, _signed(number), size=16, radius=8)
        else:
            for verdict, box in zip(("luck", "real"), row_of(2, 322, 330, 54, 16), strict=True):
                stage.button(verdict, box, say(f"fair.{verdict}"), size=18)
