"""What the player to move may do, and why anything else is refused."""

from collections import Counter
from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING

from fantan_edu.engine.cards import Card, Hand, suit_then_rank
from fantan_edu.engine.errors import Reason
from fantan_edu.engine.moves import DRAW, PASS, Move

if TYPE_CHECKING:
    from fantan_edu.engine.game import Game

FACE_UP = -1  # stands for a seat when a card lies face up


def legal_moves(game: "Game") -> tuple[Move, ...]:
    """Each distinct move once, in a fixed order."""
    if game.over:
        return ()
    hand, fans = game.hands[game.turn], game.fans
    if game.trump and fans.start:
        lays = (*_with_trumps(game, hand, False), *_with_trumps(game, game.face_up, True))
    elif game.rules.way.several and fans.start:
        lays = tuple(_runs_and_parallels(game, hand, fans.start))
    else:
        lays = _singles(fans.open.intersection(hand))
    return lays or ((DRAW,) if game.pile and not game.has_drawn else (PASS,))


def objection(game: "Game", move: Move) -> Reason | None:
    """The rule that `move` breaks, or None if it is legal."""
    if game.over:
        return Reason.GAME_OVER
    if move.kind != "lay":
        first = game.legal_moves()[0]
        if move == first:
            return None
        if move == DRAW and (not game.pile or game.has_drawn):
            return Reason.CANNOT_DRAW
        return Reason.MUST_PLAY if first.cards else Reason.MUST_DRAW
    if Counter(move.cards) - Counter(game.face_up if move.face_up else game.hands[game.turn]):
        return Reason.NOT_FACE_UP if move.face_up else Reason.NOT_HELD
    start = game.fans.start
    if start is None:
        return None if move == Move(move.cards[:1]) else Reason.LEAD_ONE_CARD
    if len(move.cards) == 1:
        card = move.cards[0]
        return _placement(game, card, move.onto or card.suit, move.face_up)
    if not game.rules.way.several:
        return Reason.ONE_CARD
    if move.onto:
        return Reason.WRONG_SUIT
    return _block_misfit(game, move.cards, start) if is_block(move.cards) else Reason.NOT_A_SET


def is_block(cards: tuple[Card, ...]) -> bool:
    """Are these one card, a run, parallel cards or parallel runs (C5)?"""
    ranks = [card.rank for card in cards]
    area = (max(ranks) - min(ranks) + 1) * len({card.suit for card in cards})
    return len(cards) == len(set(cards)) == area


def laying_order(cards: tuple[Card, ...], start: int) -> list[Card]:
    """The order in which several cards go down: outwards from the start, diamonds first (O2)."""
    return sorted(cards, key=lambda card: (card.suit != "D", card.suit, abs(card.rank - start)))


@lru_cache(maxsize=20_000)
def _singles(fitting: frozenset[Card]) -> tuple[Move, ...]:
    return tuple(Move((card,)) for card in sorted(fitting, key=suit_then_rank))


def _placement(game: "Game", card: Card, suit: str, face_up: bool) -> Reason | None:
    """Why one card cannot go on a suit's fan."""
    fans, trump = game.fans, game.trump
    displaced = trump is not None and fans.displaced(card, trump)
    if suit == card.suit:
        reason = fans.misfit(card)
        return Reason.DISPLACED if displaced and reason is Reason.PLACE_TAKEN else reason
    if card.suit == trump:
        if card.rank == fans.start or _must_be_naming_card(game, card, face_up):
            return Reason.NEVER_STANDS_IN
    elif not (displaced and suit == trump):
        return Reason.WRONG_SUIT
    return fans.misfit(Card(card.rank, suit))


def _must_be_naming_card(game: "Game", card: Card, face_up: bool) -> bool:
    """T5: whoever holds both copies may still stand the twin in."""
    holder, held = (FACE_UP, game.face_up) if face_up else (game.turn, game.hands[game.turn])
    return card == game.naming_card and holder == game.naming_holder and held.count(card) == 1


def _with_trumps(game: "Game", held: Hand, face_up: bool) -> list[Move]:
    places = sorted(game.fans.open)
    ranks = {place.rank for place in places}
    return [
        Move((card,), None if suit == card.suit else suit, face_up)
        for card in sorted({card for card in held if card.rank in ranks}, key=suit_then_rank)
        for rank, suit in places
        if rank == card.rank and _placement(game, card, suit, face_up) is None
    ]


def _block_misfit(game: "Game", cards: tuple[Card, ...], start: int) -> Reason | None:
    fans = game.fans
    for card in laying_order(cards, start):
        if reason := fans.misfit(card):
            return reason
        fans = fans.lay(card, card)
    return None


def _runs_and_parallels(game: "Game", hand: Hand, start: int) -> list[Move]:
    if game.fans.open.isdisjoint(hand):
        return []
    held = set(hand)
    # A run fits when its card nearest the start does. On an empty table that can depend on
    # the other suits in the turn (O2), so those turns are tried card by card below.
    first_turn = not game.fans.laid
    suits_holding: dict[tuple[int, int], list[str]] = {}
    for low, suit in sorted(held, key=suit_then_rank):
        high = low
        while (high, suit) in held:
            if first_turn or (min(max(start, low), high), suit) in game.fans.open:
                suits_holding.setdefault((low, high), []).append(suit)
            high += 1
    blocks = [
        tuple(Card(rank, suit) for suit in chosen for rank in range(low, high + 1))
        for (low, high), suits in suits_holding.items()
        for count in range(1, len(suits) + 1)
        for chosen in combinations(suits, count)
    ]
    if first_turn:
        blocks = [block for block in blocks if _block_misfit(game, block, start) is None]
    blocks.sort(key=lambda block: (len(block), [*map(suit_then_rank, block)]))
    return [Move(block) for block in blocks]
