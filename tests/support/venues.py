"""The three places where a child plays with no notebook: a laptop, a live class and the site."""

from collections.abc import Callable
from contextlib import contextmanager
from typing import NamedTuple

from fantan_edu.course.outline import outline
from fantan_edu.records.store import MemoryStore
from tests.support.built_site import copy_site, saved_records
from tests.support.driving import Driver
from tests.support.live import teach, tiles
from tests.support.records import files_under
from tests.support.servers import fantan, live_class
from tests.support.site_host import hosting


class Venue(NamedTuple):
    open: Callable  # takes what to play, such as "lesson.3"
    records: Callable  # gives a copy of all that is saved
    check_the_end: Callable = lambda number: None


def copy_of(home):
    files = files_under(home)
    return MemoryStore(
        {key: files[key].decode() for key in files if key.startswith(("classes/", "device/"))}
    )


def from_the_front_page(page, address, play):
    page.goto(address)
    page.locator(f'a[href$="play={play}"]').tap()


@contextmanager
def laptop(page, folder):
    def no_kernel(number):
        assert server.kernels() == []

    with fantan(folder) as server:
        yield Venue(
            lambda play: from_the_front_page(page, server.address, play),
            lambda: copy_of(folder),
            no_kernel,
        )


@contextmanager
def live(page, folder, join=True):
    def teacher_sees_it(number):
        steps = len(outline(number).steps) - 1
        assert f"Lesson {number}, at the end: {steps} of {steps} steps done" in tiles(server)["Fox"]

    with live_class(folder) as server:
        page.goto(server.address)
        if join:
            Driver(page, touch=True).tap("who:fox")
        yield Venue(
            lambda play: teach(server, "send", play=play),
            lambda: copy_of(folder),
            teacher_sees_it,
        )


@contextmanager
def site(page, folder):
    copy_site(folder)
    with hosting(folder) as address:
        yield Venue(
            lambda play: from_the_front_page(page, address, play),
            lambda: MemoryStore(saved_records(page)),
        )
