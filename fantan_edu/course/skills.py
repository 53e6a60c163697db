"""How a child stands at each skill, from how she stands at its activities."""

from fantan_edu.course.next_step import STEPS
from fantan_edu.progress.findings import Findings
from fantan_edu.progress.judge import Standing, Status
from fantan_edu.records.attempts import TABLE, Skill

# Whole games count as taking a turn.
SKILL_OF = {TABLE: Skill.PLAYING} | {step.activity: step.skill for step in STEPS if step.skill}
_WEIGHT = {Status.TOO_EARLY: 0, Status.GROWING: 1}  # anything else is a firm verdict


def skill_standings(child: Findings) -> dict[Skill, Standing]:
    """For each skill that she has tried, the firmest verdict on its activities, and the latest."""
    found: dict[Skill, Standing] = {}
    for activity in child.evidence:
        skill, standing = SKILL_OF.get(activity), child.standing(activity)
        if skill and standing and _weight(standing) >= _weight(found.get(skill, standing)):
            found[skill] = standing
    return {skill: found[skill] for skill in Skill if skill in found}


def _weight(standing: Standing) -> int:
    return _WEIGHT.get(standing.status, len(_WEIGHT))
