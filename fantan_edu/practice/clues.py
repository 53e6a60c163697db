"""The tutor's pictures, drawn on a board of spread fans."""

from itertools import pairwise

from fantan_edu.art.cards import pip_layout, rank_symbol
from fantan_edu.engine import Card
from fantan_edu.engine.row import UP
from fantan_edu.stage.board import Board, is_flat
from fantan_edu.stage.stage import Box, Stage, row_of
from fantan_edu.tutor.diagnosis import counting_on
from fantan_edu.tutor.ladder import Help


def draw_clue(stage: Stage, board: Board, help: Help) -> None:
    """Draw the ladder's picture once the learner has climbed that far."""
    if not (help.shows_picture and help.clue):
        return
    kind, card = help.clue
    if card is None:
        for place in sorted(board.fans.open):
            if place.suit in board.rows:
                _name_place(stage, board, place)
    elif card.suit in board.rows:
        _PICTURES[kind](stage, board, card)


def draw_counted_card(stage: Stage, card: Card, box: Box) -> None:
    """A large card with a number on each pip. `box` should be 10 wide by 13 high."""
    faces = stage.translator.faces.replace("standard", "learner")
    stage.card("", card, box, faces=faces)
    scale = box.w / 100
    for number, (x, y, _) in enumerate(pip_layout(card.rank, faces), 1):
        tag = Box(box.x + x * scale - 10, box.y + y * scale - 10, 20, 20)
        stage.text(number, tag, 15, fill="gold", ink="dark")


def _name_place(stage: Stage, board: Board, place: Card, text: str = "") -> None:
    """Write in a place the number that lives there."""
    if len(board.fans.at(place)) == board.fans.decks:
        return
    standard = stage.translator.faces.startswith("standard")
    name = rank_symbol(place.rank, "standard") if standard else stage.translator.number(place.rank)
    box = board.next_face(place)
    # A fan's track, or a displaced card, may lie where the number goes.
    fill = "well" if board.fans.decks > 1 or board.trump else ""
    stage.text(text or name, box, min(28, box.h - 2, box.w * 0.7), ink="gold", fill=fill)


def _row(stage: Stage, board: Board, card: Card) -> None:
    first, last = (board.spot(Card(rank, card.suit)) for rank in board.fans.row.ends)
    if board.tall:
        outline = Box(last.x, last.y, last.w, first.bottom - last.y + 26)
    else:
        outline = Box(first.x - 26, first.y, last.right - first.x + 26, first.h)
    stage.panel(outline, "", edge="gold", effect="glow")


def _start(stage: Stage, board: Board, card: Card) -> None:
    place = Card(board.fans.start or card.rank, card.suit)
    box = board.next_face(place)
    stage.card("", place, box, tile=is_flat(box), effect="faint")


def _count(stage: Stage, board: Board, card: Card) -> None:
    row = board.fans.row
    for rank in row.path(row.ranks[0], card.rank):
        _name_place(stage, board, Card(rank, card.suit), str(row.number(rank)))


def _ends(stage: Stage, board: Board, card: Card) -> None:
    for place in sorted(board.fans.open):
        if place.suit == card.suit and place.rank != board.fans.start:
            end = Card(counting_on(board.fans, place)[0], place.suit)
            upwards = board.fans.way(place) == UP
            stage.hop(board.spot(end), board.spot(place), colour="gold" if upwards else "sky")
            _name_place(stage, board, place)


def _gap(stage: Stage, board: Board, card: Card) -> None:
    path = [Card(rank, card.suit) for rank in counting_on(board.fans, card)]
    for behind, place in pairwise(path):
        stage.hop(board.spot(behind), board.spot(place))
        _name_place(stage, board, place, "" if place == card else "?")


def _callout(stage: Stage, board: Board, card: Card, width: float, height: float) -> Box:
    """A panel at the end of the board that is further from the card's place."""
    spot = board.spot(card)
    if board.tall:
        y = board.box.y + 4 if spot.cy > board.box.cy else board.box.bottom - height - 4
        x = 4 if spot.cx > stage.width / 2 else stage.width - width - 4
    else:
        x = 36 if spot.cx > stage.width / 2 else stage.width - width - 12
        y = board.box.cy - height / 2
    box = Box(x, max(y, 4), width, height)
    stage.panel(box, "dark", edge="gold", radius=16)
    return box


def _pips(stage: Stage, board: Board, card: Card) -> None:
    draw_counted_card(stage, card, _callout(stage, board, card, 170, 215).inset(10))


def _courts(stage: Stage, board: Board, card: Card) -> None:
    box = _callout(stage, board, card, 300, 140)
    for rank, spot in zip((1, 11, 12, 13), row_of(4, box.y + 10, 64, 84, 6, box.cx), strict=True):
        stage.card("", Card(rank, card.suit), spot, faces="standard")
        stage.text(rank, Box(spot.x, spot.bottom + 4, spot.w, 34), 26, ink="gold")


_PICTURES = {
    "row": _row,
    "start": _start,
    "count": _count,
    "ends": _ends,
    "gap": _gap,
    "pips": _pips,
    "courts": _courts,
}
