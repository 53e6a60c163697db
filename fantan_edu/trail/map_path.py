"""The geometry of the map's path: a smooth curve through waypoints."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import atan2, cos, degrees, dist, radians, sin
from typing import NamedTuple

_PIECES = 16  # straight pieces that stand for the curve between two waypoints


class Waypoint(NamedTuple):
    """A point on the path. Its heading is in degrees: 0 is to the right, and 90 is up."""

    x: float
    y: float
    heading: float

    def ahead(self, distance: float) -> complex:
        """The point so far on in a straight line, as x + yj."""
        angle = radians(self.heading)
        return complex(self.x + distance * cos(angle), self.y - distance * sin(angle))


def point_along(path: Sequence[Waypoint], position: float) -> Waypoint:
    """The point at a position counted in waypoints: 1.5 is between the second and the third."""
    index = min(int(position), len(path) - 2)
    start, end, gone = path[index], path[index + 1], position - index
    # A sharper turn swings wider, so that a hairpin is round.
    turn = (1 - cos(radians(end.heading - start.heading))) / 2
    pull = dist(start[:2], end[:2]) * (0.4 + 0.35 * turn)
    points = [start.ahead(0), start.ahead(pull), end.ahead(-pull), end.ahead(0)]
    while len(points) > 2:  # de Casteljau's construction of a Bézier curve
        points = [a + (b - a) * gone for a, b in pairwise(points)]
    tangent = points[1] - points[0]
    point = points[0] + tangent * gone
    return Waypoint(point.real, point.imag, degrees(atan2(-tangent.imag, tangent.real)))


def _points(path: Sequence[Waypoint], until: float, pieces: int) -> list[Waypoint]:
    return [point_along(path, piece / pieces) for piece in range(round(until * pieces) + 1)]


def path_data(path: Sequence[Waypoint], until: float) -> str:
    """SVG path data from the start as far as a position."""
    return "M" + " ".join(f"{at.x:.1f} {at.y:.1f}" for at in _points(path, until, _PIECES))


def paces(path: Sequence[Waypoint], until: float, stride: float) -> Iterator[Waypoint]:
    """Points a stride apart, from the start as far as a position."""
    walked = 0.0
    for before, point in pairwise(_points(path, until, 3 * _PIECES)):
        walked += dist(before[:2], point[:2])
        if walked >= stride:
            walked -= stride
            yield point
