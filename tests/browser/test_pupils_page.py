"""A pupil's page in a live class shows whose it is, and leads nowhere else."""

from playwright.sync_api import expect

from fantan_edu.course.outline import outline
from tests.support.driving import Driver
from tests.support.live import teach
from tests.support.servers import live_class


def test_a_lesson_shows_her_picture_and_has_nothing_to_print(new_page, home):
    with live_class(home) as server:
        teach(server, "send", play="lesson.16")
        (page := new_page(390, 844, guest=False)).goto(server.address)
        Driver(page).tap("who:fox", "!whole")
        expect(page.locator(".ft-lesson section:visible")).to_have_count(len(outline("16").steps))
        expect(page.locator(".ft-player svg")).to_be_in_viewport()
        expect(page.locator(".ft-print").first).to_be_attached()
        ways_out = '.ft-print, a[href], [data-id="!grown_ups"], [data-id="!print_journal"]'
        expect(page.locator(f":is({ways_out}):visible")).to_have_count(0)
