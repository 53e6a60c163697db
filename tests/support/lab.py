"""Opening and running a notebook in JupyterLab."""


def run_in_lab(page, address):
    page.goto(address)
    page.locator('.jp-Notebook-ExecutionIndicator[data-status="idle"]').wait_for()
    menu(page, "Run", "runmenu:run-all")


def menu(page, title, command):
    page.locator(".lm-MenuBar-itemLabel").get_by_text(title, exact=True).click()
    page.locator(f'.lm-Menu-item[data-command="{command}"]').click()
