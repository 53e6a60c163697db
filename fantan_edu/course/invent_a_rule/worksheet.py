"""Lesson 16 on paper: what a new rule changes, counted exactly and then measured."""

from random import Random

from fantan_edu.art.cards import rank_symbol
from fantan_edu.course.invent_a_rule.names import RULE_NAMES
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.paper import (
    Gap,
    NumberLine,
    Piece,
    PieceRow,
    PieceTable,
    SheetItem,
    Stack,
    Worksheet,
)
from fantan_edu.tutor.phrases import say, say_plural

_ACE, _KING = 1, 13
_NOTHING = "X"
_INSTRUCTIONS = {
    1: say(
        "With aces high, the ace goes after the king, and not before the 2. "
        "When rows wrap, it touches both. "
        "Write the next card down and the next card up, or X if nothing fits."
    ),
    2: say(
        "When rows wrap, a suit is a ring, and its gap can be filled from either end. "
        "In how many orders can it be filled?"
    ),
    3: say(
        "Does a new rule change how often the first player wins? Mark new − usual, and draw its "
        "error bar. If the bar reaches 0, the difference could easily be luck."
    ),
}
_OWN_TASKS = {
    1: say("Invent a rule about the ends of a row. Which answers in the table would it change?"),
    2: say("Invent a rule that gives fewer orders. How many does it give for four missing cards?"),
    3: say("Invent a rule. What will it change, and how many games will you play to find out?"),
}


def worksheet(level: int, rng: Random) -> Worksheet:
    items = {1: _what_fits, 2: _ring_orders, 3: _differences}[level](rng)
    own = SheetItem(ask=_OWN_TASKS[level], reason="", role="own")
    return Worksheet("write", _INSTRUCTIONS[level], [*items, own], "standard")


def _what_fits(rng: Random) -> list[SheetItem]:
    lows, highs = shuffled(rng, range(3, 8)), shuffled(rng, range(7, 12))
    rows = [(lows[1], highs[1]), (2, highs[2]), (lows[2], 12), (2, _KING), (lows[3], _KING)]
    return [
        SheetItem(_ends([(lows[0], _KING)]), role="worked"),
        SheetItem(_ends(rows)),
        SheetItem(
            ask=say("Which cards are furthest from the 7 in the usual game? And with aces high?"),
            reason=say(
                "The ace and the king, six steps away. With aces high, the ace alone: seven steps."
            ),
        ),
    ]


def _ends(spans: list[tuple[int, int]]) -> PieceTable:
    rows: list[list[Piece]] = []
    for low, high in spans:
        below, above = _letter(low - 1), _letter(high + 1 if high < _KING else _ACE)
        usual = below, above if high < _KING else _NOTHING
        aces_high = below if low > 2 else _NOTHING, above
        answers = [Gap(", ".join(ends)) for ends in (usual, aces_high, (below, above))]
        rows.append([f"{_letter(low)} … {_letter(high)}", *answers])
    head = [
        say("On the table"),
        say("Usual game"),
        RULE_NAMES["aces"],
        RULE_NAMES["wrap"],
    ]
    return PieceTable(head, rows, [42] * 4, 10)


def _letter(rank: int) -> str:
    return rank_symbol(rank, "standard")


def _ring_orders(rng: Random) -> list[SheetItem]:
    far, first = between(rng, 7, 12), between(rng, 2, 3)
    missing = list(range(first, first + 4))
    counts = range(1, 7)
    table = PieceTable(
        [say("Cards missing"), *counts],
        # Translators: A row's heading: the number of sequences in which the cards can be laid.
        [[say("Orders"), *(Gap(2 ** (n - 1)) for n in counts)]],
        [42, *[20] * 6],
        10,
    )
    return [
        _listing([8, 9, 10], worked=True),
        _listing(missing),
        SheetItem(table),
        SheetItem(
            ask=say_plural(
                "How many orders are there when {count} card is missing? Why?",
                "How many orders are there when {count} cards are missing? Why?",
                count=far,
            ),
            # Translators: {orders} is the answer, a number.
            reason=say_plural(
                "{orders}. Two cards fit until only one is left, so there is {count} doubling.",
                "{orders}. Two cards fit until only one is left, so there are {count} doublings.",
                orders=2 ** (far - 1),
                count=far - 1,
            ),
        ),
    ]


def _listing(missing: list[int], worked: bool = False) -> SheetItem:
    listed = ",   ".join("–".join(map(str, order)) for order in _orders(missing))
    return SheetItem(
        # Translators: {missing} is a list of the cards' numbers.
        ask=say("A ring lacks only {missing}. List every order.", missing=missing),
        reason=listed,
        role="worked" if worked else "to do",
    )


def _orders(gap: list[int]) -> list[list[int]]:
    """Every way to fill a gap from its two ends."""
    if len(gap) == 1:
        return [gap]
    from_below = [[gap[0], *rest] for rest in _orders(gap[1:])]
    return from_below + [[gap[-1], *rest] for rest in _orders(gap[:-1])]


def _differences(rng: Random) -> list[SheetItem]:
    # Two standard errors of a difference between two shares near a quarter, in points.
    sizes = [(900, 4), (600, 5), (1600, 3), (3600, 2)]
    items: list[SheetItem] = []
    for (games, reach), real in zip(
        sizes, [True, *shuffled(rng, (True, False, False))], strict=True
    ):
        change = pick(rng, (-1, 1)) * (reach + 1 if real else between(rng, 1, reach - 1))
        usual = between(rng, 24, 28)
        shares = say_plural(
            "{count} game each. Usual: {usual}%. New: {new}%.",
            "{count} games each. Usual: {usual}%. New: {new}%.",
            count=games,
            usual=usual,
            new=usual + change,
        )
        ask = shares + say_plural(
            "Error bar: {count} point each way.", "Error bar: {count} points each way.", count=reach
        )
        difference = Gap(f"{change:+}".replace("-", "−"), 14)
        verdict = Gap(say("No") if real else say("Yes"), 14)
        answers = PieceRow(
            [say("Difference"), difference, say("Could it easily be luck?"), verdict]
        )
        line = NumberLine(range(-11, 12), bar=(change - reach, change + reach))
        items.append(SheetItem(Stack([line, answers], 2), ask, role="to do" if items else "worked"))
    return items
