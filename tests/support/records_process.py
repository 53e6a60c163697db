"""A process that uses the workspace as pages and teachers do. It can die, or fill its disk."""

import errno
import os
import sys
import time
from pathlib import Path
from random import Random

from fantan_edu import Rules
from fantan_edu.progress.page import Page
from fantan_edu.progress.sitting import Sitting
from fantan_edu.records import changes, classes
from fantan_edu.records.attempts import Skill
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.roster import Roster
from fantan_edu.table.seating import seats_for
from fantan_edu.table.table import Table

TABS = 3
_CHANGES = ("os.rename", "os.remove", "os.rmdir", "os.mkdir")


class Steps:
    """`dies_in` and `fills_in` count down this process's changes to the disk."""

    def __init__(self):
        self.dies_in = self.fills_in = None
        self.pauses = Random(0)
        self.roster, self.table = Roster(FolderStore()), None
        self.sittings = [Sitting(Page(FolderStore())) for _ in range(TABS)]

    def watch(self, event, arguments):
        writes = event == "open" and str(arguments[1])[:1] in "xa"
        if not (writes or event in _CHANGES):
            return
        if self.pauses.random() < 0.15:
            time.sleep(0.004)  # so that the other process often gets in between two changes
        if self.dies_in:
            self.dies_in -= 1
        elif self.dies_in == 0:
            os._exit(9)
        if writes and self.fills_in:
            self.fills_in -= 1
        elif writes and self.fills_in == 0:
            raise OSError(errno.ENOSPC, "No space left on device")

    def choose(self, tab, name):
        self.sittings[tab].page.choose(name)
        return self.sittings[tab].learner.id

    def answer(self, tab, marks):
        """Answer once for each mark, and give the ids of who was playing before and at each."""
        sitting = self.sittings[tab]
        whose = [sitting.learner.id]
        for mark in marks:
            sitting.page.follow_changes()
            sitting.log("order.count", 1, Skill.CARD_ORDER, right=True, helped=False, problem=mark)
            if sitting.learner:
                sitting.records.save(f"{sitting.folder}/taught.json", "taught", rules=[mark])
            whose.append(sitting.learner.id)
        return whose

    def deal(self, names):
        self.table = Table(seats_for(4, names=names), Rules())
        self.table.open(self.sittings[0])
        self.table.tap("start")

    def play_on(self):
        """The open table saves itself again, with whoever it believes is seated."""
        if self.table:
            self.sittings[0].page.follow_changes()
            self.table.open(self.sittings[0])

    def free_the_disk(self):
        self.fills_in = None
        for sitting in self.sittings:
            sitting.page.follow_changes()
            assert sitting.page.notice is None

    def fill_the_disk(self, writes_left):
        self.fills_in = writes_left

    def change_class(self, id):
        classes.choose_class(self.roster.storage, id)

    def teach(self, change, *arguments):
        getattr(changes, change)(self.roster, *arguments)


def serve(home: Path, line):
    """Take steps from the line, and answer each with its result or the kind of its error."""
    os.environ["FANTAN_HOME"] = str(home)
    os.fsync = lambda descriptor: None  # a killed process loses nothing that it has written
    steps = Steps()
    sys.addaudithook(steps.watch)
    line.send("ready")
    while True:
        name, arguments, steps.dies_in = line.recv()
        try:
            result = getattr(steps, name)(*arguments)
        except (ValueError, OSError) as error:
            result = type(error)
        steps.dies_in = None
        line.send(result)
