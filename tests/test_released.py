"""The two promises: what was written against the release, or stored by it, keeps working.

The samples were made by the released commit, dabaa38, and are never regenerated.
"""

import json
import zipfile
from pathlib import Path

import matplotlib.pyplot as plt
import pytest
from IPython.core.interactiveshell import InteractiveShell

import fantan_edu
from fantan_edu import Game, Rules, players
from fantan_edu.course.catalogue import make_activity
from fantan_edu.progress.page import Page
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.store import MemoryStore
from fantan_edu.report.opening import open_register
from fantan_edu.web.jupyter.notebook_copies import make_missing_copies
from fantan_edu.web.links import Link
from tests.support.learner import Learner
from tests.support.records import keys_with
from tests.support.tables import sit

SAMPLES = Path(__file__).parent / "samples"
FOX = (
    '{"format": "fantan-settings", "version": 1, "learner": "Fox", "group": false, '
    '"language": "en", "theme": "auto", "muted": false}'
)


def each_in(sample):
    entries = json.loads((SAMPLES / "released" / f"{sample}.json").read_text(encoding="utf-8"))
    return pytest.mark.parametrize(("name", "released"), entries.items(), ids=list(entries))


def test_the_public_names_are_still_there():
    names = "Card Game IllegalMove Match Rules activity cards explore play printables"
    assert {*names.split(), "progress_report", "replay", "simulate"} <= set(fantan_edu.__all__)
    assert {"Player", "easy", "medium", "hard", "why"} <= set(players.__all__)


@pytest.fixture
def shell(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    plt.switch_backend("agg")
    yield InteractiveShell.instance()
    InteractiveShell.clear_instance()
    plt.close("all")


@each_in("notebook-cells")
def test_a_learners_copy_of_a_released_notebook_still_runs(shell, capsys, name, released):
    for cell in released:
        shell.run_cell(cell).raise_error()
        # An object that fails to draw itself only prints its traceback.
        assert "Traceback" not in "".join(capsys.readouterr()), cell


@each_in("activities")
def test_every_activity_keeps_its_name_and_a_number_its_activity(name, released):
    assert make_activity(name).name == released[0]
    assert [make_activity(each).name for each in released] == released


@each_in("links")
def test_a_printed_link_opens_the_same_thing(name, released):
    link = Link.parse(name)
    opened = link.activity()
    assert (opened.name, link.level) == (released["activity"], released["level"])
    assert (link.language, link.code) == (released["language"], released["code"])
    assert link.learners == released["learners"]
    if "rules" in released:
        assert opened.rules == Rules(**released["rules"])
        assert [[s.name, s.computer, s.faces] for s in opened.seats] == released["seats"]


@each_in("practice")
def test_a_saved_place_opens_where_the_child_left_it(name, released):
    records = {key: json.dumps(record) for key, record in released["records"].items()}
    store = MemoryStore({"settings.json": FOX, **records})
    child = Learner(name, 2, seed=5, store=store).tap(*released["taps"]).wait()
    assert not child.scene["notice"]
    assert child.caption.removesuffix(" Tap the gold arrow.") == released["caption"]
    assert list(child.scene["progress"] or ()) == list(released["progress"] or ())
    assert sorted(child.targets) == released["targets"]
    words = {item.get("label") or item.get("text") for item in child.scene["items"]}
    assert sorted(filter(None, words)) == released["words"]
    for key, record in released["records"].items():
        (now,) = keys_with(store, key.partition("-")[2])
        assert holds(json.loads(store.read(now)), record, but=("version", "recent"))


def test_a_released_workspace_opens_whole(home):
    def files():
        return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}

    with zipfile.ZipFile(SAMPLES / "released" / "workspace.zip") as archive:
        archive.extractall(home)
    before, store = files(), FolderStore()
    lessons = make_missing_copies()
    everyone, notes = open_register().read()
    assert ([(c.name, c.attempts) for c in everyone], notes) == ([("Fox", 11), ("Owl", 22)], [])
    others = {path: content for path, content in before.items() if "records" not in path.parts}
    assert others.items() < files().items(), "new lessons come, and only the records move"

    game = Game.load(lessons / "our game.json")
    assert len(game.moves) == 12
    assert sit(store=store).tap("resume:0").activity.game.moves == game.moves
    for who, name, caption in (
        ("Fox", "fan_tan.turn", "Lay every card that fits."),
        ("Owl", "counting_up.hop", "What comes after 6?"),
        ("Cat", "sorting.mats", "Put the same shapes together."),
    ):
        if who == "Cat":
            open_register().part(
                "Cat"
            )  # while she is joined to Owl, Owl's places are the ones used
        Page(store).choose(who)
        child = Learner(name, 2, seed=5, store=store).start()
        assert caption in child.caption
        assert child.scene["progress"][0] == 2, "she had done two problems"
        assert not child.scene["notice"]
    assert not list(home.rglob("damaged*"))


def holds(now, before, but):
    """Is every field of the old record still there, with its value?

    A practice no longer keeps its `recent` results, because they are among her attempts.
    """
    if not isinstance(before, dict):
        return now == before
    return all(key in but or holds(now[key], value, but) for key, value in before.items())
