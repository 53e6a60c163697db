"""Seeded, simulated children, who work through the real screens day after day."""

from collections import defaultdict
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from random import Random
from unittest.mock import patch

from fantan_edu.course.next_step import STEPS, next_step, step_standing
from fantan_edu.course.skills import skill_standings
from fantan_edu.practice.odds import Snapshot
from fantan_edu.practice.task import Wrong
from fantan_edu.progress.judge import Status
from fantan_edu.progress.page import Page
from fantan_edu.records.store import MemoryStore
from fantan_edu.stage.actions import Number
from fantan_edu.tutor.ladder import Rung
from tests.support.learner import Learner
from tests.support.records import findings_of
from tests.support.trail import Walker, play_openly

PRACTICES = list(dict.fromkeys(step.activity for step in STEPS if step.level))
_MOST_MOVES = 3000


class Child:
    """A child who is always right. The others differ in `move`."""

    def __init__(self, seed=0, name="Fox", store=None):
        self.name, self.store, self.rng = name, store or MemoryStore(), Random(seed)
        self._time = datetime(2025, 9, 1, 9, tzinfo=UTC)

    def move(self, screen):
        """Make one tap, or a few, on the problem that is waiting."""
        screen.tap(screen.next_tap())

    def answer_probe(self, screen):
        screen.tap(self.rng.choice(screen.targets))

    def sit(self, activity, level=None, problems=4, seed=None):
        """Open an activity on a new page, pick the level, and work at some problems."""
        with self.at_school():
            screen = self.open(activity, seed)
            if activity == "think_ahead.book":
                screen.tap(f"puzzle:{self.rng.randint(1, 30)}")
            else:
                screen.as_grown_up(f"!level:{level}").tap("!start")
            for _ in range(problems):
                self.work(screen).tap("!next")
        return self

    def open(self, activity, seed=None):
        page = Page(self.store)
        page.choose(self.name)
        return Learner(activity, seed=seed, page=page)

    def work(self, screen):
        """Finish the problem on show."""
        if "!again" in screen.targets:
            screen.tap("!again")
        if "!skip" in screen.controls:
            screen.tap("!skip")
        for _ in range(_MOST_MOVES):
            if screen.wait().activity.problem.finished:
                return screen
            if screen.task.help.probing:
                self.answer_probe(screen)
            else:
                self.move(screen)
        raise AssertionError(f"{screen.activity.name} is never finished")

    def do_next_step(self, problems=4):
        """Do what the report advises, and give that advice."""
        advice = next_step(self.findings)
        if advice.level:
            self.sit(advice.activity, advice.level, problems)
        else:
            with self.at_school():
                play_openly(self.open(advice.activity))
        return advice

    def open_today(self, age=12, knows_up_to=0):
        """Open Today from the front page, and see through any first visit."""
        screen = Walker(page=Page(self.store), tab="").tap(f"who:{self.name.lower()}")
        screen.first_visit(age, knows_up_to)
        return screen

    def start_at(self, lesson, age=12):
        """Have a grown-up choose her lesson."""
        with self.at_school():
            self.open_today(age).as_grown_up(f"!place:{lesson}")
        return self

    def sleep(self, days=1):
        self._time += timedelta(days=days)
        return self

    def grow_into(self, kind, **options):
        """The same child, with the same record, behaving in another way."""
        later = kind(seed=self.rng.random(), name=self.name, store=self.store, **options)
        later._time = self._time
        return later

    @contextmanager
    def at_school(self):
        """Give the screens her clock, and seeds that the next run will repeat."""
        with (
            patch("fantan_edu.progress.page.datetime", self),
            patch("fantan_edu.table.table.fresh_seed", lambda _digits: self.rng.randrange(9999)),
            patch("fantan_edu.practice.practice.fresh_seed", lambda: self.rng.randrange(10**6)),
        ):
            yield

    def now(self, _zone):
        self._time += timedelta(milliseconds=100)
        return self._time

    @property
    def findings(self):
        return findings_of(self.store, self.name)

    @property
    def slips(self):
        return {pattern.slip for pattern in self.findings.slips}

    @property
    def secure_steps(self):
        findings = self.findings
        standings = {step: step_standing(findings, step) for step in STEPS if step.level}
        return {s for s, found in standings.items() if found and found.status is Status.SECURE}

    @property
    def secure_in_anything(self):
        skills = skill_standings(self.findings).values()
        return bool(self.secure_steps) or any(found.status is Status.SECURE for found in skills)

    def status(self, activity):
        """Her standing at the first step with this activity; None if nothing counts yet."""
        step = next(step for step in STEPS if step.activity == activity)
        standing = step_standing(self.findings, step)
        return standing and standing.status


class Tapper(Child):
    """Taps anything on the stage, until the hand points at the answer."""

    gives_in_at = Rung.ANSWER

    def move(self, screen):
        if screen.task.help.rung >= self.gives_in_at:
            super().move(screen)
        else:
            screen.tap(self.rng.choice(screen.targets))


class Guesser(Tapper):
    """Taps anything until a step's first wrong answer. That is a tapper's evidence, made sooner."""

    gives_in_at = Rung.QUESTION


class Careless(Child):
    """Knows it all, but gives any answer at all at one step in twenty."""

    def __init__(self, **options):
        super().__init__(**options)
        self._step = None

    def move(self, screen):
        problem = screen.activity.problem
        fresh, self._step = self._step != (problem, problem.steps), (problem, problem.steps)
        guessing = fresh and self.rng.random() < self.share_guessed(screen)
        if guessing and (trials := list(Snapshot(screen.task).trials())):
            give(screen, self.rng.choice(trials).taps)
        else:
            super().move(screen)

    def share_guessed(self, _screen):
        return 1 / 20


class Slow(Careless):
    """Guesses at most steps of a new activity, and at fewer with each problem there."""

    def __init__(self, **options):
        super().__init__(**options)
        self._met = defaultdict(set)

    def share_guessed(self, screen):
        met = self._met[screen.activity.name]
        met.add(screen.activity.problem)
        return 0.8 ** len(met)


class HintCopier(Child):
    """Presses Hint until the hand points."""

    def move(self, screen):
        screen.tap(screen.next_tap() if "hand" in screen.items else "!hint")


class Watcher(Child):
    """Presses Show me, or Solution and then Again, before each problem, and then gets it right."""

    def move(self, screen):
        if screen.activity.problem.watched:
            super().move(screen)
        elif "!solution" in screen.controls:
            screen.tap("!solution").wait().tap("!restart")
        else:
            screen.tap("!demo").wait()


class Slipper(Child):
    """Makes one slip at this share of the steps that allow it, and is otherwise right."""

    def __init__(self, slip, share=0.6, **options):
        super().__init__(**options)
        self.slip, self.share, self.slips_made = slip, share, 0
        self._step, self._tempted = None, False

    def move(self, screen):
        problem = screen.activity.problem
        if self._step != (problem, problem.steps):
            self._step, self._tempted = (problem, problem.steps), self.rng.random() < self.share
        trials = Snapshot(screen.task).trials() if self._tempted else ()
        if showing := [trial for trial in trials if self.slip in slips_in(trial.verdict)]:
            self._tempted = False
            self.slips_made += 1
            give(screen, self.rng.choice(showing).taps)
        else:
            super().move(screen)

    def answer_probe(self, screen):
        slips = [choice.ladder.slip for choice in screen.task.help.ladder.choices]
        screen.tap(f"probe:{slips.index(self.slip)}")


class SlipsOnce(Slipper):
    """Makes one slip once in each problem that allows it, and no other error."""

    def __init__(self, slip, **options):
        super().__init__(slip, share=1, **options)

    def move(self, screen):
        (Child if screen.activity.problem.slipped else Slipper).move(self, screen)


def slips_in(verdict):
    """The slips that an answer shows, or that the question which follows it could."""
    if not isinstance(verdict, Wrong):
        return set()
    return {verdict.ladder.slip, *(choice.ladder.slip for choice in verdict.ladder.choices)}


def give(screen, taps):
    """Give an answer on the screen, typing a number if it takes the pad."""
    for tap in taps:
        if isinstance(tap, Number) and str(tap) not in screen.targets:
            while (key := screen.task.pad.next_key(tap.value)).name != "enter":
                screen.tap(key)
            screen.tap(key)
        else:
            screen.tap(tap)
