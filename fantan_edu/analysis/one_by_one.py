"""Games played through the engine, for any rules and any players."""

from array import array
from collections.abc import Collection, Generator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from fantan_edu.analysis.hands import Hands
from fantan_edu.analysis.parallel import map_in_order
from fantan_edu.analysis.records import Records
from fantan_edu.engine import Card, Game, Hand, Move, Rules, View
from fantan_edu.engine.rules import CLASSIC
from fantan_edu.players import Player, contests
from fantan_edu.players.playing import COMPUTERS, played_out

# A stored hand has one byte for each card, which is the card's index here.
_CARDS = CLASSIC.deck(players=4)
_BYTE_OF = {card: byte for byte, card in enumerate(_CARDS)}
_BETWEEN_HANDS = b"\xff"


class _Played(NamedTuple):
    """All that is kept of one game."""

    record: Records
    hands: bytes  # those dealt, and then those left
    choices: "array[int] | None"


class _SetUp(NamedTuple):
    """What it takes to play a game from its seeds, in this process or in a worker."""

    seated: Sequence[Player]
    rules: Rules
    start: Game | None

    @property
    def built_in(self) -> bool:
        """Is there no function of a learner's?"""
        return all(player in COMPUTERS.values() for player in self.seated)

    def begin(self, deal_seed: int) -> Game:
        return self.start or Game.deal(len(self.seated), self.rules, deal_seed)

    def play(self, seeds: tuple[int, int]) -> _Played:
        start, seated, choices = self.begin(seeds[0]), self.seated, None
        if not self.built_in:  # a learner's function may not choose alike a second time
            choices = array("H")
            seated = [_recording(player, choices) for player in seated]
        finished = played_out(start, seated, Random(seeds[1]))
        dealt = next(start.replay()) if start.moves else start
        hands = (bytes(map(_BYTE_OF.__getitem__, hand)) for hand in dealt.hands + finished.hands)
        return _Played(Records.of(finished), _BETWEEN_HANDS.join(hands), choices)


class OneByOne:
    """Fresh deals, or one game played on again and again if `start` is given."""

    def __init__(
        self, games: int, seated: Sequence[Player], rules: Rules, seed: int, start: Game | None
    ) -> None:
        self._games, self._seed, self._set_up = games, seed, _SetUp(seated, rules, start)
        self._players = len(seated)
        # Game n's hands lie between offsets n and n + 1.
        self._hands, self._offsets = bytearray(), array("Q", [0])
        self._choices: list[array[int]] = []

    def play_into(self, records: Records) -> Generator[int, None, None]:
        """Play the games, and yield how many more are done."""
        set_up, seeds = self._set_up, contests.seeds(self._seed)
        for games in map_in_order(set_up.play, seeds, self._games, may_share=set_up.built_in):
            for record, hands, choices in games:
                self._hands += hands
                self._offsets.append(len(self._hands))
                if choices is not None:
                    self._choices.append(choices)
                records.extend(record)
            yield len(games)

    def game(self, number: int) -> Game:
        """One of the games, played again."""
        deal_seed, play_seed = next(islice(contests.seeds(self._seed), number, None))
        seated = self._set_up.seated
        if self._choices:
            choices = iter(self._choices[number])
            seated = [lambda view, rng: view.options[next(choices)] for _ in seated]
        return played_out(self._set_up.begin(deal_seed), seated, Random(play_seed))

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


def _recording(player: Player, choices: "array[int]") -> Player:
    def recorded(view: View, rng: Random) -> Move:
        move = player(view, rng)
        choices.append(view.options.index(move))
        return move

    return recorded
