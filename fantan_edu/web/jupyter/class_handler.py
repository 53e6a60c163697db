"""The button that starts a live class, and a lesson page's button that sends it there."""

import asyncio
import atexit
import json
import os
import shlex
import subprocess
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlencode, urlsplit

from jupyter_server.base.handlers import JupyterHandler
from tornado.httpclient import HTTPClientError
from tornado.locks import Lock
from tornado.simple_httpclient import SimpleAsyncHTTPClient
from tornado.web import HTTPError, authenticated

from fantan_edu.records.folder_store import workspace
from fantan_edu.web.running_class import running_address

# Only the server that `fantan` starts has this setting: a hub's pupils may not open ports.
OWN_COMPUTER = "fantan_own_computer"
_starting = Lock()


class ClassHandler(JupyterHandler):
    """Starts the live class if it is not running, and leads to the teacher's page."""

    @authenticated
    async def post(self) -> None:
        if not self.settings.get(OWN_COMPUTER):
            raise HTTPError(404)
        try:
            async with _starting:
                address = running_address() or await _start_class()
            if link := self.get_body_argument("link", ""):
                address = await _send(address, link)
        except (ValueError, OSError, HTTPClientError) as error:
            self.set_status(409)
            self.set_header("Content-Type", "text/plain; charset=utf-8")
            self.finish(f"The live class did not open. {error}")
        else:
            self.redirect(address, status=303)


async def _send(address: str, link: str) -> str:
    """Send a link to the class, and give the page to go to: the projector, or a question first."""
    send, body = _teachers_page(address, "send"), urlencode({"link": link, "ask": "yes"})
    answer = await SimpleAsyncHTTPClient().fetch(send, method="POST", body=body)
    if "question" in json.loads(answer.body):
        return f"{send}&{body}"
    return _teachers_page(address, "projector")


def _teachers_page(address: str, name: str) -> str:
    """Another page under the teacher's address, with the same token."""
    return urlsplit(address)._replace(path=f"/teacher/{name}").geturl()


async def _start_class() -> str:
    """Run `fantan class` for as long as this server does, and give the teacher's address."""
    options = shlex.split(os.environ.get("FANTAN_CLASS", ""))
    command = [sys.executable, "-m", "fantan_edu", "class", "--no-browser", *options]
    log = workspace() / ".jupyter" / "class.log"
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("wb") as errors:
        process = subprocess.Popen(command, stderr=errors)
    while not (address := running_address()):
        if process.poll() is not None:
            raise ValueError(log.read_text(errors="replace"))
        await asyncio.sleep(0.1)
    atexit.register(_stop_class, process, address)
    return address


def _stop_class(process: subprocess.Popen[bytes], address: str) -> None:
    """Press its Stop button until it has stopped, which it refuses while any work is unsaved."""
    url, told = urlsplit(address), ""
    while process.poll() is None:
        with (
            suppress(OSError, HTTPException),
            closing(HTTPConnection(url.netloc, timeout=30)) as line,
        ):
            line.request("POST", f"/teacher/stop?{url.query}")
            answer = line.getresponse()
            if answer.status == 400 and not told:
                print(told := "Waiting for the live class to save its work. Free some space.")
        with suppress(subprocess.TimeoutExpired):
            process.wait(1)
