"""Write a journey as an equation, one box at a time."""

from random import Random

from fantan_edu.activities.lessons.domino.track import Journey, Track
from fantan_edu.activities.stage import WIDTH, Box, Stage, row_of
from fantan_edu.activities.task import Outcome, Right, Task, Wrong
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.cards import KING
from fantan_edu.engine.chance import between, pick
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.diagnosis import hops_ladder
from fantan_edu.tutor.ladder import Ladder, Rung, Slip
from fantan_edu.tutor.phrases import Phrase, say

_START, _SIGN, _HOPS, _END = range(4)


class WriteTheHops(Task):
    """Fill in the start, the sign, the hops and the end.

    Level 1 shows the whole journey. Level 2 gives the lead and the hops, and hides the landing.
    Level 3 hides the lead, so the equation to write is the one for the way back.
    """

    skill = Skill.DIFFERENCES
    demo_steps = 4

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.track = Track(pick(rng, SUITS), 58, 10 if level == 1 else KING)
        hops = between(rng, 2, 3 + 2 * level)
        ups = [Journey(low, low + hops) for low in range(1, self.track.length - hops + 1)]
        # No number comes twice, so none can be right by being copied.
        journey = pick(rng, [up for up in ups if hops not in up])
        self.journey = pick(rng, [journey, journey.back])
        self.filled = 0

    @property
    def done(self) -> bool:
        return self.filled > _END

    def prompt(self) -> Phrase:
        journey = self.journey
        if self.filled == _START and self.level == 2:
            return say("domino.landing_prompt", hops=journey.hops, way=journey.way)
        if self.filled == _START and self.level == 3:
            return say("domino.way_back_prompt", hops=journey.hops, way=journey.back.way)
        prompts = ("domino.start_box", "domino.sign_box", "domino.hops_box", "domino.end_box")
        return say(prompts[self.filled])

    def draw(self, stage: Stage) -> None:
        self._draw_journey(stage)
        start, sign, hops, equals, end = row_of(5, 226, 76, 76, 10)
        stage.text("=", equals, 44)
        for index, box in enumerate((start, sign, hops, end)):
            radius = 38 if index == _SIGN else 10
            if index < self.filled:
                part = self._parts()[index]
                stage.text(part, box, 42, fill="white", ink="dark", radius=radius)
            else:
                current = index == self.filled
                stage.text("?" * current, box, 42, fill="well", ink="gold", radius=radius,
                           edge="gold" if current else "line")  # fmt: skip
        if self.filled == _SIGN:
            minus, plus = row_of(2, 322, 220, 64, 20)
            stage.button("sign:−", minus, say("domino.minus"), "minus")
            stage.button("sign:+", plus, say("domino.plus"), "plus")
        elif not self.done:
            stage.number_buttons(range(self.track.length + 1), 324)
        else:
            other = say("domino.other_way", equation=self.journey.back.equation)
            stage.text(other, Box(0, 324, WIDTH, 56), 26, ink="soft")

    def tap(self, target: str) -> Outcome:
        given, wanted, journey = target.partition(":")[2], self._parts()[self.filled], self.journey
        if given != wanted:
            parts = [*self._parts()]
            parts[self.filled] = f"[{given}]"
            evidence = f"wrote {' '.join(parts[:_END])} = {parts[_END]}"
            number = None if self.filled == _SIGN else int(given)
            return Wrong(self._ladder(number), evidence, journey.end)
        self.filled += 1
        return Right(say("common.yes") + journey.spoken if self.done else say("common.yes"))

    def next_tap(self) -> str:
        return f"{'sign' if self.filled == _SIGN else 'n'}:{self._parts()[self.filled]}"

    def hint(self) -> Ladder:
        return self._ladder(None)

    def _parts(self) -> tuple[str, str, str, str]:
        journey = self.journey
        return str(journey.start), journey.sign, str(journey.hops), str(journey.end)

    def _draw_journey(self, stage: Stage) -> None:
        journey, track = self.journey, self.track
        clue = self.help.rung >= Rung.PICTURE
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
        lead, landing = row_of(2, 66, 92, 120, 260)[:: -journey.step]
        stage.card("", None, lead)
        stage.card("", Card(journey.start, track.suit), landing)
        stage.text(say("domino.the_lead"), Box(lead.cx - 80, 188, 160, 26), 17, ink="soft")
        inward = 54 * journey.step
        stage.arrow((lead.cx - inward, 110), (landing.cx + inward, 110), 36)
        words = say("domino.hops_way", hops=journey.hops, way=journey.back.way)
        stage.text(words, Box(0, 22, WIDTH, 40), 26, ink="gold")

    def _ladder(self, number: int | None) -> Ladder:
        journey, slip = self.journey, None
        start, end, hops, way = journey.start, journey.end, journey.hops, journey.way
        if self.filled == _START:
            question = say("domino.back_question" if self.level == 3 else "domino.start_question")
            answer = say("domino.start_answer", start=start)
            return Ladder(question, say("domino.start_picture"), answer)
        if self.filled == _SIGN:
            question = say("domino.undo_question" if self.level == 3 else "domino.sign_question")
            answer = say("domino.plus_answer" if journey.step > 0 else "domino.minus_answer")
            return Ladder(question, say("domino.sign_picture", way=way), answer)
        if self.filled == _HOPS and self.level == 1:
            return hops_ladder(start, end, number)
        if self.filled == _HOPS:
            answer = say("domino.given_hops_answer", hops=hops)
            return Ladder(say("domino.given_hops_question"), say("domino.arcs_picture"), answer)
        question = say("domino.end_question", start=start, hops=hops, way=way)
        if self.level > 1 and number == end - journey.step:
            question, slip = say("domino.short_question", start=start), Slip.COUNTS_START
        elif number == start - journey.step * hops:
            question, slip = say("domino.other_way_question", way=way), Slip.SWAPPED
        picture = say("domino.end_picture", start=start, next=start + journey.step)
        return Ladder(question, picture, journey.spoken, slip)
