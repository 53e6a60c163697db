import csv
import io
import re
import zipfile

import pytest
from pypdf import PdfReader

from fantan_edu import Rules
from fantan_edu.art.cards import card_svg
from fantan_edu.commands.main import main
from fantan_edu.documents import as_html, as_text
from fantan_edu.printing.portfolio import portfolio_pdf
from fantan_edu.progress.summary import findings_from_logs
from fantan_edu.records import progress_files
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.roster import Roster
from fantan_edu.report import class_page
from fantan_edu.report.groups import groups
from fantan_edu.report.mistakes import mistake_block
from fantan_edu.report.needs import with_real_cards
from fantan_edu.report.opening import open_register
from fantan_edu.tutor.phrases import Translator
from tests.support.attempts import Child, zipped
from tests.support.learner import Learner
from tests.support.records import files_under
from tests.support.years import STEPS, sittings

HOP = "counting_up.hop"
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


def tries(times, name):
    return Child(name).sit(f"2025-03-{times:02}").problems(times, "counting_up.hop", 2, [True]).text


def hand_in(folder, text, file="tablet.jsonl"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / file).write_text(text)


def class_of_24():
    return [Child(f"Child {n:02}").problems(5, STEPS[n // 3 * 2].activity, 2) for n in range(24)]


@pytest.mark.parametrize(("options", "expected"), [([], 3), (["--groups", "5"], 5)])
def test_the_report_opens_with_a_few_groups_and_what_each_is_to_do(
    tmp_path, capsys, options, expected
):
    hand_in(tmp_path / "Year 1", "".join(child.text for child in class_of_24()))
    assert main(["report", str(tmp_path / "Year 1"), *options]) == 0
    opening = capsys.readouterr().out.partition("Skills")[0]
    assert opening.startswith("Class: Year 1.\n\nWhat to do next")
    assert opening.count("On screen") == opening.count("real cards") >= opening.count("Group ")
    titles = re.findall("Group .*", opening)
    assert len(titles) == expected
    assert sorted(re.findall(r"Child \d+", str(titles))) == [f"Child {n:02}" for n in range(24)]


def test_no_group_takes_a_child_beyond_her_own_next_step():
    for group in groups([child.findings for child in class_of_24()]):
        assert group.step.position == min(own.position for _, own in group.members)


def test_a_zip_gives_the_same_report_as_its_files(tmp_path):
    files = {"a/fox.jsonl": Child("Fox").problems(3, "order.count", 1).text, "__MACOSX/._fox": "x"}
    files["owl.txt"] = Child("Owl").problems(2, "order.count", 1).text.encode("utf-16")
    (tmp_path / "class.zip").write_bytes(zipped(files))
    everyone, notes = open_register([tmp_path]).read()
    assert ([(child.name, child.attempts) for child in everyone], notes) == (
        [("Fox", 9), ("Owl", 6)],
        [],
    )
    assert open_register().import_files([("class.zip", zipped(files))]) == []
    assert open_register().read() == (everyone, [])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({"a": "0" * 600, "b": "0" * 600}), "when unpacked"),
        (lambda: zipped(dict.fromkeys("abcd", "0")), "too many files"),
        (lambda: zipped({"a": '{"format":"fantan-attempt"' + "\n" * 200}), "lines"),
        (lambda: zipped({"a": "0"}, zipfile.ZIP_BZIP2), "Unzip it first"),
        (lambda: zipped({"inner.zip": zipped({"a": "0"})}), "outer zip"),
        (lambda: zipped({"a": "0"})[:40], "damaged"),
    ],
)
def test_a_zip_that_cannot_be_read_says_why(monkeypatch, make, cause):
    for limit, value in (("MAX_UNPACKED_BYTES", 1000), ("MAX_ZIPPED_FILES", 3), ("MAX_LINES", 99)):
        monkeypatch.setattr(progress_files, limit, value)
    (note,) = open_register().import_files([("class.zip", make())])
    assert cause in note


def test_devices_merge_and_two_nicknames_can_be_one_child(tmp_path, home, capsys):
    hand_in(tmp_path / "in" / "tablet 1", tries(5, "Fox") + tries(8, "Owl"))
    hand_in(tmp_path / "in" / "tablet 2", tries(2, " FOX ") + tries(3, "Ana"))

    def totals(*options):
        assert main(["report", str(tmp_path / "in"), *options]) == 0
        return {c.name.lower(): c.attempts for c in open_register([tmp_path / "in"]).read()[0]}

    assert totals() == {"ana": 3, "fox": 7, "owl": 8}
    assert "Group 1, on their way: Ana" in capsys.readouterr().out
    assert totals("--same", "ana", "fox") == totals() == {"ana": 10, "owl": 8}
    assert totals("--same", "owl", "fox") == {"owl": 18}
    assert totals("--apart", "ana") == {"ana": 10, "owl": 8}
    assert totals("--delete", "fox", "--yes") == {"owl": 8}
    assert "Fox" not in str(files_under(home))
    assert totals("--delete-all", "--yes") == {}


def test_awkward_names_stay_text_in_files_pages_pdfs_and_csv(home, tmp_path):
    for name in AWKWARD:
        child = Learner("fan_tan.turn", store=FolderStore()).tap("!who")
        child.send(type="text", id="who:nickname", text=name).start().solve()
    assert all(path.is_relative_to(home) for path in tmp_path.rglob("*.json*"))
    everyone, _ = open_register().read()
    assert sorted(child.name for child in everyone) == sorted(AWKWARD)
    assert "<script>" not in as_html(class_page.class_report(everyone))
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
        (["--class", "Owls"], "no class called 'Owls'. The classes are: My class"),
        (["--rename", "Zed", "Zoe"], "no records for 'Zed'"),
        (["--csv", "fox.jsonl"], "ends in .csv"),
        (["--groups", "0"], "from 1 to 12"),
        (["--delete", "Zed"], "no records for 'Zed'"),
        (["--delete", " "], "no records for ' '"),
    ],
)
def test_a_bad_request_says_why(capsys, options, message):
    assert main(["report", *options]) == 1
    assert message in capsys.readouterr().err


def test_naming_one_learner_cannot_delete_everyone(tmp_path):
    hand_in(tmp_path, tries(1, "Ana"))
    with pytest.raises(SystemExit):
        main(["report", str(tmp_path), "--learner", "Ana", "--delete-all", "--yes"])
    assert (tmp_path / "tablet.jsonl").exists()


def mixed_class():
    fine = Child("Fay").placed_at(3).problems(3, HOP, 1)
    skips = Child("Sam").placed_at(3)
    for day in ("2025-03-03", "2025-03-18"):
        cards = {"evidence": "9♥ in place 8 of the ♥ row, with 6♥ to 7♥ down"}
        skips.sit(day).problems(3, HOP, 1, ["skipped", True], **cards)
    early = Child("Eve").placed_at(3).problems(2, HOP, 1, ["swapped", True])
    return [fine.findings, skips.findings, early.findings, Child("Ned").findings]


@pytest.mark.parametrize("most", [1, 3])
def test_a_child_who_is_on_her_way_is_never_grouped_with_one_who_needs_help(most):
    words = as_text(class_page.class_report(mixed_class(), most))
    assert re.findall("Group.*", words) == [
        "Group 1, to help first: Sam",
        "Group 2, on their way: Eve, Fay",
    ]
    assert "Not started yet: Ned" in words
    assert re.search("Ned +not started", words)


def test_a_class_list_is_in_the_report_before_anyone_has_started(capsys):
    for name in ("Ivy", "Omar"):
        Roster(FolderStore()).enrol("1", name)
    assert main(["report"]) == 0
    assert "Not started yet: Ivy, Omar" in capsys.readouterr().out


def test_every_picture_has_its_words():
    html = as_html(class_page.class_report(mixed_class()))
    assert 'aria-label="needs help"' in html
    assert "Week of 3 Mar. Lesson 3: 0 of 3 unaided. Ended at lesson 3. Week of 17 Mar" in html
    assert "The 9 of hearts in place 8 of the hearts row" in html
    assert "Too early to tell what these wrong answers in “Hop up” mean" in html


@pytest.mark.parametrize(
    ("evidence", "cards"),
    [
        ("9♥ in place 8 of the ♥ row, with 6♥ to 7♥ down", "6H 7H 9H"),
        ("5♦ in place 5 of the ♠ row, with 7♠ down", "5D 7S"),
        ("Q♣ in place 12 of the empty ♣ row", "QC"),
        ("said that 10 to 7 is 4 hops", "7H 8H 9H 10H"),
        ("4♠ for 1 less than 6", "4S 6S"),
        ("4♦ on the mat for hearts, sorting by suit", "AH 4D"),
        ("passed while A♠ fitted", "AS"),
        ("<b>gave 3 for 1 + 1</b>", ""),
    ],
)
def test_a_wrong_answer_is_drawn_as_its_cards_in_their_order(evidence, cards):
    html = as_html([mistake_block(evidence, Translator())])
    faces = {card_svg(*card).partition(">")[2]: str(card) for card in Rules().deck(4)}
    drawn = sorted((html.index(face), name) for face, name in faces.items() if face in html)
    assert " ".join(name for _, name in drawn) == cards
    assert "<b>" not in html


def test_a_years_portfolio_page_has_the_pictures_on_one_sheet():
    child = findings_from_logs("Ana", [[a for day in sittings(1) for a in day]])
    (page,) = PdfReader(io.BytesIO(portfolio_pdf([child], "letter", "Robins", Translator()))).pages
    assert all(words in page.extract_text() for words in ("Week by week", "1 Sep", "Sorting by"))


def test_a_group_gives_nobody_the_cure_for_another_slip_or_work_from_lessons_far_behind():
    everyone = [
        Child("Bo").problems(6, "sorting.mats", 1, ["", "", ""]),
        Child("Pia").problems(6, "domino.hops", 2, ["counts_start", True, True]),
        Child("Al").problems(1, "sorting.mats", 1),
        Child("Cy").problems(1, "order.count", 1),
        Child("Di").problems(1, "score.count", 1),
    ]
    found = groups([child.findings for child in everyone], 2)
    assert [[(part.names, part.step.lesson.number) for part in each.parts] for each in found] == [
        [(["Bo"], 1), (["Pia"], 8)],
        [(["Al", "Cy"], 1), (["Di"], 7)],
    ]
    assert "count only as it lands" in with_real_cards(found[0].parts[1].step).text
