"""The format of a saved game: the rules, the deck's order and the moves, as versioned JSON."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from fantan_edu.engine.errors import IllegalMove
from fantan_edu.engine.own_rule import MAX_NAME, OwnRule
from fantan_edu.engine.rules import NO_HOUSE_RULES, Rules
from fantan_edu.files import FormatError, check_format

FORMAT, VERSION = "fantan-game", 3
MAX_BYTES = 1_000_000
NAME = "saved game"


def heading(players: int, rules: Rules, sizes: tuple[int, ...]) -> dict[str, Any]:
    """A record's first fields, in the oldest version that can hold them."""
    settings = {name: value for name, value in rules.settings.items() if name not in NO_HOUSE_RULES}
    record = {
        "format": FORMAT,
        "version": 3 if rules.own else 2 if rules.house or sizes else 1,
        "players": players,
        "rules": settings | rules.house,
    }
    if rules.own:
        record["own_rule"] = rules.own.name
    return record | {"sizes": list(sizes)} if sizes else record


@contextmanager
def opened(record: object, own: OwnRule | None) -> Iterator[dict[str, Any]]:
    """A record's fields. Whatever goes wrong in replaying them is reported as damage."""
    data = check_format(record, FORMAT, VERSION, NAME)
    _check_own_rule(data.get("own_rule"), own)
    try:
        if not isinstance(data["deck"], str | list):
            raise ValueError("its deck is not a list of cards.")
        if not isinstance(data["moves"], list):
            raise ValueError("its moves are not a list.")
        yield data
    except KeyError as error:
        raise FormatError(f"This saved game is damaged: it has no {error}.") from None
    except (TypeError, ValueError) as error:
        if own and isinstance(error, IllegalMove):
            raise FormatError(
                f"This saved game does not follow the rule “{own.name}”. "
                f"Has the rule changed since it was saved? One that uses chance, or remembers "
                f"something in a variable of its own, cannot be followed again. {error}"
            ) from None
        raise FormatError(f"This saved game is damaged: {error}") from None


def _check_own_rule(name: object, own: OwnRule | None) -> None:
    """Refuse any rule but the one that the save names (W5)."""
    if isinstance(own, Rules):
        raise ValueError("own must be the OwnRule itself. For your Rules, write own=rules.own.")
    Rules(own=own)  # refuses what is not an OwnRule
    if name is None:
        if own:
            raise FormatError("This saved game was played with no rule of your own. Leave out own.")
    elif not isinstance(name, str) or len(name) > MAX_NAME:
        raise FormatError("This saved game is damaged: its own rule has no proper name.")
    elif own is None:
        raise FormatError(
            f"This saved game was played with the rule “{name}”, and a save holds only a rule's "
            "name. Make the rule again, and open the game with Game.load(path, own=your_rule)."
        )
    elif own.name != name:
        raise FormatError(f"This saved game was played with the rule “{name}”, not “{own.name}”.")
