"""Plain file servers on loopback, which know nothing of Fan Tan."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.support.needs import missing
from tests.support.servers import free_port, wait_until

NGINX_SETTINGS = Path("/etc/nginx")


class _Barest(SimpleHTTPRequestHandler):
    """Sends no cache headers, compresses nothing, and knows only the web's oldest types."""

    def guess_type(self, path):
        known = Path(path).suffix in (".html", ".js", ".css", ".svg", ".png", ".pdf")
        return super().guess_type(path) if known else "application/octet-stream"

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    """Gives the address of `folder`. Leaving takes the host away, as going offline does."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Barest, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def stock_nginx(folder):
    """Gives the address of a copy of `folder`, behind Debian's settings and with no privileges."""
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (nginx and (NGINX_SETTINGS / "nginx.conf").exists()):
        missing("nginx (Debian: nginx-light)")
    port = free_port()
    user = {"user": 65534, "group": 65534, "extra_groups": []} if os.getuid() == 0 else {}
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        shutil.copytree(folder, home / "www")
        (home / "www").chmod(0o755)  # a temporary folder is private, and so is its copy
        (home / "nginx.conf").write_text(_stock_settings(home, port))
        if user:
            shutil.chown(home, user["user"])
        command = [nginx, "-e", "stderr", "-p", home, "-c", "nginx.conf", "-g", "daemon off;"]
        with subprocess.Popen(command, **user) as server:
            try:
                wait_until(lambda: server.poll() is not None or _listening(port))
                assert server.poll() is None, "nginx did not start"
                yield f"http://127.0.0.1:{port}/"
            finally:
                server.terminate()


def _stock_settings(home, port):
    """Debian's nginx.conf, without add-ons, and changed in who runs it, its files and its port."""
    settings = (NGINX_SETTINGS / "nginx.conf").read_text()
    settings = re.sub(r"(?m)^user .*|.*include .*(conf\.d|modules-enabled).*", "", settings)
    settings = settings.replace("/run/", f"{home}/").replace("/var/log/nginx/", f"{home}/")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {home}/{kind};" for kind in kinds)
    site = f"server {{ listen 127.0.0.1:{port}; root {home}/www; }}"
    return settings.replace(f"include {NGINX_SETTINGS}/sites-enabled/*;", scratch + site)


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
