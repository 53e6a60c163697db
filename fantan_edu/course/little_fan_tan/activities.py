"""Lesson 05's activities. The first is the main one."""

from fantan_edu.course.lesson import Maker
from fantan_edu.course.little_fan_tan.check import CheckLittle
from fantan_edu.course.little_fan_tan.team import Team
from fantan_edu.course.little_fan_tan.turns import FillTheRows

ACTIVITIES: dict[str, Maker] = {"fill": FillTheRows, "check": CheckLittle, "team": Team}
