"""Opening and running a notebook in JupyterLab."""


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
