"""The problem that is on a class's projector, if there is one."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from fantan_edu.web.live.poll import Poll
from fantan_edu.web.live.poll_record import PollRecords
from fantan_edu.web.live.state import ClassState


class Projectors(set[Callable[[], None]]):
    """For each projector's page that is open, the function that sends it a new scene."""

    def refresh(self) -> None:
        for send_scene in self:
            send_scene()


class Projection:
    """The problem that is on the projector, if there is one.

    `present` counts the children who are here, and `changed` is called after each change.

    It begins with the problem of the last run, if that run's lesson is still going on.
    """

    def __init__(
        self, state: ClassState, present: Callable[[], int], changed: Callable[[], None]
    ) -> None:
        self._state, self.present, self._changed = state, present, changed
        self._records = PollRecords(state.records, state.class_id)
        self.poll = self._restored()
        self.projectors = Projectors()
        self._counted = 0

    def start(self, name: str, level: int | None) -> None:
        """Put one problem on the projector and on every device. Any pause is lifted meanwhile."""
        poll = Poll.pose(name, level, self._records)
        poll.was_paused = self._state.paused or bool(self.poll and self.poll.was_paused)
        if self.poll:
            self.poll.forget(self.poll.question.answers)
        self.poll, self._state.paused = poll, False
        self._state.save()
        self.save_and_show()

    def end(self) -> None:
        """Take the problem away, so that the children go back to their work, or to their pause."""
        if poll := self.poll:
            self.poll = None
            self._state.paused |= poll.was_paused
            self._state.save()
            poll.forget(poll.question.answers)
            self._records.delete()
            self.save_and_show()

    def forget(self, learners: Iterable[str]) -> None:
        """Take away the answers of children who have left the class."""
        if self.poll:
            self.poll.forget(learners)
            self.projectors.refresh()

    def sweep(self) -> None:
        """Keep the projector's count of the children in step as they come and go."""
        if self.poll and (present := self.present()) != self._counted:
            self._counted = present
            self.projectors.refresh()

    def save_and_show(self) -> None:
        """Keep the problem as it now stands, and bring every screen up to date."""
        if self.poll:
            self.poll.save()
        self._changed()
        self.projectors.refresh()

    def _restored(self) -> Poll | None:
        saved = self._records.load()
        if saved and self._state.resumed:
            # Another version of Fan Tan may have had another problem, or another activity.
            with suppress(ValueError, LookupError):
                return Poll.restore(saved, self._records)
            self._state.paused |= saved.was_paused
        self._records.delete_answers(self._records.load_answers())
        if saved:
            self._records.delete()
        return None
