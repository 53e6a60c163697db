"""No page that a teacher would project names a child beside a verdict."""

import json
import re
from urllib.parse import urljoin

import pytest

from fantan_edu.class_lists.saving import ListEntry, save_list
from fantan_edu.course.catalogue import LESSONS, find_lesson
from fantan_edu.progress.page import Page
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.roster import Roster
from fantan_edu.report.opening import open_register
from fantan_edu.tutor.ladder import Slip
from fantan_edu.units.reading import periods_of
from fantan_edu.web.pages.guide import guide_pages
from fantan_edu.web.pages.teaching import period_path, slides_path
from fantan_edu.web.pages.venue import Venue
from tests.support.attempts import Child
from tests.support.live import Pupil, dial, fetch, teach, tiles
from tests.support.records import keep
from tests.support.servers import fantan, live_class

NAMES = re.compile("Anwen|Bertil")
VERDICTS = re.compile("needs help|secure|guessing|stuck|up next", re.IGNORECASE)
PERIOD = periods_of(find_lesson(3))[0]
PLAN = f"guide/{period_path(PERIOD)}"
GUIDE = (PLAN, "guide/index.html", "guide/plans/index.html", "guide/plans/03_counting_up.html")
GUIDE += (f"guide/{slides_path(PERIOD, 'es')}", "guide/units/kindergarten/index.html")


@pytest.fixture(autouse=True)
def class_with_verdicts():
    """Anwen is secure, and Bertil, who played last on this laptop, needs help."""
    secure = Child("Anwen").problems(8, "counting_up.hop", 2)
    slipping = Child("Bertil").problems(6, "counting_up.hidden", 2, [Slip.COUNTS_START] * 3)
    for child in (secure, slipping):
        keep(FolderStore(), child.name, child.attempts)
    Page(FolderStore()).choose("Bertil")


def page(server, path):
    status, text = fetch(server.url(path))
    assert status == 200, path
    return text


def follow(server, path, link):
    """The page that the link with this id leads to."""
    address = re.search(f'id="{link}" href="(.*?)"', page(server, path))[1]
    return page(server, urljoin(path, address))


def scenes(server, path, *taps):
    """What a socket sends: its first message, and the answer to each tap."""
    line = dial(server.url(path))
    try:
        line.send(json.dumps({"type": "hello"}))
        heard = [line.recv()]
        for id in taps:
            revision = json.loads(heard[-1])["revision"]
            line.send(json.dumps({"type": "tap", "id": id, "revision": revision}))
            heard.append(line.recv())
        return " ".join(heard)
    finally:
        line.shutdown()


def test_of_all_the_guides_pages_only_those_of_the_standing_name_a_child():
    pages = guide_pages(Venue(register=open_register))
    named = [
        name
        for name, make in pages.items()
        if name.endswith(".html") and NAMES.search(make().decode())
    ]
    assert named == [f"standing/{lesson.stem}.html" for lesson in LESSONS]


def test_the_laptops_pages_name_nobody_beside_a_verdict_until_she_asks(home):
    with fantan(home) as server:
        for path in ("", "play?play=lesson.3", *GUIDE):
            assert not NAMES.search(page(server, f"/fantan/{path}")), path
        assert 'class="mark ' not in page(server, "/fantan/")
        pictures = scenes(server, "/fantan/table?play=lesson.3", "!who")
        assert NAMES.search(pictures)
        assert not VERDICTS.search(pictures)

        progress = follow(server, "/fantan/", "show-progress")
        assert "Progress of Bertil" in progress
        assert 'class="mark mark-next"' in progress
        standing = follow(server, f"/fantan/{PLAN}", "show-standing")
        assert "<li>Bertil. " in standing
        assert "needs help" in standing


def test_the_live_classs_pages_name_nobody_beside_a_verdict_until_she_asks(home):
    save_list(Roster(FolderStore()), "1", [ListEntry("Anwen"), ListEntry("Bertil")], ())
    with live_class(home) as server:
        teach(server, "send", play="counting_up.hidden", level=2)
        bertil = Pupil(server)
        assert not VERDICTS.search(json.dumps(bertil.scene))
        bertil.tap(next(id for id in bertil.targets if bertil.items[id]["label"] == "Bertil"))
        assert "Bertil" in tiles(server)
        for path in ("projector", "play?play=lesson.3", *GUIDE):
            assert not NAMES.search(page(server, f"/teacher/{path}")), path
        assert not NAMES.search(json.dumps(tiles(server, names="no")))
        assert not NAMES.search(scenes(server, "/teacher/table?play=lesson.3", "!who"))
        teach(server, "project", play="counting_up.hop")
        assert not NAMES.search(scenes(server, "/teacher/poll"))

        assert "<li>Bertil. " in follow(server, f"/teacher/{PLAN}", "show-standing")
