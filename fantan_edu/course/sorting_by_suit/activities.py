"""Lesson 01's activities. The first is the main one."""

from fantan_edu.course.lesson import Maker
from fantan_edu.course.sorting_by_suit.graph import CountAndCompare
from fantan_edu.course.sorting_by_suit.mats import SortOntoMats
from fantan_edu.course.sorting_by_suit.own import SortYourWay
from fantan_edu.course.sorting_by_suit.secret import SecretRule

ACTIVITIES: dict[str, Maker] = {
    "mats": SortOntoMats,
    "graph": CountAndCompare,
    "secret": SecretRule,
    "own": SortYourWay,
}
