"""The teacher's page asks before it interrupts, and a pupil asks before she takes a picture."""

from playwright.sync_api import expect

from tests.browser.test_live_class import press
from tests.support.driving import Driver
from tests.support.live import Pupil, teach
from tests.support.needs import serious_findings
from tests.support.servers import free_port, live_class

QUIETLY = {"console": False, "guest": False, "reduced_motion": "reduce"}


def test_a_picture_is_moved_a_game_is_brought_back_and_the_class_stops(new_page, home):
    port, teacher, other_tab = free_port(), new_page(1366, 768, **QUIETLY), new_page(**QUIETLY)
    with live_class(home, port) as server:
        teacher.goto(server.teacher)
        other_tab.goto(server.url("/teacher/list"))
        _, owl = Pupil(server, "fox"), Pupil(server, "owl")
        teach(server, "seat", play="game.classic.seven", seats=2)
        (page := new_page(has_touch=True, **QUIETLY)).goto(server.address)
        spare = Driver(page, touch=True).tap("who:owl", "yes")
        expect(teacher.locator("#tiles > li").first).to_contain_text("The tablet that shows 1")
        assert serious_findings(teacher) == serious_findings(page) == []
        press(teacher, "No, not Owl to tablet 1")
        expect(spare.root).to_contain_text("not for this screen")
        spare.tap("who:owl", "yes")
        press(teacher, "Yes, move Owl to tablet 2")
        expect(spare.root).to_have_attribute("data-activity", "table")
        assert owl.look().scene["name"] == "welcome"
        hand = spare.root.locator(".ft-card").evaluate_all(
            "(all) => all.map((it) => it.dataset.id)"
        )

        press(teacher, "Send", "Hop up")
        expect(teacher.get_by_role("alertdialog")).to_contain_text("2 children are in the middle")
        assert serious_findings(teacher) == []
        press(teacher, "No, leave things as they are", "The card mat", "Yes, send it")
        expect(spare.root).to_have_attribute("data-activity", "mat")
        press(teacher, "Bring back a game (1 put away)")
        expect(teacher.locator("#dialog")).to_contain_text("deal 1: Fox, Owl")
        press(teacher, "Bring back table 1")
        expect(spare.root.locator(".ft-card")).to_have_count(len(hand))
        assert {*hand} <= {*spare.seen["ids"]}

        teacher.goto(server.url("/teacher/guide/plans/03_counting_up.html"))
        teacher.get_by_role("button", name="Tablets").click()
        expect(teacher.locator("main")).to_contain_text("The game will be put away")
        teacher.wait_for_load_state()
        press(teacher, "Yes, send it")
        expect(teacher.locator("#status")).to_contain_text("Lesson 3")

        other_tab.locator("#names").fill("Half a list")
        teach(server, "save-list", names="Fox\nOwl", title="Robins")
        for tab in (teacher, other_tab):
            expect(tab.locator("h1")).to_have_text("Robins")
        expect(other_tab.get_by_label("The class's name", exact=True)).to_have_value("Robins")
        expect(other_tab.locator("#names")).to_have_value("Half a list")
        teacher.goto(server.url("/teacher/guide/standing/03_counting_up.html"))
        teach(server, "add-class", title="Wrens")
        expect(other_tab.locator("h1")).to_have_text("Wrens")
        expect(teacher.locator("main")).to_contain_text("Wrens")

        teacher.goto(server.teacher)
        press(teacher, "Stop the class", "Yes, stop")
        server.process.wait(30)
        for tab in (teacher, other_tab):
            expect(tab.get_by_role("heading", name="The class has stopped")).to_be_visible()
            expect(tab.locator("#lost")).to_be_hidden()
    with live_class(home, port):
        expect(teacher.get_by_role("button", name="Stop the class")).to_be_visible()
