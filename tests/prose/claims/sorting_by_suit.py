from fantan_edu.charts.sorting import odd_ones
from tests.prose.checking import chosen


def reds(hand):
    return sum(card.suit in "DH" for card in hand)


def notebook(page):
    last = int(page.setting(r"step=\(1, (\d+)"))
    yield f"Slide Step to {last - 1}, and then to {last}"
    puzzle = odd_ones(1)
    yield f"among the {max(reds(puzzle), len(puzzle) - reds(puzzle))} cards of one colour"
    yield from chosen("The same six cards are sorted twice")
