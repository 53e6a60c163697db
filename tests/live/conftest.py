import pytest

from tests.support.servers import live_class


@pytest.fixture
def server(home):
    with live_class(home) as running:
        yield running
