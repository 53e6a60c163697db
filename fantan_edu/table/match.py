"""A match among seated players. It knows nothing of screens, of which it may have several."""

from itertools import pairwise

from fantan_edu.engine import Game, Hand, Match, Move, Reason
from fantan_edu.players import Player, why
from fantan_edu.players.playing import COMPUTERS, computer_move
from fantan_edu.table.moments import Moment, moment_of
from fantan_edu.table.saved import SavedMatches
from fantan_edu.table.seat_view import SeatView
from fantan_edu.table.seating import Seating
from fantan_edu.tutor.own_rule import refusing_rule
from fantan_edu.tutor.phrases import Phrase, say
from fantan_edu.tutor.reasons import REASONS


class SeatedMatch:
    """The seats and their deals so far. With `saves`, every change is kept there."""

    deals: Match
    _last: dict[int, tuple[Game, Move]]  # each seat's last move, and the position before it

    def __init__(
        self,
        deals: Match,
        seating: Seating,
        open_hands: bool = False,
        saves: SavedMatches | None = None,
    ) -> None:
        self.seating, self.open_hands, self._saves = seating, open_hands, saves
        self._undone_from = (0, 0)
        self.replace_deals(deals)

    @property
    def game(self) -> Game:
        return self.deals.game

    @property
    def finished(self) -> bool:
        """Is no deal left to play? Playing together takes only one."""
        return self.deals.over or (self.game.over and self.game.rules.together)

    @property
    def computer_to_play(self) -> bool:
        return not self.game.over and self.game.turn not in self.seating.people

    @property
    def can_undo(self) -> bool:
        return any(seat in self._last for seat in self.seating.people)

    @property
    def is_replayed_turn(self) -> bool:
        """Was this turn reached before an undo? Then it is no first try."""
        return self._position <= self._undone_from

    def seat_view(self, seat: int | None) -> SeatView:
        """All that a seat may be shown; for None, what an onlooker may."""
        game = self.game
        view = game.view(seat)
        if seat is None:
            view = view._replace(hand=Hand(), options=(), received=())
        showing = dict(enumerate(game.hands)) if self.open_hands else {}
        return SeatView(
            view,
            self.seating,
            open_hands={other: hand for other, hand in showing.items() if other != seat},
            last_moves={other: move for other, (_, move) in self._last.items()},
            winner=game.winner,
            champions=self.deals.champions,
            deal=len(self.deals.games),
            scores=game.scores if game.over else (),
            blocked=game.blocked,
        )

    def broken_rule(self, move: Move) -> Reason | None:
        """The rule that a move by the seat to play would break."""
        return self.game.broken_rule(move)

    def reason(self, seat: int, secret: bool) -> Phrase:
        """Why a computer player made its last move; with `secret`, by what is public alone."""
        before, move = self._last[seat]
        if (rule := refusing_rule(before.rules)) and not before.lays():
            return say("Nothing of mine fits that the rule “{rule}” allows.", rule=rule)
        return REASONS[why(self._player(seat), before.view(), move, secret)]

    def moment(self) -> Moment | None:
        """Something to talk about. It shows who held what, so it waits for the deal to end."""
        return moment_of(self.game) if self.game.over else None

    def play(self, move: Move) -> None:
        """Make a move for the seat to play."""
        before, self.deals = self.game, self.deals.play(move)
        self._last[before.turn] = (before, move)
        self.save()

    def play_computer(self) -> None:
        """Let the computer player whose turn it is make its move."""
        self.play(computer_move(self.game, self._player(self.game.turn)))

    def undo(self) -> None:
        """Go back to just before the last move that a person made."""
        self._undone_from = max(self._undone_from, self._position)
        befores = [self._last[seat][0] for seat in self.seating.people if seat in self._last]
        self.replace_deals(self.deals.with_game(max(befores, key=lambda game: len(game.moves))))
        self.save()

    def next_deal(self) -> None:
        self.replace_deals(self.deals.next_deal())
        self.save()

    def save(self) -> None:
        """Keep the match as it stands, even at its end, so that a reload keeps the score pad."""
        if self._saves and self.finished and self.game.rules.together:
            self._saves.finish()
        elif self._saves:
            self._saves.keep(self.deals, self.seating.seats, self.open_hands)

    @property
    def _position(self) -> tuple[int, int]:
        return len(self.deals.games), len(self.game.moves)

    def _player(self, seat: int) -> Player:
        return COMPUTERS[self.seating.seats[seat].computer]

    def replace_deals(self, deals: Match) -> None:
        """Put these deals on the table in place of the last."""
        self.deals = deals
        steps = pairwise(self.game.replay())
        self._last = {before.turn: (before, after.moves[-1]) for before, after in steps}
