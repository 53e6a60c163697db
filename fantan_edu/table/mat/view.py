"""The mat on a stage: which places show, how large, and which way round."""

from dataclasses import dataclass

from fantan_edu.art.cards import HEIGHT, WIDTH, gap_svg
from fantan_edu.art.colours import Colour, paint
from fantan_edu.stage.actions import Option, Tap
from fantan_edu.stage.stage import MIN_TARGET, Box, Stage
from fantan_edu.table.mat.arrangement import Arrangement
from fantan_edu.table.mat.pieces import Area, Piece, Spot
from fantan_edu.tutor.phrases import Phrase, by_shape, say, say_plural

_UPRIGHT_COLUMNS = 7  # any more would be too narrow to tap, so the rows become columns
_ASPECT = HEIGHT / WIDTH
_SHORTEST_WHOLE_CARD = 64
_RING_INKS: tuple[Colour, ...] = ("gold", "sky", "rose")


@dataclass(frozen=True)
class EmptyPlace(Tap):
    at: Spot

    def __str__(self) -> str:
        return f"place:{self.at.x:.0f}:{self.at.y:.0f}"


def snug_room(mat: Arrangement) -> Area:
    """The arrangement's places and a few to spare, so that its cards are as large as can be."""
    area = mat.area
    columns = max(area.columns + 2, 5) if mat.pieces else _UPRIGHT_COLUMNS
    if area.columns <= _UPRIGHT_COLUMNS:
        columns = min(columns, _UPRIGHT_COLUMNS)
    return area.grown_to(columns, area.rows + 1)


class MatView:
    """Shows every place of `room`, and as many more as there is space for."""

    def __init__(self, stage: Stage, room: Area) -> None:
        self.stage = stage
        self.turned = stage.tall and room.columns > _UPRIGHT_COLUMNS
        if self.turned:
            self.area = room.grown_to(columns=0, rows=4)
            across, down = self.area.rows, self.area.columns
        else:
            width = min(stage.width / room.columns, stage.height / room.rows / _ASPECT)
            columns = int(stage.width / width + 0.01)
            if stage.tall:
                columns = min(columns, _UPRIGHT_COLUMNS)
            self.area = room.grown_to(columns, int(stage.height / width / _ASPECT + 0.01))
            across, down = self.area.columns, self.area.rows
        self.width = stage.width / across
        self.height = min(stage.height / down, 1.6 * self.width)
        self.bounds = stage.box.centred(stage.width, self.height * down)

    def box(self, spot: Spot) -> Box:
        """Turned rows count upwards, as the fans do at the table."""
        across, down = spot.x - self.area.left, spot.y - self.area.top
        if self.turned:
            across, down = down, self.area.right - spot.x
        return Box(across * self.width, self.bounds.y + down * self.height, self.width, self.height)

    def dragged(self, spot: Spot, across: float, down: float) -> Spot:
        """Where a drag over the stage ends. It stops at the edge."""
        across, down = across / self.width, down / self.height
        x, y = spot.moved(-down, across) if self.turned else spot.moved(across, down)
        area = self.area
        return Spot(min(max(x, area.left), area.right), min(max(y, area.top), area.bottom))

    def draw(self, mat: Arrangement, marked: Piece | Spot | None, snaps: bool) -> None:
        """`marked` is the chosen card, or the first corner of a ring."""
        stage = self.stage
        stage.add("whole", self.bounds, label=mat.description(stage.translator.language))
        for place in filter(mat.is_free, self.area.places):
            name = say("a gap") if place in mat.gaps else say("empty")
            stage.place(
                EmptyPlace(place),
                self.box(place),
                self._label(mat, name, place),
                fill="well" if snaps else "",
                effect="" if place == marked else "faint",
                chosen=place == marked,
            )
        for gap in sorted(mat.gaps):
            stage.picture(gap_svg(), self._card_box(gap))
        for piece in mat.pieces:
            item = stage.card(
                Option("card", piece.number),
                piece.card,
                self._card_box(piece.at),
                faces=piece.faces,
                tile=self.turned and self.height < _SHORTEST_WHOLE_CARD,
                label=self._label(mat, piece.name(stage.translator.language), piece.at),
                tap=True,
                loose=True,
                chosen=piece is marked or piece.at.place == marked,
            )
            if piece.side != "up":
                stage.change(item.action, art=piece.art)
        for index, ring in enumerate(mat.rings):
            self._draw_ring(ring, index % len(_RING_INKS))

    def _card_box(self, spot: Spot) -> Box:
        across, down = (
            min(0.08 * side, (side - MIN_TARGET) / 2) for side in (self.width, self.height)
        )
        return self.box(spot).inset(across, down)

    def _draw_ring(self, ring: Area, shade: int) -> None:
        boxes = [self.box(corner) for corner in ring.corners]
        left, top = min(box.x for box in boxes), min(box.y for box in boxes)
        right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
        box = Box(left, top, right - left, bottom - top).inset(2 + shade * self.width / 70)
        self.stage.drawing(
            f'<rect x="{box.x:.1f}" y="{box.y:.1f}" width="{box.w:.1f}" height="{box.h:.1f}" '
            f'rx="16" fill="none" stroke="{paint(_RING_INKS[shade])}" stroke-width="3.5"/>',
            box,
        )

    def _label(self, mat: Arrangement, name: Phrase | str, spot: Spot) -> str:
        x, y = spot.place
        rings = [number for number, ring in enumerate(mat.rings, 1) if ring.holds(spot)]
        label = (
            by_shape(
                say_plural(
                    "{name}: row {row}, place {place}, in ring {rings}",
                    "{name}: row {row}, place {place}, in rings {rings}",
                ),
                say_plural(
                    "{name}: column {row}, place {place}, in ring {rings}",
                    "{name}: column {row}, place {place}, in rings {rings}",
                ),
            )
            if rings
            else by_shape(
                # Translators: For a screen reader. {name} is what lies there, and the rest are
                # numbers.
                say("{name}: row {row}, place {place}"),
                say("{name}: column {row}, place {place}"),
            )
        ).fill(
            name=name,
            row=round(y - self.area.top) + 1,
            place=round(x - self.area.left) + 1,
            rings=rings,
            count=len(rings),
        )
        return self.stage.translator._replace(tall=self.turned)(label)
