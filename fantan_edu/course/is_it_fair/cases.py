"""Three kinds of evidence that a game may be unfair, each judged in a few steps."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection
from random import Random
from typing import NamedTuple

from fantan_edu.art.colours import Colour, paint
from fantan_edu.course.is_it_fair.number_line import ScreenNumberLine
from fantan_edu.course.is_it_fair.share_bars import draw_dashes, draw_error_bar
from fantan_edu.engine.chance import between, pick
from fantan_edu.players.estimates import Estimate
from fantan_edu.practice.quiz import Mistakes, Question
from fantan_edu.stage.actions import Number
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, say, say_plural

_TICKS = 17
_MOST_IN_A_COLUMN = 11
_COMMONEST_PERCENT = 40  # Luck matches no result of level 2 more often than this.


class CaseLayout(NamedTuple):
    """Where a case is drawn. All but `aside` lie one above another, in this order."""

    heading: Box
    note: Box  # a line of working, or the fair share's tag
    result_tag: Box
    plot: Box
    line: ScreenNumberLine
    aside: Box  # the number pad's room, which is free once the verdict is asked for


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

    @abstractmethod
    def draw(self, stage: Stage, layout: CaseLayout, answered: Collection[str], clue: str) -> None:
        """Everything above the line. `clue` names the step whose helping picture is wanted."""

    def _ask(self, name: str, answer: int, prompt: Phrase, ladder: Ladder, praise: Phrase) -> None:
        """Add a step that is answered with a number."""
        evidence = f"{name.replace('_', ' ')}: gave {{}} for {answer}"
        self.steps[name] = Question(prompt, Number(answer), praise, ladder, evidence)

    def _ask_verdict(self, seen: str, prompt: Phrase, ladder: Ladder) -> None:
        """Add the last step. `seen` tells the teacher what the learner had to go on."""
        verdict, ask, reason = "real" if self.real else "luck", ladder.question, ladder.answer
        mistakes: Mistakes = {
            "real": ladder.asking(say("Luck makes differences too.") + ask, Slip.LUCK_AS_REAL),
            "luck": ladder.asking(say("Luck only goes so far.") + ask, Slip.REAL_AS_LUCK),
        }
        evidence = f'said "{{}}" of {seen}'
        self.steps["verdict"] = Question(prompt, verdict, reason, ladder, evidence, mistakes)

    def _draw_fair(self, stage: Stage, layout: CaseLayout) -> None:
        x = layout.line.x(self.fair)
        draw_dashes(stage, x, top=layout.note.bottom, bottom=layout.plot.bottom)
        # Translators: A tag on a plot: the wins that each player gets if all win equally often.
        _draw_tag(stage, say("fair share"), layout.note, x, "gold")

    def _draw_sharing(self, stage: Stage, layout: CaseLayout, whole: int) -> None:
        """A strip cut into one equal part for each player."""
        room = layout.note._replace(h=layout.note.h + layout.result_tag.h)
        total, strip = room.centred(330, 34).split_across(70, None, gap=10)
        stage.text(f"{whole}{self.unit}", total, 20, align="right")
        for part in strip.split_across(*[None] * self.players, gap=3):
            stage.tag("?", part, 18, radius=4)


def _draw_tag(stage: Stage, words: object, strip: Box, x: float, fill: Colour) -> None:
    """A tag that is as nearly centred on `x` as it can be without leaving its strip."""
    width, height = 140, 26
    left = min(max(x - width / 2, strip.x), strip.right - width)
    stage.tag(words, Box(left, strip.cy - height / 2, width, height), 15, fill)


def _draw_band(stage: Stage, layout: CaseLayout, low: int, high: int) -> None:
    """A frame round the part of the plot that lies above these numbers."""
    line = layout.line
    band = layout.plot._replace(x=line.x(low) - line.step / 2, w=(high - low + 1) * line.step)
    stage.panel(band, "well", edge="mint", radius=min(10, line.step / 4))


class _Dots(LuckCase):
    """Many samples of a fair game, as a dot plot of one player's wins."""

    def __init__(self, rng: Random, samples: int) -> None:
        super().__init__()
        self.players, self.fair = between(rng, 3, 6), between(rng, 4, 7)
        self.games, self.samples = self.players * self.fair, samples
        self.dots: Counter[int] = Counter()
        while not self.dots or max(self.dots) > 13 or max(self.dots.values()) > _MOST_IN_A_COLUMN:
            self.dots = Counter(self._sample(rng) for _ in range(samples))

    def _dot_spacing(self, layout: CaseLayout) -> float:
        """The height of one dot in a column."""
        return min(22, layout.line.step, (layout.plot.h - 6) / max(self.dots.values()))

    def _sample(self, rng: Random) -> int:
        return sum(rng.random() * self.players < 1 for _ in range(self.games))

    def _draw_dots(self, stage: Stage, layout: CaseLayout) -> None:
        line, spacing, foot = layout.line, self._dot_spacing(layout), layout.plot.bottom - 2
        game = say_plural(
            "A fair game for {count} player.",
            "A fair game for {count} players.",
            count=self.players,
        )
        heading = game + say_plural(
            "Each dot shows one player's wins in a sample of {count} game.",
            "Each dot shows one player's wins in a sample of {count} games.",
            count=self.games,
        )
        stage.text(heading, layout.heading, stage.pick(16, 15))
        for wins, count in sorted(self.dots.items()):
            x, height = line.x(wins), spacing * count
            body = "".join(
                f'<circle cx="{x:.1f}" cy="{foot - spacing * (n + 0.5):.1f}" '
                f'r="{spacing * 0.42:.1f}" fill="{paint("sky")}" stroke="{paint("ink")}"/>'
                for n in range(count)
            )
            bounds = Box(x - line.step / 2, foot - height, w=line.step, h=height)
            stage.drawing(
                body,
                bounds,
                # Translators: Read aloud for a column of dots. {wins} is the number under it.
                say_plural(
                    "{count} dot at {wins}", "{count} dots at {wins}", wins=wins, count=count
                ),
            )

    def _draw_result(self, stage: Stage, layout: CaseLayout) -> None:
        x, plot = layout.line.x(self.result), layout.plot
        _draw_tag(
            # Translators: {result} is a number of wins.
            stage,
            say("new rule: {result}", result=self.result),
            layout.result_tag,
            x,
            "rose",
        )
        column_top = plot.bottom - self.dots[self.result] * self._dot_spacing(layout)
        stage.arrow((x, plot.y), (x, max(plot.y + 10, column_top - 12)), colour="rose")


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
        self._ask_for_share()
        self._ask_for_spread()
        self._ask_whether_real()

    def _ask_for_share(self) -> None:
        self._ask(
            "share",
            self.fair,
            # Translators: {games} is from 12 to 42.
            prompt=say_plural(
                "{count} player shares {games} wins. Tap one player's fair share.",
                "{count} players share {games} wins. Tap one player's fair share.",
                count=self.players,
                games=self.games,
            ),
            ladder=Ladder(
                say(
                    "If all {players} won equally often, how many would each win?",
                    players=self.players,
                ),
                say_plural(
                    "Cut {games} into {count} equal part.",
                    "Cut {games} into {count} equal parts.",
                    games=self.games,
                    count=self.players,
                ),
                say(
                    "{games} ÷ {players} = {answer}.",
                    games=self.games,
                    players=self.players,
                    answer=self.fair,
                ),
            ),
            praise=say("Yes, {answer} each.", answer=self.fair),
        )

    def _ask_for_spread(self) -> None:
        self._ask(
            "fewest",
            self.fewest,
            prompt=say("Tap the fewest wins that any sample had."),
            ladder=Ladder(
                say("Which dot shows the unluckiest sample?"),
                say("Find the dot farthest to the left. Read the number under it."),
                say("The dots start at {answer}.", answer=self.fewest),
            ),
            # Translators: {answer} is the smallest number of wins.
            praise=say("As few as {answer}.", answer=self.fewest),
        )
        self._ask(
            "most",
            self.most,
            prompt=say("Now tap the most wins that any sample had."),
            ladder=Ladder(
                say("Which dot shows the luckiest sample? It need not be in the tallest pile."),
                say("Find the dot farthest to the right. Read the number under it."),
                say("The dots stop at {answer}.", answer=self.most),
            ),
            # Translators: {answer} is the largest number of wins.
            praise=say("Up to {answer}.", answer=self.most),
        )

    def _ask_whether_real(self) -> None:
        if self.real:
            reason = say(
                "{result} is well beyond every dot. The new rule probably makes a difference.",
                result=self.result,
            )
        else:
            reason = say(
                "{result} is among the dots. A fair game does that too, so it could be luck.",
                result=self.result,
            )
        self._ask_verdict(
            f"{self.result} wins, where luck gave {self.fewest} to {self.most}",
            # Translators: {result} is a number of games.
            prompt=say(
                "Under a new rule, a player wins {result}. Is that luck, or real?",
                result=self.result,
            ),
            ladder=Ladder(
                say_plural(
                    "Did the fair game ever give {count} win or more?",
                    "Did the fair game ever give {count} wins or more?",
                    count=self.result,
                ),
                say(
                    "Luck alone reached from {fewest} to {most}. See where {result} is.",
                    fewest=self.fewest,
                    most=self.most,
                    result=self.result,
                ),
                reason,
            ),
        )

    def draw(self, stage: Stage, layout: CaseLayout, answered: Collection[str], clue: str) -> None:
        line, plot = layout.line, layout.plot
        if "most" in answered:
            _draw_band(stage, layout, self.fewest, self.most)
        if "share" in answered:
            self._draw_fair(stage, layout)
        self._draw_dots(stage, layout)
        if "most" in answered:
            self._draw_result(stage, layout)
        if clue == "share":
            self._draw_sharing(stage, layout, self.games)
        elif clue == "verdict":
            draw_error_bar(stage, line.x(self.fewest), line.x(self.most), y=plot.y + 16)
        elif clue:
            end = self.fewest if clue == "fewest" else self.most
            start = line.x(self.fair), plot.y + 22
            stage.arrow(start, (line.x(end), plot.bottom - 66), bend=24)


class Rarity(_Dots):
    """How often does luck alone do as well as a result?"""

    uses_pad = True

    def __init__(self, rng: Random) -> None:
        samples, self.real = pick(rng, (25, 50)), rng.random() < 0.5
        wanted = range(1, 5) if self.real else range(12, _COMMONEST_PERCENT + 1)
        results: list[int] = []
        while not results:
            super().__init__(rng, samples)
            results = [wins for wins in sorted(self.dots) if self._percent(wins) in wanted]
        self.result = pick(rng, results)
        self.percent = self._percent(self.result)
        self.count = self.percent * self.samples // 100
        self._ask_for_count()
        self._ask_for_percent()
        self._ask_whether_real()

    def _ask_for_count(self) -> None:
        self._ask(
            "count",
            self.count,
            # Translators: {result} is a number of games.
            prompt=say(
                "Under a new rule, a player wins {result}. How many dots are at {result} or more?",
                result=self.result,
            ),
            ladder=Ladder(
                say(
                    "Did you count the dots at {result} itself, and all those to the right?",
                    result=self.result,
                ),
                say("Count every dot inside the box."),
                say_plural(
                    "The box holds {count} dot.", "The box holds {count} dots.", count=self.count
                ),
            ),
            praise=say("Yes, {count}.", count=self.count),
        )

    def _ask_for_percent(self) -> None:
        each = 100 // self.samples
        self._ask(
            "percent",
            self.percent,
            prompt=say(
                "What percent is {count} out of {samples}?", count=self.count, samples=self.samples
            ),
            ladder=Ladder(
                say_plural(
                    "If {count} dot makes 100%, what is one dot worth?",
                    "If {count} dots make 100%, what is one dot worth?",
                    count=self.samples,
                ),
                say(
                    "Each dot is worth {each}%, and you counted {count}.",
                    each=each,
                    count=self.count,
                ),
                say(
                    "{count} × {each}% = {answer}%.",
                    count=self.count,
                    each=each,
                    answer=self.percent,
                ),
            ),
            praise=say("{answer}%.", answer=self.percent),
        )

    def _ask_whether_real(self) -> None:
        if self.real:
            reason = say(
                "{percent}% is rare, so the difference looks real. More games would make us surer.",
                percent=self.percent,
            )
        else:
            reason = say(
                "{percent}% is not rare. A fair game often does as well, so it could be luck.",
                percent=self.percent,
            )
        self._ask_verdict(
            f"a result that luck matched {self.percent}% of the time",
            prompt=say(
                "We call a result rare if luck does as well under 5% of the time. Luck, or real?"
            ),
            ladder=Ladder(
                say(
                    "Luck did as well {percent}% of the time. Is that often, or hardly ever?",
                    percent=self.percent,
                ),
                say("Compare the two bars. The rarer a result is, the harder it is to blame luck."),
                reason,
            ),
        )

    def _percent(self, wins: int) -> int:
        return 100 * sum(n for won, n in self.dots.items() if won >= wins) // self.samples

    def draw(self, stage: Stage, layout: CaseLayout, answered: Collection[str], clue: str) -> None:
        if "count" in answered or clue:
            _draw_band(stage, layout, self.result, self.line[-1])
        self._draw_dots(stage, layout)
        self._draw_result(stage, layout)
        note: object = say_plural("{count} dot in all", "{count} dots in all", count=self.samples)
        if "percent" in answered:
            note = f"{self.count} ÷ {self.samples} = {self.percent}%"
        elif clue == "percent":
            note = say_plural(
                "{count} dot = 100%, so 1 dot = {each}%",
                "{count} dots = 100%, so 1 dot = {each}%",
                count=self.samples,
                each=100 // self.samples,
            )
        stage.text(note, layout.note, 16, align="left", ink="gold")
        if clue == "verdict":
            self._draw_comparison(stage, layout.aside)

    def _draw_comparison(self, stage: Stage, region: Box) -> None:
        """Two bars: the 5% that counts as rare, and this result's percentage."""
        rows = region.inset(6).grid(2, w=region.w - 12, h=28, gap=8, across=1)
        for percent, row in zip((5, self.percent), rows, strict=True):
            label, bar = row.split_across(50, None, gap=6)
            stage.text(f"{percent}%", label, 18, align="right")
            length = bar.w * percent / _COMMONEST_PERCENT
            stage.panel(bar.inset(0, 4)._replace(w=length), "gold", radius=3)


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
        self._ask_for_shares()
        self._ask_for_ends()
        self._ask_whether_real()

    def _ask_for_shares(self) -> None:
        self._ask(
            "fair_percent",
            self.fair,
            prompt=say_plural(
                "Tap the fair share for one of {count} player.",
                "Tap the fair share for one of {count} players.",
                count=self.players,
            ),
            ladder=Ladder(
                say(
                    "All the wins together are 100%. How much is that for each of {players}?",
                    players=self.players,
                ),
                say_plural(
                    "Cut 100% into {count} equal part.",
                    "Cut 100% into {count} equal parts.",
                    count=self.players,
                ),
                say("100% ÷ {players} = {answer}%.", players=self.players, answer=self.fair),
            ),
            praise=say("Yes, {answer}%.", answer=self.fair),
        )
        each = self.games // 100
        self._ask(
            "won",
            self.result,
            prompt=say(
                "Now tap the share that was won: {wins} of {games}.",
                wins=self.wins,
                games=self.games,
            ),
            ladder=Ladder(
                say("How many games make 1% of {games}?", games=self.games),
                say_plural(
                    "Every {count} win makes 1%. Divide {wins} by {count}.",
                    "Every {count} wins make 1%. Divide {wins} by {count}.",
                    count=each,
                    wins=self.wins,
                ),
                say(
                    "{wins} ÷ {each} = {answer}, so it is {answer}%.",
                    wins=self.wins,
                    each=each,
                    answer=self.result,
                ),
            ),
            praise=say("{answer}%.", answer=self.result),
        )

    def _ask_for_ends(self) -> None:
        self._ask(
            "low",
            self.low,
            prompt=say_plural(
                "Luck could move it {count} point. Tap the low end of the error bar.",
                "Luck could move it {count} points. Tap the low end of the error bar.",
                count=self.margin,
            ),
            ladder=Ladder(
                say(
                    "The bar is centred on the dot. What is {margin} below {result}?",
                    margin=self.margin,
                    result=self.result,
                ),
                # Translators: {count} is a number of hops along a number line.
                say_plural(
                    "Hop {count} to the left from {result}%.",
                    "Hop {count} to the left from {result}%.",
                    count=self.margin,
                    result=self.result,
                ),
                say(
                    "{result} − {margin} = {answer}.",
                    result=self.result,
                    margin=self.margin,
                    answer=self.low,
                ),
            ),
            # Translators: Where an error bar begins.
            praise=say("From {answer}%.", answer=self.low),
        )
        self._ask(
            "high",
            self.high,
            prompt=say("Now tap the high end."),
            ladder=Ladder(
                say(
                    "The bar reaches just as far on the other side. "
                    "What is {margin} above {result}?",
                    margin=self.margin,
                    result=self.result,
                ),
                # Translators: {count} is a number of hops along a number line.
                say_plural(
                    "Hop {count} to the right from {result}%.",
                    "Hop {count} to the right from {result}%.",
                    count=self.margin,
                    result=self.result,
                ),
                say(
                    "{result} + {margin} = {answer}.",
                    result=self.result,
                    margin=self.margin,
                    answer=self.high,
                ),
            ),
            # Translators: Where an error bar ends.
            praise=say("To {answer}%.", answer=self.high),
        )

    def _ask_whether_real(self) -> None:
        if self.real:
            reason = say(
                "The bar from {low}% to {high}% misses {fair}%. The difference looks real.",
                low=self.low,
                high=self.high,
                fair=self.fair,
            )
        else:
            reason = say(
                "The bar from {low}% to {high}% covers {fair}%. It could be luck: "
                "we need more games.",
                low=self.low,
                high=self.high,
                fair=self.fair,
            )
        self._ask_verdict(
            f"a bar from {self.low}% to {self.high}%, with a fair share of {self.fair}%",
            prompt=say(
                "{result}% is not {fair}%. Is the difference luck, or real?",
                result=self.result,
                fair=self.fair,
            ),
            ladder=Ladder(
                say("Does the error bar reach the dashed line?"),
                say(
                    "The true share is very likely inside the box. Look for {fair}% there.",
                    fair=self.fair,
                ),
                reason,
            ),
        )

    def draw(self, stage: Stage, layout: CaseLayout, answered: Collection[str], clue: str) -> None:
        line, plot = layout.line, layout.plot
        # Translators: {players} is 2, 4 or 5.
        won = say_plural(
            "In a game for {players} players, the first seat won {wins} of {count} game.",
            "In a game for {players} players, the first seat won {wins} of {count} games.",
            players=self.players,
            wins=self.wins,
            count=self.games,
        )
        heading = won + say_plural(
            "Luck could move that share about {count} percentage point either way.",
            "Luck could move that share about {count} percentage points either way.",
            count=self.margin,
        )
        stage.text(heading, layout.heading, stage.pick(16, 15))
        _, working, bar, _ = plot.split_down(None, 40, 32, None)
        if clue == "verdict":
            _draw_band(stage, layout, self.low, self.high)
        if "fair_percent" in answered:
            self._draw_fair(stage, layout)
        if "low" in answered:
            end = self.high if "high" in answered else self.result
            draw_error_bar(stage, line.x(self.low), line.x(end), y=bar.cy)
        if "won" in answered:
            x, radius = line.x(self.result), stage.pick(12, 8)
            stage.panel(Box(x, bar.cy, w=0, h=0).inset(-radius), "sky", radius=radius)
            _draw_tag(stage, f"{self.wins} ÷ {self.games}", working, x, "sky")
        if clue == "fair_percent":
            self._draw_sharing(stage, layout, 100)
        elif clue == "won":
            words = say_plural(
                "1% of {count} game is {each}",
                "1% of {count} games is {each}",
                count=self.games,
                each=self.games // 100,
            )
            stage.tag(words, working.centred(400, 40), stage.pick(20, 17))
        elif clue in ("low", "high"):
            line.draw_hops(stage, self.result, self.low if clue == "low" else self.high)
