"""One deal of Fan Tan, from the first card to the last."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from os import PathLike
from random import Random
from typing import Any

from fantan_edu.engine import codes, turns
from fantan_edu.engine.cards import Card, Hand, cards
from fantan_edu.engine.chance import fresh_seed, shuffled
from fantan_edu.engine.errors import IllegalMove
from fantan_edu.engine.fans import Fans
from fantan_edu.engine.moves import DRAW, Move
from fantan_edu.engine.rules import MAX_SEED, Rules, check_number
from fantan_edu.engine.view import View

_CLASSIC = Rules()


@dataclass(frozen=True, repr=False)
class Game:
    """A position. Make one with `deal`, `from_deck` or `from_code`; `play` gives the next."""

    rules: Rules
    deck: tuple[Card, ...]
    dealer: int
    hands: tuple[Hand, ...]
    turn: int
    fans: Fans = field(compare=False)
    face_up: Hand
    pile: Hand
    seed: int | None = field(default=None, compare=False)
    moves: tuple[Move, ...] = ()
    trump: str | None = None
    naming_holder: int | None = None  # who has the card that named trumps, until it is laid
    next_draw: int = 1
    has_drawn: bool = False
    first_out: int | None = None
    over: bool = False
    _legal: tuple[Move, ...] | None = field(default=None, compare=False)

    @staticmethod
    def deal(
        players: int = 4,
        rules: Rules = _CLASSIC,
        seed: int | None = None,
        dealer: int | None = None,
    ) -> "Game":
        """Shuffle and deal. The same seed gives the same deal everywhere."""
        seed = fresh_seed() if seed is None else check_number("seed", seed, 0, MAX_SEED)
        deck = tuple(shuffled(Random(seed), _checked(rules).deck(players)))
        return _deal_out(deck, players, rules, dealer, seed)

    @staticmethod
    def from_deck(
        deck: str | Iterable[str | Card],
        players: int = 4,
        rules: Rules = _CLASSIC,
        dealer: int | None = None,
    ) -> "Game":
        """Deal a deck in the order given, top card first."""
        wanted = Counter(_checked(rules).deck(players))
        order = tuple(cards(deck) if isinstance(deck, str) else map(Card.parse, deck))
        given = Counter(order)
        if given != wanted:
            missing, extra = Hand((wanted - given).elements()), Hand((given - wanted).elements())
            raise ValueError(f"This is not the rules' deck. Missing: {missing}. Extra: {extra}.")
        return _deal_out(order, players, rules, dealer, None)

    @staticmethod
    def from_code(code: str) -> "Game":
        """Deal the game that a deal code names."""
        return Game.deal(*codes.decode(code))

    @property
    def code(self) -> str | None:
        """The deal code, or None if the deck was not shuffled from a seed."""
        return None if self.seed is None else codes.encode(self.players, self.rules, self.seed)

    @property
    def players(self) -> int:
        """How many seats there are."""
        return len(self.hands)

    @property
    def winner(self) -> int | None:
        """The seat that ran out of cards first; None until the game is over."""
        return self.first_out if self.over else None

    @property
    def scores(self) -> tuple[int, ...]:
        """The size of each hand (R8)."""
        return tuple(map(len, self.hands))

    @property
    def naming_card(self) -> Card | None:
        """The card that named trumps (T2)."""
        return self.deck[-1] if self.trump else None

    def legal_moves(self) -> tuple[Move, ...]:
        """Each distinct move once, in a fixed order; empty when the game is over."""
        legal = self._legal
        if legal is None:
            legal = self.__dict__["_legal"] = turns.legal_moves(self)
        return legal

    def play(self, move: Move | Card | str) -> "Game":
        """The game after a move. This one stays as it was."""
        if not (isinstance(move, Move) and move in self.legal_moves()):
            move = Move.parse(str(move) if isinstance(move, Move | Card | Hand) else move)
            if reason := turns.objection(self, move):
                raise IllegalMove(str(move), reason)
        # Filling in a copy is several times quicker than dataclasses.replace.
        after = object.__new__(Game)
        state = self.__dict__.copy()
        state["moves"], state["_legal"] = self.moves + (move,), None  # noqa: RUF005 - quicker
        object.__setattr__(after, "__dict__", state)
        if move.cards:
            self._lay(move, state)
        elif move == DRAW:
            self._draw(state)
        else:
            self._end_turn(state)
        return after

    def replay(self) -> Iterator["Game"]:
        """Every position from the deal to this one."""
        dealt = _deal_out(self.deck, self.players, self.rules, self.dealer, self.seed)
        return accumulate(self.moves, Game.play, initial=dealt)

    def undo(self) -> "Game":
        """The game one move ago; at the deal, the deal itself."""
        return list(self.replay())[max(len(self.moves) - 1, 0)]

    def view(self, seat: int | None = None) -> View:
        """What one seat may see; by default, the seat whose turn it is."""
        seat = self.turn if seat is None else check_number("seat", seat, 0, self.players - 1)
        return View(
            rules=self.rules,
            seat=seat,
            turn=self.turn,
            hand=self.hands[seat],
            hand_sizes=self.scores,
            fans=self.fans,
            face_up=self.face_up,
            pile_size=len(self.pile),
            next_draw=self.next_draw,
            trump=self.trump,
            naming_card=self.naming_card,
            history=self.moves,
            options=self.legal_moves() if seat == self.turn else (),
        )

    def to_json(self) -> str:
        """The game as versioned JSON."""
        from fantan_edu.engine import saves

        return saves.dumps(self)

    @staticmethod
    def from_json(text: str | bytes) -> "Game":
        """Replay a saved game. Raises ValueError if it is damaged, too large or too new."""
        from fantan_edu.engine import saves

        return saves.loads(text)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game to a file."""
        from fantan_edu.files import write_atomically

        write_atomically(path, self.to_json())

    @staticmethod
    def load(path: str | PathLike[str]) -> "Game":
        """Read a game from a file."""
        from fantan_edu.engine import saves

        return saves.load(path)

    def _lay(self, move: Move, state: dict[str, Any]) -> None:
        laid, onto, face_up, _ = move
        seat, fans = self.turn, self.fans
        if len(laid) == 1:
            fans = fans.lay(laid[0], move.places[0] if onto else laid[0])
        else:
            for card in turns.laying_order(laid, fans.start or 0):
                fans = fans.lay(card, card)
        state["fans"], state["next_draw"] = fans, 1
        if self.trump and laid[0] == self.naming_card and not onto:
            holder = turns.FACE_UP if face_up else seat
            state["naming_holder"] = None if holder == self.naming_holder else self.naming_holder
        if face_up:
            state["face_up"] = self.face_up.without(laid)
        else:
            hand = self.hands[seat].without(laid)
            state["hands"] = self._hands_with(hand)
            if not hand and self.first_out is None:
                state["first_out"] = seat
        if state["first_out"] is not None and not (self.rules.together and fans.open):
            state["over"] = True
        elif not face_up:
            self._end_turn(state)

    def _draw(self, state: dict[str, Any]) -> None:
        count = self.next_draw
        hands = self._hands_with(Hand(self.hands[self.turn] + self.pile[:count]))
        state.update(hands=hands, pile=Hand(self.pile[count:]), next_draw=count + 1, has_drawn=True)

    def _end_turn(self, state: dict[str, Any]) -> None:
        hands = state["hands"]
        seat = (self.turn + 1) % len(hands)
        # With every hand empty, someone still has to lay the face-up cards or draw the pile.
        while not hands[seat] and any(hands):
            seat = (seat + 1) % len(hands)
        state["turn"], state["has_drawn"] = seat, False

    def _hands_with(self, hand: Hand) -> tuple[Hand, ...]:
        hands = [*self.hands]
        hands[self.turn] = hand
        return tuple(hands)

    def __repr__(self) -> str:
        status = f"seat {self.winner} won" if self.over else f"seat {self.turn} to play"
        name = f"{self.rules.style}, {self.rules.opening} opening"
        return f"<Game: {name}, {self.players} players, {len(self.moves)} moves, {status}>"

    def _repr_html_(self) -> str:
        from fantan_edu.art.spreads import table_picture

        groups = [(f"Seat {seat}", hand.by_suit()) for seat, hand in enumerate(self.hands)]
        groups += [("Face up", self.face_up)] if self.face_up else []
        notes = [repr(self)[1:-1]]
        notes += [f"{self.naming_card} named trumps"] if self.trump else []
        notes += [f"{len(self.pile)} to draw"] if self.pile else []
        rules = self.rules
        return table_picture(rules.suits, rules.top_rank, self.fans.laid, groups, "; ".join(notes))


def _checked(rules: Rules) -> Rules:
    if not isinstance(rules, Rules):
        raise ValueError(f"rules must be made by Rules(...), not {rules!r}.")
    return rules


def _deal_out(
    deck: tuple[Card, ...], players: int, rules: Rules, dealer: int | None, seed: int | None
) -> Game:
    dealer = players - 1 if dealer is None else check_number("dealer", dealer, 0, players - 1)
    first, style = (dealer + 1) % players, rules.way
    dealt = len(deck)
    if style.hand_size:
        dealt = style.hand_size * players
    elif style.trumps:
        dealt -= dealt % players
    hands = tuple(Hand(deck[(seat - first) % players : dealt : players]) for seat in range(players))
    rest = Hand(deck[dealt:])
    if rules.opening == "diamonds":
        from_left = [(first + step) % players for step in range(players)]
        first = next((seat for seat in from_left if (rules.start, "D") in hands[seat]), first)
    fans = Fans.empty(rules, rules.deck_count(players))
    if not style.trumps:
        return Game(rules, deck, dealer, hands, first, fans, Hand(), rest, seed)
    holder = turns.FACE_UP if rest else dealer
    trump = deck[-1].suit
    return Game(rules, deck, dealer, hands, first, fans, rest, Hand(), seed, (), trump, holder)
