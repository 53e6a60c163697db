"""Opening a workspace's or a browser's records."""

from fantan_edu.records.changes import finish_changes
from fantan_edu.records.migrations import migrate
from fantan_edu.records.roster import Roster


def bring_up_to_date(roster: Roster) -> str:
    """Migrate older records, and finish any change that was cut short.

    Gives the reason if the disk refused. Nothing is lost then, and the next opening tries again.
    """
    try:
        finish_changes(roster)
        migrate(roster)
    except OSError as error:
        return error.strerror or str(error)
    return ""
