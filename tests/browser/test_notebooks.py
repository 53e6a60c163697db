"""Notebooks in JupyterLab: on a slow computer, run too early, and opened again."""

from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from tests.refresh_lessons import METADATA
from tests.support.driving import Driver
from tests.support.lab import menu, move_first_chart, one_cell_notebook, open_in_lab, run_in_lab
from tests.support.servers import wait_until

WAYS = "15_how_many_ways.ipynb"
# However fast this computer is, every widget misses the two seconds that anywidget allows it.
ALWAYS_LATE = """{
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (delay) => timeout(delay === 2000 ? 0 : delay);
}"""

IMPORTS = """from fantan_edu import *
from fantan_edu.widgets.fair import experiment
from fantan_edu.widgets.ways import question"""
WIDGETS = [
    'activity("ways.grid")',
    "play()",
    "import matplotlib.pyplot as plt\n"
    "def bars(n):\n    plt.bar(range(n), range(n))\n    plt.show()\n"
    "explore(bars, n=(3, 9))",
    'question("ace last")',
    "experiment()",
    "printables(6)",
    "progress_report()",
]
CARDS = ['Card(7, "H")', 'cards("7H 8H")', "Game.deal(seed=1)", "Game.deal(seed=1).view(0)"]
DRAWN = """() => [...document.querySelectorAll(".jp-OutputArea-output img")]
  .filter((image) => image.naturalWidth && image.clientWidth > 40).length"""


def test_run_all_brings_every_table_alive_on_a_slow_computer(server, new_page):
    page = new_page(console=False)  # anywidget logs each deadline that passes
    page.add_init_script(ALWAYS_LATE)
    open_in_lab(page, server.url(f"/fantan/notebook/{WAYS}"))
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    menu(page, "Run", "runmenu:run-all")
    source = (server.home / "lessons" / WAYS).read_text(encoding="utf-8")
    tables = sum(map(source.count, ('activity(\\"', 'journal(\\"', 'question(\\"')))
    assert tables >= 18
    page.locator(".ft-table[data-activity]").nth(tables - 1).wait_for(timeout=120_000)
    Driver(page, "ways.orders").tap("!language")
    page.locator(".ft-table[lang=es]").first.wait_for()
    Driver(page, "ways.orders").tap("!language")  # the next test has the same workspace


def test_run_all_before_there_is_a_kernel_says_so(server, new_page):
    page, held = new_page(console=False), []
    page.route(
        "**/api/sessions?*",
        lambda route: held.append(route) if route.request.method == "POST" else route.continue_(),
    )
    # A workspace of its own, or Run All could go to a tab that another test left open.
    page.goto(server.url("/lab/workspaces/early/tree/lessons/00_just_play.ipynb"))
    page.locator(".jp-CodeCell").first.wait_for()
    menu(page, "Run", "runmenu:run-all")
    page.get_by_text("is still initializing").wait_for()
    for route in held:
        route.abort()


def test_a_whole_lesson_runs_in_one_cell_with_its_prose_and_charts(server, new_page):
    page, source = new_page(console=False), 'from fantan_edu import *\nactivity("lesson.3")'
    run_in_lab(page, one_cell_notebook(server, "whole", source))
    page.locator(".ft-prose").get_by_text("Frog loves stairs").wait_for()
    Driver(page).tap("!whole")
    move_first_chart(page)


def shows_stills(page, widgets, pictures):
    page.get_by_text("To wake it up").nth(widgets - 1).wait_for()
    page.wait_for_function(f"({DRAWN})() === {pictures}")
    assert "Error" not in page.locator(".jp-Notebook:visible").inner_text()


def test_a_saved_notebook_opens_with_pictures_whether_or_not_it_is_trusted(server, new_page):
    mine, hers = server.home / "mine.ipynb", server.home / "hers.ipynb"
    cells = [new_code_cell(source) for source in (IMPORTS, *CARDS, *WIDGETS)]
    nbformat.write(new_notebook(cells=cells, metadata=METADATA), mine)
    page = new_page(console=False)
    run_in_lab(page, server.url("/lab/workspaces/run/tree/mine.ipynb"))
    page.frame_locator("iframe[title='Progress report']").get_by_text("Class: ").wait_for()
    assert page.get_by_alt_text("bars(n=3)").count() == 1
    assert page.get_by_text("To wake it up").count() == 0
    menu(page, "File", "docmanager:save")
    wait_until(lambda: "Progress report" in mine.read_text(encoding="utf-8"))
    assert "widget-view" not in mine.read_text(encoding="utf-8")
    # Any change made outside Jupyter takes its trust away.
    hers.write_bytes(mine.read_bytes().replace(b"import *", b"import *  # from a friend"))
    for path, trusted in ((mine, True), (hers, False)):
        stored = page.request.get(server.url(f"/api/contents/{path.name}")).json()["content"]
        assert stored["cells"][-1]["metadata"]["trusted"] is trusted
        page.goto(server.url(f"/lab/workspaces/{path.stem}/tree/{path.name}"))
        shows_stills(page, len(WIDGETS), len(WIDGETS) + len(CARDS))


@pytest.mark.parametrize("trusted", [True, False])
def test_a_copy_saved_by_the_release_opens_with_pictures_and_is_left_as_it_is(
    server, new_page, trusted
):
    saved = (Path(__file__).parents[1] / "samples" / "learner-notebook-run-v1.ipynb").read_bytes()
    if not trusted:
        saved = saved.replace(b"printables(3)", b"printables(3)  # from a friend")
    copy = server.home / f"old-{trusted}.ipynb"
    copy.write_bytes(saved)
    page = new_page(console=False)
    if trusted:
        assert page.request.post(server.url(f"/api/contents/{copy.name}/trust")).ok
    page.goto(server.url(f"/lab/workspaces/{copy.stem}/tree/{copy.name}"))
    shows_stills(page, widgets=2, pictures=3)
    assert copy.read_bytes() == saved
