"""Deal codes and saved games, with a sample of every version that has been released."""

import json
from pathlib import Path

import pytest

from fantan_edu import Game, Rules
from fantan_edu.engine import codes

SAMPLES = Path(__file__).parents[1] / "samples"
SAVE = (SAMPLES / "game-v1.json").read_text(encoding="utf-8")
CODE = "100-200-0107"


@pytest.mark.parametrize(
    ("code", "deal"),
    [
        entry
        for version in (1, 2)
        for entry in json.loads((SAMPLES / f"deal-codes-v{version}.json").read_text()).items()
    ],
)
def test_codes_give_the_same_deal_for_ever(code, deal):
    game = Game.from_code(code)
    assert (game.players, game.rules) == (deal["players"], Rules(**deal["rules"]))
    assert (str(game.hands[0]), game.code) == (deal["first_hand"], code)


@pytest.mark.parametrize(
    "typed", ["1002000107", " 100 200 0107\n", "100–200–0107.", "1OO-2oo-Ol07", 1002000107]
)
def test_a_code_is_read_as_people_type_it(typed):
    assert Game.from_code(typed).code == CODE


@pytest.mark.parametrize("label", ["Deal code: ", "Código del reparto:", "code #"])
def test_a_code_may_be_pasted_with_its_label(label):
    assert Game.from_code(f"{label}100–200–0107").code == CODE


def test_a_version_2_save_opens_whole():
    text = (SAMPLES / "game-v2.json").read_text(encoding="utf-8")
    game = Game.from_json(text)
    assert game.rules == Rules(aces="high", wrap=True, passes=2, scoring="pips")
    assert next(game.replay()).hand_sizes == (10, 11, 10, 11, 10)
    assert json.loads(game.to_json()) == json.loads(text)


def test_any_wrong_digit_or_swapped_pair_is_caught():
    digits = CODE.replace("-", "")
    typos = {digits[:at] + digit + digits[at + 1 :] for at in range(10) for digit in "0123456789"}
    typos |= {digits[:at] + digits[at + 1] + digits[at] + digits[at + 2 :] for at in range(9)}
    for typo in typos - {digits}:
        with pytest.raises(ValueError, match="digits in that deal code"):
            Game.from_code(typo)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("hello", "ten or more digits"),
        ("1" * 999, "too long"),
        ("30020001" + codes._check_digits("30020001"), "newer"),
        ("2000020001" + codes._check_digits("2000020001"), "digits in that deal code"),
        ("2800020001" + codes._check_digits("2800020001"), "digits in that deal code"),
        ("21002000" + codes._check_digits("21002000"), "digits in that deal code"),
        (None, "not None. A game has no code unless"),
        ([CODE], "not a value of type list"),
        (1002000107.0, "not a value of type float"),
    ],
)
def test_a_bad_code_says_why(code, message):
    with pytest.raises(ValueError, match=message):
        Game.from_code(code)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_save_opens_however_an_editor_stored_it(tmp_path, encoding):
    (tmp_path / "game.json").write_text(SAVE, encoding=encoding, newline="\r\n")
    game = Game.load(tmp_path / "game.json")
    assert (len(game.moves), game.rules.style) == (25, "trumps")
    assert json.loads(game.to_json()) == json.loads(SAVE)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 4}, "newer version"),
        ({"version": "1"}, "no version"),
        ({"format": "other"}, "not a Fan Tan saved game"),
        ({"moves": ["pass"]}, "damaged: Cannot play pass"),
        ({"moves": [3]}, "damaged"),
        ({"moves": "7H"}, "not a list"),
        ({"deck": "7H"}, "not the rules' deck"),
        ({"deck": None}, "damaged"),
        ({"rules": {"colour": "red"}}, "damaged"),
        ({"sizes": [10, 10, 10, 10, 12]}, "damaged: These hands hold"),
        ({"sizes": 3}, "damaged"),
        ({"players": 99}, "players must be"),
    ],
)
def test_a_damaged_or_newer_save_says_why(change, message):
    with pytest.raises(ValueError, match=message):
        Game.from_json(json.dumps(json.loads(SAVE) | change))


@pytest.mark.parametrize("text", ["", SAVE[:200], "[" * 100_000, "[]", b"\xff\xd8\xff"])
def test_what_is_not_a_save_is_refused(text):
    with pytest.raises(ValueError, match="saved game"):
        Game.from_json(text)


def test_a_file_over_the_limit_is_refused(tmp_path):
    (tmp_path / "big.json").write_text(SAVE + " " * 1_000_000)
    with pytest.raises(ValueError, match="limit is 1 MB"):
        Game.load(tmp_path / "big.json")


def test_the_stored_deck_outranks_the_seed():
    game = Game.from_json(json.dumps(json.loads(SAVE) | {"seed": 99}))
    assert (game, game.code) == (Game.from_json(SAVE), None)


def test_saving_and_loading_a_file(tmp_path):
    game = Game.from_json(SAVE)
    game.save(tmp_path / "a game.json")
    assert Game.load(tmp_path / "a game.json") == game
    with pytest.raises(ValueError, match="Cannot open"):
        Game.load(tmp_path / "missing.json")
