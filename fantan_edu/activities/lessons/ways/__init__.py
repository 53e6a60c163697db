"""Lesson 15: in how many orders can a fan grow, and why does it always finish?"""

from fantan_edu.activities.catalogue import Maker
from fantan_edu.activities.lessons.ways.adding import CountByAdding
from fantan_edu.activities.lessons.ways.orders import FindEveryOrder
from fantan_edu.activities.lessons.ways.stuck import FollowTheWait
from fantan_edu.activities.lessons.ways.triangle import FillTheTriangle

ACTIVITIES: dict[str, Maker] = {
    "orders": FindEveryOrder,
    "grid": CountByAdding,
    "triangle": FillTheTriangle,
    "stuck": FollowTheWait,
}
