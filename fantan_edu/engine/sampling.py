"""Shuffling the cards that a seat cannot see, so that every clue about them holds.

A plain shuffle seldom agrees with all the passes. So cards are swapped until it does, and then
swapped some more, at random, but only when every clue still holds. That second stage is the
Metropolis algorithm, which tends to make every agreeing deal equally likely.
"""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from fantan_edu.engine.cards import Card
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.engine.evidence import Clue
from fantan_edu.engine.moves import DRAW
from fantan_edu.engine.view import Visible

_MIXING_ROUNDS = 12
_TRIES_A_CLUE = 30
_MOST_REPAIR_ROUNDS = 2_000


class Draft(NamedTuple):
    """An order of the deck in which every card that was laid had reached its seat in time."""

    deck: tuple[Card, ...]
    hidden: list[int]  # the positions whose cards the seat did not see arrive
    unplayed: list[int]  # those of them that hold cards not yet laid


def draft(view: Visible) -> Draft:
    """A first deck for a view, which takes no notice of the passes."""
    cards = view.rules.deck(len(view.hand_sizes))
    mine = [at for at, seat in enumerate(view.receivers) if seat == view.seat]
    placed = dict(zip(mine, view.received, strict=True))
    placed |= enumerate(view.leftovers, len(view.receivers))
    laid = [
        (seat, card, count)
        for seat, move, count in zip(view.movers, view.history, view.given_out(), strict=False)
        for card in move.cards
        if seat != view.seat and not move.face_up
    ]
    if view.naming_card and not view.leftovers:  # It is the dealer's last card (T2).
        placed[len(cards) - 1] = view.naming_card
        if (named := (view.dealer, view.naming_card, len(cards))) in laid:
            laid.remove(named)
    hidden = [at for at in range(len(cards)) if at not in placed]
    for seat, card, count in laid:
        latest = max(at for at in range(count) if view.receivers[at] == seat and at not in placed)
        placed[latest] = card
    unplayed = [at for at in hidden if at not in placed]
    placed |= zip(unplayed, (Counter(cards) - Counter(placed.values())).elements(), strict=True)
    return Draft(tuple(placed[at] for at in range(len(cards))), hidden, unplayed)


class Sampler:
    """Gives deck after deck that agrees with the clues.

    Two decks hold cards that look alike, so each card is known by its position in the draft.
    A clue is known by its position in `clues`.
    """

    def __init__(self, view: Visible, draft: Draft, clues: list[Clue]) -> None:
        self.draft, self.clues, deck = draft, clues, draft.deck
        self.clues_about: dict[Card, list[int]] = {card: [] for card in deck}
        for number, clue in enumerate(clues):
            for card in {count.card for count in clue}:
                self.clues_about[card].append(number)
        self.clued = [copy for copy in draft.hidden if self.clues_about[deck[copy]]]
        # These may move to another seat. With two decks, either copy may be the one that was laid.
        unplayed = {deck[copy] for copy in draft.unplayed}
        self.loose = [copy for copy in draft.hidden if deck[copy] in unplayed]
        # Within the cards of a seat that has drawn, it matters which came when.
        self.same_seat: dict[int, list[int]] = {}
        for seat in {s for s, move in zip(view.movers, view.history, strict=True) if move == DRAW}:
            positions = [at for at, receiver in enumerate(view.receivers) if receiver == seat]
            self.same_seat |= dict.fromkeys(positions, positions)

    def deck(self, rng: Random) -> tuple[Card, ...]:
        """One agreeing order of the deck."""
        order = _Order(self, rng)
        order.repair()
        for _ in range(_MIXING_ROUNDS):
            order.mix()
        return tuple(self.draft.deck[copy] for copy in order.copy_at)


class _Order:
    """An order of the deck while it is being worked on."""

    def __init__(self, sampler: Sampler, rng: Random) -> None:
        self._sampler, self._rng, self._cards = sampler, rng, sampler.draft.deck
        self._loose = set(sampler.loose)
        self.copy_at, self._position = list(range(len(self._cards))), list(range(len(self._cards)))
        unplayed = sampler.draft.unplayed
        for at, copy in zip(unplayed, shuffled(rng, unplayed), strict=True):
            self.copy_at[at], self._position[copy] = copy, at
        self._where = dict.fromkeys(self._cards, 0)  # each card's positions, a bit for each
        for card, at in zip(self._cards, self._position, strict=True):
            self._where[card] |= 1 << at

    def repair(self) -> None:
        """Swap the cards of broken clues until none is broken.

        A clue weighs more each time that it stays broken. In the end it is worth breaking
        others to mend it, so the search does not stay stuck (the breakout method).
        """
        weights = [1] * len(self._sampler.clues)
        for _ in range(_MOST_REPAIR_ROUNDS):
            broken = [clue for clue in range(len(weights)) if not self._holds(clue)]
            if not broken:
                return
            for clue in broken:
                self._mend(clue, weights)
                weights[clue] += not self._holds(clue)
            self.mix()  # A card that breaks no clue may be in the way of one that does.
        raise ValueError("No deal was found that agrees with this view.")

    def mix(self) -> None:
        """Offer each card a random swap, and keep those that leave both cards' clues whole."""
        for copy in self._sampler.clued:
            for other in self._partners(copy):
                self._swap(copy, other)
                if not all(map(self._holds, self._clues_about(copy, other))):
                    self._swap(copy, other)

    def _mend(self, clue: int, weights: list[int]) -> None:
        cards = {count.card for count in self._sampler.clues[clue]}
        copies = [copy for copy in self._sampler.clued if self._cards[copy] in cards]
        for _ in range(_TRIES_A_CLUE if copies else 0):
            copy = pick(self._rng, copies)
            for other in self._partners(copy):
                if self._holds(clue):
                    return
                affected = self._clues_about(copy, other)
                before = sum(weights[it] for it in affected if not self._holds(it))
                self._swap(copy, other)
                if sum(weights[it] for it in affected if not self._holds(it)) > before:
                    self._swap(copy, other)

    def _partners(self, copy: int) -> Iterator[int]:
        """Cards to swap with: one that may also change seats, and then one of the same seat's."""
        if copy in self._loose:
            yield pick(self._rng, self._sampler.loose)
        if positions := self._sampler.same_seat.get(self._position[copy]):
            yield self.copy_at[pick(self._rng, positions)]

    def _swap(self, copy: int, other: int) -> None:
        here, there = self._position[copy], self._position[other]
        self._position[copy], self._position[other] = there, here
        self.copy_at[here], self.copy_at[there] = other, copy
        both = 1 << here ^ 1 << there
        self._where[self._cards[copy]] ^= both
        self._where[self._cards[other]] ^= both

    def _clues_about(self, copy: int, other: int) -> list[int]:
        about, cards = self._sampler.clues_about, self._cards
        return about[cards[copy]] + about[cards[other]]

    def _holds(self, clue: int) -> bool:
        for card, positions, least, most in self._sampler.clues[clue]:
            if least <= (self._where[card] & positions).bit_count() <= most:
                return True
        return False
