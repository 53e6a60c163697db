"""Little games for three that stop early, so that everyone has several cards to score.

A game played to its end leaves most of its losers with one card, which is nothing to add up.
"""

from collections.abc import Callable
from random import Random

from fantan_edu.course.keeping_score.tens import pips
from fantan_edu.engine import Card, Game, Rules
from fantan_edu.engine.chance import shuffled
from fantan_edu.players import easy
from fantan_edu.players.playing import computer_move

PLAYERS = 3
TO_NINE = Rules(suits="CDH", top_rank=9, start=5)
TO_TEN = Rules.little(PLAYERS)


def stopped_hands(rng: Random, rules: Rules, stop_at: int, dealer: int = 0) -> list[list[Card]]:
    """Everyone's cards at the moment when one player is down to `stop_at` of them."""
    game = Game.from_deck(shuffled(rng, rules.deck(PLAYERS)), PLAYERS, rules, dealer)
    while min(map(len, game.hands)) > stop_at:
        game = game.play(computer_move(game, easy, rng))
    return [list(hand) for hand in game.hands]


def hand_where(
    rng: Random, rules: Rules, stop_at: int, wanted: Callable[[list[Card]], bool]
) -> list[Card]:
    """The first hand of such games that is `wanted`, in a mixed order."""
    while True:
        for hand in stopped_hands(rng, rules, stop_at):
            if wanted(hand):
                return shuffled(rng, hand)


def match_scores(rng: Random) -> list[list[int]]:
    """Each player's pips in a match whose games stop at two cards, when all have dealt once."""
    deals = [stopped_hands(rng, TO_TEN, 2, dealer) for dealer in range(PLAYERS)]
    return [[pips(hands[seat]) for hands in deals] for seat in range(PLAYERS)]
