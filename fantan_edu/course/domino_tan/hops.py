"""How many hops is a card from the lead?"""

from random import Random

from fantan_edu.course.domino_tan.track import TALL_WIDTH, Journey, Track
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.cards import KING
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.quiz import Mistakes, Question, Questioning, diagnosed
from fantan_edu.records.attempts import Skill
from fantan_edu.stage.actions import Number, Option
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.diagnosis import hops_ladder
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import by_shape, say, say_plural

_HOPS = {1: range(2, 5), 2: range(1, 7), 3: range(2, KING)}


class HowManyHops(Questioning):
    """Find how far each card in a hand is from the lead.

    At level 1 the learner hops the frog along 1 to 10, then counts the hops. At level 2 the two
    cards lie in a row with empty places between. Level 3 is the check, with no row at all.
    """

    problems_per_sitting = 5
    demo_steps = 5  # the longest walk, and its count

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.suit, self.length = pick(rng, SUITS), 10 if level == 1 else KING
        self.journeys = _journeys(rng, self.length, _HOPS[level], 2 if level == 1 else 3)
        self.lead = self.frog = self.journeys[0].start
        self._admiring = False  # the last answer's hops stay on show for a moment

    @property
    def done(self) -> bool:
        return self.answered == len(self.journeys)

    @property
    def journey(self) -> Journey:
        """The journey on show."""
        return self.journeys[self.answered - 1 if self._admiring or self.done else self.answered]

    @property
    def between_questions(self) -> bool:
        return self._admiring

    @property
    def pause(self) -> int | None:
        return 1500 if self._admiring else None

    def tick(self) -> None:
        self._admiring, self.frog = False, self.lead

    @property
    def question(self) -> Question:
        return self._ask_for_hop() if self._walking else self._ask_how_many()

    def advance(self) -> None:
        if self._walking:
            self.frog += self.journey.step
        else:
            self.answered += 1
            self._admiring = not self.done

    def content(self) -> object:
        return self.lead, sorted(journey.end for journey in self.journeys)

    def draw(self, stage: Stage) -> None:
        if stage.tall:
            figure, side = stage.box.split_across(TALL_WIDTH, None)
            hand, buttons = side.inset(2, 4).split_down(280, None, gap=8)
        else:
            figure, hand, buttons = stage.box.split_down(None, 106, 80)
        self._draw_journey(stage, Track(self.suit, self.length, figure, stage.tall))
        self._draw_hand(stage, hand)
        if not (self._walking or self.done):
            stage.number_buttons(range(self.length + 1), buttons)

    def _draw_journey(self, stage: Stage, track: Track) -> None:
        journey = self.journey
        solved = self._admiring or self.done
        clue = self.help.shows_picture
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
            title, card = track.region.centred(140, 166).split_down(32, None, gap=4)
            stage.text(say("The lead"), title, 20, ink="soft")
            stage.card(f"laid:{self.lead}", Card(self.lead, self.suit), card.centred(100, 130))

    @property
    def _walking(self) -> bool:
        return self.level == 1 and self.frog != self.journey.end

    def _draw_hand(self, stage: Stage, region: Box) -> None:
        slots = region.grid(len(self.journeys), *stage.pick((262, 102), (198, 88)))
        for index, (journey, slot) in enumerate(zip(self.journeys, slots, strict=True)):
            current = journey == self.journey and not self.done
            stage.panel(slot, edge="gold" if current else "", radius=14)
            card, words = slot.inset(stage.pick(10, 6)).split_across(stage.pick(63, 54), None)
            stage.card("", Card(journey.end, self.suit), card.centred(63, 82))
            if index < self.answered:
                stage.text(journey.equation, words, stage.pick(24, 18), ink="gold")
            elif current:
                # Translators: The question mark stands for the number to find.
                stage.text(say("? hops"), words, 22)

    def _ask_how_many(self) -> Question:
        (start, end), hops = self.journey, self.journey.hops
        prompt = say("How many hops from {start} to {end}?", start=start, end=end)
        praise = say_plural("{count} hop!", "{count} hops!", count=hops) + self.journey.spoken
        ladder, evidence = hops_ladder(start, end), f"said that {start} to {end} is {{}} hops"
        one_over = hops_ladder(start, end, hops + 1)
        mistakes = diagnosed(
            one_over,
            (Number(hops + 1), one_over.question, Slip.COUNTS_START),
            (
                Number(end),
                say(
                    "{end} is where the frog lands. How many hops does it make from {start}?",
                    start=start,
                    end=end,
                ),
                Slip.GIVES_LANDING,
            ),
        )
        return Question(prompt, Number(hops), praise, ladder, evidence, mistakes, end)

    def _ask_for_hop(self) -> Question:
        frog, end, step = self.frog, self.journey.end, self.journey.step
        ahead = frog + step
        ladder = Ladder(
            by_shape(
                say("The frog is on {start}. Is {end} more or less? Which side is it on?"),
                say("The frog is on {start}. Is {end} more or less? Is it above or below?"),
                start=frog,
                end=end,
            ),
            self.journey.pick(
                say("Follow the arrow and count up: {start}, {next}."),
                say("Follow the arrow and count down: {start}, {next}."),
                start=frog,
                next=ahead,
            ),
            say("The next hop lands here, on {next}.", next=ahead),
        )
        one_hop = say(
            "That is the right way. Which place is just one hop from {start}?", start=frog
        )
        home = say(
            "Yes, that is where the frog is going! Which place is just one hop from {start}?",
            start=frog,
        )
        onwards = Journey(frog, self.length if step > 0 else 1)
        mistakes: Mistakes = {Option("at", rank): one_hop for rank in onwards.path}
        mistakes[Option("at", ahead + step)] = ladder.asking(one_hop, Slip.SKIPPED)
        mistakes[Option("at", end)] = ladder.asking(home, Slip.TOO_EARLY)
        mistakes[Option("at", frog - step)] = ladder.asking(ladder.question, Slip.SWAPPED)
        prompt = say("Hop the frog to {end}, one place at a time.", start=self.lead, end=end)
        praise = say("{end} … {rank}!", end=frog, rank=ahead)
        evidence = f"hopped from {frog} to place {{}}, on the way to {end}"
        skill = Skill.COUNTING_UP if step > 0 else Skill.COUNTING_DOWN
        answer = Option("at", ahead)
        return Question(prompt, answer, praise, ladder, evidence, mistakes, ahead, skill)


def _journeys(rng: Random, length: int, hops: range, count: int) -> list[Journey]:
    """Journeys of different lengths from one lead, whose answers are on neither card."""
    while True:
        lead = between(rng, 1, length)
        journeys = [Journey(lead, end) for end in shuffled(rng, range(1, length + 1))]
        by_hops = {j.hops: j for j in journeys if j.hops in hops and j.hops not in j}
        if len(by_hops) >= count:
            return list(by_hops.values())[:count]
