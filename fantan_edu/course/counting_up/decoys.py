"""The wrong cards that the counting tasks deal beside the right ones."""

from collections.abc import Iterable, Sequence
from random import Random

from fantan_edu.engine.chance import shuffled

_UPSIDE_DOWN = {6: 9, 9: 6}


def with_decoys(
    rng: Random, needed: Sequence[int], tempting: Iterable[int], spare: Sequence[int], size: int
) -> list[int]:
    """A shuffled hand: the needed ranks, then tempting and nearby ones out of `spare`."""

    def far(rank: int) -> bool:
        return all(abs(rank - other) > 3 for other in needed)

    nearby = sorted(shuffled(rng, spare), key=far)
    decoys = [rank for rank in (*tempting, *nearby) if rank in spare]
    return shuffled(rng, list(dict.fromkeys([*needed, *decoys]))[:size])


def look_alikes(ranks: Iterable[int]) -> list[int]:
    """A 9 for a 6 and a 6 for a 9, so that confusing them can show."""
    return [_UPSIDE_DOWN[rank] for rank in ranks if rank in _UPSIDE_DOWN]
