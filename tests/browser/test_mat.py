"""The card mat under a real finger and a real keyboard."""

from fantan_edu.progress.page import Page
from fantan_edu.records.store import MemoryStore
from fantan_edu.stage.host import Host
from fantan_edu.table.mat.mat import Mat
from tests.support.bare_page import show_host
from tests.support.driving import Driver
from tests.support.needs import serious_findings


def open_mat(page, cards):
    show_host(page, Host(mat := Mat(cards), Page(MemoryStore())))
    return mat, Driver(page)


def test_a_finger_drags_a_card_and_it_comes_to_rest_in_its_place(new_page):
    page = new_page(360, 640, has_touch=True)
    mat, table = open_mat(page, "7H 8H")
    touch = page.context.new_cdp_session(page)

    def drag(id, x, y):
        for kind, points in (("Start", [table.centre(id)]), ("Move", [(x, y)]), ("End", [])):
            fingers = [{"x": across, "y": down} for across, down in points]
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    x, y = table.centre("place:1:1")
    for _ in range(2):  # the second time, it is dropped where it already lies
        table.answered(lambda: drag("card:0", x + 15, y + 20))
        assert str(mat.arrangement) == "8H / 7H"
        assert [round(a - b) for a, b in zip(table.centre("card:0"), (x, y), strict=True)] == [0, 0]


def test_the_keyboard_moves_a_card_and_the_focus_follows_it(new_page):
    page = new_page()
    mat, table = open_mat(page, "(7H ^8H) 9H")
    table.item("card:2").focus()
    table.answered(lambda: page.keyboard.press("Enter"))
    for step in ("ArrowRight", "ArrowDown"):
        page.keyboard.press(step)
        table.answered(lambda: page.keyboard.press("Enter"))
        table.centre("card:2")  # lets it finish sliding
    assert str(mat.arrangement) == "(7H ^8H) / . . . 9H"
    assert page.evaluate("document.activeElement.dataset.id") == "card:2"
    assert not serious_findings(page)


def test_the_printout_has_the_picture_and_names_no_hidden_card(new_page):
    page = new_page()
    _, table = open_mat(page, "7H ~8H")
    assert table.tap("more", "show_text").item("text").input_value() == "7H ~8H"
    table.tap("print")
    printout = page.frame_locator("#ft-printout")
    assert "face-down" in printout.locator("body > svg").get_attribute("aria-label")
    assert "8H" not in printout.locator("body").text_content()
