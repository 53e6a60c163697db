"""What keeps the teacher's pages up to date: the tiles, and a table for her to try."""

import asyncio
from collections.abc import Sequence

from fantan_edu.progress.page import Page
from fantan_edu.records.store import MemoryStore
from fantan_edu.stage.encoder import Message
from fantan_edu.web.handlers.sockets import TableSocket
from fantan_edu.web.linked_table import LinkedTable
from fantan_edu.web.links import Link
from fantan_edu.web.live import tiles
from fantan_edu.web.live.auth import TeacherHandler
from fantan_edu.web.live.sockets import ClassSocket
from fantan_edu.web.live.tiles import Tile
from fantan_edu.web.pages.render import macros


class TilesSocket(TeacherHandler, ClassSocket):
    """Sends the parts of the page that have changed. With `names=no`, no name is ever sent.

    With `tiles=no`, it tells only which class is in the room, and when the class is stopped.
    """

    def opened(self) -> None:
        self._named = self.get_query_argument("names", "") != "no"
        self._has_tiles = self.get_query_argument("tiles", "") != "no"
        self._tiles: dict[str, Tile] | None = None
        self._status = self._title = ""
        self._gathering: asyncio.Task[None] | None = None
        self.sweep()

    def sweep(self) -> None:
        if self.school.stopped:
            self.send({"stopped": str(macros("live/parts.html").stopped())})
        elif self._gathering is None or self._gathering.done():
            self._gathering = asyncio.create_task(self._send_news())

    def closed(self) -> None:
        if self._gathering:
            self._gathering.cancel()

    async def _send_news(self) -> None:
        news, title = await self._tile_news() if self._has_tiles else {}, self.school.title
        if (news or title != self._title) and not self.room.closed:
            self._title = title
            self.send({"class": self.room.class_id, "title": title, **news})

    async def _tile_news(self) -> Message:
        room, parts = self.room, macros("live/parts.html")
        found = await (tiles.tiles if self._named else tiles.nameless_tiles)(room)
        now = {tile.name or str(at): tile for at, tile in enumerate(found)}
        status, before = self._status_html(found), self._tiles
        if before is not None and [*before.items()] == [*now.items()] and status == self._status:
            return {}
        drawn = [
            [key, None if before and before.get(key) == tile else str(parts.tile(tile, tiles))]
            for key, tile in now.items()
        ]
        self._tiles, self._status = now, status
        flags = {
            "paused": room.state.paused,
            "polling": bool(room.projection.poll),
            "seated": bool(room.tables),
        }
        flags["empty"] = not now
        return {"tiles": drawn, "status": status, "flags": flags}

    def _status_html(self, found: Sequence[Tile]) -> str:
        room = self.room
        return str(
            macros("live/parts.html").status(
                room,
                tiles.title(Link.parse(room.state.sent).play),
                sum(tile.state in tiles.NEEDS_A_VISIT for tile in found),
                self.school.notices if self._named else [],
                len(room.tables.put_away.ids) if self._named else 0,
            )
        )


class TrialSocket(TeacherHandler, TableSocket):
    """A table of her own, opened by a link's fields. Nothing that she does at it is recorded."""

    def open_table(self) -> LinkedTable:
        page = Page(MemoryStore())
        page.choose("")  # a guest
        return LinkedTable(Link.parse(self.request.query), page)
