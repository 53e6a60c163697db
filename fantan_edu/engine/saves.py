"""The format of a saved game: the rules, the deck's order and the moves, as versioned JSON."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from fantan_edu.engine.rules import NO_HOUSE_RULES, Rules
from fantan_edu.files import FormatError, check_format

FORMAT, VERSION = "fantan-game", 2
MAX_BYTES = 1_000_000
NAME = "saved game"


def heading(players: int, rules: Rules, sizes: tuple[int, ...]) -> dict[str, Any]:
    """A record's first fields, in the oldest version that can hold them."""
    settings = {name: value for name, value in asdict(rules).items() if name not in NO_HOUSE_RULES}
    record = {
        "format": FORMAT,
        "version": VERSION if rules.house or sizes else 1,
        "players": players,
        "rules": settings | rules.house,
    }
    return record | {"sizes": list(sizes)} if sizes else record


@contextmanager
def opened(record: object) -> Iterator[dict[str, Any]]:
    """A record's fields. Whatever goes wrong in replaying them is reported as damage."""
    data = check_format(record, FORMAT, VERSION, NAME)
    try:
        if not isinstance(data["deck"], str | list):
            raise ValueError("its deck is not a list of cards.")
        if not isinstance(data["moves"], list):
            raise ValueError("its moves are not a list.")
        yield data
    except KeyError as error:
        raise FormatError(f"This saved game is damaged: it has no {error}.") from None
    except (TypeError, ValueError) as error:
        raise FormatError(f"This saved game is damaged: {error}") from None
