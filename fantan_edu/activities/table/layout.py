"""Where things go on the table: the seats above, the fans between, the hand below."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil

from fantan_edu.activities.board import Board
from fantan_edu.activities.stage import HEIGHT, WIDTH, Box, Stage, row_of
from fantan_edu.activities.table.seating import Seating
from fantan_edu.art.icons import icon_svg
from fantan_edu.engine import Card, Game, Move
from fantan_edu.tutor.phrases import Suit, say

_SEATS_HEIGHT, _OPEN_LINE, _SMALLEST_ROW = 50, 27, 48
_ACROSS, _PITCH = 13, 62
_OPEN_TILE, _OPEN_NAME = 38, 84


def card_ids(cards: Sequence[Card], prefix: str = "") -> dict[str, Card]:
    """An id for each card; with two decks the second copy ends in `#2`."""
    found: dict[str, Card] = {}
    for card in cards:
        name = f"{prefix}{card}"
        found[f"{name}#2" if name in found else name] = card
    return found


class Layout:
    """The table for one position. `open_seats` have their cards showing above the fans."""

    def __init__(
        self, game: Game, hand_size: int, open_seats: Sequence[int] = (), stacked: bool = False
    ) -> None:
        self.game = game
        self._extras = len(game.face_up) + (2 if game.pile else 0)
        self.page_size = 2 * _ACROSS - self._extras
        if hand_size > self.page_size:
            self.page_size -= 1  # room for the button that turns the page
        self._hand_rows = 1 if hand_size + self._extras <= _ACROSS else 2
        # Sized for a whole dealt hand, so that the fans do not shift as cards are played.
        dealt = game.rules.way.hand_size or ceil(len(game.deck) / game.players)
        widest = max(dealt, *game.scores) * _OPEN_TILE + _OPEN_NAME
        self._open_across = max(1, (WIDTH - 8) // widest)
        self._open_seats = open_seats
        top = _SEATS_HEIGHT + ceil(len(open_seats) / self._open_across) * _OPEN_LINE
        hand_height = 86 if self._hand_rows == 1 else 104
        rows = len(game.rules.suits)
        self.height = max(HEIGHT, top + rows * _SMALLEST_ROW + hand_height + 4)
        self.hand = Box(0, self.height - hand_height, WIDTH, hand_height)
        fans = Box(0, top, WIDTH - 2, self.hand.y - top - 4)
        self.board = Board(game.fans, fans, stacked=stacked, trump=game.trump)

    def seat_box(self, seat: int) -> Box:
        """A seat's place along the top."""
        room = WIDTH - 4 - (124 if self.game.trump else 0)
        width = min(190, room / self.game.players - 4)
        return row_of(self.game.players, 3, width, 44, 4, 2 + room / 2)[seat]

    def draw_seats(
        self, stage: Stage, seating: Seating, last: Mapping[int, Move], ask: Collection[int] = ()
    ) -> None:
        """Each seat with its count and last move. Seats in `ask` can be tapped to ask why."""
        game = self.game
        for seat, count in enumerate(game.scores):
            box, name = self.seat_box(seat), seating.name(seat)
            playing = seat == (game.winner if game.over else game.turn)
            ink = "dark" if playing else "ink"
            label = say("table.seat_ask" if seat in ask else "table.seat", name=name, count=count)
            stage.panel(
                box,
                "gold" if playing else "well",
                id=f"seat:{seat}",
                label=label,
                tap=seat in ask,
                radius=22 if playing else 10,
            )
            side = 30 if box.w > 70 else 20
            stage.picture(seating.art(seat), Box(box.x + 5, box.cy - side / 2, side, side), ink=ink)
            words = Box(box.x + side + 9, box.y + 3, box.w - side - 13, 38)
            if box.w < 120:
                stage.text(count, words.inset(-3, 0), 17, ink=ink)
                continue
            stage.text(
                _short(stage.voice(name), words.w / 8.6),
                words._replace(h=19),
                14,
                ink=ink,
                align="left",
            )
            stage.text(
                say("common.cards", count=count),
                words.moved(0, 19)._replace(h=19),
                13,
                ink=ink,
                align="left",
            )
            if box.w > 150 and seat in last:
                _draw_last_move(stage, last[seat], Box(box.right - 48, box.y + 21, 38, 20), ink)
            if seat in ask:
                stage.text("?", Box(box.right - 20, box.y + 2, 17, 17), 13, fill="sky", ink="dark")
        if game.trump:
            chip = Box(WIDTH - 124, 3, 120, 44)
            label = say("table.trumps_are", suit=Suit(game.trump), card=game.naming_card)
            stage.panel(chip, edge="gold", label=label)
            stage.text(say("table.trumps"), Box(chip.x + 3, 3, 68, 44), 13, ink="gold")
            stage.card("", game.naming_card, Box(chip.right - 50, 10, 45, 30), tile=True, label="")

    def draw_open_hands(self, stage: Stage, seating: Seating) -> None:
        """The other seats' cards, small."""
        width = (WIDTH - 8) / self._open_across
        for index, seat in enumerate(self._open_seats):
            line, column = divmod(index, self._open_across)
            x, y = 6 + column * width, _SEATS_HEIGHT + line * _OPEN_LINE
            name, hand = stage.voice(seating.name(seat)), self.game.hands[seat].by_suit()
            stage.text(_short(name, 9), Box(x, y, _OPEN_NAME - 8, 24), 13, align="right")
            pitch = min(_OPEN_TILE, (width - _OPEN_NAME) / max(len(hand), 1))
            for at, (id, card) in enumerate(card_ids(hand, f"open:{seat}:").items()):
                stage.card(id, card, Box(x + _OPEN_NAME + at * pitch, y, pitch - 2, 24), tile=True)

    def draw_stand_ins(self, stage: Stage) -> None:
        """An arrow from each stand-in to where the card it displaced has to go."""
        game, board = self.game, self.board
        for place in game.fans.laid:
            if game.trump and game.fans.displaced(place, game.trump):
                start, goal = board.spot(place), board.spot(Card(place.rank, game.trump))
                if not game.fans.at(Card(place.rank, game.trump)):
                    stage.card(
                        "",
                        place,
                        goal.inset(7),
                        tile=goal.h < 56,
                        effect="faint",
                        label=say("table.displaced", card=place),
                    )
                stage.arrow((start.right - 5, start.cy), (goal.right - 5, goal.cy))

    def slots(self, count: int) -> list[Box]:
        """Boxes for the cards of a hand."""
        room = _ACROSS - self._extras
        if self._hand_rows == 1:
            return row_of(count, self.hand.y + 5, _PITCH, 78, 0, 7 + room * _PITCH / 2)
        above = min(count, max(ceil((count + self._extras) / 2), count - room))
        return [
            *row_of(above, self.hand.y + 3, _PITCH, 49, 0),
            *row_of(count - above, self.hand.y + 53, _PITCH, 49, 0, 7 + room * _PITCH / 2),
        ]

    def extra_slots(self) -> list[Box]:
        """Boxes at the hand's right, for the face-up cards or the draw pile."""
        y, height = (self.hand.y + 5, 78) if self._hand_rows == 1 else (self.hand.y + 53, 49)
        return row_of(self._extras, y, _PITCH, height, 0, WIDTH - 4 - self._extras * _PITCH / 2)

    def draw_card(self, stage: Stage, id: str, card: Card | None, box: Box, **look: bool) -> None:
        """A card of the hand, marked if it has been displaced."""
        item = stage.card(
            id,
            card,
            box.inset(1, 0),
            tile=box.h < 60,
            tap=look.get("tap", False),
            chosen=look.get("chosen", False),
        )
        item.effect = "glow" if look.get("glow") else ""
        if card and self.game.trump and self.game.fans.displaced(card, self.game.trump):
            item.label = stage.voice(say("table.displaced", card=card))
            badge = Box(box.right - 21, box.y - 4, 22, 22)
            stage.picture(icon_svg("crown"), badge, fill="gold", ink="dark", radius=6)

    def draw_tray(self, stage: Stage) -> None:
        """The tray that sets the face-up cards apart from the hand."""
        if self.game.face_up:
            first, *_, last = self.extra_slots() * 2
            tray = Box(first.x - 2, first.y - 3, last.right - first.x + 4, first.h + 5)
            stage.panel(tray, "sky", label=say("table.face_up"))

    def draw_pile(self, stage: Stage, tap: bool) -> None:
        """The draw pile, how many it holds and how many the next draw takes."""
        if not self.game.pile:
            return
        note, back = self.extra_slots()
        left = len(self.game.pile)
        count = min(self.game.next_draw, left)
        stage.card("draw", None, back, tap=tap, label=say("table.pile", count=count, left=left))
        stage.text(left, Box(back.cx - 16, back.bottom - 22, 32, 19), 13, fill="white", ink="dark")
        stage.text(say("table.draw"), Box(note.x, note.cy - 25, note.w, 18), 13, ink="soft")
        stage.text(count, Box(note.cx - 17, note.cy - 6, 34, 30), 21, fill="gold", ink="dark")


def _draw_last_move(stage: Stage, move: Move, box: Box, ink: str) -> None:
    if move.cards:
        stage.card("", move.cards[-1], box, tile=True, label="")
    else:
        stage.picture(icon_svg(move.kind), box, ink=ink)


def _short(name: str, letters: float) -> str:
    return name if len(name) <= letters else name[: int(letters) - 1] + "…"
