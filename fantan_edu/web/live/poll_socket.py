"""What keeps the problem on the projector up to date."""

from fantan_edu.progress.page import Page
from fantan_edu.records.store import MemoryStore
from fantan_edu.stage.activity import Activity
from fantan_edu.stage.encoder import Message
from fantan_edu.tutor.phrases import say
from fantan_edu.web.live.auth import TeacherHandler
from fantan_edu.web.live.host import LiveHost
from fantan_edu.web.live.poll_screen import PollScreen
from fantan_edu.web.live.sockets import ClassSocket
from fantan_edu.web.live.welcome import Notice


class PollSocket(TeacherHandler, ClassSocket):
    """The projector's table."""

    def opened(self) -> None:
        self._idle = Notice("idle", "projector", say("Look at the big screen."))
        self._screen: PollScreen | None = None
        self._host = LiveHost(Page(MemoryStore()), self._idle, self._wanted, lambda: None)
        self._idle.open(self._host.sitting)
        self._listening = False
        self.room.projection.projectors.add(self._refresh)

    def take(self, event: Message) -> None:
        self._listening = False  # its own answer tells it of whatever it changes
        self.send(self._host.receive(event))
        self.room.projection.projectors.refresh()
        self._listening = True

    def closed(self) -> None:
        self.room.projection.projectors.discard(self._refresh)

    def _refresh(self) -> None:
        if self._listening:
            self.send(self._host.news())

    def _wanted(self) -> Activity:
        projection = self.room.projection
        if projection.poll is None:
            return self._idle
        if not (self._screen and self._screen.poll is projection.poll):
            self._screen = PollScreen(projection, projection.poll)
            self._screen.open(self._host.sitting)
        self._screen.catch_up()
        return self._screen
