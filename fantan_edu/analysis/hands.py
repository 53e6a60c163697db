"""The hands of many games, made into cards only when they are looked at."""

import reprlib
from collections.abc import Callable, Iterator, Sequence
from operator import eq
from typing import overload

from fantan_edu.engine import Hand

Hands = tuple[Hand, ...]  # one game's, by seat

_GAMES_SHOWN = 3


class HandsByGame(Sequence[Hands]):
    """A list that cannot be changed, with each game's hands by seat."""

    def __init__(self, hands_of: Callable[[int], Hands], numbers: Sequence[int]) -> None:
        self._hands_of, self._numbers = hands_of, numbers

    def __len__(self) -> int:
        return len(self._numbers)

    @overload
    def __getitem__(self, index: int) -> Hands: ...

    @overload
    def __getitem__(self, index: slice) -> "HandsByGame": ...

    def __getitem__(self, index: int | slice) -> "Hands | HandsByGame":
        if isinstance(index, slice):
            return HandsByGame(self._hands_of, self._numbers[index])
        if not hasattr(index, "__index__"):
            raise TypeError(
                f"Choose a game by its number and then a seat, such as [0][2], "
                f"not [{reprlib.repr(index)}]."
            )
        if not -len(self) <= index < len(self):
            there = f"they go from 0 to {len(self) - 1}" if self else "there are no games here"
            raise IndexError(f"There is no game {index}: {there}.")
        return self._hands_of(self._numbers[index])

    def __iter__(self) -> Iterator[Hands]:
        return map(self._hands_of, self._numbers)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, HandsByGame | list | tuple):
            return NotImplemented
        return len(self) == len(other) and all(map(eq, self, other))

    def __repr__(self) -> str:
        lines = [f"The hands of {count_of_games(len(self))}, seat by seat"]
        for index, hands in enumerate(self[:_GAMES_SHOWN]):
            lines.append(f"  [{index}] {side_by_side(hands)}")
        if len(self) > _GAMES_SHOWN:
            lines.append(f"  … and {len(self) - _GAMES_SHOWN:,} more")
        return "\n".join(lines)


def side_by_side(hands: Hands) -> str:
    """One game's hands on one line."""
    return " | ".join(str(hand.by_suit()) for hand in hands)


def count_of_games(count: int) -> str:
    """A number of games, in words."""
    return "1 game" if count == 1 else f"{count:,} games"
