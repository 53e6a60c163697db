"""Games played through the engine, for any rules and any players."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from fantan_edu.analysis.records import Records
from fantan_edu.engine import Game, Move, Rules, View
from fantan_edu.players import Player, contests
from fantan_edu.players.playing import COMPUTERS, played_out


class OneByOne:
    """Fresh deals, or one game played on again and again if `start` is given."""

    def __init__(
        self, seated: Sequence[Player], rules: Rules, seed: int, start: Game | None = None
    ) -> None:
        self._seated, self._rules, self._seed, self._start = seated, rules, seed, start
        # A learner's function may not choose alike a second time, so its games' choices are kept.
        self._repeatable = all(player in COMPUTERS.values() for player in seated)
        self._choices: list[array[int]] = []

    def records(self) -> Iterator[Records]:
        """Play the games."""
        dealt = next(self._start.replay()) if self._start else None
        for deal_seed, play_seed in contests.seeds(self._seed):
            start, seated = self._begin(deal_seed), self._seated
            if not self._repeatable:
                self._choices.append(array("H"))
                seated = [_recording(player, self._choices[-1]) for player in seated]
            yield Records.of(dealt or start, played_out(start, seated, Random(play_seed)))

    def game(self, number: int) -> Game:
        """One of the games, played again."""
        deal_seed, play_seed = next(islice(contests.seeds(self._seed), number, None))
        seated = self._seated
        if not self._repeatable:
            choices = iter(self._choices[number])
            seated = [lambda view, rng: view.options[next(choices)] for _ in seated]
        return played_out(self._begin(deal_seed), seated, Random(play_seed))

    def _begin(self, deal: int) -> Game:
        return self._start or Game.deal(len(self._seated), self._rules, deal)


def _recording(player: Player, choices: "array[int]") -> Player:
    def recorded(view: View, rng: Random) -> Move:
        move = player(view, rng)
        choices.append(view.options.index(move))
        return move

    return recorded
