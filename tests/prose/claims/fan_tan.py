from fantan_edu import Card, Game, Rules, cards
from tests.prose.checking import chosen
from tests.prose.facts import (
    ACE,
    CLASSIC,
    KING,
    SEVEN,
    fitting,
    lesson,
    listed,
    names,
    next_in,
    shown,
    spread,
    table,
    wait,
    waits,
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


def plan(page):
    row, alone = cards("6H 7H 8H 9H"), Card(SEVEN, "C")
    fans = table([*row, alone])
    hearts, clubs = (listed(names(next_in(suit, fans))) for suit in "HC")
    yield f"Lay {spread(row)} in a row, and {shown(alone)} alone beneath the {SEVEN}♥"
    yield f"{hearts}; {clubs}. … add {listed(names(next_in('D', fans) + next_in('S', fans)))}"
    hand = cards("10H 4H 8S 6C")
    yield f"Hold up {listed(names(hand))}, … {listed(names(fitting(hand, fans)))} fit"
    yield from waits(hand, fans)
    yield f'"{row[-1].rank}, {next_in("H", fans)[-1].rank}." Several passes'
    yield f"furthest from {SEVEN}"
    yield f"lays an {SEVEN + 1} before that suit's {SEVEN}"
    yield f"Ace is {ACE} here"
    yield f"open with the {SEVEN}♦"

    row, hand = cards("5S 6S 7S 8S 9S"), cards("3S 10S 8H 7D")
    yield f"Spades run from {row[0].rank} to {row[-1].rank}, … You hold {listed(names(hand))}"
    yield f"Answer. {listed(names(fitting(hand, table(row))), 'or')}"
    yield from waits(hand, table(row))
    yield from chosen("puts a 4 in its own place while the 5 is missing", "three piles")
