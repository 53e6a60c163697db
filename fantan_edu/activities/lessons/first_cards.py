"""What lessons 01 and 02 share: a jumble of big cards, each of which has one place to go."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random

from fantan_edu.activities.stage import Box, Stage, row_of
from fantan_edu.activities.task import Outcome, Right, Task, Wrong
from fantan_edu.art.cards import HEIGHT, WIDTH, suit_colour
from fantan_edu.art.glyphs import numeral, pip, svg
from fantan_edu.engine import Card
from fantan_edu.engine.chance import between, shuffled
from fantan_edu.tutor.ladder import Rung
from fantan_edu.tutor.phrases import Phrase, say

TALL = HEIGHT / WIDTH
_INK = suit_colour("S")


def jumble(rng: Random, count: int, area: Box) -> list[Box]:
    """Boxes for cards that lie higgledy-piggledy across an area, without touching."""
    pitch = min(area.w / count, 132)
    width = min(pitch - 8, (area.h - 14) / TALL)
    slack = int(area.h - width * TALL)
    boxes = row_of(count, area.y, width, width * TALL, pitch - width, area.cx)
    return [box.moved(between(rng, -3, 3), between(rng, 0, slack)) for box in boxes]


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
    """Counting aloud from one."""
    return say("common.numbers", numbers=list(range(1, number + 1)))


def place_id(number: int) -> str:
    """The target for one of a task's places."""
    return f"place:{number}"


class CardsToPlaces(Task):
    """The learner picks a card from the jumble, and then its place."""

    problems = 5
    chosen: Card | None = None
    loose: list[Card]
    spots: dict[Card, Box]

    @abstractmethod
    def home(self, card: Card) -> int:
        """The number of the place where a card belongs."""

    @abstractmethod
    def put(self, card: Card, place: int) -> Right | Wrong:
        """Judge a card put in a place, and lay it there if it belongs."""

    def scatter(
        self, rng: Random, cards: Sequence[Card], area: Box, places: dict[int, Box]
    ) -> None:
        """Jumble the cards, so that pushing each one straight up does not solve the problem."""
        boxes = jumble(rng, len(cards), area)
        above = [min(places, key=lambda n: abs(places[n].cx - box.cx)) for box in boxes]
        while True:
            self.loose = shuffled(rng, cards)
            astray = sum(self.home(c) != n for c, n in zip(self.loose, above, strict=True))
            if 3 * astray >= len(cards):
                break
        self.spots = dict(zip(self.loose, boxes, strict=True))

    @property
    def done(self) -> bool:
        return not self.loose

    @property
    def focus(self) -> Card:
        """The card that help is about."""
        clue = self.help.ladder and self.help.ladder.clue
        return (clue and clue.card) or self.chosen or self.first_loose()

    @property
    def picturing(self) -> bool:
        """Is it time for the helping picture?"""
        return self.help.rung >= Rung.PICTURE

    def first_loose(self) -> Card:
        """The card to suggest when none has been picked."""
        return self.loose[0]

    def draw_loose(self, stage: Stage, numbered: bool = True) -> None:
        """The cards that are still in the jumble."""
        for card in self.loose:
            chosen = card == self.chosen
            stage.card(
                str(card), card, self.spots[card], numbered=numbered, tap=True, chosen=chosen
            )

    def tap(self, target: str) -> Outcome:
        kind, _, place = target.partition(":")
        if kind != "place":
            self.chosen = Card.parse(target)
            return None
        if self.chosen is None:
            return say("common.choose_card")
        verdict = self.put(self.chosen, int(place))
        if isinstance(verdict, Right):
            self.loose.remove(self.chosen)
            self.chosen = None
        return verdict

    def next_tap(self) -> str:
        card = self.focus
        return place_id(self.home(card)) if card == self.chosen else str(card)
