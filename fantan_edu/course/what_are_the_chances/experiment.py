"""Guess, then deal, and watch the share of hands with no seven settle."""

from fractions import Fraction
from random import Random

from fantan_edu.art.colours import paint
from fantan_edu.course.what_are_the_chances.writing import percent
from fantan_edu.engine import Hand, Rules
from fantan_edu.engine.chance import fresh_seed, shuffled
from fantan_edu.engine.rules import MAX_SEED, check_number
from fantan_edu.practice.number_pad import NumberPad
from fantan_edu.stage.actions import Action, Command, Named, Option
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.stage.stage import Box, Stage, row_of
from fantan_edu.tutor.phrases import say

MOST_HANDS = 20_000
_BATCHES = (1, 10, 100, 1000)
_POINTS = 280  # on the line, however many hands there are
_PLOT = Box(66, 112, 540, 250)
_DECK = Rules().deck(4)


def deal_hand(rng: Random, size: int = 13) -> Hand:
    """The top cards of a freshly shuffled deck."""
    return Hand(shuffled(rng, _DECK)[:size])


class DealExperiment(Activity):
    """Nothing can be dealt until there is a guess to compare it with."""

    tone = "slate"
    faces = "standard"

    def __init__(self, seed: int | None = None) -> None:
        seed = fresh_seed() if seed is None else check_number("seed", seed, 0, MAX_SEED)
        self._rng = Random(seed)

    def begin(self) -> None:
        self.guess: int | None = None
        self.pad = NumberPad()
        self._clear()
        self.say(say("chances.guess_prompt"))

    def scene(self) -> Scene:
        stage = self.new_stage()
        if self.guess is None:
            return self._guessing(stage)
        for index, box in enumerate(row_of(13, 12, 57, 74, 5)):
            card = self.hand[index] if self.hand else None
            stage.card(Option("held", index), card, box, chosen=bool(card and card.rank == 7))
        self._draw_plot(stage, self.guess)
        for index, batch in enumerate(_BATCHES):
            room = len(self.tally) + batch <= MOST_HANDS
            box, words = Box(640, 170 + 56 * index, 170, 50), say("chances.deal_batch", count=batch)
            action, effect = Option("deal", batch), "" if room else "faint"
            stage.button(action, box, words, tap=room, repeatable=True, effect=effect)
        if self.tally:
            share = percent(Fraction(self.tally[-1], len(self.tally)))
            stage.text(share, Box(640, 98, 170, 40), 32, ink="gold")
            stage.text(say("chances.no_seven"), Box(640, 138, 170, 24), 16, ink="soft")
        controls = [
            Control(Command.NEW_GUESS, "back", say("chances.new_guess")),
            Control(Command.CLEAR, "again", say("chances.new_run"), bool(self.tally)),
        ]
        return Scene(stage, controls)

    def tap(self, action: Action) -> None:
        match action:
            case Command.NEW_GUESS:
                self.begin()
            case Command.CLEAR:
                self._clear()
                self.say(say("chances.run_again"))
            case Option("deal", batch):
                self._deal(batch)
            case Named("pad", key) if (number := self.pad.press(key)) is not None:
                self.guess = number if number <= 100 else None
                self.say(say("chances.guess_too_big" if self.guess is None else "chances.now_deal"))

    def _clear(self) -> None:
        self.hand = Hand()
        self.tally: list[int] = []  # after each deal, how many hands have had no seven

    def _deal(self, batch: int) -> None:
        missed = self.tally[-1] if self.tally else 0
        for _ in range(batch):
            self.hand = deal_hand(self._rng)
            if all(card.rank != 7 for card in self.hand):
                missed += 1
            self.tally.append(missed)
        words = say("chances.so_far", count=missed, hands=len(self.tally))
        self.say(words + say("chances.run_full") if len(self.tally) == MOST_HANDS else words)

    def _guessing(self, stage: Stage) -> Scene:
        typed = int(self.pad.typed or 0)
        for index in range(100):
            box = Box(60 + index % 20 * 25, 120 + index // 20 * 34, 21, 29)
            stage.panel(box, "gold" if index < typed else "well", edge="line", radius=4)
        stage.text(say("chances.hundred_hands"), Box(60, 50, 496, 56), 22)
        self.pad.draw(stage, 600, 43)
        return Scene(stage)

    def _draw_plot(self, stage: Stage, guess: int) -> None:
        plot, hands = _PLOT, len(self.tally)
        across = max(hands, 10)

        def height(share: float) -> float:
            return plot.bottom - share * plot.h

        stage.panel(plot.inset(-6), radius=6)
        for mark in range(0, 101, 20):
            label = Box(2, height(mark / 100) - 10, 54, 20)
            stage.text(f"{mark}%", label, 14, ink="soft", align="right")
        rules = "".join(f"M{plot.x} {height(tenth / 10):.1f}h{plot.w}" for tenth in range(11))
        counts = [*range(1, hands, hands // _POINTS + 1), hands] if hands else []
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
        stage.drawing(body, plot.inset(-6), say("chances.plot_label"))
        tag = Box(plot.right - 250, height(guess / 100) + (4 if guess > 85 else -24), 240, 20)
        stage.text(say("chances.your_guess", guess=guess), tag, 15, ink="sky", align="right")
        foot = Box(plot.x, plot.bottom + 9, plot.w, 22)
        stage.text(0, foot, 14, ink="soft", align="left")
        stage.text(say("chances.hands_dealt"), foot, 14, ink="soft")
        stage.text(across, foot, 14, ink="soft", align="right")
