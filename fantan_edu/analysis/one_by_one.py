"""Games played through the engine, for any rules and any players."""

from array import array
from collections.abc import Collection, Generator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from fantan_edu.analysis.hands import Hands
from fantan_edu.analysis.parallel import map_in_order
from fantan_edu.analysis.records import Records
from fantan_edu.engine import Card, Game, Hand, Move, Rules
from fantan_edu.engine.rules import CLASSIC
from fantan_edu.players import Player, contests
from fantan_edu.players.playing import COMPUTERS, played_out

# A stored hand has one byte for each card, which is the card's index here.
_CARDS = CLASSIC.deck(players=4)
_BYTE_OF = {card: byte for byte, card in enumerate(_CARDS)}
_BETWEEN_HANDS = b"\xff"


class _Played(NamedTuple):
    """All that is kept of one game."""

    seeds: tuple[int, int]
    record: Records
    hands: bytes  # those dealt, and then those left
    game: Game | None  # only if its seeds may not bring it back


class _SetUp(NamedTuple):
    """What it takes to play a game from its seeds, in this process or in a worker."""

    seated: Sequence[Player]
    rules: Rules
    start: Game | None

    def begin(self, deal_seed: int) -> Game:
        return self.start or Game.deal(len(self.seated), self.rules, deal_seed)

    def play(self, seeds: tuple[int, int]) -> _Played:
        start = self.begin(seeds[0])
        finished = played_out(start, self.seated, Random(seeds[1]))
        dealt = next(start.replay()) if start.moves else start
        hands = (bytes(map(_BYTE_OF.__getitem__, hand)) for hand in dealt.hands + finished.hands)
        kept = None if is_built_in(self.seated, self.rules) else finished
        return _Played(seeds, Records.of(finished), _BETWEEN_HANDS.join(hands), kept)


class _Histories:
    """Every move of many games, and who made it, in three bytes a move.

    A learner's player or rule may not answer alike a second time, so it is never asked again.
    """

    def __init__(self) -> None:
        self._move_numbers: dict[Move, int] = {}
        self._games: list[tuple[array[int], bytes, tuple[int, ...]]] = []

    def add(self, game: Game) -> None:
        known = self._move_numbers
        moves = array("H", [known.setdefault(move, len(known)) for move in game.moves])
        self._games.append((moves, bytes([*game.movers, game.turn]), game.chosen_passes))

    def finished(self, number: int, start: Game) -> Game:
        """One of the games, which was dealt as `start` was."""
        move_numbers, (*movers, turn), chosen_passes = self._games[number]
        known = list(self._move_numbers)
        moves = tuple(known[move] for move in move_numbers)
        # A replay reads only the deal and these four fields.
        *_, game = replace(
            start, moves=moves, movers=tuple(movers), turn=turn, chosen_passes=chosen_passes
        ).replay()
        return game


class OneByOne:
    """Plays a simulation's games through the engine.

    Fresh deals, or one game played on again and again if `start` is given.
    """

    def __init__(
        self, games: int, seated: Sequence[Player], rules: Rules, seed: int, start: Game | None
    ) -> None:
        self._games, self._seed, self._set_up = games, seed, _SetUp(seated, rules, start)
        self._players = len(seated)
        self._deal_seeds, self._play_seeds = array("Q"), array("Q")
        # Game n's hands lie between offsets n and n + 1.
        self._hands, self._offsets = bytearray(), array("Q", [0])
        self._built_in, self._histories = is_built_in(seated, rules), _Histories()

    def play_into(self, records: Records) -> Generator[int, None, None]:
        """Play the games, and yield how many more are done."""
        set_up, seeds = self._set_up, contests.seeds(self._seed)
        for games in map_in_order(set_up.play, seeds, self._games, may_share=self._built_in):
            for (deal_seed, play_seed), record, hands, game in games:
                self._deal_seeds.append(deal_seed)
                self._play_seeds.append(play_seed)
                self._hands += hands
                self._offsets.append(len(self._hands))
                if game:
                    self._histories.add(game)
                records.extend(record)
            yield len(games)

    def game(self, number: int) -> Game:
        """One of the games, played again."""
        start = self._set_up.begin(self._deal_seeds[number])
        if self._built_in:
            return played_out(start, self._set_up.seated, Random(self._play_seeds[number]))
        return self._histories.finished(number, start)

    def dealt(self, number: int) -> Hands:
        """One game's hands as they were dealt."""
        return tuple(map(_as_hand, self._stored(number)[: self._players]))

    def left(self, number: int) -> Hands:
        """One game's hands at its end."""
        return tuple(map(_as_hand, self._stored(number)[self._players :]))

    def count_dealt(self, cards: Collection[Card], seat: int, numbers: Sequence[int]) -> bytes:
        """How many of these cards one seat was dealt, in each of these games."""
        others = bytes(byte for card, byte in _BYTE_OF.items() if card not in cards)
        return bytes(len(self._stored(number)[seat].translate(None, others)) for number in numbers)

    def _stored(self, number: int) -> list[bytearray]:
        return self._hands[self._offsets[number] : self._offsets[number + 1]].split(_BETWEEN_HANDS)


def _as_hand(stored: bytearray) -> Hand:
    return Hand(map(_CARDS.__getitem__, stored))


def is_built_in(players: Sequence[Player], rules: Rules) -> bool:
    """Do these games call no function of a learner's? Then any process plays a seed alike."""
    return rules.own is None and all(player in COMPUTERS.values() for player in players)
