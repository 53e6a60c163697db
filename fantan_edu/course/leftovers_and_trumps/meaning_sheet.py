"""Lesson 09 on paper: stories in which the question decides what to do with a remainder."""

from random import Random

from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.paper import Gap, Piece, PieceRow, SheetItem, Stack, Worksheet
from fantan_edu.tutor.old_keys import say_key
from fantan_edu.tutor.phrases import say

TITLE = say("Remainder stories")
_DECK = 52


def worksheet(rng: Random) -> Worksheet:
    example = _story("tables", 23, 4, 6, children=23)
    sizes = zip((_boxes, _hands, _short, _spare), shuffled(rng, range(6, 10)), strict=True)
    stories = [_classes(rng), *(story(rng, size) for story, size in sizes)]
    items = [
        SheetItem(example, role="worked"),
        *map(SheetItem, shuffled(rng, stories)),
        SheetItem(
            ask=say("Make up a story whose answer is one more than the number of full groups."),
            reason="",
            role="own",
        ),
    ]
    return Worksheet(
        "write",
        say(
            "Complete the equation for each story. "
            "Then read its question again, and decide what to do about the remainder."
        ),
        items,
    )


def _story(key: str, total: int, size: int, answer: int, **values: int) -> Stack:
    """A story, above the division that it needs and a box for its answer."""
    groups, left = divmod(total, size)
    equation: list[Piece] = [Gap(total), "=", Gap(groups), "×", size, "+", Gap(left)]
    answered = PieceRow([say("Answer:"), Gap(answer)])
    told = say_key(f"meaning_sheet.{key}", size=size, **values)
    return Stack([told, PieceRow([PieceRow(equation, 2), answered], 18)])


def _uneven(rng: Random, totals: range, size: int) -> int:
    """A total whose quotient, next whole number, remainder and shortfall all differ."""

    def readings(total: int) -> set[int]:
        groups, left = divmod(total, size)
        return {groups, groups + 1, left, size - left}

    return pick(rng, [total for total in totals if total % size and len(readings(total)) == 4])


def _boxes(rng: Random, size: int) -> Stack:
    decks = _uneven(rng, range(25, 50), size)
    return _story("boxes", decks, size, decks // size + 1, decks=decks)


def _hands(rng: Random, size: int) -> Stack:
    cards = _uneven(rng, range(40, _DECK - 1), size)
    return _story("hands", cards, size, cards // size, deck=_DECK, lost=_DECK - cards)


def _classes(rng: Random) -> Stack:
    size, first = between(rng, 4, 5), between(rng, 18, 22)
    children = _uneven(rng, range(41, 50), size)
    return _story(
        "classes", children, size, children // size + 1, first=first, second=children - first
    )


def _spare(rng: Random, size: int) -> Stack:
    stickers = _uneven(rng, range(30, 50), size)
    return _story("spare", stickers, size, stickers % size, stickers=stickers)


def _short(rng: Random, size: int) -> Stack:
    cards = _uneven(rng, range(30, _DECK), size)
    return _story("short", cards, size, size - cards % size, cards=cards)
