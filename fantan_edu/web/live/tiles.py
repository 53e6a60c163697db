"""A tile for each child: what she is on, how it is going, and whether she needs a visit."""

import time
from enum import StrEnum
from typing import NamedTuple

from fantan_edu.course.outline import outline, page_name
from fantan_edu.practice.practice import Phase, Practice
from fantan_edu.records.names import identity
from fantan_edu.stage.activity import Activity, about
from fantan_edu.stage.container import Container
from fantan_edu.table.covers import game_title
from fantan_edu.table.games import GAMES
from fantan_edu.table.table import Table
from fantan_edu.trail.lesson_player import LessonPlayer
from fantan_edu.tutor.phrases import Translator, say
from fantan_edu.web.live.alerts import Alert, trouble_with_question
from fantan_edu.web.live.child import Child
from fantan_edu.web.live.classroom import Classroom
from fantan_edu.web.live.device import Device
from fantan_edu.web.live.poll import Answering
from fantan_edu.web.live.seat import SeatActivity

QUIET_SECONDS = 120
_ENGLISH = Translator()


class State(StrEnum):
    """In the order in which the tiles come."""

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


class Tile(NamedTuple):
    name: str
    picture: str
    state: State
    doing: str = ""
    marks: tuple[str, ...] = ()
    trouble: Alert | None = None

    def nameless(self) -> "Tile":
        """For the projector: nothing that tells who she is, or that she is in trouble."""
        done = tuple("right" for mark in self.marks if mark != "wrong")
        return Tile("", "", State.WORKING, self.doing.partition(",")[0], done)


def tiles(room: Classroom) -> list[Tile]:
    """Those who need a visit come first."""
    found = [tile(room, child) for child in room.members.children]
    return sorted(found, key=lambda tile: (_ORDER.index(tile.state), identity(tile.name)))


def nameless_tiles(room: Classroom) -> list[Tile]:
    return sorted(tile(room, child).nameless() for child in room.devices.children_present)


def tile(room: Classroom, child: Child) -> Tile:
    device, (table, seat) = room.devices.of(child), room.tables.place_of(child)
    plain = Tile(child.name, child.profile.picture, State.AWAY if device else State.ABSENT)
    if not (device and device.connection):
        if table is None or seat is None:
            return plain
        if table.seats[seat].computer:
            return plain._replace(doing=f"Table {table.number}, played by a computer")
        return plain._replace(state=State.HOLDING, doing=f"Table {table.number} is waiting")
    activity = device.host.activity
    recent_work = room.alerts.recent_work(child.id, device.host.sitting.findings)
    if isinstance(activity, LessonPlayer) and (
        trouble := trouble_with_question(activity.wrong_answers)
    ):
        recent_work = recent_work._replace(trouble=trouble)
    if device.host.broken or activity.name == "broken" or (table and table.broken):
        state = State.BROKEN
    elif recent_work.trouble:
        state = State[recent_work.trouble.call.name]
    else:
        state = State.QUIET if _is_quiet(device) else State.WORKING
    return Tile(child.name, child.profile.picture, state, _doing(activity), *recent_work)


def title(play: str) -> str:
    """What a link's `play` is called."""
    if play in GAMES:
        return _ENGLISH(game_title(GAMES[play][0]))
    match play.split("."):
        case ["today"]:
            return _ENGLISH(say("trail.today"))
        case ["trail"]:
            return _ENGLISH(say("trail.map"))
        case ["lesson", number]:
            page = outline(page_name(number))
            if page.lesson is None:
                return page.steps[0].heading
            return f"Lesson {page.lesson.number}: {page.lesson.title}"
        case [_, _]:
            return _ENGLISH(about(play, "title"))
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
