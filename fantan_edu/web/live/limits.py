"""The live class's limits. docs/live-class.md states them."""

import time
from collections.abc import Callable
from enum import IntEnum

MAX_DEVICES = 600
MAX_MESSAGE_BYTES = 4096
MAX_REQUEST_BYTES = 2_000_000
MESSAGES_A_SECOND, BURST = 20, 60
MAX_UNSENT = 100  # messages waiting for one device
WRONG_GUESSES, GUESS_SECONDS = 10, 60

Clock = Callable[[], float]


class CloseCode(IntEnum):
    """Why a socket was closed. The pupil's page has a sentence for each, under its name."""

    TOO_BIG = 1009  # Tornado's own
    UNREADABLE = 4000
    TOO_FAST = 4001
    FULL = 4002
    TOO_SLOW = 4003
    REPLACED = 4004


class RateLimit:
    """An allowance of messages, which fills up again at a steady rate."""

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self._clock, self._at, self._left = clock, clock(), float(BURST)

    def allows_another(self) -> bool:
        now = self._clock()
        self._left = min(BURST, self._left + (now - self._at) * MESSAGES_A_SECOND) - 1
        self._at = now
        return self._left >= 0


class WrongCodes:
    """Wrong codes by address. A tablet that keeps trying last week's code has made one guess."""

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self._clock = clock
        self._wrong: dict[str, dict[str, float]] = {}

    def must_wait(self, address: str) -> bool:
        since = self._clock() - GUESS_SECONDS
        return sum(at > since for at in self._wrong.get(address, {}).values()) >= WRONG_GUESSES

    def note_wrong(self, address: str, guess: str) -> None:
        if not self.must_wait(address):
            self._wrong.setdefault(address, {})[guess[:64]] = self._clock()

    def forget_old(self) -> None:
        since = self._clock() - GUESS_SECONDS
        self._wrong = {
            address: recent
            for address, guesses in self._wrong.items()
            if (recent := {guess: at for guess, at in guesses.items() if at > since})
        }
