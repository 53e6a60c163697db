"""Lesson 16's activities. The first is the main one."""

from fantan_edu.course.invent_a_rule.change import WhatChanges
from fantan_edu.course.invent_a_rule.workshop import RuleWorkshop
from fantan_edu.course.lesson import Maker

ACTIVITIES: dict[str, Maker] = {"change": WhatChanges, "workshop": RuleWorkshop}
