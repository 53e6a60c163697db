"""The check of the unit for grades 3 to 5. No item needs the rules of the game."""

from random import Random

from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.paper import (
    Bars,
    Gap,
    Picture,
    Piece,
    PieceRow,
    PieceTable,
    SheetItem,
    Stack,
    Worksheet,
)
from fantan_edu.tutor.phrases import Phrase, say

TITLE = say("Grades 3–5: unit check")
_CARD = Picture("back", 5)


def worksheet(rng: Random) -> Worksheet:
    makers = (_graph, _meeting, _share, _most, _tables, _rectangle, _staircase, _sure_win)
    items = [make(rng) for make in makers]
    return Worksheet(
        "write",
        say("Answer all that you can. You may draw or work in the empty space."),
        items,
        columns=2,
    )


def _labelled(label: Phrase, answer: int) -> PieceRow:
    return PieceRow([label, Gap(answer, 12)], 2)


def _graph(rng: Random) -> SheetItem:
    fox, cat, owl = sorted(shuffled(rng, range(10, 36, 5))[:3])
    players = [Picture(name, 7) for name in ("fox", "owl", "cat")]
    body = PieceRow([Bars(players, [fox, owl, cat], 7, 5, 7), Gap(fox + owl - cat, 13)], 5)
    return SheetItem(
        body,
        say(
            "Fox has {fox} points, Owl has {owl} and Cat has {cat}. Shade their bars. "
            "How many more do Fox and Owl have together than Cat?",
            fox=fox,
            owl=owl,
            cat=cat,
        ),
    )


def _meeting(rng: Random) -> SheetItem:
    low, high = between(rng, 1, 3), between(rng, 11, 13)
    middle = low + between(rng, 2, 3)
    first, second, third = shuffled(rng, (low, middle, high))
    asked = say(
        "Three frogs sit on {first}, {second} and {third} on a number track. A hop goes to the "
        "next number. On which number can they meet with the fewest hops in all? "
        "How many hops is that?",
        first=first,
        second=second,
        third=third,
    )
    return SheetItem(
        PieceRow([_labelled(say("Number:"), middle), _labelled(say("Hops:"), high - low)]), asked
    )


def _share(rng: Random) -> SheetItem:
    players = between(rng, 4, 6)
    each, left = between(rng, 7, 9), between(rng, 2, players - 1)
    asked = say(
        "{players} players share {cards} cards equally, and take as many as they can. "
        "How many does each get? How many are left over?",
        cards=players * each + left,
        players=players,
    )
    return SheetItem(
        PieceRow([_labelled(say("Each:"), each), _labelled(say("Left over:"), left)]), asked
    )


def _most(rng: Random) -> SheetItem:
    players = between(rng, 7, 9)
    key = say(
        "{most}. With {players} left, everyone could have one more.",
        most=players - 1,
        players=players,
    )
    return SheetItem(
        ask=say(
            "{players} players share a pile of cards in the same way. "
            "What is the most that could be left over? Why?",
            players=players,
        ),
        reason=key,
    )


def _tables(rng: Random) -> SheetItem:
    size, first = between(rng, 4, 6), between(rng, 14, 18)
    children = pick(rng, [total for total in range(33, 40) if total % size])
    asked = say(
        "A class of {first} and a class of {second} eat together. A table seats {size}. "
        "How many tables do they need?",
        first=first,
        second=children - first,
        size=size,
    )
    return SheetItem(Gap(children // size + 1), asked)


def _rectangle(rng: Random) -> SheetItem:
    """The largest rectangle is in the two longest rows, and is neither of the obvious ones."""
    middle = between(rng, 5, 7)
    lengths = (middle + between(rng, 1, 2), middle, between(rng, 2, 3))
    blank = PieceRow(["", ""], _CARD.width)
    rows: list[Piece] = [PieceRow([_CARD] * n + [blank] * (lengths[0] - n), 1) for n in lengths]
    body = PieceRow([Stack(rows, 1), Gap(2 * middle, 13)], 8)
    return SheetItem(
        body,
        say(
            "Without moving any cards, find the filled rectangle with the most cards. "
            "How many does it have?"
        ),
    )


def _staircase(rng: Random) -> SheetItem:
    steps = pick(rng, (11, 12, 13))  # the lessons give the totals for 8 and 10
    total = steps * (steps + 1) // 2
    key = say(
        "{total}. Two such staircases make a rectangle of {steps} × {wide}. Take half.",
        steps=steps,
        wide=steps + 1,
        total=total,
    )
    return SheetItem(
        ask=say(
            "Find 1 + 2 + 3 + … + {steps}. Show a quicker way than adding the numbers in order.",
            steps=steps,
        ),
        reason=key,
    )


def _sure_win(rng: Random) -> SheetItem:
    evens, odd = shuffled(rng, range(2, 20, 2)), pick(rng, range(3, 20, 2))
    safe, risky = shuffled(rng, "AB")
    boxes = {safe: evens[:2], risky: [*evens[2:6], odd]}
    held: list[Piece] = [", ".join(map(str, sorted(boxes[name]))) for name in "AB"]
    key = say(
        "Box {safe}: every choice is even. In box {risky}, Fox would choose {odd}.",
        safe=safe,
        risky=risky,
        odd=odd,
    )
    table = PieceTable(["A", "B"], [held], (40, 40), 7)
    return SheetItem(
        table,
        say(
            "You choose a box. Your rival, Fox, looks inside and chooses a number. "
            "You win if it is even. Which box is a sure win? Why?"
        ),
        key,
    )
