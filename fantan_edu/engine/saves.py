"""Saved games: the rules, the deck's order and the moves, as versioned JSON."""

import json
from dataclasses import asdict
from os import PathLike
from typing import Any

from fantan_edu.engine.game import Game
from fantan_edu.engine.rules import Rules
from fantan_edu.files import FormatError, check_format, parse_json, read_limited

FORMAT = "fantan-game"
VERSION = 1
MAX_BYTES = 1_000_000


def to_record(game: Game) -> dict[str, Any]:
    """A game as plain data."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "players": game.players,
        "rules": asdict(game.rules),
        "dealer": game.dealer,
        "seed": game.seed,
        "deck": " ".join(map(str, game.deck)),
        "moves": [str(move) for move in game.moves],
    }


def from_record(record: object) -> Game:
    """Replay plain data, checking every move."""
    data = check_format(record, FORMAT, VERSION, "saved game")
    try:
        players, rules, dealer = data["players"], Rules(**data["rules"]), data["dealer"]
        if not isinstance(data["deck"], str | list):
            raise ValueError("its deck is not a list of cards.")
        game = Game.from_deck(data["deck"], players, rules, dealer)
        if data.get("seed") is not None:
            # The stored deck is the truth; the seed only earns the game its deal code back.
            seeded = Game.deal(players, rules, data["seed"], dealer)
            game = seeded if seeded == game else game
        if not isinstance(data["moves"], list):
            raise ValueError("its moves are not a list.")
        for move in data["moves"]:
            game = game.play(move)
    except KeyError as error:
        raise FormatError(f"This saved game is damaged: it has no {error}.") from None
    except (TypeError, ValueError) as error:
        raise FormatError(f"This saved game is damaged: {error}") from None
    return game


def dumps(game: Game) -> str:
    """A game as JSON text."""
    return json.dumps(to_record(game), indent=1) + "\n"


def loads(text: str | bytes) -> Game:
    """The game in JSON text."""
    return from_record(parse_json(text, MAX_BYTES, "saved game"))


def load(path: str | PathLike[str]) -> Game:
    """The game in a file."""
    return loads(read_limited(path, MAX_BYTES, "saved game"))
