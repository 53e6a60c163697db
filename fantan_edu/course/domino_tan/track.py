"""A journey along one row of cards, its equation, and the row that it is drawn on."""

from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from fantan_edu.art.colours import Colour
from fantan_edu.art.pictures import picture_svg
from fantan_edu.engine import Card
from fantan_edu.stage.actions import Option
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import Phrase, Suit, say

TALL_WIDTH = 156  # of an upright track, with the frog on one side and the hops on the other
_FROG = 42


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

    def pick(self, up: Phrase, down: Phrase, /, **values: object) -> Phrase:
        """The sentence for the way that it goes, with these values."""
        return (up if self.step > 0 else down).fill(**values)

    @property
    def spoken(self) -> Phrase:
        """The equation in words, since a voice may not read a minus sign."""
        return self.pick(
            say("{start} plus {hops} is {end}."),
            say("{start} minus {hops} is {end}."),
            start=self.start,
            hops=self.hops,
            end=self.end,
        )


class Track(NamedTuple):
    """One suit's places, which show no number until a card lies in them.

    They count to the right across the `region`, or upwards if the track is `tall`.
    """

    suit: str
    length: int
    region: Box
    tall: bool

    def spot(self, rank: int) -> Box:
        """Where a rank lives."""
        if self.tall:
            _, column, _ = self.region.inset(4).split_across(_FROG + 2, 62, None)
            return column.split_down(*[None] * self.length, gap=3)[-rank]
        _, row = self.region.inset(7, 0).split_down(58, None)
        places = row.row(self.length, 72, 72 * 1.3, gap=4)
        return places[rank - 1]._replace(y=row.y)

    def draw(self, stage: Stage, laid: Collection[int], tap: bool = False) -> None:
        """The places, with cards in those that are `laid`. Empty places may be tapped."""
        for rank in range(1, self.length + 1):
            if rank in laid:
                stage.card(f"laid:{rank}", Card(rank, self.suit), self.spot(rank), tile=self.tall)
            else:
                label = say("{suit}, place {number}, empty", suit=Suit(self.suit), number=rank)
                stage.place(Option("at", rank), self.spot(rank), label, tap=tap)

    def draw_hops(self, stage: Stage, journey: Journey, numbered: bool) -> None:
        """An arc for each hop."""
        colour: Colour = "gold" if journey.step > 0 else "sky"
        # An upright track has room for the arcs beside the cards, where they hide nothing.
        spots = [self.spot(rank).moved(14 if self.tall else 0, 0) for rank in journey.path]
        for number, (behind, ahead) in enumerate(pairwise(spots), 1):
            stage.hop(behind, ahead, number if numbered else "", colour)

    def draw_frog(self, stage: Stage, rank: int) -> None:
        """The frog, next to the card that it has reached."""
        spot = self.spot(rank)
        if self.tall:
            box = Box(spot.x - _FROG - 3, spot.cy - _FROG / 2, _FROG, _FROG)
        else:
            box = Box(spot.cx - _FROG / 2, spot.bottom + 5, _FROG, _FROG)
        stage.picture(
            picture_svg("frog"), box, say("The frog is on {number}", number=rank), id="frog"
        )
