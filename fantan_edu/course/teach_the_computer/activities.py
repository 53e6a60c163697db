"""Lesson 14's activities. The first is the main one."""

from fantan_edu.course.lesson import Maker
from fantan_edu.course.teach_the_computer.follow import BeTheComputer
from fantan_edu.course.teach_the_computer.workshop import StrategyWorkshop

ACTIVITIES: dict[str, Maker] = {"follow": BeTheComputer, "workshop": StrategyWorkshop}
