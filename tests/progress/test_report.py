import csv
import io
from itertools import count

import pytest
from pypdf import PdfReader

from fantan_edu.cli import main
from fantan_edu.documents import as_html
from fantan_edu.progress import report
from fantan_edu.progress.attempts import Attempt, Skill
from fantan_edu.progress.findings import Status, class_findings
from fantan_edu.progress.register import Register
from fantan_edu.progress.store import FolderStore
from tests.support.learner import Learner
from tests.support.tables import sit

AWKWARD = [
    "../../etc/x",
    "<script>alert(1)</script>",
    "=1+1",
    "#panic() *x* $y$",
    "Zoë",
    "Даша",
    "李明",
    "CON",
]
_numbers = count()


def tries(times, name="Ana", sitting="s1", **changes):
    plain = Attempt(
        sitting,
        0,
        "2030-01-01T09:00:00Z",
        name,
        "a",
        2,
        "counting_up",
        True,
        False,
        False,
        "",
        8,
        "",
    )
    return [plain._replace(n=next(_numbers), **changes) for _ in range(times)]


def slips(times, sitting, name="Ana"):
    return tries(times, name, sitting, right=False, slip="skipped", evidence="9♥ beside 7♥")


def hand_in(folder, attempts, file="tablet.jsonl"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / file).write_text("".join(attempt.line() for attempt in attempts))


@pytest.mark.parametrize(
    ("attempts", "status"),
    [
        (tries(7), Status.TOO_FEW),
        (tries(8), Status.SECURE),
        (tries(20, level=1), Status.GROWING),
        (tries(3, right=False) + tries(7), Status.GROWING),
        (tries(30, right=False) + tries(20), Status.SECURE),
        (tries(5, right=False) + tries(5), Status.NEEDS_HELP),
        (tries(20, helped=True), Status.NEEDS_HELP),
        (tries(20, helped=True, level=0), Status.TOO_FEW),
        (tries(20, group=True), Status.TOO_FEW),
    ],
)
def test_only_a_childs_own_unaided_work_makes_a_skill_secure(attempts, status):
    assert class_findings(attempts)[0].skills[Skill.COUNTING_UP].status is status


@pytest.mark.parametrize(
    ("attempts", "named"),
    [
        (slips(9, "s1"), False),
        (slips(1, "s1") + slips(1, "s2"), False),
        (slips(2, "s1") + slips(1, "s2"), True),
        (slips(2, "s1") + slips(1, "s2") + tries(100, sitting="s3"), False),
    ],
)
def test_a_slip_is_named_after_three_instances_over_two_sittings(attempts, named):
    page = as_html(report.learner_report(class_findings(attempts)[0]))
    assert ("Skips a number" in page, "9♥ beside 7♥" in page) == (named, named)


def test_small_groups_share_a_need_and_hold_every_child_once():
    skippers = [a for n in range(7) for s in "ab" for a in slips(2, f"{s}{n}", f"Skip {n}")]
    groups = report.small_groups(class_findings(skippers + tries(9, "Sure")))
    assert [len(names) for _, names in groups] == [4, 3, 1]
    assert groups[-1] == ("Secure in everything tried. Go on to lesson 4.", ["Sure"])


def test_devices_merge_and_two_nicknames_can_be_one_child(tmp_path, capsys):
    hand_in(tmp_path / "in" / "tablet 1", tries(5, "Fox") + tries(8, "Owl"))
    hand_in(tmp_path / "in" / "tablet 2", tries(2, " FOX ") + tries(3, "Ana"))

    def totals(*options):
        assert main(["report", str(tmp_path / "in"), *options]) == 0
        return {c.name.lower(): c.attempts for c in Register([tmp_path / "in"]).read()[0]}

    assert totals() == {"ana": 3, "fox": 7, "owl": 8}
    assert "Suggested small groups" in capsys.readouterr().out
    assert totals("--same", "ana", "fox") == totals() == {"ana": 10, "owl": 8}
    assert totals("--same", "owl", "fox") == {"owl": 18}
    assert totals("--apart", "ana") == {"ana": 3, "owl": 15}
    assert totals("--delete", "fox", "--yes") == {"ana": 3}
    assert totals("--delete-all", "--yes") == {}


def test_deleting_asks_first_and_takes_only_that_childs_things(home, monkeypatch):
    for picture in ("owl", "fox"):
        Learner("fan_tan.turn", store=FolderStore()).choose(picture).start().solve()
        sit(store=FolderStore()).tap("start")
    for answer, code, files in (("no", 1, 7), (" YES", 0, 4)):
        monkeypatch.setattr("builtins.input", lambda _prompt, answer=answer: answer)
        assert main(["report", "--delete", "fox"]) == code
        kept = [path.read_text() for path in home.rglob("*.json*")]
        assert len(kept) == files
    assert "Fox" not in "".join(kept)


def test_awkward_names_stay_text_in_files_pages_pdfs_and_csv(home, tmp_path):
    for name in AWKWARD:
        child = Learner("fan_tan.turn", store=FolderStore()).tap("!who")
        child.send(type="text", id="who:nickname", text=name).start().solve()
    assert all(path.is_relative_to(home / "records") for path in tmp_path.rglob("*.json*"))
    everyone, _ = Register().read()
    assert sorted(child.name for child in everyone) == sorted(AWKWARD)
    assert "<script>" not in as_html(report.class_report(everyone))
    sheet, pdf = tmp_path / "class.csv", tmp_path / "class.pdf"
    assert main(["report", "--csv", str(sheet), "--portfolio", str(pdf)]) == 0
    names = [row["Learner"] for row in csv.DictReader(io.StringIO(sheet.read_text("utf-8-sig")))]
    assert sorted(names) == sorted("'=1+1" if name == "=1+1" else name for name in AWKWARD)
    titles = {page.extract_text().partition("\n")[0].strip() for page in PdfReader(pdf).pages}
    assert set(AWKWARD) - {"李明"} <= titles  # that one needs a font which not every computer has


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["no-such-folder"], "no folder or file"),
        (["--learner", "Zed"], "no records for 'Zed'"),
        (["--csv", "fox.jsonl"], "ends in .csv"),
    ],
)
def test_a_bad_request_says_why(capsys, options, message):
    assert main(["report", *options]) == 1
    assert message in capsys.readouterr().err


def test_naming_one_learner_cannot_delete_everyone(tmp_path):
    hand_in(tmp_path, tries(1))
    with pytest.raises(SystemExit):
        main(["report", str(tmp_path), "--learner", "Ana", "--delete-all", "--yes"])
    assert (tmp_path / "tablet.jsonl").exists()
