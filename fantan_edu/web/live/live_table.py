"""One card table of a live class. Its seats are on different devices, and the server plays the
computers' moves.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping, Sequence
from math import ceil

from fantan_edu.engine import Match, Move, codes
from fantan_edu.engine.chance import fresh_seed
from fantan_edu.engine.rules import MAX_PLAYERS, check_number
from fantan_edu.players.playing import COMPUTERS, computer_move
from fantan_edu.table.games import GAMES
from fantan_edu.table.match import SeatedMatch
from fantan_edu.table.seating import Seat, Seating
from fantan_edu.web.links import Link
from fantan_edu.web.live.child import Child

COMPUTER_PAUSE = 1.8  # seconds: long enough to hear the last move told
_SEED_DIGITS = 12  # too many deals to search for one's own hand
_log = logging.getLogger(__name__)


def deal_tables(
    children: Sequence[Child], link: Link, seats: int, most_children: int, same_deal: bool
) -> list[tuple[Match, tuple[Seat, ...]]]:
    """Deal a match for each table, using as few tables as possible and filling them evenly.

    Args:
        children: Who is to be seated, in order.
        link: The game.
        seats: How many seats each table has, or 0 for the game's usual number.
        most_children: The most children at one table, or 0 to let them fill every seat.
        same_deal: Whether all the tables get the same cards.
    """
    if link.play not in GAMES:
        raise ValueError(f"{link.play!r} is not a game. Choose one such as game.classic.seven.")
    link.check_code()
    if link.code:
        seats, rules, seed = codes.decode(link.code)
    else:
        seats, rules = link.seating(seats and check_number("seats", seats, 2, MAX_PLAYERS))
        seed = fresh_seed(_SEED_DIGITS)
    count = ceil(len(children) / min(most_children or seats, seats))
    computer = Seat(computer=link.computer)
    tables = []
    for number in range(count):
        own = children[number * len(children) // count : (number + 1) * len(children) // count]
        people = [child.seat for child in own]
        deal = seed if same_deal or link.code else fresh_seed(_SEED_DIGITS)
        tables.append((Match.start(seats, rules, deal), (*people, *[computer] * seats)[:seats]))
    return tables


class LiveTable:
    """A match at one table. It calls `changed` after every change.

    A child's seat that a computer is playing for her keeps her name.
    """

    def __init__(
        self,
        number: int,
        match: Match,
        seating: Seating,
        changed: Callable[["LiveTable"], None],
    ) -> None:
        self.number, self.match, self._changed = number, SeatedMatch(match, seating), changed
        self.revision = 0  # raised by each change that the screens have to show
        self.ready: set[int] = set()  # the seats that have asked for the next deal
        self.broken = False
        self.changed_at = time.monotonic()
        self.played_at = time.time()  # for the teacher to know the game by, once it is put away
        self._held = True
        self._thinking: asyncio.Task[None] | None = None

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.match.seating.seats

    @property
    def playing(self) -> set[str]:
        """The ids of the children here for whom no computer is playing."""
        return {seat.learner for seat in self.seats if not seat.computer}

    def seat_of(self, learner: str) -> int | None:
        return self.match.seating.by_learner.get(learner)

    def play(self, move: Move) -> None:
        self.match.play(move)
        self.played_at = time.time()
        self._move_on()

    def ask_for_next_deal(self, seat: int) -> None:
        """Note that a seat is ready. The next deal waits for every child, so all see the scores."""
        self.ready.add(seat)
        if self._deal_if_all_ready():
            self._move_on()
        else:
            self._changed(self)

    def reseat(self, changes: Mapping[int, Seat]) -> None:
        """Change some seats, by their numbers."""
        seats = tuple(changes.get(index, seat) for index, seat in enumerate(self.seats))
        if seats == self.seats:
            return
        self.match.seating = Seating(seats)
        self._deal_if_all_ready()
        self._move_on()

    def hold(self, held: bool) -> None:
        """Stop the computer players, or let them go on."""
        self._held = held
        if self._thinking:
            self._thinking.cancel()
        if self.match.computer_to_play and not held:
            self._thinking = asyncio.create_task(self._play_computer())

    def _deal_if_all_ready(self) -> bool:
        match, game = self.match, self.match.game
        if not (self.ready and self.ready.issuperset(match.seating.people)):
            return False
        self.ready = set()
        if match.finished:
            match.replace_deals(Match.start(game.players, game.rules, fresh_seed(_SEED_DIGITS)))
        else:
            match.next_deal()
        return True

    def _move_on(self) -> None:
        self.revision += 1
        self.changed_at = time.monotonic()
        self.broken = False
        self.hold(self._held)
        self._changed(self)

    async def _play_computer(self) -> None:
        await asyncio.sleep(COMPUTER_PAUSE)
        game = self.match.game
        try:
            # A strong player thinks for longer than the other tables should wait.
            player = COMPUTERS[self.seats[game.turn].computer]
            move = await asyncio.to_thread(computer_move, game, player)
            self._thinking = None
            self.play(move)
        except Exception:  # one table's trouble is shown to the teacher, and stops no other
            _log.exception("A computer player failed at table %s", self.number)
            self.broken = True
