"""A staircase that is too long to lie across a tall stage, and so climbs it steeply."""

from typing import NamedTuple

from fantan_edu.stage.stage import Box

_TILE, _FROG = 62, 42


class Flight(NamedTuple):
    """Steps from 1 to `top`. Each card is a tile on its step, jutting out over the one below."""

    top: int
    area: Box

    def step(self, rank: int) -> Box:
        """A step, from the floor up."""
        area = self.area
        pitch, rise = (area.w - _TILE - _FROG) / (self.top - 1), area.h / (self.top + 1)
        right = area.right - (self.top - rank) * pitch
        return Box(right - pitch, area.bottom - rank * rise, pitch, rank * rise)

    def spot(self, rank: int) -> Box:
        """Where a step's tile lies."""
        step = self.step(rank)
        rise = step.h / rank
        return Box(step.right - _TILE, step.y - rise, _TILE, rise)

    def perch(self, rank: int) -> Box:
        """The space beside a step's tile."""
        spot = self.spot(rank)
        return Box(spot.x - _FROG, spot.bottom - 38, _FROG, 38)
