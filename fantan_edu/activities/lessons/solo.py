"""A position with one hand in it, so that the engine can judge the moves of a puzzle."""

from collections.abc import Iterable

from fantan_edu.engine import Card, Fans, Game, Hand, Move


def solo(fans: Fans, hand: Iterable[Card], naming_card: Card | None = None) -> Game:
    """A game in which seat 0 holds `hand`. With a `naming_card`, that card's suit is trumps."""
    return Game(
        rules=fans.rules,
        deck=(naming_card,) if naming_card else (),
        dealer=0,
        hands=(Hand(hand),),
        turn=0,
        fans=fans,
        face_up=Hand(),
        pile=Hand(),
        trump=naming_card.suit if naming_card else None,
        naming_holder=0 if naming_card else None,
    )


def lays(game: Game) -> list[Move]:
    """The legal moves that lay something."""
    return [move for move in game.legal_moves() if move.cards]


def span(one: int, other: int) -> tuple[int, int]:
    """The two ends of a row, the lower first."""
    return min(one, other), max(one, other)
