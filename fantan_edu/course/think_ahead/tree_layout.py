"""A game tree as numbered nodes, and where each is drawn.

On a wide stage the tree grows downwards. On a tall one it grows to the right.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from fantan_edu.players.solver import YOU, Tree
from fantan_edu.stage.stage import MIN_TARGET, Box

Point = tuple[float, float]

_WIDE_FORK = (60, 46)
_TALL_FORK = (54, MIN_TARGET)
_CARD = (46, 26)


class Node(NamedTuple):
    """A fork or an ending, how many choices lead to it, and the numbers of its branches' nodes."""

    tree: Tree
    depth: int
    below: tuple[int, ...]

    @property
    def yours(self) -> bool:
        return self.tree.position.turn == YOU


class TreeSpot(NamedTuple):
    """Where a node is drawn, and the card whose play leads to it."""

    box: Box
    card: Box


def number_nodes(root: Tree) -> list[Node]:
    """Every node after all those below it, so the root is last."""
    nodes: list[Node] = []

    def add(tree: Tree, depth: int) -> int:
        below = tuple(add(branch, depth + 1) for branch in tree.branches)
        nodes.append(Node(tree, depth, below))
        return len(nodes) - 1

    add(root, 0)
    return nodes


def lay_out(nodes: Sequence[Node], region: Box, tall: bool) -> list[TreeSpot]:
    """A spot for each node. The endings are spread out, and a fork is midway along its branches."""
    return _sideways(nodes, region) if tall else _downwards(nodes, region)


def branch_corners(fork: Box, end: TreeSpot, tall: bool) -> list[Point]:
    """The corners of the line from a fork to one of its branches' nodes."""
    box = end.box
    if tall:
        x = fork.right + 7
        return [(fork.right, fork.cy), (x, fork.cy), (x, box.cy), (box.x, box.cy)]
    y = min(fork.bottom + 14, end.card.y - 4)
    return [(fork.cx, fork.bottom), (fork.cx, y), (box.cx, y), (box.cx, box.y)]


def _downwards(nodes: Sequence[Node], region: Box) -> list[TreeSpot]:
    (width, height), root = _WIDE_FORK, nodes[-1].tree
    room = [min(region.w / len(root.endings), 110)] * len(root.endings)
    pitch, spots = (region.h - height) / root.height, []
    for node, x in zip(nodes, _centres(nodes, room, region.cx), strict=True):
        w = width if node.below else height
        box = Box(x - w / 2, region.y + node.depth * pitch, w, height)
        spots.append(TreeSpot(box, _card_above(box, *_CARD)))
    return spots


def _sideways(nodes: Sequence[Node], region: Box) -> list[TreeSpot]:
    """A card is above its node. Endings are too close for that, so most have theirs at the left.

    An ending that the first card leads to may be tapped, and so it keeps a fork's height.
    """
    (width, height), root = _TALL_FORK, nodes[-1].tree
    shares = [1.8 if node.depth == 1 else 1 for node in nodes if not node.below]
    room = [share * min(region.h / sum(shares), 76) for share in shares]
    pitch, spots = (region.w - width) / root.height, []
    for node, y in zip(nodes, _centres(nodes, room, region.cy), strict=True):
        right = region.x + width + node.depth * pitch
        if node.below or node.depth == 1:
            box = Box(right - width, y - height / 2, width if node.below else height, height)
            spots.append(TreeSpot(box, _card_above(box, 42, 22)))
        else:
            size = min(40, (pitch - 12) * 0.42)
            box = Box(right - size, y - size / 2, size, size)
            spots.append(TreeSpot(box, Box(box.x - 1.35 * size, y - 12, 1.3 * size, 24)))
    return spots


def _centres(nodes: Sequence[Node], room: list[float], middle: float) -> list[float]:
    """How far across its level each node is, given the `room` that each ending takes."""
    edges = accumulate(room, initial=middle - sum(room) / 2)
    endings = ((near + far) / 2 for near, far in pairwise(edges))
    centres: list[float] = []
    for _, _, below in nodes:
        centres.append((centres[below[0]] + centres[below[-1]]) / 2 if below else next(endings))
    return centres


def _card_above(box: Box, w: float, h: float) -> Box:
    return Box(box.cx - w / 2, box.y - h - 2, w, h)
