"""Lesson 07's activities. The first is the main one."""

from fantan_edu.course.keeping_score.cards_left import CardsLeft
from fantan_edu.course.keeping_score.champion import FindTheChampion
from fantan_edu.course.keeping_score.pad import ScorePad
from fantan_edu.course.keeping_score.pips import MakeTensFirst
from fantan_edu.course.lesson import Maker

ACTIVITIES: dict[str, Maker] = {
    "count": CardsLeft,
    "champion": FindTheChampion,
    "pips": MakeTensFirst,
    "pad": lambda _level, _seed: ScorePad(),
}
