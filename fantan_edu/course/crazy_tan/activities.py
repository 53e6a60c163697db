"""Lesson 10's activities. The first is the main one."""

from fantan_edu.course.crazy_tan.spot import RunsAndParallels
from fantan_edu.course.crazy_tan.stairs import DrawingStairs
from fantan_edu.course.lesson import Maker

ACTIVITIES: dict[str, Maker] = {"spot": RunsAndParallels, "stairs": DrawingStairs}
