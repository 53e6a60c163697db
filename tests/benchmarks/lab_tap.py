"""From tap to repaint in JupyterLab: `python -m tests.benchmarks.lab_tap`."""

import tempfile
from pathlib import Path
from statistics import median

import nbformat
from playwright.sync_api import sync_playwright

from tests.benchmarks.tap_timing import SHORT_PAUSES, play_slowly, times, watch
from tests.refresh_lessons import METADATA
from tests.support.chromium import launch
from tests.support.driving import Driver
from tests.support.lab import run_in_lab
from tests.support.servers import fantan

EMPTY = '''import anywidget, traitlets
class Empty(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
      const button = Object.assign(document.createElement("button"), { id: "empty" });
      button.textContent = "0";
      button.onclick = () => model.send({});
      model.on("change:count", () => {
        button.textContent = button.dataset.revision = model.get("count");
      });
      el.append(button);
    } }"""
    count = traitlets.Int().tag(sync=True)
empty = Empty()
empty.on_msg(lambda *_: setattr(empty, "count", empty.count + 1))
empty'''
TABLE = "from fantan_edu import play\nplay(seed=1)"


def measure(page, address):
    page.add_init_script(SHORT_PAUSES)
    run_in_lab(page, address)
    table, empty = Driver(page), page.locator("#empty")
    watch(table.root)
    watch(empty)

    def tap_empty():
        page.wait_for_timeout(450)
        empty.click()

    play_slowly(table, 60, tap_empty)
    return median(times(table.root)), median(times(empty))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        cells = [nbformat.v4.new_code_cell(source) for source in (EMPTY, TABLE)]
        nbformat.write(
            nbformat.v4.new_notebook(cells=cells, metadata=METADATA), f"{home}/taps.ipynb"
        )
        with fantan(Path(home)) as server:
            page = launch(playwright).new_page(viewport={"width": 1024, "height": 900})
            ours, bare = measure(page, server.url("/lab/tree/taps.ipynb"))
    print(f"table {ours:.0f} ms, empty anywidget {bare:.0f} ms: {ours / bare:.2f}× (target: 1.5)")
