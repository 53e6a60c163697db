"""Pictures of structure: equal rows with leftovers, staircases of draws, and trees of choices."""

from collections.abc import Callable, Iterator, Sequence

from fantan_edu.engine import Card
from fantan_edu.players.solver import Tree, grow_tree, read_position
from fantan_edu.practice.paper import ChoiceTree
from fantan_edu.printing import pen
from fantan_edu.printing.illustrations.illustration import Illustration
from fantan_edu.printing.illustrations.positions import RulesSpec, read_rules
from fantan_edu.printing.pen import Drawing
from fantan_edu.printing.pieces import draw
from fantan_edu.tutor.phrases import Translator, say

_BLUE, _YELLOW = "#9db8ec", "#ffd166"
_CARD_WIDTH, _CARD_HEIGHT, _SQUARE = 7, 9.5, 9


def array(translator: Translator, array: int, players: int, each: int = 0) -> Illustration:
    """This many cards, dealt into a row for each of the `players`, with the leftovers set apart.

    With `each`, the deal has stopped early, at that many cards each.
    """
    each = each or array // players
    left = array - players * each
    parts = [_block(players * each, players, _BLUE)]
    if left:
        parts.append(_block(left, players, _YELLOW).at(parts[0].width + 9, 0))
    described = say(
        "Equal rows of cards. Rows: {rows}. Cards in each row: {each}. Cards left over: {left}.",
        rows=players,
        each=each,
        left=left,
    )
    return Illustration(pen.together(parts), translator(described))


def groups(translator: Translator, groups: int, size: int) -> Illustration:
    """This many cards in framed groups of one `size`. The answer frames the leftovers too."""
    full, left = divmod(groups, size)
    column = _block(size, size, _BLUE).at(2.5, 2.5)
    room = column.width + 2.5, column.height + 2.5
    parts = [pen.together([Drawing(*room, pen.frame(*room, 3, 0.7)), column])] * full
    if left:
        parts.append(pen.together([pen.ring(*room), _block(left, size, _YELLOW).at(2.5, 2.5)]))
    described = say(
        "Cards in equal groups. Full groups: {full}. Cards in each: {size}. Cards left over: "
        "{left}.",
        full=full,
        size=size,
        left=left,
    )
    return Illustration(pen.across(parts, 5), translator(described))


def staircase(
    translator: Translator, staircase: int | Sequence[int], doubled: bool = False
) -> Illustration:
    """Rows of 1, 2, 3 and more squares, for this many steps. A list gives several staircases.

    If it is `doubled`, a second staircase completes each rectangle.
    """
    sizes = [staircase] if isinstance(staircase, int) else staircase
    told = [
        say("A staircase of squares, with steps of {steps}.", steps=list(range(1, size + 1)))
        for size in sizes
    ]
    told += [say("A second staircase, upside down, completes a rectangle.")] if doubled else []
    drawing = pen.across([_staircase(size, doubled) for size in sizes], 12)
    return Illustration(drawing, " ".join(translator(it) for it in told))


def tree(
    translator: Translator,
    tree: str,
    rules: RulesSpec,
    rivals: Sequence[str] = ("fox", "owl"),
) -> Illustration:
    """Every choice from hands such as `2H 5H / AH`, yours first, with all other cards down.

    A fork shows who chooses, and an ending shows who wins. The answer marks each branch with a
    tick if you can be sure to win from there, and a cross if not.
    """
    root = grow_tree(read_position(tree, read_rules(rules)))
    told = [say("A tree of the choices in a game.")]
    told += [
        (say("After {cards}, you win.") if wins else say("After {cards}, you lose.")).fill(
            cards=cards
        )
        for cards, wins in _routes(root, [])
    ]
    drawing = draw(ChoiceTree(root, ["you", *rivals]), translator)
    return Illustration(drawing, " ".join(translator(it) for it in told))


def _tile(width: float, height: float, colour: str, radius: float = 0) -> Drawing:
    frame = pen.frame(width, height, radius, 0.4)
    return Drawing(width, height, frame.replace('fill="none"', f'fill="{colour}"'))


def _block(count: int, rows: int, colour: str) -> Drawing:
    """Cards dealt down each column in turn, so that a full column is one for everybody."""
    card = _tile(_CARD_WIDTH, _CARD_HEIGHT, colour, 1)
    spots = (divmod(index, rows) for index in range(count))
    return pen.together([card.at(x * (card.width + 1.5), y * (card.height + 2)) for x, y in spots])


def _staircase(steps: int, doubled: bool) -> Drawing:
    parts = []
    for row in range(steps):
        top = row * _SQUARE
        parts.append(pen.text(str(row + 1), size=5).centred(3, top + _SQUARE / 2))
        for column in range(steps + 1 if doubled else row + 1):
            square = _tile(_SQUARE, _SQUARE, _BLUE if column <= row else _YELLOW)
            parts.append(square.at(8 + column * _SQUARE, top))
    return pen.together(parts)


def _routes(node: Tree, cards: list[Card]) -> Iterator[tuple[list[Card], bool]]:
    """The choices that lead to each ending, and whether you win it."""
    cards = [*cards, node.card] if node.card else cards
    if not node.branches:
        yield cards, node.wins
    for branch in node.branches:
        yield from _routes(branch, cards)


KINDS: dict[str, Callable[..., Illustration]] = {
    draws.__name__: draws for draws in (array, groups, staircase, tree)
}
