"""The code exercises of lesson 13."""

from math import sqrt

from fantan_edu.exercises.checker import Exercise

_TWO_REACHES = "The two bars are not the same length. Work out each seat's own reach."


def _reach(share: float, games: int) -> float:
    return 2 * sqrt(share * (1 - share) / games)


def _clearly_ahead(share: float, other: float, games: int) -> bool:
    return share - other > _reach(share, games) + _reach(other, games)


def _games_needed(wanted: float) -> int:
    games = 100
    while _reach(0.25, games) > wanted:
        games *= 2
    return games


check_clearly_ahead = Exercise(
    _clearly_ahead,
    [
        (0.5, 0.1, 100),
        (0.3, 0.2, 100),
        (0.3, 0.2, 1000),
        (0.2, 0.3, 1000),
        (0.27, 0.23, 1000),
        (0.26, 0.25, 1000),
        (0.27, 0.22, 10_000),
        (0.25, 0.25, 10_000),
        (0.3, 0.13, 100),
        (0.3, 0.15, 100),
        (0.09, 0.01, 100),
    ],
    slips={
        lambda share, other, games: share > other: "It is ahead, but luck could have done that.",
        lambda share, other, games: share - _reach(share, games) > other: (
            "The other seat has an error bar too."
        ),
        lambda share, other, games: share - other > 2 * _reach(share, games): _TWO_REACHES,
        lambda share, other, games: share - other > 2 * _reach(other, games): _TWO_REACHES,
        lambda share, other, games: _clearly_ahead(max(share, other), min(share, other), games): (
            "Here it is the other seat that is ahead."
        ),
    },
    praise="Try it on two seats from your own tally.",
)
check_games_needed = Exercise(
    _games_needed,
    [(0.07,), (0.1,), (0.05,), (0.02,), (0.01,), (0.001,)],
    slips={lambda wanted: 2 * _games_needed(wanted): "You have doubled once too often."},
    praise="What does it cost to halve the reach?",
)
