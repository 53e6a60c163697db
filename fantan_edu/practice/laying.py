"""Tasks that are answered by choosing a card and then its place on a board, or by passing."""

from abc import abstractmethod
from collections.abc import Iterable

from fantan_edu.engine import Card, Fans, Hand, Move
from fantan_edu.practice import verdicts
from fantan_edu.practice.clues import draw_clue
from fantan_edu.practice.hand import HeldCards
from fantan_edu.practice.task import Answer, Outcome, Right, Task, Wrong
from fantan_edu.records.attempts import Skill
from fantan_edu.stage.actions import Action, Place
from fantan_edu.stage.board import Board
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.diagnosis import counted_aloud, move_ladder, stuck_ladder
from fantan_edu.tutor.ladder import Ladder
from fantan_edu.tutor.phrases import Phrase, say

PASS = "pass"


class LayingTask(Task):
    """A task in which one card of the `hand` is chosen, and then a Place for it."""

    hand: HeldCards[Card]

    @abstractmethod
    def put(self, card: Card, place: Card) -> Outcome:
        """Respond to a card put in a place. It stays in the hand until this removes it."""

    def tap(self, action: Action) -> Outcome:
        match action:
            case Card():
                self.hand.choose(action)
            case Place(place) if self.hand.chosen:
                [card] = self.hand.release()
                return self.put(card, place)
            case Place():
                return say("First tap a card. Then tap its place.")
        return None

    def guesses(self, targets: list[Action]) -> list[Answer]:
        places = [target for target in targets if isinstance(target, Place)]
        return self.hand.guesses(targets, places) or super().guesses(targets)

    @property
    def awaits_place(self) -> bool:
        return bool(self.hand.chosen)

    @property
    def moved_on(self) -> bool:
        clue, chosen = self.help.clue, self.hand.chosen
        return bool(chosen and clue and clue.card and clue.card not in chosen)

    def tap_towards(self, card: Card) -> Action:
        """The next of the two taps that put a card in its own place."""
        return self.hand.next_tap([card], Place(card))


class RowTask(LayingTask):
    """A task whose cards and passes are judged by the rules of the game, on `fans`."""

    fans: Fans

    @abstractmethod
    def pass_turn(self) -> Outcome:
        """Respond to a pass when nothing fits."""

    @property
    def fitting(self) -> list[Card]:
        """The cards in hand that could be laid now; a chosen one first, so that hints are on it."""
        cards = [card for card in self.hand if card in self.fans.open]
        return sorted(cards, key=lambda card: card not in self.hand.chosen)

    def suggested(self) -> Card | None:
        """The card that a hint leads to; None if it is time to pass."""
        return next(iter(self.fitting), None)

    def skill_for(self, place: Card) -> Skill | None:
        """What filling this place is evidence of, if not the task's usual skill."""
        return None

    def tap(self, action: Action) -> Outcome:
        if action != PASS:
            return super().tap(action)
        if card := self.suggested():
            wrong = verdicts.overlooked(self.fans, Move((card,)))
            return wrong._replace(skill=self.skill_for(card))
        self.hand.release()
        return self.pass_turn()

    def put(self, card: Card, place: Card) -> Outcome:
        if card != place or place not in self.fans.open:
            return self.misplaced(card, place)
        words = self.lay(card, counted_aloud(self.fans, card))
        return Right(words, card.rank, self.skill_for(card))

    def lay(self, card: Card, words: Phrase) -> Phrase:
        """Lay a card that fits, and give all that there is to say, beginning with `words`."""
        self.fans = self.fans.lay(card, card)
        self.hand.remove(card)
        return words

    def misplaced(self, card: Card, place: Card) -> Wrong:
        """The verdict on a card that does not fit in a place."""
        return verdicts.misplaced(self.fans, card, place)

    def next_tap(self) -> Action:
        clue = self.help.clue
        card = clue.card if clue and clue.card in self.fitting else self.suggested()
        return self.tap_towards(card) if card else PASS

    def hint(self) -> Ladder:
        card = self.suggested()
        return move_ladder(self.fans, Move((card,))) if card else stuck_ladder(PASS)


class LayAllThenPass(RowTask):
    """A turn of laying every card that fits, then passing. At level 3 its one row is stacked."""

    margins: tuple[int, int, int]  # above and below the wide board, at each level
    closing_words: Phrase  # said after a right pass
    done = False

    def set_out(self, fans: Fans, cards: Iterable[Card]) -> None:
        """Give the learner a table and a hand."""
        self.fans, self.hand = fans, HeldCards(Hand(cards))

    def draw(self, stage: Stage) -> None:
        stacked = self.level == 3 and not self.help.shows_picture
        figure, hand, pad = stage.regions(hand=100, pad=stage.pick(0, 54))
        if stage.tall:
            corner, pad, _ = pad.split_across(None, 136, None)
        else:
            figure = figure.inset(0, self.margins[self.level - 1])
            corner, hand, pad = hand.split_across(152, None, 152)
        self.hand.lay_out(hand.inset(4), gap=stage.pick(8, 3))
        board = Board(self.fans, figure, stacked=stacked, tall=stage.tall)
        board.draw(stage, arriving=self.hand.spots)
        draw_clue(stage, board, self.help)
        self.hand.draw(stage)
        stage.button(PASS, pad.centred(136, stage.pick(62, 48)), say("Pass"), "pass")
        self.draw_reminder(stage, corner)

    def draw_reminder(self, stage: Stage, region: Box) -> None:
        """Draw in the free corner whatever must be kept in mind, such as the card that was led."""

    def pass_turn(self) -> Outcome:
        self.done = True
        return Right(self.closing_words)

    def next_tap(self) -> Action:
        # Any order will do, so the pointing hand follows the learner's choice.
        for card in self.hand.chosen:
            if card in self.fitting:
                return Place(card)
        return super().next_tap()
