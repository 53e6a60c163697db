"""Does each worksheet from what is printed on it, by other means, and checks its key."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb, isclose, sqrt

import pytest

from fantan_edu import Card, cards
from fantan_edu.course.catalogue import LESSONS
from fantan_edu.engine import Position
from fantan_edu.practice.paper import (
    Bars,
    BoardDiagram,
    Counters,
    Face,
    Gap,
    Hops,
    Lattice,
    NumberLine,
    Numeral,
    Picture,
    PieceTable,
)
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.sheets import find_sheet
from tests.support.paper import cards_shown, every, leaves, numbers

english = Translator()
LETTERS = {"A": 1, "J": 11, "Q": 12, "K": 13}


def rank(written):
    return LETTERS.get(written) or int(written)


def answers(piece):
    return [gap.answer for gap in every(Gap, piece)]


def ringed(piece):
    return {face.card for face in every(Face, piece) if face.ringed}


def held(piece):
    return [face.card for face in every(Face, piece)]


def fits(card, laid, start):
    beside = {Card(card.rank + step, card.suit) for step in (-1, 1) if 0 < card.rank + step < 14}
    return card.rank == start or bool(beside & set(laid))


def sorting(item, level, sheet):
    if level == 3:
        (graph,) = every(Bars, item.body)
        counted = Counter(card.suit for card in held(item.body))
        assert list(graph.values) == [counted[label.name] for label in graph.labels]
        return
    sign = leaves(item.body)[0]
    wanted = sign.name if isinstance(sign, Picture) else sign.number
    assert ringed(item.body) == {c for c in held(item.body) if wanted in (c.suit, c.rank)}
    assert 0 < len(ringed(item.body)) < len(held(item.body))


def ordering(item, level, sheet):
    ranks = [card.rank for card in held(item.body)]
    if level == 1:
        assert [each.number for each in every(Numeral, item.body) if each.ringed] == ranks
    else:
        assert list(map(rank, answers(item.body))) == sorted(ranks) != ranks


def counting(item, level, sheet):
    row = item.body
    start = row.places[row.start].card.rank
    for index, place in enumerate(row.places):
        assert 1 <= (number := start + index - row.start) <= (10 if level == 1 else 13)
        if not isinstance(place, Picture):
            assert (place.answer if isinstance(place, Gap) else place.card.rank) == number
    assert all(isinstance(row.places[end], Gap) for end in row.ends)


def what_fits(item, level, sheet):
    if not (boards := every(BoardDiagram, item.body)):
        row = [card.rank for card in held(item.body)]
        assert list(map(rank, answers(item.body))) == [row[0] - 1, row[-1] + 1]
        assert 7 in row
        return
    laid, (start,) = boards[0].fans.laid, numbers(sheet.instruction)
    assert not set(held(item.body)) & set(laid)
    assert ringed(item.body) == {card for card in held(item.body) if fits(card, laid, start)}
    assert 0 < len(ringed(item.body)) < len(held(item.body))


def scoring(item, level, sheet):
    table, graph, comparison = item.body.pieces
    totals = {}
    for player, *cells in table.rows:
        if level == 3:
            totals[player] = sum(cells[:-1])
            assert cells[-1].answer == totals[player]
        else:
            totals[player] = cards_shown(cells)
    assert dict(zip(graph.labels, graph.values, strict=True)) == totals
    assert max(graph.values) <= graph.squares * graph.scale
    more, fewer = (totals[player] for player in every(Picture, comparison))
    assert more == max(graph.values) > fewer
    if level == 3:
        assert answers(comparison) == [more - min(graph.values)] == [more - fewer]
    else:
        assert answers(comparison) == [more, fewer, more - fewer]


def hops(item, level, sheet):
    if item.reason:
        hand = numbers(item.ask)
        distance = {lead: [abs(card - lead) for card in hand] for lead in hand}
        assert numbers(item.reason) == [min(hand, key=lambda lead: sum(distance[lead]))]
        for table in every(PieceTable, item.body):
            for lead, *gaps in table.rows:
                assert answers(gaps) == [*distance[lead], sum(distance[lead])]
        return
    parts = [getattr(it, "answer", it) for it in leaves(item.body) if not isinstance(it, Hops)]
    for first in range(0, len(parts), 5):
        start, sign, size, _, end = parts[first : first + 5]
        assert {"+": start + size, "−": start - size}[sign] == end
        assert {start, end} <= set(range(1, 14))
    for track in every(Hops, item.body):
        assert [track.places[at].number for at in (track.start, *track.ends)] == [start, end]


def dealt(count, players):
    rounds = 0
    while count >= players:
        count, rounds = count - players, rounds + 1
    return [rounds, count]


def leftovers(item, level, sheet):
    ask = item.ask.text if item.reason else ""
    if level == 1:
        (pictured,) = every(Counters, item.body)
        total, players = [leaf for leaf in leaves(item.body) if isinstance(leaf, int)]
        assert (pictured.count, pictured.group) == (total, players)
        assert answers(item.body) == dealt(total, players)
    elif "Is the deal finished?" in ask:
        total, players, each, left = numbers(item.ask)
        assert players * each + left == total
        assert numbers(item.reason) == dealt(total, players)
    elif ask.startswith("What is the most"):
        (players,) = numbers(item.ask)
        assert numbers(item.reason)[0] == max(dealt(n, players)[1] for n in range(60))
    elif ask.startswith("Describe the pattern"):
        rows = sheet.items[1].body.rows
        assert numbers(item.reason) == [1, max(row[3].answer for row in rows), 0, rows[0][1]]
    elif ask.startswith("My deck"):
        low, high, few, few_left, many, many_left = numbers(item.ask)
        decks = range(low, high + 1)
        found = [n for n in decks if (dealt(n, few)[1], dealt(n, many)[1]) == (few_left, many_left)]
        assert found == answers(item.body)
    else:
        for total, players, *gaps in item.body.rows:
            assert answers(gaps) == dealt(total, players)


def can_lay(block, laid):
    """Is it a run in each of some suits, over the same numbers, whose cards go down in turn?"""
    suits, ranks = {card.suit for card in block}, {card.rank for card in block}
    if len(block) != len(suits) * (max(ranks) - min(ranks) + 1):
        return False
    left, laid = set(block), set(laid)
    while going := {card for card in left if fits(card, laid, 7)}:
        left, laid = left - going, laid | going
    return not left


def crazy(item, level, sheet):
    if level < 3:
        hand, laid = held(item.body), every(BoardDiagram, item.body)[0].fans.laid
        blocks = [set(some) for size in range(1, 8) for some in combinations(hand, size)]
        turns = [b for b in blocks if level == 2 or len({card.suit for card in b}) == 1]
        turns = [turn for turn in turns if can_lay(turn, laid)]
        most = max(map(len, turns))
        assert [turn for turn in turns if len(turn) == most] == [ringed(item.body)]
    elif graphs := every(Bars, item.body):
        draws = list(range(1, numbers(leaves(item.body)[0])[0] + 1))
        assert list(graphs[0].values) == draws
        assert answers(item.body) == [len(draws), graphs[0].squares, 2 * sum(draws), sum(draws)]
    elif isinstance(item.body, PieceTable):
        assert answers(item.body) == [sum(range(turns + 1)) for turns in item.body.head[1:]]
    elif item.reason:
        assert numbers(item.reason)[-1] == sum(range(numbers(item.ask)[0] + 1))
    else:
        (pile,), (turn,) = numbers(item.ask), answers(item.body)
        assert sum(range(turn)) < pile <= sum(range(turn + 1))


def sure_win(position):
    if position.over:
        return position.winner == 0
    choose = any if position.turn == 0 else all
    return choose(sure_win(position.play(move)) for move in position.legal_moves())


def thinking(item, level, sheet):
    table, board = item.body.pieces
    start = Position.of(board.fans, *(held(hand) for _, hand in table.rows))
    firsts = {move.cards[0]: sure_win(start.play(move)) for move in start.legal_moves()}
    assert {card for card, wins in firsts.items() if wins} == ringed(table)
    won, lost = re.fullmatch(
        r"One way to win: (.*)\. You lose: (.*)\.", english(item.reason)
    ).groups()
    for line in (won, *lost.split("; ")):
        position = start
        for turn in re.finditer(r"[^\s()]+", line):
            before = line[: turn.start()]
            assert (position.turn != 0) == (before.count("(") > before.count(")"))
            position = position.play(turn[0].replace("–", "pass"))
        assert position.over
        assert (position.winner == 0) == firsts.pop(cards(line.split()[0])[0]) == (line == won)
    assert firsts == {}


def chances(item, level, sheet):
    if deck := held(item.body):
        listed = [cards(" ".join(re.findall(r"\d+\D", hand))) for hand in item.reason.split(", ")]
        pairs = {frozenset((a, b)) for a in deck for b in deck if a != b}
        assert Counter(map(frozenset, listed)) == Counter(pairs)
        without = sum(7 not in (a.rank, b.rank) for a, b in pairs)
        assert answers(item.body) == [len(pairs), without, f"{without}/{len(pairs)}"]
    for size, sevens, hand, *given in item.body.rows if isinstance(item.body, PieceTable) else ():
        working, percent = (getattr(cell, "answer", cell) for cell in given)
        exact, multiplied = Fraction(comb(size - sevens, hand), comb(size, hand)), 1
        for factor in working.split(" × "):
            multiplied *= Fraction(factor)
        assert multiplied == exact
        assert abs(numbers(percent)[0] - 100 * exact) <= 0.5


def error_bar(item, middle, reach, fair):
    (line,) = every(NumberLine, item.body)
    shown, verdict = map(english, answers(item.body))
    assert int(shown.strip("%").replace("−", "-")) == middle
    assert line.bar == (middle - reach, middle + reach)
    assert set(line.bar) <= set(line.ticks) - {fair}
    assert verdict == ("Yes" if abs(middle - fair) < reach else "No")


def fairness(item, level, sheet):
    if level == 3:
        wins, games, reach = numbers(item.ask)
        assert isclose(reach, 200 * sqrt(0.25 * 0.75 / games), abs_tol=0.5)
        error_bar(item, 100 * wins / games, reach, 25)
    elif level == 2:
        dots = every(NumberLine, sheet.items[0].body)[0].dots
        assert len(dots) == numbers(sheet.instruction)[0]
        for result, *gaps in (row for table in every(PieceTable, item.body) for row in table.rows):
            count = len([dot for dot in dots if dot >= result])
            verdict = "Yes" if count / 50 < 0.05 else "No"
            assert list(map(english, answers(gaps))) == [str(count), f"{2 * count}%", verdict]
    elif item.reason:
        dots, wins = numbers(sheet.items[1].ask), numbers(item.ask)[0]
        assert english(item.reason).startswith("Yes" if wins <= max(dots) else "No")
        assert numbers(item.reason) == [min(dots), max(dots), wins]
    else:
        assert list(item.body.plotted) == numbers(item.ask)


def strategy(item, level, sheet):
    (board,), (table, picks) = every(BoardDiagram, item.body), every(PieceTable, item.body)
    counts = {}
    for written, *gaps in table.rows:
        (card,) = cards(written)
        ranks = [n for n in range(1, 14) if n != card.rank and min(7, n) <= card.rank <= max(7, n)]
        mine = sum(Card(n, card.suit) in board.mine for n in ranks)
        assert answers(gaps) == [mine, len(ranks) - mine][: len(gaps)]
        counts[written] = (-mine, len(ranks) - mine)
    fitting = {card for card in board.mine if fits(card, board.fans.laid, 7)}
    assert set(cards(" ".join(counts))) == fitting
    for heading, gap in zip(picks.head, picks.rows[0], strict=True):
        order = [1, 0] if "Fewest of theirs" in english(heading) else [0, 1][:level]
        marks = {card: [mark[rule] for rule in order] for card, mark in counts.items()}
        assert [card for card in marks if marks[card] == min(marks.values())] == [gap.answer]


def orders(ranks, lead):
    """Every order in which each card goes beside one that is down."""
    found = [(lead,)]
    for _ in ranks[1:]:
        found = [(*o, n) for o in found for n in (min(o) - 1, max(o) + 1) if n in ranks]
    return found


def ways(item, level, sheet):
    grids = every(Lattice, item.body)
    if ranks := [card.rank for card in held(item.body)]:
        paths = ["".join("R" if n > 7 else "D" for n in order[1:]) for order in orders(ranks, 7)]
        assert sorted(grid.path for grid in grids if grid.path) == sorted(paths)
        assert answers(item.body) == [len(paths)]
    elif grids:
        low, high = numbers(leaves(item.body)[1])
        for down, across in product(range(8 - low), range(high - 6)):
            assert grids[0].counts[down][across] == len(orders(range(7 - down, 8 + across), 7))
        assert answers(item.body) == [len(orders(range(low, high + 1), 7))]
    elif isinstance(item.body, PieceTable):
        for suit, *cells in item.body.rows:
            ranks = range(1, numbers(suit)[1] + 1)
            counts = [len(orders(ranks, lead)) for lead in ranks]
            assert answers(cells) == [*counts, sum(counts)]
    elif item.body:
        low, high, lead = numbers(item.ask)
        assert answers(item.body) == [len(orders(range(low, high + 1), lead))]
    elif size := numbers(item.ask):
        assert numbers(item.reason)[0] == sum(comb(size[0] - 1, n) for n in range(size[0]))


def ring_orders(gap):
    def from_the_ends(order):
        return all(card in (min(order[n:]), max(order[n:])) for n, card in enumerate(order))

    return sorted(list(order) for order in permutations(gap) if from_the_ends(order))


def inventing(item, level, sheet):
    if level == 3:
        games, usual, new, reach = numbers(item.ask)
        assert isclose(reach, 200 * sqrt(2 * 0.25 * 0.75 / games), abs_tol=0.5)
        error_bar(item, new - usual, reach, 0)
    elif level == 1:
        usual = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
        games = ["X", *usual, "X"], ["X", *usual[1:], "A", "X"], ["K", *usual, "A"]
        for row, *gaps in item.body.rows if item.body else ():
            low, high = row.split(" … ")
            ends = [f"{it[it.index(low, 1) - 1]}, {it[it.index(high, 1) + 1]}" for it in games]
            assert answers(gaps) == ends
    elif item.body:
        assert answers(item.body) == [len(ring_orders(range(n))) for n in item.body.head[1:]]
    elif isinstance(item.reason, str):
        assert 7 not in numbers(item.ask)
        assert sorted(map(numbers, item.reason.split(","))) == ring_orders(numbers(item.ask))
    else:
        (size,) = numbers(item.ask)
        assert numbers(item.reason)[0] == sum(comb(size - 1, n) for n in range(size))


CHECKS = [sorting, ordering, counting, counting, what_fits, what_fits, scoring, hops, leftovers]
CHECKS += [crazy, thinking, chances, fairness, strategy, ways, inventing]


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("number", [lesson.number for lesson in LESSONS])
def test_the_key_is_right(number, level):
    for seed in range(8):
        sheet = find_sheet(f"{number}.{level}").design(seed)
        for item in sheet.items:
            if item.role != "own":
                CHECKS[number - 1](item, level, sheet)
