"""What a link to the site asks for: `#play=counting_up.hop&level=2&lang=es`.

Links are printed and pinned to walls, so these names never change.
"""

from base64 import b32decode, b32encode
from dataclasses import replace
from html import unescape
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote, urlencode

from fantan_edu.art.cards import FACES
from fantan_edu.art.pictures import PICTURES
from fantan_edu.engine import Rules, codes
from fantan_edu.engine.rules import MAX_PASSES, check_choice
from fantan_edu.practice.practice import Practice
from fantan_edu.records.names import picture_name
from fantan_edu.stage.activity import Activity
from fantan_edu.table.games import GAMES, same_game
from fantan_edu.trail.opening import open_activity
from fantan_edu.tutor.phrases import check_language

MAX_STATION = 4
MAX_LENGTH = 8000  # enough for a full mat
MAT = "mat"
_LEVELS = ("1", "2", "3")
_HOUSE_RULES: dict[str, dict[str, Any]] = {
    "aces": {"aces": "high"},
    "wrap": {"wrap": True},
    **{f"passes{count}": {"passes": count} for count in range(1, MAX_PASSES + 1)},
    "pips": {"scoring": "pips"},
}


class Link(NamedTuple):
    """An activity or a game, and the settings that it opens with.

    A game's level is its computer players' strength. An activity takes only a code's seed.
    `cards` is a game's deck, or the mat's arrangement, of which a deck's name is the simplest.
    An activity does not move a child above the level `top`.
    """

    play: str
    level: int | None = None
    language: str = ""
    code: str = ""
    station: tuple[str, ...] = ()
    cards: str = ""
    house: tuple[str, ...] = ()
    top: int | None = None

    @staticmethod
    def parse(fragment: str) -> "Link":
        """Read the part of an address after `#`. Raises ValueError if it is mangled."""
        if len(fragment) > MAX_LENGTH:
            raise ValueError("The link is too long.")
        fields = _fields(fragment)
        if "play" not in fields:
            raise ValueError("The link names no activity.")
        pictures = _listed(fields, "station", PICTURES)
        house = _listed(fields, "house", tuple(_HOUSE_RULES))
        if len(pictures) > MAX_STATION:
            raise ValueError(f"A station has at most {MAX_STATION} children.")
        level, top = (
            int(check_choice(name, fields[name], _LEVELS)) if name in fields else None
            for name in ("level", "top")
        )
        if "hidden" in fields:
            fields["cards"] = _unscrambled(fields["hidden"])
        cards = _cards(fields["play"].strip(), fields["cards"]) if "cards" in fields else ""
        code = codes.encode(*codes.decode(fields["code"])) if "code" in fields else ""
        return Link(
            fields["play"].strip(),
            level,
            check_language(fields.get("lang")),
            code,
            pictures,
            cards,
            house,
            top,
        )

    def fragment(self) -> str:
        """The part of the address from `#` on. It names no hidden card: a class may see it."""
        fields = {
            "play": self.play,
            "level": self.level,
            "top": self.top,
            "lang": self.language,
            "code": self.code,
            "station": ",".join(self.station),
            "cards": "" if self.hides_cards else self.cards,
            "hidden": _scrambled(self.cards) if self.hides_cards else "",
            "house": ",".join(self.house),
        }
        return "#" + urlencode(
            {name: value for name, value in fields.items() if value}, safe=",/:@"
        )

    @property
    def hides_cards(self) -> bool:
        """Does it open the mat with a card that is face down or under a cup?"""
        return self.play == MAT and not {"~", "^"}.isdisjoint(self.cards)

    @property
    def learners(self) -> list[str]:
        """The names of the children at a station."""
        return [picture_name(picture) for picture in self.station]

    @property
    def computer(self) -> str:
        """The strength of a game's computer players."""
        from fantan_edu.players.playing import COMPUTERS

        return list(COMPUTERS)[(self.level or 1) - 1]

    def activity(self) -> Activity:
        """The activity or game table that the link opens."""
        if self.play in GAMES:
            return self._table()
        if self.play == MAT:
            return open_activity(MAT, cards=self.cards or None)
        # Children at a station watch each other, so each has problems of their own.
        seed = codes.decode(self.code)[2] if self.code and not self.station else None
        activity = open_activity(self.play, self.level, seed)
        if self.top and isinstance(activity, Practice):
            activity.top_level = self.top
        return activity

    def _table(self) -> Activity:
        from fantan_edu.table.open_table import OpenTable
        from fantan_edu.table.seating import seats_for
        from fantan_edu.table.table import Table

        players, rules, seed = codes.decode(self.code) if self.code else (*self.seating(), None)
        seats = seats_for(
            players, computer=self.computer, names=self.learners, faces=self.cards or FACES[0]
        )
        kind = Table if self.code or self.station else OpenTable
        return kind(seats, rules, seed, open_hands=rules.top_rank <= 10)

    def check_code(self) -> None:
        """Refuse a deal code that would turn this link's game into another."""
        if not self.code or self.play not in GAMES:
            return
        if not same_game(codes.decode(self.code)[1], GAMES[self.play][0]):
            raise ValueError(
                "That deal code is for another game. Choose its game, or clear the code."
            )
        if self.house and codes.decode(self.code)[1].house != self.seating()[1].house:
            raise ValueError("That deal code has other house rules. Clear them, or the code.")

    def seating(self, players: int = 0) -> tuple[int, Rules]:
        """The players and rules of this link's game, with a seat for each child at its station."""
        rules, usual = GAMES.get(self.play, (Rules(), 4))
        players = players or max(usual, len(self.station))
        if rules.top_rank == 10:
            rules = Rules.little(players, rules.together)
        if self.play in GAMES:
            for name in self.house:
                rules = replace(rules, **_HOUSE_RULES[name])
        return players, rules


def _cards(play: str, text: str) -> str:
    if play != MAT:
        return check_choice("cards", text, FACES)
    from fantan_edu.table.mat.arrangement import parse

    return str(parse(text)) or FACES[0]


def _listed(fields: dict[str, str], field: str, choices: tuple[str, ...]) -> tuple[str, ...]:
    names = [name for name in fields.get(field, "").split(",") if name.strip()]
    return tuple(dict.fromkeys(check_choice(field, name, choices) for name in names))


def _fields(fragment: str) -> dict[str, str]:
    """A link's fields. Mail and chat programs may have escaped the whole link once more."""
    fields = parse_qsl(unescape(unquote(fragment)).lstrip("#").lower())
    if fields:
        name, value = fields.pop()
        fields += [(name, value)] if (value := _without_closing_punctuation(value)) else []
    return dict(fields)


def _without_closing_punctuation(value: str) -> str:
    """A link's last value, without the full stop or bracket of the sentence that it stood in."""
    end = len(value.rstrip(" .,)>/"))
    if value.count("(", 0, end) > value.count(")", 0, end):  # this bracket closes a ring on the mat
        end = max(end, value.find(")", end) + 1)
    return value[:end]


def _scrambled(cards: str) -> str:
    """An arrangement as letters and digits that nobody can read at a glance. It is not secure."""
    return b32encode(cards.encode()).decode().rstrip("=").lower()


def _unscrambled(text: str) -> str:
    try:
        return b32decode(text + "=" * (-len(text) % 8), casefold=True).decode()
    except ValueError:
        raise ValueError("The link's hidden cards cannot be read. It may be cut short.") from None
