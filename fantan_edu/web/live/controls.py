"""What the teacher can tell her class to do: work, stop, or sit at tables."""

from collections.abc import Sequence

from fantan_edu.records.profiles import Profile
from fantan_edu.table.saved import SavedMatch
from fantan_edu.web.links import Link
from fantan_edu.web.live.child import Child
from fantan_edu.web.live.classroom import Classroom
from fantan_edu.web.live.device import activity_for
from fantan_edu.web.live.device_requests import DeviceRequest
from fantan_edu.web.live.live_table import deal_tables
from fantan_edu.web.live.put_away import GameId


class TeacherControls:
    """The changes that a teacher can make to a running class.

    Each change is saved, and shown on the devices. A refusal is a ValueError for her to read.
    """

    def __init__(self, room: Classroom) -> None:
        self._room, self._state = room, room.state
        self._devices, self._tables = room.devices, room.tables

    def send(self, link: Link, to: Sequence[Child] = ()) -> None:
        """Give some children something to do; or with none named, all, and any who come later.

        A child who has it already keeps her place and her tile, unless she has finished it.
        """
        check_sendable(link)
        fragment, children = link.fragment(), to or self._room.members.children
        for child in children:
            had = child.sent or self._state.sent
            if not _same_activity(had, fragment) or self._tables.is_playing(child):
                self._room.alerts.clear(child.id)
            if had == fragment and (device := self._devices.of(child)):
                device.repeat_work()
            child.sent = fragment if to else ""
        self._tables.excuse(children)
        if not to:
            self._state.sent = fragment
            self._end_interruptions()
        for child in children:
            self._change_settings(child, link.language, link.cards, "")
        self._save_and_show()

    def allow_move(self, request: DeviceRequest) -> None:
        """Move her picture. If a computer was only keeping her seat for her, she has it back."""
        child = request.child
        self._devices.allow(request)
        if self._tables.table_of(child) and not child.sent:
            self._tables.hand_over(child, to_computer=False)

    def adjust(self, child: Child, language: str, cards: str, help: str) -> None:
        """Change a child's language, cards or help. Any left empty stays as it is."""
        self._change_settings(child, language, cards, help)
        if device := self._devices.of(child):
            self._devices.refresh([device])

    def note_visit(self, child: Child) -> None:
        """Record that the teacher has seen to a child, so that her tile starts afresh."""
        self._room.alerts.clear(child.id)
        if device := self._devices.of(child):
            device.note_visit()

    def pause(self, paused: bool) -> None:
        self._state.paused = paused
        self._tables.hold(self._room.interrupted)
        self._save_and_show()

    def seat(
        self, link: Link, to: Sequence[Child], seats: int, most_children: int, same_deal: bool
    ) -> None:
        """Seat some children at new tables; or with none named, all who are here."""
        children = to or self._devices.children_present
        if not children:
            raise ValueError("Nobody has joined yet, so there is nobody to seat.")
        dealt = deal_tables(children, link, seats, most_children, same_deal)
        self._tables.unseat(to or self._room.members.children)
        if not to:
            self._end_interruptions()
        for deals, seated in dealt:
            self._tables.add(deals, seated)
        for child in children:
            self._room.alerts.clear(child.id)
        self._tables.hold(self._room.interrupted)
        self._save_and_show()

    def end_tables(self) -> None:
        self._tables.end_all()
        self._save_and_show()

    def bring_back(self, ids: Sequence[str]) -> None:
        """Put games on tables again, and take their children from wherever they are now."""
        games, children = self._games_and_children(ids)
        self._tables.unseat(children)
        for id, game in games:
            self._tables.bring_back(id, game)
        self._tables.hold(self._room.interrupted)
        self._save_and_show()

    def children_of_games(self, ids: Sequence[str]) -> list[Child]:
        """The children whom `bring_back` would seat. Raises ValueError if it would refuse."""
        return self._games_and_children(ids)[1]

    def _games_and_children(
        self, ids: Sequence[str]
    ) -> tuple[list[tuple[GameId, SavedMatch]], list[Child]]:
        games = [self._tables.put_away.find(id) for id in dict.fromkeys(ids)]
        if not games:
            raise ValueError("Choose a game to bring back.")
        children: list[Child] = []
        for id, game in games:
            own = [*filter(None, self._tables.children_in(game))]
            if not any(child.device for child in own):
                raise ValueError(f"None of the children of table {id.number} has joined yet.")
            if twice := [child for child in own if child in children]:
                raise ValueError(f"{twice[0].name} is in two of those games. Choose one of them.")
            children += own
        return games, children

    def _end_interruptions(self) -> None:
        self._room.projection.end()  # first, because it may bring back an earlier pause
        self._state.paused = False

    def _change_settings(self, child: Child, language: str, cards: str, help: str) -> None:
        child.language = language or child.language
        child.cards, child.help = cards or child.cards, help or child.help
        child.save(self._room.records)
        if language and (device := self._devices.of(child)):
            device.take_settings(child)
        self._tables.take_settings(child)

    def _save_and_show(self) -> None:
        self._state.save()
        self._devices.refresh_all()


def _same_activity(fragment: str, other: str) -> bool:
    """Do two links open one activity, whatever their level? `play` is a link's first field."""
    return fragment.partition("&")[0] == other.partition("&")[0]


def check_sendable(link: Link) -> None:
    """Raises ValueError if a link would not open on a child's device."""
    if link.station:
        raise ValueError("A station's link is for the site. Here each child taps her picture.")
    link.check_code()
    activity_for(link, Child(Profile()))
