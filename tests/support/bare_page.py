"""The real front end on a bare page, wired straight to a host with no Jupyter between."""

import json

from fantan_edu.widgets.bundle import STATIC, joined_module

_MOUNT = """
const table = mountTable(document.querySelector("main"), (event) =>
  window.toHost(event).then((scene) => table.show(JSON.parse(scene))));
"""


def show_host(page, host, framed=False):
    """It can fetch clips if the page has been opened at a host of `CLIPS`' folders."""
    page.expose_function("toHost", lambda event: json.dumps(host.receive(event)))
    main = f"<main{' data-ft-frame' * framed}></main>"
    page.set_content(f'<html lang="en"><title>Table</title><body style="margin:0">{main}')
    page.add_style_tag(path=STATIC / "table.css")
    page.add_script_tag(content=joined_module("table.js") + _MOUNT, type="module")
    page.wait_for_selector(".ft-table[data-revision]")
