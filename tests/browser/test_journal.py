"""Her journal in a browser: in JupyterLab, on the lesson's page, on paper and in the report."""

from playwright.sync_api import expect

from tests.support.driving import Driver
from tests.support.lab import menu, run_in_lab
from tests.support.live import teach
from tests.support.needs import serious_findings
from tests.support.servers import fantan, free_port, live_class, wait_until

GUESS = "About 1000? <b>Lots</b> & lots 🂡\ndd, ¿o más?"
GUESS_BOX = "My guess for the orders of a whole suit"
NO_PRINTER = "window.print = () => {};"


def open_lesson(server, page, number):
    page.goto(f"{server.url('/fantan/play')}&play=lesson.{number}")
    page.locator(".ft-lesson").wait_for()
    return Driver(page)


def wait_until_kept(page):
    expect(page.locator(".ft-saving", has_text="Saving")).to_have_count(0)


def printed(page):
    return page.frame_locator("#ft-printout").locator("body")


def test_what_she_writes_in_jupyterlab_is_on_the_lessons_page_after_a_restart(tmp_path, new_page):
    with fantan(tmp_path) as server:
        page = new_page(guest=False, console=False)
        run_in_lab(page, server.url("/fantan/notebook/15_how_many_ways.ipynb"))
        cells = page.locator(".jp-Cell").count()
        guess, later = (page.locator(f'[data-box="ways.{it}"]') for it in ("guess", "how_near"))
        guess.get_by_role("button", name="Pick your picture").click()
        page.locator('[data-id="who:fox"]').click()
        expect(guess.get_by_role("textbox")).to_be_focused()
        page.keyboard.type(GUESS)
        expect(later.locator(".ft-earlier")).to_have_text(GUESS)
        assert page.locator(".jp-Cell").count() == cells
        question = page.locator('[data-box="ways.ace_last"]')
        for typed, verdict in (("460", "not it yet"), ("half of 924", "✓ Yes")):
            question.get_by_role("textbox").fill(typed)
            expect(question.locator(".ft-verdict")).to_be_hidden()
            page.keyboard.press("Enter")
            expect(question.locator(".ft-verdict")).to_contain_text(verdict)
        menu(page, "Kernel", "kernelmenu:restart")
        page.locator(".jp-Dialog .jp-mod-accept").click()
        page.locator('.jp-Notebook-ExecutionIndicator[data-status="idle"]').wait_for()
        later.get_by_role("textbox").fill("Typed with no kernel")
        menu(page, "Run", "runmenu:run-all")
        wait_until(lambda: "no kernel" in next(tmp_path.rglob("journal.jsonl")).read_text())
        page.close()

    with fantan(tmp_path) as server:
        page = new_page(guest=False)
        page.add_init_script(NO_PRINTER)
        table = open_lesson(server, page, 15).go_to("path_of_a_fan")
        expect(page.get_by_role("textbox", name=GUESS_BOX)).to_have_value(GUESS)
        assert serious_findings(page) == []
        table.go_to("every_path")
        table.answered(page.get_by_role("button", name="Show every path").click)
        expect(page.locator(".ft-earlier:visible")).to_have_text(GUESS)
        table.go_to("ace_last")
        expect(page.get_by_role("textbox")).to_have_value("half of 924")
        expect(page.locator(".ft-verdict:visible")).to_contain_text("✓ Yes")
        table.go_to("any_lead")
        table.answered(page.get_by_text("Show the solution").locator("visible=true").click)
        page.get_by_role("textbox").fill("4096")
        table.answered(lambda: page.keyboard.press("Enter"))
        page.get_by_role("button", name="Print", exact=True).click()
        for words in (GUESS.splitlines()[0], "460 (not yet)", "half of 924 (✓ right)", "Fox"):
            expect(printed(page)).to_contain_text(words)
        expect(printed(page)).to_contain_text("4096 (✓ right, after looking at the solution)")
        expect(printed(page)).to_contain_text("2. Why must the card at the end of the trail fit?")
        page.goto(server.url("/fantan/report"))
        expect(page.locator('[data-journal="ways.guess"]')).to_contain_text("<b>Lots</b> & lots")


def test_words_typed_just_before_a_reload_or_in_another_tab_are_there(server, new_page):
    page = new_page(guest=False)
    table = open_lesson(server, page, 15).tap("!who", "who:owl").go_to("path_of_a_fan")
    other = page.context.new_page()
    open_lesson(server, other, 15)
    page.get_by_role("textbox").press_sequentially("a million")
    page.reload()
    expect(page.get_by_role("textbox")).to_have_value("a million")
    other.evaluate("dispatchEvent(new Event('focus'))")
    expect(other.get_by_role("textbox")).to_have_value("a million")

    page.get_by_role("textbox").fill("")
    page.keyboard.insert_text("x" * 1200)
    expect(page.get_by_text("This box is full")).to_be_visible()
    table.tap("!who", "who:cat").go_to("path_of_a_fan")
    expect(page.get_by_role("textbox")).to_have_value("")
    table.tap("!who", "who:owl")
    expect(page.get_by_role("textbox")).to_have_value("x" * 1000)


def test_words_typed_while_a_live_class_is_down_are_kept_when_it_is_back(tmp_path, new_page):
    port, page = free_port(), new_page(guest=False, console=False)
    with live_class(tmp_path, port) as server:
        page.goto(server.address)
        page.locator('[data-id="who:fox"]').click()
        teach(server, "send", play="lesson.15")
        page.locator(".ft-lesson").wait_for()
        Driver(page).go_to("path_of_a_fan")
        page.get_by_role("textbox").click()
    page.keyboard.type("nine hundred")
    with live_class(tmp_path, port):
        wait_until_kept(page)
        page.reload()
        expect(page.get_by_role("textbox")).to_have_value("nine hundred")


def test_the_pages_rule_cards_begin_with_the_rule_that_she_tested(server, new_page):
    page = new_page(guest=False)
    table = open_lesson(server, page, 16).tap("!who", "who:frog").go_to("invent_workshop")
    table.tap("!start", "rule:passes", "!on", "turns:more", "stuck:more", "lead:less", "!on")
    table.tap("play:100", "!previous").go_to("rule_cards")
    page.get_by_text("Print a rule card").locator("visible=true").click()
    first = page.locator("[data-printout]:visible").first
    expect(first).to_contain_text("three passes", ignore_case=True)
