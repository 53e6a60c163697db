"""Running `fantan` as a user would, on loopback."""

import json
import os
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.request import urlopen


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.1)
    return result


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
        return f"{self.origin}{path}?token={self.token}"

    def kernels(self):
        with urlopen(self.url("/api/kernels")) as answer:
            return json.load(answer)


@contextmanager
def fantan(home, *arguments, python=sys.executable):
    command = [python, "-m", "fantan_edu", *arguments, "--no-browser", "--port", str(free_port())]
    home.mkdir(parents=True, exist_ok=True)
    environment = {**os.environ, "FANTAN_HOME": str(home)}
    with subprocess.Popen(
        command, env=environment, cwd=home, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield Server(process, home)
        finally:
            process.terminate()
