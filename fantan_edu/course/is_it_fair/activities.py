"""Lesson 13's activities. The first is the main one."""

from fantan_edu.course.is_it_fair.judge import LuckOrReal
from fantan_edu.course.is_it_fair.lab import Lab
from fantan_edu.course.lesson import Maker

ACTIVITIES: dict[str, Maker] = {"judge": LuckOrReal, "lab": Lab}
