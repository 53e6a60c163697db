import subprocess
import sys

import pytest

from fantan_edu import Card, Game, IllegalMove, Rules, cards
from fantan_edu.engine import Move, Reason, UnreadableMove


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        *(
            (text, "7H")
            for text in ("7h", "7♥", "7♥️", "H7", " 7 h ,", "Seven of Hearts", "７Ｈ", "7H>H")
        ),
        ("TH", "10H"),
        ("1H", "AH"),
        ("12 diamonds", "QD"),
        ("the ace of spades.", "AS"),
        ("9s > hearts", "9S>H"),
        ("^ 9♠>♥", "^9S>H"),
        ("9s, 8h 8s and 9h", "8H 9H 8S 9S"),
        ("H7 H8", "7H 8H"),
        (" Pass! ", "pass"),
        ("DRAW", "draw"),
    ],
)
def test_reading_is_forgiving(typed, printed):
    assert str(Move.parse(typed)) == printed


@pytest.mark.parametrize(
    "typed",
    ["", "7", "14H", "0S", "7X", "7H>", "7H>Z", "^", "7H^", "pass 7H", None, 7, "7H" * 9999],
)
def test_unreadable_text_is_its_own_kind_of_illegal_move(typed):
    with pytest.raises(UnreadableMove) as caught:
        Game.deal(seed=1).play(typed)
    assert isinstance(caught.value, IllegalMove)
    assert caught.value.reason is Reason.UNREADABLE
    assert len(str(caught.value)) < 140


def test_a_card_is_read_alone():
    with pytest.raises(UnreadableMove):
        Card.parse("7H 8H")


def test_settings_are_read_as_people_type_them():
    assert Rules(" Domino", "TRUMPS", suits="s, h") == Rules("domino", "trumps", suits="HS")


def test_cards_hands_and_games_draw_themselves():
    hand, game = cards("7H QS"), Game.deal(5, Rules(style="trumps"), seed=1)
    assert 'alt="7H QS"' in hand._repr_html_()
    assert hand[0]._repr_html_().count("<svg") == 2
    assert game._repr_html_().count("<svg") == 1 + 4 + 52


def test_importing_and_dealing_loads_no_heavy_library():
    program = "import sys, fantan_edu; fantan_edu.Game.deal(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"numpy", "matplotlib", "ipywidgets"} & set(loaded)
