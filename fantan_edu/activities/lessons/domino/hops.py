"""How many hops is a card from the lead?"""

from random import Random

from fantan_edu.activities.lessons.domino.track import Journey, Track
from fantan_edu.activities.stage import Box, Stage, row_of
from fantan_edu.activities.task import Exercise, Outcome, Right, Task, Wrong
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.cards import KING
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.diagnosis import hops_ladder
from fantan_edu.tutor.ladder import Ladder, Rung, Slip
from fantan_edu.tutor.phrases import Phrase, say

_HOPS = {1: range(2, 5), 2: range(1, 7), 3: range(2, KING)}


class HowManyHops(Task):
    """Find how far each card in a hand is from the lead.

    At level 1 the learner hops the frog along 1 to 10, then counts the hops. At level 2 the two
    cards lie in a row with empty places between. Level 3 is the check, with no row at all.
    """

    skill = Skill.DIFFERENCES
    problems = 5
    demo_steps = 5  # the longest walk, and its count

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.track = Track(pick(rng, SUITS), 58, 10 if level == 1 else KING)
        self.journeys = _journeys(rng, self.track.length, _HOPS[level], 2 if level == 1 else 3)
        self.lead = self.frog = self.journeys[0].start
        self.answered = 0
        self._admiring = False  # the last answer's hops stay on show for a moment

    @property
    def done(self) -> bool:
        return self.answered == len(self.journeys)

    @property
    def journey(self) -> Journey:
        """The journey on show."""
        return self.journeys[self.answered - (self._admiring or self.done)]

    @property
    def pause(self) -> int | None:
        return 1500 if self._admiring else None

    def tick(self) -> None:
        self._admiring, self.frog = False, self.lead

    def prompt(self) -> Phrase:
        key = "domino.walk_prompt" if self._walking else "domino.hops_prompt"
        return say(key, start=self.lead, end=self.journey.end)

    def draw(self, stage: Stage) -> None:
        journey, track = self.journey, self.track
        solved = self._admiring or self.done
        clue = self.help.rung >= Rung.PICTURE
        if self._walking or (self.level == 1 and not (clue or solved)):
            so_far = Journey(self.lead, self.frog)
            track.draw(stage, so_far.path, tap=self._walking)
            track.draw_hops(stage, so_far, numbered=False)
            track.draw_frog(stage, self.frog)
            if clue:
                ahead = self.frog + journey.step
                track.draw_hops(stage, Journey(self.frog, ahead), numbered=False)
                stage.text(ahead, track.spot(ahead), 30, ink="gold")
        elif clue or solved:
            track.draw(stage, journey.path)
            track.draw_hops(stage, journey, numbered=True)
            track.draw_frog(stage, journey.end if solved or self.level == 1 else self.lead)
        elif self.level == 2:
            track.draw(stage, journey)
            track.draw_frog(stage, self.lead)
        else:
            stage.text(say("domino.the_lead"), Box(310, 14, 200, 30), 20, ink="soft")
            stage.card(f"laid:{self.lead}", Card(self.lead, track.suit), Box(360, 48, 100, 130))
        self._draw_hand(stage)
        if not (self._walking or self.done):
            stage.number_buttons(range(track.length + 1), 328)

    def tap(self, target: str) -> Outcome:
        kind, _, value = target.partition(":")
        number, journey = int(value), self.journey
        if kind == "at":
            return self._hop_to(number)
        if number != journey.hops:
            evidence = f"said that {journey.start} to {journey.end} is {number} hops"
            return Wrong(hops_ladder(*journey, number), evidence, journey.end)
        self.answered += 1
        self._admiring = not self.done
        return Right(say("domino.hops_right", hops=journey.hops) + journey.spoken, journey.end)

    def next_tap(self) -> str:
        if self._walking:
            return f"at:{self.frog + self.journey.step}"
        return f"n:{self.journey.hops}"

    def hint(self) -> Ladder:
        return self._walk_ladder(None) if self._walking else hops_ladder(*self.journey)

    def on_paper(self, stage: Stage) -> Exercise:
        track, journeys = self.track._replace(y=40), self.journeys
        if self.level < 3:
            stage.text("lead", track.spot(self.lead)._replace(y=0, h=18), 16)
            track.draw(stage, [self.lead, *(journey.end for journey in journeys)])
            top, task = track.spot(1).bottom + 16, "Draw the hops to each card."
        else:
            top, task = 0, "How many hops away is each card?"
        for journey, box in zip(journeys, row_of(len(journeys), top, 250, 46, 28), strict=True):
            start, sign, hops, equals, end = row_of(5, top, 46, 46, 2, box.cx)
            stage.text(journey.start, start, 28)
            stage.panel(sign.inset(4), "white", radius=23)
            stage.panel(hops, "white", radius=4)
            stage.text("=", equals, 28)
            stage.text(journey.end, end, 28)
        question = (
            f"The lead is {self.lead}. {task} Write + or − in the circle, and the hops in the box."
        )
        return Exercise(question, "; ".join(journey.equation for journey in journeys), stage)

    @property
    def _walking(self) -> bool:
        return self.level == 1 and self.frog != self.journey.end

    def _draw_hand(self, stage: Stage) -> None:
        slots = row_of(len(self.journeys), 212, 262, 102, 8)
        for index, (journey, slot) in enumerate(zip(self.journeys, slots, strict=True)):
            current = journey == self.journey and not self.done
            stage.panel(slot, edge="gold" if current else "", radius=14)
            card = Box(slot.x + 10, slot.y + 10, 63, 82)
            stage.card("", Card(journey.end, self.track.suit), card)
            words = Box(card.right + 4, slot.y, slot.right - card.right - 8, slot.h)
            if index < self.answered:
                stage.text(journey.equation, words, 24, ink="gold")
            elif current:
                stage.text(say("domino.how_many"), words, 22)

    def _hop_to(self, rank: int) -> Outcome:
        step, behind = self.journey.step, self.frog
        skill = Skill.COUNTING_UP if step > 0 else Skill.COUNTING_DOWN
        if rank != behind + step:
            evidence = f"hopped from {behind} to place {rank}, on the way to {self.journey.end}"
            return Wrong(self._walk_ladder(rank), evidence, behind + step, skill)
        self.frog = rank
        return Right(say("tutor.counted", end=behind, rank=rank), rank, skill)

    def _walk_ladder(self, rank: int | None) -> Ladder:
        frog, end, step = self.frog, self.journey.end, self.journey.step
        question, slip = say("domino.which_way_question", start=frog, end=end), None
        if rank == frog - step:
            slip = Slip.SWAPPED
        elif rank == end:
            question, slip = say("domino.home_question", start=frog), Slip.TOO_EARLY
        elif rank is not None and (rank - frog) * step > 0:
            question = say("domino.one_hop_question", start=frog)
            slip = Slip.SKIPPED if rank == frog + 2 * step else None
        picture = say("domino.walk_picture", start=frog, next=frog + step, way=self.journey.way)
        return Ladder(question, picture, say("domino.walk_answer", next=frog + step), slip)


def _journeys(rng: Random, length: int, hops: range, count: int) -> list[Journey]:
    """Journeys of different lengths from one lead, whose answers are on neither card."""
    while True:
        lead = between(rng, 1, length)
        journeys = [Journey(lead, end) for end in shuffled(rng, range(1, length + 1))]
        by_hops = {j.hops: j for j in journeys if j.hops in hops and j.hops not in j}
        if len(by_hops) >= count:
            return list(by_hops.values())[:count]
