"""Positions with a choice to make, and what the rule tiles make of them."""

from collections.abc import Sequence
from functools import cache
from random import Random

from fantan_edu.engine import SUITS, Card, Game, Hand, Move, View
from fantan_edu.engine.chance import between, shuffled
from fantan_edu.players.tiles import TILES, mine_behind, shortlist, theirs_behind
from fantan_edu.stage.board import fans_with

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


@cache
def _blank() -> View:
    return Game.deal(4, seed=0).view()
