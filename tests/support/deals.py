"""Stacking a deck so that a test's cards land where it needs them."""

from collections import Counter

from fantan_edu import Game, Rules, cards


def dealt(*hands, last="", **settings):
    """A game whose hands begin with these cards and whose deck ends with `last`."""
    rules, players = Rules(**settings), len(hands)
    deck = rules.deck(players)
    fixed = {
        seat + players * turn: card
        for seat, hand in enumerate(hands)
        for turn, card in enumerate(cards(hand))
    }
    fixed |= {len(deck) - 1 - back: card for back, card in enumerate(reversed(cards(last)))}
    spare = (Counter(deck) - Counter(fixed.values())).elements()
    # Cards far from seven come first, so that they seldom offer a move of their own.
    filler = iter(sorted(spare, key=lambda card: (-abs(card.rank - 7), card)))
    return Game.from_deck(
        [fixed.get(at) or next(filler) for at in range(len(deck))], players, rules
    )


def after(game, moves):
    for move in moves.split(","):
        game = game.play(move)
    return game


def legal(game):
    return [str(move) for move in game.legal_moves()]
