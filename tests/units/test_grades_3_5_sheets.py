"""Does the sheets and the check of the unit for grades 3 to 5 from what is printed on them."""

import re
from math import ceil

import pytest

from fantan_edu.course.think_ahead.backward_sheet import POSITIONS
from fantan_edu.course.think_ahead.collection import DECK
from fantan_edu.engine import Card, Rules
from fantan_edu.players.solver import read_position
from fantan_edu.practice.paper import Bars, BoardDiagram, Face, Gap, Picture, PieceTable
from fantan_edu.printing import worksheets
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.sheets import check_sheet, find_sheet
from tests.prose.facts import wait, waits_for
from tests.support.paper import every, leaves, numbers
from tests.support.positions import game_reaching

NAMES = ("6.waits", "7.scaled", "8.middle", "9.arrays", "9.meaning", "10.2", "10.3", "11.backward")
CHECK = check_sheet("grades-3-5")
each_seed = pytest.mark.parametrize("seed", [1, 2, 3, 4])
english = Translator()


def items(name, seed):
    return find_sheet(name).design(seed).items


def answers(piece):
    return [gap.answer for gap in every(Gap, piece)]


def distance(lead, ranks):
    return sum(abs(rank - lead) for rank in ranks)


@pytest.mark.parametrize("sheet", [*map(find_sheet, NAMES), CHECK], ids=lambda it: it.name)
def test_the_three_versions_differ_and_fit_the_page(sheet):
    assert len({repr(sheet.design(seed)) for seed in (1, 2, 3)}) == 3
    for seed in (1, 2, 3):
        for language in LANGUAGES:
            page = worksheets.page(sheet, seed, Translator(language))
            assert page.height <= worksheets.HEIGHT + 0.01
            assert page.width <= worksheets.WIDTH + 0.01


@each_seed
def test_each_wait_is_the_number_of_cards_that_the_engine_needs_first(seed):
    *turns, closed, _, _ = items("6.waits", seed)
    for item in turns:
        (board,), held = every(BoardDiagram, item.body), every(Face, item.body)
        cards = [face.card for face in held]
        assert answers(item.body) == [len(waits_for(card, board.fans)) for card in cards]
        assert game_reaching(Rules(), board.fans, some=cards, players=4)
    ranks = [Card.parse(f"{symbol}H").rank for symbol in closed.body.head[1:]]
    assert answers(closed.body) == [wait(rank) for rank in ranks]


@each_seed
def test_the_bars_are_the_totals_and_the_questions_compare_them(seed):
    example, fives, one_step, tens, two_steps, _ = items("7.scaled", seed)

    def totals(item):
        table, bars = item.body.pieces
        sums = [sum(row[1:-1]) for row in table.rows]
        assert sums == answers(table) == list(bars.values)
        assert max(sums) <= bars.squares * bars.scale
        assert all(total % 5 == 0 for total in sums)
        assert all(deal.count(0) == 1 for deal in list(zip(*table.rows, strict=True))[1:-1])
        assert not item.ask or numbers(item.ask) == [bars.scale]
        return {row[0].name.title(): total for row, total in zip(table.rows, sums, strict=True)}

    def named(item, scores):
        return [scores[name] for name in re.findall("|".join(scores), english(item.body.pieces[0]))]

    totals(example)
    fewer, more = named(one_step, totals(fives))
    assert answers(one_step.body) == [more - fewer] > [0]
    first, second, other = named(two_steps, totals(tens))
    assert answers(two_steps.body) == [first + second - other] > [0]


@each_seed
def test_the_best_lead_has_fewer_hops_than_any_other_card(seed):
    *tables, seven, _ = items("8.middle", seed)
    for item in tables:
        table, _, best = item.body.pieces
        ranks = [numbers(heading)[0] for heading in table.head[1:-1]]
        for lead, *gaps in table.rows:
            assert answers(gaps) == [*(abs(rank - lead) for rank in ranks), distance(lead, ranks)]
        assert best.answer == min(ranks, key=lambda lead: distance(lead, ranks))
    faces = every(Face, seven.body)
    ranks = [face.card.rank for face in faces]
    best = min(ranks, key=lambda lead: distance(lead, ranks))
    assert [face.card.rank for face in faces if face.ringed] == [best] == numbers(seven.reason)[:1]


@each_seed
def test_each_equation_is_its_array_or_its_story(seed):
    *arrays, first, second, undone, _ = items("9.arrays", seed)
    for item in arrays:
        rows, left, equation = item.body.pieces
        players, cards = len(rows.pieces), len(every(Picture, item.body))
        assert answers(equation) == [cards, players, *divmod(cards, players)]
        assert len(left.pieces) == cards % players
    for item in (first, second):
        players, cards = numbers(item.ask)
        assert answers(item.body) == list(divmod(cards, players))
    players, each, left = numbers(undone.ask)
    assert answers(undone.body) == [players * each + left]
    assert left < players


# By a story's words: its total, the size of a group, and what to do with their division.
STORIES = {
    "want to play": lambda children, size: (children, size, ceil(children / size)),
    "A box": lambda size, decks: (decks, size, ceil(decks / size)),
    "lost": lambda deck, lost, size: (deck - lost, size, (deck - lost) // size),
    "A class": lambda one, two, size: (one + two, size, ceil((one + two) / size)),
    "stickers": lambda stickers, size: (stickers, size, stickers % size),
    "last pile": lambda cards, size: (cards, size, -cards % size),
}


@each_seed
def test_each_story_has_a_remainder_and_uses_it_as_its_question_asks(seed):
    kinds = []
    for item in items("9.meaning", seed)[:-1]:
        story = item.body.pieces[0]
        (kind,) = (words for words in STORIES if words in english(story))
        total, size, answer = STORIES[kind](*numbers(story))
        assert answers(item.body) == [total, *divmod(total, size), answer]
        assert size in leaves(item.body)
        assert total % size
        kinds.append(kind)
    assert sorted(kinds) == sorted(STORIES)


def is_won(node):
    """Work a printed tree backward from its crowns, checking each mark on the way."""
    if not node.branches:
        return node.position.winner == 0
    wins = [is_won(branch) for branch in node.branches]
    assert [branch.wins for branch in node.branches] == wins
    return any(wins) if node.position.turn == 0 else all(wins)


@each_seed
def test_each_tree_is_marked_by_who_chooses_and_has_one_winning_first_card(seed):
    for item in items("11.backward", seed)[:-1]:
        assert sum(map(is_won, item.body.root.branches)) == 1


@each_seed
def test_a_rival_has_a_fork_that_you_always_win_and_one_that_you_only_may(seed):
    first_cards = items("11.backward", seed)[1].body.root.branches
    assert all(card.position.turn != 0 for card in first_cards)
    marks = sorted(sorted(reply.wins for reply in card.branches) for card in first_cards)
    assert marks == [[False, True], [True, True]]


@each_seed
def test_each_multiplication_counts_the_circled_cards(seed):
    for item in items("10.2", seed)[:-1]:
        cards = [face.card for face in every(Face, item.body) if face.ringed]
        suits, ranks = {card.suit for card in cards}, {card.rank for card in cards}
        assert answers(item.body) == [len(suits), len(ranks), len(cards)]


def test_each_tree_grows_from_a_position_of_real_play():
    for hands in (hands for group in POSITIONS for hands in group):
        position = read_position(hands, DECK)
        assert game_reaching(DECK, position.fans, hands=position.hands), hands


@pytest.mark.parametrize("seed", range(1, 13))
def test_the_check_can_be_done_from_its_own_words(seed):
    graph, meeting, share, most, tables, rectangle, staircase, boxes = CHECK.design(seed).items
    fox, owl, cat = numbers(graph.ask)
    (bars,) = every(Bars, graph.body)
    assert list(bars.values) == [fox, owl, cat]
    assert max(bars.values) <= bars.squares * bars.scale
    assert answers(graph.body) == [fox + owl - cat]

    frogs = numbers(meeting.ask)
    place = min(range(20), key=lambda number: distance(number, frogs))
    assert answers(meeting.body) == [place, distance(place, frogs)]
    players, cards = numbers(share.ask)
    assert answers(share.body) == list(divmod(cards, players))
    (players,) = numbers(most.ask)
    assert numbers(most.reason)[0] == max(cards % players for cards in range(99))
    first, second, size = numbers(tables.ask)
    assert (first + second) % size
    assert answers(tables.body) == [ceil((first + second) / size)]

    rows = [len(every(Picture, row)) for row in rectangle.body.pieces[0].pieces]
    assert answers(rectangle.body) == [max(n * min(rows[:n]) for n in (1, 2, 3))]
    assert numbers(staircase.reason)[0] == sum(range(numbers(staircase.ask)[-1] + 1))
    (table,) = every(PieceTable, boxes.body)
    held = dict(zip(table.head, map(numbers, table.rows[0]), strict=True))
    (safe,) = (name for name in held if all(number % 2 == 0 for number in held[name]))
    assert english(boxes.reason).startswith(f"Box {safe}:")
