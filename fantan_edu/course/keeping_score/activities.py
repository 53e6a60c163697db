"""Lesson 07's activities. The first is the main one."""

from fantan_edu.course.keeping_score.cards_left import CardsLeft
from fantan_edu.course.keeping_score.champion import FindTheChampion
from fantan_edu.course.keeping_score.pad import ScorePad
from fantan_edu.course.lesson import Maker

ACTIVITIES: dict[str, Maker] = {
    "count": CardsLeft,
    "champion": FindTheChampion,
    "pad": lambda _level, _seed: ScorePad(),
}
