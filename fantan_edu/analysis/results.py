"""What a simulation or a tournament found."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from operator import sub
from os import PathLike
from typing import Protocol

from fantan_edu.analysis import tables
from fantan_edu.analysis.records import Records
from fantan_edu.engine import Game, Rules
from fantan_edu.engine.rules import check_number
from fantan_edu.files import write_atomically
from fantan_edu.learner_code import FunctionProblem
from fantan_edu.players.estimates import Estimate
from fantan_edu.spreadsheets import csv_bytes


class GameSource(Protocol):
    """What plays a simulation's games, and can play any one of them again."""

    def records(self) -> Iterator[Records]: ...

    def game(self, number: int) -> Game: ...


@dataclass(frozen=True, repr=False)
class _Report(ABC):
    """Shares of wins that show themselves as a table."""

    rules: Rules
    seed: int
    asked_for: int
    problem: FunctionProblem | None

    @property
    @abstractmethod
    def games(self) -> int:
        """How many games were finished."""

    @abstractmethod
    def _findings(self) -> tuple[str, dict[str, Estimate], str]:
        """How the games were played, the table's rows, and a closing remark."""

    def _table(self) -> tuple[str, dict[str, Estimate], list[str]]:
        notes = []
        if self.games != self.asked_for:
            cause = ", because a strategy needs mending" if self.problem else ""
            notes.append(f"Stopped after {self.games:,} of {_games(self.asked_for)}{cause}.")
        if not self.games:
            return "No games were finished.", {}, notes
        how, rows, remark = self._findings()
        title = f"{_games(self.games)}{how} ({self.rules.summary})"
        return title, rows, [*notes, remark]

    def __repr__(self) -> str:
        return tables.text_table(*self._table())

    def _repr_html_(self) -> str:
        return tables.html_table(*self._table())


@dataclass(frozen=True, repr=False)
class Results(_Report):
    """The games of a simulation. Lists count seats from 0; the table calls the first Seat 1."""

    names: tuple[str, ...] | None  # None for random play
    _records: Records
    _source: GameSource = field(compare=False)

    @property
    def games(self) -> int:
        """How many games were finished."""
        return len(self._records.winners)

    @property
    def players(self) -> int:
        """How many seats there were."""
        return len(self._records.scores)

    @property
    def wins(self) -> tuple[int, ...]:
        """How many games each seat won."""
        return tuple(map(self._records.winners.count, range(self.players)))

    @property
    def shares(self) -> tuple[Estimate, ...]:
        """Each seat's share of the wins, with its error bar."""
        return tuple(Estimate.of(wins, self.games) for wins in self.wins)

    @property
    def winners(self) -> list[int]:
        """The winning seat of each game."""
        return list(self._records.winners)

    @property
    def lengths(self) -> list[int]:
        """The turns in each game, passes included."""
        return list(self._records.lengths)

    @property
    def passes(self) -> list[int]:
        """The passes in each game, of both kinds."""
        return list(self._records.passes)

    @property
    def chosen_passes(self) -> list[int]:
        """The passes by choice in each game (H3)."""
        return list(self._records.chosen_passes)

    @property
    def forced_passes(self) -> list[int]:
        """The passes with nothing to play in each game."""
        return list(map(sub, self._records.passes, self._records.chosen_passes))

    @property
    def scores(self) -> list[tuple[int, ...]]:
        """The cards or pips left in each hand at the end of each game."""
        return list(zip(*self._records.scores, strict=True))

    def game(self, number: int) -> Game:
        """The finished game that stands at this index of `lengths` and the rest, moves and all.

        >>> from fantan_edu import simulate
        >>> results = simulate(games=1000)
        >>> longest = results.game(results.lengths.index(max(results.lengths)))
        >>> len(longest.moves) == max(results.lengths)
        True
        """
        if not self.games:
            raise ValueError("No games were finished.")
        return self._source.game(check_number("The game's number", number, 0, self.games - 1))

    def by_aces_and_kings(self, seat: int = 0) -> dict[int, Estimate]:
        """One seat's share of wins, for each number of aces and kings that it was dealt.

        They are the cards at the ends of a row: with aces high, twos and aces.
        """
        records = self._records
        counts = Counter(zip(records.end_cards[seat], records.winners, strict=True))
        return {
            held: Estimate.of(counts[held, seat % self.players], games)
            for held, games in sorted(Counter(records.end_cards[seat]).items())
        }

    def to_csv(self, path: str | PathLike[str]) -> None:
        """Write one row for each game."""
        records, seats = self._records, range(self.players)
        heading = ["game", "winning_seat", "turns", "passes"]
        heading += [f"{self.rules.scoring}_left_{seat}" for seat in seats]
        ends = "twos_and_aces" if self.rules.aces == "high" else "aces_and_kings"
        heading += [f"{ends}_{seat}" for seat in seats]
        columns: list[Sequence[int]] = [range(1, self.games + 1), records.winners]
        columns += [records.lengths, records.passes, *records.scores, *records.end_cards]
        if self.rules.passes:
            heading.append("chosen_passes")
            columns.append(records.chosen_passes)
        write_atomically(path, csv_bytes(heading, zip(*columns, strict=True)))

    def _findings(self) -> tuple[str, dict[str, Estimate], str]:
        labels = [f": {name}" for name in self.names] if self.names else [""] * self.players
        rows = {f"Seat {seat + 1}{labels[seat]}": share for seat, share in enumerate(self.shares)}
        turns, passes = sum(self._records.lengths), sum(self._records.passes)
        averages = f"{turns / self.games:.1f} turns, and {passes / self.games:.1f} of them"
        how = "" if self.names else " of random play"
        remark = f"An average game took {averages} were passes"
        if self.rules.passes:
            chosen = sum(self._records.chosen_passes)
            remark += (
                f": {(passes - chosen) / self.games:.1f} with nothing to play "
                f"and {chosen / self.games:.1f} by choice"
            )
        return how, rows, f"{remark}."


@dataclass(frozen=True, repr=False)
class Standings(_Report):
    """The result of a tournament. `shares` maps each entrant's name to its share of the wins."""

    shares: dict[str, Estimate]

    @property
    def wins(self) -> dict[str, int]:
        """How many games each entrant won."""
        return {name: share.wins for name, share in self.shares.items()}

    @property
    def games(self) -> int:
        """How many games were finished: one for each seat in each deal."""
        return sum(self.wins.values())

    def to_csv(self, path: str | PathLike[str]) -> None:
        """Write one row for each entrant."""
        rows = [
            (name, s.wins, s.games, *(f"{x:.4f}" for x in (s.share, s.low, s.high)))
            for name, s in self.shares.items()
        ]
        write_atomically(path, csv_bytes(["player", "wins", "games", "share", "low", "high"], rows))

    def _findings(self) -> tuple[str, dict[str, Estimate], str]:
        rows = dict(sorted(self.shares.items(), key=lambda row: -row[1].wins))
        return ", with every player taking a turn at every hand", rows, _verdict(rows)


def _verdict(rows: dict[str, Estimate]) -> str:
    """Every clear difference among the entrants, who come best first."""
    ahead_of = {name: [other for other in rows if rows[other].beats(rows[name])] for name in rows}
    leader, *others = rows
    rivals = [name for name in others if leader not in ahead_of[name]]
    if rivals:
        overlap = f"the error bars of {leader} and {rivals[0]} overlap."
        if not any(ahead_of.values()):
            return f"Too close to call: {overlap}"
        return " ".join([*_behind(ahead_of, said=[]), f"First place is still open: {overlap}"])
    return " ".join([f"{leader} is clearly ahead.", *_behind(ahead_of, said=[leader])])


def _behind(ahead_of: dict[str, list[str]], said: list[str]) -> Iterator[str]:
    for name, ahead in ahead_of.items():
        if ahead and ahead != said:
            *most, last = ahead
            names = f"{', '.join(most)} and {last}" if most else last
            yield f"{name} is clearly behind {names}."


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"
