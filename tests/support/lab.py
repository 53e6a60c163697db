"""Opening and running a notebook in JupyterLab, and working a lesson's chart."""

import nbformat
from nbformat.v4 import new_code_cell, new_notebook

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def one_cell_notebook(server, name, source):
    """Write a notebook, and give the address that opens it with no other test's tabs."""
    notebook = new_notebook(cells=[new_code_cell(source)], metadata={"kernelspec": KERNEL})
    nbformat.write(notebook, server.home / f"{name}.ipynb")
    return server.url(f"/lab/workspaces/{name}/tree/{name}.ipynb")


def open_in_lab(page, address):
    """Open a notebook, and wait until it has a kernel to run in."""
    with page.expect_websocket(lambda socket: "/api/kernels/" in socket.url):
        page.goto(address)
    page.locator(".jp-Toolbar-kernelName", has_text="Python").wait_for()
    page.locator('.jp-Notebook-ExecutionIndicator[data-status="idle"]').wait_for()


def run_in_lab(page, address):
    open_in_lab(page, address)
    menu(page, "Run", "runmenu:run-all")


def menu(page, title, command):
    page.locator(".lm-MenuBar-itemLabel").get_by_text(title, exact=True).click()
    page.locator(f'.lm-Menu-item[data-command="{command}"]').click()


def move_first_chart(page):
    """On a page with all of lesson 3 on show, see its first chart drawn, and then drawn anew."""
    chart = page.locator(".ft-chart:visible").first
    picture = chart.locator(".ft-frames img")
    before = picture.get_attribute("src")
    assert before.startswith("data:image/")
    chart.locator('[data-by="1"]').first.click()
    page.wait_for_function(
        "([image, before]) => image.src !== before && image.naturalWidth",
        arg=[picture.element_handle(), before],
    )
