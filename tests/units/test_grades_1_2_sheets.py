"""Does the grade 1–2 sheets and check from what is printed, and checks their keys."""

import re
from random import Random

import pytest

from fantan_edu.course.keeping_score.short_games import TO_NINE, TO_TEN
from fantan_edu.engine import Game, Rules
from fantan_edu.engine.chance import shuffled
from fantan_edu.players import easy
from fantan_edu.players.playing import computer_move
from fantan_edu.practice import paper
from fantan_edu.printing.illustrations.positions import read_cards
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.reading import find_unit
from fantan_edu.units.sheets import VERSIONS, check_sheet, find_sheet
from tests.prose.checking import value
from tests.support.paper import every
from tests.support.positions import game_reaching

UNIT, SEEDS = "grades-1-2", VERSIONS.values()
EQUATION_SHEETS = ("5.plus_minus", "2.ten_and_more", "3.adding", "4.subtracting", "8.between")
EQUATION_SHEETS += ("8.missing", "8.stories", "7.make_ten")
ENGLISH = Translator("en")


def items(name):
    designs = (find_sheet(name).design(seed) for seed in SEEDS)
    return [item for design in designs for item in design.items if item.role != "own"]


def answers(item):
    return [gap.answer for gap in every(paper.Gap, item.body)]


def equations(piece):
    """Each equation in a piece, as text with its key filled in."""
    if not isinstance(piece, paper.PieceRow | paper.Stack):
        return []
    if any(isinstance(part, str) and part.endswith("=") for part in piece.pieces):
        return [" ".join(str(getattr(part, "answer", part)) for part in piece.pieces)]
    return [found for part in piece.pieces for found in equations(part)]


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def is_true(equation):
    return len(set(map(value, equation.split(" = ")))) == 1


def can_be_left(hand, rules, stop_at):
    """Deals the hand with other cards, until some game stops with just this hand left."""
    rng, size = Random(0), rules.top_rank
    for attempt in range(4000):
        rest = shuffled(rng, (card for card in rules.deck(3) if card not in hand))
        game = Game.from_hands(
            [[*hand, *rest[2 * size :]], rest[:size], rest[size : 2 * size]], rules, attempt % 3
        )
        while min(map(len, game.hands)) > stop_at and set(hand) <= set(game.hands[0]):
            moves = [it for it in game.legal_moves() if not set(it.cards) & set(hand)]
            game = game.play(rng.choice(moves) if moves else computer_move(game, easy, rng))
        if set(game.hands[0]) == set(hand):
            return True
    return False


@pytest.mark.parametrize("name", EQUATION_SHEETS)
def test_every_equation_is_true(name):
    for item in items(name):
        assert equations(item.body)
        assert all(map(is_true, equations(item.body)))


def test_the_equations_give_the_cards_that_fit_at_the_ends_of_a_real_row():
    for item in items("5.plus_minus"):
        row = [face.card for face in every(paper.Face, item.body)]
        fans = game_reaching(Rules.little(), row).fans
        assert answers(item) == sorted(it.rank for it in fans.open if it.suit == row[0].suit)


def test_dots_and_picture_cards_are_ten_and_some_more():
    for item in items("2.ten_and_more"):
        dots = sum(frame.count for frame in every(paper.TenFrames, item.body))
        shown = dots or every(paper.Face, item.body)[0].card.rank
        letter = [{11: "J", 12: "Q", 13: "K"}[dots]] if dots else []
        assert answers(item) == [shown - 10, shown, *letter]


@pytest.mark.parametrize("name", ["3.adding", "4.subtracting", "8.between"])
def test_the_hops_match_the_equation_and_no_flag_gives_a_landing_away(name):
    for item in items(name):
        (hops,) = every(paper.Hops, item.body)
        start, end = (hops.places[at].number for at in (hops.start, *hops.ends))
        assert numbers(equations(item.body)[0]) == [start, abs(end - start), end]
        assert (end < start) == (name == "4.subtracting")
        assert hops.flagged == (name == "8.between")
        assert answers(item) == ([end - start] * 2 if hops.flagged else [end])


def test_a_number_is_missing_from_each_place_with_each_sign():
    rows = [row.pieces for item in items("8.missing") for row in item.body.pieces[0].pieces]
    gaps = {(row[1], at) for row in rows for at, it in enumerate(row) if isinstance(it, paper.Gap)}
    assert gaps == {(sign, at) for sign in "+−" for at in (0, 2, 4)}


def test_a_storys_answer_follows_from_its_words():
    for item in items("8.stories"):
        story = ENGLISH(item.body.pieces[0])
        low, high = sorted(numbers(story))
        answer = high + low if re.search("hops up\\.|at first", story) else high - low
        assert answers(item)[-1] == answer
        assert sorted(numbers(equations(item.body)[0])) == sorted([low, high, answer])


@pytest.mark.parametrize(
    ("name", "rules", "stop_at"), [("7.make_ten", TO_NINE, 2), ("7.many_tens", TO_TEN, 4)]
)
def test_a_hand_can_be_left_in_play_and_is_scored_by_its_tens(name, rules, stop_at):
    for item in items(name):
        (hand,) = every(paper.JoinedCards, item.body)
        score = sum(card.rank for card in hand.cards)
        joined = [card for ten in hand.tens for card in ten]
        assert all(sum(card.rank for card in ten) == 10 for ten in hand.tens)
        assert len(set(joined) & set(hand.cards)) == len(joined)
        assert answers(item)[-2:] == [score % 10, score]
        assert name == "7.make_ten" or answers(item)[0] == len(hand.tens) == score // 10
        assert can_be_left(hand.cards, rules, stop_at)


def test_the_hands_on_the_slides_can_be_left_when_their_games_stop():
    periods = {period.sheet.name: period for period in find_unit(UNIT).periods}
    for name, rules, stop_at in (("7.make_ten", TO_NINE, 2), ("7.many_tens", TO_TEN, 4)):
        hands = [it.show["tens"] for it in periods[name].steps if "tens" in (it.show or {})]
        assert hands
        assert [it for it in hands if not can_be_left(read_cards(it), rules, stop_at)] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_a_matchs_totals_are_its_tens_and_ones_and_the_lowest_is_champion(seed):
    *tables, question, _ = find_sheet("7.match").design(seed).items
    for _, *scores, tens, ones, total in (row for it in tables for row in it.body.rows):
        assert tens.answer == sum(score // 10 * 10 for score in scores)
        assert tens.answer + ones.answer == total.answer == sum(scores) < 100
    (low, who), (second, _), _ = sorted((sum(it[1:4]), it[0].name) for it in tables[-1].body.rows)
    assert ENGLISH(question.reason).startswith(f"{who.title()}, with {low}.")
    assert f"is {second - low} behind" in ENGLISH(question.reason)


@pytest.mark.parametrize("seed", SEEDS)
def test_both_graphs_count_the_cards_that_are_shown(seed):
    example, pictures, bars, together, more, _ = find_sheet("7.pictures").design(seed).items
    for item in (example, pictures):
        (graph,) = every(paper.PictureGraph, item.body)
        ranks = [face.card.rank for face in every(paper.Face, item.body)]
        spans = map(numbers, graph.labels)
        counts = [sum(low <= rank <= high for rank in ranks) for low, high in spans]
        assert graph.values == counts
        assert max(counts) <= graph.squares
    assert bars.body.values == counts
    assert answers(together) + answers(more) == [counts[0] + counts[2], counts[2] - counts[1]]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_checks_key_is_right_and_each_version_needs_a_new_ten(seed):
    *sums, story, tens, scores, graph = check_sheet(UNIT).design(seed).items
    for item in (*sums, tens, scores):
        assert len(equations(item.body)) == len(answers(item))
        assert all(map(is_true, equations(item.body)))
    had, left = numbers(ENGLISH(story.ask))
    assert answers(story) == [had - left]
    facts = [{tuple(sorted(numbers(it))) for it in equations(item.body)} for item in sums]
    facts = [tuple(sorted((had, left, had - left))), *(fact for own in facts for fact in own)]
    assert len(set(facts)) == len(facts), "one item gives away another"
    assert sum(number % 10 for number in numbers(equations(scores.body)[0])[:-1]) > 10
    counts = [tally.count for tally in every(paper.Tally, graph.body)]
    assert every(paper.Bars, graph.body)[0].values == counts
    assert answers(graph) == [counts[0] - counts[1]]
