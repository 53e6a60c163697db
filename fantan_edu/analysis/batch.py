"""Thousands of random one-deck classic games at once, one numpy operation for each step.

A hand is a 64-bit word with 16 bits for each suit. The spare bits let a card open both of its
neighbours without a test for the end of the row. Only PCG64's raw bits are used, because numpy
keeps those the same from version to version.
"""

from array import array
from collections.abc import Callable, Iterable
from math import ceil

import numpy as np
from numpy.typing import NDArray

from fantan_edu.analysis.records import Records
from fantan_edu.engine import SUITS, Card, Rules

Words = NDArray[np.uint64]
Counts = NDArray[np.uint8]
# Told, at each turn, which games are still going and the card laid in each, or 0 for a pass.
Watcher = Callable[[NDArray[np.intp], Words], None]

_EVERY_SUIT = 0x0001_0001_0001_0001


def word(cards: Iterable[Card], rules: Rules) -> int:
    """Some cards as a word. Neighbours in the row are neighbouring bits."""
    return sum(1 << 16 * SUITS.index(suit) + 1 + rules.row.column(rank) for rank, suit in cards)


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
        byte, shift = divmod(word([card], rules).bit_length() - 1, 8)
        held_up_to[byte] += taken * np.uint8(1 << shift)
    words = np.empty((players, games, 8), np.uint8)
    for byte in range(8):
        words[:-1, :, byte] = held_up_to[byte]
    hands: Words = words.view("<u8")[..., 0]
    hands[-1] = word(deck, rules)
    for seat in range(players - 1, 0, -1):
        hands[seat] ^= hands[seat - 1]
    return hands


def play(
    hands: Words, rules: Rules, source: np.random.PCG64, watch: Watcher | None = None
) -> Records:
    """Play every game to its end, choosing evenly among the legal moves."""
    players, games = hands.shape
    deck = rules.deck(players)
    opener = word([Card(rules.start, "D")], rules)
    skipped = np.argmax(hands & opener, axis=0) if rules.opening == "diamonds" else 0
    starts = word((Card(rules.start, suit) for suit in SUITS), rules)
    first_open = {"seven": starts, "diamonds": opener, "domino": 2**64 - 1}[rules.opening]

    reached: Words = np.full(games, first_open, np.uint64)
    left, unfinished = list(hands.copy()), np.arange(games)
    last_turn, kept = np.zeros(games, np.uint16), np.zeros((players, games), np.uint64)
    passes_left = [np.full(games, rules.passes, np.uint8) for _ in range(players) if rules.passes]
    chosen_passes = np.zeros(games, np.uint8)
    turn = 0
    while len(unfinished):
        hand = left[turn % players]
        if rules.passes:
            may_pass = passes_left[turn % players]
            if turn < players:  # after that, some card is down in every game
                may_pass = np.where(np.bitwise_or.reduce(left) == word(deck, rules), 0, may_pass)
            card, passed = _card_or_pass(hand & reached, may_pass, source)
            passes_left[turn % players] -= passed
        else:
            card = _any_one(hand & reached, source)
        if watch:
            watch(unfinished, card)
        hand ^= card
        if turn == 0 and rules.opening == "domino":
            led_rank = (card | card >> 16 | card >> 32 | card >> 48) & 0xFFFF
            reached[:] = led_rank * _EVERY_SUIT
        elif turn < players and rules.opening == "diamonds":
            reached[card != 0] |= starts
        reached |= card << 1
        reached |= card >> 1
        if rules.wrap:
            reached |= _round_the_corner(card, rules.top_rank)
        may_end = turn // players + 1 >= len(deck) // players
        if may_end and not hand.all():
            out = np.flatnonzero(hand == 0)
            last_turn[unfinished[out]] = turn
            reached[out] = 0  # nothing fits any more, so the game stands still
        # With passes by choice, games end over so many turns that one sweep a round is quicker.
        if may_end and not (rules.passes and turn % players) and not reached.all():
            out, active = np.flatnonzero(reached == 0), np.flatnonzero(reached != 0)
            finished = unfinished[out]
            for seat, held in enumerate(left):
                kept[seat][finished] = held[out]
            if rules.passes:
                chosen_passes[finished] = sum(rules.passes - own[out] for own in passes_left)
                passes_left = [own[active] for own in passes_left]
            left = [held[active] for held in left]
            reached, unfinished = reached[active], unfinished[active]
        turn += 1

    lengths = last_turn + 1 - skipped
    passes = lengths + np.bitwise_count(kept).sum(axis=0, dtype=np.uint16) - len(deck)
    return Records(
        winners=array("B", (last_turn % players).astype(np.uint8).tobytes()),
        lengths=array("H", lengths.astype(np.uint16).tobytes()),
        passes=array("H", passes.astype(np.uint16).tobytes()),
        chosen_passes=array("B", chosen_passes.tobytes()),
        blocked=array("B", bytes(games)),
        scores=tuple(array("H", seat.tobytes()) for seat in _points(kept, deck, rules)),
    )


def _round_the_corner(card: Words, places: int) -> Words:
    """The place at the other end of the row, for a card that lies at one end (H2)."""
    firsts, across = np.uint64(_EVERY_SUIT << 1), np.uint64(places - 1)
    opened: Words = np.left_shift(card & firsts, across) | (card >> across) & firsts
    return opened


def _points(hands: Words, deck: tuple[Card, ...], rules: Rules) -> NDArray[np.uint16]:
    """Each hand's score, added up a binary digit of the cards' points at a time."""
    total = np.zeros(hands.shape, np.uint16)
    for digit in range(max(map(rules.points, deck)).bit_length()):
        counted = word((card for card in deck if rules.points(card) >> digit & 1), rules)
        total += np.bitwise_count(hands & counted) << digit
    return total


def _card_or_pass(
    fits: Words, passes_left: Counts, source: np.random.PCG64
) -> tuple[Words, Counts]:
    """Like `_any_one`, with a pass by choice as the last move (H3). Gives 1 for such a pass."""
    count = np.bitwise_count(fits)
    may_pass = (np.minimum(count, passes_left) > 0).view(np.uint8)
    skip = _below(count + may_pass, source)
    passed = may_pass & (skip == count).view(np.uint8)
    return _nth_bit(fits, skip), passed  # skipping every card leaves 0


def _any_one(fits: Words, source: np.random.PCG64) -> Words:
    """One set bit of each word, or 0 for a word with none. Overwrites `fits`."""
    return _nth_bit(fits, _below(np.bitwise_count(fits), source))


def _below(counts: Counts, source: np.random.PCG64) -> Counts:
    """A number from 0 up to each count, but not the count itself; 0 for a count of 0."""
    scaled: NDArray[np.uint32] = _raw(source, len(counts), "<u2") * counts.astype(np.uint32)
    return (scaled >> 16).astype(np.uint8)


def _nth_bit(words: Words, skip: Counts) -> Words:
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
    """`count` random unsigned integers of the numpy dtype `kind`."""
    words = ceil(count * np.dtype(kind).itemsize / 8)
    return source.random_raw(words).view(kind)[:count]
