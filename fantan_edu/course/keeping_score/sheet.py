"""The scores of a match played with real cards, and the record that keeps them."""

from dataclasses import dataclass, replace
from typing import Any

from fantan_edu.art.pictures import PICTURES
from fantan_edu.engine.rules import MAX_PLAYERS, SCORINGS, check_choice, check_number

MAX_SCORES = {"cards": 99, "pips": 999}
SHAPE = {"players": [str], "deals": [[int | None]], "scoring": str}


@dataclass(frozen=True)
class ScoreSheet:
    """One row of scores for each deal, and one deal for each player. None is not yet entered."""

    players: tuple[str, ...]
    deals: tuple[tuple[int | None, ...], ...]
    scoring: str

    @staticmethod
    def blank(players: tuple[str, ...], scoring: str) -> "ScoreSheet":
        """The sheet before the first deal."""
        return ScoreSheet(players, ((None,) * len(players),) * len(players), scoring)

    @staticmethod
    def from_record(record: dict[str, Any]) -> "ScoreSheet":
        """Rebuild a stored sheet, refusing one that makes no sense."""
        players = tuple(record["players"])
        count = check_number("players", len(players), 2, MAX_PLAYERS)
        if len(set(players) & set(PICTURES)) != count:
            raise ValueError("a player is unknown, or listed twice")
        if [len(deal) for deal in record["deals"]] != [count] * count:
            raise ValueError("the deals do not match the players")
        scoring = check_choice("scoring", record["scoring"], SCORINGS)
        most = MAX_SCORES[scoring]
        deals = tuple(
            tuple(None if s is None else check_number("score", s, 0, most) for s in deal)
            for deal in record["deals"]
        )
        return ScoreSheet(players, deals, scoring)

    @property
    def totals(self) -> list[int]:
        """Each player's total so far."""
        return [sum(score or 0 for score in column) for column in zip(*self.deals, strict=True)]

    @property
    def first_blank(self) -> tuple[int, int] | None:
        """The deal and seat of the next score to enter."""
        blanks = ((n, deal.index(None)) for n, deal in enumerate(self.deals) if None in deal)
        return next(blanks, None)

    @property
    def doubtful_deals(self) -> list[int]:
        """The full deals that do not have exactly one winner (R7)."""
        return [n for n, deal in enumerate(self.deals) if None not in deal and deal.count(0) != 1]

    def with_score(self, deal: int, seat: int, score: int) -> "ScoreSheet":
        """The sheet with one score entered or corrected."""
        deals = [list(scores) for scores in self.deals]
        deals[deal][seat] = score
        return replace(self, deals=tuple(map(tuple, deals)))
