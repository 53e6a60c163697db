"""The system's own Firefox and WebKit, through WebDriver."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

from selenium import webdriver

from tests.support.driving import HURRY, SEEN
from tests.support.needs import missing
from tests.support.servers import wait_until

# Anything but loopback goes to a proxy that is not there, so Firefox calls nobody.
_NO_NETWORK = {
    "network.proxy.type": 1,
    **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
    **{f"network.proxy.{scheme}_port": 9 for scheme in ("http", "ssl")},
    "network.proxy.failover_direct": False,
}


class Table:
    def __init__(self, browser, address):
        self.browser = browser
        browser.get(address)
        wait_until(lambda: browser.find_elements("css selector", "[data-revision]"), 120)
        browser.execute_script(HURRY)

    @property
    def seen(self):
        return self.browser.execute_script(f"return ({SEEN})(document.querySelector('.ft-table'))")

    @property
    def caption(self):
        return self.browser.find_element("css selector", ".ft-caption").text

    def tap(self, *ids):
        for id in ids:
            time.sleep(0.4)  # for cards to stop sliding, and so that this is no double tap
            before = self.seen["revision"]
            self.browser.find_element("css selector", f'[data-id="{id}"]').click()
            wait_until(
                lambda old=before: (now := self.seen)["revision"] != old and not now["ticking"]
            )


@contextmanager
def firefox(address):
    path, driver = (
        shutil.which("firefox-esr") or shutil.which("firefox"),
        shutil.which("geckodriver"),
    )
    if not (path and driver):
        missing("Firefox and geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = path
    options.add_argument("-headless")
    for name, value in _NO_NETWORK.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield Table(browser, address)


@contextmanager
def webkit(address):
    driver = shutil.which("WebKitWebDriver")
    if not (driver and shutil.which("Xvfb")):
        missing("WebKitWebDriver and Xvfb (Debian: webkit2gtk-driver, xvfb)")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver, env={**os.environ, **display})
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield Table(browser, address)
        finally:
            screen.terminate()
