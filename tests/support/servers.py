"""Running `fantan` as a user would, on loopback."""

import json
import os
import re
import secrets
import socket
import ssl
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.request import urlopen


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.1)
    return result


@contextmanager
def other_host(folder, secure=False):
    """Serves a folder. If `secure`, with a certificate of its own, left in certificate.pem."""
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        if secure:
            make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=school -keyout key.pem"
            make += " -addext subjectAltName=IP:127.0.0.1 -out certificate.pem"
            subprocess.run(make.split(), cwd=folder, check=True, capture_output=True)
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(folder / "certificate.pem", folder / "key.pem")
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"{'https' if secure else 'http'}://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class Server:
    def __init__(self, process, home):
        self.process, self.home, self.printed = process, home, ""
        for line in process.stdout:
            self.printed += line
            if "Ctrl-C" in line:
                break
        found = re.search(r"(http://127\.0\.0\.1:\d+)[^\s?]*(?:\?token=(\w+))?", self.printed)
        assert found, self.printed
        self.address, self.origin, self.token = found[0], found[1], found[2]

    def url(self, path):
        return f"{self.origin}{path}{'&' if '?' in path else '?'}token={self.token}"

    def kernels(self):
        with urlopen(self.url("/api/kernels")) as answer:
            return json.load(answer)


@contextmanager
def fantan(home, *arguments, python=sys.executable, tree=None, port=None, prelude=""):
    """`tree` is a folder whose copy of the project runs instead of the installed one.

    `prelude` is Python that runs first, to stand in for another system or another day.
    """
    port = str(port or free_port())
    run = "import runpy; runpy.run_module('fantan_edu', run_name='__main__', alter_sys=True)"
    start = ("-c", f"{prelude}\n{run}") if prelude else ("-m", "fantan_edu")
    command = [python, *start, *arguments, "--no-browser", "--port", port]
    home.mkdir(parents=True, exist_ok=True)
    environment = {**os.environ, "FANTAN_HOME": str(home)}
    if tree:
        environment["PYTHONPATH"] = str(tree)
    with subprocess.Popen(
        command, env=environment, cwd=home, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield Server(process, home)
        finally:
            process.terminate()
            try:
                process.wait(60)
            finally:
                process.kill()


class PlainJupyter(NamedTuple):
    origin: str
    base: str
    token: str

    def url(self, path):
        return f"{self.origin}{self.base}{path}{'&' if '?' in path else '?'}token={self.token}"


@contextmanager
def plain_jupyter(home):
    """Jupyter as a hub runs it: under a base URL, with the extension and none of our settings."""
    port, token, base = free_port(), secrets.token_hex(), "/school/user/ada"
    options = {"port": port, "port_retries": 0, "base_url": base, "allow_root": True}
    options["jpserver_extensions"] = "fantan_edu.web.jupyter=True"
    command = [sys.executable, "-m", "jupyter_server", "--ip=127.0.0.1"]
    command += [f"--ServerApp.{name}={value}" for name, value in options.items()]
    own = {"FANTAN_HOME": str(home), "JUPYTER_CONFIG_DIR": str(home / ".jupyter")}
    environment = {**os.environ, **own, "JUPYTER_TOKEN": token}
    with subprocess.Popen(command, env=environment, cwd=home) as process:
        try:
            wait_until(lambda: is_listening(port))
            yield PlainJupyter(f"http://127.0.0.1:{port}", base, token)
        finally:
            process.terminate()


@contextmanager
def live_class(home, port=None, prelude=""):
    """`fantan class`. Its `address` is the pupils', and `teacher` is hers."""
    with fantan(home, "class", "--address", "127.0.0.1", port=port, prelude=prelude) as server:
        server.teacher, server.token = re.search(r"http\S+token=(\w+)", server.printed).group(0, 1)
        yield server
