"""Draws a tree of choices. A fork shows who chooses, and an ending shows who wins."""

from collections.abc import Callable, Sequence

from fantan_edu.players.solver import Tree
from fantan_edu.practice.paper import ChoiceTree, Face, Picture, Piece
from fantan_edu.printing import pen
from fantan_edu.printing.pen import Drawing

BADGE = 12
_LEVEL, _ENDING, _BOX = 42, 17, 12  # the room for each level, each ending and each boxed mark
_GREEN, _RED = "#17753a", "#b3261e"


def choice_tree(
    tree: ChoiceTree, badges: Sequence[Drawing], draw: Callable[[Piece], Drawing]
) -> Drawing:
    """The tree grows from left to right. `badges` has a picture for each seat."""
    level = BADGE + _LEVEL + (_BOX if tree.boxed else 0)

    def grown(node: Tree) -> tuple[Drawing, float]:
        """All that follows a choice, and how far down it its first fork is."""
        if not node.branches:
            ending = pen.across([badges[node.position.winner or 0], draw(Picture("crown", 8))], 1)
            return ending.at(0, (_ENDING - BADGE) / 2)._replace(height=_ENDING), _ENDING / 2
        parts, middles, top = [], [], 0.0
        for branch in node.branches:
            drawing, middle = grown(branch)
            parts.append(drawing.at(level, top))
            middles.append(top + middle)
            top += drawing.height
        middle = (middles[0] + middles[-1]) / 2
        for branch, y in zip(node.branches, middles, strict=True):
            onward = f"m{15 + _BOX} 0" if tree.boxed else "m11 0"
            line = f"M{BADGE} {middle:.1f}L22 {y:.1f}h2{onward}H{level - 1}"
            parts.append(Drawing(0, 0, pen.path(line, 0.6)))
            if branch.card:
                ringed = tree.boxed and node is tree.root and branch.wins
                parts.append(draw(Face(branch.card, ringed, 11)).centred(29.5, y))
            if tree.boxed:
                box = Drawing(_BOX, _BOX, pen.frame(_BOX, _BOX, 1, 0.5)).at(39, y - _BOX / 2)
                parts += [box, _mark(branch.wins).at(42, y - 3)]
            else:
                parts.append(_mark(branch.wins).at(41, y - 8))
        chooser = badges[node.position.turn].at(0, middle - BADGE / 2)
        return pen.together([*parts, chooser]), middle

    return grown(tree.root)[0].at(0, 0, tree.scale)


def _mark(wins: bool) -> Drawing:
    steps, colour = ("M0 3.5l2.5 2.5l4.5 -6", _GREEN) if wins else ("M0 0l6 6m0 -6l-6 6", _RED)
    return Drawing(7, 6, pencil=pen.path(steps, 1.3, colour))
