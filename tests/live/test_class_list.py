"""A class list is shown before it is saved, and saving it loses nobody's work."""

import json
import re
from base64 import b64encode
from html import unescape

import pytest

from fantan_edu.class_lists.saving import ListEntry, save_list
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.roster import Roster
from fantan_edu.report.opening import open_register
from tests.support.attempts import Child
from tests.support.live import fetch, teach, tiles
from tests.support.records import counts, files_under, keep

EXPORT = "Last name,First name,Role\nMoss,Ivy,student\nReed,Omar,student\nShaw,Helen,teacher"


def preview(server, **fields):
    return json.loads(fetch(server.url("/teacher/preview-list"), **fields)[1])["dialog"]


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def listed():
    return {p.name: p.picture for p in Roster(FolderStore()).profiles("1") if p.listed}


def saved(*names):
    save_list(Roster(FolderStore()), "1", [ListEntry(*name.split(",")) for name in names], ())
    return listed()


def with_work(name):
    return keep(FolderStore(), name, Child().problem("order.count", 1).attempts)


def test_the_preview_shows_every_row_with_who_is_new_and_who_would_go_and_saves_nothing(
    server, home
):
    teach(server, "save-list", names="Ivy\nZoe")
    before = files_under(home)
    shown = words(preview(server, names=EXPORT))
    assert "2 children, of whom 1 new." in shown
    assert "Coming off the list: Zoe" in shown
    assert re.search(
        "Role Left out.*Ivy · student Stays.*Omar · student New.*teacher Left out", shown
    )
    assert files_under(home) == before


def test_a_list_is_shown_again_if_the_class_has_changed_since_its_preview(server):
    saved("Anna")
    seen = re.search(r'name="fingerprint" value="(\w+)"', preview(server, names="Anna"))[1]
    open_register().rename("Anna", "Annie")
    _, answer = fetch(server.url("/teacher/save-list"), names="Anna", fingerprint=seen)
    assert "The class has changed" in json.loads(answer)["dialog"]
    assert list(listed()) == ["Annie"]


def test_she_can_pick_another_column_untick_a_row_and_type_over_a_name(server):
    assert teach(server, "save-list", names=EXPORT, column=0) is None
    assert list(listed()) == ["Moss", "Reed"]
    chosen = {"column": 1, "shown_column": 1, "row": [2, 3], "name-3": "Nell", "guess-3": "Helen"}
    assert teach(server, "save-list", names=EXPORT, **chosen) is None
    assert list(tiles(server)) == ["Nell", "Omar"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_csv_file_opens_however_it_was_saved(server, encoding):
    file = b64encode("Apellido;Nombre\r\nPaz;José\r\nRuiz;Begoña\r\n".encode(encoding)).decode()
    assert all(
        f'value="{name}"' in preview(server, file=file, names="Zoe") for name in ("José", "Begoña")
    )


def test_a_name_that_may_be_a_correction_is_asked_about_and_keeps_her_work(server):
    saved("Ana", "Omar")
    ana = with_work("Ana")
    form = {"names": "Anna\nOmar", "column": 0, "shown_column": 0, "row": [0, 1]}
    assert "Is this Ana?" in preview(server, **form)
    assert "Say whether Anna is a new child, or is Ana" in teach(server, "save-list", **form)
    assert teach(server, "save-list", **form, **{"was-0": ana.id}) is None
    assert (counts(), listed()["Anna"]) == ({"Anna": 3}, ana.picture)
    assert teach(server, "save-list", names="Anna M.\nOmar") is None
    assert counts() == {"Anna M.": 3}
    form["names"] = "Anna N.\nOmar"
    assert teach(server, "save-list", **form, **{"was-0": "new"}) is None
    assert (counts(), list(listed())) == ({"Anna M.": 3}, ["Anna N.", "Omar"])


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Ana", "ANA"], "Two children are called Ana"),
        (["Ana,fox", "Fox"], "each need a picture of their own"),
        (["A" * 200], "too long"),
        (["Ana", " "], "has no name"),
    ],
)
def test_a_list_that_cannot_be_saved_says_why_and_changes_nothing(home, names, cause):
    saved("Ivy")
    before = files_under(home)
    with pytest.raises(ValueError, match=cause):
        saved(*names)
    assert files_under(home) == before


def test_36_children_have_a_picture_each_and_keep_it_when_the_list_changes():
    names = [f"Child {n:02}" for n in range(36)]
    before = saved(*names)
    assert len(set(before.values())) == 36
    after = saved("Newcomer", *names[:-1])
    assert after.pop("Newcomer") == before.pop(names[-1])
    assert after == before


def test_a_child_who_comes_off_the_list_keeps_her_work_and_a_mistyped_name_goes(home):
    saved("Ana", "Total", "Omar")
    with_work("Ana")
    assert list(saved("Omar")) == ["Omar"]
    assert "Total" not in str(files_under(home))
    assert (list(saved("ana", "Omar")), counts()) == (["ana", "Omar"], {"ana": 3})
