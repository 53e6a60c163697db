"""The code exercises of lesson 14, and the referee for its simple strategies."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from fantan_edu.engine import Card, Hand, Move, Rules, UnreadableMove, cards
from fantan_edu.exercises.checker import Exercise
from fantan_edu.learner_code import STRATEGY, LearnerFunction, brief

Strategy = Callable[[Sequence[Card], Hand], Card]

_RULES = Rules()


def refereed(strategy: Strategy) -> Strategy:
    """The same `(fits, hand)` strategy, which now raises `FunctionProblem` if it goes wrong.

    >>> refereed(lambda fits, hand: hand[0])(cards("4H 9S"), cards("2H 4H 9S"))
    Traceback (most recent call last):
    fantan_edu.learner_code.FunctionProblem: your function gave back 2H, \
but it has to return one of the cards that fit.
    """
    if not callable(strategy):
        raise ValueError(
            f"{brief(strategy)} is not a strategy. Give the function's name, with no brackets."
        )
    function = LearnerFunction(strategy, STRATEGY, describe=str)

    def checked(fits: Sequence[Card], hand: Hand) -> Card:
        allowed = Hand(fits)  # a copy, because her function may change the list
        seen = f"Cards that fit: {allowed}\nIts hand: {Hand(hand).by_suit()}"
        answer = function(fits, hand, position=seen)
        with suppress(UnreadableMove):
            if isinstance(answer, Card | Hand | Move | str) and Card.parse(str(answer)) in allowed:
                return Card.parse(str(answer))
        raise function.nonsense(answer, "one of the cards that fit", seen)

    return checked


def _behind(card: Card) -> set[Card]:
    ranks = set()
    if card.rank <= _RULES.start:
        ranks |= set(range(1, card.rank))
    if card.rank >= _RULES.start:
        ranks |= set(range(card.rank + 1, _RULES.top_rank + 1))
    return {Card(rank, card.suit) for rank in ranks}


def _mine(card: Card, hand: Hand) -> int:
    return len(_behind(card).intersection(hand))


def _theirs(card: Card, hand: Hand) -> int:
    return len(_behind(card).difference(hand))


def _a_then_c(fits: Hand, hand: Hand) -> Card:
    return max(fits, key=lambda card: (_mine(card, hand), -_theirs(card, hand)))


def _c_then_a(fits: Hand, hand: Hand) -> Card:
    return max(fits, key=lambda card: (-_theirs(card, hand), _mine(card, hand)))


_HANDS = [cards(hand) for hand in ("4H 2H 9S", "10S JS KS 2C", "7D AD 9D QC", "KC 3C", "6C 8C 5H")]
# The cards that fit, and the rest of the hand. The two tiles never leave a tie.
_CHOICES = [
    ("4H 9S", "2H"),
    ("4H 9S", "JS KS 2H"),
    ("9S 4H", "JS 2H"),
    ("KC 7D", "AD 9D"),
    ("6C QH 8S", "2D"),
    ("3D 7S 10H", "AD 2S QH"),
]

check_theirs = Exercise(
    _theirs,
    [(hand[0], hand) for hand in _HANDS],
    slips={
        _mine: "Those are your own cards. Count the ones that are not in your hand.",
        lambda card, hand: len(_behind(card)): "Leave out the cards that you hold yourself.",
    },
    praise="Tile C plays the card for which this number is smallest.",
)
check_a_then_c = Exercise(
    _a_then_c,
    [(cards(fits), cards(f"{fits} {rest}")) for fits, rest in _CHOICES],
    slips={
        _c_then_a: "That is C, then A. Your own cards come first.",
        lambda fits, hand: max(fits, key=lambda card: _mine(card, hand)): (
            "Tile A leaves a tie here, so tile C has to choose."
        ),
    },
    praise="Now run `share_won(a_then_c)`. Does it beat tile A alone?",
)
