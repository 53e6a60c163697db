"""Lesson 05: little Fan Tan, with rows of 1 to 10 that open at 5."""

from fantan_edu.activities.catalogue import Maker
from fantan_edu.activities.lessons.little.check import CheckLittle
from fantan_edu.activities.lessons.little.team import Team
from fantan_edu.activities.lessons.little.turns import FillTheRows

ACTIVITIES: dict[str, Maker] = {"fill": FillTheRows, "check": CheckLittle, "team": Team}
