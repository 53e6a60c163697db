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
from fantan_edu.tutor.phrases import Rank, by_shape, say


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
        if card in self.fans.open:
            question = by_shape(
                say("{card} fits, but not there. Which is its row, and which is its place?"),
                say("{card} fits, but not there. Which is its column, and which is its place?"),
                card=card,
            )
            picture = by_shape(
                say("{card} goes in the row of its suit. Count the places from the left."),
                say("{card} goes in the column of its suit. Count the places from the bottom."),
                card=card,
            )
            clue = Clue("count", card)
        elif self.fans.ends(card.suit):
            question = say(
                "{card} does not fit yet. Which card has to be laid before it?", card=card
            )
            picture = by_shape(
                say("A row has no gaps. Follow the arrows out to {card}."),
                say("A column has no gaps. Follow the arrows out to {card}."),
                card=card,
            )
            clue = Clue("gap", card)
        else:
            question = by_shape(
                say("{card} has no row yet. Which card opens one?"),
                say("{card} has no column yet. Which card opens one?"),
                card=card,
            )
            picture = by_shape(
                # Translators: {start} is the number of the card that opens a row, such as 7.
                say("Every row begins with its {start}."),
                say("Every column begins with its {start}."),
                start=Rank(self.fans.rules.start),
            )
            clue = Clue("start", card)
        slips = placement_slips(self.fans, card, place)
        slip = slips[0] if len(slips) == 1 else None
        return Ladder(question, picture, self.hint().answer, slip, clue)
