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
from fantan_edu.tutor.phrases import Phrase, say, say_plural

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
        SheetItem(
            ask=say(
                "Owl tests her strategy on one deal. She goes first, with the same hand, and wins "
                "3 games of 4. Give two ways to make her test better."
            ),
            reason=say(
                "Let each player have each hand and seat in turn. Play many different deals."
            ),
        ),
        SheetItem(
            ask=say("Change one thing in the best strategy. Plan a fair test of your change."),
            reason="",
            role="own",
        ),
    ]
    return Worksheet(
        "write",
        say_plural(
            "Each strategy met three random players. It played {count} deal once with each hand: "
            "{games} games. Write the ends of each error bar. "
            "Is the whole bar above a fair share, 25%?",
            "Each strategy met three random players. It played {count} deals once with each hand: "
            "{games} games. Write the ends of each error bar. "
            "Is the whole bar above a fair share, 25%?",
            count=_DEALS,
            games=_GAMES,
        ),
        items,
        "standard",
    )


@lru_cache(maxsize=32)
def _played(seed: int, *tiles: str) -> _Result:
    rounds = contests.rounds([from_tiles(tiles), *[easy] * (SEATS - 1)], Rules(), seed=seed)
    share = contests.standings(islice(rounds, _DEALS), SEATS)[0]
    first, *ties = map(tile_name, tiles)
    # Translators: {first} and {second} are the rules on two tiles.
    name = say("{first}. For a tie: {second}.", first=first, second=ties[0]) if ties else first
    return _Result(name, share.wins, round(100 * (share.high - share.low) / 2))


def _table(results: list[_Result]) -> PieceTable:
    rows: list[list[Piece]] = [
        [
            number,
            name,
            wins,
            reach,
            Gap(say("{low}% to {high}%", low=wins - reach, high=wins + reach)),
            Gap(say("Yes") if wins - reach > _FAIR else say("No")),
        ]
        for number, (name, wins, reach) in enumerate(results, 1)
    ]
    head: list[Piece] = [
        "",
        say("Strategy"),
        say("Wins"),
        # Translators: A column's heading: how many percentage points an error bar reaches.
        say("Points each way"),
        say("Error bar"),
        say("All above 25%?"),
    ]
    return PieceTable(head, rows, (8, 62, 19, 26, 35, 26), 9)


def _comparison(last: _Result, other: _Result, number: int) -> SheetItem:
    if abs(last.wins - other.wins) <= last.reach + other.reach:
        reason = say("Not yet. The bars overlap, so play more deals to shorten them.")
    elif last.wins > other.wins:
        reason = say("Yes. Its whole bar is above the other bar.")
    else:
        reason = say("No. Its whole bar is below the other bar.")
    return SheetItem(
        ask=say(
            "Do the bars show that strategy 3 is better than strategy {number} of the same table? "
            "Why?",
            number=number,
        ),
        reason=reason,
    )
