"""Two processes take thousands of random steps, often at once, and a simple model checks them.

The steps come from a seed. Which of two simultaneous steps goes first is left to the system, so
the model accepts either order, and nothing else.
"""

import multiprocessing
import os
from collections import Counter
from itertools import count, permutations
from random import Random
from typing import NamedTuple

import pytest

from fantan_edu.records import classes
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.opening import bring_up_to_date
from fantan_edu.records.roster import Roster
from fantan_edu.report.opening import open_register
from tests.support import records_process
from tests.support.records import counts, files_under
from tests.support.records_process import TABS
from tests.support.sweeps import as_sweep

pytestmark = pytest.mark.skipif(os.name == "nt", reason="it forks")
CLASSES = ("1", "2", "3")
KILLED = "killed"
LATEST_KILL = 16  # changes to the disk in one step, which is enough to reach a deletion's last
ROUNDS = 1200


class Child(NamedTuple):
    name: str
    class_id: str
    same_as: str = ""


def kept(children, id):
    """The child whom an id counts as; nobody if she has been deleted."""
    while id in children and children[id].same_as:
        id = children[id].same_as
    return id if id in children else ""


def after(children, change, id, other=None):
    """The model: the children once a teacher's change is made, or as before if it is refused."""
    if id not in children:
        return children
    child, root = children[id], kept(children, id)
    group = {each for each in children if kept(children, each) == root}
    taken = {(each.class_id, each.name) for each in children.values()}
    changed = {}
    if change == "delete":
        return {each: children[each] for each in children.keys() - group}
    if change == "rename" and (child.class_id, other) not in taken:
        changed = {id: child._replace(name=other)}
    elif change == "move" and not any((other, children[each].name) in taken for each in group):
        changed = {each: children[each]._replace(class_id=other) for each in group}
    elif change == "join" and kept(children, other) not in ("", root):
        joined = kept(children, other)
        if children[joined].class_id == child.class_id:
            changed = {joined: children[joined]._replace(same_as=root)}
    elif change == "part":
        leaving = [id] if child.same_as else [e for e in group if children[e].same_as == id]
        changed = {each: children[each]._replace(same_as="") for each in leaving}
    return children | changed


class Process:
    def __init__(self, home):
        self._home, self._context = home, multiprocessing.get_context("forkserver")
        self._context.set_forkserver_preload([records_process.__name__])
        self._start()

    def _start(self):
        self.full, self.waiting = False, []  # the marks of attempts that may not be kept yet
        self.playing = {}  # who was chosen in each tab
        self._line, theirs = self._context.Pipe()
        self._process = self._context.Process(
            target=records_process.serve, args=(self._home, theirs)
        )
        self._process.start()
        theirs.close()
        assert self._line.recv() == "ready"

    def begin(self, name, *arguments, dies_in=None):
        self._line.send((name, arguments, dies_in))
        return self

    def result(self):
        try:
            return self._line.recv()
        except EOFError:
            self._process.join()
            assert self._process.exitcode == 9
            self._start()
            return KILLED

    def stop(self):
        self._process.kill()
        self._process.join()


class Run:
    def __init__(self, home, seed):
        self.home, self.rng, self.numbers = home, Random(seed), count()
        for title in CLASSES[1:]:
            classes.add_class(FolderStore(), title)
        self.processes = [Process(home), Process(home)]
        self.children, self.current = {}, "1"
        self.attempts = {}  # whose each must be, by its mark
        self.unsure = {}  # who each may belong to, if it was kept before its process was killed
        self.ever, self.done = {}, Counter()  # every name that each id has had; and every step

    def observed(self):
        roster = Roster(FolderStore())
        assert bring_up_to_date(roster) == ""
        found = [profile for id in CLASSES for profile in roster.profiles(id)]
        return {p.id: Child(p.name, p.class_id, p.same_as) for p in found}

    def some_name(self):
        names = sorted({child.name for child in self.children.values()})
        fresh = f"Kid{next(self.numbers)}x"
        return self.rng.choice(names) if names and self.rng.random() < 0.6 else fresh

    def some_id(self):
        # Ids are random, so the children are put in an order that comes from the seed.
        return self.rng.choice(sorted(self.children, key=lambda id: self.children[id][:2]))

    def round(self):
        process, chance = self.rng.choice(self.processes), self.rng.random()
        if process.full and chance < 0.2:
            self.free(process)
        elif not process.full and (chance < 0.22 or len(self.children) < 6):
            self.choose(process)
        elif not process.full and chance < 0.25:
            self.current = self.rng.choice(CLASSES)
            assert process.begin("change_class", self.current).result() is None
            self.done["change class"] += 1
        elif not process.full and chance < 0.28:
            process.begin("fill_the_disk", self.rng.randrange(3)).result()
            process.full = True
            self.done["fill the disk"] += 1
        elif not process.full and chance < 0.32:
            self.deal(process)
        elif self.children:
            self.both_at_once()
        for id, child in self.children.items():
            self.ever.setdefault(id, set()).add(child.name)

    def free(self, process):
        assert process.begin("free_the_disk").result() is None
        process.full, process.waiting = False, []

    def choose(self, process, tab=None):
        name, tab = self.some_name(), self.rng.randrange(TABS) if tab is None else tab
        id = process.playing[tab] = process.begin("choose", tab, name).result()
        known = [e for e, child in self.children.items() if child[:2] == (name, self.current)]
        if known:
            assert id == kept(self.children, known[0])
        else:
            self.children = self.children | {id: Child(name, self.current)}
        assert self.observed() == self.children
        self.done["choose"] += 1

    def deal(self, process):
        self.choose(process, 0)
        here = sorted(c.name for c in self.children.values() if c[1:] == (self.current, ""))
        assert process.begin("deal", self.rng.sample(here, min(len(here), 2))).result() is None
        self.done["deal"] += 1

    def some_step(self, process, about):
        """A step that is about this child if it can be, so that two steps often get in the way."""
        kinds = ("answer", "rename", "move", "join", "part", "delete")
        (kind,) = self.rng.choices(kinds, (10, 2, 2, 3, 2, 1))
        self.done[kind] += 1
        if kind == "answer":
            marks = [f"mark{next(self.numbers)}x" for _ in range(self.rng.randint(1, 4))]
            hers = [tab for tab, id in process.playing.items() if id == about]
            return "answer", self.rng.choice(hers or range(TABS)), marks
        others = {"rename": self.some_name, "move": lambda: self.rng.choice(CLASSES)}
        other = [others.get(kind, self.some_id)()] if kind in (*others, "join") else []
        return "teach", kind, about, *other

    def both_at_once(self):
        playing = [id for p in self.processes for id in p.playing.values() if id in self.children]
        about = self.rng.choice(playing) if playing and self.rng.random() < 0.6 else self.some_id()
        steps = [self.some_step(process, about) for process in self.processes]
        was_waiting = [list(process.waiting) for process in self.processes]
        was_full = [process.full for process in self.processes]
        for process, step in zip(self.processes, steps, strict=True):
            dies_in = self.rng.randrange(LATEST_KILL) if self.rng.random() < 0.18 else None
            process.begin(*step, dies_in=dies_in)
        results = [process.result() for process in self.processes]
        taught = [
            (step[1:], result == KILLED or full)
            for step, result, full in zip(steps, results, was_full, strict=True)
            if step[0] == "teach"
        ]
        before, self.children = self.children, self.observed()
        assert self.children in possible(before, taught), (steps, results)
        for process, step, result, waiting in zip(
            self.processes, steps, results, was_waiting, strict=True
        ):
            if result == KILLED:
                self.done[KILLED] += 1
                for mark in waiting:
                    self.unsure[mark] = {self.attempts.pop(mark)}
            if step[0] == "answer":
                self.note_answers(process, step[2], result, before)
            if not process.full:
                assert process.begin("play_on").result() is None

    def note_answers(self, process, marks, whose, before):
        if whose == KILLED:
            self.unsure |= {mark: {*before} for mark in marks}
            return
        for mark, earlier, id in zip(marks, whose, whose[1:], strict=False):
            assert id in (kept(before, earlier), kept(self.children, earlier))
            self.attempts[mark] = id
            process.waiting += [mark] * process.full

    def check(self):
        """Every attempt is with its child, once; and nothing is left of anyone who was deleted."""
        for process in self.processes:
            self.free(process)
            process.begin("play_on").result()
        found = {}
        for name, content in files_under(self.home).items():
            if name.endswith(".jsonl"):
                for line in content.decode().splitlines():
                    mark = line.partition('"problem":"')[2].partition('"')[0]
                    assert found.setdefault(mark, line) is line, "it was kept twice"
                    found[mark] = name.split("/")[3]
        for mark, id in found.items():
            if mark in self.unsure:
                assert id in self.unsure[mark]
                self.attempts[mark] = id
        self.unsure = {}
        assert found == {mark: id for mark, id in self.attempts.items() if id in self.children}
        for class_id in CLASSES:
            roots = (self.children[kept(self.children, id)] for id in found.values())
            expected = Counter(child.name for child in roots if child.class_id == class_id)
            assert counts(class_name=class_id) == expected
            assert open_register(class_name=class_id).read()[1] == []
        self.check_for_traces()

    def check_for_traces(self):
        everything = str(files_under(self.home)) + str(list(self.home.rglob("*")))
        gone = self.ever.keys() - self.children.keys()
        living = {name for id in self.children for name in self.ever[id]}
        names = {name for id in gone for name in self.ever[id]} - living
        marks = {mark for mark, id in self.attempts.items() if id in gone}
        assert [trace for trace in (*gone, *names, *marks) if trace in everything] == []


def possible(children, changes):
    """Every state that some changes can lead to. One that was cut short is made whole, or not."""
    found = []
    for order in permutations(changes):
        states = [children]
        for change, may_fail in order:
            states = [after(state, *change) for state in states] + states * may_fail
        found += states
    return found


@pytest.mark.parametrize("seed", [1, as_sweep(2)])
def test_every_attempt_is_with_the_right_child_and_a_deleted_one_leaves_no_trace(home, seed):
    run = Run(home, seed)
    try:
        for number in range(1, ROUNDS + 1):
            run.round()
            if number % 40 == 0:
                run.check()
    finally:
        for process in run.processes:
            process.stop()
    assert run.done.total() > 2000
    assert len(run.done) == 11
    assert min(run.done.values()) >= 15
