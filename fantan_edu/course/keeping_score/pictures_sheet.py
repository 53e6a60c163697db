"""The cards left after games of Fan Tan, as a picture graph and a bar graph."""

from collections.abc import Sequence
from random import Random

from fantan_edu.engine import Card, Game, Rules
from fantan_edu.engine.chance import shuffled
from fantan_edu.players.playing import played_out
from fantan_edu.practice.paper import (
    Bars,
    Face,
    Gap,
    PictureGraph,
    Piece,
    PieceRow,
    SheetItem,
    Stack,
    Worksheet,
)
from fantan_edu.tutor.phrases import say

TITLE = say("Which cards are left?")
GROUPS = {"1–4": range(1, 5), "5–9": range(5, 10), "10–13": range(10, 14)}
_PLAYERS, _SQUARES, _ACROSS = 4, 8, 6


def worksheet(rng: Random) -> Worksheet:
    few, many = _cards_left(rng, range(4, 6), 0), _cards_left(rng, range(8, 13), 1)
    labels, counts = list(GROUPS), _counts(many)
    low, middle, high = counts
    example = PieceRow([_faces(few), PictureGraph(labels, _counts(few), 5, 9)], 12)
    pictures = PieceRow([_faces(many), PictureGraph(labels, counts, _SQUARES, 10)], 3)
    questions = [
        (say("How many cards are in the top and bottom bars together?"), low + high),
        (say("How many more cards are in 10–13 than in 5–9?"), high - middle),
    ]
    items = [
        SheetItem(example, role="worked"),
        SheetItem(pictures, say("Cross out each card, and draw a small card on its line.")),
        SheetItem(Bars(labels, counts, _SQUARES), say("Show the same cards as a bar graph.")),
        *(SheetItem(PieceRow([asked, Gap(answer, 12)], 4)) for asked, answer in questions),
        SheetItem(
            ask=say("Ask a friend your own question about the graph."), reason="", role="own"
        ),
    ]
    return Worksheet(
        "shade",
        say(
            "These cards were left after a game. A is 1, J is 11, Q is 12 and K is 13. "
            "Put them in a graph."
        ),
        items,
        "standard",
    )


def _counts(cards: Sequence[Card]) -> list[int]:
    return [sum(card.rank in ranks for card in cards) for ranks in GROUPS.values()]


def _cards_left(rng: Random, sizes: range, least: int) -> list[Card]:
    """All that the losers of one game hold, with a different number in each group."""
    rules = Rules()
    while True:
        game = Game.from_deck(shuffled(rng, rules.deck(_PLAYERS)), _PLAYERS, rules)
        cards = [card for hand in played_out(game, rng=rng).hands for card in hand]
        low, middle, high = _counts(cards)
        fits = len(cards) in sizes and max(low, high) <= _SQUARES
        if fits and least <= middle < min(low, high) and low != high:
            return shuffled(rng, cards)


def _faces(cards: Sequence[Card]) -> Stack:
    faces: list[Piece] = [Face(card, width=10) for card in cards]
    return Stack(
        [PieceRow(faces[at : at + _ACROSS], -1.5) for at in range(0, len(faces), _ACROSS)], 0
    )
