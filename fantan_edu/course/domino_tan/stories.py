"""Turn a story into an equation, and find its unknown."""

from itertools import permutations
from random import Random

from fantan_edu.course.domino_tan.plots import CHANGE, END, MINUS, PLUS, ROLES, START
from fantan_edu.course.domino_tan.story import UNKNOWN, Equation, some_story
from fantan_edu.course.domino_tan.story_picture import COLOURS, draw_story
from fantan_edu.course.domino_tan.track import TALL_WIDTH
from fantan_edu.engine import SUITS
from fantan_edu.engine.cards import KING
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.practice.given_answer import GivenAnswer
from fantan_edu.practice.quiz import Question, Questioning, Symptom, diagnosed
from fantan_edu.practice.task import Answer, Outcome, Right, Wrong
from fantan_edu.stage.actions import Action, Named, Number
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import say, say_plural

_SIGN_BOX, _NUMBER_BOXES = 1, (0, 2, 3)
_NAMES = {UNKNOWN: say("the unknown number"), PLUS: say("Plus"), MINUS: say("Minus")}
# The first two hints for finding the unknown: of hops, by its role, and then of cards.
_FIND_ON_TRACK = {
    START: (
        say_plural(
            "Frog is on {end}. If Frog makes the {count} hop the other way, where does Frog land?",
            "Frog is on {end}. If Frog makes the {count} hops the other way, where does Frog land?",
        ),
        say("These hops go back to the start. Count along them from {end}."),
    ),
    CHANGE: (
        say("Hop your finger from {start} to {end}. How many times does it land?"),
        say("Each arrow is one hop. Count the arrows from {start} to {end}."),
    ),
    END: (
        say_plural(
            "Start on {start} and count {count} hop along the arrow. Which number do you say last?",
            "Start on {start} and count {count} hops along the arrow. "
            "Which number do you say last?",
        ),
        say("Start on {start}, and say the next number at each hop."),
    ),
}
_FIND_WHOLE = (
    say_plural(
        "Put the {count} card and the {smaller} cards together. Can you count on from {count}?",
        "Put the {count} cards and the {smaller} cards together. Can you count on from {count}?",
    ),
    say("Here are all the cards together. Say {larger}, and count on {smaller} more."),
)
_FIND_PART = (
    say_plural(
        "Look at the {count} card. If you cover {smaller} of them, how many can you still see?",
        "Look at the {count} cards. If you cover {smaller} of them, how many can you still see?",
    ),
    say_plural(
        "{smaller} of the {count} card is crossed out. Count the others.",
        "{smaller} of the {count} cards are crossed out. Count the others.",
    ),
)


class FrogsStories(Questioning):
    """Put a story's two numbers, its unknown and a sign into an equation, then solve it.

    Any equation that the unknown makes true is right, so 8 − 5 = ? will do for 5 + ? = 8.
    The result is unknown at level 1, the change or a difference at level 2, and the start at 3.
    """

    builds_answers = True

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.story, self.suit = some_story(rng, level), pick(rng, SUITS)
        self.tiles = [*shuffled(rng, map(self.story.written, ROLES)), PLUS, MINUS]
        self.boxes = [""] * 4  # the tile in each box of the equation

    @property
    def done(self) -> bool:
        return self.answered == 2

    @property
    def equation(self) -> Equation:
        """What she has built so far."""
        return Equation(*self.boxes)

    @property
    def question(self) -> Question:
        return self._ask_for_unknown() if self.answered else self._ask_for_equation()

    def content(self) -> object:
        return self.story

    def tap(self, action: Action) -> Outcome:
        match action:
            case Named("tile", tile):
                self._move(tile)
                return None
            case Named("check"):
                return self._judge_equation()
        return super().tap(action)

    def next_tap(self) -> Action:
        if self.answered:
            return super().next_tap()
        if all(self.boxes) and self.equation.holds_for(self.story.answer):
            return _check(self.equation)
        pairs = [*zip(self.boxes, self.story.equation, strict=True)]
        strays = [tile for tile, wanted in pairs if tile not in ("", wanted)]
        return Named("tile", (strays or [wanted for tile, wanted in pairs if not tile])[0])

    def guesses(self, targets: list[Action]) -> list[Answer]:
        if self.answered:
            return super().guesses(targets)
        equations = (
            Equation(first, sign, second, result)
            for first, second, result in permutations(self.tiles[:3])
            for sign in (PLUS, MINUS)
        )
        placed = [tile for tile in self.boxes if tile]
        return [(*(Named("tile", tile) for tile in (*placed, *it)), _check(it)) for it in equations]

    def given_answer(self, stage: Stage, action: Action) -> GivenAnswer:
        if self.answered or not all(self.boxes):
            return super().given_answer(stage, action)
        # The button shows the equation, and where the tiles lie gives a class's answers an order.
        tiles = (Named("tile", tile) for tile in sorted(self.boxes))
        return GivenAnswer(tuple(map(str, (_check(self.equation), *tiles))))

    def draw(self, stage: Stage) -> None:
        if stage.tall:
            line, rest = stage.box.split_down(76, None)
            figure, side = rest.split_across(TALL_WIDTH, None)
            answers = side.inset(4)
        else:
            figure, line, answers = stage.box.split_down(None, 88, 84)
        worked = self.answered == 1 and self.help.shows_picture
        draw_story(stage, figure, self.story, self.suit, worked, self.done)
        *boxes, equals, last = line.inset(6).row(5, 76, 76, gap=stage.pick(10, 6))
        boxes.append(last)
        if not self.answered:
            self._draw_tiles(stage, boxes, answers)
        else:
            shown = self.equation.filled(self.story.answer) if self.done else self.equation
            for tile, piece, box in zip(self.boxes, shown, boxes, strict=True):
                self._draw_tile(stage, tile, box, piece)
            if not self.done:
                stage.number_buttons(range(KING + 1), answers)
        stage.text("=", equals, 0.55 * equals.h)

    def _draw_tiles(self, stage: Stage, boxes: list[Box], tray: Box) -> None:
        """Each tile in its box or in the tray. As a hint, the boxes say what belongs in them."""
        roles = dict(zip(_NUMBER_BOXES, ROLES, strict=True))
        for at, box in enumerate(boxes):
            radius = box.h / 2 if at == _SIGN_BOX else 10
            if self.boxes[at] or not self.help.shows_picture:
                stage.panel(box, edge="line", radius=radius)
            elif at == _SIGN_BOX:
                stage.text(
                    self.story.equation.sign, box, 30, fill="well", ink="soft", radius=radius
                )
            else:
                stage.tag(
                    self.story.name_of(roles[at]), box, stage.pick(16, 14), COLOURS[roles[at]]
                )
        tray, side = stage.pick(
            tray.split_across(None, 290), tray.centred(tray.w, 270).split_down(None, 90)
        )
        spots = tray.grid(len(self.tiles), 68, 68, gap=stage.pick(12, 6), across=stage.pick(5, 3))
        for tile, spot in zip(self.tiles, spots, strict=True):
            box = boxes[self.boxes.index(tile)] if tile in self.boxes else spot
            self._draw_tile(stage, tile, box, tile)
        if all(self.boxes):
            # Translators: A button. {equation} is a question, such as "What is 5 plus 3?"
            label = say("Check: {equation}", equation=self.equation.spoken)
            button = side.centred(stage.pick(260, side.w), 64)
            stage.button(
                _check(self.equation),
                button,
                str(self.equation),
                "check",
                fill="gold",
                label=label,
                size=stage.pick(26, 20),
            )

    def _draw_tile(self, stage: Stage, tile: str, box: Box, shown: str) -> None:
        label = _NAMES.get(shown, shown)
        if tile in self.boxes:
            # Translators: {box} is a number. {tile} labels the number or sign in that box.
            label = say("Box {box}: {tile}", tile=label, box=self.boxes.index(tile) + 1)
        colours = {self.story.written(role): COLOURS[role] for role in ROLES}
        coloured = self.answered or self.help.shows_picture
        stage.button(
            Named("tile", tile),
            box,
            shown,
            label=label,
            size=0.55 * box.h,
            fill=colours.get(tile, "white") if coloured else "white",
            radius=box.h / 2 if tile in (PLUS, MINUS) else 10,
            tap=not self.answered,
        )

    def _move(self, tile: str) -> None:
        """A tile goes to the first box that is free for it, or back to the tray."""
        if tile in self.boxes:
            self.boxes[self.boxes.index(tile)] = ""
        elif tile in (PLUS, MINUS):
            self.boxes[_SIGN_BOX] = tile
        else:
            self.boxes[next(at for at in _NUMBER_BOXES if not self.boxes[at])] = tile

    def _judge_equation(self) -> Right | Wrong:
        story, built, ladder = self.story, self.equation, self.hint()
        if built.holds_for(story.answer):
            self.advance()
            return Right(say("Yes!"))
        if built._replace(sign=story.equation.sign) == story.equation:
            ladder = ladder.asking(story.plot.sign_question)
        self.boxes = [""] * len(self.boxes)
        return Wrong(ladder, f"wrote {built} for a story of {story.equation}")

    def _ask_for_equation(self) -> Question:
        story = self.story
        # Translators: {equation} is a whole question, such as "What is 5 plus 3?"
        told = say(
            "The story asks this: {equation} Follow the hand.", equation=story.equation.spoken
        )
        ladder = Ladder(
            story.words + say("What comes first?"),
            say("Each box matches one part of the picture. Tap the tile for the first empty box."),
            told,
        )
        prompt = story.words + say("Make the equation.")
        if all(self.boxes):
            prompt = (
                story.words
                + self.equation.spoken
                + say("If that tells the story, tap the gold button.")
            )
        return Question(prompt, _check(story.equation), say("Yes!"), ladder, "")

    def _ask_for_unknown(self) -> Question:
        story, (smaller, larger) = self.story, self.story.known
        answer, told = story.answer, self.equation.filled(story.answer).spoken
        is_whole = answer > larger
        of_cards = _FIND_WHOLE if is_whole else _FIND_PART
        hints = _FIND_ON_TRACK[story.unknown] if story.is_about_hops else of_cards
        count = story.numbers[CHANGE] if story.is_about_hops else larger
        question, picture = (
            hint.fill(count=count, smaller=smaller, larger=larger, **story.numbers)
            for hint in hints
        )
        ladder = Ladder(question, picture, told)
        opposite = Number(larger - smaller if is_whole else larger + smaller)
        tried = say(
            "Try {number} in place of the question mark. Is the equation true?",
            number=opposite.value,
        )
        symptoms: list[Symptom] = [(opposite, tried, Slip.OPPOSITE_OPERATION)]
        if story.is_about_hops:
            # Whoever counts the card that she starts from gives a hop too many, or stops one short.
            origin = story.start if story.unknown in (CHANGE, END) else story.end
            counted = answer + (1 if story.unknown == CHANGE or answer < origin else -1)
            asked = say(
                "That is close. Did you count {start} as a hop? Where does hop 1 land?",
                start=origin,
            )
            symptoms.append((Number(counted), asked, Slip.COUNTS_START))
            if story.unknown == CHANGE:
                asked = say(
                    "{end} is where the frog lands. How many hops does it make from {start}?",
                    start=story.start,
                    end=story.end,
                )
                symptoms.append((Number(story.end), asked, Slip.GIVES_LANDING))
        praise, evidence = say("Yes!") + told, f"gave {{}} for {self.equation}"
        mistakes = diagnosed(ladder, *symptoms)
        return Question(self.equation.spoken, Number(answer), praise, ladder, evidence, mistakes)


def _check(equation: Equation) -> Named:
    """The button that hands an equation in. It names the equation, for a projector to show."""
    return Named("check", "".join(equation))
