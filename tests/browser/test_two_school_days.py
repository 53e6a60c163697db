"""A teacher and four tablets go through two classes on two days. Bee presses everything."""

import json
import re
from collections import Counter

from playwright.sync_api import expect

from tests.browser.test_live_class import PICTURES, SIZES, laid, press, take_turns
from tests.support.driving import Driver
from tests.support.live import wrong_hop
from tests.support.pooling import guess
from tests.support.servers import free_port, live_class

QUIETLY = {"console": False, "guest": False, "reduced_motion": "reduce"}
YESTERDAY = """
import datetime, time
from fantan_edu.progress.page import Page
real_time = time.time
time.time = lambda: real_time() - 24 * 3600
Page.now = lambda page: datetime.datetime.fromtimestamp(time.time(), datetime.UTC)
"""
BUTTONS = """(root) => [...root.querySelectorAll('button[data-id]:not([aria-disabled="true"])')]
  .map((button) => button.dataset.id).filter((id) => id !== "!repeat")"""
NAMES = [picture.title() for picture in PICTURES]


def overhear(page):
    """The list of every message that a page's sockets bring it."""
    heard = []
    page.on("websocket", lambda it: it.on("framereceived", lambda text: heard.append(text)))
    return heard


def hand(tablet):
    """The cards that she holds, whether or not it is her turn."""
    ids = tablet.root.locator(".ft-card").evaluate_all("(all) => all.map((it) => it.dataset.id)")
    return {id for id in ids if re.fullmatch(r"\w{1,2}[CDHS]", id)}


def press_everything(tablet, presses):
    """Press whichever button she has pressed least, and give the ids of those that she pressed."""
    pressed = Counter()
    for _ in range(presses):
        id = min(tablet.root.evaluate(BUTTONS), key=lambda id: (pressed[id], id != "yes"))
        pressed[id] += 1
        tablet.answered(lambda id=id: tablet.item(id).first.press("Enter"))
    return set(pressed)


def go_back_to(tablet, picture):
    """A reload would keep whatever she has opened, so she backs out of it."""
    while f"who:{picture}" not in (ids := tablet.seen["ids"]):
        tablet.tap(next(id for id in ("back", "no", "!who") if id in ids))
    tablet.tap(f"who:{picture}")


def join(tablets):
    for picture, tablet in zip(PICTURES, tablets, strict=True):
        expect(tablet.page.locator("#cover")).to_be_hidden()
        expect(tablet.root).to_have_attribute("data-activity", "welcome")
        tablet.tap(f"who:{picture}")


def all_show(tablets, activity):
    for tablet in tablets:
        expect(tablet.page.locator("#cover")).to_be_hidden()
        expect(tablet.root).to_have_attribute("data-activity", activity)


def game_at(tablets):
    all_show(tablets, "table")
    for tablet in tablets:  # a tap's answer comes after every move that was made before it
        tablet.tap("scores", "scores")
    return [(hand(tablet), laid(tablet)) for tablet in tablets]


def go(teacher, link):
    with teacher.expect_navigation():
        teacher.get_by_role("link", name=link, exact=True).click()


def save_the_list(teacher, title):
    teacher.get_by_label("The class's name", exact=True).fill(title)
    teacher.locator("#names").fill("\n".join(NAMES))
    with teacher.expect_navigation():
        press(teacher, "Check the list", "Save the list")
    go(teacher, "Class")


def deal(teacher, tablets):
    press(teacher, "Seat at tables")
    teacher.get_by_label("Game").select_option("game.classic.seven")
    press(teacher, "Deal")
    all_show(tablets, "table")
    take_turns(tablets, 5)


def bring_back(teacher, tablets):
    join(tablets)
    expect(teacher.locator("#status")).to_contain_text("4 of 4 here")
    press(teacher, "Bring back a game (1 put away)", "Bring back table 1", "Yes, bring it back")
    return game_at(tablets)


def test_two_classes_on_two_days(new_page, home, capfd):
    port = free_port()
    teacher, projector = new_page(1366, 768, **QUIETLY), new_page(1280, 720, **QUIETLY)
    pages = [new_page(*size, has_touch=True, **QUIETLY) for size in SIZES]
    bee_heard, projected = overhear(pages[-1]), overhear(projector)

    with live_class(home, port, YESTERDAY) as server:
        teacher.goto(server.url("/teacher/list"))
        save_the_list(teacher, "Robins")
        projector.goto(server.url("/teacher/projector"))
        for page in pages:
            page.goto(server.address)
        *others, bee = tablets = [Driver(page, touch=True) for page in pages]
        join(tablets)
        deal(teacher, tablets)

        # She asks for every other picture, and sees no hand but her own.
        before = game_at(tablets)
        assert all(cards for cards, _ in before)
        pressed = press_everything(bee, 45)
        assert {"!who", "scores", "yes"} <= pressed
        go_back_to(bee, "bee")
        all_show(tablets, "table")
        go_back_to(bee, "fox")
        bee.tap("yes")
        press(teacher, re.compile("No, not Fox"))
        expect(bee.item("who:bee")).to_be_visible()
        robins = game_at([*others, bee.tap("who:bee")])
        assert [cards for cards, _ in robins[:3]] == [cards for cards, _ in before[:3]]
        scenes = [json.loads(text) for text in bee_heard]
        shown = {it["id"] for scene in scenes for it in scene.get("items", ()) if type(it) is dict}
        assert before[-1][0] <= shown
        assert shown.isdisjoint(card for cards, _ in robins[:3] for card in cards)
        assert len({scene.get("writer") for scene in scenes} - {"", None}) == 1

        # A projected problem hides the game, and outlasts a crash.
        press(teacher, "Project a problem")
        teacher.get_by_label("Level").select_option("2")
        press(teacher, "Hop up")
        all_show(tablets, "answering")
        bee.tap(*wrong_hop(bee.root.evaluate(BUTTONS), bee.seen["hand"]))
        answers = Driver(projector, "poll").item("answers")
        expect(answers).to_have_accessible_name("Answers: 1/4")
        server.process.kill()
        expect(bee.page.locator("#cover")).to_be_visible()

    with live_class(home, port, YESTERDAY) as server:
        all_show(tablets, "answering")
        expect(answers).to_have_accessible_name("Answers: 1/4")
        teacher.goto(server.teacher)
        press(teacher, "Stop projecting", "Yes, stop projecting", "Send", "Hop up")
        expect(teacher.get_by_role("alertdialog")).to_contain_text("4 children are in the middle")
        press(teacher, "No, leave things as they are", "Close")
        assert game_at(tablets) == robins

        # The second class picks up the same tablets, and the same pictures.
        go(teacher, "Class list")
        teacher.get_by_label("Another class's name").fill("Wrens")
        with teacher.expect_navigation():
            press(teacher, "Add a class", "Yes, add it")
        save_the_list(teacher, "Wrens")
        expect(projector.locator("h1")).to_have_text("Wrens")
        join(tablets)
        go(teacher, "Experiment")
        teacher.get_by_role("button", name="Hands with no seven").click()
        for tablet in others:
            expect(tablet.item("pad:5")).to_be_visible()
            guess(tablet, 5).tap("deal:10")
        press(teacher, "Results")
        expect(teacher.locator("#chart")).to_contain_text("The class: 30 hands")
        assert not re.search("|".join(NAMES), teacher.locator("body").inner_text())
        press_everything(bee, 18)
        go_back_to(bee, "bee")
        teacher.goto(server.teacher)
        deal(teacher, tablets)
        wrens = game_at(tablets)
        press(teacher, "Stop the class", "Yes, stop")
        expect(teacher.get_by_role("heading", name="The class has stopped")).to_be_visible()

    with live_class(home, port):
        expect(teacher.locator("#tiles").get_by_text("Not here")).to_have_count(4)
        expect(teacher.locator("#tiles .visit")).to_have_count(0)
        assert bring_back(teacher, tablets) == wrens != robins
        go(teacher, "Class list")
        with teacher.expect_navigation():
            press(teacher, "Robins", "Yes, change class")
        assert bring_back(teacher, tablets) == robins
        take_turns(tablets, 4)
        assert game_at(tablets) != robins

    assert projected
    assert not re.search(rf"\b({'|'.join(NAMES)})\b", "".join(projected))
    assert "Traceback" not in capfd.readouterr().err
