"""What every socket does: keep to the limits, take only known events, and send in order."""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from enum import IntEnum
from typing import Any

from tornado.ioloop import PeriodicCallback
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from fantan_edu.stage.encoder import Message
from fantan_edu.web.linked_table import LinkedTable

MESSAGES_A_SECOND, BURST = 20, 60
MAX_UNSENT = 100  # messages waiting for one device
_HEARTBEAT_SECONDS = 4
_PATIENCE_WITH_DISK = 3  # seconds, after which play goes on and the record follows
_FURTHEST_DRAG = 10_000
_EVENTS = ("hello", "tap", "drop", "drag", "text", "tick", "write")

Saves = list[asyncio.Task[None]]


class CloseCode(IntEnum):
    """Why a socket was closed. A pupil's page has a sentence for some, under their names."""

    TOO_BIG = 1009  # Tornado's own
    UNREADABLE = 4000
    TOO_FAST = 4001
    FULL = 4002
    TOO_SLOW = 4003
    REPLACED = 4004


class RateLimit:
    """An allowance of messages, which fills up again at a steady rate."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._at, self._left = clock, clock(), float(BURST)

    def allows_another(self) -> bool:
        now = self._clock()
        self._left = min(BURST, self._left + (now - self._at) * MESSAGES_A_SECOND) - 1
        self._at = now
        return self._left >= 0

    def seconds_until_half_full(self) -> float:
        return max(0, (BURST / 2 - self._left) / MESSAGES_A_SECOND - (self._clock() - self._at))


class Socket(WebSocketHandler):
    """A WebSocket to one page.

    Each has a queue of its own, so a slow device holds up nobody else.

    A socket whose page came from another origin is refused.
    """

    text_fields: tuple[str, ...] = ("id", "onto", "text", "shape", "writer")
    is_limited = True
    _sending: asyncio.Task[None] | None = None

    def opened(self) -> None:
        """The socket is ready to use."""

    def take(self, event: Message) -> None:
        """Act on an event that is of a known shape."""

    def closed(self) -> None:
        """The socket has gone, after being opened."""

    def latest_saves(self) -> Saves:
        """The writes that the next message has to wait for."""
        return []

    def turn_to_tick(self) -> AbstractAsyncContextManager[None]:
        """What a tick has to wait for. A tap never waits."""
        return nullcontext()

    def open(self, *args: str, **kwargs: str) -> None:
        self._rate, self._sent_at = RateLimit(), time.monotonic()
        self._unsent: asyncio.Queue[tuple[Saves, str]] = asyncio.Queue()
        self.set_nodelay(True)
        self._sending = asyncio.create_task(self._send_in_order())
        self._heartbeat = PeriodicCallback(self._show_signs_of_life, 1000 * _HEARTBEAT_SECONDS / 2)
        self._heartbeat.start()
        self.opened()

    async def on_message(self, message: str | bytes) -> None:
        event = self._event(message)
        if self.is_limited and event and event["type"] == "tick":
            # An experiment asks for ticks faster than the limit. They wait, and leave room to tap.
            await asyncio.sleep(self._rate.seconds_until_half_full())
            async with self.turn_to_tick():
                self._act_on(event)
        else:
            self._act_on(event)

    def _act_on(self, event: Message | None) -> None:
        if not self._sending:
            return
        if not event:
            self.hang_up(CloseCode.UNREADABLE)
        elif self.is_limited and not self._rate.allows_another():
            self.hang_up(CloseCode.TOO_FAST)
        else:
            self.take(event)

    def on_close(self) -> None:
        if sending := self._sending:
            self._sending = None
            sending.cancel()
            self._heartbeat.stop()
            self.closed()

    def send(self, message: Message) -> None:
        self._sent_at = time.monotonic()
        if self._unsent.qsize() < MAX_UNSENT:
            text = json.dumps(message, separators=(",", ":"))
            self._unsent.put_nowait((self.latest_saves(), text))
        else:
            # Later scenes build on the one that is dropped, so the page has to begin again.
            asyncio.get_running_loop().call_soon(self.hang_up, CloseCode.TOO_SLOW)

    def hang_up(self, refusal: CloseCode | None = None) -> None:
        self.on_close()
        self.close(refusal, refusal.name.lower() if refusal else None)

    def _show_signs_of_life(self) -> None:
        # A page cannot see pings, and needs some way to notice that the Wi-Fi has gone.
        if time.monotonic() - self._sent_at > _HEARTBEAT_SECONDS:
            self.send({})

    async def _send_in_order(self) -> None:
        try:
            while True:
                saves, text = await self._unsent.get()
                if saves:
                    await asyncio.wait(saves, timeout=_PATIENCE_WITH_DISK)
                await self.write_message(text)
        except WebSocketClosedError:
            self.on_close()

    def _event(self, message: str | bytes) -> Message | None:
        """Only the fields that a page has any business sending."""
        try:
            sent: Any = json.loads(message)
        except (ValueError, RecursionError):
            return None
        if not isinstance(sent, dict) or sent.get("type") not in _EVENTS:
            return None
        texts = {name: sent[name] for name in self.text_fields if isinstance(sent.get(name), str)}
        moves = {name: sent[name] for name in ("across", "down") if _is_distance(sent.get(name))}
        numbers = {name: sent.get(name) for name in ("revision", "zone")}  # the host checks these
        return {**texts, **moves, **numbers, "type": sent["type"]}


class TableSocket(Socket):
    """The table of `play.html`, which only the server's owner can open, so it has no limit."""

    text_fields = (*Socket.text_fields, "tab")
    is_limited = False

    def open_table(self) -> LinkedTable:
        raise NotImplementedError

    def opened(self) -> None:
        self._table = self.open_table()

    def take(self, event: Message) -> None:
        self.send(self._table.receive(event))


def _is_distance(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) < _FURTHEST_DRAG
