"""Lesson 11 on paper: follow each first card to the end, and find the one that must win."""

from random import Random

from fantan_edu.course.think_ahead.collection import DECK, PUZZLES, WARM_UPS, disguised
from fantan_edu.course.think_ahead.drawing import seat_name
from fantan_edu.engine import Card, Position
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.players.solver import after, best_line, plays, winning_cards
from fantan_edu.practice.paper import (
    BoardDiagram,
    Face,
    Piece,
    PieceRow,
    PieceTable,
    SheetItem,
    Worksheet,
)
from fantan_edu.stage.board import symbol
from fantan_edu.tutor.phrases import say


def worksheet(level: int, rng: Random) -> Worksheet:
    example = disguised(pick(rng, PUZZLES[1][:WARM_UPS]), rng)
    puzzles = PUZZLES[level][WARM_UPS if level == 1 else 0 :]
    chosen = sorted(shuffled(rng, puzzles)[-2:], key=puzzles.index)
    items = [
        _puzzle(example, worked=True),
        *(_puzzle(disguised(hands, rng)) for hands in chosen),
        SheetItem(
            ask=say("Make up two hands in which only one first card wins. Try them on a partner."),
            reason="",
            role="own",
        ),
    ]
    instruction = say(
        "Rows run from A to {top} and open with the {start}. You go first. Circle the card that "
        "wins whatever the others do. "
        "Write how each first card plays out, with the others' turns in ( ) and – for a pass.",
        top=DECK.top_rank,
        start=DECK.start,
    )
    return Worksheet("ring", instruction, items, "standard")


def _puzzle(position: Position, worked: bool = False) -> SheetItem:
    (winner,) = winning_cards(position)
    size = 9.6 if position.players == 2 else 7.6
    hands: list[list[Piece]] = [
        [
            seat_name(position, seat),
            PieceRow([Face(card, card == winner, size) for card in hand], 0),
        ]
        for seat, hand in enumerate(position.hands)
    ]
    body = PieceRow([PieceTable((), hands, (17, 80)), BoardDiagram(position.fans, cell=9.4)], 6)
    losing = [_line(position, card) for card in plays(position) if card and card != winner]
    # Translators: {win} and {lines} are games in card symbols, such as "5♥ (6♥) 7♥".
    reason = say(
        "One way to win: {win}. You lose: {lines}.",
        win=_line(position, winner),
        lines="; ".join(losing),
    )
    return SheetItem(body, reason=reason, role="worked" if worked else "to do")


def _line(position: Position, first: Card) -> str:
    """Best play after this card, with the rivals' turns in brackets."""
    turns = [symbol(it) if it else "–" for it in (first, *best_line(after(position, first)))]
    rounds = (turns[n : n + position.players] for n in range(0, len(turns), position.players))
    return " ".join(f"{own} ({' '.join(rivals)})" if rivals else own for own, *rivals in rounds)
