"""Choose a rule, guess what it does, test it beside the usual game, and get its deal code."""

from fantan_edu.course.invent_a_rule.experiment import (
    FEWEST_GAMES,
    HOUSE_RULES,
    MEASURES,
    PLAYERS,
    Average,
    RuleSample,
)
from fantan_edu.course.is_it_fair.share_bars import draw_dashes, draw_error_bar
from fantan_edu.engine import Game, Rules
from fantan_edu.engine.chance import fresh_seed
from fantan_edu.engine.rules import MAX_SEED, check_number
from fantan_edu.stage.actions import Action, Command, Named, Option
from fantan_edu.stage.activity import Control, Scene
from fantan_edu.stage.container import Container
from fantan_edu.stage.stage import Box, Stage, row_of
from fantan_edu.table.seating import seats_for
from fantan_edu.table.table import Table
from fantan_edu.tutor.phrases import say

BATCHES = (100, 1000)
GUESSES = ("less", "same", "more")
_PAIRS_A_TICK = 10
_SCREENS = ("choose", "guess", "test", "card")
_ZERO_X, _HALF_PLOT = 575, 95


class RuleWorkshop(Container):
    """Four screens, in the order of an experiment. A level opens on one of the first rules."""

    shapes = ("wide",)
    tone = "slate"
    faces = "standard"

    def __init__(self, level: int | None = None, seed: int | None = None) -> None:
        self._first = 0 if level is None else check_number("level", level, 1, 3) - 1
        self._asked_seed = None if seed is None else check_number("seed", seed, 0, MAX_SEED)

    def begin(self) -> None:
        self._seed = fresh_seed(4) if self._asked_seed is None else self._asked_seed
        self._samples_begun = 0
        self._choose(list(HOUSE_RULES)[self._first])
        self._show(0)

    @property
    def code(self) -> str | None:
        """A deal of her game."""
        return Game.deal(PLAYERS, HOUSE_RULES[self.rule], self._seed).code

    def averages(self, measure: str) -> tuple[Average, Average]:
        """The usual game's, then hers."""
        return Average.of(self.usual.tallies[measure]), Average.of(self.new.tallies[measure])

    def way_back(self) -> Control:
        return Control(Command.WORKSHOP, "back", say("invent.back"))

    def own_scene(self) -> Scene:
        stage, screen, idle = self.new_stage(), _SCREENS[self._screen], not self._to_play
        match screen:
            case "choose":
                self._draw_rules(stage)
            case "guess":
                self._draw_guesses(stage)
            case "test":
                self._draw_test(stage)
            case "card":
                self._draw_card(stage)
        waiting = screen == "guess" and len(self.guesses) < len(MEASURES)
        onward = idle and not waiting
        controls = [Control(Command.BACK, "back", say("invent.back"), idle and self._screen > 0)]
        if screen == "test":
            controls += [
                Control(Command.STOP, "stop", say("common.stop"), not idle),
                Control(
                    Command.CLEAR, "again", say("fair.new_sample"), idle and self.new.games > 0
                ),
            ]
        if screen == "card":
            controls.append(Control(Command.TRY_IT, "play", say("invent.try"), primary=True))
        else:
            controls.append(
                Control(Command.CONTINUE, "next", say("invent.on"), onward, primary=onward)
            )
        return Scene(stage, controls, tick=None if idle else 20)

    def tap(self, action: Action) -> None:
        match action:
            case Command.WORKSHOP:
                self._show(self._screen)
            case _ if self.inner:
                super().tap(action)
            case Command.TRY_IT:
                seats = seats_for(PLAYERS, computer="medium", faces="standard")
                slot = f"{self.name}.{self.rule}"
                self.go_into(Table(seats, HOUSE_RULES[self.rule], self._seed, slot=slot))
            case Named("rule", rule):
                if rule != self.rule:
                    self._choose(rule)
                self.say(say(f"invent.{rule}_rule"))
            case Named(measure, guess):
                self.guesses[measure] = guess
            case Option("play", games):
                self._to_play = games
            case Command.BACK:
                self._show(self._screen - 1)
            case Command.CONTINUE:
                self._show(self._screen + 1)
            case Command.CLEAR:
                self._begin_samples()
                self._show(self._screen)
            case Command.STOP:
                self._report()

    def tick(self) -> None:
        if self.inner:
            super().tick()
            return
        games = min(self._to_play, _PAIRS_A_TICK)
        self.usual.play(games)
        self.new.play(games)
        self._to_play -= games
        if not self._to_play:
            self._report()

    def _choose(self, rule: str) -> None:
        self.rule = rule
        self.guesses: dict[str, str] = {}
        self._begin_samples()

    def _begin_samples(self) -> None:
        # The two samples have different deals, as the error bar of a difference assumes.
        seed = self._seed + self._samples_begun
        self.usual, self.new = (
            RuleSample(Rules(), seed),
            RuleSample(HOUSE_RULES[self.rule], seed + 1),
        )
        self._samples_begun += 2

    def _show(self, screen: int) -> None:
        self._screen, self._to_play = screen, 0
        self.come_out(say(f"invent.{_SCREENS[screen]}_prompt"))
        self.tone, self.faces = RuleWorkshop.tone, RuleWorkshop.faces

    def _report(self) -> None:
        self._to_play = 0
        if self.new.games < FEWEST_GAMES:
            self.say(say("invent.too_few"))
            return
        verdicts = [new.minus(usual).verdict for usual, new in map(self.averages, MEASURES)]
        self.say(say("invent.some_unclear" if "unclear" in verdicts else "invent.all_clear"))

    def _draw_rules(self, stage: Stage) -> None:
        for index, rule in enumerate(HOUSE_RULES):
            y, name = 14 + 94 * index, say(f"invent.{rule}_name")
            stage.tab(Named("rule", rule), Box(12, y, 230, 82), name, rule == self.rule, size=20)
            stage.text(say(f"invent.{rule}_rule"), Box(258, y, 550, 82), 18, align="left")

    def _draw_guesses(self, stage: Stage) -> None:
        stage.text(say(f"invent.{self.rule}_rule"), Box(12, 8, 796, 60), 18, ink="gold")
        for index, measure in enumerate(MEASURES):
            y, name = 90 + 100 * index, say(f"invent.{measure}")
            stage.text(name, Box(12, y, 290, 72), 18, align="left")
            for guess, box in zip(GUESSES, row_of(3, y, 158, 72, 8, 562), strict=True):
                words, chosen = say(f"invent.{guess}"), self.guesses.get(measure) == guess
                label = say("invent.named", name=name, value=words)
                stage.tab(Named(measure, guess), box, words, chosen, size=18, label=label)

    def _draw_test(self, stage: Stage) -> None:
        games, name = self.new.games, say(f"invent.{self.rule}_name")
        stage.text(say("invent.games_each", games=games), Box(8, 4, 200, 44), 15, align="left")
        stage.text(say("invent.usual"), Box(212, 4, 124, 44), 15, ink="soft")
        stage.text(name, Box(338, 4, 124, 44), 15, ink="gold")
        stage.text(say("invent.difference"), Box(470, 4, 210, 44), 15, ink="soft")
        for index, measure in enumerate(MEASURES):
            y = 52 + 92 * index
            stage.panel(Box(4, y, 812, 86))
            stage.text(say(f"invent.{measure}"), Box(12, y, 200, 86), 15, align="left")
            guess = say("invent.your_guess", guess=say(f"invent.{self.guesses[measure]}"))
            stage.text(guess, Box(684, y + 44, 128, 40), 14, ink="soft")
            if games >= FEWEST_GAMES:
                self._draw_result(stage, measure, y)
        idle = not self._to_play
        for batch, box in zip(BATCHES, row_of(len(BATCHES), 334, 290, 54, 12), strict=True):
            action, words = Option("play", batch), say("fair.play_games", games=batch)
            effect = "" if idle else "faint"
            stage.button(action, box, words, "play", size=17, fill="gold", tap=idle, effect=effect)

    def _draw_result(self, stage: Stage, measure: str, y: float) -> None:
        usual, new = self.averages(measure)
        change = new.minus(usual)
        columns = (
            (say("invent.usual"), usual.written(), Box(212, y, 124, 86)),
            (say(f"invent.{self.rule}_name"), new.written(), Box(338, y, 124, 86)),
            (say("invent.difference"), change.written("+"), Box(470, y + 2, 210, 24)),
        )
        for name, figures, box in columns:
            stage.text(figures, box, 16, label=say("invent.named", name=name, value=figures))
        scale = _HALF_PLOT / (abs(change.value) + change.reach)
        x, reach = _ZERO_X + scale * change.value, scale * change.reach
        draw_dashes(stage, _ZERO_X, y + 30, y + 64)
        stage.text(0, Box(_ZERO_X - 12, y + 65, 24, 20), 14, ink="gold")
        draw_error_bar(stage, x - reach, x + reach, y + 46)
        stage.panel(Box(x - 5, y + 41, 10, 10), "sky", radius=5)
        verdict, box = say(f"invent.{change.verdict}"), Box(688, y + 6, 120, 38)
        stage.tag(verdict, box, 15, "white" if change.verdict == "unclear" else "mint")

    def _draw_card(self, stage: Stage) -> None:
        stage.panel(Box(90, 12, 640, 372), "white")
        stage.text(say(f"invent.{self.rule}_name"), Box(110, 28, 600, 50), 32, ink="dark")
        stage.text(say(f"invent.{self.rule}_rule"), Box(110, 84, 600, 90), 20, ink="dark")
        stage.text(say("invent.otherwise"), Box(110, 178, 600, 36), 18, ink="dark")
        stage.text(say("invent.code", players=PLAYERS), Box(110, 244, 600, 32), 18, ink="dark")
        stage.tag(self.code, Box(170, 282, 480, 72), 38, id="code")
