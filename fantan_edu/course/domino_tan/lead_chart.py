"""A hand set out against a number line, so that the hops from a lead to each card can be seen."""

from itertools import pairwise
from typing import NamedTuple

from fantan_edu.art.colours import paint
from fantan_edu.course.domino_tan.track import Journey
from fantan_edu.stage.stage import MIN_TARGET, Box, Stage

_AXIS = 30  # the room for the ranks' numbers


class LeadChart(NamedTuple):
    """A band for each rank, crossed by a lane for each of the `cards`.

    The ranks count to the right across the `region`, or upwards if the chart is `tall`.
    """

    region: Box
    ranks: int
    cards: int
    tall: bool

    def spot(self, lane: int, rank: int, tappable: bool = False) -> Box:
        """Where a card lies. One that is `tappable` may have to be higher than its band."""
        _, band = self._number_and_band(rank)
        if self.tall:
            cell = band.split_across(*[None] * self.cards)[lane]
            height = max(cell.h - 2, MIN_TARGET if tappable else 0)
            return cell.inset(max(1, cell.w / 2 - 30), (cell.h - height) / 2)
        cell = band.split_down(*[None] * self.cards)[lane]
        return cell.centred(cell.w, min(cell.h - 2, cell.w * 1.25))

    def draw_bands(self, stage: Stage, lead: int | None) -> None:
        """The numbered bands, with the lead's picked out."""
        for rank in range(1, self.ranks + 1):
            number, band = self._number_and_band(rank)
            stage.panel(
                band.inset(*stage.pick((2, 0), (0, 1.5))), edge="gold" if rank == lead else ""
            )
            stage.text(rank, number, 18, ink="gold" if rank == lead else "soft")

    def draw_hops(self, stage: Stage, lane: int, journey: Journey, numbered: bool) -> None:
        """An arc for each hop along a lane. The last lands at the card's edge, so that it shows."""
        spots = [self.spot(lane, rank) for rank in journey.path]
        card = spots[-1]
        if self.tall:
            points = [(spot.cx - 18, spot.cy) for spot in spots]
            points[-1] = (card.cx - 18, card.cy + journey.step * card.h * 0.42)
        else:
            points = [(spot.cx, spot.cy + 14) for spot in spots]
            points[-1] = (card.cx - journey.step * card.w * 0.42, card.cy + 14)
        across, down = stage.pick((0, -28), (32, 0))
        # Each arc is pulled towards a point beside its middle, where its number also goes.
        pulls = [((x + u) / 2 + across, (y + v) / 2 + down) for (x, y), (u, v) in pairwise(points)]
        path = "M{:.1f} {:.1f}".format(*points[0]) + "".join(
            "Q{:.1f} {:.1f} {:.1f} {:.1f}".format(*pull, *end)
            for pull, end in zip(pulls, points[1:], strict=True)
        )
        stroke = f'fill="none" stroke="{paint("gold")}" stroke-width="3" stroke-linejoin="round"'
        dots = "".join(
            f'<circle cx="{x:.1f}" cy="{y:.1f}" r="2" {stroke}/>' for x, y in points[:-1]
        )
        stage.drawing(f'<path d="{path}" {stroke}/>{dots}', self.region)
        for number, (x, y) in enumerate(pulls if numbered else (), 1):
            stage.tag(number, Box(x - 12, y - 9, 24, 18).moved(*stage.pick((0, -2), (-5, 0))), 14)

    def _number_and_band(self, rank: int) -> list[Box]:
        if self.tall:
            return self.region.split_down(*[None] * self.ranks)[-rank].split_across(_AXIS, None)
        return self.region.split_across(*[None] * self.ranks)[rank - 1].split_down(_AXIS, None)
