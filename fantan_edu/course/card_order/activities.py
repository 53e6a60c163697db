"""Lesson 02's activities. The first is the main one."""

from fantan_edu.course.card_order.count import TouchAndCount
from fantan_edu.course.card_order.match import MatchNumerals
from fantan_edu.course.card_order.stairs import BuildTheStairs
from fantan_edu.course.lesson import Maker

ACTIVITIES: dict[str, Maker] = {
    "stairs": BuildTheStairs,
    "count": TouchAndCount,
    "match": MatchNumerals,
}
