"""The games that are put away, as the teacher's page lists them."""

import asyncio
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from fantan_edu.table.covers import game_title
from fantan_edu.tutor.phrases import Translator
from fantan_edu.web.live.child import Child
from fantan_edu.web.live.classroom import Classroom
from fantan_edu.web.live.put_away import GameId


class ListedGame(NamedTuple):
    """A game that was put away, as the teacher's list shows it.

    `children` has each one's name, and where she is if she is not free to sit down.
    """

    id: GameId
    title: str
    deal: int
    children: list[tuple[str, str]]


async def list_put_away(room: Classroom) -> list[tuple[datetime, list[ListedGame]]]:
    """The games, grouped by when they were put away, with the latest first."""
    listed = []
    for id in list(room.tables.put_away.ids):
        await asyncio.sleep(0)  # loading replays a match, and the children are still tapping
        if game := room.tables.put_away.load(id):
            children = filter(None, room.tables.children_in(game))
            named = [(child.name, _whereabouts(room, child)) for child in children]
            title = Translator()(game_title(game.match.game.rules))
            listed.append(ListedGame(id, title, len(game.match.games), named))
    return [(when, list(games)) for when, games in groupby(listed, lambda game: game.id.when)]


def _whereabouts(room: Classroom, child: Child) -> str:
    if table := room.tables.table_of(child):
        return f"now at table {table.number}"
    return "" if child.device else "not here"
