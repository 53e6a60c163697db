"""The problem that is on a class's projector, if there is one."""

from collections.abc import Callable

from fantan_edu.web.live.poll import Poll, Projectors
from fantan_edu.web.live.state import ClassState


class Projection:
    """`present` counts the children who are here, and `changed` is called after each change."""

    def __init__(
        self, state: ClassState, present: Callable[[], int], changed: Callable[[], None]
    ) -> None:
        self._state, self._present, self._changed = state, present, changed
        self.poll: Poll | None = None
        self.projectors = Projectors()

    def start(self, name: str, level: int | None) -> None:
        """Put one problem on the projector, and on every child's device."""
        self.poll = Poll(name, level, self._present, self._tell, self.end)
        self._state.paused = False
        self._state.save()
        self._tell()

    def end(self) -> None:
        """Take the problem away, so that the children go back to what they were doing."""
        if self.poll:
            self.poll = None
            self._tell()

    def _tell(self) -> None:
        self._changed()
        self.projectors.refresh()
