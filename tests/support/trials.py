"""Trials of the judge and of Today on simulated children, through the real screens.

Each takes a seed and gives what went wrong, or nothing. The tests run a few seeds of each, and
`python -m tests.benchmarks.children` runs a hundred.
"""

import csv
import io
import re
from collections import Counter
from random import Random

from fantan_edu.course.catalogue import LESSON_OF, LESSONS, make_activity
from fantan_edu.course.skills import SKILL_OF
from fantan_edu.documents import as_text
from fantan_edu.practice.odds import Odds, Snapshot
from fantan_edu.practice.problem import Problem, make_task
from fantan_edu.progress.advice import SKILLS, SLIPS
from fantan_edu.progress.page import Page
from fantan_edu.records.attempts import LEVELS, Attempt
from fantan_edu.records.roster import Roster
from fantan_edu.records.store import MemoryStore
from fantan_edu.report import class_page
from fantan_edu.report.needs import activity_title
from fantan_edu.report.register import Register
from fantan_edu.trail.records import GAME
from fantan_edu.tutor.phrases import Translator
from fantan_edu.web.live.alerts import Call, trouble_in
from tests.support.children import (
    PRACTICES,
    Careless,
    Child,
    Guesser,
    HintCopier,
    SlipsOnce,
    Slow,
    Tapper,
)
from tests.support.records import logged
from tests.support.trail import Walker

MONTH = 22  # sittings, one each weekday
_SLIP_WORDS = [remedy.description.text for remedy in SLIPS.values()]


class Views:
    """What a teacher is told of a child who is at an activity."""

    def __init__(self, child, screen):
        self.everyone, _ = Register(Roster(child.store), "1").read()
        self.report = " ".join(as_text(class_page.class_report(self.everyone)).split())
        sheet = class_page.as_csv(self.everyone, "").decode("utf-8-sig")
        row = next(
            row for row in csv.DictReader(io.StringIO(sheet)) if row["Learner"] == child.name
        )
        name = screen.activity.name
        self.skill, self.slips = row[SKILLS[SKILL_OF[name]].text], row["Slips"]
        self.next_step = row["Next step"]
        hers = [each for each in logged(child.store) if each.learner == child.name]
        own = [Attempt(*each[1:]) for each in hers if each.activity == name]
        alert = trouble_in(own[-80:], screen.host.sitting.findings)
        self.call, self.tile = alert[:2] if alert else (None, "")

    @property
    def says_guessing(self):
        return "guessing" in (self.skill + self.next_step) or self.tile == "No better than chance"


def problems(child, activity, level, count):
    """Yields the screen after each problem of one sitting, once she has pressed Next."""
    with child.at_school():
        screen = child.open(activity).as_grown_up(f"!level:{level}").tap("!start")
        for _ in range(count):
            yield child.work(screen).tap("!next")


def cases_at(activity, level):
    """Each (activity, level, slip) for which every problem of a sample allows the slip."""
    sample = [_slips_in(activity, level, seed) for seed in range(6)]
    return [(activity, level, slip) for slip in sorted(set.intersection(*sample))]


def any_case(seed):
    rng = Random(seed)
    while not (cases := cases_at(rng.choice(PRACTICES), rng.choice(LEVELS))):
        pass
    return rng.choice(cases)


def _slips_in(activity, level, seed):
    problem, slips = Problem(make_task(make_activity(activity).kind, level, seed, 0)), set()
    while not problem.finished:
        if problem.waiting:
            slips |= set(Odds.of(Snapshot(problem.task).trials()).slips)
        problem.solve_a_little()
    return slips


def everything_agrees(seed):
    """After every problem of any child, the tile, report, map, Today and activity agree."""
    activity, level, slip = any_case(seed)
    kind = [Child, Guesser, Tapper, Careless, Slow, HintCopier, SlipsOnce][seed % 7]
    child = kind(slip, seed=seed) if kind is SlipsOnce else kind(seed=seed)
    child.start_at(LESSON_OF[activity].number)
    for screen in problems(child, activity, level, 7):
        views, level_now = Views(child, screen), screen.activity.bookmark.level
        if views.tile in _SLIP_WORDS and views.tile not in views.slips:
            return f"the tile alone says {views.tile!r}"
        if views.tile and (views.tile == "No better than chance") != (views.skill == "guessing"):
            return f"the tile says {views.tile!r}, and the report {views.skill!r}"
        if views.call in (Call.STUCK, Call.GUESSING) and "to help first: Fox" not in views.report:
            return f"the tile says {views.tile!r}, and the report that she is on her way"
        advised = views.next_step.rpartition("Lesson")[2]
        same_activity = Translator()(activity_title(activity)) in advised and not views.slips
        if same_activity and Translator()(activity_title(activity, level_now)) not in advised:
            return f"the activity is at level {level_now}, and the report: {views.next_step}"
        today = child.open_today()
        main = today.outer.route.main
        if Translator()(activity_title(main.activity, main.level)) not in views.next_step:
            return f"Today has {main}, and the report: {views.next_step}"
        if f"Is at lesson {_on_the_map(today)} (" not in views.report:
            return f"the map has her at lesson {_on_the_map(today)}"
    return ""


def one_slip_is_named(seed, case=None):
    """One slip, once in each problem: never guessing, and named by the fifth."""
    activity, level, slip = case or any_case(seed)
    child = SlipsOnce(slip, seed=seed)
    for screen in problems(child, activity, level, 6):
        views = Views(child, screen)
        if views.says_guessing:
            return f"{activity} {level} {slip}: called guessing"
        evidence = views.everyone[0].evidence[activity]
        mistakes = [mistake for problem in evidence.recent for mistake in problem.mistakes]
        no_other_answer = all(mistake.share == 1 for mistake in mistakes)
        named = views.slips == views.tile == SLIPS[slip].description.text
        excused = no_other_answer and views.skill == "too early to tell"
        if len(mistakes) >= 5 and not (named or excused):
            return f"{activity} {level} {slip}: {views.skill} after {len(mistakes)}"
    return ""


def a_tapper_has_no_slip(seed, case=None):
    """Ten problems of random taps, looked at after each one."""
    activity, level, _ = case or any_case(seed)
    child = Tapper(seed)
    for screen in problems(child, activity, level, 10):
        views = Views(child, screen)
        if views.slips or views.tile in _SLIP_WORDS:
            return f"{activity} {level}: {views.slips or views.tile}"
    return ""


def a_faultless_child_needs_no_help(seed):
    """She is in a class with two who do need help, in few groups or many."""
    rng, store = Random(seed), MemoryStore()
    activity = PRACTICES[seed % len(PRACTICES)]
    Guesser(seed, "Owl", store).sit(activity, 1)
    HintCopier(seed, "Cat", store).sit(activity, 1)
    child = Child(seed, store=store)
    for level in rng.sample(LEVELS, 3):
        for screen in problems(child.sleep(), activity, level, rng.randint(1, 5)):
            views = Views(child, screen)
            report = as_text(class_page.class_report(views.everyone, rng.randint(1, 3)))
            helped = re.findall(r"to help first: (.*)", report)
            if views.tile or "Fox" in str(helped) or views.skill in ("needs help", "guessing"):
                return f"{activity} {level}: {views.tile or views.skill}"
    return ""


def visits_leave_her_place(seed):
    """Between her own sittings she visits another lesson, and does well or badly there."""
    rng = Random(seed)
    child = Slow(seed=seed).start_at(rng.randint(1, len(LESSONS)))
    for _ in range(4):
        with child.sleep().at_school():
            before = _on_the_map(child.open_today())
        elsewhere = rng.choice([a for a in PRACTICES if LESSON_OF[a].number != before])
        visitor = child.grow_into(rng.choice([Child, Guesser]))
        visitor.sit(elsewhere, rng.choice(LEVELS), rng.randint(1, 6))
        with child.sleep().at_school():
            if (after := _on_the_map(today := child.open_today())) != before:
                return f"{elsewhere} moved her from lesson {before} to {after}"
            today.tap("!way").finish_sitting(child.work, plays=False)
    return ""


def a_month_follows_the_course(seed):
    """At four, seven or eleven: every activity of each lesson passed, and varied warm-ups."""
    rng = Random(seed)
    age, knows = [(4, rng.randint(0, 2)), (7, rng.randint(2, 9)), (11, 9)][seed % 3]
    child, days, played_plain = rng.choice([Child, Careless, Slow])(seed=seed), [], False
    for _ in range(MONTH):
        with child.sleep().at_school():
            screen = child.open_today(age, knows)
            days.append(stops := screen.outer.route.stops)
            for stop in stops:
                rules = LESSONS[stop.lesson - 1].game.rules
                plain = rules == LESSONS[5].game.rules
                if rules.top_rank == 13 and not (plain or played_plain):
                    return f"{stop} came before the plain game"
                screen.finish_stop(child.work, plays=plain and not played_plain)
                played_plain |= plain and stop.activity == GAME
            place = _on_the_map(screen)
    met = {stop.activity for stops in days for stop in stops if stop.main}
    first = next(stop.lesson for stop in days[0] if stop.main)
    if missed := [
        a for lesson in LESSONS[first - 1 : place - 1] for a in lesson.makers if a not in met
    ]:
        return f"she passed lessons without {missed}"
    if max(LESSONS[stop.lesson - 1].youngest for stops in days for stop in stops) > age + 2:
        return "she was led to a lesson for older children"
    warm_ups = Counter(stop.activity for stops in days for stop in stops if stop.is_warm_up)
    return "" if 3 * max(warm_ups.values(), default=0) <= MONTH else f"warm-ups: {warm_ups}"


def siblings_keep_their_own(seed):
    """Two take turns on one tab, each leaving Today part-way, and each comes by the front page."""
    rng, store, made, tab = Random(seed), MemoryStore(), Counter(), ""
    siblings = [Child(seed, name, store).start_at(rng.randint(1, 5)) for name in ("Fox", "Owl")]
    for turn in range(6):
        child = siblings[turn % 2]
        with child.sleep(days=rng.randint(0, 1)).at_school():
            screen = Walker(page=Page(store), tab=tab)
            if not screen.caption.startswith("Who is playing") or "!close" in screen.controls:
                return "Today did not insist on asking who is playing"
            before = len(logged(store))
            screen.tap(f"who:{child.name.lower()}")
            for _ in range(rng.randint(5, 30)):
                live = screen.wait().targets + screen.gold
                onward = next((id for id in ("!start", "!next") if id in live), None)
                if onward or hasattr(screen.activity, "problem"):
                    screen.tap(onward or screen.next_tap())
            made[child.name] += len(logged(store)) - before
            tab = screen.scene["tab"]
    kept = Counter(attempt.learner for attempt in logged(store))
    return "" if kept == made and len(kept) == 2 else f"they made {made}, and have {kept}"


def _on_the_map(today):
    """Open the map from Today, and give the lesson that says "you are here"."""
    items = (today if "lesson:1" in today.items else today.tap("!trail")).items
    return next(n for n in range(1, 17) if items[f"lesson:{n}"]["label"].endswith("you are here"))


TRIALS = [
    everything_agrees,
    one_slip_is_named,
    a_tapper_has_no_slip,
    a_faultless_child_needs_no_help,
    visits_leave_her_place,
    a_month_follows_the_course,
    siblings_keep_their_own,
]
