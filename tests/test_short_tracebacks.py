"""What a real kernel shows for a mistake in what she typed, and for any other error."""

import nbformat
import pytest
from nbclient import NotebookClient

SET_UP = "from fantan_edu import *\ngame = Game.deal(seed=1)"
MISTAKES = {
    'Game.from_hands(["2H", "3H 1Os"])': "UnreadableMove: Cannot read '1Os' in hand 2: write a",
    'game.play("KS")': "IllegalMove: Cannot play KS: it is not in this player's hand.",
    "Rules(warp=True)": "TypeError: Rules has no setting 'warp'. Did you mean 'wrap'?",
    'Rules(style="crazzy")': "ValueError: style must be one of classic, trumps, crazy, not 'cra",
    "Game.deal(plyers=3)": "TypeError: deal has no setting 'plyers'. Did you mean 'players'?",
    'OwnRule("Mine", allowed=3)': "ValueError: allowed must be a function, not 3.",
    "play(players=30)": "ValueError: players must be from 2 to 14, not 30.",
    'simulate(games="many")': "ValueError: games must be a whole number",
    "solve(game, depth=3)": "TypeError: solve has no setting 'depth'. It has: game",
    'solve(Game.deal(2, Rules(suits="H"), 1))["9S"]': "KeyError: 9S is not one of the legal",
    'activity("strategy.folow")': "ValueError: There is no activity 'strategy.folow'.",
    "explore(7)": "TypeError: explore needs a function",
}
IN_HER_FUNCTION = "def start(style):\n    return Rules(style=style)\n\nstart('crazzy')"
IN_HER_RULE = (
    "def score(hand):\n    return hand.pips\n\n"
    "Game.deal(rules=Rules(own=OwnRule('Pips', score=score))).scores"
)
OTHER_ERRORS = {
    "int('seven')": "invalid literal",
    "raise ValueError('mine')": "mine",
    "game.hands[0].without(game.hands[1])": "cards.py",  # it fails in the package, with no `raise`
    "def solve(game): pass\nsolve(depth=3)": "unexpected keyword argument",
}
NO_SUCH_CARD = "Card(7, 'X')"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Each cell's outputs, and the status that the kernel replied with."""
    sources = [SET_UP, *MISTAKES, IN_HER_FUNCTION, "%tb", IN_HER_RULE, NO_SUCH_CARD, *OTHER_ERRORS]
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, sources)])
    cells = {}

    def keep(cell, execute_reply, **_):
        cells[cell.source] = cell.outputs, execute_reply["content"]["status"]

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FANTAN_HOME", str(tmp_path_factory.mktemp("home")))
        NotebookClient(notebook, allow_errors=True, on_cell_executed=keep).execute()
    return cells


def traceback_of(run, source):
    (output,), status = run[source]
    assert status == "error"  # which is what stops Run All
    return output.traceback


@pytest.mark.parametrize(("source", "message"), MISTAKES.items())
def test_a_mistake_shows_her_line_and_one_message(run, source, message):
    line, said = traceback_of(run, source)
    assert line == f"Line 1: {source}"
    assert said.startswith(message)
    assert "\n" not in said


def test_the_line_in_her_own_function_is_shown_too_and_the_rest_can_be_asked_for(run):
    lines = traceback_of(run, IN_HER_FUNCTION)
    assert lines[:-1] == ["Line 4: start('crazzy')", "Line 2: return Rules(style=style)"]
    assert "rules.py" in "".join(run["%tb"][0][0].traceback)


def test_a_function_that_goes_wrong_in_a_game_is_named_with_its_line(run):
    _line, said = traceback_of(run, IN_HER_RULE)
    assert "score in the rule “Pips” tripped at the line “return hand.pips”" in said


def test_a_card_that_does_not_exist_says_so_in_place_of_its_picture(run):
    (output,), _status = run[NO_SUCH_CARD]
    assert "There is no card with the rank 7 and the suit" in output.data["text/html"]


@pytest.mark.parametrize(("source", "shown"), OTHER_ERRORS.items())
def test_any_other_error_keeps_its_traceback(run, source, shown):
    whole = "".join(traceback_of(run, source))
    assert "Traceback (most recent call last)" in whole
    assert shown in whole
