"""The examples in docs/judging.md come out as they are written."""

import re
from pathlib import Path

import pytest

from fantan_edu.course.next_step import next_step
from tests.support.attempts import Child

PAGE = (Path(__file__).parents[2] / "docs" / "judging.md").read_text(encoding="utf-8")
HOP = "counting_up.hop"
SIGNS = {"✓": True, "h": "hint", "s": "skipped", "x": ""}


def examples(heading):
    section = PAGE.partition(f"## Examples of {heading}")[2].partition("\n## ")[0]
    rows = [line.split("|")[1:-1] for line in section.splitlines() if line.startswith("|")]
    assert len(rows) > 2
    return [[cell.strip().replace("`", "") for cell in row] for row in rows[2:]]


@pytest.mark.parametrize(("level", "work", "status", "after", "slip"), examples("standings"))
def test_a_standing_level_and_slip(level, work, status, after, slip):
    child = Child()
    for problem in work.split():
        child.problem(
            HOP, child.findings.level(HOP) or int(level), [SIGNS[sign] for sign in problem]
        )
    found = child.findings
    named = "skips a number" if found.slips else "no longer" if found.outgrown else ""
    assert (found.standing(HOP).status, str(found.level(HOP)), named) == (status, after, slip)


@pytest.mark.parametrize(("record", "place", "expected"), examples("places"))
def test_a_place_and_next_step(record, place, expected):
    child = Child()
    for event in record.split("; "):
        if done := re.fullmatch(r"(\d+) (unaided|guessed) at (\S+) level (\d)", event):
            answers = [done[2] == "unaided" or ""] * 3
            child.problems(int(done[1]), done[3], int(done[4]), answers)
        else:
            child.note(event.split()[0], number=int(event.split()[-1]))
    step = next_step(child.findings)
    assert str(step.place.number) == place
    assert step.activity + f" level {step.level}" * bool(step.level) == expected
