"""The report for one child and for a class, as documents and as CSV."""

from collections.abc import Iterable, Sequence

from fantan_edu.course.lesson import Lesson, Step
from fantan_edu.course.next_step import NextStep, Why, next_step, skill_standings, step_standing
from fantan_edu.documents import Block, box, bullets, heading, paragraph, space, table
from fantan_edu.progress.advice import SKILLS, SLIPS
from fantan_edu.progress.findings import Findings
from fantan_edu.progress.patterns import Pattern
from fantan_edu.progress.standing import ENOUGH_PROBLEMS, Standing, Status
from fantan_edu.records.names import identity
from fantan_edu.report.groups import GROUPS, Group, groups
from fantan_edu.spreadsheets import csv_bytes
from fantan_edu.stage.activity import about
from fantan_edu.tutor.phrases import Translator

_MARKS = {
    Status.SECURE: "● secure",
    Status.GROWING: "◐ growing",
    Status.NEEDS_HELP: "○ needs help",
    Status.GUESSING: "? guessing",
    Status.TOO_FEW: "too few",
}
_REASONS = {
    Why.NEW: "Ready for something new",
    Why.PRACTISE: "Needs more practice",
    Why.EASIER: "Is guessing, so needs an easier task",
}
_NOBODY = "No attempts are recorded yet. A child's are kept once they pick a picture or a nickname."


def class_line(title: str, classes: Iterable[str] = ()) -> Block:
    """Which class a report is about, and which others there are."""
    others = ", ".join(other for other in classes if other != title)
    return paragraph(f"Class: {title}." + f" Not shown here: {others}." * bool(others))


def learner_report(child: Findings) -> list[Block]:
    """What to do next, then what is secure and what recurs."""
    if not child.attempts:
        return [heading(child.name, 1), paragraph("No attempts are recorded yet.")]
    step = next_step(child)
    rows = [
        (SKILLS[skill], *_standing_cells(found)) for skill, found in skill_standings(child).items()
    ]
    slips = [_slip_details(found, with_cure=found.slip is not step.slip) for found in child.slips]
    slips += [f"No longer: {SLIPS[found.slip].description.lower()}." for found in child.retired]
    in_groups, last_seen = child.totals.in_groups, child.totals.last_seen
    grouped = f", {in_groups} of them in a group and not counted" if in_groups else ""
    devices = f" on {child.devices} devices" if child.devices > 1 else ""
    return [
        heading(child.name, 1),
        heading("What to do next"),
        paragraph(f"{_reason(child, step)}."),
        _things_to_do(Group([(child.name, step)])),
        heading("Skills"),
        table(("Skill", "Standing", "Recent problems"), rows),
        heading("Slips"),
        bullets(slips) if slips else paragraph("None stands out from chance."),
        paragraph(f"{child.attempts} attempts{devices}{grouped}. Last played {last_seen}."),
        *_clock_note([child]),
    ]


def portfolio_page(child: Findings) -> list[Block]:
    """A child's report, with room for her own words or drawing."""
    own = box([heading("Something I noticed, in my own words or pictures"), space(45)])
    return [*learner_report(child), own]


def class_report(everyone: Sequence[Findings], most_groups: int = GROUPS) -> list[Block]:
    """Who needs what, in groups; then each child's own need, and a grid of skills."""
    found = groups(everyone, most_groups)
    if not everyone:
        return [paragraph(_NOBODY)]
    blocks, children, needs = [heading("What to do next", 1)], {c.name: c for c in everyone}, []
    for number, group in enumerate(found, start=1):
        names = ", ".join(sorted((name for name, _ in group.members), key=identity))
        title = heading(f"Group {number}: {names}")
        blocks.append(box([title, _things_to_do(group)], group=str(number)))
        needs += [
            (name, str(number), _reason(children[name], step), _activity(step))
            for name, step in group.members
        ]
    blocks += [
        heading("Each child", 1),
        table(("Learner", "Group", "Need", "Own next step"), needs),
    ]
    return [*blocks, *_skills_grid(everyone), *_devices_note(everyone), *_clock_note(everyone)]


def lesson_report(everyone: Sequence[Findings], lesson: Lesson, title: str) -> list[Block]:
    """Who stands where at each step of one lesson, and the slips that they make in it."""
    if not everyone:
        return [paragraph(f"Class: {title}. No attempts are recorded yet.")]
    steps = [step for step in lesson.steps if step.skill]
    names = [_names_by_status(everyone, step) for step in steps]
    shown = [status for status in (*_MARKS, None) if any(status in own for own in names)]
    rows = [
        [_step_title(step), *(", ".join(own.get(status, ())) for status in shown)]
        for step, own in zip(steps, names, strict=True)
    ]
    slips = [
        f"{child.name}. {_slip_details(pattern, with_cure=True)}"
        for child in everyone
        for pattern in child.slips
        if any(pattern.activity == step.activity for step in steps)
    ]
    return [
        heading(f"Where the class stands: {title}", 1),
        table(["Activity", *(_MARKS[s] if s else "not tried yet" for s in shown)], rows),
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
        slips = "; ".join(map(_slip_label, child.slips))
        advice = f"{_reason(child, step)}. {_activity(step)}."
        first = child.name, child.attempts, child.totals.last_seen
        rows.append([*first, *skills, slips, advice, child.devices, title])
    last = "Slips", "Next step", "Devices", "Class"
    return csv_bytes(["Learner", "Attempts", "Last played", *SKILLS.values(), *last], rows)


def _things_to_do(group: Group) -> Block:
    return bullets([f"On screen: {_activity(group.step)}.", f"With real cards: {group.with_cards}"])


def _activity(step: NextStep) -> str:
    return f"Lesson {step.lesson.number}, {_step_title(step)}"


def _step_title(step: Step | NextStep) -> str:
    level = f", level {step.level}" if step.level else ""
    return f"“{Translator()(about(step.activity, 'title'))}”{level}"


def _names_by_status(everyone: Sequence[Findings], step: Step) -> dict[Status | None, list[str]]:
    names: dict[Status | None, list[str]] = {}
    for child in everyone:
        standing = step_standing(child, step)
        names.setdefault(standing.status if standing else None, []).append(child.name)
    return names


def _reason(child: Findings, step: NextStep) -> str:
    if step.why is Why.CURE:
        return next(_slip_label(pattern) for pattern in child.slips if pattern.slip is step.slip)
    return _REASONS[step.why]


def _slip_label(pattern: Pattern) -> str:
    description = SLIPS[pattern.slip].description
    return description if pattern.confirmed else f"{description} (seen once)"


def _slip_details(pattern: Pattern, with_cure: bool) -> str:
    when = f"{pattern.sittings} sittings" if pattern.confirmed else "one sitting"
    cards = f" For example: {'; '.join(pattern.evidence)}." if pattern.evidence else ""
    cure = f" {SLIPS[pattern.slip].with_cards}" if with_cure else ""
    return f"{_slip_label(pattern)}: {pattern.instances} times in {when}.{cards}{cure}"


def _skills_grid(everyone: Sequence[Findings]) -> list[Block]:
    standings = {child.name: skill_standings(child) for child in everyone}
    skills = [skill for skill in SKILLS if any(skill in own for own in standings.values())]
    rows = [
        [name, *(_MARKS[own[skill].status] if skill in own else "–" for skill in skills)]
        for name, own in standings.items()
    ]
    return [
        heading("Skills", 1),
        table(["Learner", *(SKILLS[skill] for skill in skills)], rows),
        paragraph(
            f"“Too few” is under {ENOUGH_PROBLEMS} different problems; “–” is not tried yet."
        ),
    ]


def _standing_cells(standing: Standing) -> tuple[str, str]:
    if standing.status is Status.TOO_FEW:
        return standing.status, f"only {standing.problems} so far"
    return _MARKS[standing.status], f"{standing.unaided} of {standing.problems} right unaided"


def _devices_note(everyone: Sequence[Findings]) -> list[Block]:
    several = [
        f"{child.name} on {child.devices} devices" for child in everyone if child.devices > 1
    ]
    return [paragraph(f"Counted as one child each: {', '.join(several)}.")] if several else []


def _clock_note(everyone: Sequence[Findings]) -> list[Block]:
    names = ", ".join(child.name for child in everyone if child.totals.misdated)
    words = (
        f"A device's clock is wrong: some work by {names} has an impossible date. "
        "It still counts, with the better work taken as the later. Please set the clock."
    )
    return [paragraph(words)] if names else []
