"""A class on a system that allows few files or sockets, and devices that fall behind."""

import asyncio
import json
import secrets
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.cookiejar import CookieJar
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import HTTPCookieProcessor, build_opener

import pytest
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application
from websocket import ABNF

from fantan_edu.web.handlers.sockets import MAX_UNSENT, CloseCode, RateLimit, Socket
from fantan_edu.web.live import limits
from fantan_edu.web.live.sockets import ClassSocket, Sockets
from tests.support.live import Pupil, closing_code, dial, fetch, teach, tiles
from tests.support.servers import live_class

resource = pytest.importorskip("resource")

FILES = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, ({}, {}))"
WINDOWS_SELECT = """
import selectors
class Selector(selectors.DefaultSelector):
    def select(self, timeout=None):
        if len(self.get_map()) > 512:
            raise ValueError("too many file descriptors in select()")
        return super().select(timeout)
selectors.DefaultSelector = Selector
"""
# A stand-in answers pings only while it is reading, which a browser does all the time.
NO_PINGS = "\nimport fantan_edu.web.live.app as app; app._PING_SECONDS = 600"
NAMES = [f"Child {number}" for number in range(120)]


@pytest.fixture
def held():
    """Keeps connections open until the test ends, with room for all of them."""
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(before[0], 4096), before[1]))
    with ExitStack() as stack:
        yield lambda connection: stack.enter_context(closing(connection))
    resource.setrlimit(resource.RLIMIT_NOFILE, before)


def load_as_chromium_does(server, held):
    """Open six connections, fetch the page's files on three, and close none of them."""
    address = urlsplit(server.address)
    lines = [held(socket.create_connection((address.hostname, address.port), 60)) for _ in range(3)]
    for file in ("", "/static/whole_table.css", "/static/pupil.js"):
        lines.append(line := held(socket.create_connection((address.hostname, address.port), 60)))
        line.sendall(
            f"GET {address.path}{file} HTTP/1.1\r\nHost: {address.netloc}\r\n\r\n".encode()
        )
        assert line.recv(1_000_000).startswith(b"HTTP/1.1 200")


def join(server, name):
    pupil = Pupil(server)
    while not (hers := [id for id, item in pupil.items.items() if item.get("label") == name]):
        pupil.tap("more")
    return pupil.tap(*hers)


@pytest.mark.parametrize(
    "prelude", [FILES.format(256, 256), WINDOWS_SELECT], ids=["256 files", "512 sockets"]
)
def test_120_tablets_join_at_once_and_one_past_the_limit_is_refused(home, held, prelude):
    limit = limits.MAX_DEVICES

    def arrive(name):
        load_as_chromium_does(server, held)
        return join(server, name)

    def another_device():
        return dial(f"{server.address}/socket?device={secrets.token_hex(16)}")

    with live_class(home, prelude=prelude + NO_PINGS) as server, ThreadPoolExecutor(40) as tablets:
        assert f"Up to {limit} devices" in server.printed
        teach(server, "save-list", names="\n".join(NAMES))
        teach(server, "send", play="counting_up.hop")
        pupils = list(tablets.map(arrive, NAMES))
        spare = [another_device() for _ in range(limit - len(pupils))]
        for _ in range(5):
            load_as_chromium_does(server, held)
            kind, reason = another_device().recv_data()
            assert (kind, int.from_bytes(reason[:2])) == (ABNF.OPCODE_CLOSE, CloseCode.FULL)
        assert f"The limit is {limit} devices" in fetch(server.address)[1]

        # The class goes on, with its records, its teacher's page and its worker processes.
        assert all(tablets.map(lambda it: it.look().tap("!skip").hand, pupils))
        assert len(list(home.rglob("counting_up.hop-0.json"))) == len(tiles(server)) == len(NAMES)
        assert fetch(server.url("/teacher/print/a4/lesson-1.pdf"))[0] == 200
        spare[0].close()
        assert Pupil(server).scene["name"] == "welcome"


def test_the_system_is_asked_for_more_files_and_the_limit_follows_what_it_gives(home):
    for most, devices in ((4096, limits.MAX_DEVICES), (128, 32)):
        with live_class(home, prelude=FILES.format(128, most)) as server:
            assert f"Up to {devices} devices" in server.printed
    start = "from fantan_edu.commands.main import main; main(['class', '--address', '127.0.0.1'])"
    code = f"{FILES.format(64, 64)}\n{start}"
    refusal = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "only 64 files" in refusal.stderr
    assert "Traceback" not in refusal.stderr


def test_a_browser_that_has_joined_is_let_in_while_its_address_has_to_wait(server):
    hers = build_opener(HTTPCookieProcessor(CookieJar()))

    def status(address):
        try:
            with hers.open(address) as answer:
                return answer.status
        except HTTPError as refusal:
            with refusal:
                return refusal.code

    assert status(server.address) == 200
    for guess in range(limits.WRONG_GUESSES):
        fetch(f"{server.origin}/{guess}")
    files = ("", "/static/pupil.js", "/lessons/3.html")
    assert [status(server.address + file) for file in files] == [200] * 3
    assert [fetch(server.address + file)[0] for file in files] == [429] * 3
    teach(server, "change-code")
    assert status(f"{server.origin}/123") == 429, "or she could guess at the new code"


def test_a_device_that_falls_too_far_behind_is_made_to_rejoin():
    class Talker(Socket):
        def take(self, event):
            for number in range(int(event["text"])):
                self.send({"number": number})

    def listen(port):
        with closing(dial(f"http://127.0.0.1:{port}/")) as line:
            line.send(json.dumps({"type": "text", "text": str(MAX_UNSENT)}))
            assert [json.loads(line.recv())["number"] for _ in range(MAX_UNSENT)] == [
                *range(MAX_UNSENT)
            ]
            line.send(json.dumps({"type": "text", "text": str(MAX_UNSENT + 1)}))
            line.send("not an event")  # which closes it in any case, for another reason
            return closing_code(line)

    async def serve():
        (listener,) = bind_sockets(0, "127.0.0.1")
        server = HTTPServer(Application([("/", Talker)]))
        server.add_socket(listener)
        try:
            return await asyncio.to_thread(listen, listener.getsockname()[1])
        finally:
            server.stop()

    assert asyncio.run(serve()) == CloseCode.TOO_SLOW


def test_a_tap_is_answered_ahead_of_the_ticks_that_a_class_is_waiting_for():
    answered, settings = [], {"sockets": Sockets()}

    async def arrive(kind):
        line = ClassSocket.__new__(ClassSocket)
        line.application, line._rate = SimpleNamespace(settings=settings), RateLimit()
        line._sending, line.take = True, lambda event: answered.append(event["type"])
        for _ in range(2 * (kind == "tap")):
            await asyncio.sleep(0)
        await line.on_message(json.dumps({"type": kind}))

    async def lesson():
        await asyncio.gather(*map(arrive, ["tick"] * 10 + ["tap"]))

    asyncio.run(lesson())
    assert answered == ["tick", "tap", *["tick"] * 9]
