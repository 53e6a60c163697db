from functools import reduce
from itertools import count
from random import Random

from fantan_edu import Card, Game, Rules, cards
from fantan_edu.course.think_ahead.collection import DECK as SMALL
from fantan_edu.course.think_ahead.collection import OPENER
from fantan_edu.engine import Position
from fantan_edu.players.playing import played_out
from fantan_edu.players.solver import (
    after,
    best_line,
    grow_tree,
    plays,
    read_position,
    winning_cards,
)
from fantan_edu.printing.illustrations.positions import read_table
from tests.prose.checking import chosen
from tests.prose.claims.crazy_tan import drawn
from tests.prose.claims.leftovers_and_trumps import deal
from tests.prose.claims.think_ahead import choices
from tests.prose.facts import (
    DECK,
    HAND,
    SEVEN,
    SUITS,
    added,
    commas,
    fitting,
    listed,
    names,
    next_in,
    shown,
    wait,
    waits_for,
)


def waited(card, fans):
    return waits_for(Card.parse(card), fans)


def last_wait(card, fans):
    return f"{shown(Card.parse(card))} waits for {shown(waited(card, fans)[-1])}"


def longest_wait(page):
    fans = read_table("6H-9H 7C")
    yield f"suggest {listed(names(next_in('H', fans) + next_in('C', fans)))}"
    yield listed(names(fitting(map(Card.parse, ("10H", "4H", "8S", "7D")), fans)), "or")
    yield last_wait("4H", fans)
    yield last_wait("8S", fans)

    fans = read_table("7H")
    nine, king, ace, opened = (len(waited(card, fans)) for card in ("9S", "KS", "AS", "KH"))
    yield f"9♠ waits for {nine} cards. K♠ and A♠ each wait for {ace} … K♥ waits for only {opened}"
    yield f"9♠ waits for {nine}, K♠ for {king}, A♠ for {ace} and K♥ for {opened} … from {SEVEN}"
    rng = Random(1)
    ends = [played_out(Game.deal(4, seed=seed), rng=rng) for seed in range(100)]
    left = [card.rank for game in ends for hand in game.hands for card in hand]
    share = sum(rank in (1, 2, 12, 13) for rank in left) / len(left)
    yield f"about {round(10 * share)} in 10 of the cards left are aces, 2s"
    side = sum(map(wait, range(1, SEVEN)))
    yield f"The two sides match, so it is 2 × {side} = {sum(map(wait, range(1, 14)))}"

    fans = read_table("5S-9S")
    before = waited("3H", fans)
    yield f"3♥ waits for {len(before)} cards: {listed(names(before))}"
    yield f"Q♠ waits for only {len(waited('QS', fans))}"
    yield from chosen("Q♠ or 3♥", "grade 5")


def scaled_graphs(page):
    hands = ("AC 2C", "", "KH", "QS KS")
    scores = [sum(map(Rules(scoring="pips").points, cards(hand))) for hand in hands]
    yield "Fox scores {}, Owl {}, Cat {} and Fish {}".format(*scores)
    squares = 10
    for scale in (2, 5, 10):
        yield f"scale of {scale} reaches {scale * squares}"
    fox, cat, fish, scale = 25, 40, 35, 5
    apart = (cat - fox) // scale
    yield f"{apart} × {scale} = {cat - fox}. A child who answers {apart}"
    yield f"Cat has {cat - fox} more than Fox. Fox and Fish have {fox + fish} together"
    yield f"which is {fox + fish - cat} more than Cat"
    least = next(scale for scale in count(1) if scale * squares >= 73)
    yield f"fits 73 points in {squares} squares. It is {least}"
    fox, owl, cat = 20, 70, 35
    yield f"as {cat - 5} or {cat + 5} … stops at {fox + cat}"
    yield f"{fox} + {cat} = {fox + cat} … They have {owl - fox - cat} fewer"
    yield from chosen("grade 5")


def hops(lead, ranks):
    return [abs(rank - lead) for rank in ranks if rank != lead]


def best(ranks):
    return min(ranks, key=lambda lead: sum(hops(lead, ranks)))


def best_lead(page):
    yield f"says {len(range(4, 9 + 1))} has counted cards"
    fans = read_table("4D 5D 4S", {"opening": "domino"}, "4D")
    yield listed(names(fitting(map(Card.parse, ("7H", "4C", "3S", "7D")), fans)), "or")
    yield last_wait("7D", fans)
    yield from chosen("The 7♥ opens nothing", "a 7 does not open", "grade 5")

    ranks = (2, 4, 9)
    for lead in ranks:
        yield f"From {lead}: {added(hops(lead, ranks))}"
    yield f"Lead the {best(ranks)}. It has {sum(hops(best(ranks), ranks))} hops"
    yield f"hand of {HAND} it is the {best(range(1, HAND + 1))}"
    ranks = (2, 3, 5, 10, 13)
    lead = best(ranks)
    closer, farther = [n for n in ranks if n > lead], [n for n in ranks if n <= lead]
    yield f"From {lead} there are {sum(hops(lead, ranks))} hops"
    yield f"The {closer[0]} and king get closer. The {commas(farther[:-1])} and the {lead} itself"
    yield f"{len(closer)} cards get closer, but {len(farther)} get farther"
    yield f"grows to {sum(hops(lead + 1, ranks))}"
    ranks = (2, 4, 9, 12)
    least = sum(hops(best(ranks), ranks))
    tied = [lead for lead in ranks if sum(hops(lead, ranks)) == least]
    yield f"such as {listed(ranks)}. Leads of {listed(tied)} tie at {least} hops"

    ranks = (3, 6, 10, 11, 12)
    yield f"{best(ranks)} is in the middle. It has {added(hops(best(ranks), ranks))}"
    yield f"picks {min(ranks, key=lambda n: abs(n - SEVEN))} took the number nearest {SEVEN}"


def fair_deals(page):
    each, left = divmod(23, 3)
    yield f"Each player has {each}. The last {left} cards"
    yield f"3 rows of {each}, and {left} left over"
    for players in (4, 6, 5):
        yield "{} = {} × {} + {}".format(DECK, players, *deal(players))
    each, left = divmod(35, 4)
    yield f"says {35 - left} has forgotten"
    yield f"4 players have {each} each, and {left} are left over. That makes 35"
    tables = (7, 8, 9)
    lefts = listed(deal(players, decks=2)[1] for players in tables)
    yield f"{2 * DECK} cards with {listed(tables)} players. The cards left over are {lefts}"
    yield from chosen("7 players share 46 cards")
    yield "Each gets {}, and {} are left over".format(*divmod(46, 7))
    yield from chosen("grade 5")


def largest(players):
    return max(total % players for total in range(2 * players))


def standing_in():
    fans = read_table("7H 8H 9S>9H 7S", {"style": "trumps"})
    place = Card.parse("9S")
    assert fans.displaced(Card.parse("9H"), place.suit)
    yield f"place that {shown(place)} left empty … reaches {waits_for(place, fans)[-1].rank}"
    yield f"In the {place.rank} place of the trump row"


def largest_remainder(page):
    each, left = deal(5)
    yield f"{each - 1} each, and {left + 5} left over"
    yield f"That makes {each} each, and the remainder is {left}"
    last = next(total for total in count(20) if total % 5 == largest(5))
    yield f"at {last} cards … a remainder of {largest(5) + 1} next"
    yield f"climbs to {largest(5)}, and then starts again from {(last + 1) % 5}"
    yield from standing_in()
    yield f"No: 5 cards would go around … are {listed(map(largest, (5, 8, 100)))}"
    tables = (3, 4, 5)
    deck = next(total for total in count() if all(total % n == largest(n) for n in tables))
    yield f"for {listed(tables)} players alike. It has {deck} cards"
    _, left = deal(7)
    yield f"{DECK} cards among 7 players, and has {left + 7} left over"
    yield f"compares {left + 7} with 7 … gives {7 - left} has found"
    yield f"{left + 7} cards are enough for 7 players … The remainder is {left}"
    yield from chosen("grade 5")


def needed(total, size):
    return len(range(0, total, size))


def remainder_stories(page):
    yield f"{22 % 5} children have no seat. We need {needed(22, 5)} tables"
    yield f"{27 // 6} piles are full. There are {needed(27, 6)} piles. The last has {27 % 6}"
    yield from standing_in()
    each, left = deal(5)
    yield f"With 5 players, a hand has {each}, and {left} lie face up. It would take {5 - left}"
    yield f"30 children in cars that hold 4: … {30 // 4} … {needed(30, 4)} … {30 % 4}"
    yield f"{30 // 4} groups are full. We need {needed(30, 4)} groups in all. The last has {30 % 4}"
    tables = needed(158, 6)
    yield f"158 children play at tables of 6, and decks come in boxes of 4. They need {tables}"
    yield f"and so {needed(tables, 4)} boxes"
    children = 19 + 18
    yield from chosen("has 19 children, and another has 18. A table seats 5")
    yield f"says {children // 5} has dropped"
    yield f"{children} = … The last {children % 5} children … they need {needed(children, 5)}"
    yield from chosen("grade 5")


def turns(table, hand):
    """The rows and columns of each turn that the engine allows, the biggest first."""
    moves = Position.of(read_table(table, {"style": "crazy"}), cards(hand), cards("KD")).lays()
    shapes = {(len({c.suit for c in m.cards}), len({c.rank for c in m.cards})) for m in moves}
    return sorted(shapes, key=lambda shape: -shape[0] * shape[1])


def product(shape):
    return f"{shape[0]} × {shape[1]} = {shape[0] * shape[1]}"


def rectangles(page):
    hand = "8C 9C 10C 8D 9D"
    shapes = turns("7C 7D", hand)
    rows, columns = shapes[0]
    yield f"has only {max(length for _, length in shapes)} cards. Laying all {len(cards(hand))}"
    yield f"{rows} rows of {columns} make {rows * columns} cards. The {SEVEN + columns + 1}♣ must"
    yield f"because {SEVEN + columns + 1}♣ has no partner"
    shapes = turns("7C 7D 7H 7S", "8C 9C 10C JC QC 8D 9D 10D 8H")
    longest = max(shapes, key=lambda shape: shape[1])
    yield f"longest is {product(longest)}, and the tallest is {product(max(shapes))}"
    yield f"The biggest is {product(shapes[0])}"

    def in_a_deck(size):
        return [f"{rows} × {size // rows}" for rows in range(1, SUITS + 1) if size % rows == 0]

    yield f"of 12 cards that fits in a deck's {SUITS} rows: {listed(in_a_deck(12))}"
    runs_only = [size for size in range(6, 13) if len(in_a_deck(size)) == 1]
    yield f"a turn of {listed(runs_only, 'or')} cards"
    hand = "3H 4H 5H 6H 5C 6C 5S 6S"
    shapes = turns("7C 7H 7S", hand)
    yield f"run of {max(length for _, length in shapes)} hearts, or all {len(cards(hand))} cards"
    yield f"The {listed(range(SEVEN - shapes[0][1], SEVEN))} of each suit make {product(shapes[0])}"
    yield from chosen("grade 5")


def staircase(page):
    yield f"{added(range(1, 5))} = {drawn(4)}. Many guess {2 * drawn(4)} for 8 turns"
    yield f"totals among {listed(map(drawn, range(1, 6)))}"
    yield f"every row has {2 * drawn(5) // 5} squares"
    yield f"{product((5, 6))} squares. One staircase is half of it: {drawn(5)}"
    yield f"Half of 8 × {2 * drawn(8) // 8} is {drawn(8)}, which is much more than twice {drawn(4)}"
    yield f"from 1 to 100. It is half of 100 × {2 * drawn(100) // 100}, which is {drawn(100):,}"
    yield from chosen("has 10 steps. What rectangle would two")
    yield f"says {10 * 10 // 2} used a square, and one who says {2 * drawn(10)} forgot"
    yield f"half of that is {drawn(10)}"
    yield from chosen("grade 5")


def line(position, card):
    """A card, and the cards that the best play lays after it."""
    return names([card, *filter(None, best_line(after(position, card)))])


def sure_win(page):
    position = read_position("AH 3H 5H / 2H 6H 7H", SMALL)
    tempting, sure = choices(position)
    yield f"{listed(names(plays(position)))} fit"
    (reply,) = names(plays(after(position, sure)))
    yield f"After {shown(sure)}, Fox must lay {reply}"
    yield f"{shown(sure)} is a sure win. Fox's only reply is {reply}"
    first, second, third, good, kept = line(position, tempting)
    yield f"After {first} come {second} and {third} … With {kept} you win. With {good} you must"
    yield f"Fox can lay {good} and keep {kept} back"
    yield f"no aces and no {SMALL.top_rank}s"

    position = read_position("5C 7C AH 5H / 6C 2H 6H 7H", SMALL)
    kept, sure = choices(position)
    replies = plays(after(position, sure))
    assert len(replies) > 1
    for reply in replies:
        reached = after(after(position, sure), reply)
        (freed,) = winning_cards(reached)
        yield f"After {shown(reply)}, lay {shown(freed)}"
        while reached.winner is None:
            reached = after(reached, min(plays(reached), key=lambda card: card == kept))
        assert reached.winner == 0
    yield f"keep {shown(kept)} until last"
    _, sure = choices(read_position("2C AH 2H / AC 7H", SMALL))
    yield f"On the slide, {shown(sure)} is the sure win"

    position = read_position("3C 6H 7H / AC 2C", SMALL)
    tempting, sure = choices(position)
    (freed,) = set(plays(after(after(position, sure), None))) - {tempting}
    ending = reduce(after, (sure, None, freed, None, tempting), position)
    assert ending.winner == 0
    yield f"Lay {listed(names((sure, freed, tempting)))}, while Fox passes"
    first, second, _, last = line(position, tempting)
    yield f"start with {first}, Fox lays {second} and {last}"
    yield from chosen("grade 5")


def refutation(position):
    """The losing first card, and the choices by which the rival then wins."""
    node, path = grow_tree(position), []
    while node.branches:
        node = next(branch for branch in node.branches if not branch.wins)
        path.append(node.card)
    return names(path)


def work_backward(page):
    position = read_position("AH 3H 5H / 2H 6H 7H", SMALL)
    first, reply = refutation(position)
    endings = grow_tree(position).endings
    yield f"There are {len(endings)} endings. Fox wins the one with {first} and then {reply}"
    yield f"Fox can choose {reply}, so {first} gets"
    _, sure = choices(read_position("AC 2C 6S / AS 7S", SMALL))
    yield f"Some reject {shown(sure)}"
    yield f"so {shown(sure)} wins"
    yield f"{shown(sure)} is a sure win. Where"

    tempting, sure = choices(OPENER)
    for card, wording in ((tempting, "{} of the {} endings"), (sure, "only {} of {}")):
        wins = [ending.wins for ending in grow_tree(after(OPENER, card)).endings]
        yield f"{shown(card)} you win {wording.format(sum(wins), len(wins))}"
    yield f"Many vote for {shown(tempting)}"
    (then,) = winning_cards(grow_tree(after(OPENER, sure)).position)
    yield f"Lay {shown(sure)}, and then choose {shown(then)}"
    yield "start with {}, Fox chooses {} and then {}".format(*refutation(OPENER))

    position = read_position("7C AS 5S / 2S 6S 7S", SMALL)
    tempting, sure = choices(position)
    yield f"picks {shown(tempting)} has counted"
    yield f"{shown(sure)} is a sure win. After"
    yield "After {}, Fox chooses {} and then {}".format(*refutation(position))
    yield from chosen("grade 5")
