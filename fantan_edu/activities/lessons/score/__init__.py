"""Lesson 07: count the cards left, add up a match and find the champion."""

from fantan_edu.activities.catalogue import Maker
from fantan_edu.activities.lessons.score.cards_left import CardsLeft
from fantan_edu.activities.lessons.score.champion import FindTheChampion
from fantan_edu.activities.lessons.score.pad import ScorePad

ACTIVITIES: dict[str, Maker] = {
    "count": CardsLeft,
    "champion": FindTheChampion,
    "pad": lambda _level, _seed: ScorePad(),
}
