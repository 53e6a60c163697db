"""Lesson 10 on paper: the longest run, the biggest turn, and the staircase of draws."""

from random import Random

from fantan_edu.course.crazy_tan import hands
from fantan_edu.engine import Card, Position
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.paper import (
    Bars,
    BoardDiagram,
    Face,
    Gap,
    Piece,
    PieceRow,
    PieceTable,
    SheetItem,
    Stack,
    Worksheet,
    blank_cards,
    practice,
)
from fantan_edu.tutor.phrases import say, say_plural

_CARDS = 8  # as many of her cards as fit beside the table
_INSTRUCTIONS = {
    1: say(
        "In Crazy Tan a run goes down in one turn. Here are some of your cards. "
        "Circle the longest run, in one suit, that you can lay now. "
        "Last, make up cards with a run of four."
    ),
    2: say(
        "In Crazy Tan, runs with the same numbers go down together. Here are some of your cards. "
        "Circle the most that you can lay in one turn, and write rows × columns. "
        "Last, make up cards for a big turn."
    ),
}


def worksheet(level: int, rng: Random) -> Worksheet:
    if level == 3:
        return _staircase(rng)
    width = 12 if level == 1 else 8.4  # level 2 needs room for a multiplication
    rows: dict[tuple[int, ...], PieceRow] = {}
    while len(rows) < 4:
        position = hands.run_and_parallel(rng) if level == 1 else hands.parallel_runs(rng)
        best = _turns(position, level)[-1]
        others = shuffled(rng, position.hands[0].without(best))
        position = Position.of(position.fans, sorted([*best, *others][:_CARDS]))
        if sum(len(cards) == len(best) for cards in _turns(position, level)) == 1:
            faces = [Face(card, card in best, width) for card in position.hands[0]]
            under = [_product(*hands.shape(best))] if level == 2 else []
            rows[tuple(sorted(card.rank for card in best))] = _beside(position, [*faces], *under)
    own = _beside(hands.run_and_parallel(rng), [*blank_cards(_CARDS, width)])
    return Worksheet("ring", _INSTRUCTIONS[level], practice([*rows.values()], own), "standard")


def _turns(position: Position, level: int) -> list[tuple[Card, ...]]:
    """The turns that a level asks about, from the smallest to the biggest."""
    turns = sorted((move.cards for move in position.lays()), key=len)
    return [cards for cards in turns if level > 1 or hands.shape(cards).rows == 1]


def _product(rows: int, columns: int) -> PieceRow:
    return PieceRow([Gap(rows, 10), "×", Gap(columns, 10), "=", Gap(rows * columns, 10)], 1.5)


def _beside(position: Position, hand: list[Piece], *under: Piece) -> PieceRow:
    half = (len(hand) + 1) // 2
    held = Stack([PieceRow(hand[:half], 0), PieceRow(hand[half:], 0), *under], 0.5)
    return PieceRow([BoardDiagram(position.fans, cell=7.9), held], 5)


def _staircase(rng: Random) -> Worksheet:
    far, steps, pile = between(rng, 11, 30), between(rng, 4, 6), pick(rng, (10, 17, 24, 31, 38))
    counts = range(1, 9)
    totals: list[Piece] = [say("Cards drawn in all"), *(Gap(_drawn(n)) for n in counts)]
    emptied = next(n for n in range(pile) if _drawn(n) >= pile)
    items = [
        SheetItem(_stairs(3), role="worked"),
        SheetItem(_stairs(steps)),
        SheetItem(PieceTable([say("Stuck turns"), *counts], [totals], [48, *[16] * 8], 10)),
        SheetItem(
            Gap(emptied, 12),
            say_plural(
                "The pile has {count} card, and the only card that fits is at the bottom. "
                "On which stuck turn does the pile run out?",
                "The pile has {count} cards, and the only card that fits is at the bottom. "
                "On which stuck turn does the pile run out?",
                count=pile,
            ),
        ),
        SheetItem(
            ask=say_plural(
                "Imagine a pile that never runs out. Two equal staircases fit into a rectangle. "
                "Use that to find the total for {count} stuck turn.",
                "Imagine a pile that never runs out. Two equal staircases fit into a rectangle. "
                "Use that to find the total for {count} stuck turns.",
                count=far,
            ),
            # Translators: {far} and {wide} are the lengths of its sides.
            reason=say(
                "The rectangle is {far} by {wide}, and one staircase is half of it: {total}.",
                far=far,
                wide=far + 1,
                total=_drawn(far),
            ),
        ),
        SheetItem(
            ask=say("Make up another way for the draws to grow. What are its first five totals?"),
            reason="",
            role="own",
        ),
    ]
    return Worksheet(
        "shade",
        say(
            "The first stuck player draws 1 card, the next draws 2, and so on. "
            "Shade each draw on a line of its own. How fast does the total grow?"
        ),
        items,
    )


def _stairs(steps: int) -> PieceRow:
    """A grid of which the staircase is exactly half."""
    graph = Bars([""] * steps, range(1, steps + 1), steps + 1, cell=7)
    whole = PieceRow([say("Rectangle"), _product(steps, steps + 1)])
    half = PieceRow([say("Cards drawn in all"), Gap(_drawn(steps), 10)])
    return PieceRow(
        [
            say_plural("{count} stuck turn", "{count} stuck turns", count=steps),
            graph,
            Stack([whole, half], 2),
        ],
        4,
    )


def _drawn(turns: int) -> int:
    return turns * (turns + 1) // 2
