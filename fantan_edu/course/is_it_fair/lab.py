"""Play real games at random, and watch the error bars shrink."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from fantan_edu.course.is_it_fair.play_buttons import draw_play_buttons
from fantan_edu.course.is_it_fair.share_bars import draw_shares, share_in_words
from fantan_edu.engine import Game, Rules
from fantan_edu.engine.chance import fresh_seed
from fantan_edu.engine.rules import check_number
from fantan_edu.players import contests, easy
from fantan_edu.players.estimates import Estimate
from fantan_edu.players.playing import played_out
from fantan_edu.practice.experiment import Experiment, check_counts
from fantan_edu.records.formats import Record, Shape
from fantan_edu.stage.actions import Action, Command, Option
from fantan_edu.stage.activity import Control, Scene
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import Phrase, say, say_plural

_FEWEST_GAMES = 100  # A smaller sample is a first look, and does not count as a result.
_MANY_ENDS = 4  # Hands with this many aces and kings, or more, share one bar.
_WIDE_STAGE_HEIGHT = 420
_SHAPE: Shape = {
    "seed": int,
    "shown": int,
    "samples": [{"seed": int, "outcomes": [(int, int, int)]}],
}

Outcomes = Iterable[tuple[int, int, int]]


class LabExperiment(NamedTuple):
    title: Phrase
    question: Phrase
    players: int
    rules: Rules
    by_ends: bool = False  # group the first seat's games by its aces and kings


_DIAMONDS = Rules(opening="diamonds")
# The second changes one thing in the first, and the last two each change one in the second.
EXPERIMENTS = (
    LabExperiment(
        say("A. The seat"),
        say("Seat 1 always goes first. Does the seat matter? Guess, then play some games."),
        4,
        Rules(),
    ),
    LabExperiment(
        say("B. The 7 of diamonds starts"),
        say("One change from A: whoever holds the 7 of diamonds starts. Does the seat matter now?"),
        4,
        _DIAMONDS,
    ),
    LabExperiment(
        say("C. One extra card"),
        say("One change from B: five players, so two get an extra card. Does one card matter?"),
        5,
        _DIAMONDS,
    ),
    LabExperiment(
        say("D. Aces and kings"),
        say("The same game as B, sorted by the aces and kings dealt to seat 1. Do they help?"),
        4,
        _DIAMONDS,
        by_ends=True,
    ),
)


class LabSample:
    """One experiment's games so far."""

    def __init__(self, experiment: LabExperiment, seed: int, outcomes: Outcomes = ()) -> None:
        """Each of the `outcomes` so far is a number of aces and kings, a winner and a count."""
        self.experiment, self.seed = experiment, seed
        self._outcomes = Counter({(ends, winner): count for ends, winner, count in outcomes})
        self.games = check_counts(self._outcomes.values())
        self._deals = contests.deals(experiment.players, experiment.rules, seed, self.games)
        self._sizes = Game.deal(experiment.players, experiment.rules, 0).hand_sizes

    def record(self) -> Record:
        outcomes = [[*outcome, count] for outcome, count in self._outcomes.items()]
        return {"seed": self.seed, "outcomes": outcomes}

    def play(self, games: int) -> None:
        """Add some games of random play."""
        for dealt, rng in islice(self._deals, games):
            ends = min(sum(card.rank in (1, 13) for card in dealt.hands[0]), _MANY_ENDS)
            winner = played_out(dealt, [easy] * dealt.players, rng).winner
            assert winner is not None
            self._outcomes[ends, winner] += 1
            self.games += 1

    def rows(self) -> list[tuple[Phrase, Estimate]]:
        """The bars of the chart."""
        seats, groups, outcomes = range(len(self._sizes)), range(_MANY_ENDS + 1), self._outcomes
        if self.experiment.by_ends:
            return [
                (
                    (
                        # Translators: It ends the list "0 aces or kings", "1 ace or king" and so
                        # on.
                        say("{count} or more")
                        if ends == _MANY_ENDS
                        else say_plural("{count} ace or king", "{count} aces or kings")
                    ).fill(count=ends),
                    Estimate.of(outcomes[ends, 0], sum(outcomes[ends, seat] for seat in seats)),
                )
                for ends in groups
            ]
        return [
            (
                say_plural(
                    "Seat {seat}: {count} card",
                    "Seat {seat}: {count} cards",
                    seat=seat + 1,
                    count=self._sizes[seat],
                ),
                Estimate.of(sum(outcomes[ends, seat] for ends in groups), self.games),
            )
            for seat in seats
        ]

    @property
    def shows_a_difference(self) -> bool:
        """Are there two bars whose error bars do not overlap?"""
        bars = [row for _, row in self.rows() if row.games]
        return any(one.beats(other) for one in bars for other in bars)


class Lab(Experiment):
    """Four experiments. A level opens at the first, the second or the third."""

    shape = _SHAPE
    batches: tuple[int, ...] = (10, 100, 1000)
    games_a_tick, tick_ms = 25, 20

    def __init__(self, level: int | None = None, seed: int | None = None) -> None:
        super().__init__(seed)
        self._first = None if level is None else check_number("level", level, 1, 3) - 1

    def begin(self) -> None:
        super().begin()
        if self._first is not None:
            self._open(self._first)

    def begin_afresh(self) -> None:
        self._seed = fresh_seed() if self.asked_seed is None else self.asked_seed
        self._samples = [self._fresh(experiment) for experiment in EXPERIMENTS]
        self._open(0)

    def record(self) -> Record:
        samples = [sample.record() for sample in self._samples]
        return {"seed": self._seed, "shown": self._shown, "samples": samples}

    def restore(self, record: Record) -> None:
        stored = zip(EXPERIMENTS, record["samples"], strict=True)
        self._samples = [LabSample(experiment, **sample) for experiment, sample in stored]
        self._seed = record["seed"]
        self._open(check_number("shown", record["shown"], 0, len(EXPERIMENTS) - 1))

    @property
    def sample(self) -> LabSample:
        return self._samples[self._shown]

    @property
    def closing_words(self) -> Phrase | None:
        sample = self.sample
        if self.untouched or self._to_play or sample.games < _FEWEST_GAMES:
            return None
        if sample.shows_a_difference:
            return say_plural(
                "After {count} game, some error bars do not overlap: that difference looks real.",
                "After {count} games, some error bars do not overlap: that difference looks real.",
                count=sample.games,
            )
        return say_plural(
            "After {count} game, the error bars all overlap: any difference could be luck.",
            "After {count} games, the error bars all overlap: any difference could be luck.",
            count=sample.games,
        )

    def scene(self) -> Scene:
        stage = self.new_stage(None if self.translator.tall else _WIDE_STAGE_HEIGHT)
        sample, idle = self.sample, not self._to_play
        tabs, heading, chart, buttons = stage.box.inset(6).split_down(
            stage.pick(56, 102), stage.pick(28, 40), None, 56, gap=6
        )
        self._draw_top(stage, tabs)
        fair = 1 / sample.experiment.players
        words = say(
            "Random play. Games so far: {games}. Dashed line: the fair share, {fair}%.",
            games=sample.games,
            fair=round(100 * fair),
        )
        stage.text(words, heading, stage.pick(16, 14), ink="soft")
        draw_shares(stage, chart, sample.rows(), fair)
        draw_play_buttons(stage, buttons, self.batches, enabled=idle)
        controls = [
            Control(Command.STOP, "stop", say("Stop"), not idle, primary=not idle),
            Control(Command.CLEAR, "again", say("New sample"), idle and sample.games > 0),
        ]
        return Scene(stage, controls, tick=None if idle else self.tick_ms)

    def tap(self, action: Action) -> None:
        match action:
            case Option("experiment", index):
                self._open(index)
            case Option("play", games):
                self._to_play = games
            case Command.CLEAR:
                self._samples[self._shown] = self._fresh(self.sample.experiment)
                self._open(self._shown)
            case Command.STOP:
                self._report()
        self.keep()

    def tick(self) -> None:
        games = min(self._to_play, self.games_a_tick)
        self.sample.play(games)
        self._to_play -= games
        if not self._to_play:
            self._report()
            self.keep()

    def _draw_top(self, stage: Stage, region: Box) -> None:
        """A tab for each experiment."""
        width, height = stage.pick((196, 54), (171, 48))
        for index, box in enumerate(region.grid(len(EXPERIMENTS), width, height, gap=6)):
            title, chosen = EXPERIMENTS[index].title, index == self._shown
            stage.tab(Option("experiment", index), box, title, chosen, size=stage.pick(16, 15))

    def _fresh(self, experiment: LabExperiment) -> LabSample:
        self._seed += 1
        return LabSample(experiment, self._seed)

    def _open(self, index: int) -> None:
        self._shown, self._to_play = index, 0
        self.say(self.sample.experiment.question)

    def _report(self) -> None:
        self._to_play = 0
        self.say(
            say(
                "Some error bars do not overlap, so that difference looks real. "
                "Does a new sample agree?"
            )
            if self.sample.shows_a_difference
            else say(
                "The error bars all overlap, so we cannot tell these apart. "
                "What would more games do?"
            )
        )
        if self.sample.games:
            # Translators: A heading in her journal. {title} names an experiment, a strategy or a
            # rule.
            title = say_plural(
                "{title}, {count} game",
                "{title}, {count} games",
                title=self.sample.experiment.title,
                count=self.sample.games,
            )
            figures = [share_in_words(name, row) for name, row in self.sample.rows() if row.games]
            self.note_result(title, *figures, settings=f"{self._shown} {self.sample.seed}")
