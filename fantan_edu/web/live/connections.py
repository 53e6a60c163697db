"""An HTTP server that never holds more connections than a laptop's system allows."""

import asyncio
import socket
import time
from collections.abc import Callable, Iterable
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPConnection, HTTPMessageDelegate, HTTPServerRequest
from tornado.iostream import IOStream
from tornado.netutil import add_accept_handler
from tornado.routing import Router
from tornado.web import Application

from fantan_edu.web.live.limits import MAX_REQUEST_BYTES

_REQUEST_SECONDS = 30
_UNUSED_SECONDS = 0.5  # a browser that opened a connection for a request has sent it by then
_RETRY_SECONDS = 0.02


class LimitedServer(Router):
    """Serves an application on at most so many connections. Any others wait in the system's queue.

    A browser keeps up to six connections open beside its WebSocket. One that is not in use is
    closed when room is needed, and the browser opens another when it next wants one.
    """

    def __init__(
        self, application: Application, listeners: Iterable[socket.socket], most: int
    ) -> None:
        self._application, self._listeners, self._most = application, list(listeners), most
        self._server = HTTPServer(
            self,
            max_body_size=MAX_REQUEST_BYTES,
            idle_connection_timeout=_REQUEST_SECONDS,
            body_timeout=_REQUEST_SECONDS,
        )
        self._unused_since: dict[IOStream, float | None] = {}  # for every open connection
        self._stop_accepting: list[Callable[[], None]] = []
        self._retry: asyncio.Handle | None = None
        self._accept_if_room()

    def stop(self) -> None:
        """Take no more connections. Those that are open may finish."""
        self._pause()
        for listener in self._listeners:
            listener.close()

    def start_request(self, server_conn: Any, request_conn: HTTPConnection) -> HTTPMessageDelegate:
        """Tornado calls this when a connection begins to wait for its next request."""
        self._unused_since[server_conn.stream] = time.monotonic()
        return super().start_request(server_conn, request_conn)

    def find_handler(self, request: HTTPServerRequest, **kwargs: Any) -> HTTPMessageDelegate | None:
        self._unused_since[request.connection.stream] = None  # type: ignore[union-attr]
        return self._application.find_handler(request, **kwargs)

    def _accepted(self, connection: socket.socket, address: Any) -> None:
        stream = IOStream(connection)
        self._unused_since[stream] = None
        self._server.handle_stream(stream, address)
        self._accept_if_room()

    def _accept_if_room(self) -> None:
        if not self._make_room():
            self._pause()
            self._retry = asyncio.get_running_loop().call_later(
                _RETRY_SECONDS, self._accept_if_room
            )
        elif not self._stop_accepting:
            self._stop_accepting = [
                add_accept_handler(it, self._accepted) for it in self._listeners
            ]

    def _make_room(self) -> bool:
        """Close the oldest unused connection if need be, and say whether another may be opened."""
        streams = {it: since for it, since in self._unused_since.items() if not it.closed()}
        self._unused_since, long_ago = streams, time.monotonic() - _UNUSED_SECONDS
        if len(streams) < self._most:
            return True
        if unused := next(
            (it for it, since in streams.items() if since and since < long_ago), None
        ):
            unused.close()
        return unused is not None

    def _pause(self) -> None:
        if self._retry:
            self._retry.cancel()
        while self._stop_accepting:
            self._stop_accepting.pop()()
