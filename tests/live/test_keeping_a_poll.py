"""A projected problem across a pause, a restart and a change to the class, with no server."""

import json
import time
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from fantan_edu.practice.one_answer import OneAnswer
from fantan_edu.progress.page import Page
from fantan_edu.records import changes, keys
from fantan_edu.records.store import MemoryStore
from fantan_edu.web.live.classroom import Classroom
from fantan_edu.web.live.controls import TeacherControls
from fantan_edu.web.live.host import LiveHost
from fantan_edu.web.live.poll_screen import PollScreen
from tests.support.learner import Learner
from tests.support.polls import TASKS, random_answer
from tests.support.room_in_process import Room

SAMPLES = Path(__file__).parents[1] / "samples" / "live-poll-v1"
RECORD = keys.live_poll(keys.FIRST_CLASS)


class BigScreen(Learner):
    """The projector's page."""

    def __init__(self, room):
        projection = room.classroom.projection
        screen = PollScreen(projection, projection.poll)

        def wanted():
            screen.catch_up()
            return screen

        self.host = LiveHost(Page(MemoryStore()), screen, wanted, lambda: None)
        screen.open(self.host.sitting)
        self.scene = {"revision": None, "items": []}
        self.send(type="hello")

    @property
    def shown(self):
        """What it shows now, apart from the numbers that stand for pictures."""
        scene = self.host.activity.scene()
        return scene.stage.items, scene.controls[-1].action, scene.progress[0], scene.tick


@pytest.fixture
def room():
    return Room()


def project(room, name="counting_up.hop", level=2):
    room.classroom.projection.start(name, level)
    return room.classroom.projection.poll


def restart(room):
    room.classroom = Classroom(room.classroom.roster, room.store, keys.FIRST_CLASS)
    room.teacher = TeacherControls(room.classroom)
    return room.classroom.projection.poll


def answer(room, tablet, right=True):
    task, rng = room.classroom.projection.poll.question.task, Random(0)
    given = OneAnswer(task).solve()
    while given.right != right:
        given = random_answer(task, rng).answer
    for id in given.taps:
        tablet.report(type="tick" if id == "!tick" else "tap", id=id)
    return tablet


def stored(room):
    """The text of every record, by its key."""
    storage, found, folders = room.classroom.roster.storage, {}, ["classes"]
    while folders:
        names = storage.names(folder := folders.pop())
        folders += [f"{folder}/{name}" for name in names]
        found[folder] = "" if names else storage.read(folder)
    return found


def poll_files(room):
    return [key for key in stored(room) if key.endswith("live-poll.json")]


def test_a_childs_screen_is_the_same_after_a_right_answer_and_a_wrong_one(room):
    tablets = [room.join(name) for name in ("Anwen", "Bertil")]
    question = project(room).question
    right, wrong = (answer(room, tablet, tablet is tablets[0]).scene for tablet in tablets)
    assert [answer.right for answer in question.answers.values()] == [True, False]
    for field in ("items", "caption", "controls", "tick", "progress", "notice", "said"):
        assert right[field] == wrong[field]
    assert right["caption"] == "Look at the big screen."


def test_the_reveal_closes_the_question_on_every_tablet(room):
    anwen, bertil = room.join("Anwen"), room.join("Bertil")
    project(room)
    answer(room, anwen)
    BigScreen(room).tap("answers", "mark")
    assert bertil.scene["caption"] == "Look at the big screen."


@pytest.mark.parametrize("paused", [False, True])
def test_ending_a_problem_leaves_the_class_as_it_was(room, paused):
    tablet = room.join("Anwen")
    room.teacher.pause(paused)
    project(room)
    project(room, "order.match", 1)
    assert tablet.scene["name"] == "answering"
    restart(room)
    BigScreen(room).tap("!cover")
    assert (room.join(id=tablet.id).scene["name"] == "paused") is paused
    assert restart(room) is None
    assert room.classroom.state.paused is paused


def test_work_that_is_sent_to_everyone_ends_the_problem_and_the_pause_before_it(room):
    tablet = room.join("Anwen")
    room.teacher.pause(True)
    project(room)
    room.send("#play=order.match")
    assert tablet.scene["name"] == "order.match"


def test_a_pause_holds_a_problem_and_outlasts_it(room):
    tablet = room.join("Anwen")
    project(room)
    room.teacher.pause(True)
    assert tablet.scene["name"] == "paused"
    room.teacher.pause(False)
    assert tablet.scene["name"] == "answering"
    room.teacher.pause(True)
    room.classroom.projection.end()
    assert tablet.scene["name"] == "paused"


@pytest.mark.parametrize("name", TASKS)
def test_the_problem_its_step_the_answers_and_the_reveal_come_back(room, name):
    tablet = room.join("Anwen")
    project(room, name, 1 + len(name) % 3)
    screen = BigScreen(room).wait().tap("!reveal").wait()
    screen.tap("ask" if "ask" in screen.controls else "!project").wait()
    answer(room, tablet)
    for tap in ("hello", "answers", "mark"):
        screen = BigScreen(room)
        before = (screen if tap == "hello" else screen.tap(tap)).shown
        assert len(restart(room).question.answers) == 1
        assert BigScreen(room).shown == before
    assert any(item.label == "Right" for item in before[0])


def test_after_a_restart_only_those_who_had_not_answered_can(room):
    anwen, bertil = room.join("Anwen"), room.join("Bertil")
    project(room)
    answer(room, anwen, right=False)
    question = restart(room).question
    assert room.join(id=anwen.id).scene["caption"] == "Look at the big screen."
    answer(room, room.join(id=bertil.id))
    assert [answer.right for answer in question.answers.values()] == [False, True]


def test_yesterdays_problem_stays_away_even_after_a_second_start(room):
    tablet = room.join("Anwen")
    project(room)
    answer(room, tablet)
    with patch("time.time", return_value=time.time() + 24 * 3600):
        assert restart(room) is None
        room.classroom.state.save()
        assert restart(room) is None
    assert poll_files(room) == []


def test_no_answer_is_kept_once_its_question_has_gone(room):
    tablet = room.join("Anwen")
    project(room)
    answer(room, tablet)
    assert len(poll_files(room)) == 2
    BigScreen(room).tap("!project")
    assert poll_files(room) == [RECORD]
    answer(room, tablet)
    room.classroom.projection.end()
    assert poll_files(room) == []


def test_a_deleted_child_takes_her_answer_with_her(room):
    tablets, gone = [room.join(name) for name in ("Anwen", "Bertil")], room.child("Anwen").id
    project(room)
    for tablet in tablets:
        answer(room, tablet)
    changes.delete(room.classroom.roster, gone)
    room.classroom.members.follow_roster()
    assert BigScreen(room).tap("answers").scene["progress"][0] == 1
    assert gone not in json.dumps(stored(room))
    assert [*restart(room).question.answers] == [room.child("Bertil").id]


@pytest.mark.parametrize(
    "change",
    [
        {"activity": "counting_up.gone"},
        {"activity": "score.pad"},
        {"problem": "another"},
        {"level": 9},
        {"seed": -1},
        {"events": ["no such tap"]},
        {"page": "first"},
    ],
    ids=str,
)
def test_a_record_that_no_longer_fits_is_dropped_and_the_class_goes_on(room, change):
    tablet = room.join("Anwen")
    project(room)
    answer(room, tablet)
    room.store.write(RECORD, json.dumps(json.loads(room.store.read(RECORD)) | change))
    assert restart(room) is None
    assert room.join(id=tablet.id).scene["name"] == "today"
    assert poll_files(room) == []


@pytest.mark.parametrize("damage", ["{", '"at:", "'])
def test_a_damaged_answer_costs_only_that_answer(room, damage):
    tablets = [room.join(name) for name in ("Anwen", "Bertil")]
    project(room)
    for tablet in tablets:
        answer(room, tablet)
    key = f"{keys.learner_folder(room.child('Anwen').id)}/live-poll.json"
    room.store.write(key, room.store.read(key).replace('["', "[" + damage))
    assert [*restart(room).question.answers] == [room.child("Bertil").id]


def test_version_1_of_the_records_opens(room):
    room.classroom.state.save()
    room.store.write(RECORD, (SAMPLES / "class.json").read_text())
    key = f"{keys.learner_folder(room.child('Anwen').id)}/live-poll.json"
    room.store.write(key, (SAMPLES / "learner.json").read_text())
    assert restart(room).question.steps == 1
    labels = [item["label"] for item in BigScreen(room).scene["items"] if "label" in item]
    assert labels == ["1 answer: the 6 of hearts, just left of the 4 of hearts"]
