import pytest

from tests.support.servers import live_class


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.slow)


@pytest.fixture
def server(home):
    with live_class(home) as running:
        yield running
