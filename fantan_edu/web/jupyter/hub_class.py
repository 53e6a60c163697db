"""A login's first visit to a hub that has a class folder."""

from fantan_edu.progress.page import Page
from fantan_edu.records import hub
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.opening import bring_up_to_date
from fantan_edu.records.roster import Roster


def join_class() -> None:
    """Keep this login's learners in the shared folder, if there is one. She starts as herself."""
    if (shared := hub.class_folder()) is None:
        return
    store = FolderStore()
    hub.make_own_folder(shared)
    bring_up_to_date(Roster(store))
    if hub.share_records(store, shared) and not (page := Page(store)).knows_who:
        page.choose(hub.learner_name(hub.login()))
