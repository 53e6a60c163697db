"""Whatever paper shows of a game can arise in play, and the engine agrees with its answer."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest

from fantan_edu import Card, Game, Rules
from fantan_edu.engine import DRAW, SUITS, Move
from fantan_edu.files import visible_files
from fantan_edu.players.solver import winning_cards
from fantan_edu.players.tiles import from_tiles
from fantan_edu.practice.paper import BoardDiagram, Face, Gap, Hops, Picture, PieceTable, Tally
from fantan_edu.printing.placement import riddles
from fantan_edu.shipped import PACKAGE
from fantan_edu.stage.board import fans_with, symbol
from fantan_edu.table.rule_pages import rule_pages
from fantan_edu.table.sketches import Sketch
from fantan_edu.tutor.phrases import Phrase
from fantan_edu.units.sheets import VERSIONS, check_sheet, every_sheet, find_sheet
from tests.support.paper import cards_shown, every, leaves, numbers
from tests.support.positions import game_ending, game_reaching, hands_scoring

SEEDS = [*VERSIONS.values(), 4]
CHECKS = [path.stem for path in visible_files(PACKAGE / "units" / "checks", "[a-z]*.py")]
SHEETS = [*every_sheet(), *map(check_sheet, CHECKS)]
sheets = pytest.mark.parametrize("named", SHEETS, ids=lambda named: named.name)


@cache
def design(named, seed):
    return named.design(seed)


def items(name):
    """A sheet's items that have answers, over all the seeds."""
    return [item for seed in SEEDS for item in design(find_sheet(name), seed).items[:-1]]


def held(piece):
    return [face.card for face in every(Face, piece)]


def circled(piece):
    return [face.card for face in every(Face, piece) if face.ringed]


@cache
def reaching(fans, **shown):
    return game_reaching(fans.rules, fans, **shown)


def game_behind(board, body):
    """A game that agrees with a board, and with the cards that its item shows beside it.

    A table of hands is everyone's, and dark cards are her whole hand. Any others are only some
    of her cards, and then there may be unopened rows that are not shown.
    """
    fans = board.fans
    if board.mine:
        return reaching(fans, hand=tuple(board.mine))
    if len(every(BoardDiagram, body)) > 1:
        return reaching(fans)
    for table in every(PieceTable, body):
        if len(table.rows) > 1 and all(map(held, table.rows)):
            return reaching(fans, hands=tuple(tuple(held(row)) for row in table.rows))
    if len(fans.rules.suits) < 3:
        fans = replace(fans, rules=replace(fans.rules, suits=SUITS))
    return reaching(fans, some=tuple(held(body)))


def game_of(item):
    return game_behind(every(BoardDiagram, item.body)[0], item.body)


def deals(table):
    """The scores of each deal in a table with a row for each player, if it is a score table."""
    if len(table.rows) < 2:
        return []
    heads = [heading.text if isinstance(heading, Phrase) else "" for heading in table.head]
    columns = list(zip(*table.rows, strict=True))
    scores = [columns[at] for at, head in enumerate(heads) if head == "Deal {number}"]
    scores = [[getattr(cell, "answer", cell) for cell in column] for column in scores]
    if all(isinstance(row[0], Picture) for row in table.rows) and cards_shown(table):
        scores.append([cards_shown(row[1:]) for row in table.rows])
    return [column for column in scores if all(isinstance(score, int) for score in column)]


def can_end(scores):
    games = Rules.little(len(scores)), Rules()
    return any(game_ending(rules, scores) for rules in games)


def can_end_in_pips(scores):
    rules = Rules(scoring="pips")
    return any(game_ending(rules, hands) for hands in hands_scoring(rules, scores))


def can_stop_at_two_cards(scores):
    """Can these be the pips of a little game, just after someone is first down to two cards?"""
    rules = replace(Rules.little(len(scores)), scoring="pips")
    for hands in hands_scoring(rules, scores):
        fewest, next_fewest, *_ = sorted(map(len, hands))
        if fewest == 2 < next_fewest:
            mover = hands.index(min(hands, key=len)) + 1
            table = set(rules.deck(len(hands))).difference(*hands)
            if game_reaching(rules, sorted(table), hands=hands[mover:] + hands[:mover]):
                return True
    return False


# A score is the cards left when someone goes out, unless its sheet says otherwise.
SCORED_OTHERWISE = {
    "5.fewer": lambda losers: can_end([0, *losers]),
    "7.match": can_stop_at_two_cards,
    "7.scaled": can_end_in_pips,
}


@sheets
def test_every_position_and_score_on_a_sheet_can_arise_in_play(named):
    possible = SCORED_OTHERWISE.get(named.name, can_end)
    for seed in SEEDS:
        for item in design(named, seed).items:
            for board in every(BoardDiagram, item.body):
                assert game_behind(board, item.body), (seed, board.fans.laid, held(item.body))
            for table in every(PieceTable, item.body):
                assert [scores for scores in deals(table) if not possible(scores)] == [], seed


def test_the_walk_finds_a_deal_that_nobody_won_and_a_hand_that_is_too_short():
    cat, fish = Picture("cat"), Picture("fish")
    table = PieceTable((), [[cat, Tally(2)], [fish, Picture("back")]], (10, 10))
    assert deals(table) == [[2, 1]]
    assert not can_end([2, 1])
    board = BoardDiagram(fans_with(Rules(), D=(6, 7)), mine=[Card(8, "D"), Card(9, "D")])
    assert not game_behind(board, board)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_scores_are_those_of_the_little_game_with_the_deal_moving_left(level):
    for item in items(f"7.{level}"):
        played = deals(every(PieceTable, item.body)[0])
        assert len(played) == (3 if level == 3 else 1)
        for number, scores in enumerate(played):
            dealer = (number - 1) % len(scores)
            assert game_ending(Rules.little(len(scores)), scores, dealer=dealer), scores


@pytest.mark.parametrize("name", ["5.1", "5.2", "5.3", "6.2", "6.3"])
def test_the_cards_to_circle_are_those_that_the_engine_allows_now(name):
    for item in items(name):
        legal = game_of(item).legal_moves()
        assert circled(item.body) == [card for card in held(item.body) if card in legal]


def test_the_cards_to_write_at_a_rows_ends_are_those_that_the_engine_allows():
    for item in items("6.1"):
        row = held(item.body)
        ends = [Card.parse(gap.answer + row[0].suit) for gap in every(Gap, item.body)]
        game = game_reaching(Rules(), row, some=ends)
        assert {card for card in game.fans.open if card.suit == row[0].suit} == set(ends)


@pytest.mark.parametrize("level", [1, 2])
def test_the_turn_to_circle_in_crazy_tan_is_the_engines_biggest(level):
    for item in items(f"10.{level}"):
        turns = [set(move.cards) for move in game_of(item).lays()]
        turns = [turn for turn in turns if turn <= set(held(item.body))]
        turns = [turn for turn in turns if level == 2 or len({card.suit for card in turn}) == 1]
        assert max(turns, key=len) == set(circled(item.body))


def test_the_engine_empties_the_pile_on_the_turn_that_the_key_says():
    rules, opener = Rules(style="crazy", opening="diamonds"), Card(7, "D")
    deck = sorted(rules.deck(2), key=opener.__eq__)
    asked = [item for item in items("10.3") if item.ask and item.reason is None]
    assert len(asked) == len(SEEDS)
    for item in asked:
        pile = numbers(item.ask)[-1]
        game = Game.from_deck(deck, (len(deck) - pile) // 7, rules)
        assert len(game.pile) == pile
        while game.pile:
            (forced,) = game.legal_moves()
            game = game.play(forced)
        assert game.moves.count(DRAW) == item.body.answer


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_card_to_circle_in_a_puzzle_wins_the_real_game(level):
    for item in items(f"11.{level}"):
        assert list(winning_cards(game_of(item))) == circled(item.body)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_card_that_a_rule_picks_is_the_one_that_the_workshops_tiles_play(level):
    orders = [["waiting", "stingy"][:level], ["stingy", "waiting"]][: 2 if level == 3 else 1]
    for item in items(f"14.{level}"):
        view, (_, picks) = game_of(item).view(), every(PieceTable, item.body)
        played = [symbol(from_tiles(order)(view, Random(0)).cards[0]) for order in orders]
        assert played == [gap.answer for gap in picks.rows[0]]


def answers(item):
    """What the child does in an item, without the suits that are only decoration."""
    body = item.body.places if isinstance(item.body, Hops) else item.body
    done = [item.reason]
    for leaf in leaves(body):
        if isinstance(leaf, Face):
            done.append((leaf.card.rank, leaf.ringed))
        elif cards_shown(leaf) or not isinstance(leaf, BoardDiagram | Picture):
            done.append(leaf)
    return repr(done)


@sheets
def test_an_answer_from_one_version_is_no_use_in_another(named):
    versions = [design(named, seed).items for seed in VERSIONS.values()]
    for one, other in combinations(versions, 2):
        pairs = [pair for pair in zip(one, other, strict=False) if pair[0].role == "to do"]
        # A question that asks only for a reason is the point of its sheet, and stays.
        pairs = [(a, b) for a, b in pairs if a.body or answers(a) != answers(b)]
        fresh = sum(answers(a) != answers(b) for a, b in pairs)
        assert 2 * fresh >= len(pairs) > 0


@pytest.mark.parametrize("step", [5, 6])
def test_just_one_choice_fits_a_row_of_the_placement_check(step):
    # Its rows lie anywhere from 3 to king, as they do after a lead in Domino Tan.
    for riddle in (riddle for seed in SEEDS for riddle in riddles(step, seed)):
        row = [card for card in riddle.row if card]
        game = game_reaching(Rules(opening="domino"), row, some=riddle.choices)
        fitting = [card for card in riddle.choices if card in game.legal_moves()]
        assert fitting == [riddle.answer]


def whole_rows(sketch, rules, start):
    """The table of which a sketch shows a few columns."""
    table = {}
    for line in sketch.lines:
        for card in line.laid:
            table |= {
                Card(n, line.suit): Card(n, line.suit) for n in rules.row.path(start, card.rank)
            }
        table |= {Card(card.rank, line.suit): card for card in line.laid}
    return table


GAMES = [
    Rules(opening=opening, style=style)
    for opening in ("seven", "diamonds", "domino")
    for style in ("classic", "trumps", "crazy")
]
GAMES += [Rules.little(), Rules.little(together=True), Rules(aces="high", wrap=True, passes=3)]


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.summary)
def test_a_rule_page_shows_only_moves_that_are_legal_as_the_table_stands(rules):
    pages = rule_pages(rules)
    start = pages[0].picture.lines[0].laid[0].rank if rules.opening == "domino" else rules.start
    for page in pages:
        if not isinstance(sketch := page.picture, Sketch):
            continue
        table, shown = whole_rows(sketch, rules, start), {line.suit for line in sketch.lines}
        if page is not pages[0] and rules.opening == "domino" and not table:
            lead = Card(start, min(set(rules.suits) - shown))
            table = {lead: lead}
        trump = next((line.suit for line in sketch.lines if line.trumps), None)
        holder = {"face_up" if sketch.face_up else "some": list(sketch.plays)}
        game = game_reaching(rules, table, naming_card=trump and Card(13, trump), **holder)
        assert game, page.topic
        moves = [
            Move((card,), sketch.lines[line].suit, sketch.face_up)
            for card, line in sketch.plays.items()
            if line is not None
        ]
        if page.topic in ("run", "parallel"):
            moves = [Move(tuple(sketch.plays))]
        assert all(str(move) in game.legal_moves() for move in moves), page.topic
        if page.topic == "pass":
            assert not any(card in game.legal_moves() for card in sketch.plays)
