from functools import cache
from random import Random
from statistics import mean

from fantan_edu import Game, Rules, cards
from fantan_edu.course.keeping_score.short_games import TO_NINE, TO_TEN, match_scores, stopped_hands
from fantan_edu.course.keeping_score.tens import pips
from fantan_edu.players.playing import played_out
from tests.prose.checking import chosen
from tests.prose.facts import (
    CLASSIC,
    HAND,
    JACK,
    KING,
    LITTLE,
    QUEEN,
    SEVEN,
    added,
    fitting,
    listed,
    names,
    next_in,
    table,
    waits,
)
from tests.support.positions import game_ending


def stopped_scores(rules, stop_at):
    rng = Random(1)
    return [pips(hand) for _ in range(60) for hand in stopped_hands(rng, rules, stop_at)]


def share(values, wanted):
    return mean(value in wanted for value in values)


def tens_and_ones(number):
    tens, ones = divmod(number, 10)
    return f"{tens} tens and {ones} ones"


def totals_of(*deals):
    """The totals of a match of the little game, each of whose deals can end with these scores."""
    assert all(game_ending(LITTLE, scores) for scores in deals)
    return [sum(scores) for scores in zip(*deals, strict=True)]


@cache
def ranks_left():
    """The ranks left in all the hands, for each of 120 games of Fan Tan."""
    games = (played_out(Game.deal(4, CLASSIC, seed)) for seed in range(120))
    return [[card.rank for hand in game.hands for card in hand] for game in games]


def plus_one_minus_one(page):
    low, high = next_in("H", table(cards("4H 5H 6H"), LITTLE))
    yield f"The {low.rank} and the {high.rank}"
    (waiting,) = waits(cards("9C 2D 3D"), table(cards("5C 6C 7C 8C 4D 5D"), LITTLE))
    yield waiting.replace("waits", "must wait")
    yield from chosen("Adding 1 gives", "subtracting 1 gives", "Grade 2", "two away")


def ten_and_more(page):
    yield f"ten. {10 + 1}, {10 + 2}"
    yield f"A ten and {12 - 10} ones"
    for name, rank in (("jack", JACK), ("queen", QUEEN), ("king", KING)):
        yield f"10 + {rank - 10} = {rank} for the {name}"
    hand, fans = cards("10H 4H 8S 7D"), table(cards("6H 7H 8H 9H 7C"))
    yield listed(names(fitting(hand, fans)), "or")
    yield from waits(hand, fans)
    yield f"The {KING // 10} is the full frame, and the {KING % 10} is … for the {KING // 10}"
    yield f"{KING} is {KING // 10} ten and {KING % 10} ones"
    yield f"ten and 7 more? ({10 + 7}.) … ({10 + 7 - KING}.)"
    yield from chosen("Grade 2", "full frame a ten")


def hop_up_to_add(page):
    yield f'"{6 + 1}, {6 + 2}, {6 + 3}." A child who says {6 + 3 - 1}'
    yield f"{8 + 1}, {8 + 2}, {8 + 3}"
    yield f"a finger from the {SEVEN}"
    yield f"Both make {2 + 9}. Starting on 9 takes only {11 - 9} hops"
    yield f"lands on {8 + 4 - 1}"
    yield from chosen('start: "Eight', "Frog is on 8 and makes 4 hops", "Grade 2", "ten in two")


def hop_down_to_subtract(page):
    yield f'"{9 - 1}, {9 - 2}, {9 - 3}."'
    yield f"{JACK} … {JACK - 1}, {JACK - 2}, {JACK - 3}"
    yield f"on the queen, {QUEEN}, and makes 4 hops"
    yield f"An answer of {QUEEN - 4 + 1} counts the start, and {QUEEN + 4} goes"
    yield from chosen("across ten", "Grade 2", "stop at ten")


def how_many_hops(page):
    row = cards("6D 7D 8D 9D")
    hops = row[-1].rank - row[0].rank
    yield f"Both {hops} and {len(row)}. There are {len(row)} cards, but {hops} hops"
    yield f"Answer: {hops} hops"
    lead, *laid = cards("4D 5D 4S")
    fans = table([], Rules(opening="domino"))
    for card in (lead, *laid):
        fans = fans.lay(card, card)
    yield listed(names(fitting(cards("7H 4C 3S 7D"), fans)), "or")
    yield from waits(cards("7D"), fans)
    assert not fitting(cards("7H"), fans)
    yield f"{SEVEN}♥ opens nothing"
    yield f"a {SEVEN} does not open"
    yield f"The lead is 4, so my 6 is {6 - 4} hops away"
    yield f"Counting back takes 9 hops, and counting up takes {12 - 9}"
    yield f"a jack, {JACK}. You hold a 7"
    yield f"Answer: {JACK - 7} hops"
    yield f"who says {JACK - 7 + 1}"
    hand = (2, 4, 9)
    yield f"{len(hand)} of your cards are {listed(hand)}"
    for rank in hand:
        yield f"From {rank}: {sum(abs(rank - other) for other in hand)}"
    yield from chosen("more 9 is than 6", "apart are they? Write two equations", "Grade 2")


def missing_numbers(page):
    yield f"Some answer {3 + 10} for"
    yield f"The landing is {5 + 3}. The hops are {9 - 5}. The start is {10 - 3}"
    yield f"who say {5 - 3} have"
    yield f"The card is an {5 + 3}"
    yield f"who writes {4 + 11}"
    yield f"6 = □ − 5. ({6 + 5}.)"
    yield from chosen("Grade 2:", "from grade 2, and at least the first from grade 1")


def card_stories(page):
    yield f"started with {HAND} cards"
    yield f"Frog laid {HAND - 8} cards"
    yield f"I had {HAND}, and now I have 9. … ({HAND - 9}.) … You have 7. … ({9 - 7}.)"
    yield f"Frog had {6 + 4} cards"
    yield f"answers 11 or {11 + 7}"
    yield f"Frog has {11 - 7} more"
    yield f"I had {HAND} cards. I laid 4, and then 3 more. … ({HAND - 4 - 3}.)"
    yield from chosen("Frog has 11 cards. Owl has 7", "Grade 2", "tell a story with two steps")


def tallies_and_bars(page):
    fox, owl, _ = totals_of((6, 3, 0))
    yield f'"5, {fox}."'
    yield f"Fox has {fox - owl} more cards than Owl"
    fox, owl, cat = totals_of((0, 3, 1), (2, 0, 3), (1, 4, 0))
    assert fox < min(owl, cat)
    yield f"Owl has {owl - fox} more. In all, {added((fox, owl, cat))}"
    fox, owl, cat = totals_of((0, 3, 2), (6, 0, 3), (2, 4, 0))
    yield f"Fox has {fox}, Owl {owl} and Cat {cat}. Fox has {fox - cat} more"
    deals = (1, 0, 4), (1, 5, 0), (1, 0, 2)
    steady, *others = totals_of(*deals)
    assert steady < min(others)
    yield " beats ".join(added(scores[seat] for scores in deals) for seat in (0, 1))
    yield from chosen("Grade 2")


def make_a_ten(page):
    yield f"Move {10 - 8}, which leaves {7 - (10 - 8)}"
    usual = range(21)
    assert share(stopped_scores(TO_NINE, 2), usual) > 0.75
    yield f"Most scores are {usual[-1]} or less"
    yield f"with the {pips(cards('3C 9D 7H')) - 10} left. Or split the 3"
    start = TO_NINE.start
    assert all(abs(rank - start) == abs(10 - rank - start) for rank in TO_NINE.row.ranks)
    yield f"ace to {TO_NINE.top_rank} that makes ten. … hops from {start}"
    yield f"2 and {10 - 2} are both {start - 2} hops away"
    yield from chosen("under ten needs no ten", "two numbers", "make ten", "Grade 2")


def find_every_ten(page):
    for hand in ("9H 10C 3D AC", "3H 10D 8C 7D 4H 2H"):
        score = pips(cards(hand))
        yield f"{tens_and_ones(score)} make {score}"
    yield f"who writes {sum(divmod(score, 10))}"
    yield f"That is {tens_and_ones(pips(cards('8H 2C 9D 7C')))}"
    usual = range(20, 41)
    assert share(stopped_scores(TO_TEN, 4), usual) > 0.65
    yield f"Most scores are between {usual[0]} and {usual[-1]}"
    yield f"From 27 to 34 is {30 - 27} + {34 - 30}"
    yield from chosen("the 10 is", "ten, twenty", "a ten", "than ten", "of ten", "next ten")
    yield from chosen("Grade 2:", "from grade 2, and the tens from grade 1")


def match_totals(page):
    fox, owl, cat = (12, 23, 18), (21, 14, 12), (19, 10, 26)
    ones = {scores: sum(score % 10 for score in scores) for scores in (fox, owl, cat)}
    yield f"The tens make {sum(owl) - ones[owl]}. The ones make {ones[owl]}. … is {sum(owl)}"
    yield f"{sum(cat) - ones[cat]} + {ones[cat]} = {sum(cat)}"
    assert sum(owl) < min(sum(fox), sum(cat))
    yield f"Fox has {sum(fox) - ones[fox]} + {ones[fox]} … Owl is champion, with {sum(owl)}"
    yield f"A total of {sum(fox) - 10} has lost"
    rng, usual = Random(1), range(101)
    assert share([sum(row) for _ in range(25) for row in match_scores(rng)], usual) > 0.95
    yield f"nearly always within {usual[-1]}"
    yield f"I scored 18, 25 and something, for a total of 60 … {60 - 18 - 25}"
    yield from chosen("new ten", "another ten", "Grade 2")


def which_cards_are_left(page):
    def counts(ranks):
        return [sum(low <= n <= high for n in ranks) for low, high in ((1, 4), (5, 9), (10, 13))]

    low, middle, high = counts([card.rank for card in cards("AC 2C KH QS KS")])
    yield f"{low} cards are low, {middle} are in the middle, and {high} are high"
    games = ranks_left()
    usual = int(mean(map(len, games)))
    yield f"leaves {usual} or {usual + 1} cards"
    for first in range(0, len(games), 6):  # a class of six groups
        low, middle, high = counts([rank for game in games[first : first + 6] for rank in game])
        assert middle < min(low, high)
    yield f"more hops from {SEVEN}"
    yield f"with {len(CLASSIC.suits)} bars"
    yield from chosen("Grade 2")
