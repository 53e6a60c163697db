"""The code, the token, and the limits."""

import asyncio
import json
import secrets
import socket
from http.cookies import SimpleCookie
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import pytest
import websocket
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from fantan_edu.records.store import MemoryStore
from fantan_edu.web.handlers.sockets import BURST, MAX_UNSENT, CloseCode, Socket
from fantan_edu.web.live import limits
from fantan_edu.web.live.app import class_application
from fantan_edu.web.live.limits import WrongCodes
from fantan_edu.web.live.records import OwnRecords
from fantan_edu.web.live.school import School
from tests.support.live import (
    HOP,
    Pupil,
    ask_report,
    closing_code,
    dial,
    fetch,
    teach,
    tiles,
    wrong_hop,
)
from tests.support.servers import live_class

HERS = ["", "list", "cards", "projector", "report", "report.csv", "guide/index.html"]
HERS += ["dialog/delete", "static/teacher.js", "play?play=mat", "print/a4/lesson-1.pdf"]


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with live_class(tmp_path_factory.mktemp("class")) as running:
        yield running


def refused(address, **options):
    with pytest.raises(websocket.WebSocketBadStatusException) as refusal:
        dial(address, **options)
    return refusal.value.status_code


def socket_of(address):
    return f"{address}/socket?device={secrets.token_hex(16)}"


def test_nothing_is_served_without_the_code_and_wrong_guesses_are_slowed(server):
    fox = Pupil(server, "fox")
    assert [fetch(f"{server.origin}/{path}")[0] for path in ("", "1", "1/static/table.js")] == [
        403
    ] * 3
    assert refused(socket_of(f"{server.origin}/1")) == 403
    statuses = [fetch(f"{server.origin}/{guess}")[0] for guess in range(2, 14)]
    assert statuses == [403] * 9 + [429] * 3
    assert fetch(server.address)[0] == 429, "or a guesser would know when she was right"
    assert fox.join(server).scene["name"] == "today"


def test_a_guesser_may_try_again_after_a_minute():
    now = [0]
    guesses = WrongCodes(lambda: now[0])
    for guess in range(limits.WRONG_GUESSES):
        guesses.note_wrong("hers", str(guess))
    assert (guesses.must_wait("hers"), guesses.must_wait("another")) == (True, False)
    now[0] += limits.GUESS_SECONDS + 1
    assert not guesses.must_wait("hers")


def test_only_the_teachers_report_takes_a_large_request(shared):
    def status(address):
        """The first answer to a request that has only said how long it will be."""
        parts = urlsplit(address)
        with socket.create_connection((parts.hostname, parts.port), timeout=30) as line:
            line.sendall(
                f"POST {parts.path}?{parts.query} HTTP/1.1\r\nHost: {parts.netloc}\r\n"
                f"Content-Length: {limits.MAX_REQUEST_BYTES + 1}\r\n\r\n".encode()
            )
            return int(line.recv(100).split()[1])

    assert status(shared.address) == status(shared.url("/teacher/send")) == 400
    assert status(f"{shared.origin}/teacher/report") == 403
    assert "html" in ask_report(shared, padding="0" * limits.MAX_REQUEST_BYTES)
    assert fetch(shared.url("/teacher/report"), not_json="yes")[0] == 400


def test_a_new_code_shuts_the_old_one_out(server):
    teach(server, "change-code")
    assert fetch(server.address)[0] == 403


def test_only_the_token_opens_the_teachers_pages_sockets_and_actions(shared):
    code = shared.address.rpartition("/")[2]
    for token in ("", code, shared.token[:-1]):
        for path in HERS:
            joint = "&" if "?" in path else "?"
            assert fetch(f"{shared.origin}/teacher/{path}{joint}token={token}")[0] == 403, path
        for path in ("socket", "poll", "table"):
            assert refused(f"{shared.origin}/teacher/{path}?token={token}") == 403
        assert fetch(f"{shared.origin}/teacher/delete", token=token, sure="yes")[0] == 403
        assert fetch(f"{shared.origin}/teacher/report?token={token}", action="csv")[0] == 403


def test_a_socket_from_another_sites_page_is_refused(shared):
    for address in (socket_of(shared.address), shared.url("/teacher/socket")):
        assert refused(address, origin="http://elsewhere.example") == 403


def test_a_pupil_can_fetch_the_pages_own_files_and_no_other(shared):
    assert fetch(f"{shared.address}/static/table.js")[0] == 200
    assert fetch(f"{shared.address}/print/a4/lesson-1.pdf")[0] == 404, "it has the answer key"
    for path in ("app.py", "class.json", "..", "../classes/classes.json", "..%2Fapp.py"):
        assert fetch(f"{shared.address}/static/{path}")[0] == 404, path


@pytest.mark.parametrize(
    ("messages", "refusal"),
    [
        (["x" * (limits.MAX_MESSAGE_BYTES + 1)], CloseCode.TOO_BIG),
        (["{"], CloseCode.UNREADABLE),
        (["[" * 3000], CloseCode.UNREADABLE),
        (['{"type": "news"}'], CloseCode.UNREADABLE),
        (['{"type": "tap"}'] * 4 * BURST, CloseCode.TOO_FAST),
    ],
    ids=range(5),
)
def test_a_message_past_a_limit_closes_that_line_with_the_reason(shared, messages, refusal):
    line = dial(socket_of(shared.address))
    line.sock.sendall(b"".join(websocket.ABNF.create_frame(it, 1).format() for it in messages))
    assert closing_code(line) == refusal
    assert Pupil(shared).scene["name"] == "welcome"


def test_a_device_past_the_limit_is_told_that_the_class_is_full(monkeypatch):
    monkeypatch.setattr(limits, "MAX_DEVICES", 2)

    def crowd(address):
        lines = [dial(socket_of(address)) for _ in range(3)]
        return closing_code(lines[-1])

    async def lesson():
        (listener,) = bind_sockets(0, "127.0.0.1")
        school = School([f"http://127.0.0.1:{listener.getsockname()[1]}"])
        server = HTTPServer(class_application(school, asyncio.Event()))
        server.add_socket(listener)
        try:
            return await asyncio.to_thread(crowd, school.join_addresses[0])
        finally:
            server.stop()

    assert asyncio.run(lesson()) == CloseCode.FULL


def test_a_pupil_hears_nothing_of_anothers_work_and_cannot_take_her_name(server):
    teach(server, "send", **HOP)
    owl = Pupil(server, "owl").tap("!skip")
    fox = Pupil(server, "fox").tap("!skip")
    fox.heard.clear()
    owl.tap(*wrong_hop(owl.targets, owl.hand))
    fox.send(type="hello", tab=owl.scene["tab"]).send(type="text", id="nickname", text="Owl")
    assert not any(it in json.dumps(fox.heard) for it in ("Owl", owl.caption, owl.device))


def test_a_name_stays_text(server):
    name = "<b onclick=x>=A&"
    assert teach(server, "save-list", names=name, title=name) is None
    pages = [fetch(server.url(f"/teacher/{path}"))[1] for path in ("", "list", "cards")]
    for page in (*pages, tiles(server)[name]):
        assert "<b onclick" not in page
        assert "&lt;b onclick=x&gt;=A&amp;" in page


def cookie_from(address):
    with urlopen(address) as answer:
        (cookie,) = SimpleCookie(answer.headers["Set-Cookie"]).values()
    return cookie


def status_with(cookie, address, data=None, **headers):
    return fetch(Request(address, data, {"Cookie": f"{cookie.key}={cookie.value}", **headers}))[0]


def test_the_teachers_cookie_is_out_of_reach_of_scripts_and_of_the_pupils_pages(shared):
    cookie = cookie_from(shared.teacher)
    assert (cookie["path"], cookie["httponly"]) == ("/teacher", True)


def test_another_sites_page_cannot_post_with_the_teachers_cookie(shared):
    cookie, resume = cookie_from(shared.teacher), f"{shared.origin}/teacher/resume"
    origins = (shared.origin, "http://elsewhere.example")
    assert [status_with(cookie, resume, b"", Origin=it) for it in origins] == [200, 403]


def test_a_browser_that_had_the_old_code_cannot_guess_the_new_one_without_waiting(server):
    cookie = cookie_from(server.address)
    teach(server, "change-code")
    guesses = range(limits.WRONG_GUESSES + 1)
    assert [status_with(cookie, f"{server.origin}/{it}") for it in guesses][-1] == 429


@pytest.mark.parametrize("device", ["", "a" * 31, "a" * 33, "a" * 32 + "/x"])
def test_a_socket_needs_a_devices_secret_of_the_right_form(shared, device):
    assert refused(f"{shared.address}/socket?device={device}") == 400


def test_a_devices_store_reaches_its_own_childs_records_and_no_others():
    records = {"learners/hers/mat.json": "7H", "learners/other/mat.json": "8H"}
    own = OwnRecords(store := MemoryStore(dict(records)), lambda: ["hers"], print)
    assert [own.read(key) for key in records] == ["7H", None]
    own.write("learners/other/mat.json", "changed")
    assert store.records == records


def test_a_device_that_has_stopped_reading_is_made_to_rejoin():
    async def flood():
        socket, refusals = Socket.__new__(Socket), []
        socket._unsent, socket.hang_up = asyncio.Queue(), refusals.append
        for _ in range(MAX_UNSENT + 1):
            socket.send({})
        await asyncio.sleep(0)
        return socket._unsent.qsize(), refusals

    assert asyncio.run(flood()) == (MAX_UNSENT, [CloseCode.TOO_SLOW])
