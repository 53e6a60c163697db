"""A year of records beside a tenth of one: `python -m tests.benchmarks.year`.

Both are written as the release wrote them, and then migrated. Before every timed step the child
has one more sitting added, so her summary is as far behind as it would be in use. A summary is
brought up to date every six sittings, so a year is from 150 to 155 sittings, to meet each case.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from statistics import mean, median
from time import perf_counter

from fantan_edu.art.pictures import PICTURES
from fantan_edu.documents import as_text
from fantan_edu.progress.page import Page
from fantan_edu.progress.sitting import Sitting
from fantan_edu.records.attempts import Skill
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.names import name_key, picture_name
from fantan_edu.report.learner_page import learner_report
from fantan_edu.report.opening import open_register
from fantan_edu.tutor.phrases import Translator
from tests.benchmarks.released import both_trees
from tests.support.live import Pupil
from tests.support.records import keep
from tests.support.servers import live_class
from tests.support.trail import Walker
from tests.support.years import SITTINGS, sittings

RELEASE = "c999de9"
CHILDREN = PICTURES[:30]
_extra = count(1000)


def write_as_released(home, days):
    (folder := home / "records" / "progress").mkdir(parents=True)
    for seed, name in enumerate(map(picture_name, CHILDREN)):
        for sitting in sittings(seed, days(seed)):
            head = {"format": "fantan-attempt", "version": 2, "learner": name}
            lines = (json.dumps(head | a._asdict(), separators=(",", ":")) for a in sitting)
            log = folder / f"{name_key(name)}-{sitting[0].sitting}-1.jsonl"
            log.write_text("".join(f"{line}\n" for line in lines))


def add_a_sitting(home, picture):
    now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
    new = [attempt._replace(at=now) for attempt in next(sittings(next(_extra)))]
    keep(FolderStore(home), picture_name(picture), new)


def command(home, *arguments, tree=None):
    """A whole command's time, with starting Python."""
    environment = {**os.environ, "FANTAN_HOME": str(home), "PYTHONPATH": str(tree or "")}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # neither tree is timed while it compiles
    began = perf_counter()
    run = [sys.executable, "-m", "fantan_edu", "report", *arguments]
    subprocess.check_output(run, env=environment, cwd=home)
    return perf_counter() - began


def join(home, picture, server):
    """From the tap on her picture in a live class, to Today's first screen."""
    Walker(store=FolderStore(home), tab="").tap(f"who:{picture}").first_visit()
    pupil = Pupil(server)
    began = perf_counter()
    pupil.tap(f"who:{picture}")
    seconds = perf_counter() - began
    assert pupil.scene["name"] == "today"
    pupil.line.shutdown()
    return seconds


def start_today(home, picture, _server):
    """On a laptop, from the tap on her picture to her first problem."""
    Walker(store=FolderStore(home), tab="").tap(f"who:{picture}").first_visit()
    Page(FolderStore(home)).choose("")
    child = Walker(store=FolderStore(home), tab="")
    began = perf_counter()
    child.tap(f"who:{picture}", "!start")
    return perf_counter() - began


def one_report(home, picture, _server):
    """Without starting Python, which would hide any difference."""
    os.environ["FANTAN_HOME"] = str(home)
    began = perf_counter()
    (child,), _ = open_register().read(picture)
    as_text(learner_report(child, Translator()))
    return perf_counter() - began


def compare_with_a_tenth(top, step):
    """On fresh copies, so that one step's sittings do not make the tenth longer for the next."""
    tenth, year = (shutil.copytree(top / it, top / step.__name__ / it) for it in ("tenth", "year"))
    times = {tenth: [], year: []}
    with live_class(tenth) as small, live_class(year) as large:
        for picture in CHILDREN:
            for home, server in ((tenth, small), (year, large)):
                add_a_sitting(home, picture)
                times[home].append(step(home, picture, server) * 1000)
    few, many = mean(times[tenth]), mean(times[year])
    ratio = f"{many / few:.2f} times (target: at most 1.5)"
    print(f"{step.__name__}: {many:.1f} ms at a year, {few:.1f} ms at a tenth: {ratio}")


def compare_with_the_release(year, old_year, released):
    runs = []
    for _ in range(5):
        for picture in CHILDREN:
            add_a_sitting(year, picture)
        runs.append((command(year), command(old_year, tree=released)))
    now, before = map(median, zip(*runs, strict=True))
    ratio = f"{now / before:.2f} of it (target: under 0.2)"
    print(f"the class's report: {now:.2f} s, the release's {before:.2f} s: {ratio}")


def bytes_written():
    """By this process so far. Linux alone tells this."""
    return int(Path("/proc/self/io").read_text().split("wchar:")[1].split()[0])


def count_writes(home):
    """A year's attempts, with her next step worked out after each problem, as Today does."""
    page = Page(FolderStore(home))
    page.choose("Fox")
    sitting, before = Sitting(page), bytes_written()
    for attempt in (attempt for day in sittings(0) for attempt in day):
        fields = {
            name: getattr(attempt, name) for name in ("right", "helped", "problem", "finished")
        }
        sitting.log(attempt.activity, attempt.level, Skill(attempt.skill), **fields)
        if attempt.finished and attempt.level:
            sitting.findings()
    written, kept = bytes_written() - before, next(home.rglob("attempts.jsonl")).stat().st_size
    ratio = f"{written / kept:.2f} for each (target: under 3)"
    print(f"attempts and summary: {written:,} bytes written for {kept:,} kept: {ratio}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        top = Path(folder)
        write_as_released(top / "tenth", lambda _: SITTINGS // 10 - 1)
        write_as_released(top / "year", lambda child: SITTINGS - 1 + child % 6)
        shutil.copytree(top / "year", top / "old year")
        command(top / "tenth")
        print(f"migrating a year, with its first report: {command(top / 'year'):.1f} s")
        for step in (join, start_today, one_report):
            compare_with_a_tenth(top, step)
        compare_with_the_release(top / "year", top / "old year", both_trees(top, RELEASE)[0])
        count_writes(top / "writing")
