"""A change to one child, or one class, touches no other."""

import csv
import os

import pytest

from fantan_edu import progress_report
from fantan_edu.commands.main import main
from fantan_edu.progress.page import Page
from fantan_edu.records import changes, classes, keys
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.roster import Roster, folder_of
from fantan_edu.report.opening import open_register
from fantan_edu.web.report_page import ReportPage
from tests.support.attempts import Child
from tests.support.learner import Learner
from tests.support.records import counts, files_under, keep
from tests.support.tables import play_on, sit
from tests.support.trail import Walker

NAME = "fan_tan.turn"


@pytest.fixture(autouse=True)
def two_classes():
    """Each has a Fox and an Owl. The number of attempts tells the four apart."""
    store = FolderStore()
    classes.set_title(store, "1", "Robins")
    classes.add_class(store, "Wrens")
    for times, (id, name) in enumerate([("1", "Fox"), ("1", "Owl"), ("2", "Fox"), ("2", "Owl")], 1):
        keep(store, name, Child().problems(10 * times, "order.count", 1, [True]).attempts, id)


def report(*arguments):
    assert main(["report", *map(str, arguments)]) == 0
    return counts(), counts(class_name="Wrens")


def playing(picture):
    return Learner(NAME, seed=None, store=FolderStore()).choose(picture)


def test_a_report_is_of_one_class_and_says_which(home, capsys, tmp_path):
    for arguments, title, attempts in (
        ([], "Robins", "10"),
        ([home], "Robins", "10"),
        (["--class", " wrens"], "Wrens", "30"),
        ([home, "--class", "2"], "Wrens", "30"),
        ([home / "classes" / "2"], "Wrens", "30"),
    ):
        report(*arguments, "--csv", tmp_path / "class.csv")
        assert capsys.readouterr().out.startswith(f"Class: {title}. Not shown here: ")
        fox = next(csv.DictReader((tmp_path / "class.csv").read_text("utf-8-sig").splitlines()))
        assert (fox["Learner"], fox["Attempts"], fox["Class"]) == ("Fox", attempts, title)


def test_a_child_who_is_in_another_class_is_pointed_to(capsys):
    report("--class", "Wrens", "--rename", "Fox", "Noor")
    assert main(["report", "--delete", "Noor"]) == 1
    assert "The class Wrens has a child of that name" in capsys.readouterr().err


def test_loose_files_in_a_workspace_count_when_it_is_named(home):
    (home / "tablet.jsonl").write_text(Child("Cy").problem("order.count", 1).text)
    assert counts(home) == {"Cy": 3, "Fox": 10, "Owl": 20} != counts()


def test_a_join_holds_within_its_class(home):
    assert report("--same", "Fox", "Owl") == ({"Fox": 30}, {"Fox": 30, "Owl": 40})
    assert report(home / "classes/2", "--delete", "Fox", "--yes") == ({"Fox": 30}, {"Owl": 40})


def test_deleting_all_means_every_class_and_says_so_before_it_asks(monkeypatch, capsys):
    asked = []
    monkeypatch.setattr("builtins.input", lambda prompt: asked.append(prompt) or "yes")
    assert report("--delete-all") == ({}, {})
    assert "everyone in every class (Robins, Wrens)" in asked[0]
    assert "Owl in Wrens: 40 answers" in capsys.readouterr().out


def test_deleting_all_of_a_named_class_leaves_the_other():
    assert report("--class", "Wrens", "--delete-all", "--yes") == ({"Fox": 10, "Owl": 20}, {})


def test_renaming_changes_one_file_and_her_picture_still_finds_her(home):
    child = playing("fox").start().solve().tap("!next")
    before = files_under(home)
    assert report("--rename", "fox", "Fay")[0] == {"Fay": 14, "Owl": 20}
    changed = [name for name, content in files_under(home).items() if before[name] != content]
    assert [name.rpartition("/")[2] for name in changed] == ["profile.json"]
    child.solve()
    for name in ("Owl", *(f"Child {n}" for n in range(8))):
        Page(FolderStore()).choose(name)
    tomorrow = Learner(NAME, seed=None, store=FolderStore()).tap("!who")
    assert tomorrow.items["who:fox"]["label"] == "Fay"
    assert tomorrow.tap("who:fox").caption.startswith("Fay,")
    assert counts() == {"Fay": 18, "Owl": 20}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--rename", "Fox", " OWL"], "already a child called Owl"),
        (["--rename", "Fox", " "], "Type the new name"),
        (["--rename", "Fox", "F" * 41], "at most 40"),
        (["--move", "Fox", "Wrens"], "Wrens already has a child called Fox"),
        (["--move", "Fox", "Robins"], "in Robins already"),
        (["--move", "Fox", "Larks"], "no class called 'Larks'"),
        (["--same", "Fox", "fox"], "Choose another child"),
        (["--apart", "Fox"], "has not been joined"),
    ],
)
def test_a_change_that_cannot_be_made_says_why_and_changes_nothing(home, capsys, arguments, cause):
    before = files_under(home)
    assert main(["report", *arguments]) == 1
    assert cause in capsys.readouterr().err
    assert files_under(home) == before


def test_a_child_who_is_moved_takes_her_work_places_and_open_page_with_her():
    child = playing("cat").start().solve().tap("!next")
    play_on(sit(store=FolderStore()).tap("start"), 4)
    shared = sit(store=FolderStore(), names=["Cat", "Owl"]).tap("start").activity.game
    report("--move", "Cat", "Wrens")
    child.solve()
    assert (list(counts()), counts(class_name="Wrens")["Cat"]) == (["Fox", "Owl"], 9)
    left = sit(store=FolderStore(), names=["Cat", "Owl"]).tap("resume:0").activity
    assert (left.game, left.match.seating.people) == (shared, [1])
    classes.choose_class(FolderStore(), "2")
    assert playing("cat").start().scene["progress"][0] == 1
    assert len(sit(store=FolderStore()).tap("resume:0").activity.game.moves) == 4


def test_work_done_while_two_were_joined_stays_with_the_one_whose_name_was_kept():
    owl = playing("owl")
    report("--same", "Fox", "Owl")
    assert owl.send(type="hello").caption.startswith("Fox,")
    owl.start().solve()
    assert playing("owl").caption.startswith("Fox,")
    assert report("--apart", "Owl")[0] == {"Fox": 14, "Owl": 20}


def test_a_deletion_is_refused_if_someone_was_joined_to_her_after_it_was_agreed():
    register = open_register()
    plan = register.plan_deletion("Fox")
    register.join("Fox", "Owl")
    with pytest.raises(ValueError, match="Owl has just been joined"):
        register.delete(plan)
    assert counts() == {"Fox": 30}


def test_the_computers_pages_are_of_the_class_in_the_room_and_name_it():
    robin = playing("fox")
    classes.choose_class(FolderStore(), "2")
    wren = Walker(store=FolderStore(), tab=robin.scene["tab"])
    assert wren.caption.startswith("Wrens. Who is playing?")
    assert not wren.page.knows_who, "the tab's child is not in this class"
    playing("fox").start().solve()
    robin.start().solve()
    assert report() == ({"Fox": 14, "Owl": 20}, {"Fox": 34, "Owl": 40})
    assert progress_report()._page.answer({})["class"] == "2"


def test_a_tab_whose_child_has_gone_asks_and_does_not_become_another():
    fox = playing("fox")
    playing("owl")
    report("--delete", "Fox", "--yes")
    again = Learner(NAME, store=FolderStore(), tab=fox.scene["tab"])
    assert "Who is playing" in again.tap("!start").caption


def ask(action=None, **request):
    return ReportPage(open_register()).answer({"action": action, **request})


def test_the_page_renames_moves_joins_and_parts():
    assert ask("rename", learner="Fox", other=" Fay ")["learner"] == "Fay"
    assert ask("move", learner="Fay", other="Wrens")["names"] == ["Owl"]
    wrens = {"class": "2", "learner": "Fay"}
    assert "Choose who" in ask("join", **wrens)["problem"]
    assert ask("join", other="Fox", **wrens)["joined"] == ["Fox"]
    assert ask(**wrens | {"learner": "fox"})["learner"] == "Fay"
    assert report() == ({"Owl": 20}, {"Fay": 40, "Owl": 40})
    ask("part", **wrens)
    assert report()[1] == {"Fay": 10, "Fox": 30, "Owl": 40}


def test_a_yes_on_the_page_deletes_only_those_who_were_listed():
    foxs, everyones = (ask("list", learner=name)["agreement"] for name in ("Fox", ""))
    keep(FolderStore(), "Ivy", Child().problem("order.count", 1, [True]).attempts)
    for request in (
        {"learner": "Fox"},
        {"learner": "Owl", "other": foxs},
        {"learner": "Fox", "other": foxs, "class": "2"},
        {"other": everyones},
    ):
        assert "nothing was deleted" in ask("delete", **request)["problem"]
    assert report() == ({"Fox": 10, "Ivy": 1, "Owl": 20}, {"Fox": 30, "Owl": 40})
    assert ask("delete", learner="Fox", other=foxs)["names"] == ["Ivy", "Owl"]


def test_a_page_whose_class_has_gone_changes_no_other():
    gone = {"class": classes.add_class(FolderStore(), "Larks"), "learner": "Fox"}
    changes.remove_class(open_register().roster, gone["class"])
    assert "class has gone" in ask("rename", other="Fay", **gone)["problem"]
    assert ask(**gone).items() >= {"class": "1", "learner": ""}.items()
    assert counts() == {"Fox": 10, "Owl": 20}


def test_only_a_child_who_has_worked_gets_a_portfolio_page():
    keep(FolderStore(), "Ivy", [])
    assert len(ask("portfolio")["sheets"]) == 2
    assert "no portfolio page" in ask("portfolio", learner="Ivy")["problem"]


def test_a_write_that_was_on_its_way_cannot_bring_a_deleted_childs_folder_back(home):
    class Overtaken(FolderStore):
        def write(self, key, text, make_folder=True):
            if "/learners/" in key and "Fox" in counts():
                report("--delete", "Fox", "--yes")
            super().write(key, text, make_folder)

    child = Learner(NAME, store=Overtaken()).choose("fox")
    id = child.page.learner.id
    assert not child.tap("!start").scene["notice"]
    assert not list(home.rglob(id))


@pytest.mark.parametrize("deleted", ["alone", "joined to another", "with her class"])
def test_an_answer_that_lands_after_a_deletion_was_killed_is_deleted_too(
    home, monkeypatch, deleted
):
    roster = Roster(FolderStore())
    fox, owl = roster.profiles("1")
    if deleted == "joined to another":
        changes.join(roster, owl.id, fox.id)

    def die(*_, **__):
        raise SystemExit

    with monkeypatch.context() as patch:
        patch.setattr(os, "rmdir", die)  # her folder is empty by then, and has lost her profile
        change, id = (changes.empty_class, "1") if "class" in deleted else (changes.delete, fox.id)
        with pytest.raises(SystemExit):
            change(roster, id)
    roster.storage.append(f"{folder_of(fox)}/attempts.jsonl", "from a page that had found her\n")
    Page(FolderStore())
    assert not list(home.rglob(f"*{fox.id}"))
    assert counts(class_name="Wrens") == {"Fox": 30, "Owl": 40}


@pytest.mark.parametrize("forbidden", ["delete", "delete_folder"])
def test_a_deletion_that_is_forbidden_says_so_and_holds_up_nothing(monkeypatch, capsys, forbidden):
    def forbid(store, key):
        if "/learners/" in key:
            raise PermissionError(13, "Permission denied")
        really_delete(store, key)

    really_delete = getattr(FolderStore, forbidden)
    monkeypatch.setattr(FolderStore, forbidden, forbid)
    assert main(["report", "--delete", "Fox", "--yes"]) == 1
    assert "Permission denied" in capsys.readouterr().err
    left = {"Fox": 10} if forbidden == "delete" else {}  # her work goes before her folder
    assert report("--rename", "Owl", "Omar")[0] == left | {"Omar": 20}


def test_a_class_that_nobody_has_named_is_named_in_the_childs_language():
    FolderStore().delete(keys.class_record(keys.FIRST_CLASS))
    assert Walker(store=FolderStore(), language="es").caption.startswith("Mi clase. ¿Quién juega?")


def test_a_child_cannot_be_named_after_a_picture_that_another_child_has():
    roster = Roster(FolderStore())
    fox, owl = roster.profiles("1")
    changes.rename(roster, owl.id, "Ana")
    with pytest.raises(ValueError, match="the picture that Ana has"):
        changes.rename(roster, fox.id, "Owl")
    assert [(it.name, it.picture) for it in roster.profiles("1")] == [
        ("Ana", "owl"),
        ("Fox", "fox"),
    ]


def test_a_class_that_has_children_is_not_removed():
    with pytest.raises(ValueError, match="Only an empty class"):
        changes.remove_class(Roster(FolderStore()), "2")
    assert counts(class_name="Wrens") == {"Fox": 30, "Owl": 40}


def test_a_profile_from_a_newer_version_is_not_written_over():
    roster = Roster(store := FolderStore())
    fox = roster.profiles("1")[0]
    newer = '{"format": "fantan-learner", "version": 99, "name": "Fox"}'
    store.write(key := f"{folder_of(fox)}/{keys.PROFILE}", newer)
    with pytest.raises(ValueError, match="saved by a newer Fan Tan"):
        changes.rename(roster, fox.id, "Ana")
    assert store.read(key) == newer
