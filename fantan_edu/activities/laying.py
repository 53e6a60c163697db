"""Tasks that are answered by choosing a card and then its place on a board."""

from abc import abstractmethod
from collections.abc import Iterable

from fantan_edu.activities.board import Board, place_id, place_of, placement_evidence, symbol
from fantan_edu.activities.clues import draw_clue
from fantan_edu.activities.stage import WIDTH, Box, Stage, row_of
from fantan_edu.activities.task import Outcome, Right, Task, Wrong
from fantan_edu.engine import Card, Fans, Hand, Move
from fantan_edu.progress.attempts import Skill
from fantan_edu.tutor.diagnosis import counted_aloud, move_ladder, placement_ladder, stuck_ladder
from fantan_edu.tutor.ladder import Ladder, Rung, Slip
from fantan_edu.tutor.phrases import Phrase, say


class CardThenPlace(Task):
    """A card's id is its name, and a place's is `place_id`."""

    chosen: Card | None = None

    @abstractmethod
    def put(self, card: Card, place: Card) -> Outcome:
        """Respond to a card put in a place."""

    def tap(self, target: str) -> Outcome:
        place, card = place_of(target), self.chosen
        if place is None:
            self.chosen = Card.parse(target)
            return None
        if card is None:
            return say("common.choose_card")
        self.chosen = None
        return self.put(card, place)


class LayAllThenPass(CardThenPlace):
    """Lay every card that fits, then pass. Level 3 is the check, with its row stacked."""

    skill = Skill.PLAYING
    margins: tuple[int, int, int]  # above and below the board, at each level
    passed = False

    def set_out(self, fans: Fans, cards: Iterable[Card]) -> None:
        """Give the learner a table and a hand."""
        self.fans, self.hand = fans, Hand(cards)
        self.spots = dict(zip(self.hand, row_of(len(self.hand), 296, 72, 92), strict=True))

    @abstractmethod
    def closing_words(self) -> Phrase:
        """What is said after a right pass."""

    def misplaced(self, card: Card, place: Card) -> Ladder:
        """The help for a card that does not go there."""
        return placement_ladder(self.fans, card, place)

    @property
    def done(self) -> bool:
        return self.passed

    def draw(self, stage: Stage) -> None:
        stacked = self.level == 3 and self.help.rung < Rung.PICTURE
        top = self.margins[self.level - 1]
        board = Board(self.fans, Box(0, top, WIDTH, 296 - 2 * top), stacked=stacked)
        board.draw(stage, arriving=self.spots)
        draw_clue(stage, board, self.help)
        for card in self.hand:
            stage.card(str(card), card, self.spots[card], tap=True, chosen=card == self.chosen)
        stage.button("pass", Box(672, 312, 136, 62), say("common.pass"), "pass")

    def tap(self, target: str) -> Outcome:
        if target != "pass":
            return super().tap(target)
        if fitting := self._fitting():
            ladder = move_ladder(self.fans, Move((fitting[0],)), Slip.ONE_END)
            return Wrong(ladder, f"passed while {symbol(fitting[0])} fitted", fitting[0].rank)
        self.passed, self.chosen = True, None
        return Right(self.closing_words())

    def put(self, card: Card, place: Card) -> Outcome:
        if card != place or self.fans.misfit(place):
            evidence = placement_evidence(self.fans, card, place)
            return Wrong(self.misplaced(card, place), evidence, card.rank)
        words = counted_aloud(self.fans, card)
        self.fans, self.hand = self.fans.lay(card, place), self.hand.without([card])
        return Right(words, card.rank)

    def next_tap(self) -> str:
        fitting = self._fitting()
        if self.chosen in fitting:
            return place_id(self.chosen)
        named = self.help.ladder and self.help.ladder.clue
        if named and named.card in fitting:
            return str(named.card)
        return str(fitting[0]) if fitting else "pass"

    def hint(self) -> Ladder:
        fitting = self._fitting()
        return move_ladder(self.fans, Move((fitting[0],))) if fitting else stuck_ladder("pass")

    def _fitting(self) -> list[Card]:
        return [card for card in self.hand if card in self.fans.open]
