"""What a link to the site asks for: `#play=counting_up.hops&level=2&lang=es`.

Links are printed and pinned to walls, so these names never change.
"""

from typing import NamedTuple

from fantan_edu.activities.activity import Activity
from fantan_edu.activities.catalogue import make_activity
from fantan_edu.art.cards import FACES
from fantan_edu.art.pictures import PICTURES
from fantan_edu.engine import Rules, codes
from fantan_edu.engine.rules import OPENINGS, STYLES, check_choice
from fantan_edu.progress.attempts import picture_name
from fantan_edu.tutor.phrases import check_language

MAX_STATION = 4
MAX_LENGTH = 500
_LEVELS = ("1", "2", "3")
# Each game's rules, and how many players it seats unless a deal code says otherwise.
GAMES = {
    "game.together": (Rules.little(2, together=True), 2),
    "game.little": (Rules.little(2), 2),
    **{
        f"game.{style}.{opening}": (Rules(opening, style), 5 if style == "trumps" else 4)
        for style in STYLES
        for opening in OPENINGS
    },
}


class Link(NamedTuple):
    """A game's level is its computer players' strength; an activity takes only a code's seed."""

    play: str
    level: int | None = None
    language: str = ""
    code: str = ""
    station: tuple[str, ...] = ()
    cards: str = ""

    @staticmethod
    def parse(fragment: str) -> "Link":
        """Read the part of an address after `#`. Raises ValueError if it is mangled."""
        if len(fragment) > MAX_LENGTH:
            raise ValueError("The link is too long.")
        fields = _fields(fragment)
        if "play" not in fields:
            raise ValueError("The link names no activity.")
        station = [name for name in fields.get("station", "").split(",") if name.strip()]
        pictures = tuple(dict.fromkeys(check_choice("station", name, PICTURES) for name in station))
        if len(pictures) > MAX_STATION:
            raise ValueError(f"A station has at most {MAX_STATION} children.")
        level = int(check_choice("level", fields["level"], _LEVELS)) if "level" in fields else None
        cards = check_choice("cards", fields["cards"], FACES) if "cards" in fields else ""
        code = codes.encode(*codes.decode(fields["code"])) if "code" in fields else ""
        return Link(
            fields["play"].strip(), level, check_language(fields.get("lang")), code, pictures, cards
        )

    def fragment(self) -> str:
        """The part of the address from `#` on."""
        values = (
            self.play,
            self.level,
            self.language,
            self.code,
            ",".join(self.station),
            self.cards,
        )
        fields = zip(("play", "level", "lang", "code", "station", "cards"), values, strict=True)
        return "#" + "&".join(f"{name}={value}" for name, value in fields if value)

    @property
    def learners(self) -> list[str]:
        """The names of the children at a station."""
        return [picture_name(picture) for picture in self.station]

    def activity(self) -> Activity:
        """The activity or game table that the link opens."""
        if self.play in GAMES:
            return self._table()
        # Children at a station watch each other, so each has problems of their own.
        seed = codes.decode(self.code)[2] if self.code and not self.station else None
        return make_activity(self.play, self.level, seed)

    def _table(self) -> Activity:
        from fantan_edu.activities.table.computer import COMPUTERS
        from fantan_edu.activities.table.open_table import OpenTable
        from fantan_edu.activities.table.seating import seats_for
        from fantan_edu.activities.table.table import Table

        players, rules, seed = codes.decode(self.code) if self.code else (*self.seating(), None)
        strength = list(COMPUTERS)[(self.level or 1) - 1]
        seats = seats_for(
            players, computer=strength, names=self.learners, faces=self.cards or FACES[0]
        )
        kind = Table if self.code or self.station else OpenTable
        return kind(seats, rules, seed, open_hands=rules.top_rank <= 10)

    def seating(self) -> tuple[int, Rules]:
        """The players and rules of this link's game, with a seat for each child at its station."""
        rules, players = GAMES.get(self.play, (Rules(), 4))
        players = max(players, len(self.station))
        return players, Rules.little(players, rules.together) if rules.top_rank == 10 else rules


def _fields(fragment: str) -> dict[str, str]:
    # Mail and chat programs escape links twice over, and add a full stop or a bracket.
    if "%" in fragment:
        from urllib.parse import unquote  # slow to load in a browser, and seldom needed

        fragment = unquote(unquote(fragment))
    text = fragment.replace("&amp;", "&").replace("+", " ").lstrip("#").rstrip(" .,)>/").lower()
    pairs = (field.partition("=") for field in text.split("&"))
    return {name: value for name, _, value in pairs if value}
