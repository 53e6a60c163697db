"""Today, finding her place and the map, on their screens."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import pytest

from fantan_edu.art.cards import card_svg
from fantan_edu.course.catalogue import LESSONS
from fantan_edu.course.next_step import next_step
from fantan_edu.course.place import place_of
from fantan_edu.engine import SUITS
from fantan_edu.progress.page import Page
from fantan_edu.records.profiles import Profile
from fantan_edu.records.roster import Roster
from fantan_edu.records.store import MemoryStore
from fantan_edu.report.register import Register
from fantan_edu.trail import placement
from fantan_edu.trail.records import GAME
from fantan_edu.tutor.languages import LANGUAGES
from tests.support.children import Child
from tests.support.learner import Learner
from tests.support.records import findings_of, keys_with, logged
from tests.support.scenes import check_scene
from tests.support.tables import play_on
from tests.support.trail import Walker, play_openly

SAMPLE = Path(__file__).parents[1] / "samples" / "trail-v1"


def placed_at(lesson, picture="fox", **options):
    return Walker(tab="", **options).placed_at(lesson, picture)


def stops(child):
    return [stop.activity for stop in child.outer.route.stops]


def test_a_first_visit_asks_her_age_shows_how_to_answer_and_begins_without_numerals():
    child = Walker(tab="").tap("who:fox")
    assert child.targets == [f"age:{age}" for age in range(3, 13)]
    assert "!next" not in child.controls
    assert child.tap("age:11", "age:4").caption.startswith("4 years old.")
    assert ("hand" in child.tap("!next").items, child.targets) == (True, [])
    assert child.wait().targets == [f"choice:{index}" for index in range(6)]
    assert child.caption.endswith("Tap the card with the same shape.")
    cards = [item for item in child.host.activity.scene().stage.items if item.kind == "card"]
    plain = {card_svg(rank, suit, "learner", False) for rank in range(1, 6) for suit in SUITS}
    assert len(cards) == 8
    assert all(card.art in plain for card in cards)


@pytest.mark.parametrize("knows", range(10))
def test_a_handful_of_riddles_finds_her_place(knows):
    child = Walker(tab="").tap("who:fox")
    met = child.first_visit(knows_up_to=knows)
    assert child.outer.route.main.lesson == knows + 1
    assert len(set(met)) <= 6
    assert max(met) <= knows + 2
    assert not logged(child.store)


@pytest.mark.parametrize(("age", "lesson"), [(3, 3), (4, 3), (5, 5), (7, 8), (8, 10)])
def test_right_riddles_start_her_no_further_on_than_her_age(age, lesson):
    child = Walker(tab="").tap("who:fox")
    child.first_visit(age, knows_up_to=9)
    assert child.outer.route.main.lesson == lesson


def test_the_plain_game_comes_before_any_variant_until_she_has_finished_a_deal():
    child = placed_at(10)
    for plays in (False, True):
        assert [(s.lesson, s.activity) for s in child.outer.route.stops[-2:]] == [
            (6, GAME),
            (10, "crazy.spot"),
        ]
        child.finish_sitting(plays=plays).tap("!again")
    assert child.outer.route.stops[-1][:2] == (10, GAME)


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
    child = Walker(tab="").tap("who:fox", "age:7", "!next", "!skip", "choice:0")
    assert child.reloaded().tap("who:fox").activity.riddle == child.activity.riddle
    child.as_grown_up("!place:3").finish_stop().tap("!start").solve().tap("!next").wait()
    child.tap(child.next_tap()).tap(child.next_tap())
    again = child.reloaded().tap("who:fox", "!start")
    assert again.scene["progress"] == child.scene["progress"] == (1, 5)
    assert again.activity.problem.events == child.activity.problem.events
    game = play_on(again.tap("!way").finish_stop().tap("!start"), 4).activity.game
    assert again.reloaded().tap("who:fox", "!start").activity.game == game


def test_a_second_tab_follows_her_and_a_second_child_has_a_trail_of_his_own():
    fox = placed_at(3)
    behind = fox.reloaded().tap("who:fox")
    fox.finish_stop()
    assert behind.tap("!start").outer.route.at == 1
    assert fox.choose("owl").placing
    assert fox.choose("fox").outer.route.at == 1


@pytest.mark.parametrize("shape", ["wide", "tall"])
def test_it_asks_who_is_playing_in_mid_sitting_with_the_last_child_first_and_no_way_round(shape):
    owl = placed_at(3, "owl", store=placed_at(3).store).tap("!start").solve()
    next_child = Walker(store=owl.store, tab=owl.scene["tab"], shape=shape)
    assert next_child.caption.startswith("Who is playing")
    assert next_child.targets[:2] == ["who:owl", "who:fox"]
    first, second = (next_child.items[id]["box"][2] for id in next_child.targets[:2])
    assert first > 1.5 * second
    assert "!close" not in next_child.tap("!who").controls
    assert next_child.scene["player"] is None
    assert next_child.tap("who:fox", "!start").scene["player"]["text"] == "Fox"


def test_a_day_is_the_familys_own():
    child, in_los_angeles = Child(), {"type": "hello", "zone": -8 * 60}

    def open_today(*local_time):
        child._time = datetime(*local_time, tzinfo=UTC) + timedelta(hours=8)
        return Walker(store=child.store, tab="").send(**in_los_angeles).tap("who:fox")

    with child.start_at(3).at_school():
        open_today(2026, 1, 5, 18, 15).finish_sitting(plays=False)
        assert {attempt.day for attempt in logged(child.store)} == {"2026-01-05"}
        assert open_today(2026, 1, 5, 23, 50).caption.startswith("That is all")
        assert open_today(2026, 1, 6, 9, 15).caption.startswith("Hello")


def test_working_together_lasts_through_a_reload_and_ends_with_the_sitting_or_a_long_pause():
    child = Child().start_at(3)
    with child.at_school():
        Walker(store=child.store, tab="").tap("!group", "who:fox").finish_sitting(plays=False).tap(
            "!again", "!start"
        ).solve()
        shared = [attempt.group for attempt in logged(child.store)]
        assert shared == sorted(shared, reverse=True)
        assert (shared[0], shared[-1]) == (True, False)
        Learner("order.count", store=child.store).tap("!who", "!group", "who:fox")
        assert Page(child.store).together
        assert not Page(child.sleep(days=1 / 24).store).together


def test_the_report_has_the_place_that_a_grown_up_set_even_from_a_saved_file():
    register = Register(Roster(placed_at(9).store), "1")
    elsewhere = Register(Roster(MemoryStore()), "1")
    elsewhere.import_files([("fox.jsonl", register.export().encode())])
    for (fox,), _ in (register.read(), elsewhere.read()):
        assert next_step(fox).activity == "leftovers.deal"


def test_an_experiment_comes_in_its_turn_and_counts_wherever_she_finishes_it():
    assert placed_at(12).outer.route.main.activity == "chances.deal"
    child = placed_at(12)
    play_openly(Walker("lesson.12", store=child.store).go_to("chances_deal").tap("!start"))
    assert child.reloaded().tap("who:fox").outer.route.main.activity == "chances.list"


def test_a_grown_up_can_move_her_back_as_well_as_on_and_a_stray_tap_cannot():
    child = placed_at(8).finish_sitting().as_grown_up("!place:2")
    assert child.outer.route.stops[-1].lesson == 2
    wrong = next(id for id in child.tap("!grown_ups").targets if id != child.gate_key)
    assert child.tap(wrong).targets == ["!start"]
    assert child.as_grown_up("!place:0").placing


@pytest.mark.parametrize(("problems", "lesson"), [(1, 3), (12, 8)])
def test_earlier_work_does_not_stop_the_riddles_and_outweighs_them_if_sustained(problems, lesson):
    child = Child().sit("domino.hops", 1, problems)
    screen = Walker(store=child.store).tap("who:fox")
    assert screen.first_visit(age=7, knows_up_to=2)
    assert screen.outer.route.main.lesson == lesson


def test_a_warm_up_leaves_her_level_alone():
    own = Child().sit("sorting.mats", 3, 1).sit("sorting.graph", 1, 1).sit("sorting.secret", 1, 1)
    last = logged(placed_at(2, store=own.store).finish_stop().store)[-1]
    assert (last.activity, last.level, last.kind) == ("sorting.mats", 1, "warm-up")
    assert findings_of(own.store, "Fox").level("sorting.mats") == 3
    assert Learner("sorting.mats", seed=None, store=own.store).start().task.level == 3


def test_the_map_marks_where_she_has_been_locks_nothing_and_her_cards_stay():
    child = placed_at(2)
    while not child.finish_sitting().outer.planner.cards:
        child.tap("!again")
    assert "new card" in child.caption
    child.tap("!trail")
    assert child.targets == [f"lesson:{lesson.number}" for lesson in LESSONS]
    assert child.items["lesson:1"]["label"].endswith("skipped")
    assert child.items["lesson:2"]["label"].endswith("you are here")
    assert child.tap("!way").caption.startswith("That is all")
    for key in keys_with(child.store, "attempts"):
        child.store.delete(key)
    assert "earned:7" in child.tap("!trail", "lesson:15", "!onward:0", "!map").items


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.topic)
def test_every_lesson_has_a_sound_way_and_a_game_that_starts(lesson):
    child = placed_at(lesson.number, language=LANGUAGES[lesson.number % 2])
    check_scene(child.scene)
    check_scene(child.tap("!trail").scene)
    assert child.tap(f"lesson:{lesson.number}").scene["lesson"]["name"] == str(lesson.number)
    check_scene(child.tap("!map", "!way").start_the_game().wait().scene, tallest=560)
    assert child.activity.game.rules in (lesson.game.rules, LESSONS[5].game.rules)


def test_version_1_of_the_trails_records_opens_and_a_damaged_one_is_set_aside():
    records = {p.relative_to(SAMPLE).as_posix(): p.read_text() for p in SAMPLE.rglob("*.json")}
    child = Walker(store=MemoryStore(records)).tap("who:fox")
    assert child.first_visit(age=6) == []
    assert next_step(findings_of(child.store, "Fox")).place.number == 3
    assert not keys_with(child.store, "trail")
    assert (child.outer.route.at, child.outer.planner.cards) == (1, ["card_order"])
    assert stops(child) == ["order.count", "counting_up.hop", GAME]
    key = next(key for key in records if key.endswith("today.json"))
    records[key] = json.dumps(json.loads(records[key]) | {"stops": [[3, "nothing"]]})
    assert "damaged" in Walker(store=MemoryStore(records)).scene["notice"]


def test_a_grown_up_corrects_her_age_without_touching_her_place():
    child = placed_at(8).tap("!grown_ups")
    assert child.tap(child.gate_key).items["!age"]["text"] == "Change the age (12)"
    assert child.tap("!age").items["age:12"]["chosen"]
    assert child.tap("age:7", "!next").outer.route.main.lesson == 8
    assert place_of(findings_of(child.store, "Fox").timeline).age == 7


def test_riddles_wait_until_she_is_alone():
    pair = Walker(tab="").tap("!group", "who:fox")
    assert pair.first_visit(age=8, knows_up_to=9) == []
    assert pair.reloaded().tap("who:fox").first_visit(knows_up_to=9)


def test_a_picture_that_is_somebodys_has_her_name_on_it():
    store = MemoryStore()
    Roster(store).create(replace(Profile.called("Ana"), picture="owl", class_id="1"))
    words = [item.get("text") for item in Walker(store=store, tab="").scene["items"]]
    assert ("Ana" in words, "Fox" in words) == (True, False)
