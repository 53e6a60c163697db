"""Lesson 14: follow a strategy exactly, then build one and test it."""

from fantan_edu.activities.catalogue import Maker
from fantan_edu.activities.lessons.strategy.follow import BeTheComputer
from fantan_edu.activities.lessons.strategy.workshop import Workshop

ACTIVITIES: dict[str, Maker] = {"follow": BeTheComputer, "workshop": Workshop}
