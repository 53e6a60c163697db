"""Testing strategies on paper: read a real tournament's error bars, and mend an unfair test."""

from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from fantan_edu.course.teach_the_computer.follow import tile_name
from fantan_edu.course.teach_the_computer.workshop import SEATS
from fantan_edu.engine import Rules
from fantan_edu.players import contests, easy
from fantan_edu.players.tiles import from_tiles
from fantan_edu.practice.paper import Gap, Piece, PieceTable, SheetItem, Worksheet
from fantan_edu.tutor.old_keys import say_key
from fantan_edu.tutor.phrases import Phrase, say

TITLE = say("A fair test")
_DEALS = 25
_GAMES = _DEALS * SEATS
_FAIR = 100 // SEATS


class _Result(NamedTuple):
    """A strategy's wins in 100 games, and how many points its error bar reaches each way."""

    name: Phrase
    wins: int
    reach: int


def worksheet(rng: Random) -> Worksheet:
    seed = rng.getrandbits(20)
    example, *results = (
        _played(seed, *tiles) for tiles in (["suit"], ["high"], ["waiting"], ["waiting", "stingy"])
    )
    high, waiting, both = results
    items = [
        SheetItem(_table([example]), role="worked"),
        SheetItem(_table(results)),
        _comparison(both, high, 1),
        _comparison(both, waiting, 2),
        SheetItem(ask=_say("unfair"), reason=_say("unfair_key")),
        SheetItem(ask=_say("own"), reason="", role="own"),
    ]
    return Worksheet("write", _say("how", deals=_DEALS, games=_GAMES), items, "standard")


def _say(name: str, **values: object) -> Phrase:
    return say_key(f"tournament_sheet.{name}", **values)


@lru_cache(maxsize=32)
def _played(seed: int, *tiles: str) -> _Result:
    rounds = contests.rounds([from_tiles(tiles), *[easy] * (SEATS - 1)], Rules(), seed=seed)
    share = contests.standings(islice(rounds, _DEALS), SEATS)[0]
    first, *ties = map(tile_name, tiles)
    name = _say("then", first=first, second=ties[0]) if ties else first
    return _Result(name, share.wins, round(100 * (share.high - share.low) / 2))


def _table(results: list[_Result]) -> PieceTable:
    rows: list[list[Piece]] = [
        [
            number,
            name,
            wins,
            reach,
            Gap(_say("bar", low=wins - reach, high=wins + reach)),
            Gap(_say("yes" if wins - reach > _FAIR else "no")),
        ]
        for number, (name, wins, reach) in enumerate(results, 1)
    ]
    head: list[Piece] = ["", *map(_say, ("strategy", "wins", "reach", "runs", "better"))]
    return PieceTable(head, rows, (8, 62, 19, 26, 35, 26), 9)


def _comparison(last: _Result, other: _Result, number: int) -> SheetItem:
    apart = abs(last.wins - other.wins) > last.reach + other.reach
    verdict = "overlap" if not apart else "above" if last.wins > other.wins else "below"
    return SheetItem(ask=_say("compare", number=number), reason=_say(verdict))
