"""The table that a link opens, on a laptop, on the site, or for a teacher to try."""

from collections.abc import Mapping
from typing import Any

from fantan_edu.course.catalogue import JOURNAL_HEADINGS
from fantan_edu.progress.page import Page
from fantan_edu.stage.encoder import Message
from fantan_edu.stage.host import Host
from fantan_edu.web.links import Link


class LinkedTable:
    """A host whose scenes also give the page's `address`, once that is no longer the link's."""

    def __init__(self, link: Link, page: Page) -> None:
        activity = link.activity()
        if link.language:
            page.change(language=link.language)
        self._link, self._host = (
            link,
            Host(activity, page, station=link.learners, boxes=JOURNAL_HEADINGS),
        )
        self._moved = link.hides_cards  # a typed address may name the hidden cards

    def receive(self, event: Mapping[str, Any]) -> Message:
        scene, fields = self._host.receive(event), self._host.activity.link_fields
        now = self._link._replace(**fields)  # type: ignore[arg-type]
        self._moved = self._moved or now != self._link
        return {**scene, "address": now.fragment()} if self._moved else scene
