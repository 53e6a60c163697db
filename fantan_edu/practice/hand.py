"""The cards that a learner holds on the stage, and which of them are chosen."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, Generic, TypeVar

from fantan_edu.engine import Card
from fantan_edu.practice.task import Answer
from fantan_edu.stage.actions import Action
from fantan_edu.stage.stage import Box, Stage

# A card; or, where a card alone would not say which is meant, the action that chooses it.
Held = TypeVar("Held", bound=Action)


class HeldCards(Generic[Held]):
    """A hand to choose from: one card at a time, or `several` that go down together.

    `spots` says where each card was dealt, and keeps those laid since, which fly from there.
    Its owner calls `lay_out` whenever it draws, since the stage's shape may have changed.
    """

    def __init__(self, cards: Iterable[Held], several: bool = False) -> None:
        self.cards = list(cards)
        self.dealt = list(self.cards)
        self.spots: dict[Held, Box] = {}
        self.several = several
        self.chosen: list[Held] = []

    def __iter__(self) -> Iterator[Held]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def lay_out(self, region: Box, w: float = 72, h: float = 92, gap: float = 8) -> None:
        """Spread the `spots` over a region, wrapping or shrinking the cards to fit."""
        boxes = region.grid(len(self.dealt), w, h, gap)
        self.spots = dict(zip(self.dealt, boxes, strict=True))

    def choose(self, card: Held) -> None:
        """Take a tap on a card. Where several may be chosen, a second tap puts it back."""
        if not self.several:
            self.chosen = [card]
        elif card in self.chosen:
            self.chosen.remove(card)
        else:
            self.chosen.append(card)

    def release(self) -> list[Held]:
        """The chosen cards, which stay in the hand but are chosen no longer."""
        chosen, self.chosen = self.chosen, []
        return chosen

    def remove(self, *cards: Held) -> None:
        """Give up cards that have been laid."""
        self.hold(card for card in self.cards if card not in cards)

    def hold(self, cards: Iterable[Held]) -> None:
        """Hold just these of the cards dealt, with none chosen."""
        self.cards, self.chosen = list(cards), []

    def next_tap(self, wanted: Collection[Held], place: Action) -> Action:
        """The tap that leads on towards putting the `wanted` cards in a place."""
        for card in self.cards:
            missing = card in wanted and card not in self.chosen
            stray = self.several and card in self.chosen and card not in wanted
            if missing or stray:
                return card
        return place

    def guesses(self, targets: Sequence[Action], places: Sequence[Action]) -> list[Answer]:
        """Each card with each place, and the other targets, such as a pass. Empty with no pair."""
        live = set(targets)
        cards = [card for card in self.cards if card in live]
        alone = live.difference(cards, places)
        pairs: list[Answer] = [(card, place) for card in cards for place in places]
        others = [(target,) for target in targets if target in alone]
        # One tap is stumbled on more often than two: before a card is chosen, or after any.
        return pairs and pairs + others * (len(cards) + len(places) + 1)

    def draw(self: "HeldCards[Card]", stage: Stage, **look: Any) -> None:
        """Draw the cards still held, each where it was dealt."""
        for card in self.cards:
            stage.card(card, card, self.spots[card], tap=True, chosen=card in self.chosen, **look)
