"""Where things go on the table: the seats above, the fans between, the hand below."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil, sqrt
from typing import Any, NamedTuple

from fantan_edu.art.icons import icon_svg
from fantan_edu.engine import DRAW, Card
from fantan_edu.stage.board import Board, is_flat
from fantan_edu.stage.stage import MIN_TALL_PLACE, MIN_TARGET, SIZES, Box, Stage, row_of
from fantan_edu.table.seat_panel import draw_seat
from fantan_edu.table.seat_view import HandCard, SeatView, hand_cards
from fantan_edu.tutor.phrases import Phrase, Suit, by_shape, say, say_in_context

_SEAT_LINE, _SMALLEST_ROW, _SUIT_BADGE = 46, 48, 27
_NOTE_LETTER_AREA = 0.95  # in squares of the type's size, with room for ragged lines
SILENT_NOTE = "silent-note"


class _Measures(NamedTuple):
    """The sizes that differ between the two shapes."""

    hand_across: int
    hand_pitch: float
    trump_chip: float
    open_line: float
    open_tile: float
    open_name: float


_WIDE = _Measures(
    hand_across=13, hand_pitch=62, trump_chip=120, open_line=27, open_tile=38, open_name=84
)
_TALL = _Measures(
    hand_across=7, hand_pitch=50, trump_chip=46, open_line=18, open_tile=23, open_name=52
)


class Layout:
    """Where everything goes on the table, for one seat's view of a position."""

    def __init__(self, seat_view: SeatView, stacked: bool = False, tall: bool = False) -> None:
        self._tall, self._sizes = tall, _TALL if tall else _WIDE
        self._width, usual_height = SIZES["tall" if tall else "wide"]
        sizes = self._sizes
        self.seat_view, self.view = seat_view, seat_view.view
        view, rules = seat_view.view, seat_view.view.rules
        self._players = len(view.hand_sizes)
        self._extras = len(view.face_up) + (2 if view.pile_size else 0)
        self.page_size = 2 * sizes.hand_across - self._extras
        if len(view.hand) > self.page_size:
            self.page_size -= 1  # room for the button that turns the page
        self._one_line = len(view.hand) + self._extras <= sizes.hand_across
        if tall and self._extras > 3:
            self._one_line = False  # the curtain needs room beside them
        self._seat_room = self._width - 2 - (sizes.trump_chip + 4 if view.trump else 0)
        self._seat_lines = ceil(self._players / (self._seat_room // MIN_TARGET))
        # Sized for a whole dealt hand, so that the fans do not shift as cards are played.
        dealt = rules.style_record.hand_size or ceil(len(rules.deck(self._players)) / self._players)
        self._open_tiles = min(max(dealt, *view.hand_sizes), 13 if tall else 26)
        widest = self._open_tiles * sizes.open_tile + sizes.open_name
        self._open_across = max(1, int((self._width - 8) // widest))
        self._open_lines = ceil(max(dealt, *view.hand_sizes) / self._open_tiles)
        lines = ceil(len(seat_view.open_hands) / self._open_across) * self._open_lines
        self._open_top = self._seat_lines * _SEAT_LINE + (2 if tall else 4)
        top = self._open_top + lines * sizes.open_line
        hand_height = 86 if self._one_line and not tall else 104
        if tall:
            least = len(view.fans.row.ranks) * MIN_TALL_PLACE + _SUIT_BADGE
        else:
            least = len(rules.suits) * _SMALLEST_ROW
        self.height = max(usual_height, top + least + hand_height + 4)
        self._hand_top = self.height - hand_height
        fans = Box(0, top, self._width - 2, self._hand_top - top - 4)
        self.board = Board(view.fans, fans, stacked=stacked, trump=view.trump, tall=tall)

    def seat_box(self, seat: int) -> Box:
        """A seat's place along the top."""
        across = ceil(self._players / self._seat_lines)
        room = self._seat_room
        line, column = divmod(seat, across)
        gap = min(4, room / across - MIN_TARGET)
        width = min(190, room / across - gap)
        return row_of(across, 2 + line * _SEAT_LINE, width, 44, gap, centre=1 + room / 2)[column]

    def hand_page(
        self, hand: Sequence[HandCard], page: int = 0
    ) -> tuple[dict[HandCard, Box], Box | None]:
        """Boxes for a page of the hand and the face-up cards, and for any button to turn it."""
        pages = max(ceil(len(hand) / self.page_size), 1)
        first = page % pages * self.page_size
        showing = hand[first : first + self.page_size]
        slots = self._slots(len(showing) + 1 if pages > 1 else len(showing))
        more = slots.pop() if pages > 1 else None
        face_up = hand_cards(self.view.face_up, face_up=True)
        # A draw pile's two boxes are left over.
        return dict(zip([*showing, *face_up], slots + self._extra_slots(), strict=False)), more

    def draw_table(
        self,
        stage: Stage,
        tap: bool = False,
        glow: Collection[Card] = (),
        arriving: Mapping[Card, Box] | None = None,
        note: Phrase | None = None,
    ) -> None:
        """Everything above the hand. With `tap`, a computer that has moved can be asked why.

        A `note` for the player's eyes alone takes the place of the seats.
        """
        seat_view = self.seat_view
        robots = seat_view.last_moves.keys() - seat_view.seating.people
        if note:
            self._draw_note(stage, stage.translator(note))
        else:
            for seat in range(self._players):
                draw_seat(stage, seat_view, seat, self.seat_box(seat), ask=tap and seat in robots)
        if self.view.naming_card:
            self._draw_trumps(stage, self.view.naming_card)
        self._draw_open_hands(stage)
        self.board.draw(stage, tap, glow, arriving)
        for arrival in [item for item in stage.items if item.origin]:
            stage.change(arrival.action, effect="glow")
        if self.view.trump:
            self._draw_stand_ins(stage, self.view.trump)

    def draw_hand(
        self,
        stage: Stage,
        boxes: Mapping[HandCard, Box],
        tap: bool = False,
        chosen: Collection[HandCard] = (),
        glowing: Collection[HandCard] = (),
    ) -> None:
        """The cards of a `hand_page`. A tray sets the face-up ones apart."""
        view = self.view
        for index, slot in enumerate(self._extra_slots()[: len(view.face_up)]):
            stage.panel(
                slot.inset(-1, -2),
                "sky",
                label="" if index else say("Face-up cards, for anyone to lay"),
            )
        for held, box in boxes.items():
            face = box.inset(1, 0)
            stage.card(held, held.card, face, tile=box.h < 60, tap=tap, chosen=held in chosen)
            if held.face_up:
                tag = Box(box.x, box.y - 9, box.w, 14)
                # Translators: A small tag on a face-up card, which any player may lay.
                stage.tag(say("Anyone"), tag, box.w / 5.5, "sky", radius=5)
            if held in glowing:
                stage.change(held, effect="glow")
            if view.trump and view.fans.displaced(held.card, view.trump):
                stage.change(
                    held,
                    label=stage.translator(
                        by_shape(
                            say("{card}, displaced: it goes on the trump row"),
                            say("{card}, displaced: it goes on the trump column"),
                            card=held.card,
                        )
                    ),
                )
                badge = Box(box.right - 21, box.y - 4, 22, 22)
                stage.picture(icon_svg("crown"), badge, fill="gold", ink="dark", radius=6)

    def draw_pile(self, stage: Stage, tap: bool = False) -> None:
        """The draw pile, how many it holds and how many the next draw takes."""
        left = self.view.pile_size
        if not left:
            return
        note, back = self._extra_slots()
        count = min(self.view.next_draw, left)
        for depth in range(min(left - 1, 2), 0, -1):
            stage.card("", None, back.moved(-3 * depth, -2 * depth), label="")
        # Straight after a draw the number is the next player's, and no offer.
        later = self.view.history[-1:] == (DRAW,)
        if later:
            heading = say_in_context("the next draw from the stock", "Next")
            # Translators: {left} and {count} are numbers of cards.
            label = say(
                "A pile of {left}. The next player who is stuck draws {count}.",
                count=count,
                left=left,
            )
        else:
            heading = say_in_context("take cards from the stock", "Draw")
            # Translators: {left} and {count} are numbers of cards.
            label = say("Draw {count} from the pile of {left}", count=count, left=left)
        stage.card("draw", None, back, tap=tap, label=label)
        stage.text(left, Box(back.cx - 16, back.bottom - 22, 32, 19), 13, fill="white", ink="dark")
        stage.text(heading, Box(note.x, note.cy - 25, note.w, 18), 13, ink="soft")
        look: dict[str, Any] = {"ink": "soft"} if later else {"fill": "gold", "ink": "dark"}
        stage.text(count, Box(note.cx - 17, note.cy - 6, 34, 30), 21, **look)

    def draw_ghost(self, stage: Stage, card: Card, **look: Any) -> None:
        """A card shown faintly where it would go."""
        box = self.board.next_face(card)
        stage.card("", card, box, tile=is_flat(box), effect="faint", **look)

    def draw_path(self, stage: Stage, held: Box, place: Card) -> None:
        """An arrow from a card in the hand to a place."""
        goal = self.board.next_face(place)
        stage.arrow((held.cx, held.y + 2), (goal.cx, goal.cy))

    def draw_curtain(self, stage: Stage) -> None:
        """In place of a hand, the button that shows it to the person whose turn it is."""
        beside = [slot.x for slot in self._extra_slots() if slot.y < self._hand_top + 50]
        room = min(beside, default=self._width)
        width = min(room - 16, 460)
        box = Box((room - width) / 2, self._hand_top + 5, width, 64 if self._one_line else 47)
        words = say("{name}: show my cards", name=self.seat_view.seating.name(self.view.turn))
        stage.button("reveal", box, words, "eye", fill="gold", size=stage.pick(18, 14))

    def _slots(self, count: int) -> list[Box]:
        across = self._sizes.hand_across
        room = max(across - self._extras, 0)
        if self._one_line:
            return self._line(count, room, down=5, height=78)
        room_above = min(across, 2 * across - self._extras)
        above = min(count, room_above, max(ceil((count + self._extras) / 2), count - room))
        upper = self._line(above, room_above, down=3, height=49)
        return upper + self._line(count - above, room, down=53, height=49)

    def _line(self, count: int, room: int, down: float, height: float) -> list[Box]:
        """Boxes in the middle of the first `room` slots of a line of the hand."""
        across, pitch = self._sizes.hand_across, self._sizes.hand_pitch
        centre = (self._width - across * pitch + room * pitch) / 2
        return row_of(count, self._hand_top + down, pitch, height, gap=0, centre=centre)

    def _extra_slots(self) -> list[Box]:
        """Boxes at the hand's right, for the face-up cards or the draw pile."""
        across = self._sizes.hand_across
        if self._one_line:
            slots = self._line(across, across, down=5, height=78)
        else:
            slots = self._line(across, across, down=3, height=49)
            slots += self._line(across, across, down=53, height=49)
        return [slot.moved(3, 0) for slot in slots[len(slots) - self._extras :]]

    def _draw_note(self, stage: Stage, words: str) -> None:
        box = Box(2, 2, self._seat_room - 2, self._seat_lines * _SEAT_LINE - 2)
        stage.panel(box, "white")
        icon, room = box.inset(4, 1).split_across(stage.pick(30, 18), None, gap=2)
        stage.picture(icon_svg("mute"), icon, ink="dark")
        size = min(17, sqrt(room.w * room.h / (_NOTE_LETTER_AREA * len(words))))
        stage.text(words, room, size, ink="dark", id=SILENT_NOTE)

    def _draw_trumps(self, stage: Stage, card: Card) -> None:
        width = self._sizes.trump_chip
        chip = Box(self._width - width - 2, 2, width, 44)
        # Translators: {card} is the card whose suit became trumps.
        label = say("Trumps are {suit}, named by {card}", suit=Suit(card.suit), card=card)
        stage.panel(chip, edge="gold", label=label)
        if self._tall:
            crown, face = chip.inset(5, 3).split_down(15, None)
        else:
            title, face = chip.inset(5, 4).split_across(None, 45)
            crown, word = title.split_down(None, 16)
            stage.text(say("Trumps"), word, 13, ink="gold")
        stage.picture(icon_svg("crown"), crown, ink="gold")
        stage.card("", card, face.centred(45, 28), tile=True, label="")

    def _draw_open_hands(self, stage: Stage) -> None:
        sizes, width = self._sizes, (self._width - 8) / self._open_across
        height = sizes.open_line - stage.pick(3, 1)
        pitch = min(sizes.open_tile, (width - sizes.open_name) / self._open_tiles)
        for index, (seat, hand) in enumerate(self.seat_view.open_hands.items()):
            line, column = divmod(index, self._open_across)
            x, y = 6 + column * width, self._open_top + line * self._open_lines * sizes.open_line
            name = self.seat_view.seating.short_name(seat, stage.translator, stage.pick(8, 7))
            label = Box(x, y, sizes.open_name - 4, height)
            stage.text(name, label, stage.pick(13, 10), align="right")
            for at, held in enumerate(hand_cards(hand.by_suit(), open_at=seat)):
                down, along = divmod(at, self._open_tiles)
                box = Box(x + sizes.open_name + along * pitch, y, pitch - 1, height)
                stage.card(held, held.card, box.moved(0, down * sizes.open_line), tile=True)

    def _draw_stand_ins(self, stage: Stage, trump: str) -> None:
        """An arrow from each stand-in to where the card it displaced has to go."""
        fans = self.view.fans
        for place in fans.laid:
            if fans.displaced(place, trump):
                owed = Card(place.rank, trump)
                start, goal = self.board.spot(place), self.board.spot(owed)
                box = self.board.next_face(owed).inset(2)
                label = by_shape(
                    say("{card}, displaced: it goes on the trump row"),
                    say("{card}, displaced: it goes on the trump column"),
                    card=place,
                )
                stage.card("", place, box, tile=is_flat(box), effect="faint", label=label)
                if self._tall:
                    stage.arrow((start.cx, start.bottom - 3), (goal.cx, goal.bottom - 3))
                else:
                    stage.arrow((start.right - 5, start.cy), (goal.right - 5, goal.cy))
