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
from fantan_edu.tutor.phrases import say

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
        SheetItem(
            ask=say("Why can a list like these never go on for ever?"),
            reason=say("Each card is one step nearer the 7, and a 7 waits for nothing."),
        ),
        SheetItem(
            ask=say("Prove that, in every deal, somebody can play until the game is over."),
            reason=say(
                "Take any card in a hand, and follow its list. It ends at a card that fits. "
                "That card is not on the table, so somebody holds it."
            ),
        ),
        SheetItem(
            # Translators: {card} is written in symbols, such as 5♥.
            ask=say(
                "Suppose that the deck has lost its {card}. Which cards can never be laid? "
                "Which step of your proof fails?",
                card=symbol(lost),
            ),
            # Translators: {cards} is a list of cards and {waiting} is one card, in symbols such as
            # 5♥.
            reason=say(
                "{cards}. The list from {waiting} reaches a card that nobody holds.",
                cards=blocked,
                waiting=symbol(waiting),
            ),
        ),
        SheetItem(
            ask=say("Change one rule so that a game with a whole deck can get stuck."),
            reason="",
            role="own",
        ),
    ]
    return Worksheet(
        "write",
        say(
            "Every card that is not on the table is in a hand. Write the card that each one waits "
            "for, then the card that this one waits for, until you reach a card that fits."
        ),
        items,
        "standard",
    )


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
    table = PieceTable([say("Card"), say("It waits for")], rows, (15, 56), 8)
    return PieceRow([BoardDiagram(game.fans, cell=7.2), table]), trails
