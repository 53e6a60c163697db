from fractions import Fraction
from math import comb
from statistics import mean, median

from fantan_edu import Game, cards
from fantan_edu.charts.think_ahead import GAMES, TINY_DECK, solve_every_deal
from fantan_edu.course.think_ahead.collection import DECK as SMALL
from fantan_edu.course.think_ahead.collection import NUMBERED, OPENER, numbered
from fantan_edu.players.solver import (
    after,
    best_line,
    count_endings,
    grow_tree,
    plays,
    read_position,
    winning_cards,
)
from fantan_edu.progress.judge import LAST_FEW, UNAIDED_TO_GO_UP
from tests.prose.checking import chosen
from tests.prose.facts import DECK, listed, names, shown

BOOK = range(1, len(NUMBERED) + 1)


def choices(position):
    """The card that loses and the card that wins."""
    (sure,) = winning_cards(position)
    (tempting,) = set(plays(position)) - {sure}
    return tempting, sure


def line(position, card):
    """The best play after a card, turn by turn."""
    return [shown(play) if play else "pass" for play in best_line(after(position, card))]


def tally(card):
    endings = grow_tree(after(OPENER, card)).endings
    return sum(ending.wins for ending in endings), len(endings)


def random_chance(position):
    if position.winner is not None:
        return Fraction(position.winner == 0)
    return mean(random_chance(after(position, play)) for play in plays(position))


def notebook(page):
    yield f"{len(SMALL.suits)} suits, from ace to {SMALL.top_rank}. … the {SMALL.start}, opens"
    yield f"ace to {SMALL.top_rank} of {len(SMALL.suits)} suits"
    yield f"spade from ace to {SMALL.top_rank}"
    yield f"{len(plays(OPENER))} of your cards fit. Who"
    yield f"try each card {GAMES} times"
    tempting, sure = choices(OPENER)
    chance = random_chance(after(OPENER, tempting))
    yield "After the {} you win {} of the {} endings".format(shown(tempting), *tally(tempting))
    yield f"{chance.numerator} random games in {chance.denominator}"
    first, second, kept = line(OPENER, tempting)[::3]
    stuck = shown(OPENER.hands[0].by_suit()[-1])
    yield f"{first}, then {second}, keeping back the {kept} that your {stuck} needs"
    yield "After the {} you win only {} of the {} endings".format(shown(sure), *tally(sure))
    yield f"The {shown(sure)} is the sure win"
    yield f"Here are {len(BOOK)} puzzles, in {len({level for level, _ in NUMBERED})} levels"
    yield f"has {max(count_endings(numbered(number)) for number in BOOK):,} endings"

    puzzle = read_position(page.setting(r'hands="(.*?)"'), SMALL)
    number = next(number for number in BOOK if numbered(number) == puzzle)
    yield f"A worked solution: puzzle {number}"
    yield f"holds puzzle {number}"
    yours, norths = (listed(names(hand)) for hand in puzzle.hands)
    fit = len(plays(puzzle))
    yield f"You hold {yours}. North holds {norths}. {fit} of your cards fit, so there are {fit}"
    tempting, sure = choices(puzzle)
    reply, forced, second, _, kept = line(puzzle, tempting)
    yield f"Try the {shown(tempting)}. North lays the {reply}. Now you must lay the {forced}"
    yield f"North lays the {second}, keeping the {kept} back"
    reply, second, _, last = line(puzzle, sure)
    yield f"Try the {shown(sure)}. … waiting for your {last}, so North has to lay the {reply}"
    yield f"You lay the {second}, North passes, and you go out with the {last}"
    yield f"The {shown(sure)} wins"

    results = [won for pile in solve_every_deal().values() for won in pile]
    size, top = len(TINY_DECK.deck(2)), TINY_DECK.top_rank
    yield f"{len(TINY_DECK.suits)} suits, from ace to {top}, and the {TINY_DECK.start} opens"
    yield f"get {size // 2} cards each, … only {comb(size, size // 2)} hands"
    yield f"the aces and {top}s"
    yield f"You win only {sum(results)} of the {len(results)} deals"
    yield f"all {DECK} cards"
    yield f"Win {UNAIDED_TO_GO_UP} out of {LAST_FEW} with no hint"
    yield from chosen("these two rules", "two perfect players")
    ranks = sorted({card.rank for card in cards(page.setting(r'deck = cards\("(.*)"'))})
    yield f"run from {ranks[0]} to {ranks[-1]}, so that the {median(ranks)} is still the middle"
    you = Game.deal(players=2).turn
    yield f"Python counts from {you}, so `turn` is {you} for you and {you + 1} for the next"
