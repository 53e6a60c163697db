"""Rebuild the standards map and the starter packs: `python -m tests.refresh_guide`."""

import re

from fantan_edu.printing.catalogue import Options, find
from fantan_edu.printing.typeset import PAPERS
from fantan_edu.shipped import GUIDE
from fantan_edu.units.reading import every_period, units

STANDARDS_INTRODUCTION = """# Standards

The numbers are periods. A standard is listed only where a task does it, and the period's page \
names the task and any limit. Codes \
are the US Common Core's unless they say otherwise, and MP is a standard for mathematical practice.

"""
STANDARDS_CLOSE = """
## Not served

Cards stop at 13, so they do not serve counting to 100 (K.CC.A.1). A row of cards is a number \
track, not a number line (2.MD.B.6). Nothing here measures (K.MD.A.1–2, 2.MD.D.9, 3.MD.B.4). \
Children count on and make tens, which is part of 1.OA.C.6, but nothing drills them for fluency.

## England

These come from secondary sources, so check them against your own scheme. Year 1: counting both \
ways from any number, one more and one less (the kindergarten unit, to 10), and missing numbers \
(grades 1–2, period 6). Year 2: comparing, pictograms, tallies and block diagrams (grades 1–2, \
periods 8 and 12).
"""


def standards_page():
    """A row for each standard, with the periods of each unit that claim it."""
    codes = {code for period in every_period() for code in period.standards}
    rows = [["Standard", *(unit.title for unit in units())], ["---"] * (len(units()) + 1)]
    for code in sorted(codes, key=lambda code: re.sub(r"^K\.", "0.", code)):
        rows.append([code, *(links_to_periods(unit, code) for unit in units())])
    table = "".join(f"| {' | '.join(row)} |\n" for row in rows)
    return STANDARDS_INTRODUCTION + table + STANDARDS_CLOSE


def links_to_periods(unit, code):
    periods = [period for period in unit.periods if code in period.standards]
    return ", ".join(f"[{it.number}](units/{it.unit}/{it.stem}.toml)" for it in periods)


def starter_pack(paper):
    return find(["starter-pack"])[0].pdf(Options(paper))


if __name__ == "__main__":
    (GUIDE / "standards.md").write_text(standards_page(), encoding="utf-8")
    for size in PAPERS:
        (GUIDE / f"starter_pack_{size}.pdf").write_bytes(starter_pack(size))
