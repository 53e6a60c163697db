"""The code exercises of lesson 11. A position is a list of hands, and yours is first."""

from fantan_edu.course.think_ahead.collection import DECK
from fantan_edu.engine import Card, Position, cards
from fantan_edu.exercises.checker import Exercise
from fantan_edu.players import solver

Hands = list[list[Card]]


def _hands(text: str) -> Hands:
    return [list(cards(hand)) for hand in text.split("/")]


def _position(hands: Hands) -> Position:
    return solver.read_position(" / ".join(" ".join(map(str, hand)) for hand in hands), DECK)


def _sure_wins(hands: Hands) -> list[Card]:
    winning = solver.winning_cards(_position(hands))
    return [card for card in hands[0] if card in winning]


def _fitting(hands: Hands) -> list[Card]:
    return [card for card in hands[0] if card in solver.plays(_position(hands))]


def _endings(hands: Hands, turn: int) -> int:
    return solver.count_endings(_position(hands[turn:] + hands[:turn]))


_PUZZLES = [
    _hands("AH 3H 5S / 2H 6S 7S"),
    _hands("5C 2H 2S / 6C 7C 3S / AH AS"),
    _hands("7C 7H / AC AH AS"),
    _hands("7C 7H / AC"),
    _hands("2C 6H 7S / AC 3S 5H / 2S AS 7H 7C"),
]

check_sure_wins = Exercise(
    _sure_wins,
    [(hands,) for hands in _PUZZLES],
    slips={_fitting: "Those are all the cards that fit. Keep only the ones after which you win."},
    praise="Give it the hands of a puzzle that beat you.",
)
check_endings = Exercise(
    _endings,
    [(_hands("7C / AC"), 0), *((hands, turn) for hands in _PUZZLES for turn in (0, 1))],
    slips={lambda hands, turn: 0: "A finished game is one ending, so count it."},
    praise="How fast does the tree grow as you add cards to the hands?",
)
