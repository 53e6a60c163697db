"""The menus of lesson 13's experiment."""

from typing import NamedTuple

from fantan_edu.charts.control_words import CHOICE_NAMES, SETTING_NAMES
from fantan_edu.tutor.numerals import grouped
from fantan_edu.tutor.phrases import Phrase, say, say_in_context


class MenuChoice(NamedTuple):
    """One choice of a menu in lesson 13's experiment.

    `stored` stands for it in her record, whatever the language.
    """

    stored: str
    name: object
    value: object


class Menu(NamedTuple):
    name: Phrase
    choices: list[MenuChoice]


def _numbers(*numbers: int) -> list[MenuChoice]:
    return [MenuChoice(f"{number:,}", grouped(number), number) for number in numbers]


MENUS = {
    "Players": Menu(SETTING_NAMES["players"], _numbers(4, 2, 3, 5, 6, 7, 8)),
    "Opening": Menu(
        say_in_context("how a game begins", "Opening"),
        [
            MenuChoice("any seven", say_in_context("how a game begins", "any seven"), "seven"),
            MenuChoice("7 of diamonds", CHOICE_NAMES["7 of diamonds"], "diamonds"),
            MenuChoice("Domino Tan", say("Domino Tan"), "domino"),
        ],
    ),
    "Style": Menu(
        say_in_context("a kind of game", "Style"),
        [
            MenuChoice("classic", say_in_context("a kind of game", "classic"), "classic"),
            MenuChoice("Trumps", say_in_context("a kind of game", "Trumps"), "trumps"),
            MenuChoice("Crazy Tan", say("Crazy Tan"), "crazy"),
        ],
    ),
    "Everyone plays": Menu(
        say_in_context("how the computers play", "Everyone plays"),
        [
            MenuChoice("at random", say_in_context("how the computers play", "at random"), ""),
            MenuChoice("medium", say_in_context("how the computers play", "medium"), "medium"),
            MenuChoice("hard", say_in_context("how the computers play", "hard"), "hard"),
        ],
    ),
    "Games": Menu(SETTING_NAMES["games"], _numbers(1000, 10_000, 100_000, 1_000_000)),
}
