"""Three things that a new rule changes: what fits, the number of orders, and the results."""

from abc import ABC, abstractmethod
from math import cos, sin, sqrt, tau
from random import Random
from typing import NamedTuple

from fantan_edu.art.cards import rank_symbol
from fantan_edu.course.invent_a_rule.experiment import HOUSE_RULES
from fantan_edu.course.invent_a_rule.names import (
    RULE_DESCRIPTIONS,
    RULE_NAMES,
)
from fantan_edu.course.is_it_fair import number_line
from fantan_edu.course.is_it_fair.share_bars import draw_dashes, draw_error_bar
from fantan_edu.course.is_it_fair.verdict_buttons import draw_verdict_buttons
from fantan_edu.engine import Card, Rules
from fantan_edu.engine.cards import KING
from fantan_edu.engine.chance import between, pick
from fantan_edu.engine.row import DOWN, UP, Row
from fantan_edu.practice.quiz import Question, Symptom, diagnosed
from fantan_edu.records.attempts import Skill
from fantan_edu.stage.actions import Action, Number
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, by_shape, say, say_plural

_USUAL = Rules()


def _letter(rank: int) -> str:
    return rank_symbol(rank, "standard")


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def _rank_boxes(stage: Stage, region: Box, count: int, w: float, h: float) -> list[Box]:
    """A box for each rank, lowest first: along a row, or on a tall stage up a column."""
    if stage.tall:
        return region.grid(count, w, h, gap=4, across=1)[::-1]
    return region.row(count, w, h, gap=5)


class RuleCase(ABC):
    """One problem: its questions, its mathematics (`content`), and its picture."""

    questions: list[Question]
    content: object
    digits = 0
    skill: Skill | None = None

    @abstractmethod
    def draw(self, stage: Stage, region: Box, answered: int, shows_picture: bool) -> None:
        """What is given, what has been found so far, and any buttons to answer with."""

    def _question(
        self, name: str, answer: Action, prompt: Phrase, ladder: Ladder, *symptoms: Symptom
    ) -> Question:
        """`name` tells the teacher which step it was."""
        wanted = answer.value if isinstance(answer, Number) else answer
        evidence = f"{name.replace('_', ' ')}: gave {{}} for {wanted}"
        mistakes = diagnosed(ladder, *symptoms)
        return Question(prompt, answer, ladder.answer, ladder, evidence, mistakes, skill=self.skill)


class _WayWords(NamedTuple):
    """What is said about the next card at one end of a fan."""

    prompt: Phrase
    picture: Phrase
    told: Phrase
    told_nothing: Phrase


_WAYS = {
    DOWN: _WayWords(
        # Translators: Here and below, {game} is "Usual game" or a rule's name. {end} and {fits} are
        # what is printed on a card, such as 3 or K. Down is towards the lower numbers.
        prompt=say("{game}: which card comes next down from {end}?"),
        picture=say("Here are all the places. Find {end}, and take one step down."),
        told=say("Next down from {end}: {fits}."),
        told_nothing=say("Next down from {end}: nothing."),
    ),
    UP: _WayWords(
        prompt=say("{game}: which card comes next up from {end}?"),
        picture=say("Here are all the places. Find {end}, and take one step up."),
        told=say("Next up from {end}: {fits}."),
        told_nothing=say("Next up from {end}: nothing."),
    ),
}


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

    def _next_card(self, rules: Rules, way: int) -> Question:
        fits, usually = self._fits(rules, way), self._fits(_USUAL, way)
        game = say("Usual game") if rules == _USUAL else RULE_NAMES[self.rule]
        ask = by_shape(
            say("{game}: where does a row end, if it ends at all?"),
            say("{game}: where does a suit end, if it ends at all?"),
            game=game,
        )
        words, end = _WAYS[way], _letter(self._end(way))
        if isinstance(fits, Number):
            told = words.told.fill(end=end, fits=_letter(fits.value))
        else:
            told = words.told_nothing.fill(end=end)
        as_usual: Symptom = (
            usually,
            say("That is so in the usual game. What does the new rule say about the ace?"),
            Slip.USUAL_RULE,
        )
        symptoms = [as_usual] if fits != usually else []
        prompt, ladder = (
            words.prompt.fill(game=game, end=end),
            Ladder(ask, words.picture.fill(end=end), told),
        )
        return self._question("next_card", fits, prompt, ladder, *symptoms)

    def draw(self, stage: Stage, region: Box, answered: int, shows_picture: bool) -> None:
        rule, rest = region.inset(6, 4).split_down(52, None, gap=4)
        if stage.tall:
            fan, places, answers = rest.split_across(76, None, 166, gap=4)
        else:
            fan, places, answers = rest.split_down(92, None, 118, gap=4)
        stage.text(RULE_DESCRIPTIONS[self.rule], rule, stage.pick(18, 16), ink="gold")
        ranks = range(self.low, self.high + 1)
        boxes = _rank_boxes(stage, fan, len(ranks), *stage.pick((64, 84), (72, 44)))
        if shows_picture:
            row = self.steps[answered][0].row
            spots = _rank_boxes(stage, places, len(row.ranks), w=50, h=40)
            self._draw_places(stage, spots, row)
            if stage.tall:
                # Two columns side by side are read across, so each card moves beside its place.
                beside = [spots[row.column(rank)] for rank in ranks]
                boxes = [fan._replace(y=spot.y, h=spot.h).inset(2, 0) for spot in beside]
        for rank, box in zip(ranks, boxes, strict=True):
            stage.card("", Card(rank, "H"), box, tile=stage.tall)
        if answered < len(self.questions):
            self._draw_answers(stage, answers)

    def _draw_places(self, stage: Stage, places: list[Box], row: Row) -> None:
        """Every place of the row, with arrows between its ends if it is a ring."""
        for rank, box in zip(row.ranks, places, strict=True):
            stage.tag(_letter(rank), box, 20, "sky" if self.low <= rank <= self.high else "white")
        if not row.wrap:
            return
        first, last = places[0].inset(-4), places[-1].inset(-4)
        if stage.tall:
            stage.arrow((last.right, last.cy), (first.right, first.cy), sway=14)
            stage.arrow((first.x, first.cy), (last.x, last.cy), sway=-14)
        else:
            stage.arrow((last.cx, last.bottom), (first.cx, first.bottom), bend=-14)
            stage.arrow((first.cx, first.y), (last.cx, last.y), bend=14)

    def _draw_answers(self, stage: Stage, region: Box) -> None:
        area = region.centred(region.w, stage.pick(region.h, 350))
        keys, nothing = area.split_down(None, 52, gap=10)
        for rank, box in zip(_USUAL.row.ranks, keys.grid(KING, w=56, h=56, gap=5), strict=True):
            stage.button(Number(rank), box, _letter(rank), size=24)
        box = nothing.centred(min(nothing.w, 220), nothing.h)
        stage.button("nothing", box, say("Nothing fits"), size=18)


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
        twice: Symptom = (
            Number(self.empty),
            say("When only one place is empty, how many cards fit?"),
            None,
        )
        self.questions = [
            self._doubling(
                "some_cards",
                self.some,
                say_plural(
                    "In how many different orders can the next {count} card go down?",
                    "In how many different orders can the next {count} cards go down?",
                    count=self.some,
                ),
                say("How many cards fit now? After each of those, how many fit?"),
                say("Two cards fit each time, so every order so far splits in two."),
            ),
            self._question(
                "choices",
                Number(self.choices),
                say_plural(
                    "Now fill all {count} place. "
                    "On how many of those turns is there a choice of two cards?",
                    "Now fill all {count} places. "
                    "On how many of those turns is there a choice of two cards?",
                    count=self.empty,
                ),
                Ladder(
                    say("When does the gap stop having two different ends?"),
                    say("Count the turns on which two cards fit."),
                    say_plural(
                        "The last card is no choice, so {count} turn has one.",
                        "The last card is no choice, so {count} turns have one.",
                        count=self.choices,
                    ),
                ),
                twice,
            ),
            self._doubling(
                "all_cards",
                self.choices,
                say("So in how many orders can the ring be finished?"),
                say_plural(
                    "What does each of the {count} choice do to the number of orders?",
                    "What does each of the {count} choices do to the number of orders?",
                    count=self.choices,
                ),
                say("Multiply these numbers together."),
            ),
        ]

    def _doubling(
        self, name: str, times: int, prompt: Phrase, ask: Phrase, picture: Phrase
    ) -> Question:
        added: Symptom = (
            Number(2 * times),
            say("Does one more choice add two orders, or split every order in two?"),
            Slip.ADDS_CHOICES,
        )
        symptoms = [added] if 2 * times != 2**times else []
        # Translators: {twos} is a multiplication, such as "2 × 2 × 2".
        told = say_plural(
            "{twos} = {count} order.",
            "{twos} = {count} orders.",
            twos=" × ".join("2" * times),
            count=2**times,
        )
        return self._question(name, Number(2**times), prompt, Ladder(ask, picture, told), *symptoms)

    def draw(self, stage: Stage, region: Box, answered: int, shows_picture: bool) -> None:
        width, height = 46, 60
        ring = region.inset(width / 2 + stage.pick(20, 4), height / 2 + 6)
        for rank in _USUAL.row.ranks:
            angle = tau * (rank - _USUAL.start) / KING
            x, y = ring.cx + ring.w / 2 * sin(angle), ring.cy - ring.h / 2 * cos(angle)
            box = Box(x - width / 2, y - height / 2, width, height)
            if rank in self.laid:
                stage.card("", Card(rank, "H"), box)
            else:
                stage.panel(box, edge="line", label=say("empty place"))
        inside = ring.centred(stage.pick(340, 232), 150)
        title, label, counts = inside.split_down(None, stage.pick(28, 40), 40, gap=4)
        stage.text(
            by_shape(
                say_plural(
                    "This row is a ring, with {count} empty place.",
                    "This row is a ring, with {count} empty places.",
                ),
                say_plural(
                    "This suit is a ring, with {count} empty place.",
                    "This suit is a ring, with {count} empty places.",
                ),
                count=self.empty,
            ),
            title.inset(14, 0),
            stage.pick(18, 16),
        )
        if shows_picture:
            ways = [2] * self.some if answered == 0 else [*[2] * self.choices, 1]
            stage.text(say("Cards that fit, turn by turn"), label, 16, ink="gold")
            for count, box in zip(ways, counts.row(len(ways), w=34, h=40, gap=3), strict=True):
                stage.tag(count, box, 20, radius=box.w / 4)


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
        self.questions = [self._ask_for_change(), *self._ask_for_ends(), self._ask_whether_real()]

    def _ask_for_change(self) -> Question:
        change = _signed(self.change)
        backwards: Symptom = (
            Number(-self.change),
            say("That is the right size. Did the new rule take the share up, or down?"),
            None,
        )
        return self._question(
            "difference",
            Number(self.change),
            say("What is the difference, new minus usual?"),
            Ladder(
                say(
                    "From {usual}% to {new}%: is that up or down, and how far?",
                    usual=self.usual,
                    new=self.new,
                ),
                say(
                    "Start at 0, and take one hop for each point from {usual} to {new}.",
                    usual=self.usual,
                    new=self.new,
                ),
                say("{new} − {usual} = {change}.", new=self.new, usual=self.usual, change=change),
            ),
            backwards,
        )

    def _ask_for_ends(self) -> list[Question]:
        change = _signed(self.change)
        return [
            self._question(
                "low_end",
                Number(self.low),
                say("Where is the low end of its error bar?"),
                Ladder(
                    # Translators: {change} is a number with its sign, such as +3.
                    say("How far below {change} could luck reach?", change=change),
                    say_plural(
                        "Hop {count} to the left of the dot.",
                        "Hop {count} to the left of the dot.",
                        count=self.reach,
                    ),
                    say(
                        "{change} − {reach} = {low}.",
                        change=change,
                        reach=self.reach,
                        low=_signed(self.low),
                    ),
                ),
            ),
            self._question(
                "high_end",
                Number(self.high),
                say("And where is the high end?"),
                Ladder(
                    # Translators: {change} is a number with its sign, such as +3.
                    say("How far above {change} could luck reach?", change=change),
                    say_plural(
                        "Hop {count} to the right of the dot.",
                        "Hop {count} to the right of the dot.",
                        count=self.reach,
                    ),
                    say(
                        "{change} + {reach} = {high}.",
                        change=change,
                        reach=self.reach,
                        high=_signed(self.high),
                    ),
                ),
            ),
        ]

    def _ask_whether_real(self) -> Question:
        if self.real:
            verdict, reason = "real", say("The bar misses 0, so the difference looks real.")
            ask = say("Luck can reach only as far as the bar. Is 0 inside it?")
            slip: Symptom = ("luck", ask, Slip.REAL_AS_LUCK)
        else:
            verdict = "luck"
            reason = say("The bar reaches 0, so it could be luck. More games might tell.")
            slip = (
                "real",
                say("The two shares do differ. But is 0 inside the bar?"),
                Slip.LUCK_AS_REAL,
            )
        return self._question(
            "verdict",
            verdict,
            say("Did the rule really change the first seat's share?"),
            Ladder(
                say("What would the true difference be if the rule changed nothing?"),
                say("No change is a difference of 0. See whether the bar reaches it."),
                reason,
            ),
            slip,
        )

    def draw(self, stage: Stage, region: Box, answered: int, shows_picture: bool) -> None:
        _, results, plot, numbers, answers = region.inset(5, 0).split_down(
            None,
            stage.pick(130, 190),
            stage.pick(76, 120),
            number_line.HEIGHT,
            stage.pick(100, 210),
        )
        line = number_line.ScreenNumberLine(self.line, numbers, _signed)
        won = say_plural(
            "In {count} game of each, the first seat won {usual}% of usual games and {new}% under "
            "a new rule.",
            "In {count} games of each, the first seat won {usual}% of usual games and {new}% "
            "under a new rule.",
            count=self.games,
            usual=self.usual,
            new=self.new,
        )
        luck = say_plural(
            "Luck can move the difference {count} point either way.",
            "Luck can move the difference {count} points either way.",
            count=self.reach,
        )
        stage.text(
            won + luck,
            results.inset(stage.pick(40, 0), 0),
            stage.pick(18, 17),
        )
        draw_dashes(stage, line.x(0), top=plot.y, bottom=plot.bottom)
        bar_y = plot.y + stage.pick(16, 30)
        if answered >= 2:
            end = self.high if answered >= 3 else self.change
            draw_error_bar(stage, line.x(self.low), line.x(end), y=bar_y)
        if answered >= 1:
            radius = stage.pick(10, 8)
            dot = Box(line.x(self.change), bar_y, w=0, h=0).inset(-radius)
            stage.panel(dot, "sky", radius=radius)
        line.draw(stage, buttons_in=answers if answered < 3 else None)
        if answered == 3:
            draw_verdict_buttons(stage, answers)
        if shows_picture and answered == 3:
            tag = Box(line.x(0) - 70, plot.bottom - 38, w=140, h=28)
            stage.tag(say("no change"), tag, 16)
        elif shows_picture:
            trips = ((0, self.change), (self.change, self.low), (self.change, self.high))
            line.draw_hops(stage, *trips[answered])
