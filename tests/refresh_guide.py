"""Rebuild the standards map and the starter packs: `python -m tests.refresh_guide`."""

import re
from collections import defaultdict

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.printing.catalogue import Options, find
from fantan_edu.printing.typeset import PAPERS
from fantan_edu.shipped import GUIDE

STANDARDS_INTRODUCTION = """# Standards

A standard is listed only where a task does it; each plan names the task, and any limit. Codes \
are the US Common Core's unless they say otherwise, and MP is a standard for mathematical practice.

| Standard | Lessons |
|---|---|
"""
STANDARDS_CLOSE = """
## Not served

Cards stop at 13, so they do not serve counting to 100 (K.CC.A.1). A row of cards is a number \
track, not a number line (2.MD.B.6). Nothing here measures (K.MD.A.1–2, 2.MD.D.9, 3.MD.B.4) or \
builds fluency with sums (1.OA.C.6).

## England

These come from secondary sources, so check them against your own scheme. Year 1: counting both \
ways from any number, to 13 (lessons 3 and 4); one more and one less (3 and 4); missing \
numbers (8). Year 2: comparing, pictograms, tallies and block diagrams (1 and 7).
"""


def claims():
    """Each standard that a plan claims, with its lesson and its task."""
    for lesson in LESSONS:
        plan = (GUIDE / "plans" / f"{lesson.stem}.md").read_text(encoding="utf-8")
        rows = re.findall(
            r"^\| (.+?) \| (.+?) \|$", plan.partition("## Standards")[2], re.MULTILINE
        )
        yield from ((code, lesson, task) for code, task in rows[1:])


def standards_page():
    lessons = defaultdict(list)
    for code, lesson, _ in sorted(claims(), key=lambda claim: re.sub(r"^K\.", "0.", claim[0])):
        lessons[code].append(f"[{lesson.number}](plans/{lesson.stem}.md)")
    rows = [f"| {code} | {', '.join(dict.fromkeys(own))} |\n" for code, own in lessons.items()]
    return STANDARDS_INTRODUCTION + "".join(rows) + STANDARDS_CLOSE


def starter_pack(paper):
    return find(["starter-pack"])[0].pdf(Options(paper))


if __name__ == "__main__":
    (GUIDE / "standards.md").write_text(standards_page(), encoding="utf-8")
    for size in PAPERS:
        (GUIDE / f"starter_pack_{size}.pdf").write_bytes(starter_pack(size))
