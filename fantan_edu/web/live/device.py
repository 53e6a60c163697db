"""One pupil's device: whose it is, and which activity it shows."""

import logging
import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple, Protocol

from fantan_edu.course.outline import LAST_STEP
from fantan_edu.engine import codes
from fantan_edu.practice.practice import Phase, Practice
from fantan_edu.records.attempts import Attempt
from fantan_edu.records.profiles import GUEST
from fantan_edu.records.record_store import RecordStore
from fantan_edu.records.roster import Roster
from fantan_edu.records.store import Store
from fantan_edu.stage.actions import Command, Option
from fantan_edu.stage.activity import Activity
from fantan_edu.stage.container import Container
from fantan_edu.stage.encoder import Message
from fantan_edu.table.games import GAMES
from fantan_edu.table.seating import seats_for
from fantan_edu.table.table import Table
from fantan_edu.trail.lesson_place import LessonPlace
from fantan_edu.trail.lesson_player import LessonPlayer
from fantan_edu.trail.today import Today
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import say
from fantan_edu.web.handlers.sockets import CloseCode
from fantan_edu.web.links import Link
from fantan_edu.web.live.alerts import Alerts
from fantan_edu.web.live.child import Child
from fantan_edu.web.live.class_tables import ClassTables
from fantan_edu.web.live.device_requests import DeviceRequests
from fantan_edu.web.live.host import LiveHost
from fantan_edu.web.live.members import ClassMembers
from fantan_edu.web.live.poll import Answering
from fantan_edu.web.live.projection import Projection
from fantan_edu.web.live.records import OwnRecords, PupilPage
from fantan_edu.web.live.seat import SeatActivity
from fantan_edu.web.live.solo_table import SoloTable
from fantan_edu.web.live.state import ClassState
from fantan_edu.web.live.welcome import Notice, Welcome

_log = logging.getLogger(__name__)


class Connection(Protocol):
    """The way to a page."""

    def send(self, message: Message) -> None:
        """Send a message, once whatever led to it has been saved."""

    def hang_up(self, refusal: CloseCode | None = None) -> None:
        """Close the connection. The page will try again."""


class DeviceContext(NamedTuple):
    """The parts of a class that every device works with. The other devices are not among them."""

    roster: Roster
    store: Store
    records: RecordStore
    members: ClassMembers
    state: ClassState
    tables: ClassTables
    alerts: Alerts
    projection: Projection


class Device:
    """One pupil's browser tab, as the server knows it.

    It outlasts its `connection`, so a tablet that comes back finds everything as it was left.

    It calls `claim` with the name that a child chooses, and `release` when she leaves it.
    """

    _language_asked_for = ""  # while it was nobody's, by whoever takes it next

    def __init__(
        self,
        id: str,
        context: DeviceContext,
        requests: DeviceRequests,
        claim: Callable[["Device", str], None],
        release: Callable[["Device"], None],
    ) -> None:
        self.id, self._context, self._release = id, context, release
        self.connection: Connection | None = None
        self.child: Child | None = None  # once she has said who she is
        self.sibling = ""  # the id of another tab in the same browser
        self.last_child: Child | None = None  # who has it now, or had it last
        self.last_active = time.monotonic()
        self._greeted = False
        self._records = OwnRecords(context.store, self._ids, self._note)
        self.page = PupilPage(context.roster, self._records)
        self._welcome = Welcome(
            id, context.members, context.tables, requests, partial(claim, self), self._watch
        )
        self._pause_notice = Notice("paused", "eye", say("Hands off. Look and listen."))
        self.host = LiveHost(self.page, self._welcome, self._activity_to_show, self._leave)
        self._start_afresh(None, returning=False)

    @property
    def watching(self) -> int:
        """The number of the table whose fans it shows, or 0."""
        return self._context.state.watchers.get(self.id, 0)

    @property
    def wrong_answers(self) -> list[str]:
        """The wrong answers that she has typed in a row to a lesson's question."""
        return self._work.wrong_answers if isinstance(self._work, LessonPlayer) else []

    @property
    def is_in_own_game(self) -> bool:
        """Is she part-way through a match against computer players?"""
        work = self._work
        while isinstance(work, Container):
            work = work.inner
        if not isinstance(work, Table) or work.match.finished:
            return False
        return any(game.moves for game in work.match.deals.games)

    def connect(self, connection: Connection) -> None:
        before, self.connection = self.connection, connection
        self._greeted, self.last_active = False, time.monotonic()
        if before:
            before.hang_up(CloseCode.REPLACED)

    def give_to(self, child: Child | None, returning: bool = False) -> None:
        """Make it this child's, or nobody's. One who is `returning` goes straight to her place."""
        self._context.state.watchers.pop(self.id, None)
        self._start_afresh(child, returning)

    def turn_down(self) -> None:
        """Tell it that it cannot have the picture that it asked for."""
        self._welcome.turn_down()

    def repeat_work(self) -> None:
        """Note that her work was sent again, so that it restarts if she has finished it."""
        self._sent_again = True

    def take_settings(self, child: Child) -> None:
        """Use her language, and never one that the child before her chose."""
        if self._language_asked_for and not child.language:
            child.language = self._language_asked_for
            child.save(self._context.records)
        self._language_asked_for = ""
        self.page.change(language=child.language or LANGUAGES[0], muted=child.muted)

    def note_visit(self) -> None:
        """The teacher has been, so earlier silence and wrong answers no longer call her."""
        self.last_active = time.monotonic()
        self.wrong_answers.clear()

    def receive(self, event: Mapping[str, Any]) -> None:
        """Act on an event from the page, and answer it."""
        before, child = self.page.settings, self.child
        if event["type"] != "tick":
            self.last_active = time.monotonic()
        self._greeted = True
        message = self.host.receive(event)
        now = self.page.settings
        if not (child or self.child) and now.language != before.language:
            self._language_asked_for = now.language
        if (
            child
            and child is self.child
            and (now.language, now.muted) != (before.language, before.muted)
        ):
            child.language, child.muted = now.language, now.muted
            child.save(self._context.records)
        if self.connection:
            self.connection.send(message)

    def refresh(self) -> None:
        """Show the page what has changed around it."""
        if self.connection and self._greeted:
            self.last_active = time.monotonic()  # it has been waiting for her only since now
            self.connection.send(self.host.news())

    def _start_afresh(self, child: Child | None, returning: bool) -> None:
        self.child, self._returning, self._sent_again = child, returning, False
        self.last_child = child or self.last_child
        self._records.clear()
        self.page.set_learner(child.profile if child else GUEST)
        self.page.knows_who = child is not None
        self._link = ""
        self._work: Activity | None = None
        self._seat: SeatActivity | None = None
        self._answering: Answering | None = None
        self.host.sitting.begin_again()
        for activity in (self._welcome, self._pause_notice):
            activity.open(self.host.sitting)
        if child:
            self.take_settings(child)

    def _ids(self) -> tuple[str, ...]:
        return self.child.ids if self.child else ()

    def _note(self, attempt: Attempt) -> None:
        if self.child:
            self._context.alerts.note(self.child.id, attempt)

    def _watch(self, number: int) -> None:
        self._context.state.watchers[self.id] = number
        self._context.state.save()

    def _leave(self) -> None:
        if self.host.activity is not self._pause_notice:
            self._release(self)

    def _activity_to_show(self) -> Activity:
        """Decide what this device shows now, and return that activity, already opened.

        The first that applies wins: choosing a picture, the pause notice, a projected problem,
        a seat at a table, and the work that was sent.
        """
        state, tables, child = self._context.state, self._context.tables, self.child
        table, seat = (
            tables.table_and_seat(child) if child else (tables.numbered(self.watching), None)
        )
        if not (child or table):
            if self.watching:
                self.give_to(None)
            return self._welcome
        if state.paused:
            return self._pause_notice
        if child and (poll := self._context.projection.poll):
            if not (self._answering and self._answering.question is poll.question):
                self._answering = Answering(poll, self._context.projection.projectors.refresh)
                self._answering.open(self.host.sitting)
            self._answering.catch_up()
            return self._answering
        # A child who is sent work in mid-game keeps her seat, and a computer plays it meanwhile.
        if table and not (child and child.sent and child.id not in table.playing):
            if not (self._seat and self._seat.table is table):
                self._seat = SeatActivity(table, seat)
                self._seat.open(self.host.sitting)
                if child:
                    child.seat_device = self.id
            self._seat.catch_up()
            return self._seat
        assert child is not None
        link = child.sent or state.sent
        if self._work is None or link != self._link:
            self._link, self._work = link, self._opened(link, child)
        if self._sent_again and _is_finished(self._work):
            self._work = self._opened(link, child)
            if isinstance(self._work, Today) and _is_finished(self._work):
                self._work.tap(Command.AGAIN)
        self._sent_again = False
        return self._work

    def _opened(self, fragment: str, child: Child) -> Activity:
        sitting, returning, self._returning = self.host.sitting, self._returning, False
        sitting.begin_again()
        try:
            work = activity_for(Link.parse(fragment), child)
            work.turn_to(self.host.activity.space)
            work.open(sitting)
            if isinstance(work, Practice | Table):
                work.carry_on()
            elif returning:
                _return_to_place(work)
        except Exception:  # she gets a notice and the teacher a tile, and the class goes on
            _log.exception("%s could not be opened", fragment)
            work = Notice(
                "broken",
                "person",
                say("Something went wrong, and it is not your fault. Put your hand up."),
            )
            work.open(sitting)
        return work


def activity_for(link: Link, child: Child) -> Activity:
    """What a link opens for one child.

    A lesson leads to no other, and a game has no set-up, where she could take other names.
    """
    if link.play not in GAMES:
        activity = link.activity()
        if isinstance(activity, LessonPlayer):
            activity.may_leave = False
        return activity
    players, rules, seed = codes.decode(link.code) if link.code else (*link.seating(), None)
    seats = seats_for(players, computer=link.computer, faces=child.cards, help=child.help)
    return SoloTable(seats, rules, seed)


def _is_finished(work: Activity) -> bool:
    """Has it come to its last screen? An experiment and the mat have none."""
    match work:
        case Practice():
            return work.phase is Phase.END
        case LessonPlayer():
            return work.at_the_end
        case Table():
            return work.match.finished
        case Today():
            return work.inner is None and work.route.over
    return False


def _return_to_place(work: Activity) -> None:
    """Take a child back to where she was before a restart, past any cover."""
    if isinstance(work, LessonPlayer) and _stopped_at_the_end(work):
        # On another day a finished lesson begins again, but this one is still going on.
        work.tap(Option("step", len(work.outline.steps) - 1))
    elif work.scene().action_for(Command.START):
        work.tap(Command.START)


def _stopped_at_the_end(player: LessonPlayer) -> bool:
    return LessonPlace.load(player.sitting, player.outline.name).step == LAST_STEP
