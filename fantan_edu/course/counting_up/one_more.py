"""Put one more counter in a box, or take one out, and find the card that says how many."""

from math import ceil
from random import Random
from typing import NamedTuple

from fantan_edu.art.cards import suit_svg
from fantan_edu.art.frog import FROG
from fantan_edu.course.counting_up.direction import UP
from fantan_edu.course.counting_up.rounds import ROUNDS, Rounds
from fantan_edu.course.counting_up.slips import draw_misread_card
from fantan_edu.engine import Card
from fantan_edu.practice.task import Outcome
from fantan_edu.stage.actions import Action, Named, Place
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Ladder
from fantan_edu.tutor.phrases import Phrase, say

_ACROSS = 5  # counters in a line, as in a ten frame


class _Words(NamedTuple):
    prompt: Phrase
    praise: Phrase
    question: Phrase


# By how many counters the box gains or loses.
_CHANGES = {
    1: _Words(
        say("{number} and one more. How many now?"),
        say("{number} and one more is {total}!"),
        say("Count up one from {number}. Where do you stop?"),
    ),
    2: _Words(
        say("{number} and two more. How many now?"),
        say("{number} and two more is {total}!"),
        say("Count up two from {number}. Where do you stop?"),
    ),
    -1: _Words(
        say("{number} take away one. How many now?"),
        say("{number} take away one is {total}!"),
        say("Count down one from {number}. Where do you stop?"),
    ),
    -2: _Words(
        say("{number} take away two. How many now?"),
        say("{number} take away two is {total}!"),
        say("Count down two from {number}. Where do you stop?"),
    ),
}


class _Regions(NamedTuple):
    before: Box  # the card that says how many there were
    box: Box
    outside: Box  # for the counters that are not in it
    after: Box
    misread: Box  # clear of the hand and of every number
    hand: Box

    def slot(self, number: int) -> Box:
        """A counter's place in the box."""
        line, column = divmod(number - 1, _ACROSS)
        inside = self.box.inset(8)
        pitch = inside.w / _ACROSS
        return Box(inside.x + column * pitch, inside.y + line * pitch, pitch, pitch).inset(4)


def _regions(stage: Stage, lines: int) -> _Regions:
    """The box between the two cards; on a tall stage, below them."""
    figure, hand, _ = stage.regions(hand=stage.pick(120, 90))
    if stage.tall:
        cards, box, outside = figure.inset(7, 8).split_down(140, None, 90, gap=14)
        before, misread, after = cards.row(3, 108, 140, gap=10)
        box = box.centred(box.w, 66 * lines + 16)
        return _Regions(before, box, outside, after, misread, hand.inset(4))
    before, box, outside, after = figure.inset(14, 0).split_across(120, 376, None, 120, gap=18)
    misread, hand, _ = hand.inset(8, 6).split_across(120, None, 120)
    before, after = before.centred(120, 156), after.centred(120, 156)
    misread = Box(misread.x + 6, misread.bottom - 135, 104, 135)
    return _Regions(before, box.centred(box.w, 72 * lines + 16), outside, after, misread, hand)


class OneMore(Rounds):
    """One more or less with the counters in sight; under a lid; then two, up to 13."""

    def __init__(self, level: int, rng: Random) -> None:
        highs = {1: range(2, 8), 2: range(4, 11), 3: range(6, 14)}[level]
        super().__init__(level, rng, highs, [2 if level == 3 else 1] * ROUNDS)

    def begin_round(self) -> None:
        super().begin_round()
        self.moved = 0

    @property
    def inside(self) -> int:
        """How many counters are in the box."""
        return self.way.after(self.start, self.moved)

    @property
    def moving(self) -> int | None:
        """The number of the counter that is to go in or out next."""
        if self.moved == self.hops:
            return None
        return self.inside + 1 if self.way == UP else self.inside

    @property
    def _words(self) -> _Words:
        return _CHANGES[self.wanted.rank - self.start]

    def prompt(self) -> Phrase:
        if self.moving is None:
            return self._words.prompt.fill(number=self.start)
        ask = self.way.phrase(
            say("Tap the shiny one to put it in."), say("Tap the shiny one to take it out.")
        )
        # Translators: {number} is how many counters there are.
        return ask if self.moved else say("{number} in the box.", number=self.start) + ask

    def praise(self) -> Phrase:
        return self._words.praise.fill(number=self.start, total=self.wanted.rank)

    def draw(self, stage: Stage) -> None:
        suit, helping = self.wanted.suit, self.help.shows_picture
        shut = self.level > 1 and self.moving is None and not (self.found or helping)
        inside = self.inside
        regions = _regions(stage, ceil(self.top / _ACROSS))
        waiting = regions.outside.grid(self.hops, 64, 64, gap=10, across=stage.pick(1, self.hops))
        outside = dict(enumerate(waiting, min(self.start, self.wanted.rank) + 1))
        stage.card("", Card(self.start, suit), regions.before)
        stage.panel(regions.box, edge="line", radius=22)
        for number in range(1, max(self.start, self.wanted.rank) + 1):
            box = regions.slot(number) if number <= inside else outside[number]
            live = number == self.moving
            label = "" if shut and number <= inside else say("a counter")
            if live:
                stage.panel(box.inset(-6), "gold", radius=38, effect="glow")
            stage.picture(suit_svg(suit), box, label, id=self._counter(number), tap=live)
            if helping and number <= inside:
                text = "?" if number == self.wanted.rank else number
                tag = Box(box.right - 24, box.y - 4, 30, 28)
                stage.text(text, tag, 18, fill=self.way.colour, ink="dark", radius=14)
        if shut:
            stage.panel(regions.box, "rose", radius=22, label=say("the box, with its lid on"))
            stage.picture(FROG, regions.box.centred(110, 100))
        if self.moving is not None:
            self._draw_arrow(stage, outside[self.moving], regions.slot(self.moving))
        elif self.found:
            stage.card(self.wanted, self.wanted, regions.after.inset(4))
        else:
            label = say("the place for your answer")
            stage.place(Place(self.wanted), regions.after, label, text="?", size=64, edge="gold")
            self.hand.lay_out(regions.hand, 82, 107, gap=stage.pick(12, 3))
            self.hand.draw(stage)
            draw_misread_card(stage, self.help, regions.misread)

    def tap(self, action: Action) -> Outcome:
        if self.moving is None:
            return super().tap(action)
        self.moved += 1
        return self.prompt()

    def next_tap(self) -> Action:
        if self.moving is None:
            return super().next_tap()
        return self._counter(self.moving)

    def hint(self) -> Ladder:
        return Ladder(
            self._words.question.fill(number=self.start),
            say("Look in the box. Touch each one and count."),
            self.praise(),
        )

    def _counter(self, number: int) -> Named:
        return Named("counter", f"{self.wanted.suit}{number}")

    def _draw_arrow(self, stage: Stage, outside: Box, slot: Box) -> None:
        if stage.tall:
            start, end = (outside.cx, outside.y - 10), (slot.cx, slot.bottom + 10)
        else:
            start, end = (outside.x - 12, outside.cy), (slot.right + 12, slot.cy)
        if self.way != UP:
            start, end = end, start
        stage.arrow(start, end, 0, self.way.colour)
