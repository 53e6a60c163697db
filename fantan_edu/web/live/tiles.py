"""A tile for each child: what she is on, how it is going, and whether she needs a visit."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from fantan_edu.course.catalogue import ABOUT
from fantan_edu.course.class_questions import QUESTIONS
from fantan_edu.course.outline import outline, page_name
from fantan_edu.practice.practice import Phase, Practice
from fantan_edu.progress.findings import Findings
from fantan_edu.progress.summary import stored_findings
from fantan_edu.records.names import identity
from fantan_edu.stage.activity import Activity
from fantan_edu.stage.container import Container
from fantan_edu.table.covers import game_title
from fantan_edu.table.games import GAMES
from fantan_edu.table.table import Table
from fantan_edu.trail.lesson_player import LessonPlayer
from fantan_edu.tutor.phrases import Translator, say
from fantan_edu.web.live.alerts import Alert, RecentWork, trouble_with_question
from fantan_edu.web.live.child import Child
from fantan_edu.web.live.classroom import Classroom
from fantan_edu.web.live.device import Device
from fantan_edu.web.live.poll import Answering
from fantan_edu.web.live.seat import SeatActivity

QUIET_SECONDS = 120
_BRIEF_SECONDS = 0.001
_SHARE_OF_TIME = 0.03  # the most that judging for the tiles may take from answering taps
_ENGLISH = Translator()


class State(StrEnum):
    """What a child's tile says about her.

    In the order in which the tiles come.
    """

    ASKING = "Asking"  # a device is waiting for the teacher to move her picture to it
    BROKEN = "Error"
    HOLDING = "Gone"  # from a table, which cannot finish without her
    STUCK = "Stuck"
    GUESSING = "Guessing"
    LOOK = "Look"  # at some wrong answers, on which there is no verdict
    QUIET = "Quiet"
    WORKING = "Working"
    AWAY = "Away"
    ABSENT = "Not here"


_ORDER = list(State)
NEEDS_A_VISIT = _ORDER[: _ORDER.index(State.WORKING)]


class RequestOnTile(NamedTuple):
    """A request for her picture. `came_from` names the child who last had that device, if any."""

    id: str
    number: int
    came_from: str


class Tile(NamedTuple):
    """One child's square on the teacher's page."""

    name: str
    picture: str
    state: State
    doing: str = ""
    marks: tuple[str, ...] = ()
    trouble: Alert | None = None
    requests: tuple[RequestOnTile, ...] = ()
    is_connected: bool = False

    def nameless(self) -> "Tile":
        """For the projector: nothing that tells who she is, or that she is in trouble."""
        done = tuple("right" for mark in self.marks if mark != "wrong")
        return Tile("", "", State.WORKING, self.doing.partition(",")[0], done)


async def tiles(room: Classroom) -> list[Tile]:
    """Every child's tile, with those who need a visit first."""
    found = [tile(room, child) async for child in _between_taps(room.members.children)]
    return sorted(found, key=lambda tile: (_ORDER.index(tile.state), identity(tile.name)))


async def nameless_tiles(room: Classroom) -> list[Tile]:
    children = _between_taps(room.devices.children_present)
    return sorted([_work_tile(room, child).nameless() async for child in children])


async def _between_taps(children: list[Child]) -> AsyncIterator[Child]:
    """Each child in turn, with a rest after any whose tile had to ask the judge."""
    for child in children:
        began = time.thread_time()
        yield child
        if (spent := time.thread_time() - began) > _BRIEF_SECONDS:
            await asyncio.sleep(spent / _SHARE_OF_TIME - spent)


def tile(room: Classroom, child: Child) -> Tile:
    found, requests = _work_tile(room, child), []
    for request in room.devices.requests.for_child(child):
        last = room.devices.asking(request).last_child
        requests.append(RequestOnTile(request.id, request.number, last.name if last else ""))
    return found._replace(state=State.ASKING, requests=tuple(requests)) if requests else found


def _work_tile(room: Classroom, child: Child) -> Tile:
    device, table = room.devices.of(child), room.tables.table_of(child)
    marks, trouble = _recent_work(room, child, device)
    found = Tile(child.name, child.profile.picture, State.AWAY if device else State.ABSENT)
    if not (device and device.connection):
        if table and child.id in table.playing and not table.match.finished:
            return found._replace(state=State.HOLDING, doing=f"Table {table.number} is waiting")
        if trouble:
            doing = "Her tablet is off" if device else "Not on a tablet"
            return found._replace(
                state=State[trouble.call.name], doing=doing, marks=marks, trouble=trouble
            )
        if table and child.id not in table.playing:
            return found._replace(doing=f"Table {table.number}, played by a computer")
        return found
    activity = device.host.activity
    if device.host.broken or activity.name == "broken" or (table and table.broken):
        state = State.BROKEN
    elif trouble:
        state = State[trouble.call.name]
    else:
        state = State.QUIET if _is_quiet(device) else State.WORKING
    return found._replace(
        state=state, doing=_doing(activity), marks=marks, trouble=trouble, is_connected=True
    )


def _recent_work(room: Classroom, child: Child, device: Device | None) -> RecentWork:
    if device is None:
        return room.alerts.recent_work(child.id, partial(_stored_findings, room, child))
    found = room.alerts.recent_work(child.id, device.host.sitting.findings)
    trouble = trouble_with_question(device.wrong_answers)
    if trouble and not room.tables.is_playing(child):
        return found._replace(trouble=trouble)
    return found


def _stored_findings(room: Classroom, child: Child) -> Findings:
    with suppress(OSError):  # while the records cannot be read, the class goes on
        return stored_findings(room.store, child.name, child.ids)[0]
    return Findings(child.name)


def title(play: str) -> str:
    """What a link's `play` is called."""
    if play in GAMES:
        return _ENGLISH(game_title(GAMES[play][0]))
    match play.split("."):
        case ["today"]:
            return _ENGLISH(say("Today"))
        case ["trail"]:
            return _ENGLISH(say("Map"))
        case ["lesson", number]:
            page = outline(page_name(number))
            if page.lesson is None:
                return page.steps[0].heading
            return f"Lesson {page.lesson.number}: {page.lesson.title}"
        case ["pool", name]:
            return _ENGLISH(QUESTIONS[name].title)
        case [_, _]:
            return _ENGLISH(ABOUT[play].title)
    return play.capitalize()


def _is_quiet(device: Device) -> bool:
    """Has she long left a screen that is waiting for her?"""
    activity = device.host.activity
    if activity.name == "paused" or (isinstance(activity, Answering) and activity.done):
        return False
    if isinstance(activity, LessonPlayer) and activity.at_the_end:
        return False
    if isinstance(activity, SeatActivity) and not activity.screen.turn:
        return False
    return time.monotonic() - device.last_active > QUIET_SECONDS


def _doing(activity: Activity) -> str:
    match activity:
        case LessonPlayer():
            return _step_of(activity)
        case Container(inner=Activity() as inner):
            return _doing(inner)
        case SeatActivity(table=table) if not activity.playing:
            return f"Table {table.number}, played by a computer"
        case SeatActivity(table=table, seat=int(seat)):
            game = table.match.game
            turn = ", to play" if activity.screen.turn else ""
            left = "deal over" if game.over else f"{len(game.hands[seat])} left{turn}"
            return f"Table {table.number}, {left}"
        case Answering():
            return "Has answered" if activity.done else "Thinking"
        case Table():
            return _ENGLISH(game_title(activity.game.rules))
        case Practice(phase=Phase.END):
            return f"{title(activity.name)}, finished"
        case Practice():
            return f"{title(activity.name)}, level {activity.bookmark.level}"
    return title(activity.name)


def _step_of(player: LessonPlayer) -> str:
    """Such as "Lesson 3, step 3 of 11: Hop up, level 2"."""
    lesson, steps = title(player.name).partition(":")[0], player.outline.steps
    if player.at_the_end:
        done = sum(step.name in player.place.done for step in steps)
        return f"{lesson}, at the end: {done} of {len(steps) - 1} steps done"
    what = _doing(player.inner) if player.inner else player.step.heading.rpartition(" · ")[2]
    return f"{lesson}, step {player.at + 1} of {len(steps)}: {what}"
