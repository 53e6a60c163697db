"""The settings that make one game differ from another."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from fantan_edu.engine.cards import KING, SUITS, Card

MAX_PLAYERS = 14
MAX_SEED = 2**64 - 1
OPENINGS = ("seven", "diamonds", "domino")


class Style(NamedTuple):
    """How a style deals, and what a turn may be."""

    hand_size: int | None = None  # the rest is a draw pile (C1)
    trumps: bool = False  # leftovers lie face up, and trumps stand in (T1-T5)
    several: bool = False  # runs and parallels (C5)


STYLES = {
    "classic": Style(),
    "trumps": Style(trumps=True),
    "crazy": Style(hand_size=7, several=True),
}


def check_number(name: str, value: object, low: int, high: int) -> int:
    """Return `value` if it is a whole number in range; otherwise say what is wrong."""
    # __index__ admits numpy's integers too.
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise ValueError(f"{name} must be a whole number from {low} to {high}, not {value!r}.")
    number: int = value.__index__()
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {number}.")
    return number


def check_choice(name: str, value: object, choices: tuple[str, ...]) -> str:
    """Return the choice that `value` spells, whatever its case or stray spaces."""
    word = value.strip().lower() if isinstance(value, str) else None
    if word is None or word not in choices:
        raise ValueError(f"{name} must be one of {', '.join(choices)}, not {value!r}.")
    return word


def check_flag(name: str, value: object) -> None:
    """Refuse anything but True or False: the text "no" would count as true."""
    if not isinstance(value, bool):
        raise ValueError(f"{name} must be True or False, not {value!r}.")


@dataclass(frozen=True)
class Rules:
    """An opening, a style and a deck. `decks=None` means one deck for up to six players."""

    opening: str = "seven"
    style: str = "classic"
    decks: int | None = None
    suits: str = SUITS
    top_rank: int = KING
    start: int = 7
    together: bool = False

    def __post_init__(self) -> None:
        clean = {
            "opening": check_choice("opening", self.opening, OPENINGS),
            "style": check_choice("style", self.style, tuple(STYLES)),
            "decks": None if self.decks is None else check_number("decks", self.decks, 1, 2),
            "suits": _check_suits(self.suits),
            "top_rank": check_number("top_rank", self.top_rank, 1, KING),
        }
        self.__dict__.update(clean)
        highest_start = KING if self.opening == "domino" else self.top_rank
        self.__dict__["start"] = check_number("start", self.start, 1, highest_start)
        check_flag("together", self.together)
        if self.opening == "diamonds" and "D" not in self.suits:
            raise ValueError("The diamonds opening needs diamonds: add D to suits.")
        if self.way.trumps and len(self.suits) < 2:
            raise ValueError("Trumps needs at least two suits, so that one can stand in.")

    @staticmethod
    def little(players: int = 2, together: bool = False) -> "Rules":
        """The first game: 1 to 10, starting from 5, with enough suits for equal hands."""
        suits = SUITS if players == 4 else "CDH"
        return Rules(suits=suits, top_rank=10, start=5, together=together)

    @cached_property
    def way(self) -> Style:
        """The record behind the style's name."""
        return STYLES[self.style]

    def deck_count(self, players: int) -> int:
        """How many decks this many players use (R1)."""
        return self.decks or (1 if players <= 6 else 2)

    def deck(self, players: int) -> tuple[Card, ...]:
        """The unshuffled deck. Raises ValueError if these players cannot have a game."""
        players = check_number("players", players, 2, MAX_PLAYERS)
        deck = _one_deck(self.suits, self.top_rank) * self.deck_count(players)
        each = self.way.hand_size or 1
        if len(deck) < each * players:
            raise ValueError(
                f"Too few cards: {players} players need {each} each, and the deck has {len(deck)}."
            )
        return deck


@cache
def _one_deck(suits: str, top_rank: int) -> tuple[Card, ...]:
    return tuple(Card(rank, suit) for suit in suits for rank in range(1, top_rank + 1))


def _check_suits(suits: object) -> str:
    letters = suits.upper().replace(",", "").replace(" ", "") if isinstance(suits, str) else ""
    known = "".join(suit for suit in SUITS if suit in letters)
    if not known or len(known) != len(letters):
        raise ValueError(f"suits must be letters from {SUITS}, each at most once, not {suits!r}.")
    return known
