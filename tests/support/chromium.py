"""Finding and starting Chromium."""

import os
import shutil
from pathlib import Path

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def find_chromium(playwright):
    """The Chromium that CHROMIUM names, or one on PATH, or Playwright's own, or None."""
    usual = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    for name in [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else usual:
        if path := shutil.which(name):
            return path
    bundled = playwright.chromium.executable_path
    return bundled if Path(bundled).exists() else None


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=QUIET)
