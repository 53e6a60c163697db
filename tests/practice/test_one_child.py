"""Each child's work is her own, whatever the tables, tabs, reloads and accidents."""

import errno
import json
from collections import Counter
from pathlib import Path

import pytest

from fantan_edu import activity
from fantan_edu.practice.memory import Memory
from fantan_edu.progress.page import MOST_RECENT, Page
from fantan_edu.records.store import MemoryStore
from tests.support.learner import Learner
from tests.support.records import keys_with, logged
from tests.support.scenes import check_scene
from tests.support.tables import play_on, sit

NAME = "fan_tan.turn"
SAMPLES = Path(__file__).parents[1] / "samples" / "records-v2"


def attempts(store):
    return [attempt._asdict() for attempt in logged(store)]


def whose(store):
    return Counter(attempt["learner"] for attempt in attempts(store))


def one_step(child):
    steps = child.activity.problem.steps
    while child.activity.problem.steps == steps:
        child.tap(child.next_tap())
    return child.wait()


def reloaded(child, name=NAME, **options):
    return Learner(name, seed=None, store=child.store, tab=child.scene["tab"], **options)


class FullDisk(MemoryStore):
    full = False

    def write(self, key, text, make_folder=True):
        self._refuse_if_full()
        super().write(key, text)

    def append(self, key, text):
        self._refuse_if_full()
        super().append(key, text)

    def _refuse_if_full(self):
        if self.full:
            raise OSError(errno.ENOSPC, "No space left on device")


def test_each_table_follows_the_page_and_shows_that_childs_own_place():
    counting = Learner("order.count").choose("cat")
    stairs = Learner("order.stairs", page=counting.page)
    counting.choose("bear")
    one_step(stairs.send(type="hello").start())
    assert stairs.choose("cat").caption.startswith("Cat,")
    assert stairs.start().activity.problem.steps == 0
    assert stairs.choose("bear").start().activity.problem.steps == 1
    assert set(whose(stairs.store)) == {"Bear"}


def test_a_tap_meant_for_the_last_child_is_not_counted_for_the_next():
    first = Learner(NAME).choose("cat").start()
    Learner("order.count", page=first.page).choose("bear")
    assert first.tap("pass").caption.startswith("Bear,")
    assert not attempts(first.store)


def test_in_a_notebook_a_change_reaches_every_table_at_once(monkeypatch):
    views, scenes = [activity(NAME), activity("order.count", language="es")], {}
    for number, view in enumerate(views):
        monkeypatch.setattr(
            view, "send", lambda text, n=number: scenes.update({n: json.loads(text)})
        )
        view._answer(view, {"type": "hello"}, [])

    def tap(number, *ids):
        for id in ids:
            event = {"type": "tap", "id": id, "revision": scenes[number]["revision"]}
            views[number]._answer(views[number], event, [])

    tap(0, "!who", "who:bear", "!mute")
    assert (scenes[1]["caption"].split(",")[0], scenes[1]["muted"]) == ("Oso", True)
    for language in ("en", "es"):
        tap(1, "!language")
        assert [scene["language"] for scene in scenes.values()] == [language] * 2


@pytest.mark.parametrize("name", [NAME, "think_ahead.book", "table"])
def test_a_device_that_knows_nobody_asks_first_and_then_goes_on(name):
    child = sit(tab="") if name == "table" else Learner(name, tab="")
    first = next(id for id in child.targets if id in ("!start", "start", "puzzle:1"))
    assert "Who is playing" in child.tap(first).caption
    check_scene(child.scene)
    assert first not in child.tap("who:owl").targets
    assert "Who is playing" not in child.caption


def test_a_level_picked_before_the_question_is_kept_and_back_does_not_start():
    child = Learner(NAME, tab="").as_grown_up("!level:3").tap("!start", "!close")
    assert child.tap("!start", "who:owl").wait().task.level == 3


def test_a_guest_is_asked_once_in_a_tab_but_the_next_tab_asks_again():
    guest = Learner(NAME, tab="").tap("!start", "who:").wait().solve()
    assert not attempts(guest.store)
    assert "who:" not in reloaded(guest).tap("!start").targets
    assert "who:" in Learner(NAME, store=guest.store, tab="").tap("!start").targets


def test_two_tabs_keep_two_children_over_reloads():
    cat = Learner(NAME, seed=None).choose("cat")
    bear = Learner(NAME, seed=None, store=cat.store).choose("bear")
    for _ in range(3):
        cat, bear = one_step(reloaded(cat).start()), one_step(reloaded(bear).start())
    one_step(cat)
    assert whose(cat.store) == {"Cat": 4, "Bear": 3}


def test_a_second_tab_never_moves_her_backwards():
    first = one_step(Learner(NAME, seed=None).choose("cat").start())
    second = reloaded(first).start()
    while second.task.level == 1:
        second.solve().tap("!next").wait()
    before = attempts(first.store)
    assert first.tap("pass").caption.startswith("This is where you have got to")
    assert (first.task.level, reloaded(first).start().task.level) == (2, 2)
    assert attempts(first.store) == before


def test_a_station_says_whose_turn_it_is_and_survives_a_reload():
    station = ["Bee", "Pig", "Sun"]
    child = Learner(NAME, level=1, seed=None, station=station).start().solve().tap("!next")
    child = reloaded(child, level=1, station=station)
    assert child.caption.startswith("Pig, it is your turn")
    check_scene(child.scene)
    assert child.targets == ["!start"]
    assert child.start().solve().tap("!next").caption.startswith("Sun,")
    assert whose(child.store) == {"Bee": 4, "Pig": 4}
    assert not Page(child.store).knows_who


def test_a_nickname_counts_only_when_it_is_entered_and_is_offered_again():
    child = Learner(NAME).tap("!who")
    assert child.send(type="tap", id="who:cat", text="Sky").caption.startswith("Cat,")
    assert child.tap("!who").send(type="tap", id="!close", text="Sky").caption.startswith("Cat,")
    assert "Type a nickname" in child.tap("!who", "!nickname").scene["notice"]
    assert child.send(type="tap", id="!nickname", text="Sky").caption.startswith("Sky,")
    tomorrow = Learner(NAME, store=child.choose("owl").store).tap("!who")
    offered = [tomorrow.items[id]["label"] for id in tomorrow.targets]
    assert offered[:3] == ["Owl", "Sky", "Cat"]
    assert offered.count("Cat") == 1
    assert tomorrow.tap(tomorrow.targets[1]).caption.startswith("Sky,")


def test_the_pictures_fit_however_many_have_played():
    child = Learner(NAME)
    for number in range(MOST_RECENT + 2):
        child.tap("!who").send(type="text", id="who:nickname", text=f"{number} Josephine Mary")
        check_scene(child.tap("!who").scene)
        child.tap("!close")


def test_the_projector_changes_nobodys_record():
    child = one_step(Learner(NAME).choose("cat").start())
    before = dict(child.store.records)
    child.as_grown_up("!level:3", "!project").tap("!lower", "!reveal").wait()
    child.tap("!project", "!cover")
    assert child.store.records == before
    assert (child.start().task.level, child.activity.problem.steps) == (1, 1)


@pytest.mark.parametrize("full_before_she_is_known", [False, True])
def test_work_that_could_not_be_saved_is_saved_when_there_is_room(full_before_she_is_known):
    child = Learner(NAME, level=3, store=FullDisk())
    child.store.full = full_before_she_is_known
    child.choose("cat").start()
    child.store.full = True
    while "!again" not in child.targets:
        child.solve().tap("!next")
    assert (child.scene["unsaved"], attempts(child.store)) == (True, [])
    child.store.full = False
    assert (child.send(type="hello").scene["notice"], child.scene["unsaved"]) == ("", False)
    assert whose(child.store) == {"Cat": 4 * child.activity.kind.problems_per_sitting}


@pytest.mark.parametrize(
    "detour",
    [
        ("!hint", "!hint", "!hint", "!level:2", "!start", "!level:1", "!start"),
        ("!demo",),
        ("pass", "!level:1", "!start"),
    ],
)
def test_help_stays_with_the_problem_whatever_is_pressed_in_between(detour):
    child = Learner(NAME).choose("cat").start()
    for id in detour:
        child.as_grown_up(id) if "level" in id else child.tap(id).wait()
    again = Learner(NAME, store=child.store).start().solve()
    assert [a["helped"] for a in attempts(child.store) if a["right"]] == [True] * 4
    again.tap("!next").solve()
    assert [a["helped"] for a in attempts(child.store)].count(False) >= 4


def test_copying_a_solution_is_not_her_own_work():
    child = Learner("think_ahead.book").choose("cat").tap("puzzle:9", "!solution").wait()
    assert not attempts(child.store)
    assert all(a["helped"] for a in attempts(child.tap("!restart").solve().store))
    assert attempts(child.store)


@pytest.mark.parametrize("first", ["", "cat"])
def test_a_match_survives_a_change_of_learner_and_her_turns_are_hers(first):
    child = play_on(sit().choose(first).tap("start"), 8)
    before, game = whose(child.store), child.activity.game
    assert child.choose("bear").activity.game == game
    assert sit(store=child.store).tap("resume:0").activity.game == game
    play_on(child, 16)
    assert whose(child.store) - before == {"Bear": 2}


def test_the_deal_on_the_cover_survives_a_change_of_learner():
    child = sit(seed=None)
    code = child.activity.game.code
    assert child.choose("bear").activity.game.code == code


def test_version_2_settings_and_their_companions_open():
    files = SAMPLES.rglob("*.json")
    store = MemoryStore({path.relative_to(SAMPLES).as_posix(): path.read_text() for path in files})
    child = Learner(NAME, store=store).tap("!who")
    assert [child.items[id]["label"] for id in child.targets[:2]] == ["Sky", "Fox"]
    assert Memory(child.page.records, *keys_with(store, "memory")).was_helped("2db236a4a96b")
    assert Learner(NAME, store=store, station=["Bee", "Pig"]).caption.startswith("Pig,")
    assert not child.scene["notice"]
