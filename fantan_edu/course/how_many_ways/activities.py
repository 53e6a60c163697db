"""Lesson 15's activities. The first is the main one."""

from fantan_edu.course.how_many_ways.adding import CountByAdding
from fantan_edu.course.how_many_ways.orders import FindEveryOrder
from fantan_edu.course.how_many_ways.stuck import FollowTheWait
from fantan_edu.course.how_many_ways.triangle import FillTheTriangle
from fantan_edu.course.lesson import Maker

ACTIVITIES: dict[str, Maker] = {
    "orders": FindEveryOrder,
    "grid": CountByAdding,
    "triangle": FillTheTriangle,
    "stuck": FollowTheWait,
}
