"""The games on offer, by the names that links give them."""

from operator import attrgetter

from fantan_edu.engine import Rules
from fantan_edu.engine.rules import OPENINGS, STYLES

# Each game's rules, and how many players it seats unless someone says otherwise.
GAMES = {
    "game.together": (Rules.little(2, together=True), 2),
    "game.little": (Rules.little(2), 2),
    **{
        f"game.{style}.{opening}": (Rules(opening, style), 5 if style == "trumps" else 4)
        for style in STYLES
        for opening in OPENINGS
    },
}


def same_game(first: Rules, second: Rules) -> bool:
    """Are these one game, house rules and decks aside?"""
    kind = attrgetter("style", "opening", "together", "top_rank")
    return kind(first) == kind(second)


def emblem(rules: Rules) -> list[tuple[int, str]]:
    """Three cards that hint at how a game goes."""
    middle = 3 if rules.opening == "domino" else rules.start
    suit = "D" if rules.opening == "diamonds" or rules.together else "H"
    if rules.style_record.several:
        return [(middle, "C"), (middle, suit), (middle, "S")]
    return [
        (middle - 1, suit),
        (middle, suit),
        (middle + 1, "S" if rules.style_record.trumps else suit),
    ]
