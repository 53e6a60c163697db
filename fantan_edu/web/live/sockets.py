"""What every socket of the live class does: keep to the limits, and send in order."""

import asyncio
import json
import time
from typing import Any

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from fantan_edu.web.live.classroom import Classroom
from fantan_edu.web.live.host import Message
from fantan_edu.web.live.limits import MAX_UNSENT, CloseCode, RateLimit
from fantan_edu.web.live.records import Saves

_BEAT_SECONDS = 4
_PATIENCE_WITH_DISK = 3  # seconds, after which play goes on and the record follows
_FURTHEST_DRAG = 10_000
_EVENTS = ("hello", "tap", "drop", "drag", "text", "tick")
_TEXT_FIELDS = ("id", "onto", "text", "shape")


class Socket(WebSocketHandler):
    """Each has a queue of its own, so a slow device holds up nobody else.

    Tornado refuses a socket whose page came from another origin.
    """

    room: Classroom
    _sending: asyncio.Task[None] | None = None

    def opened(self) -> None:
        """The socket is ready to use."""

    def take(self, event: Message) -> None:
        """Act on an event that is of a known shape."""

    def closed(self) -> None:
        """The socket has gone, after being opened."""

    def sweep(self) -> None:
        # A page cannot see pings, and needs some way to notice that the Wi-Fi has gone.
        if time.monotonic() - self._sent_at > _BEAT_SECONDS:
            self.send({})

    def open(self, *args: str, **kwargs: str) -> None:
        self.room, self._pace = self.settings["school"].room, RateLimit()
        self._unsent: asyncio.Queue[tuple[Saves, str]] = asyncio.Queue()
        self._sent_at = time.monotonic()
        if self.room.closed:
            self.close()
            return
        self.set_nodelay(True)
        self._sending = asyncio.create_task(self._send_in_order())
        self.settings["sockets"].add(self)
        self.opened()

    def on_message(self, message: str | bytes) -> None:
        if not self._sending:
            return
        if not self._pace.allows_another():
            self.hang_up(CloseCode.TOO_FAST)
        elif event := _event(message):
            self.take(event)
        else:
            self.hang_up(CloseCode.UNREADABLE)

    def on_close(self) -> None:
        if sending := self._sending:
            self._sending = None
            sending.cancel()
            self.settings["sockets"].discard(self)
            self.closed()

    def send(self, message: Message) -> None:
        self._sent_at = time.monotonic()
        if self._unsent.qsize() < MAX_UNSENT:
            text = json.dumps(message, separators=(",", ":"))
            self._unsent.put_nowait((self.room.store.latest_saves(), text))
        else:
            # Later scenes build on the one that is dropped, so the page has to begin again.
            asyncio.get_running_loop().call_soon(self.hang_up, CloseCode.TOO_SLOW)

    def hang_up(self, refusal: CloseCode | None = None) -> None:
        self.on_close()
        self.close(refusal, refusal.name.lower() if refusal else None)

    async def _send_in_order(self) -> None:
        try:
            while True:
                saves, text = await self._unsent.get()
                if saves:
                    await asyncio.wait(saves, timeout=_PATIENCE_WITH_DISK)
                await self.write_message(text)
        except WebSocketClosedError:
            self.on_close()


class Sockets(set[Socket]):
    """Those that are open."""

    def sweep(self) -> None:
        for socket in list(self):
            if socket.room.closed:
                socket.hang_up()
            else:
                socket.sweep()

    def hang_up(self) -> None:
        for socket in list(self):
            socket.hang_up()


def _event(message: str | bytes) -> Message | None:
    """Only the fields that a page has any business sending."""
    try:
        sent: Any = json.loads(message)
    except (ValueError, RecursionError):
        return None
    if not isinstance(sent, dict) or sent.get("type") not in _EVENTS:
        return None
    texts = {name: sent[name] for name in _TEXT_FIELDS if isinstance(sent.get(name), str)}
    moves = {name: sent[name] for name in ("across", "down") if _is_distance(sent.get(name))}
    return {**texts, **moves, "type": sent["type"], "revision": sent.get("revision")}


def _is_distance(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) < _FURTHEST_DRAG
