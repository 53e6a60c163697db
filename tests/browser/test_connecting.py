"""A pupil's page: how it loads, finds its child again, and says why it cannot connect."""

import pytest
from playwright.sync_api import expect

from tests.support.driving import Driver
from tests.support.live import fetch, tiles
from tests.support.servers import live_class, wait_until


@pytest.fixture
def server(home):
    with live_class(home) as running:
        yield running


def test_it_loads_in_three_requests_and_reloads_while_a_neighbour_guesses(new_page, server):
    page, requests = new_page(guest=False), []
    page.on("request", lambda request: requests.append(request))
    page.goto(server.address)
    fox = Driver(page).tap("who:fox")
    kinds = [it.resource_type for it in requests if "/voice/" not in it.url]
    assert sorted(kinds) == ["document", "script", "stylesheet"]
    for guess in range(12):
        fetch(f"{server.origin}/{guess}")
    page.reload()
    expect(fox.root).to_have_attribute("data-activity", "today")


def test_a_new_tab_is_hers_if_her_tab_was_closed_and_another_device_if_it_is_open(new_page, server):
    first = new_page(guest=False)
    first.goto(server.address)
    fox = Driver(first).tap("who:fox")
    (second := first.context.new_page()).goto(server.address)
    Driver(second, "welcome")
    assert fox.tap(fox.root.locator("button.ft-item").first.get_attribute("data-id"))
    expect(fox.root).to_have_attribute("data-activity", "today")
    first.goto("about:blank")
    (third := first.context.new_page()).goto(server.address)
    expect(Driver(third).root).to_have_attribute("data-activity", "today")
    third.goto("about:blank")
    wait_until(lambda: "Away" in tiles(server)["Fox"])
    expect(Driver(second).tap("who:fox", "yes").root).to_have_attribute("data-activity", "today")
    for page in (second, third):
        page.close()


@pytest.mark.parametrize("block", [lambda it: it.close(), lambda it: None], ids=["cut", "silent"])
def test_a_blocked_socket_is_named_within_ten_seconds(new_page, server, block):
    page = new_page(guest=False, console=False)
    page.clock.install()
    page.route_web_socket("**/socket*", block)
    page.goto(server.address)
    expect(page.get_by_text("Finding the class")).to_be_visible()
    page.clock.pause_at(page.evaluate("performance.timeOrigin + 9000") / 1000)
    expect(page.get_by_text("ask IT to allow WebSockets")).to_be_visible()
    expect(page.get_by_text("Finding the class")).to_be_hidden()
