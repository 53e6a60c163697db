"""Lesson 08 on paper: hops on a track, written as equations, and then the best lead."""

from random import Random

from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.paper import (
    Gap,
    Hops,
    Numeral,
    Piece,
    PieceRow,
    PieceTable,
    SheetItem,
    Worksheet,
    practice,
)
from fantan_edu.tutor.phrases import say


def worksheet(level: int, rng: Random) -> Worksheet:
    if level == 3:
        return _missing_numbers(rng)
    top = 10 if level == 1 else 13
    if level == 1:
        changes = [2, *shuffled(rng, (1, 3, 4))[:2], *shuffled(rng, (-2, -3, -4))[:2]]
    else:
        changes = [-3, *shuffled(rng, (4, -4, 5))[:2], *shuffled(rng, (-6, 7, -7, -5))[:2]]
    track = _track(top)
    rows = []
    for change in changes:
        start, sign = _start(rng, change, top), "+" if change > 0 else "−"
        hops = Hops(track, start - 1, [start + change - 1], to_draw=True)
        shown: Piece = sign if level == 1 else Gap(sign, 9, "circle")
        rows.append(
            PieceRow(
                [hops, PieceRow([start, shown, Gap(abs(change), 12), "=", start + change], 1.5)], 8
            )
        )
    blank = PieceRow([Gap("", 11), Gap("", 8, "circle"), Gap("", 11), "=", Gap("", 11)], 1)
    own = PieceRow([Hops(track, top // 2 - 1, [], to_draw=True), blank], 8)
    instruction = (
        say(
            "Draw Frog's hops to the flag. Count the hops, and write how many in the box. "
            "In the last row, draw your own flag."
        )
        if level == 1
        else say(
            "Draw Frog's hops to the flag. Write + or − in the circle, and how many hops in the "
            "box. In the last row, draw your own flag."
        )
    )
    return Worksheet("hop", instruction, practice(rows, own))


def _track(top: int) -> list[Numeral]:
    return [Numeral(number, size=61 / top) for number in range(1, top + 1)]


def _start(rng: Random, change: int, top: int) -> int:
    return pick(rng, [start for start in range(1, top + 1) if 1 <= start + change <= top])


def _missing_numbers(rng: Random) -> Worksheet:
    equations = []
    for index, size in enumerate([3, *shuffled(rng, (2, 4, 5, 6, 7))]):
        change = size if index % 2 == 0 else -size
        start = _start(rng, change, 13)
        if not index:
            example = Hops(_track(13), start - 1, [start + change - 1], to_draw=True)
        parts: list[Piece] = [start, "+" if change > 0 else "−", size, "=", start + change]
        if index < 3:
            parts[2] = Gap(size)
        else:
            parts[0] = Gap(start)
        equations.append(PieceRow(parts))
    low = between(rng, 1, 4)
    hand = [low, low + between(rng, 1, 4), between(rng, 9, 13)]
    five = sorted(shuffled(rng, range(1, 14))[:5])
    items = [
        SheetItem(PieceRow([example, equations[0]], 8), role="worked"),
        SheetItem(PieceRow(equations[1:3], 24)),
        SheetItem(PieceRow(equations[3:], 10)),
        _best_lead(hand),
        SheetItem(
            Gap(five[2]),
            say(
                "Now look at five of your cards: {cards}. Which is the best lead for them? Why?",
                cards=shuffled(rng, five),
            ),
            say(
                "The {rank}. It is the middle card. "
                "Any other lead is further from more cards than it is nearer to.",
                rank=five[2],
            ),
        ),
        SheetItem(
            PieceRow([Gap(), Gap("", 10, "circle"), Gap(), "=", Gap()]),
            say("Make up a journey. Cover one number for a friend to find."),
            role="own",
        ),
    ]
    return Worksheet(
        "write",
        say("Each equation is a start, some hops and a landing. Write the missing numbers."),
        items,
    )


def _best_lead(hand: list[int]) -> SheetItem:
    head = [
        # Translators: A heading. The lead is the first card laid.
        say("Lead"),
        *(say("Hops to {rank}", rank=rank) for rank in hand),
        say("Total"),
    ]
    rows: list[list[Piece]] = []
    for lead in hand:
        hops = [abs(rank - lead) for rank in hand]
        rows.append([lead, *map(Gap, hops), Gap(sum(hops))])
    ask = say(
        "Three of your cards are {first}, {second} and {third}. "
        "Try each as the lead, which is the first card down. Which keeps the three closest? Why?",
        first=hand[0],
        second=hand[1],
        third=hand[2],
    )
    return SheetItem(
        PieceTable(head, rows, [30] * 5, 10),
        ask,
        say(
            "The {rank}. It is the middle card. "
            "Any other lead is further from more cards than it is nearer to.",
            rank=hand[1],
        ),
    )
