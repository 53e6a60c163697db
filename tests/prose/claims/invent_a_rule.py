from math import comb, log2

from fantan_edu import Rules, simulate
from fantan_edu.charts.invent import averages
from fantan_edu.course.invent_a_rule.experiment import HOUSE_RULES
from fantan_edu.course.invent_a_rule.workshop import RuleWorkshop
from tests.prose.checking import chosen
from tests.prose.facts import ACE, CLASSIC, KING, SEVEN, lesson, wait

GAMES = 400_000
WRAP, ACES, PASSES, PIPS = HOUSE_RULES.values()


def mean(rules, measure):
    return averages(rules, GAMES)[measure].value


def orders(rules):
    return sum(comb(len(down) + len(up) - 2, len(up) - 1) for down, up in rules.row.splits(SEVEN))


def ring_orders():
    # Either side could lay the last card, so each order is in two splits.
    return orders(WRAP) // 2


def notebook(page):
    yield f"lay a {SEVEN}, or … [Lesson {lesson('fan_tan')}]"
    yield "Play {} games, and Play {} games".format(*RuleWorkshop.batches)
    usual, pips = (simulate(100, rules=rules, seed=1).lengths for rules in (CLASSIC, PIPS))
    none = sum(pips) - sum(usual)
    for words in ("reaches", "misses", "differences are all"):
        yield f"{words} {none:.0f}"
    yield f"`passes={PASSES.passes}`"
    yield f"{PASSES.passes} passes take about {mean(PASSES, 'turns'):.0f} turns"
    yield f"takes about {mean(CLASSIC, 'turns'):.1f} turns, of which {mean(CLASSIC, 'stuck'):.1f}"
    yield f"In 100 games the first seat wins about {mean(CLASSIC, 'lead'):.0f} more"
    for rules in (WRAP, ACES):
        yield f"about {mean(rules, 'turns'):.1f} turns, with {mean(rules, 'stuck'):.1f} passes"
    yield f"grows to about {mean(WRAP, 'lead'):.0f}"
    lead = int(mean(PASSES, "lead"))
    yield f"shrinks to between {lead} and {lead + 1}"
    yield f"waits for {ACES.row.hops(SEVEN, ACE)} cards, … more than {wait(KING)}"
    yield f"about 1 bar in {round(1 / (1 - 0.95))}"
    ring = ring_orders()
    yield f"in {orders(Rules())} orders, and a ring in {ring:,}"
    yield f"Why {ring:,}"
    yield f"After the {SEVEN}, there are {KING - 1} cards"
    yield f"there are {len(WRAP.row.sides(SEVEN))} choices"
    yield f"{log2(ring):.0f} doublings, which make {ring:,}"
    yield from chosen("two stars")
