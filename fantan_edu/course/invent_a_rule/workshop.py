"""Choose a rule, guess what it does, test it beside the usual game, and get its deal code."""

from fantan_edu.course.invent_a_rule.experiment import (
    FEWEST_GAMES,
    HOUSE_RULES,
    MEASURES,
    PLAYERS,
    Average,
    RuleSample,
)
from fantan_edu.course.invent_a_rule.names import (
    CHANGE_NAMES,
    MEASURE_NAMES,
    RULE_DESCRIPTIONS,
    RULE_NAMES,
)
from fantan_edu.course.invent_a_rule.results_table import ResultsTable
from fantan_edu.course.is_it_fair.play_buttons import draw_play_buttons
from fantan_edu.engine import Game, Rules
from fantan_edu.engine.chance import fresh_seed
from fantan_edu.engine.rules import MAX_SEED, check_choice, check_number
from fantan_edu.practice.experiment import Experiment
from fantan_edu.records.formats import Record, Shape
from fantan_edu.stage.actions import Action, Command, Named, Option
from fantan_edu.stage.activity import Control, Scene
from fantan_edu.stage.container import Container
from fantan_edu.stage.stage import Stage
from fantan_edu.table.covers import DEAL_CODE
from fantan_edu.table.seating import seats_for
from fantan_edu.table.table import Table
from fantan_edu.tutor.phrases import Phrase, say, say_plural

GUESSES = ("less", "same", "more")
_PROMPTS = {
    "choose": say("Choose one rule to change. Then press Next."),
    "guess": say("What will your rule do? Make three guesses, then press Next."),
    "test": say("Four computers will play both games at random. Choose how many games."),
    "card": say("Here is your game. Give it a name, and write down its deal code."),
}
SCREENS = tuple(_PROMPTS)
_TALLIES = {measure: [(int, int)] for measure in MEASURES}
_SHAPE: Record = {"seed": int, "rule": str, "guesses": [str], "samples": int, "screen": str}
_SHAPE |= {"usual": _TALLIES, "new": _TALLIES}


class RuleWorkshop(Experiment, Container):
    """Four screens, in the order of an experiment. A level opens on one of the first rules."""

    shape: Shape = _SHAPE
    batches: tuple[int, ...] = (100, 1000)
    pairs_a_tick, tick_ms = 10, 20

    def __init__(self, level: int | None = None, seed: int | None = None) -> None:
        super().__init__(seed)
        self._first = 0 if level is None else check_number("level", level, 1, 3) - 1

    def begin_afresh(self) -> None:
        self._seed = fresh_seed(4) if self.asked_seed is None else self.asked_seed
        self._samples_begun = 0
        self._choose(list(HOUSE_RULES)[self._first])
        self._show(0)

    def record(self) -> Record:
        return {
            "seed": self._seed,
            "rule": self.rule,
            "guesses": [self.guesses.get(measure, "") for measure in MEASURES],
            "samples": self._samples_begun,
            "usual": self.usual.record(),
            "new": self.new.record(),
            "screen": SCREENS[self._screen],
        }

    def restore(self, record: Record) -> None:
        self._seed = check_number("seed", record["seed"], 0, MAX_SEED)
        self.rule = check_choice("rule", record["rule"], tuple(HOUSE_RULES))
        guesses = zip(MEASURES, record["guesses"], strict=True)
        self.guesses = {measure: guess for measure, guess in guesses if guess in GUESSES}
        self._samples_begun = record["samples"] - 2
        self._begin_samples(record["usual"], record["new"])
        if self.usual.games != self.new.games:
            raise ValueError("the samples are of different sizes")
        furthest = len(SCREENS) if len(self.guesses) == len(MEASURES) else SCREENS.index("guess")
        self._show(min(SCREENS.index(record["screen"]), furthest))

    @property
    def code(self) -> str | None:
        """A deal of her game."""
        return Game.deal(PLAYERS, HOUSE_RULES[self.rule], self._seed).code

    def averages(self, measure: str) -> tuple[Average, Average]:
        """The usual game's, then hers."""
        return Average.of(self.usual.tallies[measure]), Average.of(self.new.tallies[measure])

    @property
    def closing_words(self) -> Phrase | None:
        at_the_card = SCREENS[self._screen] == "card" and not self.inner
        if self.untouched or not at_the_card or self.new.games < FEWEST_GAMES:
            return None
        clear = sum(verdict != "unclear" for verdict in self._verdicts())
        if not clear:
            return say_plural(
                "After {count} game of each, your rule shows no clear change.",
                "After {count} games of each, your rule shows no clear change.",
                count=self.new.games,
            )
        return say_plural(
            "After {count} game of each, your rule clearly changes {changed} of the {measures} "
            "measures.",
            "After {count} games of each, your rule clearly changes {changed} of the {measures} "
            "measures.",
            count=self.new.games,
            changed=clear,
            measures=len(MEASURES),
        )

    def way_back(self) -> Control:
        return Control(Command.WORKSHOP, "back", say("Back"))

    def own_scene(self) -> Scene:
        stage, screen, idle = self.new_stage(), SCREENS[self._screen], not self._to_play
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
        controls = [Control(Command.BACK, "back", say("Back"), idle and self._screen > 0)]
        if screen == "test":
            controls += [
                Control(Command.STOP, "stop", say("Stop"), not idle),
                Control(Command.CLEAR, "again", say("New sample"), idle and self.new.games > 0),
            ]
        if screen == "card":
            controls.append(Control(Command.TRY_IT, "play", say("Play it"), primary=True))
        else:
            words = say("My game") if screen == "test" else say("Next")
            controls.append(Control(Command.CONTINUE, "next", words, onward, primary=onward))
        return Scene(stage, controls, tick=None if idle else self.tick_ms)

    def tap(self, action: Action) -> None:
        match action:
            case Command.WORKSHOP:
                self._show(self._screen)
            case _ if self.inner:
                super().tap(action)
            case Command.TRY_IT:
                seats = seats_for(PLAYERS, computer="medium", faces="standard")
                slot = f"{self.name}.{self.rule}"
                self.open_inner(Table(seats, HOUSE_RULES[self.rule], self._seed, slot=slot))
            case Named("rule", rule):
                if rule != self.rule:
                    self._choose(rule)
                self.say(RULE_DESCRIPTIONS[rule])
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
        self.keep()

    def tick(self) -> None:
        if self.inner:
            super().tick()
            return
        games = min(self._to_play, self.pairs_a_tick)
        self.usual.play(games)
        self.new.play(games)
        self._to_play -= games
        if not self._to_play:
            self._report()
            self.keep()

    def _choose(self, rule: str) -> None:
        self.rule = rule
        self.guesses = {}
        self._begin_samples()

    def _begin_samples(self, usual: Record | None = None, new: Record | None = None) -> None:
        # The two samples have different deals, as the error bar of a difference assumes.
        seed = self._seed + self._samples_begun
        self.usual, self.new = (
            RuleSample(Rules(), seed, usual),
            RuleSample(HOUSE_RULES[self.rule], seed + 1, new),
        )
        self._samples_begun += 2

    def _show(self, screen: int) -> None:
        self._screen, self._to_play = screen, 0
        self.close_inner(_PROMPTS[SCREENS[screen]])
        self.tone, self.faces = RuleWorkshop.tone, RuleWorkshop.faces

    def _report(self) -> None:
        self._to_play = 0
        if self.new.games < FEWEST_GAMES:
            self.say(say("That is too few games for an honest error bar. Play some more."))
            return
        unclear = "unclear" in self._verdicts()
        self.say(
            say(
                "A bar that reaches 0 means no change, or one too small to see yet. "
                "Would more games tell?"
            )
            if unclear
            else say(
                "No bar reaches 0, so all three changes look real. Can you say why they happen?"
            )
        )
        title = say_plural(
            "{title}, {count} game",
            "{title}, {count} games",
            title=RULE_NAMES[self.rule],
            count=self.new.games,
        )
        settings = f"{self.rule} {self._seed} {self._samples_begun}"
        self.note_result(title, *map(self._finding, MEASURES), settings=settings)

    def _finding(self, measure: str) -> Phrase:
        """One measure's change beside her guess, for the journal."""
        usual, new = self.averages(measure)
        change = new.minus(usual)
        # Translators: {measure} is a label such as "Turns in a game", and {change} is in figures.
        # {guess} and {verdict} are labels such as "Goes up".
        return say(
            "{measure}: {change} (Guess: {guess}. Result: {verdict})",
            measure=MEASURE_NAMES[measure],
            change=change.written("+"),
            guess=CHANGE_NAMES[self.guesses[measure]],
            verdict=CHANGE_NAMES[change.verdict],
        )

    def _verdicts(self) -> list[str]:
        """Which way the rule moved each measure, as far as the games so far can tell."""
        return [new.minus(usual).verdict for usual, new in map(self.averages, MEASURES)]

    def _draw_rules(self, stage: Stage) -> None:
        rows = stage.box.inset(12).split_down(*[None] * len(HOUSE_RULES), gap=12)
        for rule, row in zip(HOUSE_RULES, rows, strict=True):
            tab, words = stage.pick(row.split_across(230, None, gap=16), row.split_down(56, None))
            name, chosen = RULE_NAMES[rule], rule == self.rule
            stage.tab(Named("rule", rule), tab, name, chosen, size=20)
            size, align = stage.pick((18, "left"), (16, "center"))
            stage.text(RULE_DESCRIPTIONS[rule], words, size, align=align)

    def _draw_guesses(self, stage: Stage) -> None:
        rule, *rows = stage.box.inset(10, 12).split_down(
            stage.pick(60, 96), *[None] * len(MEASURES), gap=stage.pick(26, 20)
        )
        stage.text(RULE_DESCRIPTIONS[self.rule], rule, 18, ink="gold")
        for measure, row in zip(MEASURES, rows, strict=True):
            title, tabs = stage.pick(row.split_across(290, None, gap=14), row.split_down(None, 72))
            name = MEASURE_NAMES[measure]
            stage.text(name, title, stage.pick(18, 17), align=stage.pick("left", "center"))
            boxes = tabs.split_across(*[None] * len(GUESSES), gap=8)
            for guess, box in zip(GUESSES, boxes, strict=True):
                words, chosen = CHANGE_NAMES[guess], self.guesses.get(measure) == guess
                label = say("{name}: {value}", name=name, value=words)
                stage.tab(Named(measure, guess), box, words, chosen, size=18, label=label)

    def _draw_test(self, stage: Stage) -> None:
        table, buttons = stage.box.inset(4).split_down(None, 54, gap=8)
        games, name = self.new.games, RULE_NAMES[self.rule]
        measured = MEASURES if games > 1 else ()
        averages = {measure: self.averages(measure) for measure in measured}
        ResultsTable(name, games, self.guesses, averages).draw(stage, table)
        draw_play_buttons(stage, buttons, self.batches, enabled=not self._to_play)

    def _draw_card(self, stage: Stage) -> None:
        card = stage.box.centred(*stage.pick((640, 372), (340, 480)))
        stage.panel(card, "white")
        name, rule, otherwise, _, label, code = card.inset(stage.pick(20, 12), 22).split_down(
            50, None, 48, 16, stage.pick(32, 48), 72, gap=4
        )
        stage.text(RULE_NAMES[self.rule], name, stage.pick(32, 30), ink="dark")
        stage.text(RULE_DESCRIPTIONS[self.rule], rule, 20, ink="dark")
        stage.text(say("Everything else is as in Fan Tan."), otherwise, 18, ink="dark")
        stage.text(
            say_plural(
                "Deal code for {count} player", "Deal code for {count} players", count=PLAYERS
            ),
            label,
            18,
            ink="dark",
            id=DEAL_CODE,
        )
        stage.tag(self.code, code.inset(stage.pick(60, 0), 0), stage.pick(38, 28), id="code")
