"""Two deals that differ only in what a pupil cannot see must send her the very same messages.

This needs no list of the ways in which a card might be given away: any id, picture, label or
sentence that depends on a hidden card, or on the deal's seed, makes the two differ.
"""

from dataclasses import replace
from operator import itemgetter
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from fantan_edu.art.cards import FACES
from fantan_edu.engine import Game, Match
from fantan_edu.table.seating import HELP_LEVELS
from fantan_edu.web.links import Link
from tests.support.leaks import Leak
from tests.support.room_in_process import NAMES, in_a_room
from tests.support.tables import taps_for

_DIFFER_ANYWAY = ("revision", "tab", "writer")
# Undoing would show her two histories, and the others would leave the deal.
_NOT_TAPPED = ("undo", "new", "next", "!who")


class Compared(NamedTuple):
    messages: int
    cards_moved: int  # how many cards were in another hand, or place in the pile, in the twin


class _Run:
    """One deal, with the pupil in seat 0. A `shared` table also has a tablet that shows it."""

    def __init__(self, room, link, shared, seats, seed):
        rng, self.heard = Random(seed), []
        self.pupil = room.join(NAMES[0], shape=rng.choice(("wide", "tall")))
        looks = (rng.choice(it) for it in (("en", "es"), FACES, HELP_LEVELS))
        room.teacher.adjust(room.child(NAMES[0]), *looks)
        self.pupil.heard = self._keep
        self.table = room.seat(link, NAMES[:3], seats) if shared else None
        if shared:
            room.classroom.tables.hand_over(room.child(NAMES[2]), True)
            room.join(id="onlooker", heard=self._keep).tap("tables", "table:1")
        else:
            room.send(link)

    @property
    def game(self):
        return self.pupil.match.game

    def choose(self, rng):
        """The next events: a tick, a few taps, or another's move."""
        game = self.game
        # Alone with computer players, she may ask them why, and they answer from their hands.
        robots = [] if self.table else [f"seat:{at}" for at in range(game.players)]
        ids = [id for id in self.pupil.offered if id not in (*_NOT_TAPPED, *robots)]
        if game.over or "close" in ids or rng.random() < (0.6 if game.turn == 0 else 0.1):
            bar = [control["id"] for control in self.pupil.scene["controls"]]
            seats = [id for id in ids if id.startswith("seat:")]
            some = rng.choice([ids, [id for id in ids if id in bar], seats, ["!hint"], ["close"]])
            return [rng.choice(some or ids)]
        move = rng.choice(game.legal_moves())
        if game.turn:
            return [move]
        return taps_for(move, game.fans) if "pass" in ids else ["scores"]

    def do(self, event):
        if isinstance(event, str):
            self.pupil.report(type="tap", id=event)
        elif self.table:
            self.table.play(event)
        else:
            with patch("fantan_edu.table.match.computer_move", return_value=event):
                self.pupil.report(type="tick")

    def _keep(self, tablet):
        scene = {key: it for key, it in tablet.scene.items() if key not in _DIFFER_ANYWAY}
        self.heard.append({**scene, "art": tablet.new_art, "to": tablet.id})


def compare_twins(link, shared, seed, moves, seats=4):
    """Play so many moves, then the same events on a twin deal. Raises `Leak` if she can tell."""
    players, rules = Link.parse(link).seating(seats if shared else 0)
    deal, rng = Game.deal(players, rules, 10**9 + seed), Random(seed)
    # The cards that are left at the end are scored in pips, or shown by the computer players.
    may_end = shared and rules.scoring != "pips"

    def first(room):
        run, events, after_the_end = _Run(room, link, shared, seats, seed), [], 0
        kept = 0, run.game, len(run.heard)
        while len(run.game.moves) < moves and after_the_end < 20 and len(events) < 20 * moves:
            for event in run.choose(rng):
                run.do(event)
                events.append(event)
            if run.game.over and not may_end:
                break
            after_the_end += run.game.over
            kept = len(events), run.game, len(run.heard)
        return events[: kept[0]], kept[1], run.heard[: kept[2]]

    def second(room):
        run = _Run(room, link, shared, seats, seed)
        for event in events:
            run.do(event)
        return run.heard

    events, game, heard = _dealing(deal, first, seed)
    twin = game.view(0).sample(rng)
    heard_in_twin = _dealing(replace(next(twin.replay()), seed=deal.seed + 1), second, seed)
    in_order = (sorted(each, key=itemgetter("to")) for each in (heard, heard_in_twin))
    for one, other in zip(*in_order, strict=True):
        if one != other:
            raise Leak(f"twin deals differ in {link}, seed {seed}: {_difference(one, other)}")
    moved = sum(len(set(a) - set(b)) for a, b in zip(game.hands, twin.hands, strict=True))
    return Compared(len(heard), moved + sum(map(tuple.__ne__, game.pile, twin.pile)))


def _dealing(deal, work, seed):
    with patch.object(Match, "start", lambda *_: Match((deal,))):
        return in_a_room(work, seed)


def _difference(one, other):
    key = next(key for key in one if one[key] != other[key])
    if key != "items":
        return f"{key} is {one[key]!r} or {other[key]!r}"
    items = [it for it in one[key] + other[key] if (it in one[key]) != (it in other[key])]
    return str([(it["id"], it.get("text") or it.get("label")) for it in items])
