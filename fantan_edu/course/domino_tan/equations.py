"""Write a journey as an equation, one box at a time."""

from random import Random

from fantan_edu.course.domino_tan.track import Journey, Track
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.cards import KING
from fantan_edu.engine.chance import between, pick
from fantan_edu.practice.quiz import Mistakes, Question, Quiz
from fantan_edu.practice.task import Outcome, Wrong
from fantan_edu.stage.actions import Action, Named, Number
from fantan_edu.stage.stage import WIDTH, Box, Stage, row_of
from fantan_edu.tutor.diagnosis import hops_ladder
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import say

_START, _SIGN, _HOPS, _END = range(4)
_PROMPTS = ("domino.start_box", "domino.sign_box", "domino.hops_box", "domino.end_box")


class WriteTheHops(Quiz):
    """Fill in the start, the sign, the hops and the end.

    Level 1 shows the whole journey. Level 2 gives the lead and the hops, and hides the landing.
    Level 3 hides the lead, so the equation to write is the one for the way back.
    """

    demo_steps = 4

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.track = Track(pick(rng, SUITS), 58, 10 if level == 1 else KING)
        hops = between(rng, 2, 3 + 2 * level)
        ups = [Journey(low, low + hops) for low in range(1, self.track.length - hops + 1)]
        # No number comes twice, so none can be right by being copied.
        journey = pick(rng, [up for up in ups if hops not in up])
        self.journey = pick(rng, [journey, journey.back])
        self.questions = [self._ask(box) for box in (_START, _SIGN, _HOPS, _END)]

    def content(self) -> object:
        return self.journey.start, self.journey.end

    def draw(self, stage: Stage) -> None:
        self._draw_journey(stage)
        start, sign, hops, equals, end = row_of(5, 226, 76, 76, 10)
        stage.text("=", equals, 44)
        for index, box in enumerate((start, sign, hops, end)):
            radius = 38 if index == _SIGN else 10
            if index < self.answered:
                part = self._parts()[index]
                stage.tag(part, box, 42, fill="white", radius=radius)
            else:
                current = index == self.answered
                stage.text(
                    "?" if current else "",
                    box,
                    42,
                    fill="well",
                    ink="gold",
                    radius=radius,
                    edge="gold" if current else "line",
                )
        if self.answered == _SIGN:
            minus, plus = row_of(2, 322, 220, 64, 20)
            stage.button(Named("sign", "−"), minus, say("domino.minus"), "minus")
            stage.button(Named("sign", "+"), plus, say("domino.plus"), "plus")
        elif not self.done:
            stage.number_buttons(range(self.track.length + 1), 324)
        else:
            other = say("domino.other_way", equation=self.journey.back.equation)
            stage.text(other, Box(0, 324, WIDTH, 56), 26, ink="soft")

    def tap(self, action: Action) -> Outcome:
        verdict = super().tap(action)
        return verdict._replace(number=self.journey.end) if isinstance(verdict, Wrong) else verdict

    def _parts(self) -> tuple[str, str, str, str]:
        journey = self.journey
        return str(journey.start), journey.sign, str(journey.hops), str(journey.end)

    def _draw_journey(self, stage: Stage) -> None:
        journey, track = self.journey, self.track
        clue = self.help.picturing
        if self.level < 3 or clue or self.done:
            track.draw(stage, journey.path if self.level == 1 or self.done else [journey.start])
            track.draw_frog(stage, journey.end if self.done else journey.start)
            if self.level == 1 or clue or self.done:
                track.draw_hops(stage, journey, numbered=clue or self.done)
            else:
                words = say("domino.hops_way", hops=journey.hops, way=journey.way)
                stage.text(words, Box(0, 10, WIDTH, 40), 26, ink="gold")
            return
        # Small numbers are on the left here too.
        left, right = row_of(2, 66, 92, 120, 260)
        lead, landing = (right, left) if journey.step > 0 else (left, right)
        stage.card("", None, lead)
        stage.card("", Card(journey.start, track.suit), landing)
        stage.text(say("domino.the_lead"), Box(lead.cx - 80, 188, 160, 26), 17, ink="soft")
        inward = 54 * journey.step
        stage.arrow((lead.cx - inward, 110), (landing.cx + inward, 110), 36)
        words = say("domino.hops_way", hops=journey.hops, way=journey.back.way)
        stage.text(words, Box(0, 22, WIDTH, 40), 26, ink="gold")

    def _ask(self, box: int) -> Question:
        journey = self.journey
        start, end, hops, way = journey.start, journey.end, journey.hops, journey.way
        answers = (Number(start), Named("sign", journey.sign), Number(hops), Number(end))
        prompt, praise, ladder = say(_PROMPTS[box]), say("common.yes"), self._ladder(box)
        mistakes: Mistakes = {}
        if box == _START and self.level == 2:
            prompt = say("domino.landing_prompt", hops=hops, way=way)
        elif box == _START and self.level == 3:
            prompt = say("domino.way_back_prompt", hops=hops, way=journey.back.way)
        elif box == _HOPS and self.level == 1:
            mistakes[Number(hops + 1)] = hops_ladder(start, end, hops + 1)
        elif box == _END:
            praise += journey.spoken
            swapped = ladder.asking(say("domino.other_way_question", way=way), Slip.SWAPPED)
            mistakes[Number(start - journey.step * hops)] = swapped
            if self.level > 1:
                short = ladder.asking(say("domino.short_question", start=start), Slip.COUNTS_START)
                mistakes[Number(end - journey.step)] = short
        parts = list(self._parts())
        parts[box] = "[{}]"
        evidence = f"wrote {' '.join(parts[:_END])} = {parts[_END]}"
        return Question(prompt, answers[box], praise, ladder, evidence, mistakes)

    def _ladder(self, box: int) -> Ladder:
        journey = self.journey
        start, end, hops, way = journey.start, journey.end, journey.hops, journey.way
        if box == _START:
            question = say("domino.back_question" if self.level == 3 else "domino.start_question")
            answer = say("domino.start_answer", start=start)
            return Ladder(question, say("domino.start_picture"), answer)
        if box == _SIGN:
            question = say("domino.undo_question" if self.level == 3 else "domino.sign_question")
            answer = say("domino.plus_answer" if journey.step > 0 else "domino.minus_answer")
            return Ladder(question, say("domino.sign_picture", way=way), answer)
        if box == _HOPS and self.level == 1:
            return hops_ladder(start, end)
        if box == _HOPS:
            answer = say("domino.given_hops_answer", hops=hops)
            return Ladder(say("domino.given_hops_question"), say("domino.arcs_picture"), answer)
        question = say("domino.end_question", start=start, hops=hops, way=way)
        picture = say("domino.end_picture", start=start, next=start + journey.step)
        return Ladder(question, picture, journey.spoken)
