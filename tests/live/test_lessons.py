"""A whole lesson on the tablets, and the step of it that the teacher sees each child on."""

import re

import pytest

from fantan_edu.course.outline import outline
from fantan_edu.web.handlers.sockets import BURST
from tests.support.lesson_steps import check_button, right_answer
from tests.support.live import Pupil, fetch, teach, tiles
from tests.support.servers import free_port, live_class


def go_to_step(pupil, number):
    """Jump to a step, counted from 1 as the tiles count them."""
    return pupil.look().tap("!whole").send(type="tap", id=f"step:{number - 1}")


def on_offer(pupil):
    return [*pupil.controls, *pupil.scene["lesson"]["actions"]]


def ways_out(pupil):
    return [id for id in on_offer(pupil) if id.startswith("lesson:")]


def doing(server):
    """What each tile says that its child is doing."""
    found = tiles(server).items()
    return {name: re.search('"doing">(.*?)<', tile)[1] for name, tile in found}


def test_a_lesson_that_was_sent_leads_to_no_other_but_one_from_the_map_does(server):
    fox, owl = Pupil(server, "fox"), Pupil(server, "owl")
    teach(server, "send", play="lesson.13", to="Fox")
    teach(server, "send", play="trail", to="Owl")
    owl.look().tap("lesson:13")
    assert ways_out(owl) == ["lesson:6"], "the lesson's text has a link"
    assert ways_out(fox.look()) == []
    for pupil in (fox, owl):
        go_to_step(pupil, len(outline("13").steps))
    assert "lesson:14" in ways_out(owl)
    assert ways_out(fox) == []
    for id in ("lesson:6", "lesson:14"):
        assert fox.send(type="tap", id=id).scene["name"] == "lesson.13"


def test_a_lessons_game_has_no_set_up_where_a_child_could_take_other_names(server):
    teach(server, "send", play="lesson.6")
    fox = go_to_step(Pupil(server, "fox"), 4)
    assert "!start" in on_offer(fox)
    assert "set_up" not in on_offer(fox)
    assert fox.send(type="tap", id="set_up").scene["lesson"]["step"] == 3
    assert fox.send(type="tap", id="!start").hand


def test_the_tiles_say_each_childs_step_and_still_do_after_a_kill(home):
    port = free_port()
    expected = {
        "Cat": "Lesson 3, at the end: 0 of 10 steps done",
        "Fox": "Lesson 3, step 2 of 11: Notice and wonder",
        "Owl": "Lesson 3, step 3 of 11: Hop up, level 1",
    }
    with live_class(home, port) as before:
        teach(before, "send", play="lesson.3")
        cat, fox, owl = pupils = [Pupil(before, name) for name in ("cat", "fox", "owl")]
        assert set(doing(before).values()) == {"Lesson 3, step 1 of 11: Counting up"}
        go_to_step(cat, 11)
        go_to_step(fox, 2)
        go_to_step(owl, 3).send(type="tap", id="!start")
        assert doing(before) == expected
        before.process.kill()
    with live_class(home, port) as after:
        for pupil in pupils:
            pupil.join(after)
        assert doing(after) == expected
        assert (cat.scene["lesson"]["step"], fox.scene["lesson"]["step"]) == (10, 1)
        assert owl.hand


def test_three_wrong_answers_to_a_question_call_the_teacher_until_she_has_been(server):
    def answer(*typed):
        for text in typed:
            fox.send(type="tap", id=check_button(outline("12").steps[at]), text=text)
        return tiles(server)["Fox"]

    teach(server, "send", play="lesson.12")
    at, step = next(it for it in enumerate(outline("12").steps) if it[1].question)
    fox = go_to_step(Pupil(server, "fox"), at + 1)
    assert ">Look<" not in answer("1/2", "", "<b>1/3")
    assert ">Look<" in (tile := answer("0.1"))
    assert "1/2; &lt;b&gt;1/3; 0.1" in tile
    teach(server, "visited", to="Fox")
    assert ">Look<" not in answer("1/2")
    assert ">Look<" in answer("1/2", "1/2")
    assert ">Look<" not in answer(right_answer(step))


@pytest.mark.parametrize("interruption", ["pause", "project"])
def test_a_tablet_turned_during_an_interruption_has_its_lesson_drawn_upright(server, interruption):
    def boxes(pupil):
        return {id: item["box"] for id, item in pupil.items.items() if id in pupil.hand}

    teach(server, "send", play="lesson.6")
    fox = go_to_step(Pupil(server, "fox"), 4).send(type="tap", id="!start")
    wide = boxes(fox)
    teach(server, interruption, play="counting_up.hop")
    fox.turn("tall")
    teach(server, "resume" if interruption == "pause" else "end-projecting")
    at_once = boxes(fox.until(lambda device: device.scene["name"] == "lesson.6"))
    assert at_once == boxes(fox.turn("tall")) != wide


def test_a_lessons_text_is_served_only_with_the_code(server):
    status, text = fetch(f"{server.address}/lessons/3.html")
    assert (status, text.count("<section")) == (200, 11)
    assert fetch(f"{server.origin}/1/lessons/3.html")[0] == 403


def test_a_long_experiment_is_slowed_down_and_the_child_stays_connected(server):
    teach(server, "send", play="fair.lab")
    fox = Pupil(server, "fox")
    while len(fox.heard) < 2 * BURST:
        fox.tap("play:1000").wait()
    assert "play:10" in fox.targets
