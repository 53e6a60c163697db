"""Lesson 14 on paper: count as the computer does, and follow one rule and then two."""

from random import Random

from fantan_edu.course.teach_the_computer.follow import tile_name
from fantan_edu.course.teach_the_computer.positions import kept, number_for
from fantan_edu.engine import Game, View
from fantan_edu.engine.chance import between, shuffled
from fantan_edu.players.playing import played_out
from fantan_edu.practice.paper import (
    BoardDiagram,
    Gap,
    Piece,
    PieceRow,
    PieceTable,
    SheetItem,
    Stack,
    Worksheet,
)
from fantan_edu.stage.board import symbol
from fantan_edu.tutor.phrases import say

_CHOICES, _FEWEST_DOWN = 3, 8
_STRATEGIES = {
    1: [["waiting"]],
    2: [["waiting", "stingy"]],
    3: [["waiting", "stingy"], ["stingy", "waiting"]],
}
_INSTRUCTIONS = {
    # Translators: {mine} and {theirs}, here and below, are the rules on two tiles.
    1: say("Follow the rule “{mine}”. Count for each card that fits, and write the card picked."),
    2: say(
        "Follow the rule “{mine}”. Settle a tie by “{theirs}”. Count, and write the card picked."
    ),
    3: say(
        "Try “{mine}” and “{theirs}” in both orders. The second rule settles ties. "
        "Write the card that each order picks."
    ),
}
_OWN_TASKS = {
    1: say("Write a rule of your own, so exactly that a computer could follow it."),
    2: say("Write another rule for settling ties. Would it pick other cards here?"),
    3: say("Which order do you think is better? How would you test that fairly?"),
}
_COUNT_HEADINGS = {
    # Translators: A narrow column's heading: how many of my cards wait behind a card.
    "waiting": say("Mine behind"),
    # Translators: A narrow column's heading: how many of the rivals' cards wait behind a card.
    "stingy": say("Theirs behind"),
}
_ORDER_HEADINGS = {
    "waiting": say("“Most of mine” first"),
    "stingy": say("“Fewest of theirs” first"),
}


def worksheet(level: int, rng: Random) -> Worksheet:
    views: dict[tuple[int, ...], View] = {}
    while len(views) < 3:
        game = played_out(Game.deal(4, seed=between(rng, 0, 10**6)), rng=rng)
        turns = (turn.view() for turn in shuffled(rng, game.replay()) if _has_choices(turn))
        if view := next((view for view in turns if _worth_asking(view, level)), None):
            views[tuple(number_for(view, "waiting", card) for card in kept(view, []))] = view
    example, *rest = (_position(view, _STRATEGIES[level]) for view in views.values())
    own = SheetItem(ask=_OWN_TASKS[level], reason="", role="own")
    task = _INSTRUCTIONS[level].fill(mine=tile_name("waiting"), theirs=tile_name("stingy"))
    instruction = say("The cards behind a card are those further from the 7.") + task
    return Worksheet(
        "write",
        instruction,
        [SheetItem(example, role="worked"), *map(SheetItem, rest), own],
        "standard",
    )


def _has_choices(game: Game) -> bool:
    """Three cards fit, in the first half of a game, while there is still much to count."""
    return len(game.lays()) == _CHOICES and _FEWEST_DOWN <= len(game.fans.laid) <= 3 * _FEWEST_DOWN


def _worth_asking(view: View, level: int) -> bool:
    """Each strategy picks one card. Level 2 has a tie to break; in level 3 the order matters."""
    choices = [kept(view, tiles) for tiles in _STRATEGIES[level]]
    if any(len(cards) > 1 for cards in choices):
        return False
    most = number_for(view, "waiting", choices[0][0])
    if level == 1:
        return most > 1
    if level == 2:
        return most > 0 and len(kept(view, ["waiting"])) > 1
    return choices[0] != choices[1]


def _position(view: View, strategies: list[list[str]]) -> PieceRow:
    tiles = strategies[0]
    # Translators: The heading of a column of the cards that can be laid now.
    head = [say("Fits"), *(_COUNT_HEADINGS[tile] for tile in tiles)]
    rows: list[list[Piece]] = [
        [symbol(card), *(Gap(number_for(view, tile, card)) for tile in tiles)]
        for card in kept(view, [])
    ]
    counts = PieceTable(head, rows, [16, *[44 / len(tiles)] * len(tiles)], 7.4)
    orders = [_ORDER_HEADINGS[order[0]] for order in strategies]
    picks = PieceTable(
        orders if len(orders) > 1 else [say("Card picked")],
        [[Gap(symbol(kept(view, order)[0])) for order in strategies]],
        [60 / len(strategies)] * len(strategies),
    )
    return PieceRow([BoardDiagram(view.fans, view.hand, 8.3), Stack([counts, picks], 1.5)], 3)
