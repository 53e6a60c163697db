"""Where each record is kept. docs/formats.md describes the same layout.

A learner's folder is really inside her class's. Her records are asked for by her id alone, under
`learners/`, and `LearnerFolders` finds the class, so that a move leaves no key out of date.
"""

FIRST_CLASS = "1"
LEARNERS = "learners"
SETTINGS = "device/settings.json"
CURRENT_CLASS = "device/current-class.json"
LIVE_ACCESS = "device/live-access.json"
UNFINISHED_CHANGES = "device/unfinished"
PROFILE, SUMMARY, LIVE = "profile.json", "summary.json", "live.json"
PLANNER, TOGETHER = "planner.json", "together.json"
ATTEMPTS, JOURNAL = "attempts", "journal"
MATCH, SEATS, DAMAGED = "match-", "seats-", "damaged-"


def class_folder(class_id: str) -> str:
    return f"classes/{class_id}"


def class_record(class_id: str) -> str:
    return f"classes/{class_id}/class.json"


def live_class(class_id: str) -> str:
    """What the whole class has been sent."""
    return f"classes/{class_id}/{LIVE}"


def live_poll(class_id: str) -> str:
    """The problem that is on the class's projector."""
    return f"classes/{class_id}/live-poll.json"


def live_experiment(class_id: str) -> str:
    """The experiment whose results the class is pooling."""
    return f"classes/{class_id}/live-experiment.json"


def class_learners(class_id: str) -> str:
    """The folder that holds the learners' folders."""
    return f"classes/{class_id}/{LEARNERS}"


def shared_matches(class_id: str) -> str:
    """The folder of the matches at which more than one person may sit, on one device."""
    return f"classes/{class_id}/matches"


def live_tables(class_id: str) -> str:
    return f"classes/{class_id}/live-tables"


def guest_folder(class_id: str) -> str:
    return f"classes/{class_id}/guest"


def folder_in_class(class_id: str, id: str) -> str:
    """Where a learner's folder really is, while she is in this class."""
    return f"{class_learners(class_id)}/{id}"


def learner_folder(id: str) -> str:
    return f"{LEARNERS}/{id}"


def lesson_place(folder: str, lesson: str) -> str:
    """A learner's or a guest's place in the lesson with this name."""
    return f"{folder}/steps-{lesson}.json"


def attempt_log(id: str, device: str = "", journal: bool = False) -> str:
    """Her attempts, or her `journal`, on this device or as handed in from another."""
    name = JOURNAL if journal else ATTEMPTS
    return f"{learner_folder(id)}/{name}{device and '-'}{device}.jsonl"


def device_of(log_key: str) -> str:
    """The device in a log's key; empty for this one."""
    return log_key.rpartition("/")[2].removesuffix(".jsonl").partition("-")[2]
