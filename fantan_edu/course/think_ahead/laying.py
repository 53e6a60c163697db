"""What the puzzles and the tutorial share: choosing a card, then its place."""

from abc import abstractmethod

from fantan_edu.engine import Card, Fans
from fantan_edu.practice.laying import LayingTask
from fantan_edu.practice.task import Outcome, Wrong
from fantan_edu.records.attempts import Skill
from fantan_edu.stage.actions import Action, Place
from fantan_edu.stage.board import placement_evidence
from fantan_edu.tutor.diagnosis import placement_slips
from fantan_edu.tutor.ladder import Clue, Ladder
from fantan_edu.tutor.old_keys import say_key
from fantan_edu.tutor.phrases import Rank


class Laying(LayingTask):
    """A task in which the learner lays cards from a hand."""

    tone = "slate"
    faces = "standard"

    @property
    @abstractmethod
    def fans(self) -> Fans:
        """The table."""

    @abstractmethod
    def good_cards(self) -> tuple[Card, ...]:
        """The cards that it would be right to lay now."""

    @abstractmethod
    def lay(self, card: Card) -> Outcome:
        """Respond to a card that fits, put in its own place."""

    def put(self, card: Card, place: Card) -> Outcome:
        if card == place and card in self.fans.open:
            return self.lay(card)
        evidence = placement_evidence(self.fans, card, place)
        return Wrong(self._misplaced(card, place), evidence, card.rank, Skill.PLAYING)

    def next_tap(self) -> Action:
        good = self.good_cards()
        return next((Place(card) for card in self.hand.chosen if card in good), good[0])

    def _misplaced(self, card: Card, place: Card) -> Ladder:
        """Plainer words than the tutor's own, which are meant for small children."""
        start = Rank(self.fans.rules.start)
        if card in self.fans.open:
            question, picture, clue = "elsewhere_question", "elsewhere_picture", "count"
        elif self.fans.ends(card.suit):
            question, picture, clue = "early_question", "early_picture", "gap"
        else:
            question, picture, clue = "unopened_question", "unopened_picture", "start"
        slips = placement_slips(self.fans, card, place)
        return Ladder(
            say_key(f"think_ahead.{question}", card=card),
            say_key(f"think_ahead.{picture}", card=card, start=start),
            self.hint().answer,
            slips[0] if len(slips) == 1 else None,
            Clue(clue, card),
        )
