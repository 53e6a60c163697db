"""An open-hand position on the stage."""

from collections.abc import Sequence
from math import ceil

from fantan_edu.art.colours import Colour
from fantan_edu.engine import Card, Position
from fantan_edu.players.solver import YOU, Play
from fantan_edu.stage.board import Board
from fantan_edu.stage.stage import Box, Stage, row_of
from fantan_edu.tutor.phrases import Phrase, Rank, say

TABLE = Box(0, 122, 590, 153)
_SHEET = Box(604, 6, 210, 384)
_SEAT_COLOURS: tuple[Colour, ...] = ("gold", "sky", "rose")


def seat_name(position: Position, seat: int) -> Phrase:
    """You, and North; or with two rivals West and then East."""
    names = ("you", "north") if len(position.hands) == 2 else ("you", "west", "east")
    return say(f"think_ahead.{names[seat]}")


def hand_spots(start: Position) -> dict[Card, Box]:
    """Where each held card lies. They keep their spots as the hands shrink."""
    mine, *others = start.hands
    spots = dict(zip(mine, row_of(len(mine), 298, 70, 91, 6, TABLE.cx + 13), strict=True))
    for seat, hand in enumerate(others, 1):
        boxes = row_of(len(hand), 32, 54, 70, 2, _rival_centre(start, seat))
        spots.update(zip(hand, boxes, strict=True))
    return spots


def draw_hands(
    stage: Stage, position: Position, spots: dict[Card, Box], chosen: list[Card], returning: bool
) -> None:
    """Every hand under its name. Cards that are `returning` fly back from the table."""
    board = Board(position.fans, TABLE)
    active = position.turn if position.winner is None else position.winner
    for seat, hand in enumerate(position.hands):
        tag = Box(_rival_centre(position, seat) - 36, 6, 72, 22) if seat else Box(8, 332, 62, 22)
        colour = _SEAT_COLOURS[seat]
        look = {"fill": colour, "ink": "dark"} if seat == active else {"ink": colour}
        stage.add("", tag, seat_name(position, seat), size=16, **look)
        for card in hand:
            label = say("think_ahead.held", name=seat_name(position, seat), card=card)
            origin = board.spot(card) if returning else None
            box, lifted = spots[card], card in chosen
            stage.card(card, card, box, tap=seat == YOU, chosen=lifted, label=label, origin=origin)


def draw_holders(stage: Stage, position: Position) -> None:
    """Write in each empty place who holds its card, which shows who is waiting for whom."""
    board = Board(position.fans, TABLE)
    for seat, hand in enumerate(position.hands):
        for card in hand:
            box = board.spot(card).inset(4, 11)
            stage.text(seat_name(position, seat), box, 15, fill=_SEAT_COLOURS[seat], ink="dark")


def draw_sheet(
    stage: Stage, position: Position, played: Sequence[Play], trial: Sequence[Play]
) -> None:
    """The turns so far, a column for each player, and after them any losing try."""
    stage.panel(_SHEET)
    seats, plays = len(position.hands), [*played, *trial]
    columns = row_of(seats, _SHEET.y + 8, 60, 24, 6 if seats > 2 else 20, _SHEET.cx)
    for seat, column in enumerate(columns):
        stage.text(seat_name(position, seat), column, 16, ink=_SEAT_COLOURS[seat])
    pitch = min(42, 280 / max(ceil(len(plays) / seats), 1))
    for index, play in enumerate(plays):
        column = columns[index % seats]
        box = Box(column.x, column.bottom + 8 + index // seats * pitch, column.w, pitch - 8)
        if play:
            stage.card("", play, box, tile=True)
        else:
            stage.text(say("common.pass"), box, 15, ink="soft")
    footer = Box(_SHEET.x + 8, _SHEET.bottom - 56, _SHEET.w - 16, 50)
    if trial:
        first, last = len(played) // seats, ceil(len(plays) / seats)
        top = columns[0].bottom + 4 + first * pitch
        stage.panel(Box(_SHEET.x + 4, top, _SHEET.w - 8, (last - first) * pitch), "", edge="rose")
        stage.text(say("think_ahead.losing_try", card=trial[0]), footer, 15, ink="rose")
    else:
        deck = say(
            "think_ahead.deck", top=position.rules.top_rank, start=Rank(position.rules.start)
        )
        stage.text(deck, footer, 15, ink="soft")


def _rival_centre(position: Position, seat: int) -> float:
    return TABLE.cx + 13 if len(position.hands) == 2 else TABLE.cx + 5 + 300 * (seat - 1.5)
