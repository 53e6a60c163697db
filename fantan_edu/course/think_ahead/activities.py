"""Lesson 11's activities. The first is the main one."""

from fantan_edu.course.lesson import Maker
from fantan_edu.course.think_ahead.book import PuzzleBook
from fantan_edu.course.think_ahead.collection import OPENER
from fantan_edu.course.think_ahead.puzzle import FindTheWin, Puzzle
from fantan_edu.course.think_ahead.rules import ShortGame
from fantan_edu.course.think_ahead.single import Single
from fantan_edu.course.think_ahead.tree import WorkBackwards

ACTIVITIES: dict[str, Maker] = {
    "puzzle": FindTheWin,
    "opener": lambda _level, _seed: Single(lambda: Puzzle(1, OPENER)),
    "tree": WorkBackwards,
    "book": lambda _level, _seed: PuzzleBook(),
    "rules": lambda _level, _seed: Single(ShortGame),
}
