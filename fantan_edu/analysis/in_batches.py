"""Random games played by the batch path, and any of them found again.

No hand or move is stored. A batch is dealt and played again from its generator's state when it
is looked into, and the last few that were are kept.
"""

from collections.abc import Collection, Generator, Mapping, Sequence
from functools import lru_cache
from itertools import compress
from math import ceil
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fantan_edu.analysis.batch import Counts, Words, deal, play, word
from fantan_edu.analysis.hands import Hands
from fantan_edu.analysis.records import Records
from fantan_edu.engine import PASS, Card, Game, Hand, Rules

# Few enough games for the working arrays to stay in the processor's cache.
GAMES_AT_ONCE = 32_768
_BATCHES_KEPT = 8  # with four players, each takes about five megabytes


class InBatches:
    """Plays a simulation's games with numpy.

    Random games, a batch at a time. Only the generator's state before each batch is kept.
    """

    def __init__(self, games: int, players: int, rules: Rules, seed: int) -> None:
        self._games, self._players, self._rules, self._seed = games, players, rules, seed
        self._states: list[Mapping[str, Any]] = []
        self._deck = rules.deck(players)
        self._bits = np.array([word([card], rules) for card in self._deck], np.uint64)

    def play_into(self, records: Records) -> Generator[int, None, None]:
        """Play the games, and yield how many more are done."""
        source = np.random.PCG64(self._seed)
        for batch in range(ceil(self._games / GAMES_AT_ONCE)):
            self._states.append(source.state)
            played = play(self._deal(batch, source), self._rules, source)
            records.extend(played)
            yield played.games

    def game(self, number: int) -> Game:
        """One of the games, found by playing its batch again and watching it."""
        batch, column = divmod(number, GAMES_AT_ONCE)
        game = Game.from_hands(self.dealt(number), self._rules)
        by_bit = dict(zip(self._bits.tolist(), self._deck, strict=True))
        laid = _played_again(self, batch).laid[game.turn :, column].tolist()
        moves = (by_bit.get(1 << place, PASS) for place in laid)
        while not game.over:
            game = game.play(next(moves))
        return game

    def dealt(self, number: int) -> Hands:
        """One game's hands as they were dealt."""
        batch, column = divmod(number, GAMES_AT_ONCE)
        return self._as_hands(_dealt_words(self, batch)[:, column])

    def left(self, number: int) -> Hands:
        """One game's hands at its end."""
        batch, column = divmod(number, GAMES_AT_ONCE)
        return self._as_hands(_played_again(self, batch).left[:, column])

    def count_dealt(self, cards: Collection[Card], seat: int, numbers: Sequence[int]) -> bytes:
        """How many of these cards one seat was dealt, in each of these games."""
        wanted, batches = word(cards, self._rules), range(len(self._states))
        counts = b"".join(
            np.bitwise_count(_dealt_words(self, batch)[seat] & wanted).tobytes()
            for batch in batches
        )
        return bytes(map(counts.__getitem__, numbers))

    def _source_before(self, batch: int) -> np.random.PCG64:
        source = np.random.PCG64()
        source.state = self._states[batch]  # type: ignore[assignment]
        return source

    def _deal(self, batch: int, source: np.random.PCG64) -> Words:
        games = min(GAMES_AT_ONCE, self._games - batch * GAMES_AT_ONCE)
        return deal(games, self._players, self._rules, source)

    def _as_hands(self, words: Words) -> Hands:
        holds = (words[:, None] & self._bits).tolist()
        return tuple(Hand(compress(self._deck, hand)) for hand in holds)


@lru_cache(maxsize=_BATCHES_KEPT)
def _dealt_words(batches: InBatches, batch: int) -> Words:
    return batches._deal(batch, batches._source_before(batch))


class _Endings(NamedTuple):
    left: Words  # by seat and game
    laid: Counts  # by turn and game: the place of the card's bit, or 64 for a pass


@lru_cache(maxsize=_BATCHES_KEPT)
def _played_again(batches: InBatches, batch: int) -> _Endings:
    source = batches._source_before(batch)
    hands, turns = batches._deal(batch, source), []
    on_table = np.zeros(hands.shape[1], np.uint64)

    def note(active: NDArray[np.intp], cards: Words) -> None:
        on_table[active] |= cards
        turns.append(np.zeros(len(on_table), np.uint8))
        turns[-1][active] = np.bitwise_count(cards - np.uint64(1))

    play(hands, batches._rules, source, note)
    return _Endings(hands & ~on_table, np.array(turns))
