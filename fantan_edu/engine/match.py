"""A match: everyone deals once, and the lowest total is champion (R8)."""

from dataclasses import dataclass
from random import Random

from fantan_edu.engine.cards import Card
from fantan_edu.engine.chance import between
from fantan_edu.engine.game import Game
from fantan_edu.engine.moves import Move
from fantan_edu.engine.rules import CLASSIC, Rules


@dataclass(frozen=True)
class Match:
    """Several deals, one for each player, after which the lowest total is champion.

    Make one with `start`. A match never changes, so `play` and `next_deal` return a new one.

    Attributes:
        games: The deals so far. The last is the one that is being played.

    Example:
        >>> from fantan_edu import Match
        >>> match = Match.start(players=2, seed=1)
        >>> while not match.game.over:
        ...     match = match.play(match.game.legal_moves()[0])
        >>> match.next_deal()
        <Match: deal 2 of 2, totals (0, 1)>
    """

    games: tuple[Game, ...]

    @staticmethod
    def start(players: int = 4, rules: Rules = CLASSIC, seed: int | None = None) -> "Match":
        """Start a match by dealing its first game.

        Args:
            players, rules, seed: As for `Game.deal`. The seed decides the later deals too.

        Raises:
            ValueError: As for `Game.deal`.
        """
        return Match((Game.deal(players, rules, seed),))

    @property
    def game(self) -> Game:
        """The current deal."""
        return self.games[-1]

    @property
    def score_pad(self) -> tuple[tuple[int, ...], ...]:
        """The scores of each finished deal."""
        return tuple(game.scores for game in self.games if game.over)

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's total so far."""
        rows = self.score_pad
        return tuple(sum(row[seat] for row in rows) for seat in range(self.game.players))

    @property
    def over(self) -> bool:
        """Whether everyone has dealt once, and the last deal has ended."""
        return self.game.over and len(self.games) >= self.game.players

    @property
    def champions(self) -> tuple[int, ...]:
        """The seats with the lowest total; empty until the match is over."""
        totals = self.totals if self.over else ()
        return tuple(seat for seat, total in enumerate(totals) if total == min(totals))

    def play(self, move: Move | Card | str) -> "Match":
        """Return the match after a move in the current deal.

        Args:
            move: As for `Game.play`.

        Raises:
            IllegalMove: As for `Game.play`.
        """
        return self.with_game(self.game.play(move))

    def with_game(self, game: Game) -> "Match":
        """The match with its current deal replaced, as after an undo."""
        return Match((*self.games[:-1], game))

    def next_deal(self) -> "Match":
        """Return the match with a new game, dealt by the next player to the left.

        Raises:
            ValueError: The current deal is not finished, or the match is over.
        """
        last = self.game
        if self.over:
            raise ValueError("The match is over: everyone has dealt once.")
        if not last.over:
            raise ValueError("Finish this deal before starting the next.")
        seed = None
        if last.seed is not None:
            # A long seed keeps the hands secret, so the next must be as hard to search for.
            highest = 9999 if last.seed < 10**6 else 10**12 - 1
            seed = between(Random(last.seed * 16 + len(self.games)), 0, highest)
        dealer = (last.dealer + 1) % last.players
        return Match((*self.games, Game.deal(last.players, last.rules, seed, dealer)))

    def __repr__(self) -> str:
        return f"<Match: deal {len(self.games)} of {self.game.players}, totals {self.totals}>"
