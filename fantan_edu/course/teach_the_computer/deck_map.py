"""A position drawn as a map of the whole deck, with a place for every card."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from fantan_edu.art.cards import suit_svg
from fantan_edu.engine import SUITS, Card, View
from fantan_edu.engine.cards import KING
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import Rank, say

_SUIT_SIZE = 24
_STRIP_THICKNESS = 28


class DeckMap(NamedTuple):
    """Draws every card of the deck in its place, so that a strategy's choice can be shown.

    Each suit is a row of `box`. With `tall`, it is a column that counts upwards.
    """

    view: View
    box: Box
    tall: bool

    def draw(self, stage: Stage, running: Collection[Card], tap: bool) -> None:
        """Laid cards as a strip, the hand as cards in their own places, and the rest left empty.

        The cards that are still in the `running` have a frame.
        """
        view = self.view
        for suit in SUITS:
            badge = self._suit_boxes(suit)[0].centred(_SUIT_SIZE, _SUIT_SIZE)
            stage.picture(suit_svg(suit, stage.translator.faces), badge)
            if ends := view.fans.ends(suit):
                self._draw_strip(stage, *(Card(rank, suit) for rank in ends))
        for card in running:
            stage.panel(
                self._face(card).inset(*stage.pick((-6, -4.5), (-4.5, -3))), "gold", radius=8
            )
        for card in view.rules.deck(4):
            if view.fans.at(card):
                stage.text(Rank(card.rank), self._cell(card), 16, ink="dark")
            elif card in view.hand:
                stage.card(card, card, self._face(card), tile=True, tap=tap)
            else:
                stage.panel(self._face(card).inset(3.5), "well", radius=6)

    def draw_tags(self, stage: Stage, tags: Mapping[Card, object]) -> None:
        """A number or a mark on the top right corner of each of these places."""
        for card, text in tags.items():
            face = self._face(card)
            stage.tag(text, Box(face.right - 18, face.y - 9, w=26, h=22), 15, "mint")

    def draw_star(self, stage: Stage, card: Card) -> None:
        """A star on a card's top left corner."""
        face = self._face(card)
        stage.tag("★", Box(max(face.x - 10, 0), face.y - 9, w=24, h=22), 15, "rose")

    def _suit_boxes(self, suit: str) -> list[Box]:
        """The box for a suit's symbol, and then one for each rank from the ace up."""
        lanes, places = [None] * len(SUITS), [None] * KING
        if self.tall:
            column = self.box.split_across(*lanes)[SUITS.index(suit)]
            badge, *downwards = column.split_down(_SUIT_SIZE + 1, *places)
            return [badge, *reversed(downwards)]
        row = self.box.split_down(*lanes)[SUITS.index(suit)]
        return row.split_across(_SUIT_SIZE + 4, *places)

    def _cell(self, card: Card) -> Box:
        return self._suit_boxes(card.suit)[card.rank]

    def _face(self, card: Card) -> Box:
        """Where a card lies. In a column it needs its cell's whole height to be a target."""
        return self._cell(card).inset(4, 0) if self.tall else self._cell(card).inset(6, 3.5)

    def _draw_strip(self, stage: Stage, lowest: Card, highest: Card) -> None:
        low, high = self._cell(lowest), self._cell(highest)
        span = Box(low.x, high.y, w=high.right - low.x, h=low.bottom - high.y).inset(2)
        if self.tall:
            strip = span.centred(_STRIP_THICKNESS, span.h)
        else:
            strip = span.centred(span.w, _STRIP_THICKNESS)
        # Translators: Read aloud for the cards of one suit on the table. {low} and {high} are
        # cards.
        label = say("laid from {low} to {high}", low=lowest, high=highest)
        stage.panel(strip, "sky", radius=_STRIP_THICKNESS / 2, label=label)
