"""The extension on a Jupyter server that has a base URL and default settings, as on a hub."""

import asyncio
import copy
import json
from urllib.error import HTTPError
from urllib.parse import parse_qsl, urlsplit
from urllib.request import Request, urlopen

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

from fantan_edu import activity
from fantan_edu.course.catalogue import LESSONS
from fantan_edu.course.parts import PART_TYPE
from fantan_edu.web.pages.lesson_charts import page_charts
from fantan_edu.widgets.still import WIDGET_VIEW
from tests.support.servers import plain_jupyter

FRAME = next(iter(page_charts("3").values())).first_frames()[0]
TABLE = "/fantan/table?play=lesson.3"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("ada")


@pytest.fixture(scope="module")
def server(folder):
    with plain_jupyter(folder) as running:
        yield running


def fetch(address, body=None, method=None, **headers):
    """The status, the last address and the content, after any redirects."""
    data = body and json.dumps(body).encode()
    try:
        answer = urlopen(Request(address, data, headers, method=method), timeout=60)
    except HTTPError as refusal:
        answer = refusal
    with answer:
        return answer.status, urlsplit(answer.url), answer.read()


def first_scene(address, **headers):
    async def say_hello():
        socket = await websocket_connect(HTTPRequest(f"ws{address[4:]}", headers=headers))
        try:
            await socket.write_message(json.dumps({"type": "hello"}))
            return json.loads(await socket.read_message())
        finally:
            socket.close()

    return asyncio.run(say_hello())


@pytest.mark.parametrize(
    ("path", "content"),
    [
        ("", b"Just play"),
        ("play?play=today", b"/school/user/ada/fantan/static/play.js"),
        ("lesson/00_today.ipynb", b"play.js"),
        ("lessons/3.html", b"Frog loves stairs"),
        (FRAME, b"data:image/"),
        ("report", b"report-body"),
        ("guide/index.html", b"Teacher guide"),
        ("guide/es/home.html", b"Un mes en casa"),
        ("pictures/counting_up.hop.svg", b"<svg"),
        ("print/a4/worksheet-03.pdf", b"%PDF"),
    ],
)
def test_a_page_is_served_to_the_servers_owner_alone(server, path, content):
    status, _, served = fetch(server.url(f"/fantan/{path}"))
    assert (status, content in served) == (200, True)
    status, reached, served = fetch(server._replace(token="wrong").url(f"/fantan/{path}"))
    assert status == 403 or reached.path == f"{server.base}/login"
    assert content not in served


@pytest.mark.parametrize(
    "path",
    [
        "lessons/3/hops_up.0/frame-99-0.json",
        "lessons/3/hops_up.0/frame-0.json",
        "lessons/3/hops_up.0/frame--1-0.json",
        "lessons/3/hops_up.1/frame-0-0.json",
        "lessons/17/hops_up.0/frame-0-0.json",
        "lessons/zz/3/hops_up.0/frame-0-0.json",
        "lessons/17.html",
    ],
)
def test_only_a_shipped_chart_is_drawn_and_only_within_its_controls(server, path):
    assert fetch(server.url("/fantan/lessons/3/hops_up.0/frame-0-0.json"))[0] == 200
    assert fetch(server.url(f"/fantan/{path}"))[0] == 404


def test_the_report_answers_the_servers_owner_alone(server):
    request = {"ask": "report"}
    assert "My class" in json.loads(fetch(server.url("/fantan/report"), request)[2])["html"]
    # The form's token is in order, so that only the want of a login can refuse this.
    form = {"Cookie": "_xsrf=abcd", "X-XSRFToken": "abcd"}
    assert fetch(f"{server.origin}{server.base}/fantan/report", request, **form)[0] == 403


def test_the_socket_needs_a_login_and_a_page_of_the_servers_own(server):
    with urlopen(server.url("/fantan/")) as answer:
        cookie = "; ".join(line.split(";")[0] for line in answer.headers.get_all("Set-Cookie"))
    address = server.origin + server.base + TABLE
    assert first_scene(address, Cookie=cookie, Origin=server.origin)["lesson"]["name"] == "3"
    for headers in ({"Origin": server.origin}, {"Cookie": cookie, "Origin": "http://127.0.0.1:1"}):
        with pytest.raises(HTTPClientError, match="403"):
            first_scene(address, **headers)


@pytest.mark.parametrize(
    ("old", "page", "fields"),
    [
        ("00_today.ipynb", "play", {"play": "today"}),
        ("00_today.ipynb?play=", "play", {"play": "today"}),
        ("00_today.ipynb?play=counting_up.hop", "play", {"play": "counting_up.hop"}),
        ("00_today.ipynb?play=lesson.7", "play", {"play": "lesson.7"}),
        ("00_today.ipynb?play=mat&cards=7H+~8H", "play", {"play": "mat", "cards": "7H ~8H"}),
        ("00_just_play.ipynb", "play", {"play": "game.classic.seven"}),
        ("00_rules_in_two_minutes.ipynb", "play", {"play": "lesson.rules"}),
        *((f"{it.stem}.ipynb", "play", {"play": f"lesson.{it.number}"}) for it in LESSONS),
        ("teacher_report.ipynb", "report", {}),
    ],
)
def test_the_releases_addresses_lead_to_the_same_things(server, old, page, fields):
    status, reached, _ = fetch(server.url(f"/fantan/lesson/{old}"))
    assert (status, reached.path) == (200, f"{server.base}/fantan/{page}")
    assert dict(parse_qsl(reached.query)) == {**fields, "token": server.token}


def test_a_notebook_that_is_all_code_opens_in_jupyterlab(server):
    address = f"{server.origin}{server.base}/fantan/lesson/your_own_questions.ipynb"
    _, reached, _ = fetch(address, Authorization=f"token {server.token}")
    assert reached.path == f"{server.base}/lab/tree/lessons/your_own_questions.ipynb"


def test_an_address_that_names_nothing_is_refused(server):
    assert fetch(server.url("/fantan/lesson/99_no_such.ipynb"))[0] == 404
    status, _, reason = fetch(server.url("/fantan/play?play=no.such"))
    assert (status, b"no.such" in reason) == (400, True)


def test_saving_leaves_our_widgets_as_stills_and_changes_no_other_output(server, folder):
    ours = activity("counting_up.hop")._repr_mimebundle_()
    view = {WIDGET_VIEW: ours[WIDGET_VIEW]}
    others = [
        {**view, "text/plain": "IntSlider(value=0)"},
        {**view, "text/plain": "<Map>", "text/html": "<span><b>Map</b></span>"},
        {"text/html": '<svg role="img" aria-label="A map" style="" width="1"></svg>'},
    ]
    outputs = [new_output("display_data", copy.deepcopy(data)) for data in (ours, *others)]
    model = {"type": "notebook", "content": new_notebook(cells=[new_code_cell(outputs=outputs)])}
    assert fetch(server.url("/api/contents/mine.ipynb"), model, "PUT")[0] == 201
    (cell,) = nbformat.read(folder / "mine.ipynb", as_version=4).cells
    stilled = {kind: ours[kind] for kind in ("text/plain", "text/html", PART_TYPE)}
    assert [output.data for output in cell.outputs] == [stilled, *others]
