"""The proof that a game cannot stick, by hand: follow a waiting card to one that fits."""

from itertools import pairwise, takewhile
from random import Random

from fantan_edu.engine import SUITS, Card, Rules
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.task import Outcome, Right, Task, Wrong
from fantan_edu.stage.actions import Action
from fantan_edu.stage.board import Board, fans_with, is_flat, symbol
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, by_shape, say

_PLAYERS = 3
_LARGEST_HAND = 9
_UNOPENED_CHAINS = (2, 3, 4, 6, 7, 5)  # the order decides which length a seed gives


class FollowTheWait(Task):
    """Level 1 has one suit. Level 2 has two, one not yet opened. Level 3 has lost a card.

    A lost card breaks the one step of the proof that needs every card to be in a hand.
    """

    problems_per_sitting = 4
    tone = "slate"
    faces = "standard"

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        suit, *others = shuffled(rng, SUITS)[: 1 if level == 1 else 2]
        opened = others if level == 2 else [suit, *others]
        rows = {name: (between(rng, 6, 7), between(rng, 7, 8)) for name in opened}
        self.fans = fans_with(Rules(suits=suit + "".join(others)), **rows)
        low, high = rows.get(suit, (8, 6))  # an unopened row waits for its 7 from both sides
        outwards = pick(rng, (range(low - 1, 0, -1), range(high + 1, 14)))
        length = pick(rng, _UNOPENED_CHAINS) if level == 2 else between(rng, 3, 5)
        self.chain = [Card(rank, suit) for rank in reversed(outwards[:length])]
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

    @property
    def awaited(self) -> Card:
        """The card that it waits for; itself, if it fits."""
        return self.card if self.card in self.fans.open else self.chain[self.steps + 1]

    def prompt(self) -> Phrase:
        return say(
            "Does {card} fit? If not, tap the card that must come just before it.", card=self.card
        )

    def content(self) -> object:
        held = takewhile(self._holder, self.chain)
        return [card.rank for card in held], all(map(self._holder, self.chain))

    def draw(self, stage: Stage) -> None:
        if stage.tall:
            top, buttons = stage.box.inset(2, 4).split_down(None, 64, gap=6)
            fans, hands = top.split_across(stage.width / 3 - 8, None, gap=6)
        else:
            _, fans, rest = stage.box.split_down(16, 128, None, gap=14)
            hands, buttons = rest.inset(6, 2).split_across(None, 176, gap=4)
        board = Board(self.fans, fans, tall=stage.tall)
        board.draw(stage, tap=False)
        trail = self.chain[: self.steps + 1]
        for card in trail:
            box = board.spot(card).inset(2)
            stage.card("", card, box, tile=is_flat(box), effect="faint")
        for waiting, awaited in pairwise(trail):
            stage.hop(board.spot(waiting), board.spot(awaited))
        if self.help.shows_picture:
            mark = "" if self.awaited == self.card else "?"
            stage.text(mark, board.spot(self.awaited), 28, ink="gold", edge="gold")
        for seat, region in enumerate(hands.split_down(*[None] * _PLAYERS, gap=6)):
            self._draw_hand(stage, seat, region)
        if self.done:
            return
        boxes = buttons.grid(2 if self.level == 3 else 1, w=174, h=stage.pick(72, 64))
        stage.button("fits", boxes[0], say("It fits"))
        if self.level == 3:
            stage.button("lost", boxes[1], say("It waits for the lost card"), size=17)

    def tap(self, action: Action) -> Outcome:
        if action == self.card:
            return None
        if action != self.next_tap():
            return self._wrong(action)
        if isinstance(action, Card):
            self.steps += 1
            return Right(say("One step nearer."), action.rank)
        self.ended = True
        if action == "lost":
            return Right(
                say(
                    "Without {card}, this fan can never be finished. The proof needs a whole deck.",
                    card=self.awaited,
                )
            )
        return Right(
            say(
                "Player {seat} can lay {card}, so the game goes on. "
                "Must a trail always end like this?",
                card=self.card,
                seat=self._holder(self.card),
            )
        )

    def next_tap(self) -> Action:
        if self.card in self.fans.open:
            return "fits"
        return self.awaited if self._holder(self.awaited) else "lost"

    def hint(self) -> Ladder:
        question = by_shape(
            say("Find the place for {card}. What is beside it, on the way to the seven?"),
            say("Find the place for {card}. What is next to it, on the way to the seven?"),
            card=self.card,
        )
        if self.card in self.fans.open:
            return Ladder(
                question,
                say("Look at the outlined place. No card has to come before it now."),
                say("{card} fits now. Press the button to say so.", card=self.card),
            )
        picture = say(
            "It is waiting for the card that belongs at the question mark. "
            "Look for that in the hands."
        )
        if self._holder(self.awaited):
            answer = say("It is waiting for {card}.", card=self.awaited)
        else:
            answer = say("It is waiting for {card}, which nobody holds.", card=self.awaited)
        return Ladder(question, picture, answer)

    def _draw_hand(self, stage: Stage, seat: int, region: Box) -> None:
        hand = self.hands[seat]
        if stage.tall:
            stage.panel(region)
            name, cards = region.inset(2, 4).split_down(24, None)
            boxes = cards.grid(len(hand), w=50, h=65, gap=3)
        else:
            name, cards = region.split_across(104, None, gap=4)
            boxes = cards.row(_LARGEST_HAND, w=53, h=69, gap=4)
        stage.text(say("Player {seat}", seat=seat + 1), name, 17, ink="soft")
        for card, box in zip(hand, boxes, strict=False):
            stage.card(card, card, box, tap=True, chosen=card == self.card)

    def _holder(self, card: Card) -> int | None:
        """The number of the player who holds a card."""
        return next((seat for seat, hand in enumerate(self.hands, 1) if card in hand), None)

    def _wrong(self, action: Action) -> Wrong:
        card, ladder = self.card, self.hint()
        match action:
            case Card():
                claim = f"waits for {symbol(action)}"
                if action in self.chain[self.steps + 2 :]:
                    ladder = ladder.asking(
                        say(
                            "That card is needed too. But which one comes just before {card}?",
                            card=card,
                        ),
                        Slip.SKIPPED,
                    )
            case "fits":
                claim = "fits"
                slip = Slip.TOO_EARLY if self.fans.ends(card.suit) else Slip.NOT_OPEN
                ladder = ladder.asking(
                    say("{card} would leave a gap. Which card has to come before it?", card=card),
                    slip,
                )
            case _:
                claim = "waits for a lost card"
        return Wrong(ladder, f"said that {symbol(card)} {claim}", card.rank)
