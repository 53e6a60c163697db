"""Three kinds of evidence that a game may be unfair, each judged in a few steps."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property
from random import Random

from fantan_edu.art.colours import Colour, paint
from fantan_edu.course.is_it_fair.share_bars import draw_dashes, draw_error_bar
from fantan_edu.engine.chance import between, pick
from fantan_edu.players.estimates import Estimate
from fantan_edu.practice.quiz import Mistakes, Question
from fantan_edu.stage.actions import Number
from fantan_edu.stage.stage import Box, Stage, row_of
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, say

LINE_Y = 272
_TICKS = 17
_MOST_IN_A_COLUMN = 11


class LuckCase(ABC):
    """`result` is the one to judge, and `fair` is what a fair game gives in the long run."""

    players: int
    games: int
    fair: int
    result: int
    real: bool  # is the difference more than luck?
    steps: dict[str, Question]
    line = range(_TICKS)
    uses_pad = False
    unit = ""

    def __init__(self) -> None:
        self.steps = {}

    @cached_property
    def ticks(self) -> dict[int, Box]:
        """Where each number of the line is."""
        width, gap, centre = (32, 3, 304) if self.uses_pad else (47, 1, 410)
        return dict(zip(self.line, row_of(_TICKS, LINE_Y, width, 47, gap, centre), strict=True))

    @abstractmethod
    def draw(self, stage: Stage, answered: Collection[str], clue: str) -> None:
        """Everything above the line. `clue` names the step whose helping picture is wanted."""

    def _ask(self, name: str, answer: int, **values: object) -> None:
        """Add a step that is answered with a number."""
        parts = ("prompt", "ask", "picture", "answer", "right")
        prompt, ask, picture, told, praise = self._words(name, parts, answer=answer, **values)
        ladder = Ladder(ask, picture, told)
        evidence = f"{name.replace('_', ' ')}: gave {{}} for {answer}"
        self.steps[name] = Question(prompt, Number(answer), praise, ladder, evidence)

    def _ask_verdict(self, name: str, seen: str, **values: object) -> None:
        """Add the last step. `seen` tells the teacher what the learner had to go on."""
        verdict = "real" if self.real else "luck"
        parts = ("prompt", "ask", "picture", verdict)
        prompt, ask, picture, reason = self._words(name, parts, **values)
        ladder = Ladder(ask, picture, reason)
        mistakes: Mistakes = {
            "real": ladder.asking(say("fair.too_sure") + ask, Slip.LUCK_AS_REAL),
            "luck": ladder.asking(say("fair.too_doubtful") + ask, Slip.REAL_AS_LUCK),
        }
        evidence = f'said "{{}}" of {seen}'
        self.steps["verdict"] = Question(prompt, verdict, reason, ladder, evidence, mistakes)

    def _words(self, name: str, parts: Sequence[str], **values: object) -> list[Phrase]:
        values.update(players=self.players, games=self.games, fair=self.fair, result=self.result)
        return [say(f"fair.{name}_{part}", **values) for part in parts]

    def _tag(self, stage: Stage, number: int, words: object, y: float, fill: Colour) -> None:
        ticks = self.ticks
        left = min(max(ticks[number].cx - 70, 4), ticks[self.line[-1]].right - 140)
        stage.text(words, Box(left, y, 140, 26), 15, fill=fill, ink="dark")

    def _draw_fair(self, stage: Stage) -> None:
        draw_dashes(stage, self.ticks[self.fair].cx, 80, LINE_Y - 6)
        self._tag(stage, self.fair, say("fair.share_tag"), 52, "gold")

    def _draw_sharing(self, stage: Stage, whole: int) -> None:
        """A strip cut into one equal part for each player."""
        stage.text(f"{whole}{self.unit}", Box(470, 54, 70, 34), 20, align="right")
        for part in row_of(self.players, 54, 250 / self.players - 3, 34, 3, 675):
            stage.text("?", part, 18, fill="gold", ink="dark", radius=4)

    def _band(self, stage: Stage, low: int, high: int) -> None:
        left, right = self.ticks[low].x, self.ticks[high].right
        stage.panel(Box(left, 108, right - left, LINE_Y - 112), "well", edge="mint")


class _Dots(LuckCase):
    """Many samples of a fair game, as a dot plot of one player's wins."""

    def __init__(self, rng: Random, samples: int) -> None:
        super().__init__()
        self.players, self.fair = between(rng, 3, 6), between(rng, 4, 7)
        self.games, self.samples = self.players * self.fair, samples
        self.dots: Counter[int] = Counter()
        while not self.dots or max(self.dots) > 13 or max(self.dots.values()) > _MOST_IN_A_COLUMN:
            self.dots = Counter(self._sample(rng) for _ in range(samples))

    @property
    def _pitch(self) -> float:
        """The height of one dot in a column."""
        return min(22, 156 / max(self.dots.values()))

    def _sample(self, rng: Random) -> int:
        return sum(rng.random() * self.players < 1 for _ in range(self.games))

    def _draw_dots(self, stage: Stage) -> None:
        ticks, pitch = self.ticks, self._pitch
        width = ticks[self.line[-1]].right - 8
        heading = say("fair.dots_heading", players=self.players, games=self.games)
        stage.text(heading, Box(8, 4, width, 44), 16)
        for wins, count in sorted(self.dots.items()):
            body = "".join(
                f'<circle cx="{ticks[wins].cx:.1f}" cy="{LINE_Y - 6 - pitch * (n + 0.5):.1f}" '
                f'r="{pitch * 0.42:.1f}" fill="{paint("sky")}" stroke="{paint("ink")}"/>'
                for n in range(count)
            )
            bounds = Box(ticks[wins].x, LINE_Y - 6 - pitch * count, ticks[wins].w, pitch * count)
            stage.drawing(body, bounds, say("fair.column", wins=wins, count=count))

    def _draw_result(self, stage: Stage) -> None:
        x = self.ticks[self.result].cx
        self._tag(stage, self.result, say("fair.result_tag", result=self.result), 80, "rose")
        stack = self.dots[self.result] * self._pitch
        stage.arrow((x, 108), (x, max(118, LINE_Y - 16 - stack)), colour="rose")


class Spread(_Dots):
    """Is a result inside the spread that luck made?"""

    def __init__(self, rng: Random) -> None:
        good_luck, self.real = between(rng, 1, 2), rng.random() < 0.5
        super().__init__(rng, 25)
        self.fewest, self.most = min(self.dots), max(self.dots)
        # A result on the edge of the dots would leave the verdict open.
        if self.real:
            self.result = between(rng, max(self.most + 2, 2 * self.fair + 2), self.line[-1])
        else:
            self.result = min(self.fair + good_luck, self.most - 1)
        self._ask("share", self.fair)
        self._ask("fewest", self.fewest)
        self._ask("most", self.most)
        seen = f"{self.result} wins, where luck gave {self.fewest} to {self.most}"
        self._ask_verdict("inside", seen, fewest=self.fewest, most=self.most)

    def draw(self, stage: Stage, answered: Collection[str], clue: str) -> None:
        if "most" in answered:
            self._band(stage, self.fewest, self.most)
        if "share" in answered:
            self._draw_fair(stage)
        self._draw_dots(stage)
        if "most" in answered:
            self._draw_result(stage)
        if clue == "share":
            self._draw_sharing(stage, self.games)
        elif clue == "verdict":
            draw_error_bar(stage, self.ticks[self.fewest].cx, self.ticks[self.most].cx, 124)
        elif clue:
            end = self.ticks[self.fewest if clue == "fewest" else self.most]
            stage.arrow((self.ticks[self.fair].cx, 130), (end.cx, 200), 24)


class Rarity(_Dots):
    """How often does luck alone do as well as a result?"""

    uses_pad = True

    def __init__(self, rng: Random) -> None:
        samples, self.real = pick(rng, (25, 50)), rng.random() < 0.5
        wanted = range(1, 5) if self.real else range(12, 41)
        results: list[int] = []
        while not results:
            super().__init__(rng, samples)
            results = [wins for wins in sorted(self.dots) if self._percent(wins) in wanted]
        self.result = pick(rng, results)
        self.percent = self._percent(self.result)
        self.count = self.percent * self.samples // 100
        self._ask("count", self.count)
        self._ask("percent", self.percent, count=self.count, samples=samples, each=100 // samples)
        seen = f"a result that luck matched {self.percent}% of the time"
        self._ask_verdict("rare", seen, percent=self.percent)

    def _percent(self, wins: int) -> int:
        return 100 * sum(n for won, n in self.dots.items() if won >= wins) // self.samples

    def draw(self, stage: Stage, answered: Collection[str], clue: str) -> None:
        if "count" in answered or clue:
            self._band(stage, self.result, self.line[-1])
        self._draw_dots(stage)
        self._draw_result(stage)
        note: object = say("fair.dots_in_all", samples=self.samples)
        if "percent" in answered:
            note = f"{self.count} ÷ {self.samples} = {self.percent}%"
        elif clue == "percent":
            note = say("fair.one_dot", samples=self.samples, each=100 // self.samples)
        stage.text(note, Box(8, 50, 380, 26), 16, align="left", ink="gold")
        if clue == "verdict":
            self._draw_scale(stage)

    def _draw_scale(self, stage: Stage) -> None:
        """The percentage beside the 5% that counts as rare."""
        for y, percent in ((110, 5), (170, self.percent)):
            stage.text(f"{percent}%", Box(620, y, 80, 24), 18, align="left")
            stage.panel(Box(620, y + 26, 4.6 * percent, 20), "gold", radius=3)


class ErrorBar(LuckCase):
    """Does a result's error bar reach the fair share?"""

    unit = "%"

    def __init__(self, rng: Random) -> None:
        super().__init__()
        self.players, self.games = pick(rng, (2, 4, 5)), pick(rng, (400, 500, 800, 1000, 2000))
        self.fair = 100 // self.players
        self.real, clear = rng.random() < 0.5, False
        while not clear:
            self.result = self.fair + pick(rng, (-1, 1)) * between(rng, 1, 7)
            self.wins = self.games * self.result // 100
            estimate = Estimate.of(self.wins, self.games)
            self.margin = round(50 * (estimate.high - estimate.low))
            beyond = abs(self.result - self.fair) - self.margin
            clear = 1 <= beyond <= 3 if self.real else beyond < 0
        self.low, self.high = self.result - self.margin, self.result + self.margin
        first = between(rng, max(self.high, self.fair) - _TICKS + 1, min(self.low, self.fair))
        self.line = range(first, first + _TICKS)
        self._ask("fair_percent", self.fair)
        self._ask("won", self.result, wins=self.wins, each=self.games // 100)
        self._ask("low", self.low, margin=self.margin)
        self._ask("high", self.high, margin=self.margin)
        seen = f"a bar from {self.low}% to {self.high}%, with a fair share of {self.fair}%"
        self._ask_verdict("reach", seen, low=self.low, high=self.high)

    def draw(self, stage: Stage, answered: Collection[str], clue: str) -> None:
        ticks = self.ticks
        facts = {"wins": self.wins, "games": self.games, "margin": self.margin}
        stage.text(say("fair.bar_heading", players=self.players, **facts), Box(8, 4, 804, 44), 16)
        if clue == "verdict":
            self._band(stage, self.low, self.high)
        if "fair_percent" in answered:
            self._draw_fair(stage)
        if "low" in answered:
            end = self.high if "high" in answered else self.result
            draw_error_bar(stage, ticks[self.low].cx, ticks[end].cx, 190)
        if "won" in answered:
            stage.panel(Box(ticks[self.result].cx - 12, 178, 24, 24), "sky", radius=12)
            self._tag(stage, self.result, f"{self.wins} ÷ {self.games}", 140, "sky")
        if clue == "fair_percent":
            self._draw_sharing(stage, 100)
        elif clue == "won":
            words = say("fair.one_percent", games=self.games, each=self.games // 100)
            stage.text(words, Box(210, 150, 400, 40), 20, fill="gold", ink="dark")
        elif clue in ("low", "high"):
            way = -1 if clue == "low" else 1
            for hop in range(self.margin):
                start = self.result + way * hop
                stage.hop(ticks[start], ticks[start + way], hop + 1)
