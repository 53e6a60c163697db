"""A live class in this process, with no server and a clock that a test can move."""

import asyncio
import functools
import inspect
import json
import secrets
import time

from fantan_edu.web.links import Link
from fantan_edu.web.live import tiles
from fantan_edu.web.live.controls import TeacherControls
from fantan_edu.web.live.school import School
from tests.support.driving import next_taps
from tests.support.learner import Learner


class Lesson:
    """The teacher's side of it."""

    def __init__(self, monkeypatch):
        self.monkeypatch, self.school = monkeypatch, School([])

    @property
    def room(self):
        return self.school.room

    @property
    def controls(self):
        return TeacherControls(self.room)

    def child(self, name):
        return self.room.members.named(name)

    def tile(self, name):
        return tiles.tile(self.room, self.child(name))

    def table_of(self, name):
        return self.room.tables.table_of(self.child(name))

    def tablet(self, picture=None, id=None):
        tablet = Tablet(self, id or secrets.token_hex(16))
        return tablet.tap(f"who:{picture}") if picture else tablet

    def send(self, play, *names, **fields):
        self.controls.send(Link(play, **fields), [*map(self.child, names)])

    def seat(self, *names, seats=0, play="game.classic.seven"):
        self.controls.seat(Link(play), [*map(self.child, names)], seats, 0, False)

    def seated(self, *pictures, seats=0, moves=3):
        """Tablets for these children, at full tables, of which the first is some moves in."""
        tablets = [self.tablet(picture) for picture in pictures]
        self.seat(seats=seats or len(pictures))
        for _ in range(moves):
            next(tablet for tablet in tablets if "pass" in tablet.controls).move()
        return tablets

    def request(self, name, id=""):
        return self.room.devices.requests.find(self.child(name), id)

    def allow(self, name, id=""):
        self.controls.allow_move(self.request(name, id))

    def wait(self, seconds, clocks=("time", "monotonic")):
        """Let time pass at once, with a sweep every minute of it."""
        while seconds > 0:
            self.move_clocks(min(seconds, 60), clocks)
            self.room.sweep()
            seconds -= 60

    def move_clocks(self, seconds, clocks=("time", "monotonic")):
        for name in clocks:
            ahead = getattr(time, name)() - _REAL_CLOCKS[name]() + seconds
            self.monkeypatch.setattr(time, name, functools.partial(_later, name, ahead))

    async def restart(self, after=0):
        await self.close()
        self.move_clocks(after)
        self.school = School([])

    async def close(self):
        self.room.close()
        await self.school.store.settle()


_REAL_CLOCKS = {"time": time.time, "monotonic": time.monotonic}


def _later(clock, seconds):
    return _REAL_CLOCKS[clock]() + seconds


class Tablet(Learner):
    """It is always up to date, and `heard` is all that it has been sent, as text."""

    def __init__(self, lesson, id):
        self._lesson, self.id, self.heard = lesson, id, ""
        self.switch_on()

    def switch_on(self):
        self._line, self.scene = _Line(self), {"revision": None, "items": []}
        self.device = self._lesson.room.devices.connect(self.id, self._line)
        return self.send(type="hello")

    def switch_off(self):
        self._lesson.room.devices.disconnect(self.device, self._line)

    def send(self, **event):
        event = {"revision": self.scene["revision"], **event}
        self._lesson.room.devices.receive(self.device, event)
        assert not self.scene["notice"]
        return self

    @property
    def name(self):
        return self.scene["name"]

    @property
    def cards(self):
        """Her hand, whether or not it is her turn."""
        shown = [id for id, item in self.items.items() if item.get("kind") == "card"]
        return sorted(id for id in shown if ":" not in id)

    @property
    def hand(self):
        return [id for id in self.cards if id in self.targets]

    @property
    def is_waiting(self):
        return "request" in self.items

    def move(self):
        return self.tap(*next_taps({"ids": list(self.items), "hand": self.hand}))

    def ask_for(self, picture):
        return self.tap(f"who:{picture}", "yes")


class _Line:
    def __init__(self, tablet):
        self._tablet = tablet

    def send(self, message):
        text = json.dumps({**message, "art": None})
        self._tablet.heard += text
        self._tablet.show(json.loads(text))

    def hang_up(self, refusal=None):
        """The test switches the tablet on again."""


def in_class(test):
    """Run an async test with a `lesson` as its first argument."""

    async def in_loop(monkeypatch, arguments):
        lesson = Lesson(monkeypatch)
        try:
            await test(lesson, **arguments)
        finally:
            await lesson.close()

    def run(monkeypatch, **arguments):
        asyncio.run(in_loop(monkeypatch, arguments))

    signature = inspect.signature(test)
    first, *others = signature.parameters.values()
    run.__signature__ = signature.replace(parameters=[first.replace(name="monkeypatch"), *others])
    return run
