"""Write a journey as an equation, one box at a time."""

from random import Random

from fantan_edu.course.domino_tan.track import TALL_WIDTH, Journey, Track
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.cards import KING
from fantan_edu.engine.chance import between, pick
from fantan_edu.practice.quiz import Mistakes, Question, Quiz
from fantan_edu.practice.task import Outcome, Wrong
from fantan_edu.stage.actions import Action, Named, Number
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.diagnosis import hops_ladder
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import say, say_plural

_START, _SIGN, _HOPS, _END = range(4)
_PROMPTS = (
    say("Write the hops as an equation. Which number does the frog start on?"),
    say("Plus or minus?"),
    say("How many hops?"),
    say("Where does the frog land?"),
)


class WriteTheHops(Quiz):
    """Fill in the start, the sign, the hops and the end.

    Level 1 shows the whole journey. Level 2 gives the lead and the hops, and hides the landing.
    Level 3 hides the lead, so the equation to write is the one for the way back.
    """

    demo_steps = 4

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.suit, self.length = pick(rng, SUITS), 10 if level == 1 else KING
        hops = between(rng, 2, 3 + 2 * level)
        ups = [Journey(low, low + hops) for low in range(1, self.length - hops + 1)]
        # No number comes twice, so none can be right by being copied.
        journey = pick(rng, [up for up in ups if hops not in up])
        self.journey = pick(rng, [journey, journey.back])
        self.questions = [self._ask(box) for box in (_START, _SIGN, _HOPS, _END)]

    def content(self) -> object:
        return self.journey.start, self.journey.end

    def draw(self, stage: Stage) -> None:
        if stage.tall:
            equation, rest = stage.box.split_down(76, None)
            figure, side = rest.split_across(TALL_WIDTH, None)
            given, answers = side.inset(2, 4).split_down(130, None)
        else:
            figure, equation, answers = stage.box.split_down(None, 92, 84)
            given, _ = figure.inset(0, 10).split_down(40, None)
        self._draw_journey(stage, Track(self.suit, self.length, figure, stage.tall), given)
        self._draw_equation(stage, equation)
        if self.answered == _SIGN:
            boxes = answers.grid(2, stage.pick(220, 180), 64, gap=20)
            # Each button is on the side towards which it makes the frog hop.
            minus, plus = stage.pick(boxes, boxes[::-1])
            stage.button(Named("sign", "−"), minus, say("Minus"), "minus")
            stage.button(Named("sign", "+"), plus, say("Plus"), "plus")
        elif not self.done:
            stage.number_buttons(range(self.length + 1), answers)
        else:
            other = say(
                "The other way: {equation}",
                equation=self.journey.back.equation.replace(" ", "\xa0"),
            )
            stage.text(other, answers, stage.pick(26, 22), ink="soft")

    def tap(self, action: Action) -> Outcome:
        verdict = super().tap(action)
        return verdict._replace(number=self.journey.end) if isinstance(verdict, Wrong) else verdict

    def _parts(self) -> tuple[str, str, str, str]:
        journey = self.journey
        return str(journey.start), journey.sign, str(journey.hops), str(journey.end)

    def _draw_equation(self, stage: Stage, region: Box) -> None:
        start, sign, hops, equals, end = region.inset(6).row(5, 76, 76, gap=stage.pick(10, 6))
        size = 0.55 * start.h
        stage.text("=", equals, size)
        for index, box in enumerate((start, sign, hops, end)):
            radius = box.h / 2 if index == _SIGN else 10
            if index < self.answered:
                stage.tag(self._parts()[index], box, size, fill="white", radius=radius)
            else:
                mark, edge = ("?", "gold") if index == self.answered else ("", "line")
                stage.text(mark, box, size, fill="well", ink="gold", radius=radius, edge=edge)

    def _draw_journey(self, stage: Stage, track: Track, given: Box) -> None:
        """The picture of the hops. If it does not show them, `given` has them in words."""
        journey, explained = self.journey, self.help.shows_picture or self.done
        if self.level == 3 and not explained:
            self._draw_hidden_lead(stage, track.region)
        else:
            track.draw(stage, journey.path if self.level == 1 or self.done else [journey.start])
            track.draw_frog(stage, journey.end if self.done else journey.start)
        if self.level == 1 or explained:
            track.draw_hops(stage, journey, numbered=explained)
        else:
            told = journey.back if self.level == 3 else journey
            words = told.pick(
                say_plural("{count} hop up", "{count} hops up"),
                say_plural("{count} hop down", "{count} hops down"),
                count=journey.hops,
            )
            stage.text(words, given, 26, ink="gold")

    def _draw_hidden_lead(self, stage: Stage, region: Box) -> None:
        """An arrow from the lead, face down, to the landing. The lower is where a track has it."""
        journey = self.journey
        if stage.tall:
            high, low = region.grid(2, 92, 120, gap=180, across=1)
        else:
            low, high = region.moved(0, 16).row(2, 92, 120, gap=260)
        lead, landing = (high, low) if journey.step > 0 else (low, high)
        stage.card("", None, lead)
        stage.card("", Card(journey.start, self.suit), landing)
        top = lead.y - 28 if stage.tall and lead == high else lead.bottom + 2
        stage.text(say("The lead"), Box(lead.cx - 70, top, 140, 26), 17, ink="soft")
        if stage.tall:
            inward = 68 * journey.step
            stage.arrow((lead.cx, lead.cy + inward), (landing.cx, landing.cy - inward), sway=30)
        else:
            inward, y = 54 * journey.step, lead.cy - 16
            stage.arrow((lead.cx - inward, y), (landing.cx + inward, y), bend=36)

    def _ask(self, box: int) -> Question:
        journey = self.journey
        start, end, hops = journey.start, journey.end, journey.hops
        answers = (Number(start), Named("sign", journey.sign), Number(hops), Number(end))
        prompt, praise, ladder = _PROMPTS[box], say("Yes!"), self._ladder(box)
        mistakes: Mistakes = {}
        if box == _START and self.level == 2:
            prompt = journey.pick(
                say_plural(
                    "The frog will make {count} hop up. Write the equation. "
                    "Which number comes first?",
                    "The frog will make {count} hops up. Write the equation. "
                    "Which number comes first?",
                ),
                say_plural(
                    "The frog will make {count} hop down. Write the equation. "
                    "Which number comes first?",
                    "The frog will make {count} hops down. Write the equation. "
                    "Which number comes first?",
                ),
                count=hops,
            )
        elif box == _START and self.level == 3:
            prompt = journey.back.pick(
                say_plural(
                    "The frog made {count} hop up from the lead. Write the way back. "
                    "Which number comes first?",
                    "The frog made {count} hops up from the lead. Write the way back. "
                    "Which number comes first?",
                ),
                say_plural(
                    "The frog made {count} hop down from the lead. Write the way back. "
                    "Which number comes first?",
                    "The frog made {count} hops down from the lead. Write the way back. "
                    "Which number comes first?",
                ),
                count=hops,
            )
        elif box == _HOPS and self.level == 1:
            mistakes[Number(hops + 1)] = hops_ladder(start, end, hops + 1)
        elif box == _END:
            praise += journey.spoken
            swapped = ladder.asking(
                journey.pick(
                    say("That is the right number of hops. But which way is up?"),
                    say("That is the right number of hops. But which way is down?"),
                ),
                Slip.SWAPPED,
            )
            mistakes[Number(start - journey.step * hops)] = swapped
            if self.level > 1:
                short = ladder.asking(
                    say(
                        "You went the right way. Did you count {start} as a hop? "
                        "Where does hop 1 land?",
                        start=start,
                    ),
                    Slip.COUNTS_START,
                )
                mistakes[Number(end - journey.step)] = short
        parts = list(self._parts())
        parts[box] = "[{}]"
        evidence = f"wrote {' '.join(parts[:_END])} = {parts[_END]}"
        return Question(prompt, answers[box], praise, ladder, evidence, mistakes)

    def _ladder(self, box: int) -> Ladder:
        journey = self.journey
        start, end, hops = journey.start, journey.end, journey.hops
        if box == _START:
            question = (
                say("The way back begins where the frog landed. Which card is that?")
                if self.level == 3
                else say("An equation begins where the hops begin. Which card is the frog on?")
            )
            answer = say("The hops begin on {start}.", start=start)
            return Ladder(question, say("Look where hop 1 begins."), answer)
        if box == _SIGN:
            question = (
                say(
                    "The arrow shows how the frog came. "
                    "Going back, do the numbers get bigger or smaller?"
                )
                if self.level == 3
                else say("As the frog hops, do the numbers get bigger or smaller?")
            )
            picture = journey.pick(
                say("Follow the arrows. They count up."), say("Follow the arrows. They count down.")
            )
            answer = journey.pick(
                say("Hopping up adds, so it is plus."),
                say("Hopping down takes away, so it is minus."),
            )
            return Ladder(question, picture, answer)
        if box == _HOPS and self.level == 1:
            return hops_ladder(start, end)
        if box == _HOPS:
            answer = say_plural(
                "The frog makes {count} hop.", "The frog makes {count} hops.", count=hops
            )
            return Ladder(
                say("This box is for the hops. How many do the gold words say?"),
                say("Each arrow is one hop. Count the arrows."),
                answer,
            )
        question = journey.pick(
            say_plural(
                "Start on {start} and count {count} hop up. Which number do you say last?",
                "Start on {start} and count {count} hops up. Which number do you say last?",
            ),
            say_plural(
                "Start on {start} and count {count} hop down. Which number do you say last?",
                "Start on {start} and count {count} hops down. Which number do you say last?",
            ),
            start=start,
            count=hops,
        )
        picture = say(
            "Hop 1 goes from {start} to {next}. Say a number for each hop.",
            start=start,
            next=start + journey.step,
        )
        return Ladder(question, picture, journey.spoken)
