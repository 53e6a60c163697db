"""What random play comes to over very many games."""

from collections import Counter
from functools import lru_cache

from fantan_edu.analysis.simulation import simulate
from fantan_edu.course.class_questions import RuleQuestion, SeatQuestion, find_question
from fantan_edu.course.invent_a_rule.experiment import (
    FEWEST_GAMES,
    HOUSE_RULES,
    MEASURES,
    PLAYERS,
    Average,
    lead,
)
from fantan_edu.engine import Rules
from fantan_edu.engine.rules import check_number

LONG_RUN = 1_000_000  # games


@lru_cache(maxsize=32)
def averages(rules: Rules, games: int) -> dict[str, Average]:
    """Each measure's average. Every rule has its own deals, so the samples are independent."""
    games = check_number("games", games, FEWEST_GAMES, 1_000_000)
    seed = 1 + [Rules(), *HOUSE_RULES.values()].index(rules)
    results = simulate(games, PLAYERS, rules, seed)
    numbers = (results.lengths, results.forced_passes, map(lead, results.winners))
    return {name: Average.of(Counter(each)) for name, each in zip(MEASURES, numbers, strict=True)}


def long_run_answers(name: str) -> tuple[float, ...]:
    """Each measure of the class's question with this name, over `LONG_RUN` games. It is slow.

    Raises ValueError for a question that is not about games.
    """
    match find_question(name):
        case SeatQuestion(experiment=experiment):
            results = simulate(LONG_RUN, experiment.players, experiment.rules)
            return (100 * results.shares[0].share,)
        case RuleQuestion():
            usual, new = averages(Rules(), LONG_RUN), averages(HOUSE_RULES[name], LONG_RUN)
            return tuple(new[measure].minus(usual[measure]).value for measure in MEASURES)
    raise ValueError(f"No games can answer the question {name!r}.")
