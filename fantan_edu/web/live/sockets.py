"""A socket of the live class, which belongs to the class that was in the room when it opened."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fantan_edu.web.handlers.sockets import Saves, Socket
from fantan_edu.web.live.classroom import Classroom


class ClassSocket(Socket):
    room: Classroom

    def sweep(self) -> None:
        """Send whatever needs no hurry. This is called every so often."""

    def open(self, *args: str, **kwargs: str) -> None:
        self.room = self.settings["school"].room
        if self.room.closed:
            self.close()
        else:
            self.settings["sockets"].add(self)
            super().open()

    def on_close(self) -> None:
        self.settings["sockets"].discard(self)
        super().on_close()

    def latest_saves(self) -> Saves:
        return self.room.store.latest_saves()

    @asynccontextmanager
    async def turn_to_tick(self) -> AsyncIterator[None]:
        """An experiment plays its games in ticks, and a whole class's would hold up every tap.

        So the devices tick one at a time, and a third of the time is left for everything else.
        """
        ticking: asyncio.Lock = self.settings["sockets"].ticking
        await ticking.acquire()
        began = time.monotonic()
        try:
            yield
        finally:
            asyncio.get_running_loop().call_later((time.monotonic() - began) / 2, ticking.release)


class Sockets(set[ClassSocket]):
    """The live class's open WebSockets."""

    def __init__(self) -> None:
        super().__init__()
        self.ticking = asyncio.Lock()

    def sweep(self) -> None:
        for socket in list(self):
            if socket.room.closed:
                socket.hang_up()
            else:
                socket.sweep()

    def hang_up(self) -> None:
        for socket in list(self):
            socket.hang_up()
