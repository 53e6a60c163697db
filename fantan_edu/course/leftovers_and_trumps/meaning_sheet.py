"""Lesson 09 on paper: stories in which the question decides what to do with a remainder."""

from random import Random

from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.paper import Gap, Piece, PieceRow, SheetItem, Stack, Worksheet
from fantan_edu.tutor.phrases import Phrase, say, say_plural

TITLE = say("Remainder stories")
_DECK = 52


def worksheet(rng: Random) -> Worksheet:
    example = _story(
        say_plural(
            "{count} child wants to play. A table seats {size}. How many tables do they need?",
            "{count} children want to play. A table seats {size}. How many tables do they need?",
            count=23,
        ),
        23,
        4,
        6,
    )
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


def _story(told: Phrase, total: int, size: int, answer: int) -> Stack:
    """A story, above the division that it needs and a box for its answer."""
    groups, left = divmod(total, size)
    equation: list[Piece] = [Gap(total), "=", Gap(groups), "×", size, "+", Gap(left)]
    answered = PieceRow([say("Answer:"), Gap(answer)])
    return Stack([told.fill(size=size), PieceRow([PieceRow(equation, 2), answered], 18)])


def _uneven(rng: Random, totals: range, size: int) -> int:
    """A total whose quotient, next whole number, remainder and shortfall all differ."""

    def readings(total: int) -> set[int]:
        groups, left = divmod(total, size)
        return {groups, groups + 1, left, size - left}

    return pick(rng, [total for total in totals if total % size and len(readings(total)) == 4])


def _boxes(rng: Random, size: int) -> Stack:
    decks = _uneven(rng, range(25, 50), size)
    told = say_plural(
        "A box holds {size} decks. How many boxes do we need to put away {count} deck?",
        "A box holds {size} decks. How many boxes do we need to put away {count} decks?",
        count=decks,
    )
    return _story(told, decks, size, decks // size + 1)


def _hands(rng: Random, size: int) -> Stack:
    cards = _uneven(rng, range(40, _DECK - 1), size)
    told = say_plural(
        "A deck had {deck} cards, but {lost} are lost. "
        "How many full hands of {count} card can we deal?",
        "A deck had {deck} cards, but {lost} are lost. "
        "How many full hands of {count} cards can we deal?",
        count=size,
        deck=_DECK,
        lost=_DECK - cards,
    )
    return _story(told, cards, size, cards // size)


def _classes(rng: Random) -> Stack:
    size, first = between(rng, 4, 5), between(rng, 18, 22)
    children = _uneven(rng, range(41, 50), size)
    told = say(
        "A class of {first} and a class of {second} play together. A table seats {size}. "
        "How many tables do they need?",
        first=first,
        second=children - first,
    )
    return _story(told, children, size, children // size + 1)


def _spare(rng: Random, size: int) -> Stack:
    stickers = _uneven(rng, range(30, 50), size)
    told = say_plural(
        "Owl has {count} sticker, and fills pages of {size}. "
        "How many stickers are not on a full page?",
        "Owl has {count} stickers, and fills pages of {size}. "
        "How many stickers are not on a full page?",
        count=stickers,
    )
    return _story(told, stickers, size, stickers % size)


def _short(rng: Random, size: int) -> Stack:
    cards = _uneven(rng, range(30, _DECK), size)
    told = say_plural(
        "We put {count} card in piles of {size}. How many more cards would fill the last pile?",
        "We put {count} cards in piles of {size}. How many more cards would fill the last pile?",
        count=cards,
    )
    return _story(told, cards, size, size - cards % size)
