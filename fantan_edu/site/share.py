"""`fantan share`: the built site's files for the classroom's network, and nothing else."""

import asyncio
import gzip
import ipaddress
import logging
import signal
import socket
import tempfile
import webbrowser
from pathlib import Path
from typing import NamedTuple

import psutil
import segno
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, HTTPError, StaticFileHandler

from fantan_edu.pages.render import render
from fantan_edu.site.build import build_site, built_files

# Windows takes these from its registry, where they are often wrong; a wrong one stops the site.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".txt": "text/plain; charset=utf-8",
}
_PACKED_TYPES = {".png": "image/png", ".pdf": "application/pdf", ".zip": "application/zip"}
_WARNINGS = (
    "This opens the Fan Tan site to everyone on this local network. It serves the site's files "
    "and nothing else, and collects nothing.",
    "This computer must stay on and awake, with Fan Tan running.",
    "Some school networks block one device from reaching another. If the tablets cannot open the "
    "address, allow Python through the firewall, ask your IT staff, or put the site on a web host.",
)


class SiteFile(NamedTuple):
    plain: Path
    gzipped: Path | None


class SiteHandler(StaticFileHandler):
    """Looks each request up in a fixed table, so that no path can lead anywhere else."""

    SUPPORTED_METHODS = ("GET", "HEAD")

    def parse_url_path(self, url_path: str) -> str:
        self._file: SiteFile | None = self.settings["files"].get(url_path or "index.html")
        if self._file is None or not self._file.plain.is_file():
            raise HTTPError(404)
        takes_gzip = "gzip" in self.request.headers.get("Accept-Encoding", "")
        self._sending = (
            self._file.gzipped if takes_gzip and self._file.gzipped else self._file.plain
        )
        return url_path

    def validate_absolute_path(self, root: str, absolute_path: str) -> str:
        return str(self._sending)

    def get_content_type(self) -> str:
        assert self._file is not None
        return (_TYPES | _PACKED_TYPES).get(self._file.plain.suffix, "application/octet-stream")

    def set_extra_headers(self, path: str) -> None:
        assert self._file is not None
        self.set_header("Vary", "Accept-Encoding")
        self.set_header("Cache-Control", "no-cache")
        if self._sending != self._file.plain:
            self.set_header("Content-Encoding", "gzip")


def site_application(site: Path, scratch: Path) -> Application:
    """Serves a built site. Its files are compressed into `scratch` once, not for each tablet."""
    files = {}
    for number, name in enumerate(built_files(site)):
        plain, gzipped = site / name, None
        if plain.suffix in _TYPES:
            gzipped = scratch / f"{number}.gz"
            gzipped.write_bytes(gzip.compress(plain.read_bytes(), 6))
        files[name] = SiteFile(plain, gzipped)
    if not files:
        raise ValueError(f"There is no Fan Tan site in {site}. Make one with: fantan site {site}")
    return Application([(r"/(.*)", SiteHandler, {"path": str(site)})], files=files)


def local_addresses() -> list[str]:
    """This computer's addresses on its networks, the likeliest to be the Wi-Fi first."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        ipaddress.ip_address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    usable = [
        str(address) for address in found if not (address.is_loopback or address.is_link_local)
    ]
    return sorted(usable, key=lambda address: (not address.startswith("192.168."), address))


def share(
    site: Path | None, pyodide: Path | None, address: str, port: int, open_browser: bool
) -> None:
    """Serve the site, building it first if none is given, until Ctrl-C."""
    hosts = [address] if address else local_addresses()
    if not hosts:
        raise ValueError("This computer is not on a network. Join the classroom's Wi-Fi first.")
    try:
        sockets = bind_sockets(port, address or None, socket.AF_INET, backlog=1024)
    except OSError as error:
        raise ValueError(
            f"Cannot share on port {port} ({error.strerror}). Close any other Fan Tan window, "
            "or choose another port with --port."
        ) from None
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    logging.getLogger("tornado.access").disabled = True
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        if site is None:
            print("Building the site, which takes a minute…")
            build_site(site := scratch / "site", pyodide)
        application = site_application(site, scratch)
        _announce([f"http://{host}:{port}/" for host in hosts], scratch, open_browser)
        asyncio.run(_serve(application, sockets))


async def _serve(application: Application, sockets: list[socket.socket]) -> None:
    HTTPServer(application, max_body_size=1024, idle_connection_timeout=60).add_sockets(sockets)
    await asyncio.Event().wait()


def _announce(addresses: list[str], scratch: Path, open_browser: bool) -> None:
    qr = segno.make(addresses[0], micro=False)
    poster = scratch / "projector.html"
    picture = qr.svg_data_uri(scale=12, light="#fff")
    page = render("share.html", addresses=addresses, qr=picture, warnings=_WARNINGS)
    poster.write_text(page, encoding="utf-8")
    print(*_WARNINGS, sep="\n")
    qr.terminal(compact=True)
    print(f"On each tablet, scan the code or go to {' or '.join(addresses)}")
    print(f"For the projector: {poster}\nTo stop, press Ctrl-C.")
    if open_browser:
        webbrowser.open(poster.as_uri())
