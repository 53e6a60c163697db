"""What lessons 01 and 02 share: a jumble of big cards, each of which has one place to go."""

from abc import abstractmethod
from collections.abc import Sequence
from math import ceil
from random import Random
from typing import Any

from fantan_edu.art.cards import HEIGHT, WIDTH, suit_colour
from fantan_edu.art.glyphs import numeral, pip, svg
from fantan_edu.engine import Card
from fantan_edu.engine.chance import between, shuffled
from fantan_edu.practice.hand import HeldCards
from fantan_edu.practice.task import Answer, Outcome, Right, Task, Wrong
from fantan_edu.stage.actions import Action, Option
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import Phrase, Translator, say

TALL = HEIGHT / WIDTH
_INK = suit_colour("S")


class Jumble(HeldCards[Card]):
    """Cards that lie higgledy-piggledy, without touching."""

    def __init__(self, rng: Random, cards: Sequence[Card]) -> None:
        self._nudges = [(between(rng, -3, 3), rng.random()) for _ in cards]
        super().__init__(shuffled(rng, cards))

    def shuffle(self, rng: Random, cards: Sequence[Card]) -> None:
        """Deal the cards again, onto the same spots."""
        self.dealt = shuffled(rng, cards)
        self.hold(self.dealt)

    def strew(self, area: Box) -> None:
        """Spread the `spots` over an area: in one line, or in two if it is narrow."""
        count = len(self.dealt)
        lines = 1 if area.w / count >= 80 else 2
        across = ceil(count / lines)
        cells = area.grid(count, min(area.w / across, 132), area.h / lines, 0, across)
        for card, cell, (aside, down) in zip(self.dealt, cells, self._nudges, strict=True):
            width = min(cell.w - 8, (cell.h - 14 / lines) / TALL)
            top = cell.y + down * (cell.h - width * TALL)
            self.spots[card] = Box(cell.cx - width / 2 + aside, top, width, width * TALL)

    def make_room_beside(self, card: Card, area: Box) -> Box:
        """Close up a strewn card's line in its `area`, and give a square at the card's right."""
        middle = self.spots[card].cy
        line = [other for other, spot in self.spots.items() if spot.y < middle < spot.bottom]
        after, pitch = line.index(card) + 1, min(area.w / (len(line) + 1), 132)
        cells = area.row(len(line) + 1, pitch, area.h, gap=0)
        free, width = cells.pop(after), min(self.spots[card].w, pitch - 10)
        for other, cell in zip(line, cells, strict=True):
            top = self.spots[other].cy - width * TALL / 2
            self.spots[other] = Box(cell.cx - width / 2, top, width, width * TALL)
        # The card and the square are drawn together, so that they are plainly a pair.
        spot = self.spots[card] = self.spots[card].moved((pitch - width - 7) / 2, 0)
        side = min(width - 4, free.right - spot.right - 12)
        return Box(spot.right + 7, spot.cy - side / 2, side, side)


def numeral_svg(number: int, dotted: bool = False) -> str:
    """A number written as it is on the cards, perhaps above that many dots in rows of five."""
    if not dotted:
        return svg(100, 100, numeral(str(number), 50, 47, 62, _INK))
    left = 50 - 9 * (min(number, 5) - 1)
    dots = "".join(
        f'<circle cx="{left + 18 * (n % 5)}" cy="{64 + 15 * (n // 5)}" r="6.5" fill="{_INK}"/>'
        for n in range(number)
    )
    return svg(100, 100, numeral(str(number), 50, 24, 38, _INK) + dots)


def pip_svg(suit: str) -> str:
    """One suit symbol, for a pale background."""
    return svg(100, 100, pip(suit, 50, 50, 76, suit_colour(suit)))


def draw_count(stage: Stage, number: int, x: float, y: float, size: float = 30) -> None:
    """A gold counter with a number on it, centred on (x, y)."""
    box = Box(x - size / 2, y - size / 2, size, size)
    stage.picture(numeral_svg(number), box, number, fill="gold", radius=size / 2)


def count_to(number: int) -> Phrase:
    """An invitation to count aloud from one."""
    # Translators: {numbers} is a list: 1, 2, 3.
    return say("Count with me: | {numbers}.", numbers=list(range(1, number + 1)))


def place_at(number: int) -> Option:
    """The action of one of a task's places."""
    return Option("place", number)


class CardsToPlaces(Task):
    """The learner picks a card from the jumble, and then its place."""

    problems_per_sitting = 5
    loose: Jumble

    @abstractmethod
    def regions(self, stage: Stage) -> tuple[dict[int, Box], Box]:
        """The places, by number, and the area of the jumble."""

    @abstractmethod
    def home(self, card: Card) -> int:
        """The number of the place where a card belongs."""

    @abstractmethod
    def put(self, card: Card, place: int) -> Right | Wrong:
        """Judge a card put in a place, and lay it there if it belongs."""

    def scatter(self, rng: Random, cards: Sequence[Card]) -> None:
        """Jumble the cards, so that pushing each one straight up does not solve the problem."""
        places, area = self.regions(Stage(Translator()))
        self.loose = Jumble(rng, cards)
        while True:
            self.loose.strew(area)
            astray = sum(
                self.home(card) != min(places, key=lambda n: abs(places[n].cx - spot.cx))
                for card, spot in self.loose.spots.items()
            )
            if 3 * astray >= len(cards):
                return
            self.loose.shuffle(rng, cards)

    def lay_out(self, stage: Stage) -> dict[int, Box]:
        """Strew the jumble on this stage, and give the places."""
        places, area = self.regions(stage)
        self.loose.strew(area)
        return places

    def draw_jumble(self, stage: Stage, **look: Any) -> None:
        """Draw the loose cards. The one that a helping picture is about glows."""
        self.loose.draw(stage, **look)
        if self.help.shows_picture:
            stage.change(self.focus, effect="glow")

    @property
    def done(self) -> bool:
        return not self.loose

    @property
    def focus(self) -> Card:
        """The card that help is about."""
        if self.help.clue and self.help.clue.card:
            return self.help.clue.card
        return self.in_hand

    @property
    def in_hand(self) -> Card:
        """The card that a new hint is about."""
        return self.loose.chosen[0] if self.loose.chosen else self.first_loose()

    @property
    def awaits_place(self) -> bool:
        return bool(self.loose.chosen)

    @property
    def moved_on(self) -> bool:
        return self.focus not in self.loose.chosen and bool(self.loose.chosen)

    def first_loose(self) -> Card:
        """The card to suggest when none has been picked."""
        return self.loose.cards[0]

    def tap(self, action: Action) -> Outcome:
        match action, self.loose.chosen:
            case Card() as card, _:
                self.loose.choose(card)
                return None
            case Option("place", place), [card]:
                verdict = self.put(card, place)
                if isinstance(verdict, Right):
                    self.loose.remove(card)
                return verdict
        return say("First tap a card. Then tap its place.")

    def guesses(self, targets: list[Action]) -> list[Answer]:
        return self.loose.guesses(targets, [tap for tap in targets if isinstance(tap, Option)])

    def next_tap(self) -> Action:
        return self.loose.next_tap([self.focus], place_at(self.home(self.focus)))
