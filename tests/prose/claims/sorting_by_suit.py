import re
from collections import Counter

from fantan_edu import cards
from fantan_edu.charts.sorting import odd_ones
from tests.prose.checking import chosen
from tests.prose.facts import (
    PIPS,
    commas,
    listed,
    names,
)

SUIT_NAMES = {"H": "hearts", "S": "spades", "D": "diamonds", "C": "club"}


def reds(hand):
    return sum(card.suit in "DH" for card in hand)


def notebook(page):
    last = int(page.setting(r"step=\(1, (\d+)"))
    yield f"Slide Step to {last - 1}, and then to {last}"
    puzzle = odd_ones(1)
    yield f"among the {max(reds(puzzle), len(puzzle) - reds(puzzle))} cards of one colour"
    yield from chosen("The same six cards are sorted twice")


def plan(page):
    hand = cards(re.search(r"ordinary deck: (.*?)\.", page.text)[1])
    yield f"{len(hand)} cards from an ordinary"
    yield f"Spill the {len(hand)} cards"
    yield f"{reds(hand)} red, {len(hand) - reds(hand)} black"
    piles = Counter(card.suit for card in hand).most_common()
    yield "Then " + commas(f"{size} {SUIT_NAMES[suit]}" for suit, size in piles)
    secret = 2
    kept = listed(names(card for card in hand if card.rank == secret))
    yield f'keep {kept}; push away … "{secret}s!"'

    hand = cards("1S 3S 3C 2D 4H")
    piles = Counter(card.suit for card in hand).most_common()
    suit, most = piles[0]
    yield f"Hand over {listed(f'{card.rank}{PIPS[card.suit]}' for card in hand)}"
    yield f"{len(hand) - reds(hand)} black and {reds(hand)} red"
    yield f"Then {len(piles)} piles; {SUIT_NAMES[suit]} has the most, with {most} cards"
    yield from chosen("puts 3♣ with 3♥", "two parts, such as red and smaller than 3")
