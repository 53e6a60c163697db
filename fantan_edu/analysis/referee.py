"""Runs a learner's strategy so that nothing it does can hang or crash the notebook."""

import ctypes
import reprlib
import traceback
from collections.abc import Callable, Mapping, Sequence
from html import escape
from pathlib import Path
from random import Random
from threading import Thread
from time import monotonic

from fantan_edu.engine import Card, Hand, Move, UnreadableMove, View
from fantan_edu.engine.rules import MAX_PLAYERS, check_choice
from fantan_edu.players import Player
from fantan_edu.players.playing import COMPUTERS

SECONDS_A_MOVE = 3.0
_PACKAGE = Path(__file__).parents[1]
_EXAMPLE = "such as [hard, easy, easy, easy]"

Entrants = Sequence[Player | str] | Mapping[str, Player | str]


class StrategyProblem(Exception):
    """What a strategy did wrong, and the position that it was looking at."""

    def __init__(self, name: str, what: str, view: View) -> None:
        super().__init__(f"{name} {what}")
        self.view = view

    def __repr__(self) -> str:
        view = self.view
        return (
            f"{self}\n"
            f"  On the table: {Hand(view.fans.laid).by_suit()}\n"
            f"  Its hand: {view.hand.by_suit()}\n"
            f"  Moves to choose from: {', '.join(map(str, view.options))}"
        )

    def _repr_html_(self) -> str:
        return (
            '<div role="alert" style="background:#fff8e6;color:#22303c;padding:12px 16px;'
            'border-left:5px solid #b26a00;max-width:760px">'
            f"<p><b>The games paused here.</b> {escape(str(self))}</p>"
            "<p>This is what it could see. Change the function and run it again.</p>"
            f"{self.view._repr_html_()}</div>"
        )


class _Timeout(BaseException):
    """Raised inside a strategy to end it. `except Exception` does not catch it."""


class Referee:
    """Holds the entrants, checks each move of a learner's, and keeps the clock."""

    def __init__(self, entrants: Entrants) -> None:
        named = _named(entrants)
        self.names = tuple(named)
        self.players = [
            player if player in COMPUTERS.values() else self._watched(name, player)
            for name, player in named.items()
        ]
        self._thinking: tuple[str, View, float] | None = None

    def supervise(self, work: Callable[[], None]) -> None:
        """Do some work in which the players move. Raises StrategyProblem if one goes wrong."""
        if all(player in COMPUTERS.values() for player in self.players):
            work()
            return
        errors: list[BaseException] = []

        def keep_errors() -> None:
            try:
                work()
            except BaseException as error:
                errors.append(error)

        # A thread, because Windows has no alarm signal, and it can be left behind if it sleeps.
        worker = Thread(target=keep_errors, daemon=True)
        worker.start()
        try:
            while worker.is_alive():
                worker.join(0.05)
                self._check_timeout()
        finally:
            _kill_thread(worker)
        if errors:
            raise errors[0]

    def _check_timeout(self) -> None:
        thinking = self._thinking
        if thinking and monotonic() - thinking[2] > SECONDS_A_MOVE:
            what = f"was still thinking after {SECONDS_A_MOVE:g} seconds."
            raise StrategyProblem(thinking[0], f"{what} Is there a loop with no end?", thinking[1])

    def _watched(self, name: str, player: Player) -> Player:
        def watched(view: View, rng: Random) -> Move:
            self._thinking = (name, view, monotonic())
            try:
                answer = player(view, rng)
            except BaseException as error:
                raise StrategyProblem(name, _describe(error), view) from None
            finally:
                self._thinking = None
            return _as_move(answer, name, view)

        return watched


def _named(entrants: Entrants) -> dict[str, Player]:
    if isinstance(entrants, str) or not isinstance(entrants, Sequence | Mapping):
        raise ValueError(
            f"players must be a list with one player for each seat, {_EXAMPLE}, "
            f"not {reprlib.repr(entrants)}."
        )
    if not 2 <= len(entrants) <= MAX_PLAYERS:
        raise ValueError(f"There must be 2 to {MAX_PLAYERS} players, not {len(entrants)}.")
    if isinstance(entrants, Mapping):
        players, names = [*map(_as_player, entrants.values())], [*map(str, entrants)]
    else:
        players = [*map(_as_player, entrants)]
        names = [getattr(player, "__name__", "player") for player in players]
    named: dict[str, Player] = {}
    for name, player in zip(names, players, strict=True):
        unique, number = name, 0
        while unique in named or (not number and names.count(name) > 1):
            number += 1
            unique = f"{name} {number}"
        named[unique] = player
    return named


def _as_player(entrant: Player | str) -> Player:
    if isinstance(entrant, str):
        return COMPUTERS[check_choice("A player's name", entrant, tuple(COMPUTERS))]
    if not callable(entrant):
        raise ValueError(
            f"{reprlib.repr(entrant)} is not a player. Give each function's name "
            f"with no brackets after it, {_EXAMPLE}."
        )
    return entrant


def _as_move(answer: object, name: str, view: View) -> Move:
    if isinstance(answer, Move) and answer in view.options:
        return view.options[view.options.index(answer)]
    if answer is None:
        raise StrategyProblem(name, "gave back nothing. Is the word return missing?", view)
    try:
        move = Move.parse(str(answer)) if isinstance(answer, str | Card | Hand | Move) else None
    except (UnreadableMove, TypeError):
        move = None
    if move is None:
        what = f"gave back {reprlib.repr(answer)}, which is not one move."
    elif move not in view.options:
        what = f"chose {move}, which the rules do not allow here."
    else:
        return move
    raise StrategyProblem(name, f"{what} It has to return one of view.legal_moves().", view)


def _describe(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    said = f"{type(error).__name__}: {str(error)[:200]}".rstrip(": ")
    if len(frames) == 1 and isinstance(error, TypeError):
        return f"has to take two things, like this: def my_player(view, rng). Python says {said}"
    own = [frame for frame in frames if not Path(frame.filename).is_relative_to(_PACKAGE)]
    # Deeper frames of other files are inside a library that the strategy called.
    lines = [frame.line for frame in own if frame.filename == own[0].filename and frame.line]
    where = f" at the line “{lines[-1]}”" if lines else ""
    return f"tripped{where}. Python says {said}"


def _kill_thread(worker: Thread) -> None:
    """End a thread that is still running. Several tries get past a bare `except`."""
    for _ in range(50):
        if not worker.is_alive() or worker.ident is None:
            return
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(worker.ident), ctypes.py_object(_Timeout)
        )
        worker.join(0.005)
