"""What the projector shows of a class's experiment, in one language."""

from collections.abc import Sequence
from statistics import median

from fantan_edu.analysis.long_run import LONG_RUN
from fantan_edu.course.class_questions import RuleQuestion, Sample
from fantan_edu.course.invent_a_rule.experiment import Average
from fantan_edu.course.invent_a_rule.names import CHANGE_NAMES
from fantan_edu.course.invent_a_rule.workshop import GUESSES
from fantan_edu.practice.pooled import FIRST_FEW
from fantan_edu.tutor.numerals import decimal, games_counted, grouped, span
from fantan_edu.tutor.phrases import Translator, say, say_plural
from fantan_edu.web.live import pool_chart
from fantan_edu.web.live.pool import PoolRun
from fantan_edu.web.live.pool_chart import Axis, SizeAxis
from fantan_edu.web.live.pool_results import add_up
from fantan_edu.web.pages.render import render

_FIRST = {
    "hands": say_plural("First {count} hand", "First {count} hands"),
    "games": say_plural("First {count} game", "First {count} games"),
}
_TOTAL = {
    # Translators: {size} is the count, written with its separators.
    "hands": say_plural("The class: {size} hand", "The class: {size} hands"),
    # Translators: {size} is the count, written with its separators.
    "games": say_plural("The class: {size} game", "The class: {size} games"),
}


class PoolView:
    """What the projector shows of a class's experiment.

    It holds only what the run is `showing`, so nothing else can reach the page or its scale.

    `answers` has the true value of each measure, or is None while they are being worked out.
    """

    def __init__(
        self,
        run: PoolRun,
        samples: Sequence[Sample],
        answers: Sequence[float] | None,
        language: str,
    ) -> None:
        self.run, self.question, self.translator = run, run.question, Translator(language)
        self.is_difference = isinstance(self.question, RuleQuestion)
        guesses = sorted(sample.guesses[run.measure] for sample in samples if sample.guesses)
        self.guessed = len(guesses)
        self.guesses = guesses if run.shows("guesses") else []
        self.results = add_up(self.question, samples, run.measure) if run.shows("results") else None
        self.answer = answers[run.measure] if answers and run.shows("answer") else None
        # The first few swing so widely that the line starts after them.
        running = self.results.running if self.results else []
        self.line = [point for point in running if point.size >= FIRST_FEW] or running[-1:]
        self.sizes = SizeAxis.up_to(self.line[-1].size if self.line else 1)
        self.axis = self._axis()

    def html(self, present: int) -> str:
        """The chart; or until there is one, how many of the children `present` have guessed."""
        return render("live/pool_chart.html", view=self, chart=pool_chart, present=present)

    def number(self, value: float, places: int = 0) -> str:
        """A share as a percentage, or a difference with its sign."""
        if not self.is_difference:
            return self.translator(say("{number}%", number=decimal(value, places)))
        return self.translator(decimal(value, places, "+")) if round(value, places) else "0"

    def count(self, number: int) -> str:
        return self.translator(grouped(number))

    def spread(self, values: Sequence[float]) -> str:
        """From the lowest of some sorted numbers to the highest."""
        places = int(self.is_difference)
        return self._range(self.number(values[0], places), self.number(values[-1], places))

    @property
    def guesses_title(self) -> str:
        return self.translator(say_plural("{count} guess", "{count} guesses", count=self.guessed))

    @property
    def wholes_title(self) -> str:
        assert self.results
        return self.translator(
            say_plural(
                "{count} whole sample", "{count} whole samples", count=len(self.results.wholes)
            )
        )

    @property
    def first_title(self) -> str:
        return self.translator(_FIRST[self.question.unit].fill(count=FIRST_FEW))

    @property
    def middle_guess(self) -> str:
        middle = median(self.guesses)
        return self.translator(
            say("Median: {value}", value=self.number(middle, places=int(middle % 1 > 0)))
        )

    @property
    def choices(self) -> list[tuple[str, int]]:
        """For a difference: each thing that could be guessed, and how many guessed it."""
        names = (self.translator(CHANGE_NAMES[guess]) for guess in GUESSES)
        return [(name, self.guesses.count(at)) for at, name in enumerate(names)]

    @property
    def sample_sizes(self) -> str:
        assert self.results
        least, most = self.results.sizes[0], self.results.sizes[-1]
        sizes = self._range(self.count(least), self.count(most))
        # Translators: How large the children's samples are, such as "10 to 200".
        return self.translator(say("Size: {sizes}", sizes=sizes))

    @property
    def total_size(self) -> str:
        assert self.results
        size = self.results.total.size
        return self.translator(_TOTAL[self.question.unit].fill(size=self.count(size), count=size))

    @property
    def total_value(self) -> str:
        assert self.results
        return self.number(self.results.total.value, self._places)

    @property
    def verdict(self) -> str:
        """For a difference, what its error bar allows the class to say."""
        if not (self.is_difference and self.results and self.results.error_bar):
            return ""
        value, (_, high) = self.results.total.value, self.results.error_bar
        return self.translator(CHANGE_NAMES[Average(value, high - value).verdict])

    @property
    def answer_words(self) -> str:
        if self.answer is None:
            return self.translator(say("Working it out…")) if self.run.shows("answer") else ""
        value = self.number(self.answer, 1)
        if self.question.exact:
            # Translators: The exact answer, found by calculating and not by trying.
            return self.translator(say("Worked out: {value}", value=value))
        return self.translator(
            # Translators: {games} is the count, and {value} is what so many games came to.
            say_plural(
                "{games} game: {value}",
                "{games} games: {value}",
                value=value,
                **games_counted(LONG_RUN),
            )
        )

    @property
    def fair_words(self) -> str:
        """For a seat's wins, the line that the results are to be compared with."""
        fair = self.question.fair_share
        return (
            self.translator(say("Fair share: {value}", value=self.number(fair)))
            if fair and self.results
            else ""
        )

    @property
    def description(self) -> str:
        """The whole chart in sentences, for a screen reader."""
        parts = [self.guesses_title]
        if self.is_difference:
            parts += [f"{name}: {count}" for name, count in self.choices]
        elif self.guesses:
            parts += [self.spread(self.guesses), self.middle_guess]
        if results := self.results:
            if results.firsts:
                parts.append(f"{self.first_title}: {self.spread(results.firsts)}")
            parts.append(f"{self.wholes_title}: {self.spread(results.wholes)}")
            parts.append(self.sample_sizes)
            parts.append(f"{self.total_size}: {self.total_value}")
            if results.error_bar:
                ends = (self.number(end, self._places) for end in results.error_bar)
                # Translators: {ends} is a range, such as "28% to 32%".
                parts.append(self.translator(say("Error bar: {ends}", ends=self._range(*ends))))
        return (
            ". ".join(filter(None, [*parts, self.verdict, self.fair_words, self.answer_words]))
            + "."
        )

    @property
    def _places(self) -> int:
        """A difference in turns or passes is small, and so has one more."""
        return 2 if self.is_difference and self.question.measures[self.run.measure] != "lead" else 1

    def _range(self, low: str, high: str) -> str:
        return low if low == high else self.translator(span(low, high))

    def _axis(self) -> Axis:
        values = [point.value for point in self.line]
        values += [] if self.answer is None else [self.answer]
        if results := self.results:
            values += [*results.firsts, *results.wholes, *(results.error_bar or ())]
        if self.is_difference:
            return Axis.for_differences(values)
        return Axis.for_shares([*values, *self.guesses])
