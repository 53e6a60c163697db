"""Every hint is true of its position, and a slip is logged only when it is that slip."""

import ast
import re
from random import Random

import pytest

from fantan_edu import Card, Game, Rules
from fantan_edu.engine import Move
from fantan_edu.engine.rules import OPENINGS, STYLES
from fantan_edu.files import visible_files
from fantan_edu.shipped import PACKAGE
from fantan_edu.stage.actions import Place
from fantan_edu.table.seat_view import HandCard
from fantan_edu.table.seating import Seat
from fantan_edu.table.turn import Turn
from fantan_edu.translation.code import in_module
from fantan_edu.tutor.ladder import Rung, Slip
from fantan_edu.tutor.languages import LANGUAGES, translate
from fantan_edu.tutor.phrases import Phrase, Suit, Translator
from fantan_edu.tutor.po_files import forms
from tests.support.deals import after, dealt
from tests.support.tables import play_on, sit
from tests.table.test_table import at

SAY = Translator()
HOUSES = [{}, {"decks": 2}, {"aces": "high", "passes": 1}, {"wrap": True, "scoring": "pips"}]


def turn_in(game):
    noted = []
    return Turn(game.view(), Seat(), game.broken_rule, lambda said, _: noted.append(said)), noted


def named(value):
    if isinstance(value, Phrase):
        return [each for _, part in value.values for each in named(part)]
    if isinstance(value, list):
        return value
    return [value] if isinstance(value, Card | Suit) else []


def follow_the_hand(turn):
    for _ in range(30):
        if outcome := turn.tap(turn.pointed_answer()):
            return outcome
    raise AssertionError("the hand never gets to a move")


def positions(rules):
    game, chance = Game.deal(3, rules, seed=5), Random(5)
    while not game.over:
        yield game, chance
        game = game.play(chance.choice(game.legal_moves()))


@pytest.mark.parametrize("house", HOUSES, ids=str)
@pytest.mark.parametrize("opening", OPENINGS)
@pytest.mark.parametrize("style", STYLES)
def test_hints_name_a_legal_move_and_lead_to_it(style, opening, house):
    for game, _ in positions(Rules(opening, style, **house)):
        turn, _ = turn_in(game)
        rungs = [turn.tap("!hint") for _ in range(3)]
        clue, move = turn.coach.help.clue, follow_the_hand(turn)
        assert move in game.legal_moves()
        involved = {*move.cards, *move.places}
        involved |= {Suit(card.suit) for card in involved}
        assert {each for rung in rungs for each in named(rung)} <= involved
        assert set(move.cards) <= set(named(rungs[-1]))
        assert clue is None or clue.card in (None, *move.places)
        assert all(Translator(language)(rung) for rung in rungs for language in LANGUAGES)
        assert len(move.cards) == max(len(other.cards) for other in game.legal_moves())


@pytest.mark.parametrize("house", HOUSES, ids=str)
@pytest.mark.parametrize("opening", OPENINGS)
@pytest.mark.parametrize("style", STYLES)
def test_after_any_wrong_tries_the_last_rung_tells_the_move_pointed_at(style, opening, house):
    for game, chance in positions(Rules(opening, style, **house)):
        turn, _ = turn_in(game)
        words = turn.tap("!hint")
        while turn.coach.help.rung < Rung.ANSWER and not isinstance(words, Move):
            held = chance.choice(turn.hand.cards)
            turn.tap(held)
            rank = chance.choice([held.card.rank, chance.randint(1, 13)])
            words = turn.tap(Place(Card(rank, chance.choice("CDHS"))))
        if not isinstance(words, Move):
            move = follow_the_hand(turn)
            assert move in game.legal_moves()
            assert set(move.cards) <= set(named(words))
            assert SAY(words)


def test_a_stand_in_is_called_a_trump_and_missing_it_is_no_slip():
    game = after(dealt("7H", "6S", "7C 7D 6H 8H 8S", "7S", last="KS", style="trumps"), "7H")
    turn, noted = turn_in(game)
    assert "trump could stand in" in SAY(turn.tap("pass"))
    assert noted[0].ladder.slip is None


@pytest.mark.parametrize(("second", "slip"), [("7S", None), ("7S 8H", Slip.ONE_END)])
def test_a_wrong_pass_is_one_end_only_if_an_end_was_overlooked(second, slip):
    turn, noted = turn_in(after(dealt("7H", second, "7C", "7D"), "7H"))
    turn.tap("pass")
    assert noted[0].ladder.slip == slip


def test_a_seven_after_another_lead_is_no_slip():
    turn, noted = turn_in(after(dealt("5H", "7S", opening="domino"), "5H"))
    turn.tap(HandCard(Card(7, "S")))
    assert "first card chose" in SAY(turn.tap(Place(Card(7, "S"))))
    assert noted[0].ladder.slip is None


def test_an_ace_pushed_past_the_king_of_a_row_that_wraps_is_no_slip():
    game = dealt("7H 9H JH KH", "8H 10H QH AH", wrap=True)
    turn, noted = turn_in(after(game, "7H, 8H, 9H, 10H, JH, QH, KH"))
    turn.tap(HandCard(Card(1, "H")))
    assert "other end" in SAY(turn.tap(Place(Card(13, "H"))))
    assert noted[0].ladder.slip is None


def test_after_a_draw_the_pile_offers_no_other():
    child = at(dealt("", "", style="crazy"))
    assert child.items["draw"]["label"].startswith("Draw 1")
    assert "or else pass" in child.tap("draw").caption
    assert "next player" in child.items["draw"]["label"]
    assert "Draw" not in [item.get("text") for item in child.items.values()]


@pytest.mark.parametrize(("faces", "name"), [("learner", "14"), ("standard", "ace")])
def test_a_high_ace_is_called_what_it_shows(faces, name):
    child = at(dealt("AH", "", aces="high"), seat={"faces": faces})
    low = at(dealt("AH", ""), seat={"faces": faces})
    assert child.items["AH"]["label"] == f"the {name} of hearts"
    drawn = {it.activity.scene().stage.find("AH").art for it in (child, low)}
    assert len(drawn) == (1 if faces == "standard" else 2)


# These speak of the table as it is drawn, unlike the pages on which a game is set up.
OF_THE_TABLE = [
    *visible_files(PACKAGE / "tutor", "*.py"),
    *(
        PACKAGE / "table" / f"{name}.py"
        for name in [
            "first_time_tips",
            "judging",
            "layout",
            "moments",
            "narration",
            "rule_pages",
            "rule_words",
            "screen",
            "turn",
        ]
    ),
]


def only_on_a_wide_stage(path):
    """The English of the first phrase in each call of `by_shape`."""
    calls = [it for it in ast.walk(ast.parse(path.read_bytes())) if isinstance(it, ast.Call)]
    return {it.args[0].args[0].value for it in calls if getattr(it.func, "id", "") == "by_shape"}


def test_upright_words_never_speak_of_rows_or_sides():
    sideways = re.compile(r"\b(rows?|filas?|the (left|right)[.,]|la (izquierda|derecha))\b")
    for path in OF_THE_TABLE:
        wide = only_on_a_wide_stage(path)
        for message in in_module(path):
            english, plural = [*forms(message.id), ""][:2]
            for language in LANGUAGES if english not in wide else ():
                words = translate(language, english, message.context or "", plural)
                assert not sideways.search(words)


def test_the_pile_is_never_a_mistake():
    game = dealt("", "", style="crazy")
    for position, tap in ((game, "pass"), (game.play("draw"), "draw")):
        turn, noted = turn_in(position)
        assert "draw" in SAY(turn.tap(tap))
        assert not noted


def test_a_card_that_cannot_go_with_those_chosen_replaces_them():
    turn, _ = turn_in(dealt("KD 7H 8H 9H", "", style="crazy"))
    for card in ("KD", "7H", "9H"):
        turn.tap(HandCard(Card.parse(card)))
    assert [str(held) for held in turn.hand.chosen] == ["7H", "9H"]


def test_a_face_up_card_is_pointed_out_and_leaves_the_turn():
    child = at(dealt("", "", "", last="7C", style="trumps"))
    assert "face-up" in child.tap("!hint").caption
    assert "still your turn" in child.tap("^7C", "at:C:7").caption


def test_everyone_sees_a_pass_by_choice_counted():
    child = at(after(dealt("7H", "8H", passes=2), "7H")).tap("pass")
    assert "You have 1 pass left" in child.caption
    assert [child.items[f"passes:{seat}"]["text"] for seat in (0, 1)] == ["2", "1"]


def test_house_rules_are_named_kept_and_scored_on_stacked_fans():
    rules = Rules(aces="high", wrap=True, passes=1, scoring="pips")
    child = sit(2, rules, stacked=True)
    assert any("Aces high" in item.get("text", "") for item in child.items.values())
    play_on(child.tap("start"), 6)
    child = play_on(sit(2, rules, store=child.store, stacked=True).tap("resume:0"))
    game = child.activity.game
    assert game.rules == rules
    assert f" {max(game.scores)}." in child.caption
