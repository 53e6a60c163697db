"""The positions of lesson 11. Each lists the hands, yours first; exactly one first card wins."""

from random import Random

from fantan_edu.engine import SUITS, Card, Position, Rules
from fantan_edu.engine.chance import between, shuffled
from fantan_edu.engine.rules import check_number
from fantan_edu.players.solver import read_position

DECK = Rules(suits="CHS", top_rank=7, start=4)

# The lesson's first question: the card that does better in random games is the one that loses.
OPENER = read_position("5C 2H 2S / 6C 7C 3S / AH AS", DECK)

# Within a level they are in order of `solver.luck`, the easiest to guess first.
PUZZLES = {
    1: (
        "6H 7H 5S / 6S 7S",
        "AH 3H 5S / 2H 6S 7S",
        "5H AS 7S / 6H 7H 2S",
        "AC 5C AS 2S / 2C 6C 7C",
        "6C 5S 7S / 7C 6S",
        "6H 7H 2S / AC AS",
        "AC 6C 7H / 7C 6H",
        "5C 6C 7C 5H / 6H 7H 7S",
        "3C AH AS 2S / AC 2C 3S",
        "7H 3S 4S 7S / AS 2S 5S 6S",
        "5C AS 6S 7S / 6C 7C 2S 3S",
        "AC 3C 3S 7S / 2C AS 2S 6S",
        "AC 3H 7H 7S / 2C AH 2H 6H",
        "AC 2C 7C 5S / 6C AH 6S 7S",
        "2H 5H 6H 7H / AC 2C AH",
    ),
    2: (
        "AC 4C 6C 5H 6H 7S / 2C 3C 5C 7C 7H",
        "AC 2C 7C 3H 7S / 6C AH 2H AS 6S",
        "3C 7C 2H 4H 7H 7S / AC 2C AH 3H 5H 6H",
        "3C 6C 7C 4H 5H 7H / AC 2C AH 2H 3H 6H",
        "6C AH 4H 5H 7H / 7C 2H 3H 6H",
        "7C AH 4H 7H 2S 3S / 2H 3H 5H 6H AS",
        "7C AH 2H 3H 4H 5S / 6C 5H 6H 7H 6S 7S",
        "7C AH 5H AS 3S 4S / 6H 7H 2S 5S 6S 7S",
        "7C AH 4H 6H AS / 2H 3H 5H 7H",
        "2H 6H 7H AS 3S 7S / AH 2S 4S 5S 6S",
        "AH 3H 4H 5H 7H 6S / AC 7C 2H 6H 7S",
        "AC 2C 6C 4H 5H 7H / 7C AH 2H 3H 6H",
        "AC 4C 5C 6C 7C 6H / 2C 3C 7H AS 7S",
        "7C AH 3H 4H 2S 7S / 2H 5H 6H 7H AS",
        "AC 5C 6C 7C AH 6H / 2C 2H 3H 7H 7S",
    ),
    3: (
        "AH AS 4S 5S / AC 3S 6S / 2C 2S 7S",
        "2C 4C 6C 6S / AC 3C 7C AH / 5C 2H 7S",
        "AC 3C 3H AS / 2C 6C 2H / 5C 7C AH",
        "5C 7H 5S 7S / AC 6C 6S / 2C 7C AH",
        "3C 4H 5H 7H 5S / AH 2H 6H 2S 7S / AC 2C 3H AS 6S",
        "2C 6C 7C AS 3S / AH 3H 6H 5S 6S / AC 2H 7H 2S 7S",
        "AC 5C 6H 6S 7S / 3C 6C 7H AS / 2C 4C 7C 2S",
        "7C 2H 2S 3S 4S / AC 6C AH 7H / 6H AS 5S 6S 7S",
        "AC 5H AS 3S 6S / AH 2H 7H 2S 7S / 6C 7C 3H 6H",
        "5C 7C 7H 3S 6S / AC 6H AS 7S / 2C 6C AH 2S",
        "2C 4C 6C 6H 6S / AC 3C 7C AH 7H / 5C 2H AS 7S",
        "AC 3H 5H 6H 5S / 2C 7C AH AS 7S / 6C 2H 7H 6S",
        "3C 6C AS 2S 6S / AH 6H 7H 7S / AC 2C 5C 7C",
        "AC 3C 4C 3H AS / 2C 6C 2H 7H / 5C 7C AH 7S",
        "2C 6H 4S 5S 7S / 7C AH 7H AS 3S / AC 2H 2S 6S",
    ),
}
WARM_UPS = 3  # the first few have one choice of two, too easy to guess to count towards a level
NUMBERED = tuple((level, hands) for level, group in PUZZLES.items() for hands in group)

# Positions whose whole tree fits on the stage, no two alike. A saved place relies on their order.
TREES = {
    1: (
        "AH 3S 7S / 2H AS 2S",
        "3H 6S 7S / AH 7H / 2H AS 2S",
        "5C 7C 4H / 2H 5H 6H / 6C AH 3H 7H",
        "AC 3H AS / AH 2S 3S / 2H 6H 7H",
        "3H 5S 7S / AC 2H 6S / 2C AH",
        "5C AS 2S / AC 3C 6C / 2C 7C",
        "3H 5S 6S / 7C 2H 7S / 6C AH",
        "2C 7H 3S / 3C AS 2S / AC 7C",
        "AC 2C 5S / 6H 7H 6S / 7C 7S",
        "6C 2H 3S / 7C AH / 5C AS 2S",
        "5C 6C 3H / 7C 2H 5S 7S / AH 6S",
        "3C 2H 3S / 2C AH AS 2S / AC 3H",
    ),
    2: (
        "2C 2H 7H / AC 3H 7S / AH 6S",
        "AC 4C 5C AS / 2C 3C 6C 7C",
        "5C 6S 7S / AC 6C 7H / 2C 7C",
        "5C 5H AS / 6C 7H 2S / 7C 6H",
        "5H 7H 5S / AS 2S 6S / 6H 7S",
        "5C 5S 6S / 6C AH 7H 7S / 7C 6H",
        "AC 5C 6H / 7C 5H AS / 6C 7H",
        "5C 2H 2S / 6C AH 3H / 7C AS",
        "2H 5H 7S / AH 3H 6H / 7C 7H",
        "AC 6C 2S / AH AS / 5C 7C 2H",
        "6C 2H 7S / 7C 6S / AC 2C AH",
        "AC 2C 2S / 7H AS / AH 6S 7S",
    ),
    3: (
        "5C AS 2S / 6C AH 6S / 7C 7S",
        "AC 5C 7H / 6C 6H 7S / 7C 6S",
        "5C AH AS / 6C 6S 7S / 7C 2H",
        "3H 6S 7S / 7C AH 6H / 2H 7H",
        "5C AH 2H 3H / AC 6C 7S / 7C 5S 6S",
        "AC 6H 2S / AH 2H 5H AS / 3H 7H",
        "AC 3C 7S / 6C 2S 3S / 2C 7C AS",
        "2H 3H 5S / 2C AH AS 7S / AC 6S",
        "5H 6H 7H 5S / 6C 7C AS 6S / 5C 7S",
        "3C 5H 7H / 6C 7C AH / AC 2C 6H",
        "5C 2S 5S 6S / 7C 3S / AC 6C AS 7S",
        "3C 6C 2S 3S / AC AH / 2C 5C 7C AS",
    ),
}


def numbered(number: int) -> Position:
    """A puzzle of the collection, counting from 1."""
    _, hands = NUMBERED[check_number("puzzle", number, 1, len(NUMBERED)) - 1]
    return read_position(hands, DECK)


def disguised(hands: str, rng: Random) -> Position:
    """The same puzzle in other suits, with some rows reversed, so that memory does not solve it."""
    suits = dict(zip(DECK.suits, shuffled(rng, SUITS), strict=False))
    reversed_rows = [suit for suit in DECK.suits if between(rng, 0, 1)]

    def changed(card: Card) -> str:
        rank = 2 * DECK.start - card.rank if card.suit in reversed_rows else card.rank
        return str(Card(rank, suits[card.suit]))

    text = " / ".join(" ".join(map(changed, hand)) for hand in read_position(hands, DECK).hands)
    deck = Rules(suits="".join(suits.values()), top_rank=DECK.top_rank, start=DECK.start)
    return read_position(text, deck)


def undisguised(position: Position) -> list[list[int]]:
    """Who holds each card (-1 if it is down), in a form that every disguise of a puzzle shares."""
    holder = {card: seat for seat, hand in enumerate(position.hands) for card in hand}
    ranks = position.fans.row.ranks
    rows = [[holder.get(Card(rank, suit), -1) for rank in ranks] for suit in position.rules.suits]
    return sorted(min(row, list(reversed(row))) for row in rows)
