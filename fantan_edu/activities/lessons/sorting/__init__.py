"""Lesson 01: sort cards by an attribute, then count and compare the piles."""

from fantan_edu.activities.catalogue import Maker
from fantan_edu.activities.lessons.sorting.graph import CountAndCompare
from fantan_edu.activities.lessons.sorting.mats import SortOntoMats
from fantan_edu.activities.lessons.sorting.own import OwnRule
from fantan_edu.activities.lessons.sorting.secret import SecretRule

ACTIVITIES: dict[str, Maker] = {
    "mats": SortOntoMats,
    "graph": CountAndCompare,
    "secret": SecretRule,
    "own": OwnRule,
}
