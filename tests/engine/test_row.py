"""The row, and positions that no deal led to."""

import doctest

import pytest

from fantan_edu import Card, IllegalMove, Rules, cards
from fantan_edu.engine import Fans, Position, Row, position, row
from fantan_edu.engine.row import DOWN, UP

ROW = Rules().row


class AcesLast(Row):
    def column(self, rank):
        return (rank - 2) % 13

    def rank_at(self, column):
        return (column + 1) % 13 + 1 if 0 <= column < 13 else 0


@pytest.mark.parametrize("module", [row, position])
def test_the_examples_in_the_docstrings(module):
    failed, tried = doctest.testmod(module)
    assert tried > 0 == failed


def test_ways_and_distances_from_the_start():
    assert [ROW.way(7, rank) for rank in (1, 7, 13)] == [DOWN, 0, UP]
    assert (ROW.offset(7, 4), ROW.hops(7, 4), ROW.nearest(7, (9, 10, 11))) == (-3, 3, 9)
    assert Row(4).sides(1) == [(1,), (1, 2, 3, 4)]
    assert Row(4).beyond(2, 2) == (1, 3, 4)


def test_an_end_has_one_neighbour():
    neighbours = Rules.little().row.neighbours
    assert [neighbours[card] for card in cards("AH 5H 10H")] == [
        cards("2H"),
        cards("4H 6H"),
        cards("9H"),
    ]


def test_runs_stop_at_a_gap():
    assert list(ROW.runs({13, 1, 2})) == [(1,), (1, 2), (2,), (13,)]
    assert ROW.is_run({8, 6, 7})
    assert not ROW.is_run({6, 8})


def test_the_columns_alone_decide_the_order():
    other = AcesLast(13)
    assert (other.ends, other.path(12, 1), other.beyond(7, 13)) == ((2, 1), (12, 13, 1), (1,))
    assert other.neighbours[Card(1, "H")] == cards("KH")
    assert list(other.runs({13, 1, 2})) == [(2,), (13,), (13, 1), (1,)]


def test_two_ways_to_one_position_are_equal():
    start = Position.of(Fans.empty(Rules()), cards("7H 7S 2C"), cards("KC"))
    one = start.play("7H").play("pass").play("7S")
    other = start.play("7S").play("pass").play("7H")
    assert len({one, other, start}) == 2
    assert one.passes == 1


def test_the_holder_of_the_naming_card_cannot_stand_it_in():
    seven, hand = Card(7, "H"), cards("8S 6S")
    fans = Fans.empty(Rules(style="trumps")).lay(seven, seven)
    puzzle = Position.of(fans, hand, naming_card=hand[0])
    assert list(map(str, puzzle.lays())) == ["6S>H"]
    with pytest.raises(IllegalMove, match="never stand in"):
        puzzle.play("8S>H")
