"""The class's experiment on a projector, in a real browser."""

from playwright.sync_api import expect

from tests.support.driving import Driver
from tests.support.live import Pupil
from tests.support.needs import serious_findings
from tests.support.pooling import guess, guess_changes
from tests.support.servers import live_class

# The words that leave the screen or run into each other.
UNREADABLE = """() => {
  const texts = [...document.querySelectorAll("#chart text, #controls h2, .setting")]
    .filter((text) => text.textContent.trim())
    .map((text) => [text.textContent, text.getBoundingClientRect()]);
  const meet = (a, b) => Math.min(a.right, b.right) > Math.max(a.left, b.left)
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 8;
  return texts.filter(([, box]) => box.left < 0 || box.right > innerWidth
    || box.bottom > innerHeight || box.height < 20
    || texts.some(([, other]) => other !== box && meet(box, other))).map(([words]) => words);
}"""


def test_a_teacher_asks_a_question_and_shows_the_guesses_the_results_and_the_answer(new_page, home):
    options = {"console": False, "guest": False, "reduced_motion": "reduce"}
    teacher, tablet = new_page(1280, 720, **options), new_page(1024, 690, **options)
    with live_class(home) as server:
        tablet.goto(server.address)
        fox = Driver(tablet).tap("who:fox")
        teacher.goto(server.teacher)
        teacher.get_by_role("link", name="Experiment").click()
        teacher.get_by_role("button", name="Hands with no seven").click()
        expect(fox.item("pad:5")).to_be_visible()
        guess(fox, 5).tap("deal:10")
        expect(teacher.locator("#chart")).to_contain_text("1 guess is in")

        teacher.get_by_role("button", name="Results").press("Enter")
        expect(teacher.locator("#chart")).to_contain_text("The class: 10 hands")
        teacher.evaluate("window.button = document.activeElement")
        fox.tap("deal:1000")
        expect(teacher.locator("#chart")).to_contain_text("The class: 1,010 hands")
        assert teacher.evaluate("button.id === 'show-results' && button.matches(':focus')")
        teacher.get_by_role("button", name="The answer").click()
        expect(teacher.locator("#chart")).to_contain_text("Worked out: 30.4%")
        assert teacher.evaluate(UNREADABLE) == []
        assert serious_findings(teacher) == []

        teacher.goto(server.url("/teacher/experiment?choose&lang=es"))
        teacher.get_by_role("button", name="Puntos por valor").click()
        for name in ("Ventaja", "La respuesta"):
            teacher.get_by_role("button", name=name).click()
            expect(teacher.get_by_role("button", name=name, pressed=True)).to_be_visible()
        guess_changes(Pupil(server, "owl"), "same", "same", "same").tap("play:100").wait()
        expect(teacher.locator("#chart")).to_contain_text("La clase: 100 partidas")
        assert teacher.evaluate(UNREADABLE) == []
