"""The code exercises of lesson 15."""

from math import comb

from fantan_edu.exercises.checker import Exercise


def _low_ahead(low: int, high: int) -> int:
    """Bertrand's ballot numbers, with ties allowed."""
    return comb(low + high, low) * max(low - high + 1, 0) // (low + 1)


check_all_leads = Exercise(
    lambda size: 2 ** (size - 1),
    [(3,), (1,), (2,), (5,), (8,), (13,)],
    slips={
        lambda size: 2 ** (size - 1) - 1: "One lead is missing. Where does your `range` stop?",
        lambda size: 2**size: "That is for a suit with one card more. The lead is a card too.",
    },
    praise="What does one more card do to the total? Can you say why?",
)
check_low_ahead = Exercise(
    _low_ahead,
    [(1, 0), (1, 1), (0, 1), (2, 1), (2, 2), (2, 3), (3, 0), (3, 3), (5, 3), (6, 6)],
    slips={
        lambda low, high: comb(low + high, low): (
            "That counts every order. No path may reach a closed point."
        ),
        lambda low, high: comb(low + high, low) if high <= low else 0: (
            "The rule holds all the way, so ask `low_ahead` about the neighbours, not `orders`."
        ),
    },
    praise="Try `low_ahead(side, side)` for each size of fan. These are the Catalan numbers.",
)
