"""Put one more counter in a box, or take one out, and find the card that says how many."""

from random import Random

from fantan_edu.activities.board import place_id
from fantan_edu.activities.lessons.counting.laying import UP
from fantan_edu.activities.lessons.counting.rounds import HAND_SIZE, ROUNDS, Rounds
from fantan_edu.activities.lessons.counting.slips import draw_misread_card, name_of
from fantan_edu.activities.lessons.counting.stairs import FROG, colour_of
from fantan_edu.activities.stage import Box, Stage, row_of
from fantan_edu.activities.task import Outcome
from fantan_edu.art.cards import suit_svg
from fantan_edu.engine import Card
from fantan_edu.tutor.ladder import Ladder, Rung
from fantan_edu.tutor.phrases import Phrase, say

_BEFORE, _AFTER = Box(16, 62, 120, 156), Box(680, 58, 128, 164)
_PITCH = 72


class OneMore(Rounds):
    """One more or less with the counters in sight; under a lid; then two, up to 13."""

    hand_boxes = row_of(HAND_SIZE, 280, 82, 107, 12)

    def __init__(self, level: int, rng: Random) -> None:
        highs = {1: range(2, 7), 2: range(4, 11), 3: range(6, 14)}[level]
        super().__init__(level, rng, highs, [2 if level == 3 else 1] * ROUNDS)
        height = _PITCH * (3 if self.top > 10 else 2) + 16
        self.box = Box(160, _BEFORE.cy - height / 2, 5 * _PITCH + 16, height)

    def begin_round(self) -> None:
        super().begin_round()
        self.moved = 0

    @property
    def moving(self) -> int | None:
        """The number of the counter that is to go in or out next."""
        if self.moved == self.hops:
            return None
        return self.start + self.way * self.moved + (self.way == UP)

    @property
    def change(self) -> Phrase:
        """`6 and one more`, or `6, take one away`."""
        key = "counting.and_more" if self.way == UP else "counting.take_away"
        return say(key, number=self.start, count=self.hops)

    def prompt(self) -> Phrase:
        if self.moving is None:
            return say("counting.how_many_now", change=self.change)
        ask = say("counting.put_in" if self.way == UP else "counting.take_out")
        return ask if self.moved else say("counting.in_the_box", number=self.start) + ask

    def praise(self) -> Phrase:
        return say("counting.makes", change=self.change, number=self.wanted.rank)

    def draw(self, stage: Stage) -> None:
        suit, helping = self.wanted.suit, self.help.rung >= Rung.PICTURE
        shut = self.level > 1 and self.moving is None and not (self.found or helping)
        inside = self.start + self.way * self.moved
        stage.card("", Card(self.start, suit), _BEFORE)
        stage.panel(self.box, edge="line", radius=22)
        for number in range(1, max(self.start, self.wanted.rank) + 1):
            box = self._slot(number) if number <= inside else self._outside(number)
            live = number == self.moving
            label = "" if shut and number <= inside else say("counting.counter")
            if live:
                stage.panel(box.inset(-6), "gold", radius=38, effect="glow")
            stage.picture(suit_svg(suit), box, label, id=f"counter:{suit}{number}", tap=live)
            if helping and number <= inside:
                text = "?" if number == self.wanted.rank else number
                tag = Box(box.right - 24, box.y - 4, 30, 28)
                stage.text(text, tag, 18, fill=colour_of(self.way), ink="dark", radius=14)
        if shut:
            stage.panel(self.box, "rose", radius=22, label=say("counting.lid"))
            stage.picture(FROG, Box(self.box.cx - 55, self.box.cy - 50, 110, 100))
        if self.moving is not None:
            self._draw_arrow(stage, self.moving)
        elif self.found:
            stage.card(str(self.wanted), self.wanted, _AFTER.inset(4))
        else:
            label = say("counting.answer_place")
            stage.place(place_id(self.wanted), _AFTER, label, text="?", size=64, edge="gold")
            self.draw_hand(stage)
            draw_misread_card(stage, self.help, _BEFORE)

    def tap(self, target: str) -> Outcome:
        if self.moving is None:
            return super().tap(target)
        self.moved += 1
        return self.prompt()

    def next_tap(self) -> str:
        if self.moving is None:
            return super().next_tap()
        return f"counter:{self.wanted.suit}{self.moving}"

    def hint(self) -> Ladder:
        return Ladder(
            say("counting.count_by", way=name_of(self.way), number=self.start, count=self.hops),
            say("counting.count_counters"),
            self.praise(),
        )

    def _slot(self, number: int) -> Box:
        row, column = divmod(number - 1, 5)
        return Box(self.box.x + 12 + column * _PITCH, self.box.y + 12 + row * _PITCH, 64, 64)

    def _outside(self, number: int) -> Box:
        index = number - min(self.start, self.wanted.rank) - 1
        return Box(self.box.right + 40, self.box.cy + 4 + (index - self.hops / 2) * _PITCH, 64, 64)

    def _draw_arrow(self, stage: Stage, number: int) -> None:
        outside = self._outside(number)
        slot = self._slot(number)
        ends = [(outside.x - 12, outside.cy), (slot.right + 12, slot.cy)]
        start, end = ends[:: self.way]
        stage.arrow(start, end, 0, colour_of(self.way))
