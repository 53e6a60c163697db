"""Answers to the ten open questions of *Your own questions*, with only what a learner can use.

Run it with `python -m tests.benchmarks.open_questions`, and add numbers for some questions alone.
It fails if an answer takes a minute.
"""

import sys
from collections import Counter
from itertools import product
from random import Random
from statistics import mean
from time import perf_counter

from fantan_edu import Game, Rules, cards, simulate, solve
from fantan_edu.analysis.simulation import tournament
from fantan_edu.players import easy, hard

SECONDS_LIMIT = 60
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


def whole_suit(suit):
    return " ".join(rank + suit for rank in RANKS)


def dealt_round(hand, seat, rng):
    """A deal that gives one seat this hand, and the others the rest at random."""
    rest = [card for card in Game.deal(seed=1).deck if card not in cards(hand)]
    rng.shuffle(rest)
    hands = [rest[:13], rest[13:26], rest[26:]]
    hands.insert(seat, hand)
    return Game.from_hands(hands)


def share_won_with(hand, seat=0, deals=1000):
    rng = Random(1)
    games = (dealt_round(hand, seat, rng) for _ in range(deals))
    return mean(simulate(games=1, game=game, seed=n).wins[seat] for n, game in enumerate(games))


def seven_of_hearts():
    """Is it good to be dealt the seven of hearts?"""
    results = simulate(games=100_000)
    held = results.where(lambda hands: "7H" in hands[0]).shares[0]
    not_held = results.where(lambda hands: "7H" not in hands[0]).shares[0]
    return f"The first seat wins {held} with it, and {not_held} without it."


def best_and_worst_hand():
    """What is the best hand that you can build? And the worst that still wins sometimes?"""
    results = simulate(games=300_000)
    won_with = [hands[seat] for hands, seat in zip(results.dealt, results.winners, strict=True)]
    worst = max(won_with, key=lambda hand: sum(abs(card.rank - 7) for card in hand))
    return (
        f"A whole suit wins {share_won_with(whole_suit('H')):.0%} of deals from the first seat. "
        f"The winning hand furthest from the sevens was {worst}, "
        f"which wins {share_won_with(str(worst), deals=3000):.1%}."
    )


def shortest_game():
    """What is the shortest game possible? Can you deal it by hand?"""
    by_hand = Game.from_hands([whole_suit(suit) for suit in "CDHS"])
    return (
        f"The shortest of a million games took {min(simulate(games=1_000_000).lengths)} turns. "
        f"With a suit each, games take {set(simulate(games=200, game=by_hand).lengths)}."
    )


def last_seat_wins():
    """Can you build a deal that the last seat wins, whatever anyone does?"""
    hand = "7C 7D 7S 3H 4H 5H 6H 7H 8H 9H 10H JH QH"
    small = Game.from_hands(
        ["AC 2C 4C 5C AH", "AD 2D 4D 5D 4H", "AS 2S 4S 5S 5H", "3C 3D 3S 3H 2H"],
        Rules(top_rank=5, start=3),
    )
    verdicts = solve(small.play("pass").play("pass").play("pass"))
    return (
        f"With {hand} it wins {share_won_with(hand, seat=3):.0%} of deals. In the same plan with "
        f"20 cards, {len(verdicts.winning)} of its {len(verdicts)} first moves are sure wins."
    )


def card_most_often_left():
    """Which card is most often left in a loser's hand?"""
    results = simulate(games=100_000)
    left = Counter(card for hands in results.left for hand in hands for card in hand)
    return ", ".join(f"{card} {times / results.games:.1%}" for card, times in left.most_common(9))


def leader_at_halfway():
    """Is the player with the fewest cards halfway through usually the winner?"""
    results, leader_won = simulate(games=10_000), []
    for number, winner in enumerate(results.winners):
        positions = list(results.game(number).replay())
        halfway = positions[len(positions) // 2]
        sizes = [len(hand) for hand in halfway.hands]
        if sizes.count(min(sizes)) == 1:
            leader_won.append(sizes[winner] == min(sizes))
    return f"One player led in {len(leader_won):,} of 10,000 games, and won {mean(leader_won):.1%}."


def shortest_start():
    """Which starting number makes the shortest games?"""
    turns = {
        start: mean(simulate(games=100_000, rules=Rules(start=start)).lengths)
        for start in range(1, 14)
    }
    return ", ".join(f"{start}: {turns[start]:.1f} turns" for start in sorted(turns, key=turns.get))


def skill_by_style():
    """Does skill count for more in Crazy Tan or in the usual game?"""
    classic, crazy = (
        tournament([hard, easy, easy, easy], deals=500, rules=Rules(style=style)).shares["hard"]
        for style in ("classic", "crazy")
    )
    return f"Among easy players, hard wins {classic} of the usual game and {crazy} of Crazy Tan."


def only_a_pass_wins():
    """Is passing by choice ever the only sure win?"""
    results = simulate(games=200, players=2, rules=Rules(suits="HS", top_rank=5, start=3, passes=1))
    choices = [
        position
        for number in range(results.games)
        for position in results.game(number).replay()
        if len(position.legal_moves()) > 1 and "pass" in position.legal_moves()
    ]
    found = [game for game in choices if [str(move) for move in solve(game).winning] == ["pass"]]
    return f"It is in {len(found)} of {len(choices):,} positions where a player may choose to pass."


def fairest_for_five():
    """Which mix of rules makes the fairest game for five players?"""
    openings, results = ("seven", "diamonds", "domino"), []
    for opening, aces, wrap, passes in product(openings, ("low", "high"), (False, True), (0, 3, 9)):
        rules = Rules(opening, aces=aces, wrap=wrap, passes=passes)
        results.append(simulate(games=50_000, players=5, rules=rules))
    for opening, style in product(openings, ("trumps", "crazy")):
        results.append(simulate(games=2000, players=5, rules=Rules(opening, style)))

    def gap(result):
        return (max(result.wins) - min(result.wins)) / result.games

    # Gaps this small may be luck, so the answer names the best few.
    best = "; ".join(f"{r.rules.summary}, {gap(r):.1%}" for r in sorted(results, key=gap)[:4])
    return (
        f"The best and worst seats are usually {gap(results[0]):.1%} apart. "
        f"Of {len(results)} mixes, the smallest gaps are: {best}."
    )


QUESTIONS = (
    seven_of_hearts,
    best_and_worst_hand,
    shortest_game,
    last_seat_wins,
    card_most_often_left,
    leader_at_halfway,
    shortest_start,
    skill_by_style,
    only_a_pass_wins,
    fairest_for_five,
)


def main():
    slow = []
    for number in map(int, sys.argv[1:] or range(1, len(QUESTIONS) + 1)):
        question, began = QUESTIONS[number - 1], perf_counter()
        answer = question()
        seconds = perf_counter() - began
        print(f"{number}. {question.__doc__} ({seconds:.1f} s)\n   {answer}", flush=True)
        if seconds >= SECONDS_LIMIT:
            slow.append(number)
    sys.exit(f"Missed: a minute or more for questions {slow}" if slow else 0)


if __name__ == "__main__":
    main()
