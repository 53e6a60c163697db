"""Lesson 13: samples, spread, and when a difference is real."""

from fantan_edu.activities.catalogue import Maker
from fantan_edu.activities.lessons.fair.judge import LuckOrReal
from fantan_edu.activities.lessons.fair.lab import Lab

ACTIVITIES: dict[str, Maker] = {"judge": LuckOrReal, "lab": Lab}
