"""An open-hand position on the stage."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from fantan_edu.art.colours import Colour
from fantan_edu.engine import Card, Position
from fantan_edu.players.solver import YOU, Play
from fantan_edu.stage.board import Board
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import Phrase, Rank, by_shape, say, say_in_context

_SEAT_COLOURS: tuple[Colour, ...] = ("gold", "sky", "rose")


def seat_name(position: Position, seat: int) -> Phrase:
    """You, and North; or with two rivals West and then East."""
    # Translators: North, West and East are the names of the rivals, as in bridge.
    rivals = [say("North")] if len(position.hands) == 2 else [say("West"), say("East")]
    return [say("You"), *rivals][seat]


class PuzzleLayout(NamedTuple):
    """Where the fans, the sheet of turns, each player's name and each held card go."""

    table: Box
    sheet: Box
    names: list[Box]
    spots: dict[Card, Box]


def lay_out(stage: Stage, start: Position) -> PuzzleLayout:
    """The layout for a position as it began, so that cards keep their spots as hands shrink."""
    rivals = len(start.hands) - 1
    if stage.tall:
        top, middle, mine = stage.box.inset(4).split_down(122, None, 84, gap=6)
        table, sheet = middle.split_across(None, 154, gap=6)
        seats = [mine.split_across(56, None, gap=3)]
        for line in top.split_down(*[None] * rivals, gap=4):
            # A lone rival has room for larger cards, with the name above them.
            seats.append(
                line.split_across(56, None, gap=3) if rivals > 1 else line.split_down(34, 76)
            )
    else:
        left, sheet = stage.box.inset(0, 6).split_across(590, 210, gap=14)
        top, table, mine = left.split_down(96, 153, None, gap=20)
        seats = [mine.inset(8, 0).split_across(62, None)]
        seats += [part.split_down(22, None, gap=4) for part in top.split_across(*[None] * rivals)]
    spots: dict[Card, Box] = {}
    for seat, (hand, (_, room)) in enumerate(zip(start.hands, seats, strict=True)):
        w, h, gap = (70, 91, stage.pick(6, 3)) if seat == YOU else (54, 70, 2)
        spots.update(zip(hand, room.row(len(hand), w, h, gap), strict=True))
    names = [name.centred(min(name.w, 72), 22) for name, _ in seats]
    return PuzzleLayout(table, sheet, names, spots)


def draw_hands(
    stage: Stage,
    position: Position,
    layout: PuzzleLayout,
    chosen: list[Card],
    returning_from: Board | None,
) -> None:
    """Every hand by its name. After a losing try, the cards fly back from the board."""
    active = position.turn if position.winner is None else position.winner
    for seat, hand in enumerate(position.hands):
        colour = _SEAT_COLOURS[seat]
        look = {"fill": colour, "ink": "dark"} if seat == active else {"ink": colour}
        stage.add(
            "", layout.names[seat], seat_name(position, seat), size=stage.pick(16, 15), **look
        )
        for card in hand:
            # Translators: Read aloud for a card in a hand. {name} is You, North, West or East.
            label = say("{name}: {card}", name=seat_name(position, seat), card=card)
            origin = returning_from.spot(card) if returning_from else None
            box, lifted = layout.spots[card], card in chosen
            stage.card(card, card, box, tap=seat == YOU, chosen=lifted, label=label, origin=origin)


def draw_holders(stage: Stage, position: Position, board: Board) -> None:
    """Write in each empty place who holds its card, which shows who is waiting for whom."""
    for seat, hand in enumerate(position.hands):
        for card in hand:
            box = board.spot(card).inset(4, 11)
            stage.tag(seat_name(position, seat), box, 15, _SEAT_COLOURS[seat])


def draw_sheet(
    stage: Stage, position: Position, sheet: Box, played: Sequence[Play], trial: Sequence[Play]
) -> None:
    """The turns so far, a column for each player, and after them any losing try."""
    stage.panel(sheet)
    seats, plays = len(position.hands), [*played, *trial]
    heading, body, footer = sheet.inset(6).split_down(26, None, stage.pick(54, 66), gap=6)
    columns = heading.row(seats, 60, 24, gap=stage.pick(6, 2) if seats > 2 else 14)
    for seat, column in enumerate(columns):
        name = seat_name(position, seat)
        stage.text(name, column, stage.pick(16, 13), ink=_SEAT_COLOURS[seat])
    lines = ceil(len(plays) / seats)
    pitch = min(42, body.h / max(lines, 1))
    for index, play in enumerate(plays):
        line, seat = divmod(index, seats)
        box = columns[seat]._replace(y=body.y + line * pitch, h=pitch - 8)
        if play:
            stage.card("", play, box, tile=True)
        else:
            stage.text(
                say_in_context("a turn in which no card was laid", "Pass"), box, 15, ink="soft"
            )
    size = stage.pick(15, 13)
    if trial:
        first = len(played) // seats
        tried = sheet._replace(y=body.y - 4 + first * pitch, h=(lines - first) * pitch)
        stage.panel(tried.inset(2, 0), "", edge="rose")
        stage.text(say("Your try with {card}", card=trial[0]), footer, size, ink="rose")
    else:
        rules = position.rules
        deck = by_shape(
            # Translators: A is the ace. {top} and {start} are the numbers of cards, such as 7 and
            # 4.
            say("Rows run from A to {top}. The {start} opens a row."),
            say("Columns run from A to {top}. The {start} opens a column."),
            top=rules.top_rank,
            start=Rank(rules.start),
        )
        stage.text(deck, footer, size, ink="soft")
