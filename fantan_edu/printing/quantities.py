"""Draws amounts for young children: ten frames, cards joined into tens, and picture graphs."""

from collections.abc import Sequence

from fantan_edu.practice.paper import JoinedCards, PictureGraph, TenFrames
from fantan_edu.printing import pen
from fantan_edu.printing.pen import PENCIL, Drawing

_ACROSS, _TEN = 5, 10
_JOIN_STEP = 6.5


def ten_frames(frames: TenFrames) -> Drawing:
    """A dot for each one, in as many frames as they need."""
    cell, drawn = frames.cell, []
    for first in range(0, frames.count, _TEN):
        parts = [Drawing(0, 0, pen.frame(_ACROSS * cell, 2 * cell, weight=0.6))]
        for place in range(_TEN):
            line, column = divmod(place, _ACROSS)
            dot = pen.dot(cell / 2, cell / 2, 0.3 * cell) if first + place < frames.count else ""
            square = Drawing(cell, cell, pen.frame(cell, cell) + dot)
            parts.append(square.at(column * cell, line * cell))
        drawn.append(pen.together(parts))
    return pen.down(drawn, 0.6 * cell)


def joined_cards(joined: JoinedCards, faces: Sequence[Drawing]) -> Drawing:
    """The cards in a line. Below them, each ten's pencil line is a step lower than the last."""
    row, pitch, lines = pen.across(faces, 0), faces[0].width, []
    for step, ten in enumerate(joined.tens, 1):
        middles = sorted((joined.cards.index(card) + 0.5) * pitch for card in ten)
        top, bottom = row.height - 1, row.height + step * _JOIN_STEP - 3
        stems = "".join(f"M{x:.1f} {top:.1f}V{bottom:.1f}" for x in middles)
        line = pen.path(f"{stems}H{middles[0]:.1f}", 0.7, PENCIL)
        # The label is off the middle of a card, where another ten's line may come down.
        x = middles[0] + (pitch / 2 if len(ten) > 1 else 0)
        patch = '<rect x="-3.8" y="-2.6" width="7.6" height="5.2" fill="#fff"/>'
        label = Drawing(0, 0, pencil=patch + pen.figures(str(_TEN), 3.6, PENCIL))
        lines += [Drawing(0, 0, pencil=line), label.at(x, bottom)]
    room = Drawing(row.width, row.height + max(len(joined.tens), 1) * _JOIN_STEP)
    return pen.together([room, row, *lines])


def picture_graph(graph: PictureGraph, labels: Sequence[Drawing]) -> Drawing:
    """A ruled line for each label, with a dotted square for each card that may be drawn there."""
    left, cell, parts = max(label.width for label in labels) + 4, graph.cell, []
    outline = pen.frame(0.5 * cell, 0.7 * cell, 0.6, 0.6, PENCIL)
    card = Drawing(
        0.5 * cell, 0.7 * cell, pencil=outline + pen.dot(cell / 4, 0.35 * cell, 0.8, PENCIL)
    )
    for line, (label, value) in enumerate(zip(labels, graph.values, strict=True)):
        top, width = line * cell, left + graph.squares * cell
        parts.append(Drawing(width, cell, pen.frame(width, cell)).at(0, top))
        parts.append(label.centred(left / 2, top + cell / 2))
        for square in range(graph.squares):
            x = left + square * cell
            edge = pen.path(f"M0 0v{cell}", dashes=".4 1" if square else "none")
            parts.append(Drawing(0, 0, edge).at(x, top))
            if square < value:
                parts.append(card.centred(x + cell / 2, top + cell / 2))
    return pen.together(parts)
