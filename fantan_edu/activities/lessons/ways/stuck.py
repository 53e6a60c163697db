"""The proof that a game cannot stick, by hand: follow a waiting card to one that fits."""

from itertools import pairwise
from random import Random

from fantan_edu.activities.board import Board, fans_with, symbol
from fantan_edu.activities.stage import WIDTH, Box, Stage
from fantan_edu.activities.task import Outcome, Right, Task, Wrong
from fantan_edu.engine import SUITS, Card, Rules
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.ladder import Ladder, Rung, Slip
from fantan_edu.tutor.phrases import Phrase, say

_PLAYERS = 3


class FollowTheWait(Task):
    """Level 1 has one suit. Level 2 has two, one not yet opened. Level 3 has lost a card.

    A lost card breaks the one step of the proof that needs every card to be in a hand.
    """

    skill = Skill.COUNTING_WAYS
    problems = 4
    tone = "slate"
    faces = "standard"

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        suit, *others = shuffled(rng, SUITS)[: 1 if level == 1 else 2]
        opened = others if level == 2 else [suit, *others]
        rows = {name: (between(rng, 6, 7), between(rng, 7, 8)) for name in opened}
        self.fans = fans_with(Rules(suits=suit + "".join(others)), **rows)
        low, high = rows.get(suit, (8, 6))
        outwards = pick(rng, (-1, 1))
        nearest = high + 1 if outwards == 1 else low - 1
        farthest = nearest + outwards * between(rng, 2, 4)
        self.chain = [Card(r, suit) for r in range(farthest, nearest - outwards, -outwards)]
        held = [card for card in self.fans.rules.deck(2) if not self.fans.at(card)]
        if level == 3:
            elsewhere = [card for card in held if card not in self.chain]
            held.remove(pick(rng, pick(rng, (self.chain[2:], elsewhere))))
        held = shuffled(rng, held)
        self.hands = [held[seat::_PLAYERS] for seat in range(_PLAYERS)]
        self.steps = 0
        self.ended = False

    @property
    def done(self) -> bool:
        return self.ended

    @property
    def card(self) -> Card:
        """The card that the trail has reached."""
        return self.chain[self.steps]

    def prompt(self) -> Phrase:
        return say("ways.stuck_prompt", card=self.card)

    def draw(self, stage: Stage) -> None:
        board = Board(self.fans, Box(0, 30, WIDTH, 128))
        board.draw(stage, tap=False)
        trail = self.chain[: self.steps + 1]
        for card in trail:
            stage.card("", card, board.spot(card).inset(2), effect="faint")
        for waiting, awaited in pairwise(trail):
            stage.hop(board.spot(waiting), board.spot(awaited))
        if self.help.rung >= Rung.PICTURE:
            place = (self.chain[self.steps + 1 :] or [self.card])[0]
            stage.text("?" * (place != self.card), board.spot(place), 28, ink="gold", edge="gold")
        for seat, hand in enumerate(self.hands):
            y = 172 + 75 * seat
            stage.text(say("ways.player", seat=seat + 1), Box(4, y, 104, 69), 17, ink="soft")
            for index, card in enumerate(hand):
                box = Box(112 + 57 * index, y, 53, 69)
                stage.card(str(card), card, box, tap=True, chosen=card == self.card)
        if not self.done:
            stage.button("fits", Box(634, 196, 176, 72), say("ways.it_fits"))
            if self.level == 3:
                stage.button("lost", Box(634, 290, 176, 72), say("ways.it_is_lost"), size=17)

    def tap(self, target: str) -> Outcome:
        if target == str(self.card):
            return None
        if target != self.next_tap():
            return self._wrong(target)
        if target == "fits":
            self.ended = True
            return Right(say("ways.not_stuck", card=self.card, seat=self._holder(self.card)))
        if target == "lost":
            self.ended = True
            return Right(say("ways.really_stuck", card=self.chain[self.steps + 1]))
        self.steps += 1
        return Right(say("ways.nearer"), self.card.rank)

    def next_tap(self) -> str:
        if self.card in self.fans.open:
            return "fits"
        awaited = self.chain[self.steps + 1]
        return str(awaited) if self._holder(awaited) else "lost"

    def hint(self) -> Ladder:
        return self._ladder(say("ways.waits_question", card=self.card))

    def _holder(self, card: Card) -> int | None:
        """The number of the player who holds a card."""
        return next((seat for seat, hand in enumerate(self.hands, 1) if card in hand), None)

    def _wrong(self, target: str) -> Wrong:
        card = self.card
        if target == "lost":
            return Wrong(self.hint(), f"said that {symbol(card)} waits for a lost card", card.rank)
        if target == "fits":
            slip = Slip.TOO_EARLY if self.fans.ends(card.suit) else Slip.NOT_OPEN
            ladder = self._ladder(say("ways.early_question", card=card), slip)
            return Wrong(ladder, f"said that {symbol(card)} fits", card.rank)
        chosen, ladder = Card.parse(target), self.hint()
        if chosen in self.chain[self.steps + 2 :]:
            ladder = self._ladder(say("ways.skipped_question", card=card), Slip.SKIPPED)
        return Wrong(ladder, f"said that {symbol(card)} waits for {symbol(chosen)}", card.rank)

    def _ladder(self, question: Phrase, slip: Slip | None = None) -> Ladder:
        if self.next_tap() == "fits":
            answer = say("ways.fits_answer", card=self.card)
            return Ladder(question, say("ways.fits_picture"), answer, slip)
        key = "ways.lost_answer" if self.next_tap() == "lost" else "ways.waits_answer"
        answer = say(key, card=self.chain[self.steps + 1])
        return Ladder(question, say("ways.waits_picture"), answer, slip)
