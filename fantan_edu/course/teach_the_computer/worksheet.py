"""Lesson 14 on paper: count as the computer does, and follow one rule and then two."""

from random import Random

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
from fantan_edu.tutor.old_keys import say_key
from fantan_edu.tutor.phrases import say

_CHOICES, _FEWEST_DOWN = 3, 8
_STRATEGIES = {
    1: [["waiting"]],
    2: [["waiting", "stingy"]],
    3: [["waiting", "stingy"], ["stingy", "waiting"]],
}


def worksheet(level: int, rng: Random) -> Worksheet:
    views: dict[tuple[int, ...], View] = {}
    while len(views) < 3:
        game = played_out(Game.deal(4, seed=between(rng, 0, 10**6)), rng=rng)
        turns = (turn.view() for turn in shuffled(rng, game.replay()) if _has_choices(turn))
        if view := next((view for view in turns if _worth_asking(view, level)), None):
            views[tuple(number_for(view, "waiting", card) for card in kept(view, []))] = view
    example, *rest = (_position(view, _STRATEGIES[level]) for view in views.values())
    own = SheetItem(ask=say_key(f"strategy_sheet.own_{level}"), reason="", role="own")
    rules = {
        "mine": say("Most of my cards behind it"),
        "theirs": say("Fewest of their cards behind it"),
    }
    instruction = say("The cards behind a card are those further from the 7.") + say_key(
        f"strategy_sheet.level_{level}", **rules
    )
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
    head = [say("Fits"), *(say_key(f"strategy_sheet.{tile}") for tile in tiles)]
    rows: list[list[Piece]] = [
        [symbol(card), *(Gap(number_for(view, tile, card)) for tile in tiles)]
        for card in kept(view, [])
    ]
    counts = PieceTable(head, rows, [16, *[44 / len(tiles)] * len(tiles)], 7.4)
    names = [f"{order[0]}_first" for order in strategies] if len(strategies) > 1 else ["picked"]
    picks = PieceTable(
        [say_key(f"strategy_sheet.{name}") for name in names],
        [[Gap(symbol(kept(view, order)[0])) for order in strategies]],
        [60 / len(strategies)] * len(strategies),
    )
    return PieceRow([BoardDiagram(view.fans, view.hand, 8.3), Stack([counts, picks], 1.5)], 3)
