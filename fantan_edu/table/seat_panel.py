"""One seat along the top of the table: who it is, and what everyone knows of their hand."""

from fantan_edu.art.colours import Colour
from fantan_edu.art.icons import icon_svg
from fantan_edu.engine import Move
from fantan_edu.stage.actions import Option
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.table.seat_view import SeatView
from fantan_edu.tutor.phrases import say_plural


def draw_seat(stage: Stage, seat_view: SeatView, seat: int, box: Box, ask: bool) -> None:
    """With `ask`, a tap on the seat asks why it made its last move."""
    name, count = seat_view.seating.name(seat), seat_view.view.hand_sizes[seat]
    label = (
        say_plural(
            "{name}: {count} card. Ask why it made its last move.",
            "{name}: {count} cards. Ask why it made its last move.",
        )
        if ask
        else say_plural("{name}: {count} card", "{name}: {count} cards")
    ).fill(name=name, count=count)
    lit = seat == (seat_view.view.turn if seat_view.winner is None else seat_view.winner)
    narrow = box.w < 120
    ink: Colour = "dark" if lit else "ink"
    fill: Colour = "gold" if lit else "well"
    radius = 22 if lit and not narrow else 10
    stage.panel(box, fill, id=Option("seat", seat), label=label, tap=ask, radius=radius)
    if narrow:
        _draw_narrow(stage, seat_view, seat, box, ink)
        return
    _draw_roomy(stage, seat_view, seat, box, ink)
    if ask:
        stage.text("?", Box(box.right - 20, box.y + 2, 17, 17), 13, fill="sky", ink="dark")


def _draw_narrow(stage: Stage, seat_view: SeatView, seat: int, box: Box, ink: Colour) -> None:
    above, below = box.inset(2).split_down(None, 13)
    portrait, number = above.centred(54, 27).split_across(None, None)
    stage.picture(seat_view.seating.art(seat), portrait, ink=ink)
    stage.text(seat_view.view.hand_sizes[seat], number, 17, ink=ink)
    if seat_view.view.rules.passes:
        below, corner = below.split_across(None, 13)
        _draw_passes_left(stage, seat_view, seat, corner)
    short = seat_view.seating.short_name(seat, stage.translator, below.w / 7.5)
    stage.text(short, below, min(11, below.w / 3.3), ink=ink)


def _draw_roomy(stage: Stage, seat_view: SeatView, seat: int, box: Box, ink: Colour) -> None:
    stage.picture(seat_view.seating.art(seat), Box(box.x + 5, box.cy - 15, 30, 30), ink=ink)
    if seat_view.view.rules.passes:
        _draw_passes_left(stage, seat_view, seat, Box(box.x, box.bottom - 16, 18, 18))
    line = Box(box.x + 39, box.y + 3, box.w - 58, 19)
    short = seat_view.seating.short_name(seat, stage.translator, line.w / 9.5)
    stage.text(short, line, 14, ink=ink, align="left")
    cards = say_plural("{count} card", "{count} cards", count=seat_view.view.hand_sizes[seat])
    stage.text(cards, line._replace(w=box.w - 43).moved(0, 19), 13, ink=ink, align="left")
    if box.w > 150 and seat in seat_view.last_moves:
        corner = Box(box.right - 48, box.y + 21, 38, 20)
        _draw_last_move(stage, seat_view.last_moves[seat], corner, ink)


def _draw_passes_left(stage: Stage, seat_view: SeatView, seat: int, box: Box) -> None:
    left = seat_view.view.passes_left[seat]
    label = say_plural(
        "{name}: {count} pass left",
        "{name}: {count} passes left",
        name=seat_view.seating.name(seat),
        count=left,
    )
    stage.tag(left, box, min(box.h - 2, 13), "white", id=Option("passes", seat), label=label)


def _draw_last_move(stage: Stage, move: Move, box: Box, ink: Colour) -> None:
    if move.cards:
        stage.card("", move.cards[-1], box, tile=True, label="")
    else:
        stage.picture(icon_svg(move.kind), box, ink=ink)
