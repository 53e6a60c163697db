"""Decides whether a pictured position can arise in play, by finding a game that leads to it.

The search plays forwards with every card face down. A card is named only when it is laid, and a
player who passes or draws is thereby known to hold nothing that fits. The cards that are never
laid are then shared out to agree with that, and the engine replays the whole deal.

So a game that comes back is proof. None means that there is no such game, or that a search of
fixed length found none: it can miss a late position of Trumps or Crazy Tan with every hand given.
The search uses one deck, and no passes by choice.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce
from random import Random
from typing import NamedTuple

from fantan_edu.engine import DRAW, PASS, Card, Fans, Game, Hand, IllegalMove, Rules
from fantan_edu.engine.dealing import from_left, read_cards, receivers, usual_sizes
from fantan_edu.engine.turns import Mover

_PLAYERS = (4, 3, 2, 5, 6)
_STEPS = 12_000  # for one question, over all the ways of dealing
_REST = -1  # holds the face-up cards or the draw pile, and comes after the seats


def game_reaching(
    rules, rows, *, some=(), hand=None, hands=None, players=None, naming_card=None, face_up=None
):
    """A game in progress with these rows on the table and seat 0 to play, or None.

    `rows` is a `Fans`, or cards in their own places ("6D 7D"), or a dict from each place to the
    card that lies there. A row that it leaves out has not been opened.

    Give `some` of the mover's cards, or her whole `hand`, or everyone's whole `hands` with hers
    first. Without `players`, any number from 2 to 6 will do. In Trumps, `naming_card` is the card
    that named trumps and `face_up` is all that still lies face up; either may be left open.
    """
    start = rows.start if isinstance(rows, Fans) else None
    whole = [hand] if hand is not None else list(hands or ())
    kept = {0: _cards(some)} | dict(enumerate(map(_cards, whole)))
    sizes = {seat: len(kept[seat]) for seat in range(len(whole))}
    if face_up is not None:
        kept[_REST] = _cards(face_up)
        sizes[_REST] = len(kept[_REST])
    if any(size == 0 for seat, size in sizes.items() if seat != _REST):
        return None
    counts = [len(hands)] if hands else _PLAYERS
    if players:
        counts = [players] if not hands or len(hands) == players else []
    goal = _Goal(rules, _places(rows), start, kept, sizes, winner=None)
    return _find(goal, counts, naming_card and Card.parse(naming_card))


def game_ending(rules, left, *, dealer=None):
    """A finished game that leaves each seat with what `left` says, or None.

    `left` has a number of cards for each seat, or else the cards themselves.
    """
    kept = {seat: _cards(held) for seat, held in enumerate(left) if not isinstance(held, int)}
    sizes = {seat: len(kept[seat]) if seat in kept else held for seat, held in enumerate(left)}
    out = [seat for seat, size in sizes.items() if size == 0]
    if len(out) != 1:
        return None
    table = None
    if len(kept) == len(left) and rules.style == "classic":
        held = {card for cards in kept.values() for card in cards}
        table = {card: card for card in rules.deck(len(left)) if card not in held}
    return _find(_Goal(rules, table, None, kept, sizes, out[0]), [len(left)], dealer=dealer)


def hands_scoring(rules, scores, tries=100):
    """Some sets of hands with these scores, from the ends of the rows; the smallest first."""
    rng = Random(0)
    sides = [
        [Card(rank, suit) for rank in reversed(side[1:])]
        for suit in rules.suits
        for side in rules.row.sides(rules.start)
    ]

    def left(sides, total):
        if not sides:
            return None if total else []
        for count in rng.sample(range(len(sides[0]) + 1), len(sides[0]) + 1):
            taken = sides[0][:count]
            rest = total - rules.score(taken)
            if rest >= 0 and (others := left(sides[1:], rest)) is not None:
                return taken + others
        return None

    def shared(cards, owed):
        if not cards:
            return [[] for _ in owed]
        points = rules.points(cards[0])
        for seat in rng.sample(range(len(owed)), len(owed)):
            less = [score - points * (at == seat) for at, score in enumerate(owed)]
            if less[seat] >= 0 and (hands := shared(cards[1:], less)):
                hands[seat].append(cards[0])
                return hands
        return None

    found = []
    for _ in range(tries):
        cards = left(rng.sample(sides, len(sides)), sum(scores))
        if cards is None:
            break
        if hands := shared(sorted(cards, reverse=True), scores):
            found.append(hands)
    return sorted(found, key=lambda hands: sum(len(hand) ** 2 for hand in hands))


class _Goal(NamedTuple):
    rules: Rules
    table: dict | None  # the card in each place; None if any table will do
    start: int | None  # the rank that was led, where that is known
    kept: dict  # cards that each holder has at the end
    sizes: dict  # how many cards each holder has at the end, where that is known
    winner: int | None


class _Unnamed(NamedTuple):
    """A face-down card: where it lay in the deck, and what it cannot be."""

    at: int
    barred: frozenset = frozenset()


class _State(NamedTuple):
    fans: Fans
    held: tuple  # the unnamed cards of each seat and then of the rest, oldest first
    turn: int
    named: tuple = ()  # (where in the deck, card) for each card laid
    moves: tuple = ()
    next_draw: int = 1
    has_drawn: bool = False


def _cards(given):
    return read_cards("cards", given)


def _places(rows):
    if isinstance(rows, Fans):
        return {place: card for place, (card,) in rows.laid.items()}
    if isinstance(rows, Mapping):
        return {Card.parse(place): Card.parse(card) for place, card in rows.items()}
    return {card: card for card in _cards(rows)}


def _find(goal, counts, naming_card=None, dealer=None):
    """Take turns at each way of dealing, with short searches that slowly grow longer."""
    rng = Random(0)
    searches = [
        search
        for players in counts
        for search in _searches(goal, players, naming_card, rng)
        if dealer in (None, search.dealer) and search.adds_up()
    ]
    spent = 0
    while searches and spent < _STEPS:
        search, steps = searches.pop(0), 90 + spent // 25
        if game := search.run(steps):
            return game
        spent += len(search.seen)
        if len(search.seen) >= steps:  # otherwise it has tried everything
            searches.append(search)
    return None


def _searches(goal, players, naming_card, rng):
    rules = goal.rules
    if rules.deck_count(players) != 1:
        raise ValueError("The search is for one deck.")
    try:
        deck = rules.deck(players)
    except ValueError:
        return
    namers = [None]
    if rules.style_record.trumps:
        namers = [naming_card] if naming_card else rng.sample(deck, len(deck))
    for namer in namers:
        for dealer in reversed(range(players)):
            yield _Search(goal, players, dealer, namer, None, rng)
            if rules.opening == "diamonds":
                for opener in range(players):
                    yield _Search(goal, players, dealer, namer, opener, rng)


@dataclass
class _Search:
    """A depth-first search, for one number of players, dealer and card that names trumps."""

    goal: _Goal
    players: int
    dealer: int
    naming_card: Card | None
    opener: int | None  # who holds the diamond that opens the game
    rng: Random

    def __post_init__(self):
        self.rules = rules = self.goal.rules
        self.deck = rules.deck(self.players)
        self.draws = bool(rules.style_record.hand_size)
        self.dealt = usual_sizes(rules, self.players, self.dealer)
        self.kept = [card for cards in self.goal.kept.values() for card in cards]
        self.claims = [(card, seat) for seat, cards in self.goal.kept.items() for card in cards]
        if self.naming_card:
            leftovers = sum(self.dealt) < len(self.deck)
            self.claims.append((self.naming_card, _REST if leftovers else self.dealer))
        if self.opener is not None:
            self.claims.append((Card(rules.start, "D"), self.opener))
        self.owner = dict(self.claims)

    def adds_up(self):
        """Is each card in one place, with no more in a hand than it can hold?"""
        table, sizes = self.goal.table or {}, self.goal.sizes
        shown = [*table.values(), *self.kept]
        if len(set(shown)) < len(shown) or not set(shown) <= set(self.deck):
            return False
        if len(set(self.claims)) > len(self.owner):
            return False
        trump = self.naming_card and self.naming_card.suit
        if any(
            card != place and trump not in (card.suit, place.suit) for place, card in table.items()
        ):
            return False
        if self.draws:
            return len(table) + sum(sizes.values()) <= len(self.deck)
        dealt = [*self.dealt, len(self.deck) - sum(self.dealt)]
        least = sum(size if (size := sizes.get(seat)) is not None else 1 for seat in self.seats)
        most = sum(sizes.get(holder, dealt[holder]) for holder in [*self.seats, _REST])
        fits = all(len(cards) <= dealt[holder] for holder, cards in self.goal.kept.items())
        fits = fits and all(size <= dealt[holder] for holder, size in sizes.items())
        return fits and (self.goal.table is None or least <= len(self.deck) - len(table) <= most)

    @property
    def seats(self):
        return range(self.players)

    def run(self, steps):
        """A game, if one turns up within this many steps."""
        self.seen, self.steps = set(), steps
        holders = list(receivers(self.dealt, self.dealer))
        holders += [_REST] * (len(self.deck) - len(holders))
        held = tuple(
            tuple(_Unnamed(at) for at, holder in enumerate(holders) if holder == seat)
            for seat in [*self.seats, _REST]
        )
        first = from_left(self.dealer, self.players)[0] if self.opener is None else self.opener
        return self._visit(_State(Fans.empty(self.rules), held, first))

    def _visit(self, state):
        barred = tuple(tuple(card.barred for card in cards) for cards in state.held)
        key = frozenset(state.fans.laid.items()), state.fans.start, barred, state.turn, state[-2:]
        if key in self.seen or len(self.seen) >= self.steps:
            return None
        self.seen.add(key)
        if self._arrived(state) and (game := self._replayed(state)):
            return game
        if not all(state.held[:_REST]) or self._drew_too_many(state):
            return None
        for after in self._next_states(state):
            if after and (game := self._visit(after)):
                return game
        return None

    def _arrived(self, state):
        goal = self.goal
        return (
            (goal.table is None or len(state.named) == len(goal.table))
            and (goal.winner is not None or state.turn == 0)
            and all(len(state.held[holder]) == size for holder, size in goal.sizes.items())
        )

    def _drew_too_many(self, state):
        """Is the pile too short to leave what it should, once the short hands have drawn?"""
        table, sizes = self.goal.table, self.goal.sizes
        if not self.draws or table is None or len(sizes) < self.players:
            return False
        short = sum(max(sizes[seat] - len(state.held[seat]), 0) for seat in self.seats)
        return len(state.held[_REST]) - short < len(self.deck) - len(table) - sum(sizes.values())

    def _next_states(self, state):
        """Each turn that leads towards the goal, the likeliest first."""
        table, laid = self.goal.table, {card for _, card in state.named}
        unlaid = [card for card in self.deck if card not in laid]
        wanted = [card for card in unlaid if card not in self.kept]
        if table is not None:
            wanted = [card for card in table.values() if card not in laid]
        lays = self._lays(state, wanted)
        if table is not None:
            lays = [move for move in lays if tuple(map(table.get, move.places)) == move.cards]
        lays.sort(key=lambda move: self.rng.random() * len(move.cards) + self._harm(move))
        stuck_first = self.rng.random() > self._share_of_turns(state, len(wanted))
        if stuck_first:
            yield self._stuck(state, unlaid)
        for move in lays:
            yield self._laying(state, move)
        if not stuck_first:
            yield self._stuck(state, unlaid)

    def _harm(self, move):
        """Making room for a card that is never laid stops its holder from passing, so it waits."""
        beside = {near for place in move.places for near in self.rules.row.neighbours[place]}
        if self.naming_card:
            beside |= {Card(place.rank, self.naming_card.suit) for place in beside}
        return self.rng.random() * 4 * len(beside.intersection(self.kept))

    def _lays(self, state, cards):
        """The engine's moves for someone who held all these cards, or saw them all face up."""
        hand = Hand(cards)
        face_up = hand if self.naming_card and state.held[_REST] else Hand()
        lays = Mover(0, hand, state.fans, face_up, False, 0, self.naming_card, 0).lays()
        return [move for move in lays if not (move.onto and move.cards[0] == self.naming_card)]

    def _share_of_turns(self, state, wanted):
        """On roughly what share of her turns the mover must lay, for the hands to come right."""
        sizes = self.goal.sizes
        owed = {seat: len(state.held[seat]) - sizes[seat] for seat in self.seats if seat in sizes}
        if self.draws and len(owed) == self.players and self.goal.table is not None:
            to_draw = wanted - sum(owed.values())
            return wanted / max(wanted + to_draw, 1) if owed[state.turn] > 0 else 0.05
        each = max(wanted - sum(owed.values()), 0) / max(self.players - len(owed), 1)
        shares = [owed.get(seat, each) for seat in self.seats]
        return min(shares[state.turn] / max(*shares, 0.1), 0.97)

    def _laying(self, state, move):
        holder = _REST if move.face_up else state.turn
        held, named = list(state.held[holder]), list(state.named)
        for card in move.cards:
            unnamed = next((it for it in held if card not in it.barred), None)
            if unnamed is None or self.owner.get(card, holder) != holder:
                return None
            held.remove(unnamed)
            named.append((unnamed.at, card))
        least = self.goal.sizes.get(holder, len(self.goal.kept.get(holder, ())))
        if len(held) < least and not self.draws:
            return None
        fans = state.fans.after(move)
        if not state.named and not self._can_grow(fans):
            return None
        turn = state.turn if move.face_up else (state.turn + 1) % self.players
        everyone = list(state.held)
        everyone[holder] = tuple(held)
        return _State(fans, tuple(everyone), turn, tuple(named), (*state.moves, move))

    def _can_grow(self, fans):
        """Can the goal's rows grow from this first move, with no gap in them?"""
        if self.goal.start not in (None, fans.start):
            return False
        waiting = set(self.goal.table or ()) - set(fans.laid)
        while ready := waiting & fans.open:
            fans = reduce(lambda grown, place: grown.lay(place, place), ready, fans)
            waiting -= ready
        return not waiting

    def _stuck(self, state, unlaid):
        """The mover draws or passes, which shows that none of her cards fits."""
        fitting, seat, held = state.fans.open, state.turn, list(state.held)
        if self.naming_card:
            fitting = frozenset(move.cards[0] for move in self._lays(state, unlaid))
        holders = [seat, _REST] if self.naming_card else [seat]
        for holder in holders:
            held[holder] = tuple(_Unnamed(it.at, it.barred | fitting) for it in held[holder])
        if self.draws and held[_REST] and not state.has_drawn:
            count = state.next_draw
            held[seat], held[_REST] = held[seat] + held[_REST][:count], held[_REST][count:]
            changes = {"moves": (*state.moves, DRAW), "next_draw": count + 1, "has_drawn": True}
            return state._replace(held=tuple(held), **changes)
        for card in fitting.intersection(unlaid):
            could_hold = [self.owner[card]] if card in self.owner else [*self.seats, _REST]
            has_room = any(held[it] and card not in held[it][-1].barred for it in could_hold)
            if not has_room and not (self.draws and held[_REST]):
                return None
        turn = (seat + 1) % self.players
        return state._replace(
            held=tuple(held), turn=turn, moves=(*state.moves, PASS), has_drawn=False
        )

    def _share_out(self, state):
        """The deck, with each unlaid card where its holder's passes allow; a bipartite matching."""
        spots = [(holder, it) for holder in [*self.seats, _REST] for it in state.held[holder]]
        placed = {}

        def place(card, tried):
            for holder, spot in sorted(spots, key=lambda pair: pair[1].at in placed):
                allowed = card not in spot.barred and self.owner.get(card, holder) == holder
                if allowed and spot.at not in tried:
                    tried.add(spot.at)
                    if spot.at not in placed or place(placed[spot.at], tried):
                        placed[spot.at] = card
                        return True
            return False

        laid = {card for _, card in state.named}
        unlaid = [card for card in self.deck if card not in laid]
        unlaid.sort(key=lambda card: (card not in state.fans.open, card not in self.owner))
        if not all(place(card, set()) for card in unlaid):
            return None
        deck = [card for _, card in sorted([*placed.items(), *state.named])]
        if self.naming_card:
            at = deck.index(self.naming_card)
            deck[at], deck[-1] = deck[-1], deck[at]
        return deck

    def _replayed(self, state):
        """The engine's own game, if it accepts every move and ends as the goal says."""
        deck, goal = self._share_out(state), self.goal
        if deck is None:
            return None
        try:
            game = Game.from_deck(deck, self.players, self.rules, self.dealer)
            game = reduce(Game.play, state.moves, game)
        except IllegalMove:
            return None
        held = [*game.hands, game.face_up]
        agrees = (
            game.winner == goal.winner
            and (game.over or game.turn == 0)
            and goal.table in (None, _places(game.fans))
            and all(set(cards) <= set(held[holder]) for holder, cards in goal.kept.items())
            and all(len(held[holder]) == size for holder, size in goal.sizes.items())
        )
        return game if agrees else None
