"""A rule of her own at the table in JupyterLab, where her functions run in a widget's callback."""

from playwright.sync_api import expect

from tests.support.driving import Driver
from tests.support.lab import one_cell_notebook, run_in_lab

CELL = """
from fantan_edu import Game, OwnRule, Rules, play

def allowed(game, move):
    while len(game.moves) == 2:
        pass
    return move.cards[0].suit == "H"

rules = Rules(suits="CH", top_rank=3, start=2, own=OwnRule("<i>Hearts</i> first", allowed))
play(game=Game.from_hands(["2C 2H AC", "3C AH 3H"], rules), help="off")
"""


def test_a_refusal_names_her_rule_as_text_and_an_endless_loop_is_stopped(server, new_page):
    page = new_page(console=False)
    run_in_lab(page, one_cell_notebook(server, "own", CELL))
    table = Driver(page)
    expect(table.root).to_contain_text("Own rule: <i>Hearts</i> first")
    table.tap("start").tap("2C").tap("at:C:2")
    assert table.caption == "The rule “<i>Hearts</i> first” does not allow that move."
    table.tap("2H").tap("at:H:2")
    expect(table.root).to_contain_text("Is there a loop with no end?")
    assert "resume:0" in table.tap("new").seen["ids"]
