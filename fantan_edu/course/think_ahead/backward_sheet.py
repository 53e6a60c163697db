"""Lesson 11 on paper: mark small trees from their endings, and then make a puzzle."""

from random import Random

from fantan_edu.course.think_ahead.collection import DECK, disguised
from fantan_edu.engine.chance import pick
from fantan_edu.players.solver import grow_tree
from fantan_edu.practice.paper import ChoiceTree, SheetItem, Worksheet
from fantan_edu.tutor.phrases import say

TITLE = say("Work backward")

# The hands, yours first, in three groups: for the example, and then for each item. In the first
# item Fox chooses after either card, and only one card beats both replies. In the second the tree
# is three deep.
POSITIONS = (
    ("2C AH 2H / AC 7H", "2C AS 2S / AC 7H"),
    ("3C 6S / 2C 7H 7S / AC", "5C 2H / 6C AH 7H / 7C", "3S 6S / 7H 2S 7S / AS"),
    ("7C 2H AS / AH 2S", "AC 6C AH / 2C 7C", "2C 5C 6C 7C / AC 7S", "6C AH 2H 3H / 7C 7S"),
)


def worksheet(rng: Random) -> Worksheet:
    trees = [grow_tree(disguised(pick(rng, group), rng)) for group in POSITIONS]
    example, *others = (ChoiceTree(tree, boxed=True, scale=0.64) for tree in trees)
    own = say(
        "Rows run from A to {top} and open with the {start}. Write two hands in which two of your "
        "cards fit, but only one is a sure win. Draw their tree on blank paper.",
        top=DECK.top_rank,
        start=DECK.start,
    )
    items = [
        SheetItem(example, role="worked"),
        *map(SheetItem, others),
        SheetItem(ask=own, reason="", role="own"),
    ]
    return Worksheet(
        "write",
        say(
            "A fork shows who chooses, and a crown shows who wins. Start from the endings. After "
            "each card write ✓ if you can be sure to win from there, or ✗ if not. "
            "Circle your best first card."
        ),
        items,
        "standard",
    )
