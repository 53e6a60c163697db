"""Opening and running a notebook in JupyterLab."""

from tests.support.servers import wait_until


def run_in_lab(page, address):
    page.goto(address)
    page.locator(".jp-Toolbar-kernelName", has_text="Python").wait_for()
    prompt = page.locator(".jp-CodeCell .jp-InputPrompt").first

    # JupyterLab silently drops Run All until its kernel is connected, and shows idle before then.
    def ran():
        menu(page, "Run", "runmenu:run-all")
        page.wait_for_timeout(1000)
        return prompt.inner_text().strip("[ ]:")

    wait_until(ran)


def menu(page, title, command):
    page.locator(".lm-MenuBar-itemLabel").get_by_text(title, exact=True).click()
    page.locator(f'.lm-Menu-item[data-command="{command}"]').click()
