"""The numbers of the unit for grades 6 to 8, with the simulated results in its pictures."""

from itertools import combinations, permutations
from math import comb, log2
from random import Random
from statistics import median

from fantan_edu import Card, Rules, cards, simulate
from fantan_edu.analysis.long_run import averages
from fantan_edu.analysis.paths import triangle
from fantan_edu.charts.strategy import against_easy
from fantan_edu.course.teach_the_computer.workshop import DEALS_A_RUN
from fantan_edu.course.think_ahead.collection import DECK as SMALL_DECK
from fantan_edu.course.think_ahead.collection import OPENER
from fantan_edu.course.what_are_the_chances.odds import misses, no_seven, running_share
from fantan_edu.players.estimates import Estimate
from fantan_edu.players.solver import plays, read_position
from fantan_edu.players.tiles import from_tiles
from fantan_edu.printing.illustrations.positions import read_cards, read_table
from fantan_edu.units.reading import find_unit
from tests.prose.checking import chosen
from tests.prose.claims import invent_a_rule as rule
from tests.prose.claims import is_it_fair as fair
from tests.prose.claims import think_ahead as ahead
from tests.prose.claims.how_many_ways import orders
from tests.prose.claims.teach_the_computer import TILES
from tests.prose.claims.what_are_the_chances import ONE_EACH, SMALL, chance, percent, product
from tests.prose.facts import (
    ACE,
    DECK,
    HAND,
    KING,
    SEVEN,
    SUITS,
    binomial,
    commas,
    fitting,
    listed,
    names,
    shown,
    waits_for,
)


def pictures(page, kind):
    """The period's pictures of one kind, in the order of its slides."""

    def parts(picture):
        inner = picture.get("beside") or picture.get("above")
        return [part for each in inner for part in parts(each)] if inner else [picture]

    (period,) = (it for it in find_unit(page.kind).periods if it.stem == page.stem)
    every = (it for step in period.steps for it in (step.show, step.reveal) if it)
    return [part for it in every for part in parts(it) if next(iter(part)) == kind]


def offered(page):
    """The rows and the cards on offer, for each position that has some."""
    tables = (it for it in pictures(page, "table") if "offer" in it)
    return [(read_table(it["table"]), read_cards(it["offer"])) for it in tables]


def assert_drawn(picture, *results):
    """Each error bar has its result's value and reach, as nearly as it is written."""
    for bar, result in zip(picture["error_bars"], results, strict=True):
        for written, true in zip((bar["value"], bar["reach"]), result, strict=True):
            assert abs(written - true) <= (0.5 if isinstance(written, int) else 0.05), bar


def points(estimate):
    return 100 * estimate.share, 50 * (estimate.high - estimate.low)


def ends(bar):
    return bar["value"] - bar["reach"], bar["value"] + bar["reach"]


def usual_counts(tries, share, tail):
    """The lowest and highest counts, leaving out at most this chance on each side."""
    below = [sum(binomial(n, tries, share) for n in range(top + 1)) for top in range(tries + 1)]
    return tuple(next(n for n, it in enumerate(below) if it > edge) for edge in (tail, 1 - tail))


def never_stuck(page):
    def trail(card, fans):
        return waits_for(card, fans)[::-1]

    (fans, offer), (hearts, (queen,)), (talk, (spade, _)), (last, (two,)) = offered(page)
    yield listed(names(fitting(offer, fans)), "or")
    for card in set(offer) - fans.open:
        yield f"{shown(card)} waits for {shown(trail(card, fans)[0])}"
    yield "for {}, which waits for {}, which waits for {}".format(*names(trail(queen, hearts)))
    from_ace = [card.rank for card in trail(Card(ACE, "H"), hearts)]
    yield f"the list is {commas(from_ace)}, and the {from_ace[-1]} fits"
    yield f"{shown(spade)} leads to {shown(trail(spade, talk)[-1])}"
    yield f"nearer the {SEVEN}"
    yield f"nearest to its {SEVEN}"
    yield f"You hold the {shown(two)}"
    yield "waits for {}, then {}, then {}, which fits".format(*names(trail(two, last)))
    yield f"reaches the {shown(trail(two, last)[-1])}"


def a_sure_win(page):
    def position(picture):
        return read_position(" / ".join(picture["hands"].values()), SMALL_DECK)

    first, *_, last = map(position, pictures(page, "table"))
    assert first == OPENER == read_position(pictures(page, "tree")[0]["tree"], SMALL_DECK)
    tempting, sure = ahead.choices(first)
    yield f"{listed(names(plays(first)))} fit"
    replies = ahead.line(first, tempting)[::3]
    yield "After {}, Fox lays {} and then {}, keeping back the {}".format(shown(tempting), *replies)
    yield "{} wins {} of its {} endings".format(shown(tempting), *ahead.tally(tempting))
    yield f"{shown(sure)}, then {ahead.line(first, sure)[2]}, wins"

    tempting, sure = ahead.choices(last)
    frees, laid, out = ahead.line(last, tempting)
    (held,) = set(names(last.hands[0])) - {shown(tempting), laid}
    yield f"{shown(sure)}, then {held}, then {shown(tempting)}"
    yield f"Laying {shown(tempting)} first frees {frees} and {out}, … still hold {held}"
    yield from chosen("a two-player game")


def estimate_a_chance(page):
    red = sum(card.suit in "DH" for card in Rules().deck(4)) / DECK
    most = (HAND - 1) // SUITS
    yield f"{comb(SUITS, 5):.0%}, {red:.0%} and {SUITS * most < HAND:.0%}"
    yield f"at most {most} of each suit, a hand would have only {SUITS * most} cards"
    share = float(no_seven())
    tries = 10
    yield f"Do this {tries} times"
    yield "Most pairs get from {} to {}".format(*usual_counts(tries, share, 0.07))
    pooled, owl = (it["grid"] for it in pictures(page, "grid"))
    hands, none = (sum(row[column] for row in pooled[:-1]) for column in (1, 2))
    assert pooled[-1][1:] == [hands, none, f"?{none / hands:.0%}"]
    yield f"{none} out of {hands} is {none / hands:.0%}"
    hands = 12 * tries
    low, high = (count / hands for count in usual_counts(hands, share, 0.025))
    yield f"With {hands} hands it nearly always ends from {low:.0%} to {high:.0%}"
    (graph,) = pictures(page, "running")
    early = [f"{running_share(graph['running'], seed)[tries - 1]:.0%}" for seed in graph["seeds"]]
    yield f"After {tries} hands they are at {listed(early)}"
    yield f"The chance is about {share:.0%}"
    yield f"It is about {percent(chance(ONE_EACH))}"

    (_, none, some), later = owl[0], 200
    yield f"her next {later} hands"
    yield f"For {none}% or {none}/{some}"
    yield f"{none} of {none + some} is {none / (none + some):.0%}"
    yield f"Expect about {later * none // (none + some)}"


def list_every_hand(page):
    def sevens(deck, size=2):
        """How many sevens each hand holds."""
        return [sum(card.rank == SEVEN for card in hand) for hand in combinations(deck, size)]

    deck, *_, smaller = (cards(it["pairs"]) for it in pictures(page, "pairs"))
    hands, none = len(sevens(deck)), sevens(deck).count(0)
    yield f"some say {sevens(deck, 1).count(0)}/{len(deck)}"
    yield f"There are {hands} hands. A pair with {2 * hands}"
    yield f"{none} of the {hands} hands. … or {none / hands:.0%}"
    yield f"after {hands} deals"
    yield f"predicts {none} points for no seven, and {hands - none} for any seven"
    low, high = usual_counts(hands, none / hands, 0.05)
    yield f"from {low} to {high} with no seven, and the class is near {none / hands:.0%}"
    yield f"{hands - none} hands have a seven, but only {none} do not"
    yield f"has {comb(DECK, HAND):,} hands"
    triples = sevens(deck, size := len(deck) // 2)
    assert triples.count(0) == triples.count(2)
    yield f"hand of {size} from … There are {len(triples)}, and {triples.count(0)} have no seven"

    held = sevens(smaller)
    one, both = held.count(pictures(page, "pairs")[-1]["sevens"]), held.count(2)
    yield f"You get {SMALL['hand']} of these {len(smaller)} cards"
    yield f"An answer of {one + both}/{len(held)}"
    yield f"Of {len(held)} hands, {one} have exactly one seven. … is {one}/{len(held)}"


def multiply_the_chances(page):
    deck, hand = SMALL["deck"], SMALL["hand"]
    (free, places), (still_free, others) = misses(**SMALL)
    yield f"Some say {hand}/{deck}"
    yield f"{free} of the {places} places miss you: {free}/{places}"
    ways = list(permutations(range(1, deck + 1), 2))
    missing = [way for way in ways if min(way) > hand]
    (dots,) = (it["grid"] for it in pictures(page, "grid"))
    assert [(a, b) for a, b in ways if dots[a - 1][b] == "●"] == missing
    yield f"= {len(ways)} ways, and both miss in … = {len(missing)}. A pair with {deck**2}"
    yield f"gave {no_seven(**SMALL)} too"
    yield f"In {still_free}/{others} of them. So the chance is {product(misses(**SMALL))}"
    first, _, third, _ = misses()
    yield f"Using {product([first])} every time gives {percent(chance([first] * SUITS))}"
    yield f"{product(misses())}, which is about {percent(no_seven())}"
    yield f"{product([third])}. Each seven fills"
    yield f"{product(ONE_EACH[1:])}, about {percent(chance(ONE_EACH))}"

    last = pictures(page, "places")[-1]
    question = {"hand": last["hand"], "deck": last["places"], "sevens": len(last["sevens"])}
    yield "has {deck} cards, and {sevens} are sevens. You get {hand} cards".format(**question)
    yield f"For {product(misses(**question)[:1] * 2)}"
    yield f"is {product(misses(**question))} = … about {float(no_seven(**question)):.0%}"


def how_far_luck_goes(page):
    games, even, rng = fair.GAMES, fair.GAMES // SUITS, Random(4)
    dots = sorted(sum(rng.choice("CDHS") == "H" for _ in range(games)) for _ in range(30))
    assert all(it["dots"] == dots for it in pictures(page, "line"))
    wins = pictures(page, "bars")[0]["bars"]
    assert sum(wins.values()) == games
    yield f"it should be {even} each"
    yield "Most samples are from {} to {}".format(*usual_counts(games, fair.FAIR, 0.05))
    yield f"one in {round(1 / binomial(even, games, fair.FAIR))} is exactly"
    yield f"The median is {median(dots):.0f}. The dots spread from {dots[0]} to {dots[-1]}"
    fox, rare = wins["fox"], dots[-1] + 2
    yield f"one sample in {fair.one_time_in(fox, games)} reaches {fox}"
    yield f"one in {fair.one_time_in(rare, games)} reaches {rare}"
    yield f"{sum(dot >= fox for dot in dots)} of the {len(dots)} dots reach {fox}"
    yield f"None reaches {rare}"

    owl, cat = 3, 14
    assert binomial(owl, games, fair.FAIR) > 0.1
    assert cat > rare
    yield f"Owl wins {owl} of {games} games. With another, Cat wins {cat} of {games}"
    yield f"often gives {owl}, but {cat} is far"


def is_it_fair(page):
    samples = [simulate(games, fair.SEATS, seed=3).shares[0] for games in (100, 1000, 10_000)]
    few, many = Estimate.of(4, 10), Estimate.of(300, 1000)
    first, growing, talk, last = pictures(page, "error_bars")
    assert_drawn(first, points(samples[0]))
    assert_drawn(growing, *map(points, samples))
    assert_drawn(talk, points(samples[1]))
    assert_drawn(last, points(few), points(many))
    assert [it.allows(fair.FAIR) for it in (*samples, few, many)] == [1, 1, 0, 1, 0]
    share = f"{fair.FAIR:.0%}"
    yield f"A fair share is {share}"
    low, high = usual_counts(few.games, fair.FAIR, 0.025)
    yield f"In {few.games} fair games, anything from {low} to {high} wins"
    yield "From {}% to {}%".format(*ends(first["error_bars"][0]))
    small, _, big = samples
    shorter = round(points(small)[1] / points(big)[1])
    yield f"With {big.games // small.games} times the games, the bar is {shorter} times shorter"
    leader, *_, trailer = map(fair.percent, fair.results(fair.SEATS, Rules()).shares)
    yield f"first player wins about {leader}, and the last {trailer}"
    yield f"misses {share}"
    (even,) = set(map(fair.percent, fair.results(fair.SEATS, fair.DIAMONDS).shares))
    yield f"holder of the {SEVEN}♦ starts, … each has {even}"
    (more, with_more), (fewer, with_fewer) = fair.hand_sizes().items()
    yield f"With {len(with_more + with_fewer)} players, some get {more} cards and some get {fewer}"
    yield f"the {SEVEN}♦ starting, … {fair.percent(*with_more)} and {fair.percent(*with_fewer)}"
    yield f"In {len(last['error_bars'])} different games for {fair.SEATS}"
    yield "runs from {}% to {}%".format(*ends(last["error_bars"][1]))


def an_exact_strategy(page):
    def counts(fans, hand):
        """For each card that fits: her cards behind it, and how many of theirs there are."""
        unlaid = [card for card in fans.rules.deck(4) if not fans.at(card)]
        behind = {it: [c for c in unlaid if it in waits_for(c, fans)] for it in fitting(hand, fans)}
        return {
            card: ([it for it in later if it in hand], len(set(later) - set(hand)))
            for card, later in behind.items()
        }

    def ranked(found):
        return sorted(found, key=lambda card: (-len(found[card][0]), found[card][1]))

    def rows(found):
        return [[shown(card), len(mine), theirs] for card, (mine, theirs) in found.items()]

    opening, tie, _, last = (counts(*position) for position in offered(page))
    tie_table, _, last_table = (it["grid"] for it in pictures(page, "grid"))
    best, worst = ranked(opening)
    assert not opening[worst][0]
    yield f"{shown(best)}: your own queen and king wait for it. The {shown(worst)} frees none"
    assert tie_table == [[card, mine, f"?{theirs}"] for card, mine, theirs in rows(tie)]
    for card, ((mine,), _) in tie.items():
        yield f"{shown(card)} has {shown(mine)}"
    best, other = ranked(tie)
    yield f"{shown(best)}. It has {tie[best][1]} of … {shown(other)} has {tie[other][1]}"

    assert last_table == rows(last)
    best, other, dropped = ranked(last)
    assert len(last[best][0]) == len(last[other][0])
    yield f"you have no {SEVEN}"
    yield f"drops {shown(dropped)} first"
    yield f"{shown(best)}. It ties with {shown(other)}"


def a_fair_test(page):
    def result(letters):
        return against_easy(tuple(TILES[letter] for letter in letters), DEALS_A_RUN)

    single, stacked, last = pictures(page, "error_bars")
    high, mine, theirs, both, swapped = map(result, ("E", "A", "C", "AC", "CA"))
    assert_drawn(single, *map(points, (high, mine, theirs)))
    assert_drawn(stacked, *map(points, (mine, both, swapped)))
    assert high.allows(fair.FAIR)
    assert not mine.beats(theirs)
    assert both.beats(mine)
    assert both.beats(swapped)
    table = [from_tiles([TILES[letter] for letter in slip]) for slip in ("AE", "E") * 2]
    short_rows = Rules(top_rank=7, start=4)  # as 4 to 10 is, with the 7 in the middle
    turned = table[1:] + table[:1]
    wins = simulate(200, table, short_rows).wins[::2] + simulate(200, turned, short_rows).wins[1::2]
    assert 0.45 < sum(wins) / 400 < 0.55
    yield f"played {mine.games} games"
    yield f"win about {mine.share:.0%} and {theirs.share:.0%}, … wins {high.share:.0%}"
    yield f"wins {both.share:.0%}, clear … wins only {swapped.share:.0%}"
    yield f"a test of {fair.SEATS} different … needs {fair.SEATS} games"
    cat, fish = map(ends, last["error_bars"])
    assert cat[0] < fish[1]
    yield "The bars, {}% to {}% and {}% to {}%, overlap".format(*cat, *fish)


def orders_as_paths(page):
    low, high = 5, 9
    drawn = {it["path"] for it in pictures(page, "lattice") if "path" in it}
    assert drawn == {"".join(steps) for steps in permutations("RRDD")}
    up, down = sum(path[0] == "R" for path in drawn), sum(path[0] == "D" for path in drawn)
    yield f"{up} begin with the {SEVEN + 1}, and {down} with the {SEVEN - 1}"
    yield f"There are {orders(low, high)} paths"
    yield f"The corner is {orders(low + 1, high)} + {orders(low, high - 1)}"
    yield f"There are {orders(ACE, KING)} orders"
    yield f"The row is {commas(triangle(pictures(page, 'triangle')[0]['triangle'])[-1])}"
    yield f"from 4 to 10, which has {orders(4, 10)} orders"
    yield f"a suit of {len(triangle(5)[-1])} cards has {commas(triangle(5)[-1])} orders"

    across, down = pictures(page, "lattice")[-1]["lattice"]
    low, high = SEVEN - down, SEVEN + across
    high_last, low_last = orders(low, high - 1), orders(low + 1, high)
    yield f"from {low} to {high - 1} has {high_last} orders"
    yield f"from {low + 1} to {high} has {low_last}. … from {low} to {high}"
    yield f"{orders(low, high)}. The last card is the {high} ({high_last} orders)"
    yield f"or the {low} ({low_last} orders)"


def a_ring_of_cards(page):
    def choices(fans):
        return sorted(card for card in fans.open if card.suit == next(iter(fans.laid)).suit)

    def fillings(fans):
        after = ((card, fillings(fans.lay(card, card))) for card in choices(fans))
        return [[card, *rest] for card, rests in after for rest in rests] or [[]]

    def ring(laid):
        return read_table(laid, {"wrap": True})

    first, playing, gap, example, whole, last, _ = (
        ring(it["ring"]) for it in pictures(page, "ring")
    )
    ace, five = choices(first)
    following, _ = choices(first.lay(ace, ace))
    yield f"{shown(five)} and {shown(ace)}. After the ace, the {following.rank} would fit"
    yield f"Always {len(choices(playing))}, until"
    for words, fans in (("The orders are", gap), ("they are", ring("2H-10H"))):
        written = ("".join(name[0] for name in names(order)) for order in fillings(fans))
        yield f"{words} {listed(sorted(written))}"
    yield f"There are {len(fillings(gap))} orders, and then {len(fillings(ring('2H-10H')))}"
    listed_orders = [["–".join(str(card.rank) for card in it)] for it in fillings(example)]
    assert pictures(page, "grid")[-1]["grid"] == listed_orders
    every = fillings(whole)
    yield f"A straight row has {orders(ACE, KING)}, … An answer of {2 * len(every):,}"
    yield f"{len(every[0])} cards are missing"
    yield f"{log2(len(every)):.0f} doublings make {len(every):,}"
    every = fillings(last)
    yield f"lacks {len(every[0])} cards"
    yield f"For {2 * len(every)}, lay"
    yield f"{len(choices(last))} choices, {len(every[0]) - 1} times over: {len(every)} orders"


def your_own_rule(page):
    def sampled(rules, games):
        return averages(rules, games)["turns"].minus(averages(Rules(), games)["turns"])

    def longer(rules):
        return rule.mean(rules, "turns") - rule.mean(Rules(), "turns")

    ((laid, passes, turns),) = pictures(page, "grid")[0]["grid"]
    usual = round(rule.mean(Rules(), "turns"))
    assert laid + passes == turns
    assert pictures(page, "equation")[0]["equation"] == f"{turns} − {usual} = −{usual - turns}"
    yield f"A usual game takes about {usual}"
    simulated, last = pictures(page, "error_bars")
    results = sampled(rule.WRAP, 100), sampled(rule.WRAP, 2000), sampled(rule.ACES, 2000)
    assert_drawn(simulated, *results)
    assert [result.verdict for result in results] == ["unclear", "less", "more"]
    assert rule.mean(rule.WRAP, "lead") > rule.mean(Rules(), "lead")
    assert pictures(page, "line")[0]["dots"] == sorted(simulate(15).lengths)
    yield f"wrapping is {-longer(rule.WRAP):.1f} turns shorter"
    yield f"Aces high is {longer(rule.ACES):.1f} longer"
    yield f"Passes by choice is {longer(rule.PASSES):.0f} longer"

    (bar,) = last["error_bars"]
    low, high = ends(bar)
    yield f"{bar['value']} turns longer, give or take {bar['reach']}"
    yield f"from {-low} turn shorter to {high} turns longer"
