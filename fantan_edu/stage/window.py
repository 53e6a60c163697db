"""Drawing part of one stage on another, enlarged or shrunk."""

from collections.abc import Iterable

from fantan_edu.art.glyphs import nested, svg
from fantan_edu.stage.stage import Box, Item, Stage

MARGIN = 6  # round a window's focus


def around(boxes: Iterable[Box]) -> Box:
    """The smallest box that holds all of these."""
    lefts, tops, rights, bottoms = zip(*((b.x, b.y, b.right, b.bottom) for b in boxes), strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def shared(first: Box, second: Box) -> Box:
    """The part that two boxes have in common, which has no area if they are apart."""
    x, y = max(first.x, second.x), max(first.y, second.y)
    right, bottom = min(first.right, second.right), min(first.bottom, second.bottom)
    return Box(x, y, max(right - x, 0), max(bottom - y, 0))


def holds(outer: Box, inner: Box) -> bool:
    """Is one box inside another, give or take a rounding?"""
    common = shared(outer.inset(-0.5), inner)
    return common.w >= inner.w - 0.01 and common.h >= inner.h - 0.01


class Window:
    """Shows the `focus` of a stage in the middle of `box`, as large as fits, up to `most_zoom`."""

    def __init__(self, focus: Box, box: Box, most_zoom: float) -> None:
        self.view, self.box = focus.inset(-MARGIN), box
        self.scale = min(most_zoom, box.w / self.view.w, box.h / self.view.h)

    def widen(self, and_heighten: bool = False) -> "Window":
        """Take in as much on either side of the focus as the box has room for."""
        across = (self.view.w - self.box.w / self.scale) / 2
        down = (self.view.h - self.box.h / self.scale) / 2
        self.view = self.view.inset(across, down if and_heighten else 0)
        return self

    def shown(self, box: Box) -> Box:
        """Where a box of the other stage is in the picture."""
        x = self.box.cx + (box.x - self.view.cx) * self.scale
        y = self.box.cy + (box.y - self.view.cy) * self.scale
        return Box(x, y, box.w * self.scale, box.h * self.scale)

    def draw(self, stage: Stage, items: Iterable[Item]) -> None:
        """Backgrounds are trimmed to the window. Anything else is whole, or is left out."""
        for item in items:
            part = shared(item.box, self.view)
            if holds(self.view, item.box):
                draw_copy(stage, item, self.shown(item.box))
            elif min(part.w, part.h) > MARGIN + 2 and self._is_background(item):
                art = item.art and _trimmed(item.art, item.box.moved(-part.x, -part.y), part)
                draw_copy(stage, item._replace(box=part, art=art), self.shown(part))

    def _is_background(self, item: Item) -> bool:
        if item.art:
            larger = item.box.w > self.view.w or item.box.h > self.view.h
            return larger and not item.kind
        # A frame that was trimmed would seem to be round something else.
        return not (item.kind or item.text or item.label or (item.edge and not item.fill))


def _trimmed(art: str, whole: Box, part: Box) -> str:
    # A picture may overflow its item, but one that is nested in another is clipped.
    inner = svg(part.w, part.h, nested(art, *whole))
    return svg(part.w, part.h, nested(inner, 0, 0, part.w, part.h))


def draw_copy(stage: Stage, item: Item, box: Box) -> None:
    """An item at another size, taking no taps and with no name of its own."""
    scale = box.h / item.box.h if item.box.h else 1
    stage.add(
        "",
        box,
        item.text,
        art=item.art,
        size=item.size * scale,
        radius=item.radius * scale,
        ink=item.ink,
        fill=item.fill,
        edge=item.edge,
        align=item.align,
        kind=item.kind,
        effect="faint" if item.effect == "faint" else "",
    )
