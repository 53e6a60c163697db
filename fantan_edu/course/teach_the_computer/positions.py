"""Positions with a choice to make, drawn as a map of the whole deck."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from random import Random

from fantan_edu.art.cards import suit_svg
from fantan_edu.engine import SUITS, Card, Game, Hand, Move, View
from fantan_edu.engine.chance import between, shuffled
from fantan_edu.players.tiles import TILES, mine_behind, shortlist, theirs_behind
from fantan_edu.stage.board import fans_with
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import Rank, say

_WAITING_CARDS = 7


def random_position(rng: Random, choices: int) -> View:
    """A classic game under way, in which exactly `choices` cards of the hand fit."""
    blank = _blank()
    started = shuffled(rng, SUITS)[: between(rng, 3, 4)]
    rows = {suit: (between(rng, 5, 7), between(rng, 7, 9)) for suit in started}
    fans = fans_with(blank.rules, **rows)
    fitting = Hand(shuffled(rng, sorted(fans.open))[:choices]).by_suit()
    later = [card for card in blank.rules.deck(4) if not fans.at(card) and card not in fans.open]
    hand = Hand([*fitting, *shuffled(rng, later)[:_WAITING_CARDS]]).by_suit()
    return blank._replace(hand=hand, fans=fans, options=tuple(Move((card,)) for card in fitting))


def kept(view: View, tiles: Sequence[str]) -> list[Card]:
    """The cards that are still in the running after these tiles."""
    return [move.cards[0] for move in shortlist(view, tiles)]


def number_for(view: View, tile: str, card: Card) -> int:
    """The number that a tile looks at for a card."""
    return abs(TILES[tile](view, Move((card,))))


def counted(view: View, tile: str, card: Card) -> list[Card]:
    """The places that a counting tile counts for a card."""
    if tile == "suit":
        return [held for held in view.hand if held.suit == card.suit]
    return (mine_behind if tile == "waiting" else theirs_behind)(view, Move((card,)))


def spot(card: Card, top: float, height: float) -> Box:
    """A card's place on the map."""
    return Box(34 + 60 * (card.rank - 1), top + height * SUITS.index(card.suit), 60, height)


def draw_map(
    stage: Stage,
    view: View,
    top: float,
    height: float,
    *,
    running: Collection[Card] = (),
    tags: Mapping[Card, object] | None = None,
    tap: bool = False,
) -> None:
    """Laid cards as a strip, the hand as cards in their own places, and the rest left empty."""
    for suit in SUITS:
        row = spot(Card(1, suit), top, height)
        stage.picture(suit_svg(suit, stage.translator.faces), Box(6, row.cy - 12, 24, 24))
        if ends := view.fans.ends(suit):
            low, high = (spot(Card(rank, suit), top, height) for rank in ends)
            strip = Box(low.x + 2, low.cy - 14, high.right - low.x - 4, 28)
            label = say("strategy.laid", low=Card(ends[0], suit), high=Card(ends[1], suit))
            stage.panel(strip, "sky", radius=14, label=label)
    for card in view.rules.deck(4):
        box = spot(card, top, height)
        if view.fans.at(card):
            stage.text(Rank(card.rank), box.inset(0, height / 2 - 14), 16, ink="dark")
        elif card not in view.hand:
            stage.panel(box.inset(9, 7), "well", radius=6)
        else:
            if card in running:
                stage.panel(box.inset(0, -1), "gold", radius=8)
            stage.card(card, card, box.inset(6, 3.5), tile=True, tap=tap)
    for card, tag in (tags or {}).items():
        box = spot(card, top, height)
        stage.text(tag, Box(box.right - 22, box.y - 5, 26, 22), 15, fill="mint", ink="dark")


@cache
def _blank() -> View:
    return Game.deal(4, seed=0).view()
