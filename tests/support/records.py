"""Looking into a store of records."""

from typing import NamedTuple

from fantan_edu.progress.findings import learner_findings, problems_of, work_in
from fantan_edu.progress.summary import stored_findings
from fantan_edu.records import keys
from fantan_edu.records.attempts import Attempt
from fantan_edu.records.learner_folders import LearnerFolders
from fantan_edu.records.logs import log_keys, read_log
from fantan_edu.records.roster import Roster
from fantan_edu.report.opening import open_register

Logged = NamedTuple("Logged", [("learner", str), *Attempt.__annotations__.items()])


def logged(store, class_id="1"):
    """Every answer of a class in the order made, with the name on the folder that it is in."""
    roster = Roster(store)
    folders = LearnerFolders(roster)
    found = [
        Logged(profile.name, *attempt)
        for profile in roster.profiles(class_id)
        for key in log_keys(folders, [profile.id])
        for attempt in read_log(folders, key).attempts
        if attempt.is_answer
    ]
    return sorted(found, key=lambda attempt: attempt.at)


def problems_done(store):
    """The problems in the answers of a class that has one child."""
    return problems_of(work_in([Attempt(*each[1:]) for each in logged(store)])[0])


def findings_of(store, name, class_id="1"):
    roster = Roster(store)
    for group in roster.groups(class_id):
        if group[0].name == name:
            return stored_findings(LearnerFolders(roster), name, [each.id for each in group])[0]
    return learner_findings(name, [])


def keep(store, name, attempts, class_id="1"):
    """Put attempts in a learner's own log, and give her profile."""
    roster = Roster(store)
    learner = roster.enrol(class_id, name)
    text = "".join(attempt.line() for attempt in attempts)
    LearnerFolders(roster).append(keys.attempt_log(learner.id), text)
    return learner


def keys_with(store, part):
    """The keys of a store in memory that have this in their last part."""
    return sorted(key for key in store.records if part in key.rpartition("/")[2])


def counts(*places, class_name=None):
    """How many attempts the report gives each child who has any."""
    everyone, _ = open_register(places, class_name).read()
    return {child.name: child.attempts for child in everyone if child.attempts}


def files_under(folder):
    """Every file's content by its path, apart from the locks, which are empty."""
    found = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}
