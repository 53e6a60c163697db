"""What a simulation or a tournament found."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike

from fantan_edu.analysis import tables
from fantan_edu.analysis.records import Records
from fantan_edu.analysis.referee import StrategyProblem
from fantan_edu.engine import Rules
from fantan_edu.players.estimates import Estimate


@dataclass(frozen=True, repr=False)
class Results:
    """The games of a simulation. Seats count from 0, and seat 0 is at the dealer's left."""

    rules: Rules
    seed: int
    names: tuple[str, ...] | None  # None for random play
    asked_for: int
    problem: StrategyProblem | None
    _records: Records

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
        """The passes in each game."""
        return list(self._records.passes)

    @property
    def scores(self) -> list[tuple[int, ...]]:
        """The cards left in each hand at the end of each game."""
        return list(zip(*self._records.scores, strict=True))

    def by_aces_and_kings(self, seat: int = 0) -> dict[int, Estimate]:
        """One seat's share of wins, for each number of aces and kings that it was dealt."""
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
        heading += [f"cards_left_{seat}" for seat in seats]
        heading += [f"aces_and_kings_{seat}" for seat in seats]
        columns: list[Sequence[int]] = [range(1, self.games + 1), records.winners]
        columns += [records.lengths, records.passes, *records.scores, *records.end_cards]
        tables.write_csv(path, heading, zip(*columns, strict=True))

    def _table(self) -> tuple[str, dict[str, Estimate], list[str]]:
        notes = _cut_short(self.games, self.asked_for, self.problem)
        if not self.games:
            return "No games were finished.", {}, notes
        title = f"{_games(self.games)}{'' if self.names else ' of random play'}"
        labels = [f": {name}" for name in self.names] if self.names else [""] * self.players
        rows = {f"Seat {seat}{labels[seat]}": share for seat, share in enumerate(self.shares)}
        turns, passes = sum(self._records.lengths), sum(self._records.passes)
        averages = f"{turns / self.games:.1f} turns, and {passes / self.games:.1f} of them"
        notes += [f"An average game took {averages} were passes."]
        return f"{title} ({_name(self.rules)})", rows, notes

    def __repr__(self) -> str:
        return tables.text_table(*self._table())

    def _repr_html_(self) -> str:
        return tables.html_table(*self._table())


@dataclass(frozen=True, repr=False)
class Standings:
    """The result of a tournament. `shares` maps each entrant's name to its share of the wins."""

    rules: Rules
    seed: int
    shares: dict[str, Estimate]
    asked_for: int
    problem: StrategyProblem | None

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
            (tables.as_text(name), s.wins, s.games, *(f"{x:.4f}" for x in (s.share, s.low, s.high)))
            for name, s in self.shares.items()
        ]
        tables.write_csv(path, ["player", "wins", "games", "share", "low", "high"], rows)

    def _table(self) -> tuple[str, dict[str, Estimate], list[str]]:
        notes = _cut_short(self.games, self.asked_for, self.problem)
        if not self.games:
            return "No games were finished.", {}, notes
        rows = dict(sorted(self.shares.items(), key=lambda row: -row[1].wins))
        (leader, first), (rival, second), *_ = rows.items()
        if first.beats(second):
            notes += [f"{leader} is clearly ahead."]
        else:
            notes += [f"Too close to call: the error bars of {leader} and {rival} overlap."]
        title = f"{_games(self.games)}, with every player taking a turn at every hand"
        return f"{title} ({_name(self.rules)})", rows, notes

    def __repr__(self) -> str:
        return tables.text_table(*self._table())

    def _repr_html_(self) -> str:
        return tables.html_table(*self._table())


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"


def _name(rules: Rules) -> str:
    return f"{rules.style}, {rules.opening} opening"


def _cut_short(games: int, asked_for: int, problem: StrategyProblem | None) -> list[str]:
    if games == asked_for:
        return []
    cause = ", because a strategy needs mending" if problem else ""
    return [f"Stopped after {games:,} of {_games(asked_for)}{cause}."]
