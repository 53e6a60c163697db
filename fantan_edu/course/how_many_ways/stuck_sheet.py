"""Why the game cannot get stuck, on paper: follow each waiting card to one that fits."""

from random import Random

from fantan_edu.engine import Card, Fans, Game
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.practice.paper import (
    BoardDiagram,
    Gap,
    Piece,
    PieceRow,
    PieceTable,
    SheetItem,
    Worksheet,
)
from fantan_edu.stage.board import symbol
from fantan_edu.tutor.old_keys import say_key
from fantan_edu.tutor.phrases import Phrase, say

TITLE = say("Can it get stuck?")
_PLAYERS, _TURNS = 4, 9


def worksheet(rng: Random) -> Worksheet:
    example, _ = _trails(rng, (3,))
    body, trails = _trails(rng, (2, 3, 4, 5))
    waiting, _, lost, *_ = trails[-1]
    blocked = [symbol(card) for card in _beyond(lost)]
    items = [
        SheetItem(example, role="worked"),
        SheetItem(body),
        SheetItem(ask=_say("ends"), reason=_say("ends_key")),
        SheetItem(ask=_say("prove"), reason=_say("prove_key")),
        SheetItem(
            ask=_say("lost", card=symbol(lost)),
            reason=_say("lost_key", cards=blocked, waiting=symbol(waiting)),
        ),
        SheetItem(ask=_say("own"), reason="", role="own"),
    ]
    return Worksheet("write", _say("how"), items, "standard")


def _say(name: str, **values: object) -> Phrase:
    return say_key(f"stuck_sheet.{name}", **values)


def _trail(card: Card, fans: Fans) -> list[Card]:
    """The card, the one that it waits for, and so on to one that fits."""
    if card in fans.open:
        return [card]
    return [card, *_trail(Card(card.rank + (1 if card.rank < 7 else -1), card.suit), fans)]


def _beyond(card: Card) -> list[Card]:
    ranks = range(card.rank - 1, 0, -1) if card.rank < 7 else range(card.rank + 1, 14)
    return [Card(rank, card.suit) for rank in ranks]


def _trails(rng: Random, lengths: tuple[int, ...]) -> tuple[PieceRow, list[list[Card]]]:
    """A table from a real game, beside a trail of each length. Each is in a suit of its own."""
    while True:
        game = Game.deal(_PLAYERS, seed=rng.getrandbits(20))
        for _ in range(_TURNS):
            game = game.play(pick(rng, game.legal_moves()))
        every = [_trail(card, game.fans) for hand in game.hands for card in hand]
        choices = [
            [trail for trail in every if (trail[0].suit, len(trail)) == wanted]
            for wanted in zip(shuffled(rng, game.rules.suits), lengths, strict=False)
        ]
        if all(choices):
            break
    trails = [pick(rng, choice) for choice in choices]
    rows: list[list[Piece]] = [
        [symbol(card), Gap(", ".join(map(symbol, rest)))] for card, *rest in trails
    ]
    table = PieceTable([_say("card"), _say("trail")], rows, (15, 56), 8)
    return PieceRow([BoardDiagram(game.fans, cell=7.2), table]), trails
