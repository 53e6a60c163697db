"""A live class with no server: a `Classroom`, and tablets whose connections are method calls."""

import asyncio
from contextlib import asynccontextmanager
from random import Random
from unittest.mock import patch

from fantan_edu.class_lists.saving import ListEntry, save_list
from fantan_edu.records.keys import FIRST_CLASS
from fantan_edu.records.learner_folders import LearnerFolders
from fantan_edu.records.opening import bring_up_to_date
from fantan_edu.records.retrying import RetryingStore
from fantan_edu.records.roster import Roster
from fantan_edu.records.store import MemoryStore
from fantan_edu.stage.container import Container
from fantan_edu.stage.who import choice_of
from fantan_edu.table.table import Table
from fantan_edu.web.links import Link
from fantan_edu.web.live.classroom import Classroom
from fantan_edu.web.live.controls import TeacherControls

NAMES = ("Anwen", "Bertil", "Chidi", "Dagny", "Eshe")
AN_HOUR = 3600


class Tablet:
    """One page. It keeps the `scene` whole, as a browser does, and tells `heard` of each one."""

    def __init__(self, room, id, heard=lambda tablet: None, shape="wide"):
        self._room, self.id, self.heard, self.shape = room, id, heard, shape
        self.reload()

    def reload(self):
        self.scene, self._art = {"revision": None, "items": []}, {}
        self.device = self._room.devices.connect(self.id, self)
        self.report(type="hello")

    def drop(self):
        self._room.devices.disconnect(self.device, self)

    def send(self, message):
        self._art |= message["art"]
        known = {item["id"]: item for item in self.scene["items"]}
        items = [known[it] if isinstance(it, str) else self._drawn(it) for it in message["items"]]
        self.scene = {**message, "items": items, "art": None}
        for bar in ("controls", "settings"):
            self.scene[bar] = [*map(self._drawn, message[bar])]
        for button in ("player", "repeat", "silent"):
            self.scene[button] = message[button] and self._drawn(message[button])
        self.new_art = [*message["art"].values()]
        self.heard(self)

    def hang_up(self, refusal=None):
        """The test decides when a tablet comes back."""

    def report(self, **event):
        event = {"revision": self.scene["revision"], "shape": self.shape, **event}
        self._room.devices.receive(self.device, event)

    def tap(self, *ids):
        for id in ids:
            assert id in self.offered, f"{id} cannot be tapped"
            self.report(type="tap", id=id)
        return self

    @property
    def offered(self):
        """The id of everything that can be tapped."""
        scene = self.scene
        ids = [item["id"] for item in scene["items"] if item.get("tap")]
        ids += [it["id"] for it in scene["controls"] + scene["settings"] if it["enabled"]]
        ids += scene["lesson"]["actions"] if scene["lesson"] else []
        for box in scene["journal"]["boxes"] if scene["journal"] else []:
            ids += [f"{verb}:{box['name']}" for verb in ("check", "solution") if box["question"]]
        return ids

    @property
    def activities(self):
        """What is on show, from the outermost activity in."""
        found = [self.device.host.activity]
        while isinstance(found[-1], Container) and found[-1].inner:
            found.append(found[-1].inner)
        return found

    @property
    def match(self):
        """The match on show, whether it is shared or against computer players; or None."""
        activity = self.activities[-1]
        if isinstance(activity, Table):
            return activity.match
        return activity.table.match if hasattr(activity, "table") else None

    def _drawn(self, thing):
        pictures = {key: self._art[thing[key]] for key in ("art", "hand") if thing.get(key)}
        return {**thing, **pictures}


class Room:
    """A listed class, and what its teacher does to it."""

    def __init__(self):
        roster = Roster(MemoryStore())
        bring_up_to_date(roster)
        save_list(roster, FIRST_CLASS, [ListEntry(name) for name in NAMES], ())
        self.store = RetryingStore(LearnerFolders(roster))
        self.classroom = Classroom(roster, self.store, FIRST_CLASS)
        self.teacher = TeacherControls(self.classroom)

    def child(self, name):
        return self.classroom.members.named(name)

    def join(self, name=None, id=None, **options):
        tablet = Tablet(self.classroom, id or f"tablet of {name}", **options)
        return tablet.tap(str(choice_of(name))) if name else tablet

    def send(self, fragment, to=()):
        self.teacher.send(Link.parse(fragment), [*map(self.child, to)])

    def seat(self, fragment, names, seats=0):
        """Seat these children together, and give their table."""
        children = [*map(self.child, names)]
        self.teacher.seat(Link.parse(fragment), children, seats, 0, same_deal=False)
        return self.classroom.tables.table_of(children[0])


@asynccontextmanager
async def open_room(seed=0):
    """Its deals follow from `seed`, and a live table's computer players wait to be moved."""
    rng = Random(seed)
    with (
        patch("fantan_edu.engine.chance.SystemRandom", lambda: rng),
        patch("fantan_edu.web.live.live_table.COMPUTER_PAUSE", AN_HOUR),
    ):
        room = Room()
        try:
            yield room
        finally:
            room.classroom.close()


def in_a_room(work, seed=0):
    """Call `work` with a room, and give its result."""

    async def run():
        async with open_room(seed) as room:
            return work(room)

    return asyncio.run(run())
