"""A teacher and four pupils, in real browsers."""

import re

from playwright.sync_api import expect

from fantan_edu.records import classes
from fantan_edu.records.folder_store import FolderStore
from tests.support.attempts import Child
from tests.support.driving import Driver, next_taps
from tests.support.live import wrong_hop
from tests.support.needs import serious_findings
from tests.support.records import keep
from tests.support.servers import fantan, free_port, live_class

PICTURES = ("fox", "owl", "cat", "bee")
SIZES = ((1024, 690), (768, 1024), (390, 844), (844, 390))
IDS = "(buttons) => buttons.map((button) => button.dataset.id)"


def press(teacher, *names):
    for name in names:
        teacher.get_by_role("button", name=name, exact=True).click()


def take_turns(tables, turns=200):
    """Each child plays when her own screen says so."""
    passing = '[data-id="pass"][aria-disabled="false"]'
    while turns and "next" not in tables[0].seen["ids"]:
        for table in tables:
            if turns and table.root.locator(passing).count():
                table.tap(*next_taps(table.seen))
                turns -= 1


def laid(table):
    return sorted(id for id in table.seen["ids"] if id.startswith("laid:"))


def test_a_class_works_is_paused_and_finishes_a_game_across_a_drop_and_a_restart(new_page, home):
    port, options = free_port(), {"console": False, "guest": False, "reduced_motion": "reduce"}
    teacher = new_page(1366, 768, **options)
    with live_class(home, port) as server:
        teacher.goto(server.teacher)
        tables = []
        for picture, size in zip(PICTURES, SIZES, strict=True):
            (page := new_page(*size, has_touch=True, **options)).goto(server.address)
            tables.append(Driver(page, touch=True).tap(f"who:{picture}"))
        fox, owl, *_ = tables
        expect(teacher.locator("#status")).to_contain_text("4 here")

        press(teacher, "Send")
        teacher.get_by_label("Level").select_option("2")
        press(teacher, "Hop up")
        expect(owl.root).to_contain_text("Hop up to the flag")
        expect(owl.root).to_have_attribute("data-ticking", "false")
        for _ in range(3):
            if "probe:0" in owl.seen["ids"]:
                owl.tap("probe:0")
            card, place = wrong_hop(owl.root.locator("button").evaluate_all(IDS), owl.seen["hand"])
            if owl.item(card).get_attribute("aria-pressed") != "true":
                owl.tap(card)
            owl.tap(place)
        first = teacher.locator("#tiles > li").first
        expect(first).to_contain_text(re.compile("Owl.*Look.*Ask:", re.DOTALL))
        assert serious_findings(teacher) == []

        press(teacher, "Pause all")
        for table in tables:
            expect(table.root).to_contain_text("Hands off")
        press(teacher, "Carry on", "Seat at tables")
        teacher.get_by_label("Game").select_option("game.classic.seven")
        press(teacher, "Deal")
        for table in tables:
            expect(table.root).to_have_attribute("data-activity", "table")
        take_turns(tables, 6)

        hand = fox.root.locator(".ft-card").count()
        fox.page.context.set_offline(True)
        expect(fox.page.get_by_text("Finding the class")).to_be_visible()
        fox.page.context.set_offline(False)
        expect(fox.page.locator("#cover")).to_be_hidden()
        assert fox.root.locator(".ft-card").count() == hand
        owl.page.reload()
        expect(owl.page.locator("#cover")).to_be_hidden()
        take_turns(tables, 6)
        expect(teacher.locator("#status")).to_contain_text("4 here")
        before = laid(fox)
        server.process.kill()
        for table in tables:
            expect(table.page.locator("#cover")).to_be_visible()

    with live_class(home, port):
        for table in tables:
            expect(table.page.locator("#cover")).to_be_hidden()
            assert laid(table) == before
        take_turns(tables)
        for table in tables:
            expect(table.root).to_contain_text("win")
        expect(teacher.locator("#tiles").get_by_text("deal over")).to_have_count(4)
        teacher.get_by_role("link", name="Report").click()
        expect(teacher.locator("#report-body")).to_contain_text("Owl")


def test_a_teacher_goes_from_the_start_page_to_lesson_3_on_a_tablet(new_page, home, monkeypatch):
    monkeypatch.setenv("FANTAN_CLASS", f"--address 127.0.0.1 --port {free_port()}")
    with fantan(home) as jupyter:
        teacher, pupil = new_page(1366, 768), new_page(guest=False, console=False)
        teacher.goto(jupyter.address)
        expect(teacher.get_by_text("opens Fan Tan to the local network")).to_be_visible()
        teacher.get_by_role("link", name="Teach a lesson").click()
        teacher.get_by_role("link", name="Frog hops up").click()
        teacher.get_by_role("link", name="All of lesson 3").click()
        expect(teacher.locator("#tablets")).to_have_accessible_description(re.compile("network"))
        teacher.get_by_role("button", name="Tablets").click()
        pupil.goto("http://" + teacher.locator(".joining b").inner_text())
        fox = Driver(pupil).tap("who:fox")
        expect(fox.root.get_by_role("heading", name="Counting up")).to_be_visible()
        fox.tap("!onward:0", "!onward:1", "!start")
        assert fox.seen["hand"]

        teacher.goto(jupyter.address)
        press(teacher, "Start a live class")
        expect(teacher.locator("#tiles")).to_contain_text("Lesson 3, step 3 of 11: Hop up")
        press(teacher, "Seat at tables", "Deal")
        expect(fox.root).to_have_attribute("data-activity", "table")
        teacher.goto(jupyter.url("/fantan/guide/units/kindergarten/06_frog_hops_up.html"))
        teacher.get_by_role("button", name="Tablets").click()
        expect(teacher.locator("main")).to_contain_text("1 child is in the middle of a game")
        teacher.wait_for_load_state()
        press(teacher, "Yes, send it")
        expect(fox.root).to_have_attribute("data-activity", "counting_up.hop")
        teacher.wait_for_url("**/projector")
        teacher.get_by_role("link", name="Lessons and guide").click()
        teacher.goto(teacher.url.replace("guide/index.html", "play?play=mat&cards=7h+~8h"))
        mat = Driver(teacher, "mat").tap("more", "show_text")
        assert mat.item("text").input_value() == "7H ~8H"
        teacher.goto(jupyter.url("/fantan/lesson/00_today.ipynb") + "&play=lesson.3")
        expect(Driver(teacher).root).to_have_attribute("data-activity", "lesson.3")
        teacher.goto("about:blank")
    expect(pupil.locator("#cover")).to_be_visible()


def test_a_teacher_checks_a_list_and_then_renames_and_deletes_from_it(new_page, home):
    export = "Last name,First name\r\nMoss,Ivy\r\nPaz,José\r\nLee,Ana\r\nRuiz,Ana\r\n"
    teacher = new_page(1366, 768)
    with live_class(home) as server:
        teacher.goto(server.url("/teacher/list"))
        file = {"name": "class.csv", "mimeType": "text/csv", "buffer": export.encode("cp1252")}
        teacher.get_by_label("Or open a CSV file").set_input_files(file)
        expect(teacher.get_by_label("Name in row 4")).to_have_value("Ana L.")
        assert serious_findings(teacher) == []
        teacher.get_by_label("Take the names from").select_option("0")
        expect(teacher.get_by_label("Name in row 2")).to_have_value("Moss")
        teacher.get_by_label("Take the names from").select_option("1")
        expect(teacher.get_by_label("Name in row 2")).to_have_value("Ivy")
        teacher.get_by_label("Row 5 is a child").uncheck()
        expect(teacher.get_by_label("Name in row 4")).to_have_value("Ana")
        teacher.get_by_label("Name in row 2").fill("Ivvy")
        teacher.get_by_role("button", name="Save the list").click(delay=250)  # as slow as a person
        expect(teacher.locator("#names")).to_have_value("Ivvy\nJosé\nAna")
        teacher.wait_for_load_state()  # the text comes before the script that works the buttons

        teacher.locator("#names").fill("Ana\nIvy\nJosé")
        press(teacher, "Check the list")
        teacher.get_by_label("Who Ivy is").select_option(label="Was Ivvy, and keeps that work")
        expect(teacher.get_by_text("of whom 0 new")).to_be_visible()
        press(teacher, "Save the list")
        expect(teacher.locator(".roll")).to_have_text(re.compile(r"Ana\s+Ivy\s+José"))
        teacher.wait_for_load_state()

        press(teacher, "Ana")
        teacher.get_by_label("Name", exact=True).fill("Anita")
        assert serious_findings(teacher) == []
        press(teacher, "Rename")
        expect(teacher.locator("#message")).to_have_text("Ana is now called Anita.")
        press(teacher, "Anita", "Delete Anita…", "Delete Anita in My class")
        expect(teacher.locator("#message")).to_contain_text("Deleted the records of Anita")
        expect(teacher.locator("#names")).to_have_value("Ivy\nJosé")
        teacher.goto("about:blank")


def test_the_start_page_and_its_lesson_pages_are_of_the_class_in_the_room(
    new_page, home, monkeypatch
):
    monkeypatch.setenv("FANTAN_CLASS", f"--address 127.0.0.1 --port {free_port()}")
    classes.add_class(FolderStore(), "Wrens")
    for id, name in (("1", "Robin"), ("2", "Wren")):
        keep(FolderStore(), name, Child().problems(8, "counting_up.hop", 2).attempts, id)
    with fantan(home) as jupyter:
        teacher = new_page(1366, 768)
        teacher.goto(jupyter.address)
        press(teacher, "Change to Wrens")
        expect(teacher.get_by_text("Class: Wrens")).to_be_visible()
        assert serious_findings(teacher) == []
        teacher.goto(jupyter.url("/fantan/guide/plans/03_counting_up.html"))
        teacher.get_by_role("link", name="Where the class stands").click()
        expect(teacher.locator("#standing")).to_contain_text("Where the class stands: Wrens")
        expect(teacher.locator("#standing")).not_to_contain_text("Robin")
        teacher.goto(jupyter.address)
        press(teacher, "Start a live class")
        expect(teacher.get_by_role("heading", name="Wrens")).to_be_visible()
        assert (home / ".jupyter/class.log").exists()
        teacher.goto(jupyter.address)
        press(teacher, "Change to My class")
        expect(teacher.get_by_text("A live class is running")).to_be_visible()
