import gzip
import json
import socket
from http.client import HTTPConnection

import pytest

from fantan_edu.commands.main import main
from tests.support.servers import fantan

WASM = b"\0asm" * 50_000


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shared") / "site"
    folder.mkdir()
    (folder / "index.html").write_text("menu")
    (folder / "guide.html").write_text("guide")
    (folder / "python.wasm").write_bytes(WASM)
    for private in (folder / "class list.txt", folder.parent / "outside.txt"):
        private.write_text("private")
    files = ["index.html", "guide.html", "python.wasm", "../outside.txt"]
    (folder / "fantan-site.json").write_text(json.dumps({"files": files}))
    return folder


@pytest.fixture(scope="module")
def shared(site):
    with fantan(site.parent, "share", "--site", str(site), "--address", "127.0.0.1") as running:
        yield running


def ask(shared, path, method="GET", **headers):
    connection = HTTPConnection(shared.origin.removeprefix("http://"))
    connection.request(method, path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    answer = connection.getresponse()
    return answer, answer.read()


def test_it_says_what_it_is_doing_and_shows_a_qr_code(shared):
    for words in ("everyone on this local network", "must stay on", "school networks block", "▄"):
        assert words in shared.printed


def test_it_serves_the_site_compressed_or_plain(shared):
    assert ask(shared, "/")[1] == b"menu"
    assert ask(shared, "/python.wasm")[1] == WASM
    answer, body = ask(shared, "/python.wasm", Accept_Encoding="gzip")
    assert (answer.getheader("Content-Type"), gzip.decompress(body)) == ("application/wasm", WASM)
    again, _ = ask(
        shared, "/python.wasm", Accept_Encoding="gzip", If_None_Match=answer.getheader("Etag")
    )
    assert again.status == 304


@pytest.mark.parametrize(
    "path", ["/class%20list.txt", "/../outside.txt", "/%2e%2e/outside.txt", "/api/kernels"]
)
def test_it_serves_nothing_else(shared, path):
    assert ask(shared, path)[0].status == 404


@pytest.mark.parametrize("method", ["POST", "PUT", "DELETE"])
def test_it_takes_nothing_in(shared, method):
    assert ask(shared, "/index.html", method)[0].status == 405


def test_a_taken_port_gets_a_plain_message(site, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert main(["share", "--site", str(site), "--address", "127.0.0.1", "--port", port]) == 1
    assert "--port" in capsys.readouterr().err


def test_a_new_build_is_served_without_a_restart(site, shared):
    ways = [{"Accept_Encoding": "gzip"}, {}]
    tags = [ask(shared, "/guide.html", **way)[0].getheader("Etag") for way in ways]
    assert all(tags)
    (site / "guide.html").write_text("new guide")
    (site / "new.js").write_text("new script")
    listed = json.loads((site / "fantan-site.json").read_text())["files"]
    (site / "fantan-site.json").write_text(json.dumps({"files": [*listed, "new.js"]}))
    assert ask(shared, "/new.js")[1] == b"new script"
    packed, plain = (
        ask(shared, "/guide.html", If_None_Match=tag, **way)[1]
        for tag, way in zip(tags, ways, strict=True)
    )
    assert gzip.decompress(packed) == plain == b"new guide"
