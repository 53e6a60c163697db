"""`fantan share`: the built site's files for the classroom's network, and nothing else."""

import asyncio
import gzip
import hashlib
import logging
import signal
import socket
import tempfile
import webbrowser
from pathlib import Path

import segno
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, HTTPError, StaticFileHandler

from fantan_edu.files import write_atomically
from fantan_edu.web.addresses import reachable_addresses
from fantan_edu.web.pages.render import render
from fantan_edu.web.site.build import build_site, built_files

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


class SharedSite:
    """A built site's files. It may be built again while it is being served."""

    def __init__(self, folder: Path, scratch: Path) -> None:
        self._folder, self._scratch = folder, scratch
        self._listed = set(built_files(folder))
        if not self._listed:
            raise ValueError(
                f"There is no Fan Tan site in {folder}. Make one with: fantan site {folder}"
            )

    def holds(self, name: str) -> bool:
        """Only what the build listed is served, so that no path can lead anywhere else."""
        if name not in self._listed:
            self._listed = set(built_files(self._folder))
        return name in self._listed and (self._folder / name).is_file()

    def gzipped(self, plain: Path) -> Path:
        """A compressed copy, made once for each version of a file and not for each tablet."""
        copy = self._scratch / f"{_version(plain)}.gz"
        if not copy.exists():
            write_atomically(copy, gzip.compress(plain.read_bytes(), 6))
        return copy


def _version(path: Path) -> str:
    status = path.stat()
    return hashlib.sha256(f"{path} {status.st_mtime_ns} {status.st_size}".encode()).hexdigest()[:24]


class SiteHandler(StaticFileHandler):
    """Serves the `site` in the application's settings."""

    SUPPORTED_METHODS = ("GET", "HEAD")

    def parse_url_path(self, url_path: str) -> str:
        name = url_path or "index.html"
        if not self.settings["site"].holds(name):
            raise HTTPError(404)
        return name

    def validate_absolute_path(self, root: str, absolute_path: str) -> str:
        plain = Path(absolute_path)
        self._type = (_TYPES | _PACKED_TYPES).get(plain.suffix, "application/octet-stream")
        self.set_header("Vary", "Accept-Encoding")
        self.set_header("Cache-Control", "no-cache")
        if plain.suffix in _TYPES and "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            return str(self.settings["site"].gzipped(plain))
        return str(plain)

    def compute_etag(self) -> str:
        # Tornado's own is worked out once for each path, so it would outlive a new build.
        return f'"{_version(Path(str(self.absolute_path)))}"'

    def get_content_type(self) -> str:
        return self._type


def site_application(site: Path, scratch: Path) -> Application:
    """Serves a built site, keeping compressed copies of its files in `scratch`."""
    shared = SharedSite(site, scratch)
    return Application([(r"/(.*)", SiteHandler, {"path": str(site)})], site=shared)


def share(
    site: Path | None, pyodide: Path | None, address: str, port: int, open_browser: bool
) -> None:
    """Serve the site, building it first if none is given, until Ctrl-C."""
    hosts = [address] if address else reachable_addresses()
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
