"""A host whose activity is chosen from outside, and can change while the page is at rest."""

import time
from collections.abc import Callable

from fantan_edu.course.catalogue import JOURNAL_HEADINGS
from fantan_edu.progress.page import Page
from fantan_edu.stage.actions import Action
from fantan_edu.stage.activity import Activity, Scene
from fantan_edu.stage.encoder import Message
from fantan_edu.stage.host import NEWS, Host
from fantan_edu.tutor.phrases import Phrase, say
from fantan_edu.web.live.withholding import withhold


class LiveHost(Host):
    """The host of a pupil's device, whose activity the teacher can change at any moment.

    `wanted` gives what to show now, already opened. `leave` answers the "who" button.
    """

    # The teacher chooses the work from her own page, so no device has a menu for adults.
    has_adults_menu = False

    def __init__(
        self, page: Page, first: Activity, wanted: Callable[[], Activity], leave: Callable[[], None]
    ) -> None:
        self._wanted, self._leave = wanted, leave
        super().__init__(first, page, boxes=JOURNAL_HEADINGS)
        # No tap that was meant for an earlier run of the server can match.
        self.revision = time.time_ns() // 1_000_000

    @property
    def broken(self) -> bool:
        """Did the last event end in an error?"""
        return self._error is not None

    def news(self) -> Message:
        """The scene as it now stands, for a page that did not ask."""
        return {**self.receive({"type": NEWS}), "news": True}

    def _open(self) -> None:
        self._dialog, self._opened_for = None, self.page.tab

    def _ask_who(self, interrupted: Action | None) -> None:
        self._leave()

    def _shows_learner(self) -> bool:
        return self.page.knows_who

    def _scene(self) -> Scene:
        wanted = self._wanted()
        if wanted is not self.activity:
            wanted.turn_to(self.activity.space)
            self.activity, self._error = wanted, None
            # If the new one fails to draw, the last must not stay on show: it may be another's.
            self._shown = Scene(wanted.new_stage())
            self.revision += 1
            self._open()
        scene = super()._scene()
        withhold(scene)
        return scene

    def _describe(self, error: Exception) -> Phrase:
        # The cause may name a file or somebody's cards, so it is only in the teacher's log.
        return say("Something went wrong, and it is not your fault. Put your hand up.")
