"""The report for one child and for a class, as documents and as CSV."""

from collections.abc import Container, Iterable, Sequence

from fantan_edu.course.lesson import Lesson, Step
from fantan_edu.course.next_step import NextStep, next_step, step_standing
from fantan_edu.course.skills import skill_standings
from fantan_edu.course.write_up import lessons_written_in, write_up
from fantan_edu.documents import Block, Span, boxed, bullets, heading, paragraph, space, span, table
from fantan_edu.progress.advice import SKILLS, SLIPS
from fantan_edu.progress.findings import Findings
from fantan_edu.progress.judge import Pattern, Standing, Status
from fantan_edu.report import symbols, weeks
from fantan_edu.report.groups import GROUPS, Group, groups
from fantan_edu.report.mistakes import mistake_block
from fantan_edu.report.needs import activity_title, need, open_mistakes, step_title, with_real_cards
from fantan_edu.spreadsheets import csv_bytes
from fantan_edu.tutor.ladder import Slip
from fantan_edu.tutor.phrases import Translator

_NOBODY = "No attempts are recorded yet. A child's are kept once they pick a picture or a nickname."
_ONLY_A_JOURNAL = "Has worked in the journal, below, and not yet at an activity."
_EXAMPLES = 3
_PATH_MILLIMETRES = 140


def class_line(title: str, classes: Iterable[str] = ()) -> Block:
    """Which class a report is about, and which others there are."""
    others = ", ".join(other for other in classes if other != title)
    return paragraph(f"Class: {title}." + f" Not shown here: {others}." * bool(others))


def learner_report(child: Findings) -> list[Block]:
    """Her progress, and then her journal, lesson by lesson."""
    blocks = _progress(child)
    for lesson in lessons_written_in(child.journal):
        blocks.append(heading(f"Journal for lesson {lesson.number}: {lesson.title}"))
        blocks += write_up(child.journal, lesson, Translator())
    return blocks


def _progress(child: Findings) -> list[Block]:
    """What to do next; then her path, her skills and her slips."""
    if not child.has_started:
        starts = f" Starts with {step_title(next_step(child))}." * bool(child.timeline)
        so_far = _ONLY_A_JOURNAL if child.journal.names else "No attempts are recorded yet."
        return [heading(child.name, 1), paragraph(so_far + starts)]
    step, path = next_step(child), weeks.path_picture(child, _PATH_MILLIMETRES)
    rows = [
        (SKILLS[skill], symbols.symbol_and_word(found.status), _tally(found))
        for skill, found in skill_standings(child).items()
    ]
    in_groups, last_seen = child.totals.in_groups, child.totals.last_seen
    grouped = f", {in_groups} of them in a group and not counted" if in_groups else ""
    devices = f" on {child.devices} devices" if child.devices > 1 else ""
    outgrown = "; ".join(SLIPS[found.slip].description.lower() for found in child.outgrown)
    to_do = [heading("What to do next"), paragraph(_summary(child, step)), _things_to_do(step)]
    return [
        heading(child.name, 1),
        boxed(to_do),
        *([heading("Week by week"), *path, paragraph(weeks.KEY)] if path else []),
        *([heading("Skills"), table(("Skill", "Standing", "Recent problems"), rows)] * bool(rows)),
        heading("Slips"),
        *(
            _slips(child, _EXAMPLES, {*Slip} - {step.slip})
            or [paragraph("None stands out from chance.")]
        ),
        *[paragraph(f"No longer: {outgrown}.")] * bool(outgrown),
        paragraph(f"{child.attempts} attempts{devices}{grouped}. Last played {last_seen}."),
        *_clock_note([child]),
    ]


def portfolio_page(child: Findings) -> list[Block]:
    """A child's report, with room for her own words or drawing."""
    own = boxed([heading("Something I noticed, in my own words or pictures"), space(30)])
    return [*_progress(child), own]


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
        paragraph(weeks.KEY),
        *_devices_note(everyone),
        *_clock_note(everyone),
    ]


def lesson_report(everyone: Sequence[Findings], lesson: Lesson, title: str) -> list[Block]:
    """Who stands where at each step of one lesson, and the slips that they make in it."""
    if not any(child.has_started for child in everyone):
        return [paragraph(f"Class: {title}. No attempts are recorded yet.")]
    steps = [step for step in lesson.steps if step.skill]
    names = [_names_by_status(everyone, step) for step in steps]
    shown = [status for status in (*Status, None) if any(status in own for own in names)]
    rows = [
        [activity_title(*step[:2]), *(", ".join(own.get(status, ())) for status in shown)]
        for step, own in zip(steps, names, strict=True)
    ]
    slips = [
        f"{child.name}. {_slip_count(pattern)} {SLIPS[pattern.slip].with_cards}"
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
        slips = "; ".join(SLIPS[pattern.slip].description for pattern in child.slips)
        advice = f"{need(child, step)} {step_title(step)}." if child.has_started else "Not started."
        first = child.name, child.attempts, child.totals.last_seen
        rows.append([*first, *skills, slips, advice, child.devices, title])
    last = "Slips", "Next step", "Devices", "Class"
    return csv_bytes(["Learner", "Attempts", "Last played", *SKILLS.values(), *last], rows)


def _group(number: int, group: Group, children: dict[str, Findings]) -> Block:
    title = f"Group {number}, {'to help first' if group.needs_help else 'on their way'}: "
    blocks, parts = [heading([span(title), *_names(group.names)])], group.parts
    for part in parts:
        if group.needs_help:
            needs: dict[str, list[str]] = {}
            for name, step in part.members:
                needs.setdefault(need(children[name], step), []).append(name)
            blocks += [paragraph([*_names(own), span(f": {it}")]) for it, own in needs.items()]
        elif len(parts) > 1:
            blocks.append(paragraph([*_names(part.names), span(":")]))
        blocks.append(_things_to_do(part.step))
    return boxed(blocks, group=str(number), need="help" if group.needs_help else "none")


def _journals(everyone: Sequence[Findings]) -> list[Block]:
    """Who has something in her journal for each lesson."""
    writers: dict[Lesson, list[str]] = {}
    for child in everyone:
        for lesson in lessons_written_in(child.journal):
            writers.setdefault(lesson, []).append(child.name)
    lines = [
        [span(f"Lesson {lesson.number} ({lesson.title}): "), *_names(writers[lesson])]
        for lesson in sorted(writers)
    ]
    where = paragraph("Each child's journal is at the end of their own report.")
    return [heading("Journals", 1), where, bullets(lines)] if lines else []


def _things_to_do(step: NextStep) -> Block:
    return bullets([f"On screen: {step_title(step)}.", f"With real cards: {with_real_cards(step)}"])


def _names(names: Sequence[str]) -> list[Span]:
    return [part for name in names for part in (span(", "), span(name, learner=name))][1:]


def _summary(child: Findings, step: NextStep) -> str:
    return f"Is at lesson {step.place.number} ({step.place.title}). {need(child, step)}"


def _child_in_brief(child: Findings, step: NextStep) -> Block:
    last_seen = f"Last played {child.totals.last_seen}."
    words = paragraph(f"{_summary(child, step)} Next: {step_title(step)}. {last_seen}")
    path = weeks.path_picture(child, _PATH_MILLIMETRES)
    return boxed([heading(_names([child.name])), words, *path, *_slips(child, examples=1)])


def _slips(child: Findings, examples: int, with_cure: Container[Slip] = ()) -> list[Block]:
    """Each slip with its cards; and the cards of wrong answers that have no verdict yet."""
    blocks = []
    for pattern in child.slips:
        cure = f" {SLIPS[pattern.slip].with_cards}" * (pattern.slip in with_cure)
        blocks += [paragraph(_slip_count(pattern) + cure), *_mistakes(pattern.cards[:examples])]
    if cards := open_mistakes(child):
        title = activity_title(child.latest_activity)
        words = f"Too early to tell what these wrong answers in {title} mean:"
        blocks += [paragraph(words), *_mistakes(cards[:examples])]
    return blocks


def _mistakes(examples: Sequence[str]) -> list[Block]:
    return [boxed([*map(mistake_block, examples)], mistakes="")] if examples else []


def _slip_count(pattern: Pattern) -> str:
    when = f"over {pattern.sittings} sittings" if pattern.sittings > 1 else "of one sitting so far"
    return f"{SLIPS[pattern.slip].description}: in {pattern.problems} problems {when}."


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
        [table(["Learner", "Lesson", *(SKILLS[skill] for skill in skills)], rows)], grid=""
    )


def _tally(standing: Standing) -> str:
    steps = f"; {standing.steps_right:.0%} of steps right at once" * bool(standing.mistakes)
    return f"{standing.unaided} of {standing.problems} unaided{steps}"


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
