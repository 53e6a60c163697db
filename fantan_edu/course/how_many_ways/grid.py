"""One fan as a grid: a card above the lead is a step right, and a card below it a step down."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fantan_edu.engine import Card
from fantan_edu.tutor.phrases import Phrase, say

Order = tuple[int, ...]  # the ranks laid after the lead


class FanEnds(NamedTuple):
    """A fan by its two ends, which is a point of the grid."""

    low: int
    high: int

    def after(self, rank: int) -> "FanEnds":
        """The fan with one more card."""
        return FanEnds(min(self.low, rank), max(self.high, rank))


class Grid(NamedTuple):
    """A fan that grows from `lead` to `low` and `high`, perhaps with one rank before another."""

    low: int
    lead: int
    high: int
    before: tuple[int, int] | None = None

    @property
    def start(self) -> FanEnds:
        return FanEnds(self.lead, self.lead)

    @property
    def end(self) -> FanEnds:
        return FanEnds(self.low, self.high)

    def shapes(self) -> list[FanEnds]:
        """Every point, row by row, forbidden ones included."""
        lows, highs = range(self.lead, self.low - 1, -1), range(self.lead, self.high + 1)
        return [FanEnds(low, high) for low in lows for high in highs]

    def allows(self, shape: FanEnds) -> bool:
        """Does this fan keep to the rule about which card comes first?"""
        if self.before is None:
            return True
        first, second = (shape.low <= rank <= shape.high for rank in self.before)
        return first or not second

    def ways_in(self, shape: FanEnds) -> list[FanEnds]:
        """The fans one card short of this one, where both keep to the rule."""
        if not self.allows(shape):
            return []
        shorter = [FanEnds(shape.low + 1, shape.high), FanEnds(shape.low, shape.high - 1)]
        return [fan for fan in shorter if fan.low <= self.lead <= fan.high and self.allows(fan)]

    def counts(self) -> dict[FanEnds, int]:
        """How many orders reach each point."""
        counts = {self.start: 1}
        for shape in self.shapes()[1:]:
            counts[shape] = sum(counts[fan] for fan in self.ways_in(shape))
        return counts

    def orders(self, shape: FanEnds | None = None) -> Iterator[Order]:
        """Every way to finish the fan, those that go up soonest first."""
        shape = shape or self.start
        if shape == self.end:
            yield ()
        for rank in (shape.high + 1, shape.low - 1):
            if self.low <= rank <= self.high and self.allows(shape.after(rank)):
                yield from ((rank, *rest) for rest in self.orders(shape.after(rank)))

    def path(self, order: Sequence[int]) -> list[FanEnds]:
        """The points that an order passes through."""
        path = [self.start]
        for rank in order:
            path.append(path[-1].after(rank))
        return path

    def rule(self, suit: str) -> Phrase:
        """The rule about which card comes first, in words."""
        assert self.before is not None
        first, second = (Card(rank, suit) for rank in self.before)
        # Translators: {first} and {second} are cards.
        return say("{first} must come before {second}.", first=first, second=second)


def ruled_grids(down: int, up: int, fewest: int, most: int) -> list[Grid]:
    """Fans from the seven with a rule that leaves between `fewest` and `most` orders."""
    pairs = [(7 - below, 7 + above) for below in range(1, down + 1) for above in range(1, up + 1)]
    grids = [Grid(7 - down, 7, 7 + up, rule) for a, b in pairs for rule in ((a, b), (b, a))]
    return [grid for grid in grids if fewest <= grid.counts()[grid.end] <= most]
