from random import Random

from fantan_edu import Game, Rules, cards
from fantan_edu.players import easy
from fantan_edu.players.playing import played_out
from tests.prose.checking import chosen
from tests.prose.facts import ACE, KING, SEVEN, lesson, wait

RANKS = range(ACE, KING + 1)


def hops(lead, ranks):
    return sum(abs(rank - lead) for rank in ranks)


def wins(choose, deals):
    """How often the first seat wins when it chooses its lead by the hops."""
    won = 0
    for seed in range(deals):
        game = Game.deal(4, Rules(opening="domino"), seed)
        totals = {card: hops(card.rank, [c.rank for c in game.hands[0]]) for card in game.hands[0]}
        led = game.play(choose(totals, key=totals.get))
        won += played_out(led, [easy] * 4, Random(seed)).winner == 0
    return won


def notebook(page):
    yield f"must start with a {SEVEN}"
    yield f"(lessons {lesson('counting_up')} and {lesson('counting_down')})"
    yield f"7 to 10 comes out as {len(range(7, 10 + 1))} hops"
    yield f"stop at {ACE} and {KING}"
    yield f"next to the lead is {wait(SEVEN + 1)} hop away"

    hand = [card.rank for card in cards(page.setting(r'hand = "(.*)"'))]
    best = min(hand, key=lambda lead: hops(lead, hand))
    smaller = [rank for rank in hand if rank < best]
    yield f"The {best} needs {hops(best, hand)} hops in all"
    yield f"{len(smaller)} smaller and {sum(rank > best for rank in hand)} bigger"
    yield f"from {best} to {max(smaller)} brings {len(smaller)} cards {best - max(smaller)} hop"
    yield f"takes {len(hand) - len(smaller)} cards {best - max(smaller)} hop further"
    yield f"costs {hops(max(smaller), hand) - hops(best, hand)} hop"
    deals = 400
    fewest, most = wins(min, deals), wins(max, deals)
    assert fewest < deals / 2
    times = {2: "twice"}[round(fewest / most)]
    yield f"In 4-player games … wins about {times} as often"
    yield f"9 minus 3 is {9 - 3}, and {9 - 3} plus 3 is 9"

    middle = min(RANKS, key=lambda lead: max(lead - ACE, KING - lead))
    yield f"Fan Tan start with {SEVEN}"
    yield f"From {middle}, no card is more than {wait(KING)} hops away"
    yield f"After a {ACE} the rows … after a {KING} they … is {KING - ACE} hops away"
    yield f"{hops(middle, RANKS)} hops from {middle}, and {hops(ACE, RANKS)} from either end"
    yield from chosen("At level 3")
