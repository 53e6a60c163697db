"""The live class's limits. docs/live-class.md states these, and those of a socket."""

import sys
import time
from collections.abc import Callable

from fantan_edu.web.report_page import MAX_BYTES_AT_ONCE

MAX_DEVICES = 160  # One core keeps up with so many, and they fit within a Mac's 256 files.
_MAX_CONNECTIONS = 480  # on Windows, Tornado fails for good past 512 sockets
_OWN_FILES = 64  # for the records, their lock and the workers' pipes
_SPARE_CONNECTIONS = 32  # for the teacher, for lessons' files, and for refusing a device
MAX_MESSAGE_BYTES = 4096
MAX_REQUEST_BYTES = 2_000_000
# The teacher's alone. Files cross in base64, which takes four bytes for every three.
MAX_REPORT_REQUEST_BYTES = MAX_BYTES_AT_ONCE * 4 // 3 + MAX_REQUEST_BYTES
REPORT_REQUEST_SECONDS = 300
WRONG_GUESSES, GUESS_SECONDS = 10, 60

Clock = Callable[[], float]


def connection_limit() -> int:
    """How many connections this process may hold. It first asks for as many files as it needs."""
    if sys.platform == "win32":
        return _MAX_CONNECTIONS
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _MAX_CONNECTIONS + _OWN_FILES
    if most != resource.RLIM_INFINITY:
        wanted = min(wanted, most)
    if allowed != resource.RLIM_INFINITY and allowed < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
    if wanted <= _OWN_FILES + _SPARE_CONNECTIONS:
        raise ValueError(
            f"This system lets a program open only {wanted} files, which is too few for a class. "
            "Ask IT to allow at least 256."
        )
    return wanted - _OWN_FILES


def device_limit() -> int:
    """How many pupils' devices may be connected at once."""
    return min(MAX_DEVICES, connection_limit() - _SPARE_CONNECTIONS)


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
