"""The fans as straight rows of places that all look alike."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache

from fantan_edu.activities.stage import Box, Stage
from fantan_edu.art.cards import suit_svg
from fantan_edu.art.glyphs import SYMBOLS
from fantan_edu.art.icons import icon_svg
from fantan_edu.engine import Card, Fans, Rules
from fantan_edu.engine.turns import laying_order
from fantan_edu.tutor.phrases import Phrase, Suit, Voice, say

_LABEL = 27


def fans_with(rules: Rules, **rows: tuple[int, int]) -> Fans:
    """A position for a problem: `fans_with(Rules(), H=(5, 8))` has hearts laid from 5 to 8."""
    fans = Fans.empty(rules)
    for suit, (low, high) in rows.items():
        run = tuple(Card(rank, suit) for rank in range(low, high + 1))
        for card in laying_order(run, rules.start):
            fans = fans.lay(card, card)
    return fans


def place_id(place: Card) -> str:
    """The target that stands for a place."""
    return f"at:{place.suit}:{place.rank}"


def place_of(target: str) -> Card | None:
    """The place that a target stands for, if it is one."""
    kind, *parts = target.split(":")
    return Card(int(parts[1]), parts[0]) if kind == "at" else None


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


@lru_cache(maxsize=1024)
def _place_label(voice: Voice, place: Card, pile: tuple[Card, ...]) -> str:
    key = "common.place_filled" if pile else "common.place"
    return voice(say(key, suit=Suit(place.suit), number=place.rank, cards=pile))


@dataclass(frozen=True)
class Board:
    """Lays fans out in a box. Stacked, a fan is three piles: down, middle and up (R9)."""

    fans: Fans
    box: Box
    suits: str = ""  # the rows to show; all of them by default
    stacked: bool = False
    trump: str | None = None

    @property
    def rows(self) -> str:
        return self.suits or self.fans.rules.suits

    def row(self, suit: str) -> Box:
        """The strip that a suit's row fills."""
        height = self.box.h / len(self.rows)
        return Box(self.box.x, self.box.y + self.rows.index(suit) * height, self.box.w, height)

    def spot(self, place: Card) -> Box:
        """Where a place is when the fans are spread."""
        row, columns = self.row(place.suit), self.fans.rules.top_rank
        pitch = min((row.w - _LABEL) / columns, max(row.h, 61))
        left = row.x + (row.w + _LABEL - pitch * columns) / 2
        height = min(row.h, pitch * 1.3)
        return Box(left + (place.rank - 1) * pitch, row.cy - height / 2, pitch, height)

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
            first = draw_row(stage, suit, tap, arriving or {})
            badge = Box(first.x - _LABEL + 2, first.cy - 12, 24, 24)
            if suit == self.trump:
                stage.picture(icon_svg("crown"), badge.moved(0, -14).inset(2), ink="gold")
                badge = badge.moved(0, 9)
            stage.picture(suit_svg(suit, stage.voice.faces), badge)
        for place in glow:
            if item := stage.find(place_id(place)):
                item.effect = "glow"

    def _draw_spread(self, stage: Stage, suit: str, tap: bool, arriving: Mapping[Card, Box]) -> Box:
        first = self.spot(Card(1, suit))
        for rank in range(1, self.fans.rules.top_rank + 1):
            place = Card(rank, suit)
            box, pile = first.moved((rank - 1) * first.w, 0), self.fans.at(place)
            stage.place(place_id(place), box, _place_label(stage.voice, place, pile), tap=tap)
            for fan, card in enumerate(pile):
                origin = arriving.get(place) if fan == len(pile) - 1 else None
                self._draw_card(stage, card, place, fan, self._face_box(box, fan), origin)
        return first

    def _face_box(self, box: Box, fan: int) -> Box:
        if self.fans.decks == 1:
            return box.inset(2)
        # A suit's two fans share one row of targets, each as a thin line of tiles.
        return Box(box.x + 2, box.y + 2 + fan * (box.h - 3) / 2, box.w - 4, (box.h - 5) / 2)

    def _draw_card(
        self, stage: Stage, card: Card, place: Card, fan: int, box: Box, origin: Box | None
    ) -> None:
        if card != place:
            stage.panel(box.inset(-1), "gold", radius=7)
            box = box.inset(2)
        tile = box.h < 48
        stage.card(f"laid:{place}:{fan}", card, box, tile=tile, origin=origin, label="")

    def _draw_stacked(
        self, stage: Stage, suit: str, tap: bool, arriving: Mapping[Card, Box]
    ) -> Box:
        row, fans = self.row(suit), self.fans
        start = fans.start or fans.rules.start
        height = min(row.h, 150)
        width = max(height * 0.85, 72)
        boxes = []
        for fan in range(fans.decks):
            ends = fans.ends(suit, fan)
            low, high = ends or (start, start)
            centre = row.cx + (fan - (fans.decks - 1) / 2) * width * 4
            piles = (("down", low, low - 1), ("start", start, start), ("up", high, high + 1))
            for side, (name, top, next_rank) in enumerate(piles, -1):
                box = Box(centre + (side - 0.5) * width, row.cy - height / 2, width, height)
                boxes.append(box)
                showing = Card(top, suit) if ends and (side == 0 or top != start) else None
                target = place_id(Card(next_rank, suit))
                shown: Card | Phrase = showing or say("common.empty")
                label = say(f"common.pile_{name}", suit=Suit(suit), top=shown)
                stage.place(target + ":twin" * bool(stage.find(target)), box, label, tap=tap)
                if showing:
                    self._draw_card(
                        stage, showing, showing, fan, box.inset(3), arriving.get(showing)
                    )
        return boxes[0]
