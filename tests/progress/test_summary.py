"""A summary saves reading a child's history, and never changes what is found in it."""

import pytest

from fantan_edu.course.next_step import next_step
from fantan_edu.progress.findings import learner_findings
from fantan_edu.progress.page import Page
from fantan_edu.progress.sitting import Sitting
from fantan_edu.progress.summary import BLOCK, LONGEST_BLOCK, READ_IN_FULL, findings_from_logs
from fantan_edu.records import changes, logs
from fantan_edu.records.attempts import attempt_from
from fantan_edu.records.roster import Roster
from fantan_edu.records.store import MemoryStore
from fantan_edu.tutor.ladder import Slip
from tests.support.attempts import Child
from tests.support.records import findings_of, keep, keys_with
from tests.support.trail import Walker
from tests.support.years import sittings

HOP = "counting_up.hop"


class Counting(MemoryStore):
    lines_read = 0

    def read_from(self, key, start):
        found = super().read_from(key, start)
        self.lines_read += found.count(b"\n")
        return found


def year(seed, days=150):
    return [attempt for sitting in sittings(seed, days) for attempt in sitting]


def sitting_of(store, name):
    (page := Page(store)).choose(name)
    return Sitting(page)


def standings(child):
    return [(child.standing(a, 2), child.standing(a, 3), child.level(a)) for a in child.evidence]


def verdicts(child):
    return child.totals, standings(child), child.patterns, child.timeline, next_step(child)


@pytest.mark.parametrize("seed", range(4))
def test_every_standing_is_what_her_whole_history_gives(seed):
    attempts = year(seed)
    whole, summarised = (
        learner_findings("Ana", attempts),
        findings_from_logs("Ana", [attempts]),
    )
    # A known slip changes a standing, and slips are looked for a few weeks at a time.
    whole.patterns = summarised.patterns
    assert (summarised.totals, standings(summarised)) == (whole.totals, standings(whole))


@pytest.mark.parametrize("seed", range(2))
def test_a_summary_that_grew_day_by_day_is_the_one_that_is_rebuilt(seed):
    store = MemoryStore()
    for sitting in sittings(seed, 70):
        for part in (sitting[:13], sitting[13:]):
            keep(store, "Ana", part)
            grown = findings_of(store, "Ana")
    (key,) = keys_with(store, "summary")
    text = store.records.pop(key)
    assert verdicts(findings_of(store, "Ana")) == verdicts(grown)
    assert store.read(key) == text
    assert verdicts(findings_from_logs("Ana", [year(seed, 70)])) == verdicts(grown)


@pytest.mark.parametrize("first_answer", [True, "skipped"])
def test_a_problem_that_she_finishes_after_the_end_of_a_block_counts_once(first_answer):
    child = Child().problems(BLOCK // 3, "order.count", 2)
    child.problem(HOP, 2, [first_answer], problem="left", finished=False)
    child.sit().problem(HOP, 2, problem="left", helped=first_answer is not True and "earlier")
    child.problems(READ_IN_FULL // 3, "order.count", 2)
    for found in (child.findings, *summarised_twice(child)):
        (problem,) = found.evidence[HOP].recent
        assert problem.unaided == (first_answer is True)


def test_a_repeat_on_the_same_day_is_known_across_the_end_of_a_block():
    child = Child().problems(BLOCK // 3 - 1, "order.count", 2).problems(2, HOP, 2, problem="same")
    child.problems(READ_IN_FULL // 3, "order.count", 2)
    for found in (child.findings, *summarised_twice(child)):
        assert found.evidence[HOP].count == 1


def summarised_twice(child):
    """Her findings as the summary is made, and then as it is read back."""
    keep(store := MemoryStore(), "Ana", child.attempts)
    made = findings_of(store, "Ana")
    assert keys_with(store, "summary")
    return made, findings_of(store, "Ana")


def test_starting_today_and_each_problem_read_only_her_latest_attempts():
    store = Counting()
    keep(store, "Fox", year(1))
    findings_of(store, "Fox")
    child = Walker(store=store).placed_at(3)
    for step in (
        lambda: child.reloaded().tap("who:fox"),
        lambda: child.tap("!start").solve().tap("!next"),
    ):
        store.lines_read = 0
        step()
        assert 0 < store.lines_read <= READ_IN_FULL + LONGEST_BLOCK


@pytest.mark.parametrize(
    "spoil",
    [
        lambda store, key, log: store.write(key, store.read(key)[:500]),
        lambda store, key, log: store.write(key, store.read(key).replace("true", "false", 1)),
        lambda store, key, log: store.write(log, store.read(log).partition("\n")[2]),
        lambda store, key, log: store.write(log, "".join(store.read(log).splitlines(True)[:200])),
    ],
    ids=["cut off", "changed", "a line fewer", "an older copy of the log"],
)
def test_a_summary_that_no_longer_fits_its_logs_is_made_again(spoil):
    store = MemoryStore()
    keep(store, "Ana", year(1, 40))
    findings_of(store, "Ana")
    spoil(store, *keys_with(store, "summary"), *keys_with(store, "attempts"))
    found = findings_of(store, "Ana")
    store.delete(*keys_with(store, "summary"))
    assert verdicts(found) == verdicts(findings_of(store, "Ana"))


def test_a_join_and_its_undoing_are_followed():
    store = MemoryStore()
    ana, bo = keep(store, "Ana", year(1, 40)), keep(store, "Bo", year(2, 30))
    alone = verdicts(findings_of(store, "Ana"))
    changes.join(Roster(store), ana.id, bo.id)
    together = findings_from_logs("Ana", [year(1, 40), year(2, 30)])
    assert findings_of(store, "Ana").totals == together.totals
    changes.part(Roster(store), bo.id)
    assert bo.id not in "".join(store.records.values())
    assert verdicts(findings_of(store, "Ana")) == alone


def test_her_age_and_a_place_from_long_ago_are_kept_in_the_summary():
    child = Child().note("age", number=5).note("chosen", number=12)
    for _ in range(40):
        child.sit().problems(12, "order.count", 2)
    store = MemoryStore()
    keep(store, "Ana", child.attempts)
    findings_of(store, "Ana")
    assert keys_with(store, "summary")
    assert next_step(findings_of(store, "Ana")).activity == "chances.deal"


def test_an_old_slip_is_remembered_until_she_shows_that_it_has_gone():
    child = Child()
    for _ in range(2):
        child.sit().problems(5, HOP, 2, ["skipped", True, "skipped"])
    for _ in range(40):
        child.sit().problems(12, "order.count", 2)
    found = findings_from_logs("Ana", [child.attempts])
    assert found.slips == child.findings.slips
    assert [(pattern.slip, pattern.sittings) for pattern in found.slips] == [(Slip.SKIPPED, 2)]
    cured = findings_from_logs("Ana", [child.sit().problems(5, HOP, 2).attempts])
    assert (cured.slips, [pattern.slip for pattern in cured.outgrown]) == ([], [Slip.SKIPPED])


def test_a_sitting_that_is_judged_after_every_answer_parses_each_line_once(monkeypatch):
    store, attempts = MemoryStore(), year(3, 32)
    keep(store, "Ana", attempts[:1000])
    findings_of(store, "Ana")
    sitting, parsed = sitting_of(store, "Ana"), []
    sitting.findings()
    monkeypatch.setattr(logs, "attempt_from", lambda it: parsed.append(it) or attempt_from(it))
    for attempt in attempts[1000:1020]:
        keep(store, "Ana", [attempt])
        sitting.findings()
    assert len(parsed) == 20


def test_a_sitting_finds_what_a_fresh_reading_does_whatever_happens_to_the_log():
    store, attempts = MemoryStore(), year(3, 40)
    keep(store, "Ana", attempts[:600])
    sitting, (log,) = sitting_of(store, "Ana"), keys_with(store, "attempts")
    for at in range(600, len(attempts), 25):
        text = "".join(attempt.line() for attempt in attempts[at : at + 25])
        if at == 900:
            store.write(log, store.read(log).replace('"right":true', '"right":false'))
            store.delete(*keys_with(store, "summary"))
        for part in (text[:500], text[500:]):  # the first ends in the middle of a line
            store.append(log, part)
            assert verdicts(sitting.findings()) == verdicts(findings_of(store, "Ana"))
