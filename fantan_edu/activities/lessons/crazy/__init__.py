"""Lesson 10: turns that make rectangles, and draws that make staircases."""

from fantan_edu.activities.catalogue import Maker
from fantan_edu.activities.lessons.crazy.spot import RunsAndParallels
from fantan_edu.activities.lessons.crazy.stairs import DrawingStairs

ACTIVITIES: dict[str, Maker] = {"spot": RunsAndParallels, "stairs": DrawingStairs}
