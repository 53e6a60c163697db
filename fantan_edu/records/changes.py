"""What a teacher can do to a learner: rename, join, part, move and delete.

Each takes the lock and reads her afresh. A change of several steps first leaves an empty record
whose name says what is to be done. If the process is killed, the next one to open the records
finishes it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from fantan_edu.art.pictures import PICTURES
from fantan_edu.records import keys, mentions
from fantan_edu.records.classes import class_title, class_titles
from fantan_edu.records.names import clean_name, identity, picture_name, picture_of
from fantan_edu.records.profiles import Profile
from fantan_edu.records.roster import Roster, folder_of
from fantan_edu.records.store import is_id, keys_in


@contextmanager
def changing(roster: Roster) -> Iterator[None]:
    """Hold the lock, with no earlier change left half done."""
    with roster.storage.lock():
        finish_changes(roster)
        yield


def rename(roster: Roster, id: str, typed: str) -> Profile:
    """Change a learner's name. She keeps her picture, unless the new name is another picture's."""
    with changing(roster):
        learner, name = _profile(roster, id), clean_name(typed)
        if not name:
            raise ValueError("Type the new name.")
        picture = picture_of(name)
        for other in roster.profiles(learner.class_id):
            if other.id != learner.id and identity(other.name) == identity(name):
                raise ValueError(
                    f"There is already a child called {other.name} in this class. "
                    "Add an initial, or join them if they are one child."
                )
            if other.id != learner.id and other.picture == picture != learner.picture:
                raise ValueError(f"{name} is the name of the picture that {other.name} has.")
        if picture:
            learner, name = replace(learner, picture=picture), picture_name(picture)
        return roster.save(replace(learner, name=name, doubled=False))


def join(roster: Roster, kept_id: str, other_id: str) -> None:
    """Count two learners as one child. Both keep their folders, and new work goes to the first."""
    with changing(roster):
        kept, other = (_group(roster, id)[0] for id in (kept_id, other_id))
        if kept.class_id != other.class_id:
            raise ValueError(f"{kept.name} and {other.name} are in different classes.")
        if kept.id == other.id:
            raise ValueError(f"Choose another child to join to {kept.name}.")
        if other.listed and not kept.listed:
            roster.save(replace(kept, listed=other.listed, picture=kept.picture or other.picture))
        roster.save(replace(other, same_as=kept.id))


def join_namesakes(roster: Roster, class_id: str) -> None:
    """Join learners of one name: a browser's tabs share no lock, so two can enrol one child."""
    first: dict[str, str] = {}
    learners = [kept for kept, *_ in roster.groups(class_id)]
    for kept in sorted(learners, key=lambda kept: -len(roster.storage.names(folder_of(kept)))):
        if first.setdefault(identity(kept.name), kept.id) != kept.id:
            join(roster, first[identity(kept.name)], kept.id)


def part(roster: Roster, id: str) -> list[Profile]:
    """Undo a learner's join to another; or if hers is the kept name, every join to her.

    Gives the profiles that left the group.
    """
    with changing(roster):
        learner, (kept, *joined) = _profile(roster, id), _group(roster, id)
        leaving = [learner] if learner != kept else [p for p in joined if p.same_as == kept.id]
        if not leaving:
            raise ValueError(f"{learner.name} has not been joined with another child.")
        if learner == kept:
            _journal_and_run(roster, "part", kept.class_id, kept.id)
        else:
            roster.save(replace(learner, same_as=""))
        roster.storage.delete(f"{folder_of(kept)}/{keys.SUMMARY}")
        return leaving


def hand_over_logs(roster: Roster, device: str, giver: str, id: str) -> None:
    """Give one device's attempts and journal to the child whose work they turn out to be."""
    with changing(roster):
        source, target = roster.folder(giver), roster.folder(id)
        for name in roster.storage.names(f"{source}"):
            if name.endswith(".jsonl") and keys.device_of(name) == device:
                roster.storage.move(f"{source}/{name}", f"{target}/{name}")
        roster.storage.delete(f"{folder_of(_group(roster, giver)[0])}/{keys.SUMMARY}")


def move(roster: Roster, id: str, class_id: str) -> None:
    """Put a learner in another class, with all her work and anyone joined to her."""
    with changing(roster):
        group, title = _group(roster, id), class_title(roster.storage, class_id)
        if class_id not in class_titles(roster.storage):
            raise ValueError("There is no such class.")
        if class_id == group[0].class_id:
            raise ValueError(f"{group[0].name} is in {title} already.")
        there = {identity(profile.name) for profile in roster.profiles(class_id)}
        if twice := [profile.name for profile in group if identity(profile.name) in there]:
            raise ValueError(f"{title} already has a child called {twice[0]}. Rename one first.")
        _journal_and_run(roster, "move", class_id, group[0].id)


def delete(roster: Roster, id: str) -> None:
    """Delete a learner, with anyone joined to her. A computer takes her seat in a shared match."""
    with changing(roster):
        if learner := roster.profile(id):
            _journal_and_run(roster, "delete", learner.class_id, roster.group(learner)[0].id)


def empty_class(roster: Roster, class_id: str) -> None:
    """Delete every learner and game of a class. It keeps its title."""
    with changing(roster):
        _journal_and_run(roster, "empty", class_id)


def remove_class(roster: Roster, class_id: str) -> None:
    """Take away a class that has nobody in it."""
    with changing(roster):
        check_removable(roster, class_id)
        roster.storage.delete_folder(keys.class_folder(class_id))


def check_removable(roster: Roster, class_id: str) -> None:
    if class_id == keys.FIRST_CLASS or roster.profiles(class_id):
        raise ValueError("Only an empty class can be removed, and never the first.")


def finish_changes(roster: Roster) -> None:
    """Carry out every change that has been begun. Each step can safely be repeated."""
    storage = roster.storage
    if not storage.names(keys.UNFINISHED_CHANGES):
        return
    with storage.lock():
        for key in keys_in(storage, keys.UNFINISHED_CHANGES):
            match key.rpartition("/")[2].split("-"):
                case ["move", class_id, id]:
                    _finish_move(roster, class_id, id)
                case ["part", class_id, id]:
                    _finish_parting(roster, class_id, id)
                case ["delete", class_id, id]:
                    _finish_deleting(roster, class_id, id)
                case ["empty", class_id]:
                    _finish_emptying(roster, class_id)
                case ["erase", class_id, id]:
                    storage.delete_folder(keys.folder_in_class(class_id, id))
            storage.delete(key)


def _journal(roster: Roster, *what: str) -> str:
    """Record that a change has been begun, and give the record's key."""
    key = f"{keys.UNFINISHED_CHANGES}/{'-'.join(what)}"
    roster.storage.write(key, "")  # empty, so that even a full disk has room for it
    return key


def _journal_and_run(roster: Roster, *what: str) -> None:
    _journal(roster, *what)
    try:
        finish_changes(roster)
    except PermissionError:
        # A deletion that is forbidden would never finish, and would hold up every later change.
        if what[0] in ("delete", "empty"):
            for key in keys_in(roster.storage, keys.UNFINISHED_CHANGES):
                roster.storage.delete(key)
        raise


def _finish_move(roster: Roster, class_id: str, id: str) -> None:
    everyone = [p for each in class_titles(roster.storage) for p in roster.profiles(each)]
    group = _joined_to(everyone, id)
    for profile in group:
        if profile.class_id != class_id:
            moved = replace(profile, class_id=class_id)
            roster.storage.move(folder_of(profile), folder_of(moved))
    for profile in group[:1]:
        _add_to_class_list(roster, replace(profile, class_id=class_id))
    mentions.leave_classes(roster, [profile.id for profile in group], class_id)


def _add_to_class_list(roster: Roster, learner: Profile) -> None:
    """Put a learner on her new class's list if it has one, with a picture nobody there has."""
    others = [p for p in roster.profiles(learner.class_id) if p.id != learner.id]
    last = max((other.listed for other in others), default=0)
    listed = last + 1 if last or (learner.listed and not others) else 0
    taken, picture = {other.picture for other in others}, learner.picture
    if (listed or picture) and not picture_of(learner.name) and picture in ("", *taken):
        picture = next((free for free in PICTURES if free not in taken), picture or PICTURES[0])
    if (listed, picture) != (learner.listed, learner.picture) and not learner.unreadable:
        roster.save(replace(learner, listed=listed, picture=picture))


def _finish_parting(roster: Roster, class_id: str, id: str) -> None:
    for profile in roster.profiles(class_id):
        if profile.same_as == id:
            roster.save(replace(profile, same_as=""))


def _finish_deleting(roster: Roster, class_id: str, id: str) -> None:
    group = _joined_to(roster.profiles(class_id), id)
    for profile in group:
        _delete_work(roster, profile)
    mentions.forget(roster, group)
    # The kept profile is how a later try would find those joined to it, so it goes last.
    for profile in reversed(group):
        _erase_folder(roster, profile)
    _delete_leftovers(roster, class_id)


def _finish_emptying(roster: Roster, class_id: str) -> None:
    storage, everyone = roster.storage, roster.profiles(class_id)
    for profile in everyone:
        _delete_work(roster, profile)
    for key in keys_in(storage, keys.class_folder(class_id)):
        if key in mentions.folders_of_class(class_id):
            storage.delete_folder(key)
        elif key.rpartition("/")[2].startswith((keys.DAMAGED, keys.LIVE)):
            storage.delete(key)
    mentions.forget(roster, everyone)
    for profile in everyone:
        _erase_folder(roster, profile)
    _delete_leftovers(roster, class_id)


def _delete_work(roster: Roster, profile: Profile) -> None:
    """Delete all of a learner's records but her profile. Done first, to free a full disk."""
    for key in keys_in(roster.storage, folder_of(profile)):
        if key.endswith((".json", ".jsonl", ".txt")) and not key.endswith(keys.PROFILE):
            roster.storage.delete(key)


def _erase_folder(roster: Roster, profile: Profile) -> None:
    """Delete a learner's folder, as a change of its own.

    If the process is killed once her profile has gone, only this change's record says that the
    folder is to go. An answer that was already on its way may have landed there by then.
    """
    key = _journal(roster, "erase", profile.class_id, profile.id)
    roster.storage.delete_folder(folder_of(profile))
    roster.storage.delete(key)


def _delete_leftovers(roster: Roster, class_id: str) -> None:
    """Delete what a killed process left behind: half-written files, and empty folders."""
    storage = roster.storage
    storage.delete_drafts()
    for id in filter(is_id, storage.names(keys.class_learners(class_id))):
        if not storage.names(folder := keys.folder_in_class(class_id, id)):
            storage.delete_folder(folder)


def _joined_to(profiles: list[Profile], id: str) -> list[Profile]:
    """The profile with this id, and then those joined to it, the nearest first."""
    found = [profile for profile in profiles if profile.id == id]
    for kept in found:
        found += [p for p in profiles if p.same_as == kept.id and p not in found]
    return found


def _profile(roster: Roster, id: str) -> Profile:
    if not (profile := roster.profile(id)):
        raise ValueError("That child has been deleted.")
    return profile


def _group(roster: Roster, id: str) -> list[Profile]:
    return roster.group(_profile(roster, id))
