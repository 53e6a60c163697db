import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import find_chromium, launch
from tests.support.driving import AS_GUEST, HURRY
from tests.support.needs import missing
from tests.support.servers import fantan

expect.set_options(timeout=40_000)


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.browser)


# Not for the whole run: Playwright's event loop would be in the way of other tests'.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="module")
def chromium(playwright):
    if not find_chromium(playwright):
        missing("Chromium on PATH, or `playwright install chromium`")
    with launch(playwright) as browser:
        yield browser


@pytest.fixture(scope="module")
def server(chromium, tmp_path_factory):
    with fantan(tmp_path_factory.mktemp("workspace")) as running:
        yield running


@pytest.fixture
def new_page(chromium):
    """Opens pages, and fails the test if one logs an error or asks another host for anything."""
    contexts, trouble = [], []

    def only_loopback(request):
        if request.url.startswith("http") and not request.url.startswith("http://127.0.0.1:"):
            trouble.append(f"asked for {request.url}")

    def open_page(width=1024, height=690, hurry=True, console=True, guest=True, **options):
        context = chromium.new_context(viewport={"width": width, "height": height}, **options)
        contexts.append(context)
        context.set_default_timeout(60_000)
        context.on("request", only_loopback)
        if console:
            context.on("weberror", lambda error: trouble.append(str(error.error)))
            context.on("console", lambda said: said.type == "error" and trouble.append(said.text))
        if guest:
            context.add_init_script(AS_GUEST)
        if hurry:
            context.add_init_script(HURRY)
        return context.new_page()

    yield open_page
    found = list(trouble)
    for context in contexts:
        context.close()
    assert not found
