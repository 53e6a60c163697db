"""Build the staircase of cards that stuck players draw, and add it up (C2, C4)."""

from itertools import accumulate
from random import Random

from fantan_edu.art.cards import back_svg
from fantan_edu.art.icons import icon_svg
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice import number_pad
from fantan_edu.practice.given_answer import GivenAnswer
from fantan_edu.practice.quiz import Mistakes, Question, Quiz
from fantan_edu.stage.actions import Action, Number, Option
from fantan_edu.stage.stage import MIN_TARGET, Box, Stage
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import say, say_plural

_TALLEST = 6
_PLAYER_HEIGHT = 90  # of the picture and the words under each turn's steps
_SHORT_PILES = [pile for pile in range(7, 21) if pile not in (10, 15)]  # no whole staircase


def draws(stuck: list[bool], pile: int) -> list[int]:
    """How many cards each turn takes from the pile. A turn that is not stuck lays a card."""
    taken, due = [], 0
    for is_stuck in stuck:
        due = due + 1 if is_stuck else 0
        taken.append(min(due, pile))
        pile -= taken[-1]
    return taken


def _story(level: int, rng: Random) -> list[bool]:
    if level == 1:
        stuck = between(rng, 3, _TALLEST)
        return [False] * between(rng, 1, 2) + [True] * stuck
    if level == 2:
        first = between(rng, 2, 5)
        second = between(rng, 1, 7 - first)
        laid = between(rng, 1, min(8 - first - second, len(SUITS)))
        return [True] * first + [False] * laid + [True] * second
    return [False] * between(rng, 0, 2) + [True] * _TALLEST


class DrawingStairs(Quiz):
    """Stack up each turn's draw, then answer a question about the whole.

    Level 1 is one staircase. At level 2 a card is laid midway, and the count starts again. At
    level 3 the pile runs out, so the steps need a running total.
    """

    problems_per_sitting = 4
    digits = 2

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.stuck = _story(level, rng)
        self.pile = pick(rng, _SHORT_PILES) if level == 3 else 24
        self.heights = draws(self.stuck, self.pile)
        self.sevens = [Card(7, suit) for suit in shuffled(rng, SUITS)]
        self.turns = [turn for turn, height in enumerate(self.heights) if height]
        steps = [height for height in self.heights if height]
        self.sum = " + ".join(map(str, steps))
        self.due, self.last = len(steps), steps[-1]
        self.answer = self.due - self.last if level == 3 else sum(steps)
        last_question = self._ask_for_shortfall() if level == 3 else self._ask_for_total()
        self.questions = [*map(self._ask_for_step, self.turns), last_question]

    @property
    def to_build(self) -> list[int]:
        """The turns whose draws are still to be stacked up."""
        return self.turns[self.answered :]

    def content(self) -> object:
        return [self.heights[turn] for turn in self.turns]

    def given_answer(self, stage: Stage, action: Action) -> GivenAnswer:
        if isinstance(action, Option):
            return GivenAnswer(number=action.number)
        return super().given_answer(stage, action)

    def draw(self, stage: Stage) -> None:
        figure, _, side = stage.regions(
            pad=stage.pick(number_pad.WIDTH + 12, number_pad.TALL_HEIGHT)
        )
        count = len(self.stuck)
        columns = figure.centred(min(75 * count, figure.w), figure.h).split_across(*[None] * count)
        if stage.tall:
            pile, note = side.inset(24, 16).split_across(100, None, gap=16)
        else:
            pile, note = side.centred(198, 216).split_down(130, None, gap=6)
        for turn, column in enumerate(columns):
            self._draw_steps(stage, turn, column, pile.centred(70, 40))
            self._draw_player(stage, turn, column.split_down(None, _PLAYER_HEIGHT)[1])
        if self.help.shows_picture:
            self._draw_help(stage, columns)
        if self.to_build:
            stage.picture(back_svg(), pile.centred(100, 130))
            stage.text(
                say_plural(
                    "{count} card in the pile at first",
                    "{count} cards in the pile at first",
                    count=self.pile,
                ),
                note,
                20,
            )
        elif not self.done:
            self.pad.draw_in(stage, side)
        else:
            words = f"{self.due} − {self.last}" if self.level == 3 else self.sum
            heading, _ = figure.split_down(42, None)
            stage.text(f"{words} = {self.answer}", heading, stage.pick(26, 19), ink="gold")
            total = say_plural("{count} card", "{count} cards", count=self.answer)
            stage.text(total, side.centred(198, 110), 32, fill="well", ink="gold")

    def _runs_out(self, turn: int) -> bool:
        """Is this the step that the pile cannot fill?"""
        return self.level == 3 and turn == self.turns[-1]

    def _ask_for_step(self, turn: int) -> Question:
        height, before = self.heights[turn], self.heights[:turn]
        prompt = say("How many are drawn on turn {turn}? Tap that high.", turn=turn + 1)
        picture = say(
            "Count the outlines. Stairs start at 1 and go up by one, until someone lays a card."
        )
        if self._runs_out(turn):
            question = say_plural(
                "Add up the steps so far. How many of the {count} card are still in the pile?",
                "Add up the steps so far. How many of the {count} cards are still in the pile?",
                count=self.pile,
            )
            picture = say(
                "The numbers on top count all the cards drawn so far. Count on to {pile}.",
                pile=self.pile,
            )
        elif not any(before):
            question = say("This player is the first to be stuck. Where does counting start?")
            prompt = (
                say_plural(
                    "The pile has {count} card.", "The pile has {count} cards.", count=self.pile
                )
                + prompt
            )
        elif not before[-1]:
            question = say(
                "Someone has just laid a card, so the count starts again. What is its first step?"
            )
        else:
            # Translators: {before} is a number of cards.
            question = say(
                "The player before drew {before}, and no card has been laid since. "
                "What is one more?",
                before=before[-1],
            )
        ladder = Ladder(
            question,
            picture,
            # Translators: {count} cards are taken from the pile on turn number {turn}.
            say_plural(
                "Turn {turn} draws {count}.",
                "Turn {turn} draws {count}.",
                turn=turn + 1,
                count=height,
            ),
        )
        praise = say("Yes, {count}.", count=height)
        evidence = f"drew {{}} on turn {turn + 1} of {self.heights}, from {self.pile} cards"
        mistakes: Mistakes = {}
        if any(before) and not before[-1]:
            carried_on = ladder.asking(
                say(
                    "That would be the next step. But a card has been laid since. "
                    "Where does the count start now?"
                ),
                Slip.NO_RESTART,
            )
            mistakes[Option("step", max(before) + 1)] = carried_on
        return Question(prompt, Option("step", height), praise, ladder, evidence, mistakes)

    def _ask_for_total(self) -> Question:
        # Translators: {sum} is an addition, such as "1 + 2 + 3".
        told = say_plural(
            "{sum} = {count} card.", "{sum} = {count} cards.", sum=self.sum, count=self.answer
        )
        ladder = Ladder(
            # Translators: A step is one stair of a staircase. {sum} is an addition, such as "1 + 2
            # + 3".
            say("Add one step at a time. What is {sum}?", sum=self.sum),
            say("Each number counts all the cards up to that step. Follow them to the end."),
            told,
        )
        mistakes: Mistakes = {}
        for step in (self.last, max(self.heights)):
            # Translators: {number} is a number of cards.
            asked = say(
                "One player draws {number}. How many do all the players draw together?", number=step
            )
            mistakes[Number(step)] = ladder.asking(asked, Slip.ONE_STEP)
        prompt, evidence = say("How many cards are drawn in all?"), f"said {{}} for {self.sum}"
        return Question(prompt, Number(self.answer), say("Yes!") + told, ladder, evidence, mistakes)

    def _ask_for_shortfall(self) -> Question:
        # Translators: All three values are numbers of cards.
        told = say_plural(
            "That player should draw {due} but gets {last}, which is {count} short.",
            "That player should draw {due} but gets {last}, which is {count} short.",
            due=self.due,
            last=self.last,
            count=self.answer,
        )
        ladder = Ladder(
            say("How high should the last step be? How high is it?"),
            say("The outlines finish the last step. Count them."),
            told,
        )
        prompt = say("The last draw was too small. By how many cards?")
        evidence = f"said {{}} for the shortfall after {self.sum}"
        return Question(prompt, Number(self.answer), say("Yes!") + told, ladder, evidence)

    def _draw_steps(self, stage: Stage, turn: int, column: Box, pile: Box) -> None:
        """The places to tap if this turn is being asked about, or its cards once it is built."""
        if self.to_build[:1] == [turn]:
            for height in range(1, _TALLEST + 1):
                # Translators: Read aloud for the place that means "take {count} cards from the
                # pile".
                label = say("draw {count}", count=height)
                stage.place(Option("step", height), _cell(column, height), label)
        for height in range(1, 0 if turn in self.to_build else self.heights[turn] + 1):
            box, top = _cell(column, height).inset(2), height == self.heights[turn]
            id = f"drawn:{turn}:{height}"
            stage.tag(height if top else "", box, 26, "sky", id=id, radius=7, origin=pile)

    def _draw_player(self, stage: Stage, turn: int, foot: Box) -> None:
        _, floor, picture, words = foot.split_down(2, 3, None, stage.pick(34, 30))
        stage.panel(floor, "line", radius=0)
        if stage.tall:
            number, icon = picture.split_down(18, None)
        else:
            number, icon = picture.centred(70, 44).split_across(18, 34)
        if self.stuck[turn]:
            stage.picture(icon_svg("person"), icon)
        else:
            stage.card("", self.sevens[self.stuck[:turn].count(False)], icon.centred(34, 44))
        stage.text(turn + 1, number._replace(h=18), 13, ink="soft")
        if self.stuck[turn]:
            # Translators: Under a player who has no card to lay. There is room for one or two short
            # words.
            doing = say("stuck")
            label = say("Turn {turn}: stuck", turn=turn + 1)
        else:
            # Translators: Under a player who lays a card. There is room for one or two short words.
            doing = say("lays")
            label = say("Turn {turn}: lays", turn=turn + 1)
        stage.text(doing, words, stage.pick(14, 13), label=label)

    def _draw_help(self, stage: Stage, columns: list[Box]) -> None:
        if self.to_build and not self._runs_out(self.to_build[0]):
            turn = self.to_build[0]
            _outline(stage, columns[turn], range(1, self.heights[turn] + 1))
        elif self.level == 3 and not self.to_build:
            turn = self.stuck.index(True) + self.due - 1
            _outline(stage, columns[turn], range(self.last + 1, self.due + 1))
        else:
            for turn, total in enumerate(accumulate(self.heights)):
                if self.heights[turn] and turn not in self.to_build:
                    top = _cell(columns[turn], self.heights[turn])
                    stage.tag(total, Box(top.cx - 20, top.y - 32, 40, 28), 20)


def _cell(column: Box, height: int) -> Box:
    """Where the card at this height of a turn's stack lies. The lowest is at height 1."""
    top = column.bottom - _PLAYER_HEIGHT - height * MIN_TARGET
    return column._replace(y=top, h=MIN_TARGET).inset(0.5, 0)


def _outline(stage: Stage, column: Box, heights: range) -> None:
    for height in heights:
        stage.panel(_cell(column, height).inset(3), "", edge="gold", effect="glow")
