"""Where cards lie: in a jumble, heaped on mats, or lined up as a picture graph."""

from math import ceil

from fantan_edu.activities.lessons.first_cards import TALL
from fantan_edu.activities.stage import WIDTH, Box, row_of

JUMBLE = Box(8, 254, WIDTH - 16, 136)
WHOLE_STAGE = Box(8, 6, WIDTH - 16, 384)
_SIGN = 76
_UNTIDY = (0, 7, 2, 9, 4)


def mat_boxes(count: int) -> list[Box]:
    """Mats side by side, above the jumble."""
    return row_of(count, 6, (WIDTH - 8) / count - 8, 232)


def sign_box(mat: Box) -> Box:
    """Where a mat's sign goes."""
    return Box(mat.cx - _SIGN / 2, mat.y + 10, _SIGN, _SIGN)


def heap(mat: Box, count: int) -> list[Box]:
    """Boxes for the cards on a mat: as large as will fit, in one row or two."""
    room = Box(mat.x + 10, mat.y + _SIGN + 16, mat.w - 20, mat.h - _SIGN - 26)
    width = min(88, room.w / max(count, 1) - 4)
    if width >= 48:
        boxes = row_of(count, room.cy - width * TALL / 2 - 4, width, width * TALL, 4, room.cx)
        return [box.moved(0, _UNTIDY[n % len(_UNTIDY)]) for n, box in enumerate(boxes)]
    width, across = 48, ceil(count / 2)
    gap = min(4, (room.w - across * width) / (across - 1))
    top = row_of(across, room.y, width, width * TALL, gap, room.cx)
    return top + row_of(count - across, room.cy + 1, width, width * TALL, gap, room.cx)


def graph_rows(count: int, area: Box = WHOLE_STAGE) -> list[Box]:
    """The mats as the rows of a picture graph."""
    height = min(area.h / count, 150)
    top = area.cy - count * height / 2
    return [Box(area.x, top + n * height + 2, area.w, height - 4) for n in range(count)]


def row_sign_box(row: Box) -> Box:
    """Where a row's sign goes."""
    return Box(row.x + 10, row.cy - _SIGN / 2, _SIGN, _SIGN)


def line_up(row: Box, count: int, longest: int) -> list[Box]:
    """Boxes for the cards in a row, and last of all one for its total."""
    width = min((row.h - 14) / TALL, (row.w - _SIGN - 30) / (longest + 1) - 4)
    left, top = row.x + _SIGN + 26, row.cy - width * TALL / 2
    return [Box(left + n * (width + 4), top, width, width * TALL) for n in range(count + 1)]
