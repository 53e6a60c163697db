"""Today, finding her place and the map, on their screens."""

import json
from pathlib import Path
from random import Random

import pytest

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.records.store import MemoryStore
from fantan_edu.trail import placement
from fantan_edu.trail.records import GAME
from fantan_edu.tutor.phrases import LANGUAGES
from tests.support.learner import Learner
from tests.support.records import keys_with, logged
from tests.support.scenes import check_scene
from tests.support.tables import play_on
from tests.support.trail import Walker

SAMPLE = Path(__file__).parents[1] / "samples" / "trail-v1"


def placed_at(lesson, picture="fox", **options):
    return Walker(tab="", **options).tap(f"who:{picture}").as_grown_up(f"!place:{lesson}")


def stops(child):
    return [stop.activity for stop in child.outer.route.stops]


def test_one_tap_on_a_picture_brings_a_new_childs_first_riddle():
    child = Walker(tab="").tap("who:fox")
    assert child.targets == [f"choice:{index}" for index in range(6)]
    assert "test" not in child.caption.lower()


@pytest.mark.parametrize("knows", range(10))
def test_a_handful_of_riddles_finds_her_place(knows):
    child = Walker(tab="").tap("who:fox")
    met = child.answer_riddles(knows)
    assert child.outer.route.stops[-1].lesson == knows + 1
    assert len(set(met)) <= 5
    assert max(met) <= knows + 2
    assert not logged(child.store)


def test_one_stray_tap_costs_her_nothing_and_a_guesser_never_meets_remainders():
    assert placement.climb([False, True, True] * 5) == (10, True)
    rng, places = Random(1), []
    for _ in range(1000):
        answers = []
        while not (found := placement.climb(answers))[1]:
            assert found[0] < 9
            answers.append(rng.random() < 1 / 6)
        places.append(found[0])
    assert sum(place <= 3 for place in places) >= 970


@pytest.mark.parametrize("rung", placement.RUNGS)
def test_every_riddle_has_six_choices_and_one_answer(rung):
    for seed in range(100):
        riddle = placement.RUNGS[rung](Random(seed))
        assert len(set(riddle.choices)) == 6
        assert riddle.answer in riddle.choices


def test_a_sitting_is_something_known_her_next_step_a_game_and_an_ending():
    child = placed_at(3)
    assert stops(child) == ["order.count", "counting_up.hop", GAME]
    child.finish_sitting()
    assert child.caption.startswith("That is all for today")
    words = " ".join(item.get("text", "") for item in child.scene["items"])
    assert "Lay one card" in words
    assert "For the grown-up: today was “Hop up”" in words
    assert child.tap("!again").outer.route.at == 0


def test_she_can_stop_anywhere_and_come_back_to_the_same_place():
    child = Walker(tab="").tap("who:fox", "choice:0")
    assert child.reloaded().outer.riddle == child.outer.riddle
    child.as_grown_up("!place:3").finish_stop().tap("!start").solve().tap("!next").wait()
    child.tap(child.next_tap()).tap(child.next_tap())
    again = child.reloaded().tap("!start")
    assert again.scene["progress"] == child.scene["progress"] == (1, 5)
    assert again.activity.problem.events == child.activity.problem.events
    game = play_on(again.tap("!way").finish_stop().tap("!start"), 4).activity.game
    assert again.reloaded().tap("!start").activity.game == game


def test_a_second_tab_follows_her_and_a_second_child_has_a_trail_of_his_own():
    fox = placed_at(3)
    behind = fox.reloaded().tap("who:fox")
    fox.finish_stop()
    assert behind.tap("!start").outer.route.at == 1
    assert fox.choose("owl").outer.placing
    assert fox.choose("fox").outer.route.at == 1


def test_a_new_sitting_asks_who_is_playing_whoever_played_last():
    child = placed_at(1).finish_sitting()
    assert "Who is playing" in child.reloaded().caption


def test_a_grown_up_can_move_her_back_as_well_as_on_and_a_stray_tap_cannot():
    child = placed_at(8).finish_sitting().as_grown_up("!place:2")
    assert child.outer.route.stops[-1].lesson == 2
    wrong = next(id for id in child.tap("!grown_ups").targets if id != child.gate_key)
    assert child.tap(wrong).targets == ["!start"]
    assert child.as_grown_up("!place:0").outer.placing


def test_a_child_who_has_used_the_lessons_is_not_placed_again():
    before = Learner("domino.hops").choose("fox").start().solve()
    assert "domino.hops" in stops(Walker(store=before.store).tap("who:fox"))


def test_a_warm_up_leaves_her_level_elsewhere_alone():
    own = Learner("order.count", seed=None).choose("fox").as_grown_up("!level:3").start()
    placed_at(3, store=own.store).finish_stop()
    assert Learner("order.count", seed=None, store=own.store).start().task.level == 3


def test_the_map_marks_where_she_has_been_locks_nothing_and_her_cards_stay():
    child = placed_at(2)
    while not child.finish_sitting().outer.trail.cards:
        child.tap("!again")
    assert "new card" in child.caption
    child.tap("!trail")
    assert child.targets == [f"lesson:{lesson.number}" for lesson in LESSONS]
    assert child.items["lesson:1"]["label"].endswith("begun")
    assert child.items["lesson:2"]["label"].endswith("you are here")
    for key in keys_with(child.store, "attempts"):
        child.store.delete(key)
    assert "earned:7" in child.tap("lesson:15", "!onward:0", "!map").items
    assert child.tap("!way").caption.startswith("That is all")


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.topic)
def test_every_lesson_has_a_sound_way_and_a_game_that_starts(lesson):
    child = placed_at(lesson.number, language=LANGUAGES[lesson.number % 2])
    check_scene(child.scene)
    check_scene(child.tap("!trail").scene)
    assert child.tap(f"lesson:{lesson.number}").scene["lesson"]["name"] == str(lesson.number)
    check_scene(child.tap("!map", "!way").start_the_game().wait().scene, tallest=560)
    assert child.activity.game.rules == lesson.game.rules


def test_version_1_of_the_trails_records_opens_and_a_damaged_one_is_set_aside():
    records = {p.relative_to(SAMPLE).as_posix(): p.read_text() for p in SAMPLE.rglob("*.json")}
    child = Walker(store=MemoryStore(records))
    assert (child.outer.route.at, child.outer.trail.cards) == (1, ["card_order"])
    assert stops(child) == ["order.count", "counting_up.hop", GAME]
    key = next(key for key in records if key.endswith("today.json"))
    records[key] = json.dumps(json.loads(records[key]) | {"stops": [[3, "nothing"]]})
    assert "damaged" in Walker(store=MemoryStore(records)).scene["notice"]
