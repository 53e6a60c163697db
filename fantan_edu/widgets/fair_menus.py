"""The menus of lesson 13's experiment."""

from typing import NamedTuple

from fantan_edu.charts.control_words import CHOICE_NAMES, SETTING_NAMES
from fantan_edu.tutor.numerals import grouped
from fantan_edu.tutor.phrases import Phrase, say, say_in_context


class Choice(NamedTuple):
    """`stored` stands for it in her record, whatever the language."""

    stored: str
    name: object
    value: object


class Menu(NamedTuple):
    name: Phrase
    choices: list[Choice]


def _numbers(*numbers: int) -> list[Choice]:
    return [Choice(f"{number:,}", grouped(number), number) for number in numbers]


MENUS = {
    "Players": Menu(SETTING_NAMES["players"], _numbers(4, 2, 3, 5, 6, 7, 8)),
    "Opening": Menu(
        say_in_context("how a game begins", "Opening"),
        [
            Choice("any seven", say_in_context("how a game begins", "any seven"), "seven"),
            Choice("7 of diamonds", CHOICE_NAMES["7 of diamonds"], "diamonds"),
            Choice("Domino Tan", say("Domino Tan"), "domino"),
        ],
    ),
    "Style": Menu(
        say_in_context("a kind of game", "Style"),
        [
            Choice("classic", say_in_context("a kind of game", "classic"), "classic"),
            Choice("Trumps", say_in_context("a kind of game", "Trumps"), "trumps"),
            Choice("Crazy Tan", say("Crazy Tan"), "crazy"),
        ],
    ),
    "Everyone plays": Menu(
        say_in_context("how the computers play", "Everyone plays"),
        [
            Choice("at random", say_in_context("how the computers play", "at random"), ""),
            Choice("medium", say_in_context("how the computers play", "medium"), "medium"),
            Choice("hard", say_in_context("how the computers play", "hard"), "hard"),
        ],
    ),
    "Games": Menu(SETTING_NAMES["games"], _numbers(1000, 10_000, 100_000, 1_000_000)),
}
