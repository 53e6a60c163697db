from dataclasses import dataclass

import pytest

from fantan_edu import Rules
from fantan_edu.table.seating import Seat, seats_for
from fantan_edu.table.table import Table

NAMED = (Seat("Ana O'Neil", faces="shapes", help="off"), Seat("Íñigo", "hard"))


@pytest.mark.parametrize(
    ("seats", "rules", "options", "released"),
    [
        (seats_for(4), Rules(), {}, "ba4f3c8e8b"),
        (seats_for(2), Rules.little(2, True), {"seed": 7, "guided": True}, "e3462bf160"),
        (NAMED, Rules("domino", "crazy", 2), {"open_hands": True, "stacked": True}, "044f81966a"),
    ],
)
def test_a_set_up_keeps_the_slot_that_its_matches_were_saved_in(seats, rules, options, released):
    assert Table(seats, rules, **options).slot == released


def test_a_new_setting_moves_the_slot_only_when_it_is_used():
    @dataclass(frozen=True)
    class LaterRules(Rules):
        jokers: bool = False

    slot = Table(NAMED, Rules()).slot
    assert Table(NAMED, LaterRules()).slot == slot
    assert Table(NAMED, LaterRules(jokers=True)).slot != slot
