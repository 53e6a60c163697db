"""Lesson 02: count a card's pips, match them to a numeral, and put cards in order."""

from fantan_edu.activities.catalogue import Maker
from fantan_edu.activities.lessons.order.count import TouchAndCount
from fantan_edu.activities.lessons.order.match import MatchNumerals
from fantan_edu.activities.lessons.order.stairs import BuildTheStairs

ACTIVITIES: dict[str, Maker] = {
    "stairs": BuildTheStairs,
    "count": TouchAndCount,
    "match": MatchNumerals,
}
