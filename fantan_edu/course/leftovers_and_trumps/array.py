"""The array that a deal makes: a row for each player's hand, and a column for each round."""

from typing import NamedTuple

from fantan_edu.art.icons import icon_svg
from fantan_edu.stage.stage import Box, Stage

_NUMBER_WIDTH = 32  # what a running total of three digits needs
_WIDEST_CELL = 52


class DealArray(NamedTuple):
    """Where the dealt cards lie in a `region`, which also holds the running totals above them."""

    region: Box
    players: int
    columns: int

    def cell(self, seat: int, column: int) -> Box:
        """Where one player's card of one round lies."""
        _, cards = self._people_and_cards()
        widest = min(cards.w / self.columns, _WIDEST_CELL)
        height = min(cards.h / self.players, 1.3 * max(widest, _NUMBER_WIDTH))
        width = min(widest, max(height / 1.3, _NUMBER_WIDTH))
        top = cards.cy - height * self.players / 2
        return Box(cards.x + column * width, top + seat * height, width, height).inset(2)

    def numbered_cell(self, seat: int) -> Box:
        """A cell of the last column, made wide enough for a number."""
        cell = self.cell(seat, self.columns - 1)
        return cell._replace(w=max(cell.w, _NUMBER_WIDTH - 4))

    def total_box(self, column: int) -> Box:
        """Where a round's running total goes. Over narrow columns, they take turns on two lines."""
        top = self.cell(0, column)
        raised = top.w < _NUMBER_WIDTH - 4 and column % 2
        return Box(top.cx - 18, top.y - (38 if raised else 21), 36, 18)

    def draw_hands(self, stage: Stage) -> None:
        """Each player, and the empty strip that their cards are dealt into."""
        people, _ = self._people_and_cards()
        for seat in range(self.players):
            cell = self.cell(seat, 0)
            stage.panel(self.region._replace(y=cell.y, h=cell.h).inset(0, -1), radius=6)
            stage.picture(icon_svg("person"), people._replace(y=cell.y, h=cell.h).centred(30, 30))

    def _people_and_cards(self) -> list[Box]:
        narrow = self.region.w < _NUMBER_WIDTH * (self.columns + 1)
        _, body = self.region.split_down(38 if narrow else 22, None)
        people, cards, _ = body.split_across(28 if narrow else 36, None, 12 if narrow else 4)
        return [people, cards]
