"""The few records outside a learner's folder that hold her id, and taking her out of them."""

import json
from collections.abc import Collection, Iterator
from contextlib import suppress

from fantan_edu.files import FormatError, decode
from fantan_edu.records import keys
from fantan_edu.records.classes import class_titles
from fantan_edu.records.formats import SEAT, Record, parse_record
from fantan_edu.records.names import mentioned_in
from fantan_edu.records.profiles import Profile
from fantan_edu.records.roster import Roster, folder_of
from fantan_edu.records.store import Storage, keys_in

STAND_IN = "easy"  # the computer player who takes an empty seat


def folders_of_class(class_id: str) -> list[str]:
    """The folders of a class that belong to no one learner."""
    return [keys.shared_matches(class_id), keys.live_tables(class_id), keys.guest_folder(class_id)]


def forget(roster: Roster, profiles: list[Profile]) -> None:
    """Take learners who are being deleted out of every other record."""
    storage, ids = roster.storage, {profile.id for profile in profiles}
    _forget_in_settings(storage, ids)
    for class_id in class_titles(storage):
        names = [profile.name for profile in profiles if profile.class_id == class_id]
        for key, text in _records_that_may_mention(roster, class_id):
            held = any(id in text for id in ids)
            if f"/{keys.DAMAGED}" in key and (held or any(mentioned_in(text, n) for n in names)):
                storage.delete(key)
            elif held:
                _unseat(storage, key, text, ids)
    for key in keys_in(storage, "device", keys.DAMAGED):
        if any(id in (storage.read(key) or "") for id in ids):
            storage.delete(key)


def leave_classes(roster: Roster, ids: Collection[str], new_class: str) -> None:
    """Take learners who have moved to `new_class` out of the matches of every other class.

    A shared match that has none of their old classmates in it moves with them.
    """
    storage = roster.storage
    for class_id in class_titles(storage).keys() - {new_class}:
        for key, text in _records_that_may_mention(roster, class_id):
            if f"/{keys.DAMAGED}" in key or not any(id in text for id in ids):
                continue
            folder, _, name = key.rpartition("/")
            if folder == keys.shared_matches(class_id) and _learners_in(text) <= {"", *ids}:
                storage.move(key, f"{keys.shared_matches(new_class)}/{name}")
            else:
                _unseat(storage, key, text, ids)


def _records_that_may_mention(roster: Roster, class_id: str) -> Iterator[tuple[str, str]]:
    kinds = (keys.MATCH, keys.SEATS, keys.DAMAGED, keys.SUMMARY)
    learners = map(folder_of, roster.profiles(class_id))
    for folder in (keys.class_folder(class_id), *folders_of_class(class_id), *learners):
        for name in roster.storage.names(folder):
            if name.startswith(kinds):
                yield f"{folder}/{name}", decode(roster.storage.read_from(f"{folder}/{name}", 0))


def _record_with_seats(text: str) -> Record | None:
    """A record that has seats; None for any other, or one that is damaged."""
    for kind in ("table", "seats"):
        with suppress(FormatError):
            parse_record(text, kind, {"seats": [SEAT]})
            record: Record = json.loads(text)
            return record
    return None


def _learners_in(text: str) -> set[object]:
    record = _record_with_seats(text) or {"seats": []}
    return {record.get("owner"), *(seat["learner"] for seat in record["seats"])}


def _unseat(storage: Storage, key: str, text: str, ids: Collection[str]) -> None:
    """Put computer players in these learners' seats. A record with nobody left in it goes."""
    record = _record_with_seats(text) or {"seats": []}
    for seat in record["seats"]:
        if seat["learner"] in ids:
            seat.update(learner="", computer=STAND_IN)
    if str(record.get("owner")) in ids:
        record["owner"] = ""
    if any(seat["learner"] or not seat["computer"] for seat in record["seats"]):
        storage.write(key, json.dumps(record))
    else:
        storage.delete(key)


def _forget_in_settings(storage: Storage, ids: Collection[str]) -> None:
    text = storage.read(keys.SETTINGS) or ""
    if not any(id in text for id in ids):
        return
    try:
        held = parse_record(text, "settings", {"learner": str, "recent": [str]})
    except FormatError:
        return  # the next page to open sets it aside, or leaves it for a newer version
    learner = "" if held["learner"] in ids else held["learner"]
    recent = [id for id in held["recent"] if id not in ids]
    storage.write(
        keys.SETTINGS, json.dumps(json.loads(text) | {"learner": learner, "recent": recent})
    )
