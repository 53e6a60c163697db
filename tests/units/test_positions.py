"""A slide shows what its words speak of, as it can arise in play, with the engine's answer."""

import re

import pytest

from fantan_edu.engine import Card
from fantan_edu.engine.position import Position
from fantan_edu.players.solver import winning_cards
from fantan_edu.printing.illustrations.positions import read_cards, read_rules, read_table
from fantan_edu.tutor.phrases import Translator
from fantan_edu.units.reading import every_period
from fantan_edu.web.pages.slides import period_slides
from tests.prose.checking import value
from tests.support.positions import game_ending, game_reaching

each_period = pytest.mark.parametrize("period", every_period(), ids=lambda it: it.name)
# What a slide's words may speak of, and what its picture's description must then mention.
THINGS = {
    r"\bFrog\b": "Frog",
    r"\btall(y|ies)\b": "tally",
    r"\bcubes?\b|\btowers?\b": "cube",
    r"\bcup\b": "cup",
    r"\bgraph\b": "graph",
}


def parts_of(picture):
    inner = picture.get("beside") or picture.get("above")
    return [part for each in inner for part in parts_of(each)] if inner else [picture]


def pictures(period):
    shown = [it for step in period.steps for it in (step.show, step.reveal) if it]
    return [part for it in (*shown, *(word.show for word in period.words)) for part in parts_of(it)]


def table_fault(picture):
    fans = read_table(picture["table"], picture.get("rules", "classic"), picture.get("lead", ""))
    offer = read_cards(picture.get("offer", ""))
    hands = [read_cards(held) for held in picture.get("hands", {}).values()]
    whole = {"hands": hands} if len(hands) > 1 else {"hand": hands[0]} if hands else {}
    if not game_reaching(fans.rules, fans, some=offer, **whole):
        return "no game reaches it"
    held = offer or (hands[0] if hands else sorted(fans.open))
    position = Position.of(fans, held, *hands[1:] or [held])
    moves = position.lays()
    right = {
        "fits": lambda: {card for move in moves for card in move.cards if len(move.cards) == 1},
        "wins": lambda: set(winning_cards(position)),
        "biggest": lambda: set(max((move.cards for move in moves), key=len)),
    }
    for claim in right.keys() & picture.keys():
        if set(read_cards(picture[claim])) != right[claim]():
            return f"{claim} should be {sorted(right[claim]())}"
    return None


def fault(picture):
    if "table" in picture:
        return table_fault(picture)
    if "left" in picture:
        rules = read_rules(picture.get("rules", "classic"))
        left = [read_cards(held) for held in picture["left"].values()]
        return None if game_ending(rules, left) else "no game ends so"
    if 0 in picture.get("held", {}).values():
        counts = list(picture["held"].values())
        return None if game_ending(read_rules("little"), counts) else "no game ends so"
    sides = picture.get("equation", "").replace("?", "").split(" = ")
    if all(re.fullmatch(r"\d+(( [+−×÷] |/)\d+)*", side) for side in sides):
        return "it is false" if len(set(map(value, sides))) > 1 else None
    return None


@each_period
def test_every_position_can_arise_in_play_and_has_the_engines_answer(period):
    assert [(it, found) for it in pictures(period) if (found := fault(it))] == []


@pytest.mark.parametrize(
    ("picture", "found"),
    [
        ({"table": "6D 7D", "offer": "8D 9D", "fits": "8D"}, None),
        ({"table": "6D 7D", "offer": "8D 9D", "fits": "8D 9D"}, "fits should be [8D]"),
        ({"table": "7D", "fits": "6D 8D"}, "fits should be"),
        ({"table": "5S-9S", "hands": {"fox": "3S 10S 8H 7D"}}, "no game reaches it"),
        ({"left": {"fox": "AH", "owl": "KS"}}, "no game ends so"),
        ({"left": {"fox": "", "owl": "7S"}}, "no game ends so"),
        ({"equation": "9 − ?3 = 5"}, "it is false"),
    ],
)
def test_a_made_up_position_or_a_wrong_answer_is_caught(picture, found):
    assert found in fault(picture) if found else not fault(picture)


@each_period
def test_a_questions_picture_has_the_cards_and_the_things_that_it_names(period):
    for slide in (it for it in period_slides(period, "en") if not it.is_answer):
        said, seen = slide.step.say.text, slide.picture.description.lower()
        if "example" in slide.step.show:
            continue
        for card in map(Card.parse, re.findall(r"\w+[♣♦♥♠]", said)):
            names = [Translator("en", faces)(card).lower() for faces in ("learner", "standard")]
            assert any(name in seen for name in names), (said, card)
        for spoken, shown in THINGS.items():
            assert not re.search(spoken, said, re.IGNORECASE) or shown.lower() in seen, said
