"""Every caption that offers something has its button.

The sweeps of the activities, the trail and the lessons' pages call `check_offers` too. These walks
reach the screens that they do not.
"""

from random import Random

import pytest

from fantan_edu import Rules
from fantan_edu.players.playing import played_out
from fantan_edu.table.open_table import OpenTable
from fantan_edu.table.seating import seats_for
from fantan_edu.tutor.po_files import forms
from tests.support.learner import Learner
from tests.support.offers import (
    WORDINGS,
    check_offers,
    offers_in,
    possible_captions,
    read_offers,
)
from tests.support.room_in_process import NAMES, in_a_room
from tests.support.tables import play_on, sit
from tests.support.trail import Walker
from tests.support.wandering import press_about, wander

LOOK_BACK, FOLLOW_THE_HAND = "Look back at one moment?", "Follow the pointing hand."


def every_caption():
    return {english for message in possible_captions() for english in forms(message.id)}


def test_every_offer_in_the_catalogue_has_a_wording_that_says_which_button_it_needs():
    unknown = {english: read_offers(english)[1] for english in every_caption()}
    assert not {english: words for english, words in unknown.items() if words}


def test_no_wording_is_left_over():
    used = {it for english in every_caption() for it in read_offers(english)[0]}
    assert used == WORDINGS.keys()


@pytest.mark.parametrize(
    "sentence",
    [
        "Tap the purple star.",
        "Well done. Again?",
        "Play once more?",
        "Press Finish.",
        "Tap a card. Then tap Swap.",
        "Would you like a harder one?",
        "The green button deals.",
    ],
)
def test_a_new_kind_of_offer_is_noticed(sentence):
    assert read_offers(sentence)[1]


@pytest.mark.parametrize("language", ["en", "es"])
def test_an_offer_fails_once_its_button_is_taken_away_or_disabled(language):
    child = sit(2, Rules.little()).tap(*["!language"] * (language == "es"), "start")
    scene = play_on(child).scene
    check_offers(scene)
    disabled = [{**control, "enabled": False} for control in scene["controls"]]
    for controls in ([], disabled):
        with pytest.raises(AssertionError, match="no button for 'Look back"):
            check_offers({**scene, "controls": controls})


class Checked(Learner):
    """Each of her scenes is checked, and `offers` holds the English of each offer that she met."""

    offers = frozenset()

    def show(self, scene):
        super().show(scene)
        check_offers(self.scene)
        self.offers |= {english for english, _ in offers_in(self.caption)}


class CheckedWalker(Checked, Walker):
    pass


@pytest.mark.parametrize(
    ("rules", "people", "wanted"),
    [
        (Rules.little(4), 1, {FOLLOW_THE_HAND}),
        (
            Rules(scoring="pips"),
            1,
            {
                "No card fits this time. Tap Pass.",
                "The cards left score their numbers. Tap Scores to see.",
            },
        ),
        (
            Rules(style="crazy"),
            1,
            {
                "No card fits this time. Tap the pile to draw.",
                "Choose {cards}. Then tap the place of one of them.",
            },
        ),
        (Rules("domino", "crazy"), 2, {FOLLOW_THE_HAND}),
    ],
)
def test_at_the_table_with_every_hint_and_a_look_at_every_other_page(rules, people, wanted):
    players = 5 if rules.scoring == "pips" else 4
    child = Checked(OpenTable(seats_for(players, people), rules, seed=1)).tap("start")
    table = child.activity
    while not table.game.over:
        if "reveal" in child.wait().targets:
            child.tap("reveal")
        if table.screen.turn:
            child.tap(*["!hint"] * 3, "stack", "scores", "scores", "rules", "close")
            play_on(child, len(table.game.moves) + 1)
    child.tap("scores", "scores", "moment", "close", "next", "new", "give_up:0", "keep", "set_up")
    wander(child, 40, Random(1))
    assert child.offers >= {
        LOOK_BACK,
        "Your game is saved. Carry on, or start a new one?",
        "Give up this match? Its cards and scores will be gone.",
        *wanted,
    }


def solve_with_every_hint(child):
    if "!hint" in child.wait().controls:
        child.tap(*["!hint"] * 3)
    child.solve()


@pytest.mark.parametrize("way_in", ["alone", "today", "lesson"])
def test_a_child_who_finds_it_hard_is_offered_an_easier_one_only_where_there_is_one(way_in):
    child = CheckedWalker("today").placed_at(3)
    first = Checked("counting_up.hop", store=child.store).start()
    while first.task.level < 3:
        first.solve().tap("!next")
        if "!again" in first.targets:
            first.tap("!again")
    if way_in == "today":
        child = CheckedWalker(store=child.store).tap("who:fox")
        child.finish_sitting(solve_with_every_hint, plays=False)
    else:
        child = first
        if way_in == "lesson":
            child = (
                CheckedWalker("lesson.3", store=first.store).go_to("counting_up_hop").tap("!start")
            )
        for _ in range(8):
            solve_with_every_hint(child)
            child.tap(*[id for id in ("!next", "!another") if id in child.controls][:1])
            if "!again" in child.targets:
                child.tap("!again")
    assert "The down arrow has an easier one, if you like." in child.offers


def test_after_sorting_her_own_way():
    child = Checked("sorting.own")
    child.tap(*[id for id in ("start", "!start") if id in child.targets])
    for card in list(child.activity.loose):
        child.tap(card, f"place:{int(card.suit in 'DH')}")
    assert "The round arrow lets you sort again." in child.wait().tap("undo").offers


def test_on_the_mat():
    child = CheckedWalker("mat").tap("more", "clear")
    assert "The mat is empty. Undo brings the cards back." in wander(child, 80, Random(1)).offers


@pytest.mark.parametrize("lesson", [1, 5, 9])
def test_through_today_and_its_game(lesson):
    child = CheckedWalker().placed_at(lesson).finish_sitting()
    assert "Tap the gold arrow." in wander(child, 60, Random(lesson)).offers


@pytest.mark.parametrize("name", ["trail", "lesson.1", "lesson.5", "lesson.7", "lesson.16"])
def test_wandering_over_the_map_and_a_lessons_page(name):
    assert wander(CheckedWalker(name), 120, Random(name)).offers


def live_walk(work):
    """Call `work` with a room and a way to join it, and give the offers that any tablet met."""
    offers = set()

    def check(tablet):
        check_offers(tablet.scene)
        offers.update(english for english, _ in offers_in(tablet.scene["caption"]))

    in_a_room(lambda room: work(room, lambda *who, **id: room.join(*who, heard=check, **id)))
    return offers


@pytest.mark.parametrize("play", ["today", "trail", "mat", "lesson.1", "lesson.13", "game.little"])
def test_in_a_live_class_whatever_is_sent(play):
    def work(room, join):
        anwen = join(NAMES[0])
        room.send(f"play={play}")
        press_about(anwen, 80, Random(play))
        room.teacher.pause(True)
        room.teacher.pause(False)
        join(NAMES[0], id="another tablet")

    assert {
        "{name} | is on another screen. Is this you?",
        "{name} | is in a game. Is this you?",
    } & live_walk(work)


@pytest.mark.parametrize("game", ["game.together", "game.crazy.seven&house=pips"])
def test_at_a_live_table_for_its_players_an_onlooker_and_a_child_whose_seat_a_robot_has(game):
    def work(room, join):
        chance, pupils = Random(game), [join(name) for name in NAMES]
        table = room.seat(f"play={game}", NAMES, len(NAMES))
        tablets = [*pupils, join(id="onlooker").tap("tables", "table:1")]
        for number, move in enumerate(played_out(table.match.game).moves):
            for tablet in pupils:
                if "!hint" in tablet.offered and number % 3 == 0:
                    tablet.tap(*["!hint"] * 3, *["scores"] * 2 * ("scores" in tablet.offered))
            if number == 6:
                room.classroom.tables.hand_over(room.child(NAMES[0]), to_computer=True)
            table.play(move)
        for tablet in tablets:
            press_about(tablet, 5, chance)

    assert live_walk(work) >= {LOOK_BACK, FOLLOW_THE_HAND}
