"""Every deal that agrees with a view, found by playing the game again on each possible deck."""

from collections import Counter, defaultdict
from functools import reduce
from itertools import combinations
from random import Random

from fantan_edu import Game, IllegalMove


def hands_of(game):
    return tuple(hand.by_suit() for hand in game.hands)


def exact_chances(game, seat):
    """The chance of each set of hands, given what a seat has seen."""
    view, arrived = game.view(seat), [len(before.receivers) for before in game.replay()]
    # The order of the cards that a seat got at one time does not matter, nor that of the pile.
    batches = defaultdict(list)
    for at in range(len(game.deck) - len(view.leftovers)):
        receiver = game.receivers[at] if at < len(game.receivers) else None
        if receiver != seat and not (game.trump and at == len(game.deck) - 1):
            batches[receiver, sum(count <= at for count in arrived)].append(at)
    hidden = {at for batch in batches.values() for at in batch}
    found = Counter()
    for deck, ways in Counter(_decks(game.deck, hidden, list(batches.values()))).items():
        try:
            other = reduce(Game.play, game.moves, Game.from_deck(deck, game.players, game.rules))
        except IllegalMove:
            continue
        if other.view(seat) == view:
            found[hands_of(other)] += ways
    return {hands: ways / found.total() for hands, ways in found.items()}


def _decks(deck, hidden, batches, placed=()):
    if not batches:
        cards = dict(placed)
        yield tuple(cards.get(at, card) for at, card in enumerate(deck))
        return
    for chosen in combinations(hidden, len(batches[0])):
        more = zip(batches[0], sorted(deck[at] for at in chosen), strict=True)
        yield from _decks(deck, hidden - set(chosen), batches[1:], (*placed, *more))


def misfit(view, chances, samples):
    """How far some samples are from the exact chances: chi-squared, in standard deviations."""
    rng = Random(1)
    seen = Counter(hands_of(view.sample(rng)) for _ in range(samples))
    assert seen.keys() <= chances.keys()
    squares = sum((seen[it] - p * samples) ** 2 / (p * samples) for it, p in chances.items())
    freedom = max(len(chances) - 1, 1)
    return (squares - freedom) / (2 * freedom) ** 0.5
