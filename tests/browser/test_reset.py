"""Reset and Put back on the start page, with the notebook open in JupyterLab too."""

import shutil
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from fantan_edu.commands.main import main
from fantan_edu.shipped import NOTEBOOKS
from fantan_edu.web.jupyter.backups import has_unsaved_edits, list_backups
from fantan_edu.web.jupyter.notebook_copies import fresh_copy
from tests.support.lab import open_in_lab
from tests.support.needs import serious_findings
from tests.support.servers import wait_until

OWN = "your_own_questions"


@pytest.fixture(autouse=True)
def no_backups(server):
    shutil.rmtree(server.home / "backups", ignore_errors=True)


def ask_to_reset(page, server, stem):
    page.goto(server.address)
    page.locator('select[name="reset"]').select_option(stem)
    page.get_by_role("button", name="Reset…").click()
    page.wait_for_url("**reset=*")


def agree(page):
    page.get_by_role("button", name="Reset, keeping a backup").click()


def kept(server):
    return [each.path.read_text(encoding="utf-8") for each in list_backups(server.home)]


def type_in_lab(page, words):
    page.locator(".jp-CodeCell .cm-content").first.click()
    page.keyboard.press("Control+Home")
    page.keyboard.type(words)


def test_reset_asks_first_and_its_backup_can_be_put_back_after_a_reload(server, new_page):
    copy, page = server.home / "lessons" / "01_sorting_by_suit.ipynb", new_page()
    fresh = copy.read_text(encoding="utf-8")
    copy.write_text("my own work")
    ask_to_reset(page, server, copy.stem)
    choices = page.locator('select[name="reset"] option')
    expect(choices).to_have_count(len([*NOTEBOOKS.glob("*.ipynb")]))
    assert serious_findings(page) == []
    page.get_by_role("link", name="Leave it as it is").click()
    assert (copy.read_text(), kept(server)) == ("my own work", [])

    ask_to_reset(page, server, copy.stem)
    agree(page)
    expect(page.get_by_role("status")).to_contain_text("is as it came")
    assert (copy.read_text(encoding="utf-8"), kept(server)) == (fresh, ["my own work"])
    copy.write_text("later work")
    page.reload()
    assert copy.read_text() == "later work"
    assert serious_findings(page) == []
    link = page.get_by_role("status").get_by_role("link").get_attribute("href")
    with urlopen(server.url(link.replace("/lab/tree/", "/files/"))) as answer:
        assert answer.read() == b"my own work"

    page.goto(server.address)
    page.get_by_role("button", name="Put it back").click()
    expect(page.get_by_role("status")).to_contain_text("is your notebook again")
    assert (copy.read_text(), kept(server)) == ("my own work", ["later work", "my own work"])
    shutil.rmtree(server.home / "backups")
    page.get_by_role("button", name="Put it back").first.click()
    expect(page.get_by_role("status")).to_contain_text("no longer there")
    copy.unlink()


def test_an_open_tabs_unsaved_edits_are_never_lost(server, new_page, monkeypatch, capsys):
    monkeypatch.setenv("FANTAN_HOME", str(server.home))
    copy, lab, start = server.home / "lessons" / f"{OWN}.ipynb", new_page(console=False), new_page()
    open_in_lab(lab, server.url(f"/lab/workspaces/reset/tree/lessons/{copy.name}"))
    notebook = lab.locator(".jp-Notebook")
    type_in_lab(lab, "# my idea ")
    wait_until(lambda: has_unsaved_edits(OWN, server.home))
    assert main(["reset", OWN]) == 1
    assert "unsaved edits" in capsys.readouterr().err

    ask_to_reset(start, server, OWN)
    agree(start)
    expect(start.get_by_role("status")).to_contain_text("is kept")
    assert ["my idea" in text for text in kept(server)] == [True]
    assert copy.read_text(encoding="utf-8") == fresh_copy(NOTEBOOKS / copy.name)
    expect(notebook).not_to_contain_text("my idea")

    type_in_lab(lab, "# my second thought ")
    start.get_by_role("button", name="Put it back").first.click()
    expect(notebook).to_contain_text("my idea")
    assert "my second thought" in kept(server)[0]

    # JupyterLab will not save over a file that something else has changed, until someone says so.
    type_in_lab(lab, "# my third ")
    copy.write_text(changed := copy.read_text(encoding="utf-8") + "\n", encoding="utf-8")
    ask_to_reset(start, server, OWN)
    agree(start)
    expect(start.get_by_role("status")).to_contain_text("could not save")
    expect(notebook).to_contain_text("my third")
    assert (copy.read_text(encoding="utf-8"), len(kept(server))) == (changed, 2)

    lab.close()
    wait_until(lambda: not has_unsaved_edits(OWN, server.home))
    assert main(["reset", OWN]) == 0
