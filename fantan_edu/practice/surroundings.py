"""What lies round a place on a stage: its row, the nearest card, and the part worth showing."""

from itertools import pairwise

from fantan_edu.art.cards import back_svg
from fantan_edu.stage.actions import Option, Place, Tap
from fantan_edu.stage.stage import Box, Item, Stage
from fantan_edu.stage.window import around, holds

_BADGE_ROOM = 30  # before a row, for its suit
_HEADROOM = 46  # above a stair, for the frog or the flag
_NAME_ROOM = 44  # before a grid, for the names of its rows


def scenery(stage: Stage) -> list[Item]:
    """Everything but the cards that she holds and the buttons."""
    return [
        item
        for item in stage.items
        if item.kind != "button" and not (item.kind == "card" and item.tap)
    ]


class Surroundings:
    """The surroundings of one `spot`, worked out from what is drawn and from no rule.

    row: the spots of its sort, such as the places of one suit.
    contents: what is drawn on it.
    landmark: the face-up card in its row that is nearest to it, if there is one.
    """

    def __init__(self, stage: Stage, spot: Item) -> None:
        items, self.spot = scenery(stage), spot
        self.row = [item for item in items if _sort_of(item) == _sort_of(spot)]
        self.contents = [
            item for item in items if item.art and item is not spot and holds(spot.box, item.box)
        ]
        self.is_horizontal = len(self.row) > 1 and all(
            abs(it.box.cy - spot.box.cy) < 1 for it in self.row
        )
        cards = [item for item in items if item.kind == "card" and item.art != back_svg()]
        if self.is_horizontal:
            band = around(item.box for item in self.row)._replace(x=0, w=stage.width)
            cards = [card for card in cards if holds(band, card.box)]
        away = {card: round(abs(card.box.cx - spot.box.cx)) for card in cards}
        self._nearest = [card for card in cards if away[card] <= min(away.values()) + 1]
        self.landmark = next(iter(self._nearest), None)
        marks = [item.box for item in items if item.art and not item.kind]
        self._marked = [it.box for it in self.row if any(holds(it.box, mark) for mark in marks)]

    @property
    def is_labelled_area(self) -> bool:
        """Is it an area with its own sign and room for cards, such as a sorting mat?"""
        box = self.spot.box
        signs = [item.box for item in self.contents if item.kind != "card"]
        return any(abs(sign.cx - box.cx) + abs(sign.cy - box.cy) > sign.h / 2 for sign in signs)

    @property
    def in_a_row(self) -> bool:
        """Is it one of a line of places that look alike, and so known only by where it is?"""
        alike = self.spot.kind == "place" and len(self.row) > 1
        return alike and not (self.is_labelled_area or self.in_a_grid)

    @property
    def in_a_grid(self) -> bool:
        """Is it one of many places in rows that have names?"""
        return self.spot.kind == "place" and not isinstance(self.spot.action, Place | Option)

    @property
    def covered_card(self) -> Item | None:
        """The card that lies in this place of a row already."""
        return next((it for it in self.contents if it.kind == "card" and self.in_a_row), None)

    @property
    def places_from_landmark(self) -> int:
        """How many places it is to the right of the landmark; negative if it is to the left."""
        assert self.landmark is not None
        pitch = min(b - a for a, b in pairwise(sorted(item.box.cx for item in self.row)))
        return round((self.spot.box.cx - self.landmark.box.cx) / pitch)

    @property
    def focus(self) -> Box:
        """The least of the stage that shows which spot this is."""
        box, row = self.spot.box, around(item.box for item in self.row)
        if self.is_labelled_area:
            return around(item.box for item in self.contents)
        if self.spot.kind != "place":
            return box
        if self.in_a_grid:
            return row._replace(x=row.x - _NAME_ROOM, w=row.w + _NAME_ROOM)
        if self.landmark is None:
            return around([box, *self._marked, Box(row.x - _BADGE_ROOM, box.y, 0, box.h)])
        both = around([box, *(card.box for card in self._nearest)])
        on_stairs = not self.is_horizontal and abs(self.landmark.box.cy - box.cy) > 1
        if on_stairs and len(self._nearest) == 1:
            return around([both, self.landmark.box.moved(0, -_HEADROOM)])
        return both


def _sort_of(item: Item) -> object:
    match item.action:
        case Place(card):
            return Place, card.suit
        case Option(kind, _):
            return kind
        case Tap():
            return type(item.action)
    return item.id
