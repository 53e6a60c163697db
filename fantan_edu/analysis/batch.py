"""Thousands of random one-deck classic games at once, one numpy operation for each step.

A hand is a 64-bit word with 16 bits for each suit. The spare bits let a card open both of its
neighbours without a test for the end of the row. Only PCG64's raw bits are used, because numpy
keeps those the same from version to version.
"""

from array import array
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from fantan_edu.analysis.records import Records, is_end_card
from fantan_edu.engine import SUITS, Card, Rules

Words = NDArray[np.uint64]

# Few enough games for the working arrays to stay in the processor's cache.
GAMES_AT_ONCE = 32_768
_EVERY_SUIT = 0x0001_0001_0001_0001


def random_games(games: int, players: int, rules: Rules, seed: int) -> Iterator[Records]:
    """Records of random games, a batch at a time."""
    source = np.random.PCG64(seed)
    for done in range(0, games, GAMES_AT_ONCE):
        hands = deal(min(GAMES_AT_ONCE, games - done), players, rules, source)
        yield play(hands, rules, source)


def bit(card: Card) -> int:
    """A card's place in a hand's word."""
    return 1 << (16 * SUITS.index(card.suit) + card.rank)


def deal(games: int, players: int, rules: Rules, source: np.random.PCG64) -> Words:
    """Hands by seat and game. Each card goes to one of the hands' empty slots, chosen evenly."""
    deck = rules.deck(players)
    sizes = [len(deck[seat::players]) for seat in range(players)]
    slots_up_to = np.repeat(np.cumsum(sizes[:-1], dtype=np.uint8)[:, None], games, axis=1)
    # Row k holds the cards of seats 0 to k together, a byte of the word at a time.
    held_up_to = np.zeros((8, players - 1, games), np.uint8)
    for dealt, card in enumerate(deck):
        fraction = _raw(source, games, "<u4") >> 1
        slot = (fraction // np.uint32(2**31 // (len(deck) - dealt) + 1)).astype(np.uint8)
        taken = (slot < slots_up_to).view(np.uint8)
        slots_up_to -= taken
        byte, shift = divmod(bit(card).bit_length() - 1, 8)
        held_up_to[byte] += taken * np.uint8(1 << shift)
    words = np.empty((players, games, 8), np.uint8)
    for byte in range(8):
        words[:-1, :, byte] = held_up_to[byte]
    hands: Words = words.view("<u8")[..., 0]
    hands[-1] = sum(map(bit, deck))
    for seat in range(players - 1, 0, -1):
        hands[seat] ^= hands[seat - 1]
    return hands


def play(hands: Words, rules: Rules, source: np.random.PCG64) -> Records:
    """Play every game to its end, choosing evenly among the cards that fit."""
    players, games = hands.shape
    deck = rules.deck(players)
    ends = np.bitwise_count(hands & sum(bit(card) for card in deck if is_end_card(card, rules)))
    opener = bit(Card(rules.start, "D"))
    skipped = np.argmax(hands & opener, axis=0) if rules.opening == "diamonds" else 0
    starts = _EVERY_SUIT << rules.start
    first_open = {"seven": starts, "diamonds": opener, "domino": 2**64 - 1}[rules.opening]

    reached: Words = np.full(games, first_open, np.uint64)
    left, unfinished = list(hands.copy()), np.arange(games)
    last_turn, scores = np.zeros(games, np.uint16), np.zeros((players, games), np.uint8)
    turn = 0
    while len(unfinished):
        hand = left[turn % players]
        card = _any_one(hand & reached, source)
        hand ^= card
        if turn == 0 and rules.opening == "domino":
            led_rank = (card | card >> 16 | card >> 32 | card >> 48) & 0xFFFF
            reached[:] = led_rank * _EVERY_SUIT
        elif turn < players and rules.opening == "diamonds":
            reached[card != 0] |= starts
        reached |= card << 1
        reached |= card >> 1
        if turn // players + 1 >= len(deck) // players and not hand.all():
            out, going = np.flatnonzero(hand == 0), np.flatnonzero(hand != 0)
            finished = unfinished[out]
            last_turn[finished] = turn
            for seat, held in enumerate(left):
                scores[seat][finished] = np.bitwise_count(held[out])
            left = [held[going] for held in left]
            reached, unfinished = reached[going], unfinished[going]
        turn += 1

    lengths = last_turn + 1 - skipped
    passes = lengths + scores.sum(axis=0, dtype=np.uint16) - len(deck)
    return Records(
        winners=(last_turn % players).astype(np.uint8).tobytes(),
        lengths=array("H", lengths.astype(np.uint16).tobytes()),
        passes=array("H", passes.astype(np.uint16).tobytes()),
        scores=tuple(row.tobytes() for row in scores),
        end_cards=tuple(row.tobytes() for row in ends),
    )


def _any_one(fits: Words, source: np.random.PCG64) -> Words:
    """One set bit of each word, or 0 for a word with none. Overwrites `fits`."""
    count = np.bitwise_count(fits)
    skip = (_raw(source, len(fits), "<u2") * count.astype(np.uint32) >> 16).astype(np.uint8)
    return _nth_bit(fits, skip)


def _nth_bit(words: Words, skip: NDArray[np.uint8]) -> Words:
    """Each word's lowest set bit after skipping some. Overwrites `words`."""
    for skipped in range(2):
        words &= words - (skip > skipped).astype(np.uint64)
    lowest = words & -words
    # Few hands have more than three cards that fit, so only those go round again.
    more = np.flatnonzero(skip > 2)
    if len(more):
        lowest[more] = _nth_bit(words[more] ^ lowest[more], skip[more] - 3)
    return lowest


def _raw(source: np.random.PCG64, count: int, kind: str) -> NDArray[np.unsignedinteger]:
    words = -(-count * np.dtype(kind).itemsize // 8)
    return source.random_raw(words).view(kind)[:count]
