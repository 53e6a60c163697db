"""Lesson 09 on paper: a deal as an array with leftovers, read, predicted and undone."""

from random import Random

from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.paper import Gap, Picture, Piece, PieceRow, SheetItem, Stack, Worksheet
from fantan_edu.tutor.phrases import say, say_plural

TITLE = say("Deals as arrays")
_CARD = Picture("back", 4.2)


def worksheet(rng: Random) -> Worksheet:
    players, each, left = between(rng, 5, 6), between(rng, 6, 7), between(rng, 2, 4)
    undone = PieceRow([Gap(players * each + left, 11), "=", players, "×", each, "+", left])
    shares = shuffled(rng, range(6, 10))
    items = [
        SheetItem(_array(rng, 3, shares[0]), role="worked"),
        SheetItem(_array(rng, 4, shares[1])),
        SheetItem(_array(rng, 5, shares[2])),
        *(_predicted(rng, players) for players in shuffled(rng, (6, 7, 8))[:2]),
        SheetItem(
            undone,
            say_plural(
                "{players} players have {count} card each, and {left} are left over. "
                "How many cards are there?",
                "{players} players have {count} cards each, and {left} are left over. "
                "How many cards are there?",
                players=players,
                count=each,
                left=left,
            ),
        ),
        SheetItem(
            ask=say("Make up a deal that leaves 3 cards over, and write its equation."),
            reason="",
            role="own",
        ),
    ]
    return Worksheet(
        "write",
        say(
            "Each row is one player's cards. Complete each equation in this order: "
            "all the cards = players × cards each + cards left over."
        ),
        items,
    )


def _array(rng: Random, players: int, each: int) -> PieceRow:
    left = between(rng, players - 2, players - 1)
    rows = Stack([PieceRow([_CARD] * each, 1)] * players, 1)
    numbers = (players * each + left, players, each, left)
    cards, *parts = (Gap(number, 13) for number in numbers)
    equation: list[Piece] = [cards, "=", parts[0], "×", parts[1], "+", parts[2]]
    return PieceRow([rows, Stack([_CARD] * left, 1), PieceRow(equation, 2)], 10)


def _predicted(rng: Random, players: int) -> SheetItem:
    cards = pick(rng, [count for count in range(33, 52) if count % players])
    each, left = divmod(cards, players)
    equation = PieceRow([cards, "=", players, "×", Gap(each, 11), "+", Gap(left, 11)])
    return SheetItem(
        equation,
        say_plural(
            "{players} players share {count} card equally, and take as many as they can.",
            "{players} players share {count} cards equally, and take as many as they can.",
            count=cards,
            players=players,
        ),
    )
