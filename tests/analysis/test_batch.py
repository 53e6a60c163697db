from collections import Counter
from math import sqrt
from statistics import fmean, pvariance

import numpy as np
import pytest

from fantan_edu import Game, Rules, simulate
from fantan_edu.analysis import batch, in_batches
from fantan_edu.analysis.records import Records
from fantan_edu.players import easy
from fantan_edu.players.playing import played_out

SETTINGS = [
    (4, Rules()),
    (5, Rules(opening="diamonds")),
    (3, Rules(opening="domino")),
    (2, Rules.little()),
    (14, Rules(decks=1, opening="diamonds")),
    (3, Rules(suits="DS", top_rank=4, start=1, opening="diamonds")),
    (4, Rules(suits="HS", top_rank=3, opening="domino")),
    (2, Rules(start=13)),
    (4, Rules(aces="high", scoring="pips")),
    (3, Rules("domino", wrap=True, scoring="pips")),
    (5, Rules("diamonds", passes=2)),
    (14, Rules(decks=1, suits="DH", top_rank=8, passes=1)),
    (2, Rules("domino", aces="high", wrap=True, passes=9)),
    (2, Rules(top_rank=2, start=1, wrap=True, passes=1)),
]


def records_of(games):
    records = Records.empty(games[0].players, games[0].rules)
    for game in games:
        records.extend(Records.of(game))
    return records


class Constant:
    """A source of bits that makes the batch choose the lowest card that fits, or the highest."""

    def __init__(self, word):
        self.word = word

    def random_raw(self, count):
        return np.full(count, self.word, np.uint64)


@pytest.mark.parametrize(("players", "rules"), SETTINGS)
@pytest.mark.parametrize(("word", "choice"), [(0, 0), (2**64 - 1, -1)])
def test_the_same_deals_and_choices_give_the_engines_games(players, rules, word, choice):
    dealt = [Game.deal(players, rules, seed) for seed in range(25)]

    def in_the_batchs_order(view, rng):
        return sorted(view.options, key=lambda m: batch.word(m.cards, rules) or 2**64)[choice]

    seated = [in_the_batchs_order] * players
    by_engine = [played_out(game, seated, None) for game in dealt]
    hands = [[batch.word(game.hands[seat], rules) for game in dealt] for seat in range(players)]
    by_batch = batch.play(np.array(hands, np.uint64), rules, Constant(word))
    assert by_batch == records_of(by_engine)


@pytest.mark.parametrize(("players", "rules"), SETTINGS)
def test_deals_share_out_the_whole_deck_evenly(players, rules):
    games, deck = 4000, rules.deck(players)
    hands = batch.deal(games, players, rules, np.random.PCG64(1))
    assert (np.bitwise_or.reduce(hands) == batch.word(deck, rules)).all()
    for held, size in zip(hands, Game.deal(players, rules, 1).hand_sizes, strict=True):
        assert (np.bitwise_count(held) == size).all()
        chance = size / len(deck)
        for card in deck:
            share = np.count_nonzero(held & batch.word([card], rules)) / games
            assert abs(share - chance) < 4.5 * sqrt(chance * (1 - chance) / games)


def test_each_card_that_fits_is_as_likely_as_any_other():
    fits = [1 << place for place in (1, 5, 13, 17, 29, 33, 45, 61)]
    words = np.full(80_000, sum(fits), np.uint64)
    counts = Counter(batch._any_one(words, np.random.PCG64(1)).tolist())
    assert sorted(counts) == fits
    assert all(abs(count - 10_000) < 400 for count in counts.values())


def test_random_games_are_like_the_engines():
    rules = Rules(opening="domino", top_rank=6)
    fast, slow = simulate(50_000, 5, rules), simulate(1500, [easy] * 5, rules)
    for column in ("winners", "lengths", "passes"):
        many, few = getattr(fast, column), getattr(slow, column)
        assert abs(fmean(many) - fmean(few)) < 4 * sqrt(pvariance(many) / len(few))


@pytest.mark.parametrize(
    ("players", "percents"), [(4, [27.1, 26.4, 24.7, 21.8]), (5, [13.8, 13.7, 25.6, 24.1, 22.8])]
)
def test_the_known_shares_by_seat(players, percents):
    shares = [100 * estimate.share for estimate in simulate(200_000, players).shares]
    assert shares == pytest.approx(percents, abs=0.5)


def test_the_known_length_of_a_game():
    assert fmean(simulate(100_000).lengths) == pytest.approx(52.2, abs=0.06)


@pytest.mark.parametrize(
    ("house", "percents", "turns", "forced"),
    [
        ({}, [27.1, 26.6, 24.6, 21.7], 52.2, 5.7),
        ({"aces": "high"}, [26.7, 26.1, 25.0, 22.2], 52.5, 6.0),
        ({"wrap": True}, [29.6, 27.8, 23.9, 18.7], 51.4, 4.7),
        ({"passes": 3}, [25.5, 26.1, 25.1, 23.4], 65.2, 7.6),
    ],
)
def test_the_known_figures_under_house_rules(house, percents, turns, forced):
    results = simulate(200_000, rules=Rules(**house))
    assert [100 * each.share for each in results.shares] == pytest.approx(percents, abs=0.5)
    assert fmean(results.lengths) == pytest.approx(turns, abs=0.1)
    assert fmean(results.forced_passes) == pytest.approx(forced, abs=0.1)


@pytest.mark.parametrize(("players", "rules"), SETTINGS)
def test_any_game_of_any_batch_comes_back_as_a_legal_game(players, rules, monkeypatch):
    monkeypatch.setattr(in_batches, "GAMES_AT_ONCE", 4)
    results = simulate(10, players, rules)
    games = [results.game(number) for number in range(10)]
    assert records_of(games) == results._records
