"""One deal of Fan Tan, from the first card to the last."""

import json
import reprlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache, reduce
from os import PathLike
from random import Random
from typing import Any

from fantan_edu.engine import codes, dealing, evidence, sampling, saves
from fantan_edu.engine.cards import Card, Hand
from fantan_edu.engine.chance import shuffled
from fantan_edu.engine.fans import Fans
from fantan_edu.engine.moves import DRAW, Move, Moves
from fantan_edu.engine.own_rule import OwnRule
from fantan_edu.engine.position import Position, with_item
from fantan_edu.engine.rules import CLASSIC, MAX_PLAYERS, Rules, check_number, check_seed
from fantan_edu.engine.turns import FACE_UP
from fantan_edu.engine.view import Visible, house_notes
from fantan_edu.files import FormatError, parse_json, read_limited, write_atomically


@dataclass(frozen=True, repr=False)
class Game(Position):
    """One deal of Fan Tan: where every card is, and the moves that led there.

    Make one with `deal`, `from_code`, `from_hands` or `from_deck`. A game never changes, so
    `play` returns a new one. Seats count from 0 in code, and from 1 in pictures.

    Attributes:
        hands: The cards that each seat holds.
        turn: The seat that plays next.
        fans: The cards on the table.
        face_up: The cards that anyone may play, in Trumps.
        pile: The cards to draw from, in Crazy Tan, top card first.
        next_draw: How many cards the next draw takes, in Crazy Tan.
        passes_left: How many passes by choice each seat still has.
        moves: Every move so far.
        movers: The seat that made each of those moves.

    Example:
        >>> from fantan_edu import Game
        >>> game = Game.deal(players=4, seed=2)
        >>> later = game.play(game.legal_moves()[0])
        >>> game.hand_sizes, later.hand_sizes
        ((13, 13, 13, 13), (12, 13, 13, 13))
    """

    deck: tuple[Card, ...] = ()
    dealer: int = 0
    seed: int | None = field(default=None, compare=False)
    moves: tuple[Move, ...] = ()
    sizes: tuple[int, ...] = ()  # of the dealt hands, where they are not in the usual order
    movers: tuple[int, ...] = ()  # the seat that made each move
    chosen_passes: tuple[int, ...] = ()  # where in `moves` the passes by choice are (H3)
    receivers: tuple[int, ...] = ()  # the seat that got each card dealt or drawn, in order
    received: tuple[Hand, ...] = ()  # the cards that each seat got, in order

    @staticmethod
    def deal(
        players: int = 4,
        rules: Rules = CLASSIC,
        seed: int | None = None,
        dealer: int | None = None,
    ) -> "Game":
        """Shuffle a deck and deal it.

        Args:
            players: The number of seats, from 2 to 14.
            rules: The `Rules` to play by.
            seed: A whole number that gives the same deal everywhere. None gives a fresh deal.
            dealer: The dealer's seat, which is the last seat if it is None.

        Raises:
            ValueError: An argument is out of range, or the deck is too small for the players.
        """
        seed = check_seed(seed)
        deck = tuple(shuffled(Random(seed), _checked(rules).deck(players)))
        return _deal_out(deck, players, rules, dealer, seed)

    @staticmethod
    def from_deck(
        deck: dealing.Cards,
        players: int = 4,
        rules: Rules = CLASSIC,
        dealer: int | None = None,
    ) -> "Game":
        """Deal a deck without shuffling it.

        Args:
            deck: Every card, top card first, as text or as a list.
            players, rules, dealer: As for `deal`.

        Raises:
            ValueError: The cards are not the rules' deck. The message names the differences.
        """
        wanted = Counter(_checked(rules).deck(players))
        order = tuple(dealing.read_cards("deck", deck))
        given = Counter(order)
        if given != wanted:
            missing, extra = Hand((wanted - given).elements()), Hand((given - wanted).elements())
            raise ValueError(f"This is not the rules' deck. Missing: {missing}. Extra: {extra}.")
        return _deal_out(order, players, rules, dealer, None)

    @staticmethod
    def from_hands(
        hands: Sequence[dealing.Cards],
        rules: Rules = CLASSIC,
        dealer: int | None = None,
        rest: dealing.Cards | None = None,
    ) -> "Game":
        """Start a game from the hands at a real table.

        Args:
            hands: One hand for each seat, as text or as a list of cards.
            rules, dealer: As for `deal`.
            rest: The cards that are in no hand: Crazy Tan's pile, top card first, or the
                face-up cards of Trumps, the last of which names trumps.

        Raises:
            ValueError: A card is unreadable, missing or doubled, or a hand has the wrong size.

        Example:
            >>> from fantan_edu import Game, Rules
            >>> hearts = Rules(suits="H", top_rank=5, start=3)
            >>> Game.from_hands(["3H 5H", "AH 2H 4H"], rules=hearts).legal_moves()
            (3H,)
            >>> Game.from_hands(["3H 5H", "AH 2H 5H"], rules=hearts)
            Traceback (most recent call last):
            ValueError: These hands do not make up the deck. Missing: 4H. Doubled: 5H.
        """
        if not isinstance(hands, list | tuple) or not 2 <= len(hands) <= MAX_PLAYERS:
            raise ValueError(
                f"hands must be a list of 2 to {MAX_PLAYERS} hands, "
                f'such as ["7H 8H …", "2C 9S …"], not {reprlib.repr(hands)}.'
            )
        held = [dealing.read_cards(f"hand {number}", hand) for number, hand in enumerate(hands, 1)]
        left_over = None if rest is None else dealing.read_cards("rest", rest)
        dealer = dealing.check_dealer(dealer, len(held))
        deck = dealing.gather(held, left_over, _checked(rules), dealer)
        return _deal_out(deck, len(held), rules, dealer, None, tuple(map(len, held)))

    @staticmethod
    def from_code(code: str) -> "Game":
        """Deal the game that a deal code names.

        Args:
            code: A code such as "100-200-0107", which holds the players, rules and seed.

        Raises:
            ValueError: The code is mistyped, or is from a newer version.
        """
        return Game.deal(*codes.decode(code))

    @property
    def code(self) -> str | None:
        """The deal code, or None if the game had no seed or has a rule of your own."""
        if self.seed is None or self.rules.own:
            return None
        return codes.encode(self.players, self.rules, self.seed)

    @property
    def seats_in_order(self) -> list[int]:
        """The seats from the dealer's left."""
        return dealing.from_left(self.dealer, self.players)

    def replay(self) -> Iterator["Game"]:
        """Yield each game from the deal to this one, a move at a time."""
        game = _deal_out(self.deck, self.players, self.rules, self.dealer, self.seed, self.sizes)
        return _replay(game, self.moves, (*self.movers, self.turn), self.chosen_passes)

    def undo(self) -> "Game":
        """Return the game as it was one move ago, or the deal if nobody has moved."""
        return list(self.replay())[max(len(self.moves) - 1, 0)]

    def view(self, seat: int | None = None) -> "View":
        """Return the `View` of one seat, which holds only what that player may see.

        Args:
            seat: The seat, which is the one that plays next if it is None.

        Raises:
            ValueError: There is no such seat.
        """
        seat = self.turn if seat is None else check_number("seat", seat, 0, self.players - 1)
        return View(
            rules=self.rules,
            seat=seat,
            turn=self.turn,
            hand=self.hands[seat],
            hand_sizes=self.hand_sizes,
            fans=self.fans,
            face_up=self.face_up,
            pile_size=len(self.pile),
            next_draw=self.next_draw,
            trump=self.trump,
            naming_card=self.naming_card,
            history=self.moves,
            options=self.legal_moves() if seat == self.turn else Moves(),
            passes_left=self.passes_left,
            dealer=self.dealer,
            movers=self.movers,
            chosen_passes=self.chosen_passes,
            receivers=self.receivers,
            received=self.received[seat],
            leftovers=self.deck[len(self.receivers) :] if self.naming_card else (),
        )

    def to_record(self) -> dict[str, Any]:
        """Return the game as plain data, which `from_record` reads."""
        return saves.heading(self.players, self.rules, self.sizes) | {
            "dealer": self.dealer,
            "seed": self.seed,
            "deck": " ".join(map(str, self.deck)),
            "moves": [str(move) for move in self.moves],
        }

    @staticmethod
    def from_record(record: object, own: OwnRule | None = None) -> "Game":
        """Replay plain data, checking every move."""
        with saves.opened(record, own) as data:
            players, dealer = data["players"], data["dealer"]
            rules = Rules(**data["rules"], own=own)
            game = Game.from_deck(data["deck"], players, rules, dealer)
            if "sizes" in data:
                sizes = dealing.check_sizes(data["sizes"], rules, players)
                game = _deal_out(game.deck, players, rules, dealer, None, sizes)
            if data.get("seed") is not None:
                # The stored deck is the truth; the seed only earns the game its deal code back.
                seeded = Game.deal(players, rules, data["seed"], dealer)
                game = seeded if seeded == game else game
            return reduce(Game.play, data["moves"], game)

    def to_json(self) -> str:
        """Return the game as the text of a saved game.

        Raises:
            ValueError: A rule of your own refuses the game's moves when they are played again,
                so the saved game could never be opened.
        """
        if self.rules.own:
            self._check_own_rule_repeats()
        return json.dumps(self.to_record(), indent=1) + "\n"

    @staticmethod
    def from_json(text: str | bytes, own: OwnRule | None = None) -> "Game":
        """Read a game from the text that `to_json` made, checking every move.

        Args:
            text: The saved game.
            own: The `OwnRule` that the game was played with, if it had one.

        Raises:
            ValueError: The text is damaged, over 1 MB or from a newer version, or it needs
                another rule than `own`.
        """
        return Game.from_record(parse_json(text, saves.MAX_BYTES, saves.NAME), own)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game to a file. If that fails, an older file of that name is left whole.

        Args:
            path: The file.

        Raises:
            OSError: The file cannot be written.
            ValueError: As for `to_json`.
        """
        write_atomically(path, self.to_json())

    @staticmethod
    def load(path: str | PathLike[str], own: OwnRule | None = None) -> "Game":
        """Read a game from a file that `save` wrote.

        Args:
            path: The file.
            own: As for `from_json`.

        Raises:
            ValueError: The file cannot be opened, or `from_json` refuses it.
        """
        return Game.from_json(read_limited(path, saves.MAX_BYTES, saves.NAME), own)

    def _check_own_rule_repeats(self) -> None:
        with suppress(FormatError):
            if Game.from_record(self.to_record(), self.rules.own) == self:
                return
        raise ValueError(
            "This game cannot be saved, because your rule does not allow the same moves when they "
            "are played again. That can happen to a game made by sample(), or if the rule uses "
            "chance or remembers something in a variable of its own."
        )

    def _changes(self, move: Move, by_choice: bool) -> dict[str, Any]:
        changes, turn = super()._changes(move, by_choice), self.turn
        changes["moves"], changes["movers"] = (*self.moves, move), (*self.movers, turn)
        if by_choice:
            changes["chosen_passes"] = (*self.chosen_passes, len(self.moves))
        if move == DRAW:
            drawn = self.pile[: self.next_draw]
            changes["receivers"] = self.receivers + (turn,) * len(drawn)
            changes["received"] = with_item(self.received, turn, Hand(self.received[turn] + drawn))
        return changes

    def __repr__(self) -> str:
        return f"<Game: {self.rules.summary}, {self._status(first_seat=0)}>"

    def _status(self, first_seat: int) -> str:
        doing = f"seat {self.turn + first_seat} to play"
        if self.winner is not None:
            doing = f"{'blocked, ' if self.blocked else ''}seat {self.winner + first_seat} won"
        return f"{self.players} players, {len(self.moves)} moves, {doing}"

    def _repr_html_(self) -> str:
        from fantan_edu.art.spreads import table_picture

        rules = self.rules
        groups = [
            (f"Seat {seat}", rules.row.by_suit(hand)) for seat, hand in enumerate(self.hands, 1)
        ]
        notes = [f"Game: {rules.style}, {rules.opening} opening, {self._status(first_seat=1)}"]
        if self.face_up:
            groups.append(("Face up", list(self.face_up)))
        if self.trump:
            notes.append(f"{self.naming_card} named trumps")
        if self.pile:
            notes.append(f"{len(self.pile)} to draw")
        lines = ["; ".join(notes), *house_notes(rules, self.passes_left)]
        return table_picture(rules.suits, rules.row.ranks, self.fans.laid, groups, lines)


class View(Visible):
    """What one seat may see, which is all that a computer player is given.

    It comes from `Game.view`, and holds no other hand, no deck and no seed.

    Attributes:
        seat: Whose view it is.
        hand: That seat's cards.
        history: Every move so far.
        rules, turn, hand_sizes, fans, face_up, trump, passes_left: As for `Game`.
        pile_size: How many cards are left to draw.

    Example:
        >>> from fantan_edu import Game
        >>> view = Game.deal(players=4, seed=1).view(2)
        >>> view.seat, len(view.hand), view.legal_moves()
        (2, 13, ())
    """

    __slots__ = ()

    def sample(self, rng: Random) -> Game:
        """Return a `Game` in which the cards that this seat cannot see are dealt at random.

        The game agrees with all that the seat has seen, so a player who had to pass holds no
        card that fitted then. Under a rule of your own, passes and draws prove nothing.

        Args:
            rng: A `random.Random`.

        Raises:
            ValueError: `rng` is not a random generator.

        Example:
            >>> from random import Random
            >>> from fantan_edu import Game, Rules
            >>> hearts = Rules(suits="H", top_rank=6, start=3)
            >>> game = Game.from_hands(["3H 6H", "AH 5H", "2H 4H"], hearts)
            >>> view = game.play("3H").play("pass").view(0)
            >>> guess = view.sample(Random(1))
            >>> guess.view(0) == view, guess.hands[1].by_suit()
            (True, AH 5H)
        """
        if not hasattr(rng, "random"):
            raise ValueError(f"sample needs rng, such as Random(1), not {reprlib.repr(rng)}.")
        drafted, sampler, laid = _prepare_samples(self)
        deck = sampler.deck(rng)
        received = dealing.share_out(deck, self.receivers, drafted.players)
        changes: dict[str, Any] = {
            "deck": deck,
            "received": received,
            "hands": tuple(map(Hand.without, received, laid)),
            "pile": Hand(deck[len(deck) - self.pile_size :]),
        }
        if self.rules.own and self.seat == self.turn:
            # An own rule may have looked at hidden cards, so the moves that the seat saw stand.
            changes["_moves"] = self.options
        return drafted._changed(changes)


@lru_cache(maxsize=MAX_PLAYERS)
def _prepare_samples(view: View) -> tuple[Game, sampling.Sampler, list[list[Card]]]:
    """What a view's samples share: its history on a draft deck, a sampler, and who laid what."""
    players = len(view.hand_sizes)
    dealt_to = view.receivers[: view.given_out()[0]]
    draft, sizes = sampling.draft(view), tuple(map(dealt_to.count, range(players)))
    dealt = _deal_out(draft.deck, players, view.rules, view.dealer, None, sizes)
    turns = (*view.movers, view.turn)
    replay = list(_replay(replace(dealt, turn=turns[0]), view.history, turns, view.chosen_passes))
    if (replay[-1].hands[view.seat], replay[-1].fans) != (view.hand, view.fans):
        raise ValueError("This view was made up, and has no deal behind it to sample.")
    laid: list[list[Card]] = [[] for _ in range(players)]
    for seat, move in zip(view.movers, view.history, strict=True):
        laid[seat] += () if move.face_up else move.cards
    return replay[-1], sampling.Sampler(view, draft, evidence.clues(view, replay)), laid


def _replay(
    game: Game, moves: Sequence[Move], turns: Sequence[int], chosen_passes: Sequence[int]
) -> Iterator[Game]:
    """A deal and what follows each move. Nothing is checked again, and no own rule is asked."""
    yield game
    for number, move in enumerate(moves):
        game = game._after(move, number in chosen_passes, turns[number + 1])
        yield game


def _checked(rules: Rules) -> Rules:
    if not isinstance(rules, Rules):
        raise ValueError(f"rules must be made by Rules(...), not {rules!r}.")
    return rules


def _deal_out(
    deck: tuple[Card, ...],
    players: int,
    rules: Rules,
    dealer: int | None,
    seed: int | None,
    sizes: tuple[int, ...] = (),
) -> Game:
    dealer = dealing.check_dealer(dealer, players)
    usual = dealing.usual_sizes(rules, players, dealer)
    receivers = dealing.receivers(sizes or usual, dealer)
    hands, rest = dealing.share_out(deck, receivers, players), Hand(deck[len(receivers) :])
    seats = dealing.from_left(dealer, players)
    if rules.opening == "diamonds":
        seats = [seat for seat in seats if (rules.start, "D") in hands[seat]] or seats
    game = Game(
        Fans.empty(rules, rules.deck_count(players)),
        hands,
        seats[0],
        passes_left=tuple(rules.passes for _ in hands),
        deck=deck,
        dealer=dealer,
        seed=seed,
        sizes=() if sizes == usual else sizes,
        receivers=receivers,
        received=hands,
    )
    if rules.style_record.trumps:
        holder = FACE_UP if rest else dealer
        return replace(game, face_up=rest, naming_card=deck[-1], naming_holder=holder)
    return replace(game, pile=rest)
