from fantan_edu import Card, Game, Rules
from tests.prose.facts import (
    CLASSIC,
    KING,
    SEVEN,
    lesson,
    table,
    wait,
)


def notebook(page):
    yield f"starts with a {SEVEN} and"
    yield f"up to {len(table(Card(SEVEN, suit) for suit in CLASSIC.suits).open)} places"
    yield f"back from {SEVEN} (lessons {lesson('counting_up')} and {lesson('counting_down')})"
    yield f"a {SEVEN}, which opens"
    yield f"because {wait(KING)} cards of their suit must come first"
    (opening,) = Game.deal(4, Rules(opening="diamonds"), seed=1).legal_moves()
    yield f"with the {opening.cards[0].rank} of diamonds"
    yield f'each card: "{SEVEN}, {SEVEN + 1}"'
