"""What keeps the problem on the projector up to date."""

from fantan_edu.progress.page import Page
from fantan_edu.records.store import MemoryStore
from fantan_edu.stage.activity import Activity
from fantan_edu.stage.encoder import Message
from fantan_edu.tutor.phrases import say
from fantan_edu.web.live.auth import TeacherHandler
from fantan_edu.web.live.host import LiveHost
from fantan_edu.web.live.sockets import ClassSocket
from fantan_edu.web.live.welcome import Notice


class PollSocket(TeacherHandler, ClassSocket):
    """The projector's table."""

    def opened(self) -> None:
        self._idle = Notice("idle", "projector", say("live.look_up"))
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
        activity = self.room.projection.poll or self._idle
        activity.sitting = self._host.sitting  # two projectors may differ in language
        return activity
