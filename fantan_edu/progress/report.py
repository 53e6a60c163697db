"""The report for one child and for a class, as documents and as CSV."""

import csv
import io
from collections import defaultdict
from collections.abc import Sequence
from math import ceil

from fantan_edu.documents import Block, bullets, heading, paragraph, table
from fantan_edu.progress.advice import SKILLS, SLIPS
from fantan_edu.progress.attempts import Skill, identity
from fantan_edu.progress.findings import ENOUGH_TRIES, Findings, Standing, Status

GROUP_SIZE = 5
_MARKS = {
    Status.SECURE: "● secure",
    Status.GROWING: "◐ growing",
    Status.NEEDS_HELP: "○ needs help",
    Status.TOO_FEW: "too few",
}
_NOBODY = "No attempts are recorded yet. A child's are kept once they pick a picture or a nickname."


def find_learner(everyone: Sequence[Findings], name: str) -> Findings:
    """The learner with this name, however it is capitalised."""
    for learner in everyone:
        if identity(learner.name) == identity(name):
            return learner
    known = ", ".join(learner.name for learner in everyone) or "nobody"
    raise ValueError(f"There are no records for {name!r}. There are records for: {known}.")


def next_step(learner: Findings) -> str:
    """The one thing to do next. Children with the same next step make a small group."""
    if learner.slips:
        remedy = SLIPS[learner.slips[0].slip]
        return f"{remedy.description}. {remedy.next_step}"
    advice = {
        Status.NEEDS_HELP: "{title}: work through lesson {lesson} together, with real cards.",
        Status.GROWING: "{title}: another sitting of lesson {lesson}, going up a level.",
        Status.TOO_FEW: "{title}: too few attempts to tell. Let them try lesson {lesson} alone.",
    }
    for status, words in advice.items():
        for skill, standing in learner.skills.items():
            if standing.status is status:
                return words.format(**SKILLS[skill]._asdict())
    furthest = max((SKILLS[skill].lesson for skill in learner.skills), default=0)
    if furthest == max(topic.lesson for topic in SKILLS.values()):
        return "Secure in everything tried. Offer the Go further questions."
    return f"Secure in everything tried. Go on to lesson {furthest + 1}."


def learner_report(learner: Findings) -> list[Block]:
    """What is secure, what recurs, and what to do next."""
    grouped = f", {learner.in_groups} of them in a group and not counted" * bool(learner.in_groups)
    rows = [
        (SKILLS[skill].title, *_described(standing)) for skill, standing in learner.skills.items()
    ]
    slips = [
        f"{SLIPS[found.slip].description} ({found.instances} times in {found.sittings} sittings). "
        f"For example: {'; '.join(found.evidence)}. {SLIPS[found.slip].next_step}"
        for found in learner.slips
    ]
    return [
        heading(learner.name, 1),
        paragraph(f"{learner.attempts} attempts{grouped}. Last played {learner.last_seen}."),
        table(("Skill", "Standing", "Recent first tries"), rows),
        heading("Slips that recur"),
        bullets(slips) if slips else paragraph("None has come up often enough to name."),
        heading("What to do next"),
        paragraph(next_step(learner)),
    ]


def class_report(everyone: Sequence[Findings]) -> list[Block]:
    """A skills grid, and small groups who need the same thing."""
    if not everyone:
        return [paragraph(_NOBODY)]
    skills = _skills_tried(everyone)
    rows = [
        [
            child.name,
            *(_MARKS[child.skills[s].status] if s in child.skills else "–" for s in skills),
        ]
        for child in everyone
    ]
    return [
        heading("Skills", 1),
        table(["Learner", *(SKILLS[skill].title for skill in skills)], rows),
        paragraph(f"“Too few” is under {ENOUGH_TRIES} tries alone; “–” is not tried yet."),
        heading("Suggested small groups", 1),
        bullets(f"{', '.join(names)}: {step}" for step, names in small_groups(everyone)),
    ]


def small_groups(everyone: Sequence[Findings]) -> list[tuple[str, list[str]]]:
    """Each next step with the children who share it, in even groups of at most GROUP_SIZE."""
    sharing = defaultdict(list)
    for learner in sorted(everyone, key=lambda learner: not learner.slips):
        sharing[next_step(learner)].append(learner.name)
    return [
        (step, names[first :: ceil(len(names) / GROUP_SIZE)])
        for step, names in sharing.items()
        for first in range(ceil(len(names) / GROUP_SIZE))
    ]


def notes_report(notes: Sequence[str]) -> list[Block]:
    """What the adult should know about the files."""
    return [heading("About the files", 1), bullets(notes)] if notes else []


def as_csv(everyone: Sequence[Findings]) -> bytes:
    """A row for each learner, marked as UTF-8 so that Excel shows every script."""
    text = io.StringIO()
    writer = csv.writer(text)
    titles = [topic.title for topic in SKILLS.values()]
    writer.writerow(["Learner", "Attempts", "Last played", *titles, "Slips", "Next step"])
    for child in everyone:
        standings = [
            child.skills[skill].status if skill in child.skills else "" for skill in SKILLS
        ]
        slips = "; ".join(SLIPS[found.slip].description for found in child.slips)
        cells = [
            child.name,
            str(child.attempts),
            child.last_seen,
            *standings,
            slips,
            next_step(child),
        ]
        writer.writerow(map(_not_a_formula, cells))
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _not_a_formula(cell: str) -> str:
    return f"'{cell}" if identity(cell).startswith(("=", "+", "-", "@")) else cell


def _skills_tried(everyone: Sequence[Findings]) -> list[Skill]:
    return [skill for skill in Skill if any(skill in learner.skills for learner in everyone)]


def _described(standing: Standing) -> tuple[str, str]:
    level = f", up to level {standing.level}" if standing.level else ""
    if standing.status is Status.TOO_FEW:
        return standing.status, f"only {standing.tries} so far"
    return _MARKS[standing.status], f"{standing.unaided} of {standing.tries} right unaided{level}"
