"""A journey along one row of cards, its equation, and the row that it is drawn on."""

from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from fantan_edu.art.colours import Colour
from fantan_edu.art.pictures import picture_svg
from fantan_edu.engine import Card
from fantan_edu.engine.cards import KING
from fantan_edu.stage.actions import Option
from fantan_edu.stage.stage import Box, Stage, row_of
from fantan_edu.tutor.phrases import Phrase, Suit, say


class Journey(NamedTuple):
    """From one rank to another, a hop at a time."""

    start: int
    end: int

    @property
    def hops(self) -> int:
        return abs(self.end - self.start)

    @property
    def step(self) -> int:
        return 1 if self.end >= self.start else -1

    @property
    def sign(self) -> str:
        return "+" if self.step > 0 else "−"

    @property
    def path(self) -> range:
        """Every rank on the way, with both ends."""
        return range(self.start, self.end + self.step, self.step)

    @property
    def back(self) -> "Journey":
        return Journey(self.end, self.start)

    @property
    def equation(self) -> str:
        return f"{self.start} {self.sign} {self.hops} = {self.end}"

    @property
    def way(self) -> Phrase:
        """Up or down."""
        return say("domino.up" if self.step > 0 else "domino.down")

    @property
    def spoken(self) -> Phrase:
        """The equation in words, since a voice may not read a minus sign."""
        key = "domino.plus_equation" if self.step > 0 else "domino.minus_equation"
        return say(key, start=self.start, hops=self.hops, end=self.end)


class Track(NamedTuple):
    """One suit's places, which show no number until a card lies in them."""

    suit: str
    y: float
    length: int = KING

    def spot(self, rank: int) -> Box:
        """Where a rank lives."""
        width = min(72, 806 / self.length - 4)
        return row_of(self.length, self.y, width, width * 1.3, 4)[rank - 1]

    def draw(self, stage: Stage, laid: Collection[int], tap: bool = False) -> None:
        """The row, with cards in the `laid` places. Empty places may be tapped."""
        for rank in range(1, self.length + 1):
            if rank in laid:
                stage.card(f"laid:{rank}", Card(rank, self.suit), self.spot(rank))
            else:
                label = say("common.place", suit=Suit(self.suit), number=rank)
                stage.place(Option("at", rank), self.spot(rank), label, tap=tap)

    def draw_hops(self, stage: Stage, journey: Journey, numbered: bool) -> None:
        """An arc for each hop."""
        for number, (behind, ahead) in enumerate(pairwise(journey.path), 1):
            colour: Colour = "gold" if journey.step > 0 else "sky"
            stage.hop(self.spot(behind), self.spot(ahead), number if numbered else "", colour)

    def draw_frog(self, stage: Stage, rank: int) -> None:
        """The frog, under the card that it has reached."""
        spot = self.spot(rank)
        box = Box(spot.cx - 21, spot.bottom + 5, 42, 42)
        stage.picture(picture_svg("frog"), box, say("domino.frog_on", number=rank), id="frog")
