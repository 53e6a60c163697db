"""The kindergarten unit's answers, each worked out from the picture on its own slide."""

from collections import Counter
from functools import cache

from fantan_edu.printing.illustrations.positions import read_cards, read_table
from fantan_edu.units.reading import find_unit
from tests.prose.checking import chosen
from tests.prose.facts import ACE, LITTLE, commas, fitting, listed, names, shown, waits, waits_for

TOP = LITTLE.top_rank


def pictures(page):
    """What each slide of the period shows, leaving out the sheet's example."""
    (period,) = (it for it in find_unit(page.kind).periods if it.stem == page.stem)
    return [step.show for step in period.steps if step.show and "example" not in step.show]


def ranks(text):
    return [card.rank for card in read_cards(text)]


def suits(picture):
    return Counter(card.suit for card in read_cards(picture["cards"]))


def colours(hand):
    red = sum(card.suit in "DH" for card in hand)
    return red, len(hand) - red


def sizes(hands):
    return [len(read_cards(held)) for held in hands.values()]


def landings(picture):
    start, (end,) = picture["start"], picture["to"]
    way = 1 if end > start else -1
    return list(range(start + way, end + way, way))


def after_change(picture):
    return picture["cup"] + picture["change"]


def position(picture):
    held = picture.get("offer") or picture.get("hands", {}).get("fox", "")
    return read_cards(held), read_table(picture["table"], picture["rules"])


@cache
def wins_by_landing(away):
    """In the hopping game, does landing this many hops from the end win against any reply?"""
    return not any(wins_by_landing(away - hops) for hops in (1, 2) if hops <= away)


def last_safe_distance():
    return next(away for away in range(1, TOP) if wins_by_landing(away))


def sort_two_ways(page):
    _, mixed, *_, last = pictures(page)
    red, black = colours(read_cards(mixed["cards"]))
    yield f"{red} are red and {black} are black"
    yield f"shows {len(suits(last))} is ready"
    yield f"{len(suits(last))} piles: spades"
    yield f"shows {len({suit in 'DH' for suit in suits(last)})} may be sorting by colour"


def more_and_fewer(page):
    mixed, lined_up, game, spread, last = pictures(page)
    yield f"{suits(mixed)['H']} heart cards and {suits(mixed)['S']} spade cards"
    counts = sizes(lined_up["piles"])
    yield f"the most: {max(counts)}. … the fewest: {min(counts)}"
    turned = " ".join(word for word in game["cards"].split() if word[0] != "~")
    red, black = colours(read_cards(turned))
    yield f"Turn up {(red + black) // 2} cards each"
    yield f"{red} red and {black} black"
    yield f"more spades than hearts. {suits(spread)['S']} is more than {suits(spread)['H']}"
    fewer, more = sorted(sizes(last["piles"]))
    yield f"shows {fewer} is ready. With a child who shows {more}"
    yield f"{fewer} is less than {more}"


def secret_rules(page):
    first, second, *_, last = pictures(page)
    (secret,) = set(ranks(first["piles"]["owl"]))
    yield f"keeps every {secret}"
    black = [card for card in read_cards(second["beside"][1]["cards"]) if card.suit in "CS"]
    yield f"She keeps {listed(names(black))}"
    sorted_cards, offered = last["beside"]
    kept = ranks(sorted_cards["piles"]["owl"])
    (card,) = (card for card in read_cards(offered["cards"]) if card.rank in kept)
    yield f"shows {card.rank} is ready"
    yield f"She keeps {shown(card)}"
    yield from chosen("two parts, such as red and smaller than 5")


def how_many_shapes(page):
    first, real, game, pair, last = pictures(page)
    (hearts,), (diamonds,), (asked,) = (ranks(it["pips"]) for it in (first, game, last))
    yield f"There are {hearts} hearts. We write {hearts}"
    corners = 2
    yield f"a count of {ranks(real['beside'][0]['cards'])[0] + corners} means"
    yield f"{diamonds} diamonds. The number is {diamonds}"
    (both,) = {ranks(it["pips"])[0] for it in pair["above"]}
    yield f"Both cards have {both}"
    yield f"A child on {asked} is ready"
    yield f"There are {asked} diamonds"


def build_the_stairs(page):
    first, to_build, swapped, broken, last = pictures(page)
    yield f"{first['towers'][-1] + 1} comes next"
    built, loose = to_build["beside"]
    yield f"use all {sum(built['towers']) + sum(ranks(loose['cards']))} cubes"
    astray = [rank for place, rank in enumerate(ranks(swapped["cards"]), 1) if rank != place]
    yield f"Swap {listed(astray)}"
    low, high = sorted(rank for place, rank in enumerate(broken["towers"], 1) if rank != place)
    yield f"{low} comes before {high}"
    order = sorted(ranks(last["cards"]))
    yield f"{commas(order)}. Then comes {order[-1] + 1}"


def frog_hops_up(page):
    first, laid, game, talk, last = pictures(page)
    (end,) = landings(first)
    yield f"{first['start']}, {end}. Frog lands on {end}"
    yield f"{laid['start']}… {commas(landings(laid))}"
    yield f'says "{commas(landings(game))}"'
    yield f"already on {talk['start']}, so"
    yield f"starts on {talk['start']} and lands on {talk['start'] + 2}"
    yield f"Frog is on {last['start']}. Count on"
    yield f"Answer: {commas(landings(last))}"
    yield f"before {TOP}. (On {TOP - last_safe_distance()}: … reach {TOP} next"


def one_more(page):
    first, partners, game, tower, last = pictures(page)
    yield f'"{after_change(first)}, because it comes after {first["cup"]}'
    yield f"Here it is the {after_change(partners['beside'][0])}"
    (face_up,) = (ranks(word)[0] for word in game["cards"].split() if "~" not in word)
    for number in (first["cup"], face_up, last["cup"]):
        yield f"One more than {number} is {number + 1}"
    yield f"It is {tower['towers'][0] + 1}. One more"
    yield f"{last['cup']} cubes are under the cup"
    yield f"writes {after_change(last)} is ready"
    start, more = 6, 2
    yield f"Slide {more} more cubes … {more} more than {start}. (It is {start + more}"


def frog_hops_down(page):
    cup, laid, game, tower, last = pictures(page)
    yield ", then ".join(f'"{cup["cup"] - taken}"' for taken in (1, 2, 3))
    yield f"One less than {cup['cup']} is {after_change(cup)}"
    yield f"{laid['start']}… {commas(landings(laid))}"
    yield f'says "{commas(landings(game))}"'
    (height,) = tower["towers"]
    yield f"One less than {height} is {height - 1}. It comes just before {height}"
    *earlier, end = landings(last)
    yield f"Frog is on {last['start']}. Count back"
    yield f"shows {end} is ready. A child who shows {earlier[-1]} may have"
    yield f"{commas(landings(last))}. Frog lands on {end}"
    yield f"before {ACE}. (On {ACE + last_safe_distance()}: … reach {ACE} next"


def both_ways(page):
    first, partners, game, talk, last = pictures(page)
    yield f"{first['start'] - 1} is one less. {first['start'] + 1} is one more"
    for (middle,) in (ranks(partners["cards"]), ranks(last["cards"])):
        yield f"{middle - 1} comes before {middle}, and {middle + 1} comes after"
    yield f"each side of {ranks(last['cards'])[0]}"
    row, (_, turned) = map(ranks, game["cards"].split("/"))
    yield f"The ends need {row[0] - 1} and {row[-1] + 1}"
    yield f"Yes. {turned} goes before {turned + 1}"
    (low, *_, high), start = ranks(talk["hops"]), talk["start"]
    (hops,) = {start - low, high - start}
    yield f'say "{high}, because'
    yield commas(f"{start - hop} with {start + hop}" for hop in range(1, hops + 1))
    yield f"Each is {hops} hops away"


def fit_or_wait(page):
    first, _, stuck, _, talk, last = pictures(page)
    hand, fans = position(first)
    yield from waits(hand, fans)
    yield f"{listed(names(fitting(hand, fans)))} fits. The others"
    hand, fans = position(stuck)
    verdict = "plays" if fitting(hand, fans) else "passes"
    yield f"Fox {verdict}: the row needs {listed(names(sorted(fans.open)), 'or')}"
    hand, fans = position(talk)
    longest = max(hand, key=lambda card: len(waits_for(card, fans)))
    yield from waits([card for card in hand if card != longest], fans)
    yield f"{longest.rank} has to wait for {listed([it.rank for it in waits_for(longest, fans)])}"
    hand, fans = position(last)
    (card,) = fitting(hand, fans)
    yield f"shows {card.rank} is ready"
    yield from waits(hand[:1], fans)
    yield f"{shown(card)} fits. It comes just before {card.rank + 1}♥"


def check_both_ends(page):
    first, *_, talk, last = pictures(page)
    _, fans = position(first)
    hearts, clubs = (names(sorted(it for it in fans.open if it.suit == suit)) for suit in "HC")
    yield f"The hearts need {listed(hearts)}. The clubs need {listed(clubs)}"
    hand, fans = position(talk)
    (card,) = fitting(hand, fans)
    yield f"choose {shown(hand[0])}, but it waits for {listed(names(waits_for(hand[0], fans)))}"
    yield f"{shown(card)} fits next to {card.rank + 1}♦"
    hand, fans = position(last)
    yield from waits(hand, fans)
    yield f"{listed(names(fitting(hand, fans)))} fit"


def who_has_fewer(page):
    first, *_, tied, talk, last = pictures(page)
    _, fewer, more = sorted(sizes(first["left"]))
    yield f"{fewer} cards are fewer than {more} cards"
    (each,) = set(sizes(tied["left"])) - {0}
    yield f"the same number: {each} each"
    for picture in (talk, last):
        (who, fewer), (_, more) = sorted(picture["grid"], key=lambda row: row[1])
        yield f"{who} has fewer, because {fewer} is less than {more}"
    yield f"writes {fewer} is ready"
