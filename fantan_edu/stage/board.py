"""The fans as straight rows, or columns, of places that all look alike."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from fantan_edu.art.cards import suit_svg
from fantan_edu.art.colours import Colour
from fantan_edu.art.glyphs import SYMBOLS
from fantan_edu.art.icons import icon_svg
from fantan_edu.engine import Card, Fans, Rules
from fantan_edu.engine.row import DOWN, UP
from fantan_edu.stage.actions import Place
from fantan_edu.stage.stage import Box, Item, Stage
from fantan_edu.tutor.phrases import Phrase, Suit, Translator, say

_LABEL, _WIDEST_COLUMN = 27, 120
_FAN_COLOURS: tuple[Colour, ...] = ("sky", "rose")


def fans_with(rules: Rules, **rows: tuple[int, int]) -> Fans:
    """A position for a problem: `fans_with(Rules(), H=(5, 8))` has hearts laid from 5 to 8."""
    fans = Fans.empty(rules)
    for suit, (low, high) in rows.items():
        run = tuple(Card(rank, suit) for rank in rules.row.path(low, high))
        for card in fans.laying_order(run):
            fans = fans.lay(card, card)
    return fans


_PILES = {
    # Translators: A screen reader names a pile. {top} is its top card, or the word "empty".
    DOWN: say("{suit}, counting-down pile: {top}"),
    0: say("{suit}, middle pile: {top}"),
    UP: say("{suit}, counting-up pile: {top}"),
}


def symbol(card: Card) -> str:
    """A card as a teacher would write it: 6♦."""
    return str(card)[:-1] + SYMBOLS[card.suit]


def placement_evidence(fans: Fans, card: Card, place: Card) -> str:
    """A wrong placement in a teacher's words."""
    ends = fans.ends(place.suit)
    row = SYMBOLS[place.suit]
    if ends is None:
        return f"{symbol(card)} in place {place.rank} of the empty {row} row"
    low, high = (symbol(Card(rank, place.suit)) for rank in ends)
    laid = low if low == high else f"{low} to {high}"
    return f"{symbol(card)} in place {place.rank} of the {row} row, with {laid} down"


def is_flat(box: Box) -> bool:
    """Is this box better filled by a tile than by a whole card?"""
    return box.h < 48 or box.w > 1.4 * box.h


@lru_cache(maxsize=1024)
def _place_label(translator: Translator, place: Card, pile: tuple[Card, ...]) -> str:
    # Translators: A screen reader names a place in a row. {cards} are those that lie on it.
    words = say("{suit}, place {number}: {cards}") if pile else say("{suit}, place {number}, empty")
    return translator(
        words.fill(suit=Suit(place.suit), number=translator.number(place.rank), cards=pile)
    )


@dataclass(frozen=True)
class Board:
    """The fans, laid out in a box. Stacked, a fan is three piles: down, middle and up (R9)."""

    fans: Fans
    box: Box
    suits: str = ""  # the rows to show; all of them by default
    stacked: bool = False
    trump: str | None = None
    tall: bool = False  # pass `stage.tall`: the fans are then columns that count upwards

    @property
    def rows(self) -> str:
        return self.suits or self.fans.rules.suits

    def row(self, suit: str) -> Box:
        """The strip that a suit's row fills."""
        if self.tall:
            width = min(self.box.w / len(self.rows), _WIDEST_COLUMN)
            left = self.box.cx + (self.rows.index(suit) - len(self.rows) / 2) * width
            return Box(left, self.box.y, width, self.box.h)
        height = self.box.h / len(self.rows)
        return Box(self.box.x, self.box.y + self.rows.index(suit) * height, self.box.w, height)

    def spot(self, place: Card) -> Box:
        """Where a place is when the fans are spread."""
        row, columns = self.row(place.suit), len(self.fans.row.ranks)
        if self.tall:
            pitch = min((row.h - _LABEL) / columns, 80)
            foot = row.cy + (pitch * columns - _LABEL) / 2
            top = foot - (self.fans.row.column(place.rank) + 1) * pitch
            return Box(row.x, top, row.w, pitch)
        pitch = min((row.w - _LABEL) / columns, max(row.h, 61))
        left = row.x + (row.w + _LABEL - pitch * columns) / 2
        height = min(row.h, pitch * 1.3)
        return Box(
            left + self.fans.row.column(place.rank) * pitch, row.cy - height / 2, pitch, height
        )

    def next_face(self, place: Card) -> Box:
        """Where the next card laid in a place will lie."""
        return self._face_box(self.spot(place), min(len(self.fans.at(place)), self.fans.decks - 1))

    def draw(
        self,
        stage: Stage,
        tap: bool = True,
        glow: Collection[Card] = (),
        arriving: Mapping[Card, Box] | None = None,
    ) -> None:
        """Draw the rows. `arriving` says where the newest card in a place flies in from."""
        for suit in self.rows:
            if suit == self.trump:
                stage.panel(self.row(suit), "", edge="gold")
            draw_row = self._draw_stacked if self.stacked else self._draw_spread
            first = draw_row(stage, suit, tap)
            if self.tall:
                badge = Box(first.cx - 12, first.bottom + 1, 24, 24)
            else:
                badge = Box(first.x - _LABEL + 2, first.cy - 12, 24, 24)
            if suit == self.trump:
                crown = badge.moved(*stage.pick((0, -14), (-14, 0))).inset(2)
                stage.picture(icon_svg("crown"), crown, ink="gold")
                badge = badge.moved(*stage.pick((0, 9), (10, 0)))
            stage.picture(suit_svg(suit, stage.translator.faces), badge)
        stage.cards_down = sum(map(len, self.fans.laid.values()))
        stage.full_rows = sum(map(self._is_full, self.rows))
        for place, origin in (arriving or {}).items():
            stage.change(f"laid:{place}:{len(self.fans.at(place)) - 1}", origin=origin)
        for place in glow:
            stage.change(Place(place), effect="glow")

    def _is_full(self, suit: str) -> bool:
        fans = self.fans
        return all(len(fans.at(Card(rank, suit))) == fans.decks for rank in fans.row.ranks)

    def _draw_spread(self, stage: Stage, suit: str, tap: bool) -> Box:
        alone = Board(_one_suit(self.fans, suit), self.row(suit), suit, tall=self.tall)
        stage.items += _spread_row(alone, stage.translator, tap)
        return self.spot(Card(self.fans.row.ranks[0], suit))

    def _draw_place(self, stage: Stage, place: Card, tap: bool) -> None:
        box, pile = self.spot(place), self.fans.at(place)
        stage.place(Place(place), box, _place_label(stage.translator, place, pile), tap=tap)
        if self.fans.decks > 1:
            self._draw_lanes(stage, place)
        for fan, card in enumerate(pile):
            self._draw_card(stage, card, place, fan, self._face_box(box, fan))

    def _draw_lanes(self, stage: Stage, place: Card) -> None:
        """A place's part of two tracks, each coloured for as far as its fan reaches."""
        box = self.spot(place)
        for fan, colour in enumerate(_FAN_COLOURS):
            face, id = self._face_box(box, fan), f"lane:{place}:{fan}"
            if fan < len(self.fans.at(place)):
                band = face.inset(*stage.pick((-5, -2.5), (-3.5, -3)))
                stage.panel(band, colour, id=f"{id}:reached", radius=3)
            else:
                track = Box(face.cx - 2.5, box.cy - 6, 5, 12)
                if not self.tall:
                    track = Box(box.cx - 10, face.cy - 2.5, 20, 5)
                stage.panel(track, colour, id=id, effect="faint", radius=3)

    def _face_box(self, box: Box, fan: int) -> Box:
        if self.fans.decks == 1:
            return box.inset(2)
        if self.tall:
            return box.inset(6, 2).split_across(None, None, gap=7)[fan]
        # A suit's two fans share one row of targets, each as a thin line of tiles.
        return box.inset(5, 4).split_down(None, None, gap=5)[fan]

    def _draw_card(self, stage: Stage, card: Card, place: Card, fan: int, box: Box) -> None:
        if card != place:
            stage.panel(box.inset(-1), "gold", id=f"stand-in:{place}:{fan}", radius=7)
            box = box.inset(2)
        stage.card(f"laid:{place}:{fan}", card, box, tile=is_flat(box), label="")

    def _draw_stacked(self, stage: Stage, suit: str, tap: bool) -> Box:
        row, fans = self.row(suit), self.fans
        start = fans.start or fans.rules.start
        height = min(row.h, 150)
        width = max(height * 0.85, 72)
        boxes = []
        for fan in range(fans.decks):
            ends = fans.ends(suit, fan)
            low, high = ends or (start, start)
            centre = row.cx + (fan - (fans.decks - 1) / 2) * width * 4
            for side, top in ((DOWN, low), (0, start), (UP, high)):
                box = Box(centre + (side - 0.5) * width, row.cy - height / 2, width, height)
                if self.tall:
                    lane = row.split_across(*[None] * fans.decks)[fan]
                    box = lane.centred(lane.w, min(lane.h / 3 - _LABEL, lane.w * 1.3))
                    box = box.moved(0, -side * box.h)
                boxes.append(box)
                showing = Card(top, suit) if ends and (side == 0 or top != start) else None
                wanted = Card(fans.row.step(top, side), suit)
                twin = stage.find(Place(wanted)) is not None
                shown: Card | Phrase = showing or say("empty")
                label = _PILES[side].fill(suit=Suit(suit), top=shown)
                stage.place(Place(wanted, twin), box, label, tap=tap)
                if showing:
                    self._draw_card(stage, showing, showing, fan, box.inset(3))
        return boxes[0]


@lru_cache(maxsize=1024)
def _spread_row(board: Board, translator: Translator, tap: bool) -> tuple[Item, ...]:
    """The items of a board of one suit. Most rows are as they were, or as at another table."""
    stage = Stage(translator)
    for rank in board.fans.row.ranks:
        board._draw_place(stage, Card(rank, board.suits), tap)
    return tuple(stage.items)


def _one_suit(fans: Fans, suit: str) -> Fans:
    laid = {place: pile for place, pile in fans.laid.items() if place.suit == suit}
    return replace(fans, laid=laid, open=frozenset(it for it in fans.open if it.suit == suit))
