"""The one page that a kernel serves, and the widgets that follow it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Protocol
from weakref import WeakSet

from fantan_edu.progress.page import Page
from fantan_edu.records.folder_store import FolderStore


class Follower(Protocol):
    def follow_page(self, only_journal: bool) -> None:
        """Show a change in the learner or the settings, or else only in her journal."""


FOLLOWERS: WeakSet[Follower] = WeakSet()


def kernel_page() -> Page:
    """All of a notebook's widgets share one learner and one set of settings."""
    return _page(FolderStore().root)


@contextmanager
def telling_others(source: Follower) -> Iterator[None]:
    """Afterwards, have the other widgets show whatever this one has changed."""
    page = kernel_page()
    before, written = (page.settings, page.tab, page.languages_chosen), page.journal_changes
    yield
    same = before == (page.settings, page.tab, page.languages_chosen)
    if not same or written != page.journal_changes:
        for follower in set(FOLLOWERS) - {source}:
            follower.follow_page(only_journal=same)


@cache
def _page(records: Path) -> Page:
    return Page(FolderStore(records))
