"""What a simulation or a tournament found."""

from abc import ABC, abstractmethod
from array import array
from collections import Counter
from collections.abc import Callable, Collection, Generator, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from numbers import Integral
from operator import sub
from os import PathLike
from typing import Protocol

from fantan_edu.analysis import tables
from fantan_edu.analysis.hands import Hands, HandsByGame, count_of_games, side_by_side
from fantan_edu.analysis.records import Records
from fantan_edu.engine import Card, Game, Rules
from fantan_edu.engine.rules import check_number
from fantan_edu.files import write_atomically
from fantan_edu.learner_code import FunctionProblem, LearnerFunction, brief
from fantan_edu.players.estimates import Estimate
from fantan_edu.spreadsheets import csv_bytes

_EXAMPLE_TEST = 'such as lambda hands: "7H" in hands[0]'
_NONE_KEPT = (
    "Such a deal may be rare or impossible. Play more games, or check the test: "
    "it gets all the hands, and hands[0] is the first seat's."
)
_NO_EFFECT = (
    "has never changed anything, so check its test. A card is not text, and a rank is a number: "
    'write card.rank == 12, card.suit == "S", or "QS" in move.cards.'
)


class GameSource(Protocol):
    """What plays a simulation's games, and can play any one of them again."""

    def play_into(self, records: Records) -> Generator[int, None, None]: ...

    def game(self, number: int) -> Game: ...

    def dealt(self, number: int) -> Hands: ...

    def left(self, number: int) -> Hands: ...

    def count_dealt(self, cards: Collection[Card], seat: int, numbers: Sequence[int]) -> bytes: ...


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
        """The table's title, its rows, and a closing remark."""

    @property
    def _games_played(self) -> int:
        """How many games were finished, with any that have been left out since."""
        return self.games

    def _seldom_asked(self) -> set[str]:
        """The functions of an own rule that may have done nothing and still be right."""
        return set() if self.rules.scoring == "cards" else {"score"}

    def _own_rule_remark(self, blocked: int, tied: int = 0) -> str:
        """How many games an own rule blocked, and which of its functions have done nothing."""
        if not self.rules.own:
            return ""
        remark = " No game was blocked."
        if blocked:
            remark = (
                f" {blocked:,} of {count_of_games(self.games)} {'was' if blocked == 1 else 'were'} "
                "blocked: play got stuck, and the lowest score won."
            )
        if tied:
            remark += (
                f" The lowest score was tied in {tied:,} of those. "
                "A tie goes to the earliest seat, which favours the first."
            )
        if unused := self.rules.own.unused - self._seldom_asked():
            remark += f" Your function for {' and '.join(sorted(unused))} {_NO_EFFECT}"
        return remark

    def _table(self) -> tuple[str, dict[str, Estimate], list[str]]:
        notes, played = [], self._games_played
        if played != self.asked_for:
            cause = f", because {self.problem.name} needs mending" if self.problem else ""
            notes.append(f"Stopped after {played:,} of {count_of_games(self.asked_for)}{cause}.")
        if not played:
            return "No games were finished.", {}, notes
        title, rows, remark = self._findings()
        return f"{title} ({self.rules.summary})", rows, [*notes, remark]

    def __repr__(self) -> str:
        return tables.text_table(*self._table())

    def _repr_html_(self) -> str:
        return tables.html_table(*self._table())


@dataclass(frozen=True, repr=False)
class Results(_Report):
    """What happened in the games of a simulation. In a notebook it shows as a table.

    It comes from `simulate`. Its lists count seats from 0, and its table counts them from 1.

    Attributes:
        problem: What a function of yours did wrong, if that stopped the run, and otherwise None.

    Example:
        >>> from fantan_edu import simulate
        >>> results = simulate(games=1000)
        >>> results.games, len(results.wins), len(results.lengths)
        (1000, 4, 1000)
    """

    names: tuple[str, ...] | None  # None for random play
    _records: Records
    _source: GameSource = field(compare=False)
    _numbers: Sequence[int]  # which of the source's games these are
    _played: int  # how many games there were before `where` left any out
    _tests: int = 0  # how many times `where` has chosen among them

    @property
    def games(self) -> int:
        """How many games were finished, and kept by `where`."""
        return self._records.games

    @property
    def players(self) -> int:
        """How many seats there were."""
        return len(self._records.scores)

    @property
    def wins(self) -> tuple[int, ...]:
        """How many games each seat won."""
        return tuple(map(bytes(self._records.winners).count, range(self.players)))

    @property
    def shares(self) -> tuple[Estimate, ...]:
        """Each seat's `share` of the wins, with the `low` and `high` ends of its error bar."""
        return tuple(Estimate.of(wins, self.games) for wins in self.wins)

    @property
    def winners(self) -> list[int]:
        """The winning seat of each game."""
        return list(self._records.winners)

    @property
    def lengths(self) -> list[int]:
        """The turns in each game. A pass is a turn, and a draw or a face-up card is not."""
        return list(self._records.lengths)

    @property
    def passes(self) -> list[int]:
        """The passes in each game, whether forced or by choice."""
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
    def blocked(self) -> int:
        """How many deals ended because a rule of your own left everyone stuck (W4)."""
        return sum(self._records.blocked)

    @property
    def scores(self) -> list[tuple[int, ...]]:
        """Each seat's score at the end of each game."""
        return list(zip(*self._records.scores, strict=True))

    @property
    def dealt(self) -> HandsByGame:
        """The hands, by seat, that each game began with.

        Example:
            >>> from fantan_edu import simulate
            >>> results = simulate(games=1000)
            >>> results.dealt[0][2]
            3C 6C 7C 8C JC 2D 3D 7H 9H 3S 4S JS QS
            >>> sum("7H" in hands[0] for hands in results.dealt)
            260
        """
        return HandsByGame(self._source.dealt, self._numbers)

    @property
    def left(self) -> HandsByGame:
        """The hands, by seat, that each game ended with.

        Example:
            >>> from fantan_edu import simulate
            >>> results = simulate(games=1000)
            >>> results.left[0]
            (KS, AC, no cards, KD)
            >>> results.left[0] == results.game(0).hands
            True
        """
        return HandsByGame(self._source.left, self._numbers)

    def game(self, number: int) -> Game:
        """Return one of the finished games, with all its moves.

        Args:
            number: Its index in `lengths` and the other lists. The last is -1.

        Raises:
            ValueError: There is no such game, or a rule of your own now scores it differently.

        Example:
            >>> from fantan_edu import simulate
            >>> results = simulate(games=1000)
            >>> longest = results.game(results.lengths.index(max(results.lengths)))
            >>> len(longest.moves) == max(results.lengths)
            True
        """
        if not self.games:
            raise ValueError(
                "No game passed the test." if self._played else "No games were finished."
            )
        index = _check_index("The game's number", number, self.games)
        game = self._source.game(self._numbers[index])
        scores = tuple(column[index] for column in self._records.scores)
        if self.rules.own and (now := game.scores) != scores:
            raise ValueError(
                f"Game {index} cannot be given as it was: the rule “{self.rules.own.name}” scored "
                f"it {scores}, and now scores it {now}. Its hands are still in dealt and left."
            )
        return game

    def where(self, test: Callable[[Hands], bool]) -> "Results":
        """Return the results of only those games whose dealt hands pass a test.

        Args:
            test: A function that is given the hands, by seat, and returns True or False.

        Raises:
            ValueError: `test` is not a function.
            FunctionProblem: The test raises an error, runs for three seconds, or returns
                something else.

        Example:
            >>> from fantan_edu import simulate
            >>> simulate(games=10_000).where(lambda hands: "7H" in hands[0])
            2,507 of 10,000 games of random play passed your test (classic, seven opening)
              Seat 1       847 wins  33.8% (32.0% to 35.7%)
              Seat 2       631 wins  25.2% (23.5% to 26.9%)
              Seat 3       545 wins  21.7% (20.2% to 23.4%)
              Seat 4       484 wins  19.3% (17.8% to 20.9%)
            An average game took 51.9 turns, and 5.4 of them were passes.
        """
        if not callable(test):
            raise ValueError(f"where needs a function, {_EXAMPLE_TEST}, not {brief(test)}.")
        passes = LearnerFunction(test, "hands", describe=_describe_hands).yes_or_no
        indexes = array(
            "I", (index for index, hands in enumerate(self.dealt) if passes(hands, position=hands))
        )
        return replace(
            self,
            _records=self._records.only(indexes),
            _numbers=array("I", map(self._numbers.__getitem__, indexes)),
            _tests=self._tests + 1,
        )

    def by_aces_and_kings(self, seat: int = 0) -> dict[int, Estimate]:
        """Return one seat's share of the wins, for each number of aces and kings dealt to it.

        With aces high it counts twos and aces, which are then the ends of a row.

        Args:
            seat: The seat.

        Raises:
            ValueError: There is no such seat.
        """
        seat = _check_index("seat", seat, self.players)
        end_cards = self._end_cards(seat)
        counts = Counter(zip(end_cards, self._records.winners, strict=True))
        return {
            held: Estimate.of(counts[held, seat], games)
            for held, games in sorted(Counter(end_cards).items())
        }

    def to_csv(self, path: str | PathLike[str]) -> None:
        """Write a CSV file with one row for each game. It counts games from 1, and seats from 0.

        Args:
            path: The file.

        Raises:
            OSError: The file cannot be written.
        """
        records, seats = self._records, range(self.players)
        heading = ["game", "winning_seat", "turns", "passes"]
        points = "points" if self.rules.own and self.rules.own.score else self.rules.scoring
        heading += [f"{points}_left_{seat}" for seat in seats]
        ends = "twos_and_aces" if self.rules.aces == "high" else "aces_and_kings"
        heading += [f"{ends}_{seat}" for seat in seats]
        columns: list[Sequence[int]] = [range(1, self.games + 1), records.winners]
        columns += [records.lengths, records.passes, *records.scores, *map(self._end_cards, seats)]
        if self.rules.passes:
            heading.append("chosen_passes")
            columns.append(records.chosen_passes)
        if self.rules.own:
            heading.append("blocked")
            columns.append(records.blocked)
        write_atomically(path, csv_bytes(heading, zip(*columns, strict=True)))

    def _end_cards(self, seat: int) -> bytes:
        ends = {card for card in self.rules.deck(self.players) if card.rank in self.rules.row.ends}
        return self._source.count_dealt(ends, seat, self._numbers)

    @property
    def _games_played(self) -> int:
        return self._played

    def _title(self) -> str:
        games = count_of_games(self._played) + ("" if self.names else " of random play")
        if not self._tests:
            return games
        tests = "your test" if self._tests == 1 else f"your {self._tests} tests"
        return f"{self.games:,} of {games} passed {tests}"

    def _findings(self) -> tuple[str, dict[str, Estimate], str]:
        if not self.games:
            return self._title(), {}, _NONE_KEPT
        labels = [f": {name}" for name in self.names] if self.names else [""] * self.players
        rows = {f"Seat {seat + 1}{labels[seat]}": share for seat, share in enumerate(self.shares)}
        turns, passes = sum(self._records.lengths), sum(self._records.passes)
        averages = f"{turns / self.games:.1f} turns, and {passes / self.games:.1f} of them"
        remark = f"An average game took {averages} were passes"
        if self.rules.passes:
            chosen = sum(self._records.chosen_passes)
            remark += (
                f": {(passes - chosen) / self.games:.1f} with nothing to play "
                f"and {chosen / self.games:.1f} by choice"
            )
        return self._title(), rows, f"{remark}.{self._own_rule_remark(self.blocked, self._tied)}"

    @property
    def _tied(self) -> int:
        """How many blocked games had more than one lowest score."""
        scores = compress(zip(*self._records.scores, strict=True), self._records.blocked)
        return sum(each.count(min(each)) > 1 for each in scores) if self.rules.own else 0


@dataclass(frozen=True, repr=False)
class Standings(_Report):
    """The result of a tournament. `shares` maps each entrant's name to its share of the wins."""

    shares: dict[str, Estimate]
    blocked: int = 0  # how many games ended because an own rule left everyone stuck (W4)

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
        blocked = {"blocked": self.blocked} if self.rules.own else {}
        heading = ["player", "wins", "games", "share", "low", "high", *blocked]
        rows = [
            [name, s.wins, s.games, *(f"{x:.4f}" for x in (s.share, s.low, s.high))]
            for name, s in self.shares.items()
        ]
        write_atomically(path, csv_bytes(heading, ([*row, *blocked.values()] for row in rows)))

    def _findings(self) -> tuple[str, dict[str, Estimate], str]:
        rows = dict(sorted(self.shares.items(), key=lambda row: -row[1].wins))
        title = f"{count_of_games(self.games)}, with every player taking a turn at every hand"
        return title, rows, _verdict(rows) + self._own_rule_remark(self.blocked)

    def _seldom_asked(self) -> set[str]:
        return {"score"}  # a tournament needs scores only when a game is blocked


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


def _describe_hands(hands: Hands) -> str:
    return f"these hands: {side_by_side(hands)}"


def _check_index(name: str, index: int, count: int) -> int:
    """An index from 0 to `count - 1`. As in a list, -1 is the last."""
    from_the_end = isinstance(index, Integral) and -count <= index < 0
    return index + count if from_the_end else check_number(name, index, 0, count - 1)
