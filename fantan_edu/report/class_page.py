"""The report for a class, as a document and as CSV. It is the teacher's, so it is in English."""

from collections.abc import Iterable, Sequence

from fantan_edu.course.lesson import Lesson, Step
from fantan_edu.course.next_step import NextStep, next_step, step_standing
from fantan_edu.course.skills import skill_standings
from fantan_edu.course.write_up import lessons_written_in
from fantan_edu.documents import Block, Span, boxed, bullets, heading, paragraph, span, table
from fantan_edu.progress.advice import SKILLS, SLIPS
from fantan_edu.progress.findings import Findings
from fantan_edu.progress.judge import Status
from fantan_edu.records.classes import shown_title
from fantan_edu.report import learner_page, symbols, weeks
from fantan_edu.report.groups import GROUPS, Group, groups
from fantan_edu.report.needs import activity_title, need, step_title
from fantan_edu.spreadsheets import csv_bytes
from fantan_edu.tutor.phrases import Translator, say

_NOBODY = "No attempts are recorded yet. A child's are kept once they pick a picture or a nickname."
_english = Translator()


def class_line(title: str, classes: Iterable[str], translator: Translator) -> Block:
    """Which class a report is about, and which others there are. A child's page has it too."""
    words = say("Class: {title}.", title=shown_title(title))
    if others := ", ".join(other for other in classes if other != title):
        words += say("Not shown here: {classes}.", classes=others)
    return paragraph(translator(words))


def class_report(everyone: Sequence[Findings], most_groups: int = GROUPS) -> list[Block]:
    """Who needs what, in groups; then the grid of skills, and each child's path and slips."""
    found, children = groups(everyone, most_groups), {child.name: child for child in everyone}
    waiting = [child.name for child in everyone if not (child.has_started or child.journal.names)]
    not_started = [paragraph([span("Not started yet: "), *_names(waiting)])] * bool(waiting)
    if not found:
        return [*(_journals(everyone) or [paragraph(_NOBODY)]), *not_started]
    steps = {name: step for group in found for name, step in group.members}
    started = [child for child in everyone if child.name in steps]
    return [
        heading("What to do next", 1),
        *(_group(number, group, children) for number, group in enumerate(found, start=1)),
        *not_started,
        heading("Skills", 1),
        _skills_grid(everyone, steps),
        symbols.key(),
        *_journals(everyone),
        heading("Each child", 1),
        boxed([_child_in_brief(child, steps[child.name]) for child in started], children=""),
        paragraph(_english(weeks.KEY)),
        *_devices_note(everyone),
        *learner_page.clock_note(everyone, _english),
    ]


def lesson_report(everyone: Sequence[Findings], lesson: Lesson, title: str) -> list[Block]:
    """Who stands where at each step of one lesson, and the slips that they make in it."""
    if not any(child.has_started for child in everyone):
        return [paragraph(f"Class: {title}. No attempts are recorded yet.")]
    steps = [step for step in lesson.steps if step.skill]
    names = [_names_by_status(everyone, step) for step in steps]
    shown = [status for status in (*Status, None) if any(status in own for own in names)]
    rows = [
        [
            _english(activity_title(step.activity, step.level)),
            *(", ".join(own.get(status, ())) for status in shown),
        ]
        for step, own in zip(steps, names, strict=True)
    ]
    slips = [
        f"{child.name}. "
        + _english(learner_page.slip_count(pattern) + SLIPS[pattern.slip].with_cards)
        for child in everyone
        for pattern in child.slips
        if any(pattern.activity == step.activity for step in steps)
    ]
    return [
        heading(f"Where the class stands: {title}", 1),
        table(["Activity", *(status or "not tried yet" for status in shown)], rows),
        *([bullets(slips)] if slips else []),
    ]


def notes_report(notes: Sequence[str]) -> list[Block]:
    """What the adult should know about the files."""
    return [heading("About the files", 1), bullets(notes)] if notes else []


def as_csv(everyone: Sequence[Findings], title: str) -> bytes:
    """A spreadsheet with a row for each learner."""
    rows = []
    for child in everyone:
        standings, step = skill_standings(child), next_step(child)
        skills = [standings[skill].status if skill in standings else "" for skill in SKILLS]
        slips = "; ".join(_english(SLIPS[pattern.slip].description) for pattern in child.slips)
        advice = "Not started."
        if child.has_started:
            advice = f"{_english(need(child, step))} {_english(step_title(step))}."
        first = child.name, child.attempts, child.totals.last_seen
        rows.append([*first, *skills, slips, advice, child.devices, title])
    last = "Slips", "Next step", "Devices", "Class"
    return csv_bytes(
        ["Learner", "Attempts", "Last played", *(_english(it) for it in SKILLS.values()), *last],
        rows,
    )


def _group(number: int, group: Group, children: dict[str, Findings]) -> Block:
    title = f"Group {number}, {'to help first' if group.needs_help else 'on their way'}: "
    blocks, parts = [heading([span(title), *_names(group.names)])], group.parts
    for part in parts:
        if group.needs_help:
            needs: dict[str, list[str]] = {}
            for name, step in part.members:
                needs.setdefault(_english(need(children[name], step)), []).append(name)
            blocks += [paragraph([*_names(own), span(f": {it}")]) for it, own in needs.items()]
        elif len(parts) > 1:
            blocks.append(paragraph([*_names(part.names), span(":")]))
        blocks.append(learner_page.things_to_do(part.step, _english))
    return boxed(blocks, group=str(number), need="help" if group.needs_help else "none")


def _journals(everyone: Sequence[Findings]) -> list[Block]:
    """Who has something in her journal for each lesson."""
    writers: dict[Lesson, list[str]] = {}
    for child in everyone:
        for lesson in lessons_written_in(child.journal):
            writers.setdefault(lesson, []).append(child.name)
    lines = [
        [span(f"Lesson {lesson.number} ({lesson.title}): "), *_names(writers[lesson])]
        for lesson in sorted(writers, key=lambda lesson: lesson.number)
    ]
    where = paragraph("Each child's journal is at the end of their own report.")
    return [heading("Journals", 1), where, bullets(lines)] if lines else []


def _names(names: Sequence[str]) -> list[Span]:
    return [part for name in names for part in (span(", "), span(name, learner=name))][1:]


def _child_in_brief(child: Findings, step: NextStep) -> Block:
    parts = learner_page.summary(child, step), step_title(step), learner_page.last_played(child)
    words = paragraph("{} Next: {}. {}".format(*(_english(it) for it in parts)))
    path, slips = weeks.path_picture(child, _english), learner_page.slips(child, _english, 1)
    return boxed([heading(_names([child.name])), words, *path, *slips])


def _names_by_status(everyone: Sequence[Findings], step: Step) -> dict[Status | None, list[str]]:
    names: dict[Status | None, list[str]] = {}
    for child in everyone:
        standing = step_standing(child, step)
        names.setdefault(standing.status if standing else None, []).append(child.name)
    return names


def _skills_grid(everyone: Sequence[Findings], steps: dict[str, NextStep]) -> Block:
    standings = {child.name: skill_standings(child) for child in everyone}
    skills = [skill for skill in SKILLS if any(skill in own for own in standings.values())]
    rows = [
        [
            _names([name]),
            str(steps[name].place.number) if name in steps else "not started",
            *([symbols.symbol(own[skill].status)] if skill in own else "–" for skill in skills),
        ]
        for name, own in standings.items()
    ]
    return boxed(
        [table(["Learner", "Lesson", *(_english(SKILLS[skill]) for skill in skills)], rows)],
        grid="",
    )


def _devices_note(everyone: Sequence[Findings]) -> list[Block]:
    several = [
        f"{child.name} on {child.devices} devices" for child in everyone if child.devices > 1
    ]
    return [paragraph(f"Counted as one child each: {', '.join(several)}.")] if several else []
