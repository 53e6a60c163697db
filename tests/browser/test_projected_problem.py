"""One problem on the projector, in real browsers."""

from playwright.sync_api import expect

from tests.support.driving import Driver
from tests.support.live import teach, wrong_hop
from tests.support.servers import live_class

IDS = "(buttons) => buttons.map((button) => button.dataset.id)"


def test_the_projector_counts_the_answers_pauses_and_pictures_them(new_page, home):
    projector, pupil = new_page(1366, 768), new_page(guest=False, console=False)
    with live_class(home) as server:
        projector.goto(server.url("/teacher/projector"))
        pupil.goto(server.address)
        fox = Driver(pupil).tap("who:fox")
        assert teach(server, "project", play="counting_up.hop", level=2) is None
        expect(fox.root).to_have_attribute("data-activity", "answering")
        answers = Driver(projector, "poll").item("answers")
        expect(answers).to_have_accessible_name("Answers: 0/1")
        fox.tap(*wrong_hop(fox.root.locator("button").evaluate_all(IDS), fox.seen["hand"]))
        expect(answers).to_have_accessible_name("Answers: 1/1")
        expect(projector.locator(".ft-bottom .ft-icon-only:visible")).to_have_count(0)
        projector.get_by_role("button", name="Pause all").last.click()
        expect(fox.root).to_have_attribute("data-activity", "paused")
        projector.get_by_role("button", name="Carry on").last.click()
        expect(fox.root).to_have_attribute("data-activity", "answering")
        answers.click()
        expect(projector.get_by_role("img", name="1 answer: the")).to_be_visible()
        expect(projector.get_by_role("img", name="Right", exact=True)).to_have_count(0)
        projector.get_by_role("button", name="Which is right?").click()
        expect(projector.get_by_role("img", name="0 answers: the")).to_be_visible()
        expect(projector.get_by_role("img", name="Right", exact=True)).to_have_count(1)
        projector.goto("about:blank")
