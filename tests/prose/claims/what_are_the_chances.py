from fractions import Fraction
from math import comb, prod

from fantan_edu.course.what_are_the_chances.odds import misses, no_seven, seven_chances
from tests.prose.checking import chosen
from tests.prose.facts import DECK, HAND, SUITS

ONE_EACH = [(DECK - HAND * placed, DECK - placed) for placed in range(SUITS)]
SMALL = {"hand": 2, "deck": 6, "sevens": 2}


def product(fractions):
    return " × ".join(f"{top}/{bottom}" for top, bottom in fractions)


def chance(fractions):
    return prod(Fraction(top, bottom) for top, bottom in fractions)


def percent(share):
    return f"{float(share):.1%}"


def listing(hand, deck, sevens):
    """The hands with no seven, and all the hands."""
    return comb(deck - sevens, hand), comb(deck, hand)


def notebook(page):
    yield f"your {HAND} cards"
    yield f"a hand of {HAND} cards"
    yield f"There are {comb(DECK, HAND):,} different hands of {HAND} cards"
    yield "{deck} cards in the deck, {sevens} of them sevens, and {hand} cards".format(**SMALL)
    (free, places), (still_free, others) = misses(**SMALL)
    deals, missed = places * others, free * others
    yield f"Imagine {deals} deals … in {free}/{places} of them, which is {missed} deals"
    yield f"in {still_free}/{others} of those, which is {free * still_free} deals"
    yield f"{product(misses(**SMALL))} = {free * still_free}/{deals}"
    yield "Your list gave {}/{}. Both are {}".format(*listing(**SMALL), no_seven(**SMALL))

    yield f"There are {DECK} places, {HAND} of them are yours, and {SUITS} sevens"
    yield f"has {DECK} places to go, and {DECK - HAND} are outside"
    yield "leaves {} out of {}".format(*misses()[1])
    yield f"{product(misses())} = {no_seven()}, which is {float(no_seven()):.5f} to 5 places"
    yield f"about {round(10 * no_seven())} hands in 10"
    yield f"a 1 in {DECK // HAND} chance of coming to me. There are {SUITS}"
    yield f"Adding the {SUITS} quarters"
    yield f"you get {sum(held * share for held, share in enumerate(seven_chances()))} seven on"
    careless = [Fraction(DECK - HAND, DECK).as_integer_ratio()] * SUITS
    yield f"answer not {product(careless)}"
    yield f"gives {percent(chance(careless))} and the right one {percent(no_seven())}"

    all_four = seven_chances()[SUITS]
    yield f"All {SUITS}: {product((HAND - n, DECK - n) for n in range(SUITS))} = {all_four}"
    yield f"about once in {round(1 / all_four)} deals"
    yield f"{product(ONE_EACH)} = {chance(ONE_EACH)}, only {percent(chance(ONE_EACH))}"
    enough = next(hand for hand in range(1, DECK) if no_seven(hand) < 0.5)
    yield f"Just {enough} cards. … is {percent(no_seven(enough - 1))} with {enough - 1} cards"
    yield f"{percent(no_seven(enough))} with {enough}"
    yield f"There are {SUITS} sevens and {DECK // HAND} players"
    yield f"same {SMALL['deck']} cards, shared among {SMALL['deck'] // SMALL['hand']} players"
    yield f"Take {SMALL['sevens']} sevens and {SMALL['deck'] - SMALL['sevens']} other cards"
    yield f"deal yourself {SMALL['hand']}"
    yield f"get all {SUITS} sevens"
    yield from chosen(
        "Deal 1",
        "after 10 hands? After 1,000",
        "twice if it gives you two sevens, and three times if it gives you three",
        "two or more",
        "three times running",
        "if two sevens could",
        "3/4 x 2/3",
        "Do it 30 times",
    )
    yield f"deal {int(page.setting(r'for dealt in range[(]1, ([0-9_]+)')) - 1:,} hands in a loop"
