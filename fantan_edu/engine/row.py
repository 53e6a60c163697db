"""The order of the ranks (R2, H1, H2). Only this file does arithmetic on them."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from fantan_edu.engine.cards import ACE, KING, SUITS, Card

DOWN, UP = -1, 1


@dataclass(frozen=True)
class Row:
    """The places of one suit, from left to right. `start` is always the rank that opens it.

    Columns, offsets, paths and runs are as the places lie on the table. Only `step`,
    `neighbours`, `routes` and `splits` go round the corner of a row that wraps.

    >>> row = Row(top_rank=13)
    >>> row.path(start=7, rank=4), row.beyond(start=7, rank=11), row.ends
    ((7, 6, 5, 4), (12, 13), (1, 13))
    """

    top_rank: int
    aces_high: bool = False
    wrap: bool = False

    def column(self, rank: int) -> int:
        """How many places lie to the left of a rank."""
        if self.aces_high and ACE <= rank <= KING:
            return (rank - 2) % KING
        return rank - 1

    def rank_at(self, column: int) -> int:
        """The rank that belongs in a column."""
        if self.aces_high and 0 <= column < KING:
            return (column + 1) % KING + 1
        return column + 1

    def number(self, rank: int) -> int:
        """What a rank counts as: a high ace is 14."""
        return KING + 1 if self.aces_high and rank == ACE else rank

    @cached_property
    def ranks(self) -> tuple[int, ...]:
        """Every rank, from left to right."""
        return tuple(map(self.rank_at, range(self.top_rank)))

    @property
    def ends(self) -> tuple[int, int]:
        """The first rank and the last."""
        return self.ranks[0], self.ranks[-1]

    @cached_property
    def neighbours(self) -> dict[Card, tuple[Card, ...]]:
        """For each place, the one or two places next to it."""
        beside = {rank: (self.step(rank, DOWN), self.step(rank, UP)) for rank in self.ranks}
        return {
            Card(rank, suit): tuple(Card(near, suit) for near in beside[rank] if near in beside)
            for suit in SUITS
            for rank in self.ranks
        }

    def step(self, rank: int, way: int) -> int:
        """The next rank DOWN or UP. Past the end of a straight row, it is not among `ranks`."""
        column = self.column(rank) + way
        return self.rank_at(column % self.top_rank if self.wrap else column)

    def offset(self, start: int, rank: int) -> int:
        """How many places a rank lies above the start; negative if it lies below."""
        return self.column(rank) - self.column(start)

    def hops(self, start: int, rank: int) -> int:
        """How many places a rank is from the start."""
        return abs(self.offset(start, rank))

    def way(self, start: int, rank: int) -> int:
        """DOWN or UP from the start to a rank; 0 for the start itself."""
        if rank == start:
            return 0
        return UP if self.offset(start, rank) > 0 else DOWN

    def path(self, start: int, rank: int) -> tuple[int, ...]:
        """The ranks from the start out to this one, both included."""
        way = self.way(start, rank) or UP
        return tuple(map(self.rank_at, range(self.column(start), self.column(rank) + way, way)))

    def routes(self, start: int, rank: int) -> list[tuple[int, ...]]:
        """Each way from the start to a rank: the path, and on a ring the other way round."""
        path = self.path(start, rank)
        if not self.wrap or rank == start or rank not in self.ranks:
            return [path]
        around = self._around(start, -self.way(start, rank))
        return [path, around[: around.index(rank) + 1]]

    def sides(self, start: int) -> list[tuple[int, ...]]:
        """The path from the start to each end."""
        return [self.path(start, end) for end in self.ends]

    def splits(self, start: int) -> list[list[tuple[int, ...]]]:
        """Each pair of sides that a full fan can have: a ring's two sides may meet anywhere."""
        if not self.wrap:
            return [self.sides(start)]
        down, up = self._around(start, DOWN), self._around(start, UP)
        return [[down[: below + 1], up[: len(up) - below]] for below in range(len(down))]

    def beyond(self, start: int, rank: int) -> tuple[int, ...]:
        """The ranks that lie past this one, seen from the start, from left to right."""
        column = self.column(rank)
        below, above = self.ranks[:column], self.ranks[column + 1 :]
        if rank == start:
            return below + above
        return above if self.way(start, rank) == UP else below

    def nearest(self, start: int, ranks: Collection[int]) -> int:
        """Which of some ranks is reached first from the start."""
        return min(ranks, key=lambda rank: self.hops(start, rank))

    def span(self, ranks: Collection[int]) -> tuple[int, int]:
        """The leftmost and the rightmost of some ranks."""
        return min(ranks, key=self.column), max(ranks, key=self.column)

    def by_suit(self, cards: Iterable[Card]) -> list[Card]:
        """Some cards suit by suit, each suit from left to right."""
        return sorted(cards, key=lambda card: (card.suit, self.column(card.rank)))

    def is_run(self, ranks: Collection[int]) -> bool:
        """Do these different ranks lie side by side, with no gap (C5)?"""
        return len(self.path(*self.span(ranks))) == len(ranks)

    def runs(self, ranks: Collection[int]) -> Iterator[tuple[int, ...]]:
        """Every run that can be made from these ranks, single ones included."""
        for first in sorted(ranks, key=self.column):
            run: tuple[int, ...] = ()
            for rank in self.ranks[self.column(first) :]:
                if rank not in ranks:
                    break
                run += (rank,)
                yield run

    def _around(self, start: int, way: int) -> tuple[int, ...]:
        """Once round the ring."""
        first, places = self.column(start), self.top_rank
        return tuple(self.ranks[(first + hop * way) % places] for hop in range(places))
