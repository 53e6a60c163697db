"""The settings that make one game differ from another."""

from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, NamedTuple

from fantan_edu.engine.cards import KING, SUITS, Card, Hand
from fantan_edu.engine.chance import fresh_seed
from fantan_edu.engine.own_rule import OwnRule
from fantan_edu.engine.row import Row

MAX_PLAYERS = 14
MAX_SEED = 2**64 - 1
OPENINGS = ("seven", "diamonds", "domino")
ACES = ("low", "high")
SCORINGS = ("cards", "pips")
MAX_PASSES = 9
# Each house rule's keyword, and its value when the rule is off.
NO_HOUSE_RULES: dict[str, Any] = {"aces": "low", "wrap": False, "passes": 0, "scoring": "cards"}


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


def check_seed(seed: int | None) -> int:
    """The seed to use: a fresh one for None."""
    return fresh_seed() if seed is None else check_number("seed", seed, 0, MAX_SEED)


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


@dataclass(frozen=True, repr=False)
class Rules:
    """The settings of a game. `Rules()` is classic Fan Tan.

    Args:
        opening: What is laid first: any "seven", the seven of "diamonds", or with "domino" any
            card, whose rank then starts every fan (O1-O3).
        style: "classic", "trumps" (T1-T6) or "crazy" (C1-C5).
        decks: 1 or 2. None means one deck for up to six players, and two for more.
        suits: The letters of the suits in the deck, from "CDHS".
        top_rank: The highest rank in the deck, where a king is 13.
        start: The rank that starts each fan.
        together: Whether play goes on until every fan is full. The winner is then the first
            seat that went out.
        aces: "low", or "high" to put them after the kings (H1).
        wrap: Whether the two ends of a row are neighbours (H2).
        passes: How many times, from 0 to 9, each player may pass by choice in a deal (H3).
        scoring: What a card left in a hand scores: 1 for "cards", or its number for "pips" (H4).
        own: An `OwnRule`, or None (W1-W5).

    Raises:
        ValueError: A setting is out of range, or two settings do not go together.

    Example:
        >>> from fantan_edu import Rules
        >>> Rules(style="crazy", wrap=True, passes=3).house
        {'wrap': True, 'passes': 3}
    """

    opening: str = "seven"
    style: str = "classic"
    decks: int | None = None
    suits: str = SUITS
    top_rank: int = KING
    start: int = 7
    together: bool = False
    aces: str = "low"
    wrap: bool = False
    passes: int = 0
    scoring: str = "cards"
    own: OwnRule | None = None

    def __post_init__(self) -> None:
        opening = check_choice("opening", self.opening, OPENINGS)
        top_rank = check_number("top_rank", self.top_rank, 1, KING)
        tidied = {
            "opening": opening,
            "style": check_choice("style", self.style, tuple(STYLES)),
            "decks": None if self.decks is None else check_number("decks", self.decks, 1, 2),
            "suits": _check_suits(self.suits),
            "top_rank": top_rank,
            "start": check_number(
                "start", self.start, 1, KING if opening == "domino" else top_rank
            ),
            "aces": check_choice("aces", self.aces, ACES),
            "passes": check_number("passes", self.passes, 0, MAX_PASSES),
            "scoring": check_choice("scoring", self.scoring, SCORINGS),
        }
        for name, value in tidied.items():
            object.__setattr__(self, name, value)  # how a frozen dataclass sets its own fields
        check_flag("together", self.together)
        check_flag("wrap", self.wrap)
        if not isinstance(self.own, OwnRule | None):
            raise ValueError(
                'own must be made by OwnRule, such as OwnRule("No kings", allowed=no_kings), '
                f"not a value of type {type(self.own).__name__}."
            )
        if self.aces == "high" and top_rank != KING:
            raise ValueError(f"Aces high needs all {KING} ranks, and top_rank is {top_rank}.")
        if self.wrap and self.decks == 2:
            raise ValueError("Rows that wrap need one deck, not two.")
        if self.opening == "diamonds" and "D" not in self.suits:
            raise ValueError("The diamonds opening needs diamonds: add D to suits.")
        if self.style_record.trumps and len(self.suits) < 2:
            raise ValueError("Trumps needs at least two suits, so that one can stand in.")

    @staticmethod
    def little(players: int = 2, together: bool = False) -> "Rules":
        """Return the rules of the first game for young children: 1 to 10, starting from 5.

        Args:
            players: From 2 to 6. The deck has as many suits as give equal hands.
            together: As for `Rules`.
        """
        suits = SUITS if players == 4 else "CDH"
        return Rules(suits=suits, top_rank=10, start=5, together=together)

    @property
    def settings(self) -> dict[str, Any]:
        """Every setting that is plain data, by keyword: all but `own`."""
        return {it.name: getattr(self, it.name) for it in fields(self) if it.name != "own"}

    @property
    def house(self) -> dict[str, Any]:
        """The house rules that are on, by keyword."""
        settings = {name: getattr(self, name) for name in NO_HOUSE_RULES}
        return {name: value for name, value in settings.items() if value != NO_HOUSE_RULES[name]}

    @property
    def summary(self) -> str:
        """A few words that name the game, for a heading."""
        house = [f"{name}={value!r}" for name, value in self.house.items()]
        own = [f"own rule “{self.own.name}”"] if self.own else []
        return ", ".join([self.style, f"{self.opening} opening", *house, *own])

    @cached_property
    def with_usual_turns(self) -> "Rules":
        """These rules, without an own rule's `allowed` and `next_seat`."""
        return replace(self, own=self.own and replace(self.own, allowed=None, next_seat=None))

    @cached_property
    def row(self) -> Row:
        """The order of the ranks."""
        return Row(self.top_rank, self.aces == "high", self.wrap)

    @cached_property
    def style_record(self) -> Style:
        """The record behind the style's name."""
        return STYLES[self.style]

    def points(self, card: Card) -> int:
        """What a card left in the hand scores (R8, H4)."""
        return self.row.number(card.rank) if self.scoring == "pips" else 1

    def score(self, hand: Hand) -> int:
        """What a hand scores (R8, H4, W3)."""
        if self.own and self.own.score:
            return self.own.points(hand)
        return sum(map(self.points, hand)) if self.scoring == "pips" else len(hand)

    def deck_count(self, players: int) -> int:
        """How many decks this many players use (R1)."""
        return self.decks or (1 if players <= 6 else 2)

    def deck(self, players: int) -> tuple[Card, ...]:
        """The unshuffled deck. Raises ValueError if these players cannot have a game."""
        players = check_number("players", players, 2, MAX_PLAYERS)
        if self.wrap and self.deck_count(players) == 2:
            raise ValueError(
                f"Rows that wrap need one deck, and {players} players use two: set decks=1."
            )
        deck = self._one_deck * self.deck_count(players)
        each = self.style_record.hand_size or 1
        if len(deck) < each * players:
            raise ValueError(
                f"Too few cards: {players} players need {each} each, and the deck has {len(deck)}."
            )
        return deck

    @cached_property
    def _one_deck(self) -> tuple[Card, ...]:
        # The ace comes first under any house rule, so that a seed deals the same hands.
        return tuple(Card(rank, suit) for suit in self.suits for rank in sorted(self.row.ranks))

    def __repr__(self) -> str:
        given = self.settings | ({"own": self.own} if self.own else {})
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in given.items())})"


def _check_suits(suits: object) -> str:
    letters = suits.upper().replace(",", "").replace(" ", "") if isinstance(suits, str) else ""
    known = "".join(suit for suit in SUITS if suit in letters)
    if not known or len(known) != len(letters):
        raise ValueError(f"suits must be letters from {SUITS}, each at most once, not {suits!r}.")
    return known


CLASSIC = Rules()
