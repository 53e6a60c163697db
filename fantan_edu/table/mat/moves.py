"""What can be done to an arrangement. Each move gives another."""

from collections.abc import Sequence
from dataclasses import replace

from fantan_edu.engine import Card
from fantan_edu.table.mat.arrangement import TOO_MANY, Arrangement, ArrangementError
from fantan_edu.table.mat.pieces import (
    COLUMNS,
    MOST_CARDS,
    MOST_RINGS,
    ROWS,
    Area,
    Piece,
    Side,
    Spot,
)
from fantan_edu.tutor.phrases import say

_NO_ROOM = say("There is no room for that. Remove some cards first.")


def take(mat: Arrangement, cards: Sequence[Card], room: Area) -> Arrangement:
    """Lay cards side by side in the first clear stretch, going outside the room if need be."""
    if len(mat.pieces) + len(cards) > MOST_CARDS:
        raise ArrangementError(_NO_ROOM)
    spots = _clear_stretch(mat, len(cards), room)
    first = max((piece.number for piece in mat.pieces), default=-1) + 1
    taken = [
        Piece(card, at, mat.faces, number=number)
        for number, (card, at) in enumerate(zip(cards, spots, strict=True), first)
    ]
    return replace(mat, pieces=(*mat.pieces, *taken))


def move(mat: Arrangement, piece: Piece, to: Spot, swap: bool) -> Arrangement:
    """Put a card on top at a spot. With `swap`, whatever lay just there takes its place."""
    others = [
        replace(other, at=piece.at) if swap and other.at == to else other
        for other in mat.pieces
        if other is not piece
    ]
    return replace(mat, pieces=(*others, replace(piece, at=to)))


def show(mat: Arrangement, piece: Piece, side: Side) -> Arrangement:
    """Turn a card up or down, or put it under a cup."""
    pieces = (replace(one, side=side) if one is piece else one for one in mat.pieces)
    return replace(mat, pieces=tuple(pieces))


def put_away(mat: Arrangement, piece: Piece) -> Arrangement:
    return replace(mat, pieces=tuple(one for one in mat.pieces if one is not piece))


def ring(mat: Arrangement, area: Area) -> Arrangement:
    """Draw a ring, or rub out the one that is there already."""
    if area in mat.rings:
        return replace(mat, rings=tuple(one for one in mat.rings if one != area))
    if len(mat.rings) == MOST_RINGS:
        raise ArrangementError(TOO_MANY)
    return replace(mat, rings=(*mat.rings, area))


def rub_out(mat: Arrangement, place: Spot) -> Arrangement:
    """Take away the gap at an empty place, or else the last ring round it."""
    if place in mat.gaps:
        return replace(mat, gaps=mat.gaps - {place})
    around = [area for area in mat.rings if area.holds(place)]
    return ring(mat, around[-1]) if around else mat


def _clear_stretch(mat: Arrangement, length: int, room: Area) -> list[Spot]:
    def is_clear(place: Spot) -> bool:
        marked = place in mat.gaps or any(area.holds(place) for area in mat.rings)
        return not marked and mat.is_free(place)

    room = room.grown_to(length, 0)
    for area in (room, room.grown_to(0, ROWS), room.grown_to(COLUMNS, ROWS)):
        for first in area.places:
            stretch = [first.moved(step, 0) for step in range(length)]
            if area.holds(stretch[-1]) and all(map(is_clear, stretch)):
                return stretch
    raise ArrangementError(_NO_ROOM)
