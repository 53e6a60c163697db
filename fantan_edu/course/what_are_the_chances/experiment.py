"""Guess, then deal, and watch the share of hands with no seven settle."""

from fractions import Fraction
from itertools import accumulate, pairwise
from random import Random

from fantan_edu.art.colours import paint
from fantan_edu.course.what_are_the_chances.guessing import draw_guess
from fantan_edu.course.what_are_the_chances.writing import percent
from fantan_edu.engine import Hand, Rules, cards
from fantan_edu.engine.chance import between, fresh_seed, shuffled
from fantan_edu.engine.rules import check_number
from fantan_edu.practice import number_pad
from fantan_edu.practice.experiment import Experiment
from fantan_edu.records.formats import Record, Shape
from fantan_edu.records.store import unique_id
from fantan_edu.stage.actions import Action, Command, Named, Option
from fantan_edu.stage.activity import Control, Scene
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import Phrase, say, say_plural

MOST_HANDS = 20_000
_BATCHES = (1, 10, 100, 1000)
_FEWEST_HANDS = 100  # The guess is out of 100 hands, so a fair test of it deals that many.
_MOST_POINTS = 280  # The graph's line has no more, however many hands there are.
_DECK = Rules().deck(4)
_SHAPE: Shape = {"guess": int | None, "hands": str, "hand": str, "run": str}


def deal_hand(rng: Random, size: int = 13) -> Hand:
    """The top cards of a freshly shuffled deck."""
    return Hand(shuffled(rng, _DECK)[:size])


class DealExperiment(Experiment):
    """Nothing can be dealt until there is a guess to compare it with."""

    shape = _SHAPE
    full_words = say("This run is full. Try a new one.")
    guess: int | None
    tally: list[int]  # after each deal, how many hands have had no seven

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._rng = Random(fresh_seed() if self.asked_seed is None else self.asked_seed)

    def record(self) -> Record:
        """`hands` has a 1 for each hand with no seven, and a 0 for each of the others."""
        hands = "".join(str(after - before) for before, after in pairwise([0, *self.tally]))
        hand = " ".join(map(str, self.hand))
        return {"guess": self.guess, "hands": hands, "hand": hand, "run": self._run}

    def restore(self, record: Record) -> None:
        self.begin_afresh()
        self._run = record["run"]
        if record["guess"] is None:
            return
        self.guess = check_number("guess", record["guess"], 0, 100)
        self.tally = [*accumulate(int(digit, 2) for digit in record["hands"][:MOST_HANDS])]
        self.hand = cards(record["hand"]) if self.tally else Hand()
        check_number("cards", len(self.hand), 13 * bool(self.tally), 13)
        # Even from a given seed, the next hands must not be the first ones over again.
        self._rng = Random(between(self._rng, 0, 10**12) + len(self.tally))
        self.say(
            self._so_far()
            if self.tally
            else say("Now test your guess. Deal one hand at a time at first.")
        )

    def begin_afresh(self) -> None:
        self.guess = None
        self.pad = number_pad.NumberPad()
        self._clear()
        self.say(
            say(
                "You are dealt 13 cards, 100 times. Guess: "
                "how many of those hands will hold no seven?"
            )
        )

    @property
    def closing_words(self) -> Phrase | None:
        if self.untouched or self.guess is None or len(self.tally) < _FEWEST_HANDS:
            return None
        return self._comparison()

    def scene(self) -> Scene:
        stage = self.new_stage()
        if self.guess is None:
            draw_guess(stage, self.pad, say("100 hands. How many with no seven?"))
            return Scene(stage)
        hand, rest = stage.box.inset(6).split_down(stage.pick(84, 128), None, gap=6)
        if stage.tall:
            share, graph, buttons = rest.split_down(44, None, 58, gap=4)
        else:
            graph, side = rest.split_across(None, 174, gap=20)
            share, buttons = side.split_down(66, None, gap=6)
        for index, box in enumerate(hand.grid(13, w=57, h=74, gap=5)):
            card = self.hand[index] if self.hand else None
            stage.card(Option("held", index), card, box, chosen=bool(card and card.rank == 7))
        self._draw_graph(stage, graph, self.guess)
        self._draw_deal_buttons(stage, buttons)
        if self.tally:
            number, label = stage.pick(share.split_down(None, 24), share.split_across(None, None))
            stage.text(self._share(), number, 32, ink="gold", align=stage.pick("center", "right"))
            stage.text(say("No seven"), label, 16, ink="soft")
        controls = [
            Control(Command.NEW_GUESS, "back", say("New guess")),
            # Translators: A button that throws away the hands dealt so far, to begin a new sample.
            Control(Command.CLEAR, "again", say("New run"), bool(self.tally)),
        ]
        return Scene(stage, controls)

    def tap(self, action: Action) -> None:
        match action:
            case Command.NEW_GUESS:
                self.begin_afresh()
            case Command.CLEAR:
                self._clear()
                self.say(
                    say(
                        "A new run. Will the line take the same route? "
                        "Will it end in the same place?"
                    )
                )
            case Option("deal", batch):
                self._deal(batch)
            case Named("pad", key) if (number := self.pad.press(key)) is not None:
                self.guess = number if number <= 100 else None
                self.say(
                    say("There are only 100 hands. Guess a number from 0 to 100.")
                    if self.guess is None
                    else say("Now test your guess. Deal one hand at a time at first.")
                )
        self.keep()

    def _clear(self) -> None:
        self.hand, self._run = Hand(), unique_id()
        self.tally = []

    def _share(self) -> Phrase:
        """The percentage of the hands so far that have had no seven."""
        return percent(Fraction(self.tally[-1], len(self.tally)))

    def _deal(self, batch: int) -> None:
        missed = self.tally[-1] if self.tally else 0
        for _ in range(batch):
            self.hand = deal_hand(self._rng)
            if all(card.rank != 7 for card in self.hand):
                missed += 1
            self.tally.append(missed)
        self.say(self._so_far())
        self.note_result(self._comparison(), settings=self._run)

    def _so_far(self) -> Phrase:
        words = say_plural(
            "No seven in {number} of {count} hand so far.",
            "No seven in {number} of {count} hands so far.",
            number=self.tally[-1],
            count=len(self.tally),
        )
        return words + self.full_words if len(self.tally) == MOST_HANDS else words

    def _comparison(self) -> Phrase:
        # Translators: {share} is a percentage with its sign, such as "30.4%".
        return say_plural(
            "You guessed {guess}%. In {count} hand, {share} had no seven.",
            "You guessed {guess}%. In {count} hands, {share} had no seven.",
            guess=self.guess,
            count=len(self.tally),
            share=self._share(),
        )

    def _draw_deal_buttons(self, stage: Stage, region: Box) -> None:
        split = stage.pick(region.split_down, region.split_across)
        for batch, box in zip(_BATCHES, split(*[None] * len(_BATCHES), gap=6), strict=True):
            allowed = len(self.tally) + batch <= MOST_HANDS
            stage.button(
                Option("deal", batch),
                box,
                # Translators: A button that deals {count} hands.
                say("Deal {count}", count=batch),
                size=stage.pick(20, 15),
                tap=allowed,
                repeatable=True,
                effect="" if allowed else "faint",
            )

    def _draw_graph(self, stage: Stage, region: Box, guess: int) -> None:
        """The share of hands with no seven after each deal, and the guess as a dashed line."""
        scale, right = region.split_across(46, None, gap=4)
        panel, foot = right.split_down(None, 22, gap=2)
        plot, foot, hands = panel.inset(6), foot.inset(6, 0), len(self.tally)
        across = max(hands, 10)

        def height(share: float) -> float:
            return plot.bottom - share * plot.h

        stage.panel(panel, radius=6)
        for mark in range(0, 101, 20):
            label = scale._replace(y=height(mark / 100) - 10, h=20)
            stage.text(f"{mark}%", label, 14, ink="soft", align="right")
        rules = "".join(f"M{plot.x} {height(tenth / 10):.1f}h{plot.w}" for tenth in range(11))
        counts = [*range(1, hands, hands // _MOST_POINTS + 1), hands] if hands else []
        points = [(plot.x + n / across * plot.w, height(self.tally[n - 1] / n)) for n in counts]
        line = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        body = (
            f'<path d="{rules}" stroke="{paint("line")}" opacity=".4"/>'
            f'<path d="M{plot.x} {height(guess / 100):.1f}h{plot.w}" stroke="{paint("sky")}" '
            'stroke-width="2" stroke-dasharray="8 6"/>'
            f'<polyline points="{line}" fill="none" stroke="{paint("gold")}" stroke-width="3" '
            'stroke-linejoin="round"/>'
        )
        for x, y in points if hands <= 30 else points[-1:]:
            body += f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4.5" fill="{paint("gold")}"/>'
        stage.drawing(
            body, panel, say("A graph of the share of hands with no seven, as more hands are dealt")
        )
        tag = plot.inset(10)._replace(y=height(guess / 100) + (4 if guess > 85 else -24), h=20)
        stage.text(say("Your guess: {guess}%", guess=guess), tag, 15, ink="sky", align="right")
        stage.text(0, foot, 14, ink="soft", align="left")
        # Translators: The name of a graph's axis.
        stage.text(say("hands dealt"), foot, 14, ink="soft")
        stage.text(across, foot, 14, ink="soft", align="right")
