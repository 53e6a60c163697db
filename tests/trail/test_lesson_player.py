"""A child's way through a lesson's page, and her place in it."""

import json

from fantan_edu.progress.page import Page
from fantan_edu.web.links import Link
from tests.support.lesson_steps import check_button, do_step, finish_table, right_answer
from tests.support.records import keys_with, logged
from tests.support.tables import play_on
from tests.support.trail import Walker


def fox_in(lesson, **options):
    return Walker(f"lesson.{lesson}", **options).choose("fox")


def place(child):
    return child.outer.step.name, child.outer.place.done


def test_the_gold_arrow_leads_through_every_problem_before_it_leaves_the_activity():
    child = fox_in(3).go_to("counting_up_hop").start()
    problems = child.activity.kind.problems_per_sitting
    for _ in range(problems - 1):
        assert child.solve().gold == ["!next"]
        assert [id for id, icon in child.icons.items() if icon == "next"] == ["!next"]
        assert place(child) == ("counting_up_hop", [])
        child.tap("!next")
    assert child.solve().gold == ["!onward:2"]
    assert child.caption.endswith("Tap the gold arrow.")
    assert place(child.tap("!onward:2")) == ("counting_up_one_more", ["counting_up_hop"])
    assert len({attempt.problem for attempt in logged(child.store)}) == problems


def test_leaving_early_is_a_plain_flag_and_ticks_nothing():
    child = fox_in(1).go_to("sorting_own").start()
    assert (child.icons["!onward:5"], child.gold) == ("flag", [])
    assert place(child.tap("!onward:5")) == ("which_one_is_different", [])


def test_each_child_has_her_own_step_after_a_change_of_child_and_a_reload():
    child = fox_in(3).tap("!onward:0").go_to("counting_up_check")
    assert place(child.choose("owl")) == place(child.reloaded()) == ("start", [])
    assert place(child.choose("fox").reloaded()) == ("counting_up_check", ["start"])


def test_a_tap_made_before_she_says_who_she_is_skips_none_of_her_steps():
    store = fox_in(3).go_to("hops_up_2").store
    child = Walker("lesson.3", store=store, tab="gone").tap("!onward:0", "who:fox")
    assert place(child) == ("hops_up_2", [])


def test_jumping_to_a_late_step_ticks_none_of_those_before_it():
    child = Walker("trail").choose("fox").tap("lesson:2", "!whole", "step:8", "!start")
    assert child.tap("!previous", "!previous").scene["lesson"]["done"] == ()
    assert child.tap("!map", "lesson:2").scene["lesson"]["done"] == ()


def test_her_problems_at_a_step_count_after_a_reload_and_a_look_at_the_text():
    child = fox_in(3).go_to("counting_up_hop").start().solve().tap("!next")
    child.wait().tap(child.next_tap())
    before = child.items
    assert child.tap("!previous", "!start").items == before
    again = child.reloaded().start()
    assert again.scene["progress"][0] == 1
    assert again.activity.problem.events == child.activity.problem.events


def test_two_tabs_keep_the_steps_that_were_done_in_each():
    first = fox_in(3)
    second = first.reloaded().go_to("printables")
    first.tap("!onward:0")
    second.tap("!onward:7")
    assert place(first.reloaded())[1] == ["start", "printables"]


def test_a_question_is_ticked_by_a_right_answer_only():
    child = fox_in(12)
    step = next(step for step in child.outer.outline.steps if step.question)
    check = check_button(child.go_to(step.name).outer.step)
    assert child.send(type="tap", id=check, text="0.999").boxes[0]["verdict"]
    assert (child.gold, place(child)) == ([], (step.name, []))
    child.send(type="tap", id=check, text=right_answer(step))
    assert child.boxes[0]["verdict"].startswith("✓ Yes")
    assert place(child) == (step.name, [step.name])
    assert "✓" not in child.send(type="tap", id=check, text="0.999").boxes[0]["verdict"]


def test_a_finished_lesson_opens_at_its_start_with_its_ticks():
    child = fox_in(3).go_to("hops_up_3")
    do_step(child).tap(*child.gold)
    assert child.caption.startswith("That is the end")
    assert place(child.reloaded()) == ("start", ["hops_up_3"])


def test_a_step_that_the_lesson_no_longer_has_opens_after_the_last_one_done():
    child = fox_in(3).tap("!onward:0", "!onward:1")
    (key,) = keys_with(child.store, "steps-3")
    child.store.write(key, json.dumps(json.loads(child.store.read(key)) | {"step": "withdrawn"}))
    assert place(child.reloaded())[0] == "counting_up_hop"


def test_children_at_a_station_take_turns_and_each_keeps_her_own_step():
    child = Walker("lesson.3", station=["Fox", "Owl"]).tap("!start").go_to("counting_up_check")
    do_step(child).tap(*child.gold)
    assert child.caption.startswith("Owl")
    assert place(child.tap("!start")) == ("start", [])
    fox = Walker("lesson.3", store=child.store, tab=Page(child.store).known_as("Fox").id)
    assert place(fox) == ("printables", ["counting_up_check"])


def test_a_lessons_link_opens_its_page_and_follows_her_to_the_next_lesson():
    child = Walker(Link.parse("#play=lesson.1").activity().name).go_to("end")
    assert child.tap(*child.gold).outer.link_fields == {"play": "lesson.2"}


def test_going_on_from_a_question_without_answering_it_ticks_nothing():
    child = fox_in(12)
    step = next(step for step in child.outer.outline.steps if step.question)
    child.go_to(step.name).tap(f"!onward:{child.outer.at}")
    assert child.outer.step is not step
    assert child.outer.place.done == []


def test_a_right_answer_to_another_steps_question_does_not_tick_the_step_that_she_is_at():
    child = fox_in(12).tap("!whole")
    step = next(step for step in child.outer.outline.steps if step.question)
    child.send(type="tap", id=check_button(step), text=right_answer(step))
    assert place(child) == ("start", [])


def test_problems_at_one_step_do_not_count_towards_the_next():
    child = fox_in(3).go_to("counting_up_hop").start().solve().tap("!next")
    assert child.tap("!previous").go_to("counting_up_one_more").start().scene["progress"][0] == 0


def test_lesson_7s_game_is_done_after_the_whole_match_and_not_after_one_deal():
    child = fox_in(7)
    step = next(step for step in child.outer.outline.steps if step.settings.get("whole_match"))
    child.go_to(step.name).tap("!start")
    while not child.wait().activity.game.over:
        play_on(child)
    assert place(child) == (step.name, [])
    assert place(finish_table(child)) == (step.name, [step.name])
