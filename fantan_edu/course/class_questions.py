"""The questions that a class can answer together, and how its children's results add up.

A question fixes the event, the rules and the number of players, so like is pooled with like.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from fantan_edu.course.invent_a_rule.experiment import (
    FEWEST_GAMES,
    HOUSE_RULES,
    MEASURES,
    Average,
)
from fantan_edu.course.invent_a_rule.names import RULE_DESCRIPTIONS, RULE_NAMES
from fantan_edu.course.invent_a_rule.pooled import PooledWorkshop
from fantan_edu.course.invent_a_rule.workshop import GUESSES
from fantan_edu.course.is_it_fair.lab import EXPERIMENTS, LabExperiment
from fantan_edu.course.is_it_fair.pooled import PooledLab
from fantan_edu.course.what_are_the_chances.odds import no_seven
from fantan_edu.course.what_are_the_chances.pooled import PooledDeals
from fantan_edu.engine.rules import check_choice, check_number
from fantan_edu.players.estimates import Estimate
from fantan_edu.practice.experiment import check_counts
from fantan_edu.practice.pooled import Pooled, SampleTally, tallies_in
from fantan_edu.records.formats import Record, Shape
from fantan_edu.tutor.phrases import Phrase, say

_WHAT_HAPPENS = {
    # Translators: Here and below, {rule} is the title of a house rule, such as "Aces high".
    "turns": say("{rule}: what happens to the turns in a game?"),
    "stuck": say("{rule}: what happens to the passes with nothing to play?"),
    "lead": say("{rule}: what happens to seat 1's lead over seat 4?"),
}


class Sample(NamedTuple):
    """One child's guesses and tallies in one run, and the `record` that they come from."""

    run: int
    guesses: list[int]
    tallies: list[SampleTally]
    record: Record


class ClassQuestion(ABC):
    """`unit` is what a sample is made of. `exact` has each measure's value, if that is known."""

    lesson: int
    unit: str
    shape: Shape  # that of a child's record
    measures: tuple[str, ...] = ("share",)
    highest_guess = 100
    exact: tuple[float, ...] | None = None
    fair_share: float | None = None

    def __init__(self, name: str, title: Phrase) -> None:
        self.name, self.title = name, title

    @property
    def play(self) -> str:
        """What a link calls it."""
        return f"pool.{self.name}"

    @abstractmethod
    def heading(self, measure: int) -> Phrase:
        """What the class is asked about this measure."""

    @abstractmethod
    def setting(self, measure: int) -> Phrase:
        """What exactly is being pooled."""

    def activity(self, run: int) -> Pooled:
        """What each child does."""
        activity = self._experiment()
        activity.question, activity.run = self.play, run
        return activity

    def sample(self, record: Record) -> Sample:
        """Read a child's record. Raises ValueError if it makes no sense."""
        run, guesses = record["pool"]["run"], record["pool"]["guesses"]
        if len(guesses) not in (0, len(self.measures)):
            raise ValueError("the guesses are of another experiment")
        guesses = [check_number("guess", guess, 0, self.highest_guess) for guess in guesses]
        sample = Sample(run, guesses, tallies_in(record, len(self.measures)), record)
        if sample.tallies:
            self._check(sample)
        return sample

    def error_bar(self, samples: Sequence[Sample], measure: int) -> tuple[float, float] | None:
        """The ends of the bar on the total of some samples, none empty; None if it is too soon."""
        latest = [sample.tallies[-1] for sample in samples]
        hits = sum(tally.totals[measure] for tally in latest) // 100
        estimate = Estimate.of(hits, sum(tally.size for tally in latest))
        return 100 * estimate.low, 100 * estimate.high

    def _check(self, sample: Sample) -> None:
        for tally in sample.tallies:
            check_number("total", tally.totals[0], 0, 100 * tally.size)

    @abstractmethod
    def _experiment(self) -> Pooled:
        """The lesson's activity, set to this question."""


class DealQuestion(ClassQuestion):
    """What percentage of hands hold no seven?"""

    lesson, unit, shape = 12, "hands", PooledDeals.shape
    exact = (100 * float(no_seven()),)

    def heading(self, measure: int) -> Phrase:
        return say("Out of 100 hands, how many hold no seven?")

    def setting(self, measure: int) -> Phrase:
        return say("Each hand is 13 cards from a freshly shuffled deck of 52.")

    def _experiment(self) -> Pooled:
        return PooledDeals(seed=None)


class SeatQuestion(ClassQuestion):
    """What percentage of games does the first seat win?"""

    lesson, unit, shape = 13, "games", PooledLab.shape

    def __init__(
        self,
        name: str,
        experiment: LabExperiment,
        title: Phrase,
        heading: Phrase,
        setting: Phrase,
        seats_alike: bool = False,
    ) -> None:
        super().__init__(name, title)
        self.experiment, self._heading, self._setting = experiment, heading, setting
        self.fair_share = 100 / experiment.players
        self.exact = (self.fair_share,) if seats_alike else None

    def heading(self, measure: int) -> Phrase:
        return self._heading

    def setting(self, measure: int) -> Phrase:
        return self._setting

    def _experiment(self) -> Pooled:
        return PooledLab(self.experiment)


class RuleQuestion(ClassQuestion):
    """How far does the house rule of this name move each measure?"""

    lesson, unit, shape = 16, "games", PooledWorkshop.shape
    measures, highest_guess = MEASURES, len(GUESSES) - 1

    def __init__(self, name: str) -> None:
        super().__init__(name, RULE_NAMES[name])
        # Random players never look at the score.
        self.exact = (0.0,) * len(MEASURES) if name == "pips" else None

    def heading(self, measure: int) -> Phrase:
        return _WHAT_HAPPENS[MEASURES[measure]].fill(rule=self.title)

    def setting(self, measure: int) -> Phrase:
        words = RULE_DESCRIPTIONS[self.name] + say(
            "Four computers play as many games with the rule as without it, at random. "
            "Each result is new − usual."
        )
        return words + say("It is in wins per 100 games.") if MEASURES[measure] == "lead" else words

    def error_bar(self, samples: Sequence[Sample], measure: int) -> tuple[float, float] | None:
        new, usual = Counter[int](), Counter[int]()
        for sample in samples:
            new.update(dict(sample.record["new"][MEASURES[measure]]))
            usual.update(dict(sample.record["usual"][MEASURES[measure]]))
        if new.total() < FEWEST_GAMES:
            return None
        change = Average.of(new).minus(Average.of(usual))
        return change.value - change.reach, change.value + change.reach

    def _check(self, sample: Sample) -> None:
        for pairs in (*sample.record["new"].values(), *sample.record["usual"].values()):
            if check_counts(dict(pairs).values()) != sample.tallies[-1].size:
                raise ValueError("the tallies are of different games")

    def _experiment(self) -> Pooled:
        return PooledWorkshop(self.name)


QUESTIONS: dict[str, ClassQuestion] = {
    question.name: question
    for question in (
        DealQuestion("no_seven", say("Hands with no seven")),
        SeatQuestion(
            "seat",
            EXPERIMENTS[0],
            title=say("A. Going first"),
            heading=say("Out of 100 games, how many does seat 1 win by going first?"),
            setting=say("Four computers play Fan Tan at random. Seat 1 always goes first."),
        ),
        SeatQuestion(
            "opener",
            EXPERIMENTS[1],
            title=say("B. The 7 of diamonds starts"),
            heading=say("Out of 100 games, how many does seat 1 win if the 7 of diamonds starts?"),
            setting=say(
                "Four computers play Fan Tan at random. Whoever holds the 7 of diamonds goes first."
            ),
            seats_alike=True,
        ),
        SeatQuestion(
            "extra",
            EXPERIMENTS[2],
            title=say("C. One extra card"),
            heading=say("Out of 100 games, how many does seat 1 win with an extra card?"),
            setting=say(
                "Five computers play at random, and the 7 of diamonds starts. "
                "Seats 1 and 2 hold 11 cards, and the others 10."
            ),
        ),
        *map(RuleQuestion, HOUSE_RULES),
    )
}


def find_question(name: str) -> ClassQuestion:
    """Raises ValueError, naming those that there are, if there is none of this name."""
    return QUESTIONS[check_choice("question", name, tuple(QUESTIONS))]
